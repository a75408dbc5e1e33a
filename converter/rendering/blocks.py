"""A deck as blocks of Beamer or Marp: the design, the metadata and one for each slide."""

import re
from collections.abc import Iterator
from pathlib import Path

from .. import maths
from ..deck import Deck, Slide, SlideKind
from ..layout import Canvas, arrange
from ..layout.arrangement import Arrangement, caption_of
from ..layout.title_page import short_title, title_page
from ..problems import InputError, Notice
from ..reading import Files
from ..rendered import Asset, Block, Rendered
from ..settings import Settings
from ..store import Store
from ..text import PLACEHOLDER, Position, RunKind, Text, prose
from . import escaping, variables
from .assets import Assets
from .dialects import Beamer, Dialect, Marp
from .environment import Templates
from .exhibits import ExhibitWriter

# A theme's name is written into the deck as it is.
_THEME_NAME = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)
MOST_NAMED_CHARACTERS = 8
_LAYOUTS = {SlideKind.OUTLINE: "outline", SlideKind.REFERENCES: "references"}


def render(
    deck: Deck, settings: Settings, files: Files, deck_path: Path | None, store: Store, bundle: bool = False
) -> Rendered:
    """`deck_path` is where the deck will lie, or None for standard output."""
    if settings.theme and not _THEME_NAME.fullmatch(settings.theme):
        raise InputError(f"{settings.theme!r} is not the name of a theme; give one such as Madrid or gaia")
    placer = Assets(files, deck_path, settings.to, store, bundle)
    renderer = _Renderer(deck, settings, Canvas(files, settings.aspect), placer)
    design, metadata = renderer.design(), renderer.whole_deck("metadata", "metadata")
    slides = tuple(map(renderer.slide, deck.slides))
    return Rendered(design, metadata, slides, tuple(renderer.notices()))


class _Renderer:
    def __init__(self, deck: Deck, settings: Settings, canvas: Canvas, placer: Assets) -> None:
        self._deck = deck
        self._settings = settings
        self._canvas = canvas
        self._placer = placer
        self._templates = Templates(settings.to, settings.template)
        self._overfull: list[Slide] = []
        self._unprintable = ""

    def notices(self) -> Iterator[Notice]:
        yield from self._templates.notices
        yield from self._placer.notices
        for slide in self._overfull:
            message = f"slide {slide.id} may not fit; look at it, and shorten it if need be"
            yield Notice(message, Position(slide.file) if slide.file else None)
        if lost := "".join(dict.fromkeys(self._unprintable))[:MOST_NAMED_CHARACTERS]:
            yield Notice(f"LaTeX's fonts lack characters such as {lost}, shown as {PLACEHOLDER}; try --to marp")

    def design(self) -> Block:
        return self._block("design", "design", self._dialect(), {})

    def whole_deck(self, block_id: str, template: str) -> Block:
        dialect = self._dialect()
        deck = _deck_values(self._deck, dialect, themed=bool(self._settings.theme))
        return self._block(block_id, template, dialect, {"deck": deck})

    def slide(self, slide: Slide) -> Block:
        """It is given nothing of the other slides, so that a change to one never shows in another."""
        if slide.kind is SlideKind.TITLE:
            return self.whole_deck(slide.id, "title")
        dialect = self._dialect()
        arrangement = arrange(slide, self._canvas)
        if not arrangement.fits:
            self._overfull.append(slide)
        values: dict[str, object] = {"slide": _slide_values(slide, arrangement, dialect)}
        if not (slide.display and arrangement.body):
            return self._block(slide.id, _LAYOUTS.get(slide.kind, "bullets"), dialect, values)
        writer = ExhibitWriter(dialect, self._placer, arrangement.body_width, slide.display.exhibit.position)
        template, values["exhibit"] = writer.write(arrangement.body)
        return self._block(slide.id, template, dialect, values, tuple(dict.fromkeys(writer.assets)))

    def _dialect(self) -> Dialect:
        return (Beamer if self._settings.to == "beamer" else Marp)(self._canvas.page)

    def _block(
        self, block_id: str, template: str, dialect: Dialect, values: dict[str, object], assets: tuple[Asset, ...] = ()
    ) -> Block:
        common = {"theme": self._settings.theme or "", "aspect": self._settings.aspect, "need": dialect.need}
        text = self._templates.render(template, common | values)
        self._unprintable += dialect.unprintable
        return Block(block_id, text, tuple(dialect.needs), assets)


def _deck_values(deck: Deck, dialect: Dialect, themed: bool) -> variables.Deck:
    page = title_page(deck, dialect.page)
    short_authors = f"{deck.authors[0]} et al." if len(deck.authors) > 2 else " and ".join(deck.authors)
    return variables.Deck(
        title=dialect.line_break.join(map(dialect.text, page.title_parts)),
        plain_title=dialect.unformatted(_without_maths(deck.title)),
        short_title=dialect.text(short_title(deck, themed)),
        title_size=page.title_size.command,
        authors=[dialect.text(prose(name)) for name in page.authors],
        short_authors=dialect.text(prose(deck.presenter or short_authors)),
        author_size=page.author_size.command,
        affiliations=[dialect.text(prose(name)) for name in page.affiliations],
        occasion=dialect.text(prose(page.occasion)),
    )


def _without_maths(text: Text) -> str:
    """For a file's properties, which hold plain characters only."""
    words = (
        (maths.as_unicode(run.text) or "…") if run.kind is RunKind.MATHS else run.text
        for run in text
        if run.kind is not RunKind.UNREADABLE
    )
    return " ".join("".join(words).split())


def _slide_values(slide: Slide, arrangement: Arrangement, dialect: Dialect) -> variables.Slide:
    text, display = dialect.text, slide.display
    source = ", ".join(filter(None, (slide.file, slide.section and f'section "{slide.section}"')))
    return variables.Slide(
        title=text(slide.title),
        source=escaping.html_comment(prose(source)),
        backup=slide.kind is SlideKind.BACKUP,
        bullets=[
            variables.Bullet(text(bullet.text), [text(child.text) for child in bullet.children])
            for bullet in slide.bullets
        ],
        size=arrangement.size.command,
        text_share=arrangement.text_share,
        lead_in=text(display.lead_in) if display else "",
        legend=text(display.legend) if display else "",
        caption=text(caption_of(display)) if display else "",
        notes=[dialect.note(note) for note in slide.notes if note],
    )
