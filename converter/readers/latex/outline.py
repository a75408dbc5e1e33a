"""The sections of a paper as they fill with paragraphs and exhibits."""

import re
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ...exhibits import Exhibit
from ...paper import Paragraph, Section
from ...text import Run, RunKind, Style, Text, plain, prose, strip

_ABSTRACT = re.compile(r"(?i)abstract|summary|résumé|zusammenfassung|resumen")
_NOT_PROSE = re.compile(
    r"(?i)key\s?words?( and phrases)?|index terms|(ams |mathematics )?subject classifications?|jel.*"
)
_APPENDIX = re.compile(r"(?i)(?:appendix|appendices|supplementa(?:ry|l) (?:materials?|information))\b")
_GOES_ON = re.compile(r"[a-z]+\b|,")
_CLAIM = re.compile(r"(?:We|Our|I) .* .* ")
_ABBREVIATIONS = ("al.", ".g.", ".e.", "cf.", "vs.")
_LONGEST_LEAD_IN = 9  # words


@dataclass(slots=True)
class Draft:
    """A section that is being read. Proofs are kept apart, to be used only if there is nothing else."""

    heading: Section
    paragraphs: list[Paragraph] = field(default_factory=list)
    exhibits: list[Exhibit] = field(default_factory=list)
    proofs: "Draft | None" = None

    def proof_draft(self) -> "Draft":
        self.proofs = self.proofs or Draft(self.heading)
        return self.proofs


def with_lead_in(paragraph: Paragraph) -> Paragraph:
    """Settle which opening words are a heading, and which belong to the first sentence."""
    lead_in, text = (paragraph.lead_in, paragraph.text) if paragraph.lead_in else _split_opening(paragraph)
    steer = next((run.steer for run in paragraph.text[: len(paragraph.text) - len(text) + 1] if run.steer), None)
    first = text[0] if text else None
    if (
        lead_in
        and first
        and first.kind is RunKind.TEXT
        and _GOES_ON.match(first.text)
        and plain(lead_in)[-1:].isalnum()
    ):
        text = (
            *lead_in,
            *prose(" " * first.text[0].isalpha(), first.position),
            *text,
        )  # "\\paragraph{Lantern} is a tool"
    text = (replace(text[0], steer=steer), *text[1:]) if text and steer else text
    return replace(paragraph, text=text, lead_in=strip([replace(run, steer=None) for run in lead_in], ".:—"))


def _split_opening(paragraph: Paragraph) -> tuple[Text, Text]:
    """Bold or italic opening words are a lead-in if they end like one. A claim in bold stays a sentence."""
    text = paragraph.text
    style = text[0].style & Style.BOLD or text[0].style & (Style.ITALIC | Style.SMALL_CAPS | Style.UNDERLINE)
    if not style:
        return (), text
    opening = tuple(takewhile(lambda run: run.style & style or run.kind is RunKind.MATHS or run.text.isspace(), text))
    rest, words = text[len(opening) :], plain(opening)
    following = rest[0].text.lstrip() if rest and rest[0].kind is RunKind.TEXT else ""
    if following.startswith((".", ":")) or (following.startswith("—") and words.endswith(".")):
        after = following[1:].removeprefix("—")  # "Introduction.—", in physics letters
        opening, rest = (*opening, Run(following[0])), (replace(rest[0], text=after), *rest[1:])
    elif rest:
        starts_anew = style == Style.BOLD and re.match(r"[A-Z][a-z]* [a-z]", following)
        if not (words.endswith((".", ":", "?", "—")) or starts_anew):
            return (), text
    is_alone = not strip(rest) and (style != Style.BOLD or paragraph.depth > 0)
    if is_alone or len(words.split()) > _LONGEST_LEAD_IN or words.endswith(_ABBREVIATIONS) or _CLAIM.match(words):
        return (), text
    return tuple(replace(run, style=run.style & ~style) for run in opening), strip(rest)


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
