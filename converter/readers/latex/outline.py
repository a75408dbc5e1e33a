"""The sections of a paper as they fill with paragraphs and exhibits."""

import re
from dataclasses import dataclass, field, replace

from ...exhibits import Exhibit
from ...paper import Paragraph, Section
from ...text import RunKind, Style, Text, plain, strip

_ABSTRACT = re.compile(r"(?i)abstract|summary|résumé|zusammenfassung|resumen")
_NOT_PROSE = re.compile(
    r"(?i)key\s?words?( and phrases)?|index terms|(ams |mathematics )?subject classifications?|jel.*"
)
_APPENDIX = re.compile(r"(?i)(?:appendix|appendices|supplementa(?:ry|l) (?:materials?|information))\b")
_LONGEST_LEAD_IN = 12  # words


@dataclass(slots=True)
class Draft:
    """A section that is being read. Proofs are kept apart, to be used only if there is nothing else."""

    heading: Section
    paragraphs: list[Paragraph] = field(default_factory=list)
    exhibits: list[Exhibit] = field(default_factory=list)
    proofs: "Draft | None" = None


def with_lead_in(paragraph: Paragraph) -> Paragraph:
    """Take bold or italic opening words as the lead-in, if they end in a stop or colon or are all there is."""
    text = paragraph.text
    style = text[0].style & Style.BOLD or text[0].style & (Style.ITALIC | Style.SMALL_CAPS | Style.UNDERLINE)
    if paragraph.lead_in or not style:
        return paragraph
    count = next(
        (i for i, run in enumerate(text) if not (run.style & style or run.kind is RunKind.MATHS or run.text.isspace())),
        len(text),
    )
    opening, rest = text[:count], text[count:]
    words = plain(opening)
    if rest and rest[0].kind is RunKind.TEXT and rest[0].text.startswith((".", ":")):
        rest = (replace(rest[0], text=rest[0].text[1:]), *rest[1:])
    elif not (words.endswith((".", ":", "?", "—")) if rest else style == Style.BOLD) or words.endswith(
        ("al.", ".g.", ".e.")
    ):
        return paragraph
    if len(words.split()) > _LONGEST_LEAD_IN:
        return paragraph
    lead_in = strip([replace(run, style=run.style & ~style, steer=None) for run in opening], ".:—")
    rest = strip(rest)
    steered = (replace(rest[0], steer=rest[0].steer or text[0].steer), *rest[1:]) if rest else ()
    return replace(paragraph, text=steered, lead_in=lead_in)


def is_keyword_list(paragraph: Paragraph) -> bool:
    return bool(_NOT_PROSE.fullmatch(plain(paragraph.lead_in)))


def take_abstract(drafts: list[Draft]) -> list[Paragraph]:
    """Remove an abstract that is set by hand: an opening section or paragraph that is headed so."""
    opening = drafts[0].paragraphs
    if len(drafts) > 1 and _ABSTRACT.fullmatch(plain(drafts[1].heading.title)):
        opening.clear()
        drafts[0].exhibits += drafts[1].exhibits
        return drafts.pop(1).paragraphs
    for index, paragraph in enumerate(opening):
        if _ABSTRACT.fullmatch(plain(paragraph.lead_in or paragraph.text)):
            found = [replace(paragraph, lead_in=())] * bool(paragraph.lead_in) + opening[index + 1 :]
            opening.clear()
            return found
    return []


def finish(drafts: list[Draft]) -> tuple[tuple[Section, ...], tuple[Exhibit, ...]]:
    """The highest level of heading that the paper uses becomes level 1."""
    top = min((draft.heading.level for draft in drafts if draft.heading.title), default=1)
    sections: list[Section] = []
    exhibits: list[Exhibit] = []
    in_appendix = False
    for draft in drafts:
        paragraphs = draft.paragraphs
        if draft.proofs and not paragraphs and not draft.exhibits:
            paragraphs, draft.exhibits = draft.proofs.paragraphs, draft.proofs.exhibits
        heading = draft.heading
        is_kept = bool(heading.title or paragraphs)
        exhibits += (replace(each, section=len(sections) if is_kept else None) for each in draft.exhibits)
        level = max(heading.level - top + 1, 1) if heading.title else 1
        in_appendix |= heading.appendix or (level == 1 and len(sections) > 1 and _is_appendix_title(heading.title))
        if is_kept:
            sections.append(replace(heading, paragraphs=tuple(paragraphs), level=level, appendix=in_appendix))
    return tuple(sections), tuple(exhibits)


def _is_appendix_title(title: Text) -> bool:
    return bool(_APPENDIX.match(plain(title)))
