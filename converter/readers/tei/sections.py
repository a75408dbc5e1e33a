"""The sections of a TEI document, with their paragraphs and formulas."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...exhibits import Exhibit
from ...paper import Paragraph, Section
from ...text import Run, RunKind, Text, prose
from ..printed.labels import label
from ..printed.spans import characters, split_at
from .exhibits import Exhibits
from .inline import Inline
from .markup import Element, words
from .outline import Division, mended, with_levels

_BULLET = re.compile(r"[•◦▪‣●] ?")


def read_sections(root: Element, inline: Inline, exhibits: Exhibits) -> tuple[list[Section], list[Exhibit]]:
    """The sections, and the formulas that stand in them."""
    divisions = [part for body in root.iterfind("text/body") for part in _divisions(body, appendix=False)]
    for annex in root.iterfind("text/back/div[@type='annex']"):
        divisions += _divisions(annex, appendix=True)
    if root.find("teiHeader//application[@ident='GROBID']") is not None:
        divisions = mended(divisions)
    sections: list[Section] = []
    formulas: list[Exhibit] = []
    for division in with_levels(divisions):
        if division.title or division.number or not sections or division.appendix != sections[-1].appendix:
            title = inline.from_words(division.title, root)
            labels = (label("section", division.number),) if division.number else ()
            place = inline.position(division.content[0] if division.content else root)
            level = division.level if title else 1
            sections.append(Section(title, (), level, division.number, division.appendix, labels, position=place))
        paragraphs: list[Paragraph] = []
        for element in division.content:
            if element.tag == "formula":
                formulas.append(replace(exhibits.formula(element), section=len(sections) - 1))
                _add_formula(paragraphs, formulas[-1])
            else:
                _add_paragraph(paragraphs, inline.paragraph(element), is_item=element.tag == "item")
        if paragraphs and division.lead_in:
            paragraphs[0] = replace(paragraphs[0], lead_in=prose(division.lead_in, inline.position(root)))
        sections[-1] = replace(sections[-1], paragraphs=(*sections[-1].paragraphs, *paragraphs))
    return sections, formulas


def _divisions(element: Element, appendix: bool) -> Iterator[Division]:
    head = element.find("head")
    number = "" if head is None else head.get("n", "").strip().rstrip(".")
    content = [part for child in element for part in (child.findall("item") if child.tag == "list" else [child])]
    content = [part for part in content if part.tag in ("p", "formula", "item")]
    if content or words(head):
        yield Division(words(head), number, content, appendix=appendix)
    for child in element.iterfind("div"):
        yield from _divisions(child, appendix)


def _add_formula(paragraphs: list[Paragraph], formula: Exhibit) -> None:
    display = Run("", RunKind.DISPLAY, targets=(formula.id,), position=formula.position)
    if paragraphs:
        paragraphs[-1] = replace(paragraphs[-1], text=(*paragraphs[-1].text, Run(" "), display))
    else:
        paragraphs.append(Paragraph((display,)))


def _add_paragraph(paragraphs: list[Paragraph], paragraph: Paragraph, is_item: bool) -> None:
    if not paragraph.text:
        return
    if paragraphs and _runs_on(paragraphs[-1].text, paragraph.text):
        last = paragraphs[-1]
        later = (len(last.text) + 1 + start for start in paragraph.sentence_starts[1:] if last.sentence_starts)
        text = (*last.text, Run(" "), *paragraph.text)
        paragraphs[-1] = replace(last, text=text, sentence_starts=(*last.sentence_starts, *later))
    elif (bullet := _BULLET.match(paragraph.text[0].text)) and bullet.end() < len(characters(paragraph.text)):
        text = split_at(paragraph.text, bullet.end())[1]
        lost = len(paragraph.text) - len(text)
        starts = tuple(max(0, start - lost) for start in paragraph.sentence_starts)
        paragraphs.append(Paragraph(text, depth=1, sentence_starts=starts))
    else:
        paragraphs.append(replace(paragraph, depth=int(is_item)))


def _runs_on(before: Text, after: Text) -> bool:
    """GROBID ends a paragraph at each formula, even in the middle of a sentence."""
    return before[-1].kind is RunKind.DISPLAY and not after[0].text[:1].isupper()
