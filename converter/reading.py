"""What a reader returns: the paper, a way to its files, and the record of what was read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from .paper import Paper
from .problems import Notice


class Files(Protocol):
    """The paper's files, by their names relative to the main file's folder."""

    def read(self, name: str) -> bytes:
        """Raises OSError if there is no such file."""

    def locate(self, name: str) -> Path | None:
        """Where the file is on disk; None for a member of an archive."""


@dataclass(frozen=True, slots=True)
class Folder:
    root: Path

    def read(self, name: str) -> bytes:
        return (self.root / name).read_bytes()

    def locate(self, name: str) -> Path:
        return self.root / name


@dataclass(frozen=True, slots=True)
class Reading:
    paper: Paper
    files: Files
    main: Path  # the main file or the archive: the default deck is named after it and stands beside it
    inputs: tuple[Path, ...] = ()  # every file on disk that was read or that a figure uses
    sought: tuple[Path, ...] = ()  # files that were looked for in vain, and would change the paper if they appeared
    notices: tuple[Notice, ...] = ()
