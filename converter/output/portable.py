"""A deck for a bundle: the pictures on slides that the author edited or added go along too."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from ..rendered import Asset
from ..settings import Format
from .record import fingerprint
from .saved import SYNTAXES
from .update import Update

_PICTURE_ENDINGS = (".pdf", ".png", ".jpg", ".jpeg", ".eps", ".svg", ".gif", ".webp", ".tikz")
_REFERENCE = re.compile(
    r"""(?P<before> \\(?:includegraphics\*?\s*(?:\[[^]]*\])?|input)\s*\{ | !\[[^]]*\]\(<? | <img\s[^>]*?src=")
        (?P<name> [^}>)"\n]+ )""",
    re.VERBOSE,
)


def portable(update: Update, to: Format, deck_path: Path) -> tuple[str, list[Asset]]:
    """The text and the files of a deck that was merged with a rendering for a bundle."""
    assets = {asset.path: asset for asset in update.assets}
    draft = update.saved.draft
    assert draft is not None

    def carried(found: re.Match[str]) -> str:
        name = unquote(found["name"]) if to == "marp" else found["name"]
        source = None if name in assets else next(_pictures(deck_path.parent / name), None)
        if source is None:
            return found[0]
        path = PurePosixPath(os.path.normpath(name + source.name.removeprefix(Path(name).name)))
        if path.is_absolute() or ".." in path.parts:
            path = PurePosixPath("pictures", f"{fingerprint(name)}{source.suffix}")
        assets[str(path)] = Asset(str(path), source.read_bytes)
        return found["before"] + (quote(str(path)) if to == "marp" else str(path))

    preamble, slides = (
        tuple(replace(piece, text=_REFERENCE.sub(carried, piece.text)) for piece in pieces)
        for pieces in (draft.preamble, draft.slides)
    )
    return SYNTAXES[to].compose(replace(draft, preamble=preamble, slides=slides)), list(assets.values())


def _pictures(path: Path) -> Iterator[Path]:
    """LaTeX lets the extension be left off."""
    for candidate in (path, *(Path(f"{path}{ending}") for ending in _PICTURE_ENDINGS)):
        if candidate.suffix.lower() in _PICTURE_ENDINGS and os.path.isfile(candidate):  # noqa: PTH113 (never raises)
            yield candidate
