"""What the cache keeps of the last run, so that the next can tell how little there is to do."""

import hashlib
import json
import os
import shutil
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from ..request import Request
from ..settings import Format
from ..store import Store

# A warning: its message, then its file, line and page.
Said = tuple[str, str | None, int | None, int | None]

# Drawings, EPS and SVG can be shown only where these are installed.
_CONVERTERS = ("pdflatex", "gs", "rsvg-convert")


@dataclass(frozen=True, slots=True)
class Talk:
    """What planning and rendering came to."""

    ids: list[str]
    backup_ids: list[str]
    left_out: str
    notices: list[Said]


@dataclass(frozen=True, slots=True)
class Summary:
    """What there is to say of a deck. `behind` names edited slides with a newer version. `notices` are the reader's."""

    deck: str
    to: Format
    main: str
    slides: int
    backup_slides: int
    edited: int
    behind: list[str]
    inputs: list[str]
    sought: list[str]
    notices: list[Said]
    talk: Talk


@dataclass(frozen=True, slots=True)
class Receipt:
    """`stamps` are of the files as the run left them. `state` is a digest of the deck's record.

    `landmarks` are the places of the paper's sections and exhibits, by which old warnings find their new lines.
    """

    summary: Summary
    stamps: dict[str, str]
    state: str
    landmarks: list[str]

    @property
    def holds(self) -> bool:
        return bool(self.stamps) and all(_stamp(Path(name)) == stamp for name, stamp in self.stamps.items())


def recall(request: Request, store: Store) -> Receipt | None:
    if (stored := store.get(_key(request))) is None:
        return None
    values = json.loads(stored)
    summary = values.pop("summary")
    return Receipt(Summary(talk=Talk(**summary.pop("talk")), **summary), **values)


def keep(receipt: Receipt, request: Request, store: Store) -> None:
    store.put(_key(request), json.dumps(asdict(receipt)).encode())


def stamps_of(inputs: Iterable[Path], deck: Path, content: bytes, images: Iterable[Path], since: int) -> dict[str, str]:
    """Empty if an input was saved during the run, because the deck may then be older than its stamp says."""
    inputs = list(inputs)
    stamps = {str(path): _stamp(path) for path in (*inputs, *images)}
    if any(path.is_file() and since <= path.stat().st_mtime_ns <= time.time_ns() for path in inputs):
        return {}
    return {**stamps, str(deck): hashlib.sha256(content).hexdigest()}


def _key(request: Request) -> str:
    programs = [shutil.which(name) is not None for name in _CONVERTERS]
    return f"receipt {Path.cwd()} {request!r} {programs}"


def _stamp(path: Path) -> str:
    """A file's content, or the names in a folder that could be a main file or a template."""
    try:
        if path.is_dir():
            names = [f"{root}/{name}" for root, _, files in os.walk(path) for name in files if _may_be_read(name)]
            return hashlib.sha256(os.fsencode("\n".join(sorted(names)))).hexdigest()
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "missing"


def _may_be_read(name: str) -> bool:
    return name.lower().endswith((".tex", ".ltx", ".j2"))
