"""The deck and the paper as JSON, for other programs to read."""

import json
from collections.abc import Iterable

from ..deck import Bullet, Deck, Display, Slide, Source
from ..exhibits import Body, Code, Exhibit, Formula, Grid, Picture, Pseudocode, Statement
from ..paper import Paper, Paragraph, Section
from ..text import Run, RunKind, Text, plain

FORMAT_VERSION = 1

Record = dict[str, object]


def deck_json(deck: Deck) -> str:
    return _document(title=plain(deck.title), authors=deck.authors, slides=[_slide(each) for each in deck.slides])


def paper_json(paper: Paper) -> str:
    return _document(
        title=plain(paper.title),
        authors=paper.authors,
        abstract=" ".join(_paragraphs(paper.abstract)),
        sections=[_section(each) for each in paper.sections],
        exhibits=[_exhibit(each) for each in paper.exhibits],
    )


def _document(**fields: object) -> str:
    return json.dumps({"version": FORMAT_VERSION, **fields}, ensure_ascii=False, indent=2) + "\n"


def _slide(slide: Slide) -> Record:
    return {
        "id": slide.id,
        "kind": slide.kind,
        "topic": slide.topic,
        "title": plain(slide.title),
        "bullets": [_bullet(each) for each in slide.bullets],
        "exhibits": [_display(slide.display)] if slide.display else [],
        "notes": [plain(note) for note in slide.notes],
    }


def _bullet(bullet: Bullet) -> Record:
    return {
        "text": plain(bullet.text),
        "children": [_bullet(child) for child in bullet.children],
        "source": _source(bullet.source) if bullet.source else None,
    }


def _source(source: Source) -> Record:
    position = source.position
    return {
        "file": position.file if position else None,
        "line": position.line if position else None,
        "page": position.page if position else None,
        "sentence": plain(source.sentence),
    }


def _display(display: Display) -> Record:
    return {"kind": display.exhibit.kind, "caption": plain(display.caption), "files": display.exhibit.files}


def _section(section: Section) -> Record:
    return {
        "title": plain(section.title),
        "level": section.level,
        "numbered": bool(section.number),
        "appendix": section.appendix,
        "paragraphs": _paragraphs(section.paragraphs),
    }


def _paragraphs(paragraphs: Iterable[Paragraph]) -> list[str]:
    """Each paragraph with its run-in heading, and after it its footnotes."""
    printed = []
    for paragraph in paragraphs:
        printed += [_joined((paragraph.lead_in, paragraph.text)), *map(plain, paragraph.footnotes)]
    return [each for each in printed if each]


def _exhibit(exhibit: Exhibit) -> Record:
    return {
        "kind": exhibit.kind,
        "caption": plain(exhibit.caption),
        "text": _joined(_texts(exhibit.body)),
        "files": exhibit.files,
    }


def _texts(body: Body | None) -> list[Text]:
    match body:
        case Picture(panels):
            return [panel.caption for panel in panels]
        case Grid(rows):
            return [cell.text for row in rows for cell in row.cells]
        case Formula(source):
            return [(Run(source, RunKind.MATHS),)]
        case Statement(_, parts):
            return [text for part in parts for text in (_texts(part) if isinstance(part, Formula) else [part])]
        case Pseudocode(steps):
            return [step.text for step in steps]
        case Code(source):
            return [(Run(source, RunKind.CODE),)]
        case None:
            return []


def _joined(texts: Iterable[Text]) -> str:
    return " ".join(filter(None, map(plain, texts)))
