"""The title, the authors and the bibliography of a TEI document."""

import re

from ...paper import Work
from ...text import prose
from ..printed.citations import YEAR, short_form
from .markup import XML_ID, Element, words

_AUTHORS = "teiHeader/fileDesc/sourceDesc/biblStruct/analytic/author"


def title(root: Element) -> str:
    """GROBID sometimes runs on into the first author's line, which is cut off here."""
    found = words(root.find("teiHeader/fileDesc/titleStmt/title"))
    starts = (found.find(f" {form}") for name in authors(root) if " " in name for form in (name.upper(), f"{name},"))
    return found[: min((start for start in starts if start > 0), default=len(found))]


def authors(root: Element) -> tuple[str, ...]:
    names = (_full_name(person) for person in root.iterfind(f"{_AUTHORS}/persName"))
    return tuple(dict.fromkeys(filter(None, names)))


def _full_name(person: Element) -> str:
    parts = [words(part) for part in person if part.tag in ("forename", "surname")]
    return " ".join(f"{part}." if len(part) == 1 else part for part in parts if part)


def affiliations(root: Element) -> tuple[str, ...]:
    names = (words(name) for name in root.iterfind(f"{_AUTHORS}/affiliation/orgName[@type='institution']"))
    return tuple(dict.fromkeys(filter(None, (re.split(r" ?[*∗†‡§¶]", name)[0] for name in names))))


def bibliography(root: Element) -> tuple[Work, ...]:
    works = (_work(entry) for entry in root.iterfind("text/back//listBibl/biblStruct"))
    return tuple(work for work in works if work.key and work.short)


def _work(entry: Element) -> Work:
    people = entry.findall("analytic/author/persName/surname") or entry.findall("monogr/*/persName/surname")
    dates = " ".join(date.get("when") or words(date) for date in entry.iter("date"))
    year = re.search(YEAR, dates)
    article, container = words(entry.find("analytic/title")), words(entry.find("monogr/title"))
    short = short_form([words(person) for person in people], year[0] if year else "")
    return Work(entry.get(XML_ID, ""), short, prose(article or container), container if article else "")
