"""The title slide and the footer, for titles and author lists of any length."""

import re
from dataclasses import dataclass, replace

from ..deck import Deck
from ..text import Run, RunKind, Text, prose, strip
from .metrics import measure, text_height
from .page import Page, Size

# Sizes with the most lines that a text may take in each.
TITLE_SIZES = ((Size.DISPLAY, 2), (Size.HEADLINE, 3), (Size.TITLE, 4), (Size.LARGE, 5))
AUTHOR_SIZES = ((Size.NORMAL, 2), (Size.SMALL, 3), (Size.FOOTNOTE, 5))
DETAIL_SIZE = Size.FLOOR
MOST_AFFILIATION_LINES = 4
# The margins above and below, the rule under the title and the gaps between the parts.
FIXED_HEIGHT = 84
MOST_AUTHORS = 60
LONGEST_UNBROKEN_NAME = 40
# In em of the footer's type: well short of the slide number, and within the third of the page that themes allow.
FOOTER_WIDTH = 44
THEME_FOOTER_WIDTH = 20
SEPARATOR = " · "


@dataclass(frozen=True, slots=True)
class TitlePage:
    """`authors` ends in "et al." where not all fit. `occasion` is the presenter, the venue and the date.

    Each of `title_parts` starts a line.
    """

    title_parts: tuple[Text, ...]
    title_size: Size
    authors: tuple[str, ...]
    author_size: Size
    affiliations: tuple[str, ...]
    occasion: str


def title_page(deck: Deck, page: Page) -> TitlePage:
    width = page.text_width
    title = _shortened(deck.title, width / Size.LARGE.points * (TITLE_SIZES[-1][1] - 1))
    title_size = _largest(title, TITLE_SIZES, width, bold=True) or Size.LARGE
    authors, author_size = _authors(deck.authors, width)
    occasion = SEPARATOR.join(
        filter(None, (deck.presenter and f"Presented by {deck.presenter}", deck.venue, deck.date))
    )
    room = page.height - FIXED_HEIGHT - text_height(title, title_size, width, bold=True)
    room -= text_height(prose(", ".join(authors)), author_size, width) + text_height(prose(occasion), Size.SMALL, width)
    room = min(room, MOST_AFFILIATION_LINES * DETAIL_SIZE.leading)
    # Naming only some of the institutions would slight the others.
    affiliations = tuple(dict.fromkeys(deck.affiliations))
    if text_height(prose(SEPARATOR.join(affiliations)), DETAIL_SIZE, width) > room:
        affiliations = ()
    return TitlePage(_parts(title, width / title_size.points), title_size, authors, author_size, affiliations, occasion)


def short_title(deck: Deck, themed: bool = False) -> Text:
    """The author's short title, or the title, or its part before a colon, or as much of it as fits."""
    title = deck.short_title or deck.title
    width = THEME_FOOTER_WIDTH if themed else FOOTER_WIDTH
    if measure(title).width <= width:
        return title
    return _shortened(strip(_at_colon(title)[0], ":"), width)


def _at_colon(title: Text) -> tuple[Text, Text]:
    """Up to and with the first colon, and the rest."""
    for index, run in enumerate(title):
        if run.kind is RunKind.TEXT and (found := re.search(r":(?= |$)", run.text)):
            head, tail = (replace(run, text=words) for words in (run.text[: found.end()], run.text[found.end() :]))
            return (*title[:index], head), strip((tail, *title[index + 1 :]))
    return title, ()


def _parts(title: Text, width: float) -> tuple[Text, ...]:
    """A title breaks after its colon where that costs no line."""
    parts = _at_colon(title)
    lines = sum(measure(part, bold=True).lines(width) for part in parts)
    return parts if parts[1] and lines <= measure(title, bold=True).lines(width) else (title,)


def _largest(text: Text, sizes: tuple[tuple[Size, int], ...], width: float, bold: bool = False) -> Size | None:
    words = measure(text, bold)
    return next((size for size, most in sizes if words.lines(width / size.points) <= most), None)


def _authors(names: tuple[str, ...], width: float) -> tuple[tuple[str, ...], Size]:
    unbroken = [name.replace(" ", "\u00a0") if len(name) <= LONGEST_UNBROKEN_NAME else name for name in names]
    for count in range(min(len(names), MOST_AUTHORS), 0, -1):
        shown = (*unbroken[:count], *(["et\u00a0al."] if count < len(names) else []))
        if size := _largest(prose(", ".join(shown)), AUTHOR_SIZES, width):
            return shown, size
    return (), Size.NORMAL


def _shortened(text: Text, width: float) -> Text:
    """The words of a text that fit a width in em, with an ellipsis if that is not all."""
    if measure(text).width <= width:
        return text
    kept: Text = ()
    for run in text:
        words = run.text.split(" ") if run.kind is RunKind.TEXT else []
        pieces = [Run(" " * bool(index) + word, style=run.style) for index, word in enumerate(words)] or [run]
        for piece in pieces:
            if measure((*kept, piece)).width > width - 1:
                return (*strip(kept, ",;:"), Run("…"))
            kept += (piece,)
    return kept
