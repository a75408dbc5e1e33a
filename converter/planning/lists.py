"""The slides that list other things: the outline and the references."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .. import layout
from ..deck import Bullet, Slide, SlideKind
from ..exhibits import Grid, Picture, Pseudocode, Statement
from ..language import Document
from ..paper import Paper, Work
from ..text import Run, RunKind, Style, Text, coalesce, plain, prose, strip
from .draft import Draft
from .titles import heading_of

LEAST_OUTLINE_ITEMS = 3


def outline(drafts: Sequence[Draft], document: Document, canvas: layout.Canvas) -> list[Slide]:
    """The sections that the talk visits, or nothing if they are too few or too many for one slide."""
    chapters = dict.fromkeys(document.lineage(draft.part)[-1] for draft in drafts if not draft.slide.topic)
    headings = {plain(title): title for title in (heading_of(document, part) for part in chapters)}
    slide = Slide("outline", SlideKind.OUTLINE, prose("Outline"), tuple(map(Bullet, headings.values())))
    return [slide] if len(headings) >= LEAST_OUTLINE_ITEMS and layout.fits(slide, canvas) else []


def references(slides: Sequence[Slide], paper: Paper, canvas: layout.Canvas) -> list[Slide]:
    """The works that the slides cite, in alphabetical order."""
    runs = (run for slide in slides for text in _printed(slide) for run in text)
    cited = {key for run in runs if run.kind is RunKind.CITATION for key in run.targets}
    works = sorted((w for w in paper.bibliography if w.key in cited and w.title), key=lambda w: w.short.casefold())
    pages = _pages(works, canvas)
    # Venues are not worth a second slide.
    return pages if len(pages) < 2 else _pages([replace(work, venue="") for work in works], canvas)


def _pages(works: Sequence[Work], canvas: layout.Canvas) -> list[Slide]:
    pages: list[Slide] = []
    for entry in map(_entry, works):
        if pages and layout.fits(fuller := replace(pages[-1], bullets=(*pages[-1].bullets, entry)), canvas):
            pages[-1] = fuller
            continue
        number = len(pages) + 1
        slide_id, title = (f"references-{number}", f"References ({number})") if pages else ("references", "References")
        if layout.fits(page := Slide(slide_id, SlideKind.REFERENCES, prose(title), (entry,)), canvas):
            pages.append(page)
    return pages


def _entry(work: Work) -> Bullet:
    title = strip(work.title, ".")
    venue = (Run(" "), Run(work.venue, style=Style.ITALIC)) if work.venue else ()
    stop = "" if plain(title).endswith(("?", "!")) else "."
    return Bullet(coalesce((Run(f"{work.short.rstrip('.')}. "), *title, Run(stop), *venue)))


def _printed(slide: Slide) -> Iterator[Text]:
    yield slide.title
    yield from (each.text for bullet in slide.bullets for each in bullet)
    if not slide.display:
        return
    yield from (slide.display.caption, slide.display.lead_in, slide.display.legend)
    match slide.display.exhibit.body:
        case Grid(rows=rows):
            yield from (cell.text for row in rows for cell in row.cells)
        case Picture(panels=panels):
            yield from (panel.caption for panel in panels)
        case Statement(parts=parts):
            yield slide.display.exhibit.caption
            yield from (part for part in parts if isinstance(part, tuple))
        case Pseudocode(steps=steps):
            yield from (step.text for step in steps)
