"""The deck that is on disk already, and what the author has done to it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from ..options import suggestion
from ..problems import InputError
from ..settings import Format
from ..text import Position
from . import beamer, marp
from .draft import Draft, Syntax, lines_of
from .files import read_if_present
from .markers import PACKAGES, YOURS, refuse_conflicts
from .record import Record, UnreadableError, tidy
from .sealed import unseal

SYNTAXES: dict[Format, Syntax] = {"beamer": beamer, "marp": marp}

_BYTE_ORDER_MARK = "\ufeff"
_SIGNS = ("paper2beamer: preamble.", "paper2beamer.format ", '"paper2beamer": {')


@dataclass(frozen=True, slots=True)
class Saved:
    """`draft` is None where there is nothing to merge with: no file, a JSON file, or one that is to be replaced."""

    content: bytes = b""
    record: Record | None = None
    draft: Draft | None = None

    @property
    def taken(self) -> set[str]:
        """The ids of the blocks that the author has edited or deleted."""
        if self.draft is None:
            return set()
        untouched = {name for name, piece in self.draft.blocks.items() if piece.is_untouched}
        return self.draft.record.made.keys() - untouched

    @property
    def has_old_slides(self) -> bool:
        """Has an edit been undone that had held a slide back?"""
        made = self.draft.record.made if self.draft else {}
        blocks = self.draft.blocks if self.draft else {}
        markers = [piece.marker for piece in blocks.values() if piece.marker and piece.is_untouched]
        return any(each.id in made and made[each.id].fingerprint != each.fingerprint for each in markers)

    @property
    def images(self) -> list[str]:
        """The files that the generated slides show, less any that the author took out."""
        if self.draft is None:
            return []
        made = self.draft.record.made
        return [
            image
            for name, piece in self.draft.blocks.items()
            if name in made
            for image in made[name].images
            if piece.is_untouched or image in unquote(piece.text)
        ]

    @property
    def behind(self) -> list[str]:
        """The ids of edited blocks of which the paper now gives another version, or none."""
        made = self.draft.record.made if self.draft else {}
        return [
            name
            for name, piece in (self.draft.blocks if self.draft else {}).items()
            if piece.marker and name in made and name != PACKAGES and not piece.is_emptied
            if made[name].fingerprint != piece.marker.fingerprint
        ]

    def check_ids(self, names: Iterable[str], path: Path | None) -> None:
        known = [name for name in self.draft.record.made if name != YOURS] if self.draft else []
        for name in names:
            if name not in known:
                way = suggestion(name, known) if known else "it works on a Beamer or Marp deck that exists"
                raise InputError(f"--refresh finds no slide '{name}'; {way}", Position(str(path)) if path else None)

    def encode(self, text: str) -> bytes:
        """The new text with the old file's line ends and byte-order mark, or the old bytes if it is no different."""
        if self.draft is None:
            return text.encode(errors="surrogateescape")
        if tidy(text) == tidy(decode(self.content)):
            return self.content
        if 2 * self.content.count(b"\r\n") > self.content.count(b"\n"):
            text = text.replace("\n", "\r\n")
        mark = _BYTE_ORDER_MARK if self.content.startswith(_BYTE_ORDER_MARK.encode()) else ""
        return (mark + text).encode(errors="surrogateescape")


def decode(content: bytes) -> str:
    """Bytes that are not UTF-8 are the author's too, and go back as they came."""
    text = content.decode(errors="surrogateescape").removeprefix(_BYTE_ORDER_MARK).replace("\r\n", "\n")
    return text if text.endswith("\n") else text + "\n"


def load(path: Path, to: Format, *, force: bool = False) -> Saved:
    content = read_if_present(path)
    try:
        saved = interpret(content, to)
    except UnreadableError as error:
        if force:
            return Saved(content)
        way = "repair it" if _is_ours(decode(content)) else "name another output with -o"
        message = f"{error}; {way}, or pass --force to replace it (a backup is kept)"
        raise InputError(message, Position(str(path), error.line)) from error
    return Saved(content, saved.record) if force else saved


def interpret(content: bytes, to: Format) -> Saved:
    if not content.strip():
        return Saved(content)
    text = decode(content)
    if not _is_ours(text) and to != "json":
        raise UnreadableError("paper2beamer did not write this file")
    refuse_conflicts(lines_of(text))
    if to == "json":
        return Saved(content, unseal(text))
    draft = SYNTAXES[to].parse(text)
    return Saved(content, draft.record, draft)


def _is_ours(text: str) -> bool:
    return any(sign in text for sign in _SIGNS)
