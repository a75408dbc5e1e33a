"""Reading the list of references, as far as a slide needs it: authors, year and title."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...paper import Work
from ...text import prose
from ..printed.citations import YEAR, short_form
from .hyphens import Vocabulary
from .lines import Line, text_of
from .typography import Typography, same_size

_LABEL = re.compile(r"\[(?P<key>[^\[\]\s]{1,12})\] ?|(?P<number>\d{1,3})\.? (?=\D)")
_YEAR = re.compile(rf"(?<![\w/:.–-])({YEAR})(?![\w/–-]|\.\d)")
_PARTICLES = r"(?:(?:van|von|de[rnl]?|d[aiu]|dos|l[ae]|Van|De|Le) )*"
_CAPITALISED = r"[A-ZÀ-ÞĀ-Ž][^\W\d_]*(?:[’'-][^\W\d_]+)*"
_INITIAL = r"[A-ZÀ-ÞĀ-Ž]\.(?:-?[A-Za-z]\.)*"
_SURNAME = rf"{_PARTICLES}(?![A-Z]\b){_CAPITALISED}"
# The ways to print a person, each with the surname as its group:
# "Ng, A. B.", "Ng, Ann", "Ng A. B.", "Ng AB" and "Ann B. Ng".
_PERSONS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"({_SURNAME}(?: {_SURNAME})?), (?:{_INITIAL}[ -]?)*{_INITIAL}",
        rf"({_SURNAME}), {_CAPITALISED}(?: [A-Z]\b|(?: {_CAPITALISED})?)(?=[,.]| and )",
        rf"({_SURNAME}) (?:{_INITIAL}[ -]?)*{_INITIAL}(?=,)",
        rf"({_SURNAME}(?: {_SURNAME})?) [A-ZÀ-Þ](?:-?[A-ZÀ-Þ]){{0,2}}(?=[,.:]| \(| and | et al)",
        rf"(?:(?:{_INITIAL}|{_CAPITALISED})[ -]){{1,4}}?({_SURNAME})(?=[,.:]| \(| and | & | et al| {YEAR})"
        r"(?!\.? \d{1,3}\b)",  # a journal and its volume
    )
)
_SEPARATOR = re.compile(r"[,;]? (?:and|&) |[,;] ")
_MORE_NAMES = re.compile(r"and |& |\S+;|\S+(?: [A-Z]{1,3})?, \S+ [A-Z]{1,3}[,.]")
_OTHERS = re.compile(r",? et\.? al\.?")


def unheaded_start(lines: Sequence[Line]) -> int | None:
    """Physics journals start the list with no heading."""
    labels = [(index, match["key"]) for index, line in enumerate(lines) if (match := _LABEL.match(line.text))]
    labels = [(index, key) for index, key in labels if key]
    starts = (labels[at][0] for at in range(len(labels)) if [key for _, key in labels[at : at + 3]] == ["1", "2", "3"])
    return max(starts, default=None)


def read_works(lines: Sequence[Line], typography: Typography, vocabulary: Vocabulary) -> dict[str, Work]:
    """The works by their printed labels, or by their places where the list has none. `short` is empty if unsure."""
    works: dict[str, Work] = {}
    for place, entry in enumerate(_entries(lines, typography), 1):
        words = text_of(vocabulary.joined([line.spans for line in entry]))
        label = _LABEL.match(words)
        name = (label["key"] or label["number"]) if label else f"entry {place}"
        works.setdefault(name, _work(f"work-{place}", words[label.end() if label else 0 :]))
    return works


def _entries(lines: Sequence[Line], typography: Typography) -> list[list[Line]]:
    lines = [line for line in lines if same_size(line.size, lines[0].size)]
    first = _LABEL.match(lines[0].text) if lines else None
    entries = [[line] for line in lines[:1]]
    hangs = any(0.4 < below.indent - above.indent < 4 for above, below in pairwise(lines))
    margin = lines[0].indent if lines else 0
    for above, line in pairwise(lines):
        label = _LABEL.match(line.text)
        if first and first["number"]:
            is_new = bool(label and label["number"] and 0 < int(label["number"]) - len(entries) < 3)
        elif first:
            is_new = bool(label and label["key"])
        else:
            is_new = line.indent < margin + 0.4 if hangs else not typography.follows(above, line, 1.1)
        if is_new:
            entries.append([])
        entries[-1].append(line)
    return entries


def _work(key: str, words: str) -> Work:
    surnames, end = max((_authors(person, words) for person in _PERSONS), key=lambda found: found[1])
    rest = words[end:].lstrip(" .,:;")
    early = re.match(rf"\(?({YEAR})\)?[.,:]? ?", rest)
    years = [early[1]] if early else _YEAR.findall(re.split(r"https?:|doi:|URL|[Aa]ccessed", rest)[0])
    rest = rest[early.end() :] if early else rest
    title = re.match(r"“(.+?)[,.]?”|(.+?(?:[^\sA-Z]|[A-Z]{2}))(?:\.|(?<=\?)|, \d{4}\.|, in:)(?: |$)", rest)
    name = (title[1] or title[2]) if title else ""
    is_title = len(name.split()) > 1 and not re.search(r"\d, \d|http|\(\d{4}\)", name)
    is_sure = years and not _MORE_NAMES.match(rest)
    return Work(key, short_form(surnames, years[-1]) if is_sure else "", prose(name if is_title else ""))


def _authors(person: re.Pattern[str], words: str) -> tuple[list[str], int]:
    """The surnames at the start of an entry, and where they end."""
    surnames: list[str] = []
    at = end = 0
    while match := person.match(words, at):
        surnames.append(match[1])
        end = match.end()
        if others := _OTHERS.match(words, end):
            return [*surnames, "", ""], others.end()
        separator = _SEPARATOR.match(words, end)
        if not separator or words.endswith((" and ", " & "), 0, at):
            break
        at = separator.end()
    return surnames, end
