"""A deck file in pieces, which join up again to the same text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from .markers import YOURS, Comment, Marker
from .record import Record, UnreadableError, fingerprint


@dataclass(frozen=True, slots=True)
class Piece:
    """A preamble block, a slide, or the author's text between slides.

    `text` holds whole lines, the marker's among them. `gap` holds the blank lines and the separator before it, and is
    None where the usual gap will do. `loose` text is not a whole slide, so it may open a group that closes later.
    """

    text: str
    comment: Comment
    marker: Marker | None = None
    gap: str | None = None
    loose: bool = False

    @property
    def id(self) -> str | None:
        return self.marker.id if self.marker else None

    @property
    def body(self) -> str:
        return "".join(line for line in lines_of(self.text) if not self.comment.read(line))

    @property
    def is_untouched(self) -> bool:
        return self.marker is not None and fingerprint(self.body) == self.marker.fingerprint

    @property
    def is_emptied(self) -> bool:
        """Is nothing left of the slide but comments?"""
        return not re.sub(r"(?m)^\s*%.*|(?s:<!--.*?-->)", "", self.body).strip()

    def unmarked(self) -> "Piece | None":
        """The text alone, set off so that no marker before it can claim it. None if there is no text."""
        text = self.body.lstrip("\n")
        return replace(self, text=text, marker=None, gap=self.gap or None) if text.strip() else None

    def marked(self, marker: Marker) -> "Piece":
        """The same text under another marker."""
        line = self.comment.write(marker)
        text = "".join(line if self.comment.read(each) == self.marker else each for each in lines_of(self.text))
        return replace(self, text=text, marker=marker)


@dataclass(frozen=True, slots=True)
class Draft:
    """`opening` stands between the preamble and the first slide, and `closing` after the last."""

    head: str
    preamble: tuple[Piece, ...]
    opening: str
    slides: tuple[Piece, ...]
    closing: str
    record: Record

    @property
    def blocks(self) -> Mapping[str, Piece]:
        """The piece that stands for each id. Of copies, that is the first one that was not edited."""
        found: dict[str, Piece] = {}
        for piece in (*self.preamble, *self.slides):
            if piece.id and (piece.id not in found or (piece.is_untouched and not found[piece.id].is_untouched)):
                found[piece.id] = piece
        return found

    @property
    def whole_slides(self) -> list[Piece]:
        """The pieces that show as slides."""
        return [piece for piece in self.slides if not piece.is_emptied and (piece.id or not piece.loose)]


class Syntax(Protocol):
    """How one format holds a draft."""

    PREAMBLE: Comment
    SLIDES: Comment

    def blank(self) -> Draft: ...

    def parse(self, text: str) -> Draft: ...

    def compose(self, draft: Draft) -> str: ...


def lines_of(text: str) -> list[str]:
    """Split at line feeds only, and keep them."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def numbered(lines: list[str]) -> list[tuple[int, str]]:
    return list(enumerate(lines, 1))


def split_preamble(lines: list[tuple[int, str]], comment: Comment, names: tuple[str, ...]) -> tuple[str, list[Piece]]:
    """The text before the first marker, and the blocks. Each runs to the next marker."""
    head = ""
    pieces: list[Piece] = []
    for number, line in lines:
        if marker := comment.read(line, number):
            if marker.id not in names or any(piece.id == marker.id for piece in pieces):
                raise UnreadableError(f"the marker of '{marker.id}' does not belong here", number)
            pieces.append(Piece(line, comment, marker))
        elif pieces:
            pieces[-1] = replace(pieces[-1], text=pieces[-1].text + line)
        else:
            head += line
    for name in names:
        if all(piece.id != name for piece in pieces):
            raise UnreadableError(f"the marker of '{name}' is missing")
    return head, pieces


def blank_preamble(comment: Comment, names: tuple[str, ...], invitation: str) -> Iterator[Piece]:
    for name in names:
        text = comment.write(Marker(name)) + invitation if name == YOURS else comment.mark(name, "")
        yield Piece(text, comment, comment.read(lines_of(text)[0]))


def slide_marker(comment: Comment, line: str, number: int) -> Marker | None:
    marker = comment.read(line, number)
    if marker and "." in marker.id:
        raise UnreadableError(f"the marker of '{marker.id}' does not belong among the slides", number)
    return marker
