"""Finding and reading a paper's files, and keeping the record of which were used and which were missed."""

import os
import posixpath
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from ...problems import InputError
from ...reading import Folder
from ...text import Position
from .. import limits
from ..archive import Archive
from ..encoding import BinaryFileError, declared_encoding, decode


def too_large(name: str) -> InputError:
    size = limits.SOURCE_BYTES // limits.MEGABYTE
    return InputError(f"more than {size} MB of LaTeX source; convert one part at a time", Position(name))


class Sources:
    def __init__(self, files: Folder | Archive) -> None:
        self.files = files
        self.inputs: dict[Path, None] = {}
        self.sought: dict[Path, None] = {}
        self._bytes_read = 0
        self._encoding: str | None = None
        self._listings: dict[str, dict[str, str]] = {}
        members = files.members if isinstance(files, Archive) else ()
        self._members = {_folded(name): name for name in members} | {name: name for name in members}

    def find(self, candidates: Iterable[str]) -> str | None:
        """The first of these files that exists. Papers written on macOS or Windows may have a name's case wrong."""
        names = [self._relative(name) for name in candidates if name.strip()]
        for lookup in (self._exact, self._any_case):
            for name in names:
                if found := lookup(name):
                    self._record(self.inputs, found)
                    return found
                self._record(self.sought, name)
        return None

    def text(self, name: str) -> str:
        """Raises `InputError` past the size limit, `OSError` if unreadable, and `BinaryFileError`."""
        path = self.files.locate(name)
        self._bytes_read += path.stat().st_size if path else len(self.files.read(name))
        if self._bytes_read > limits.SOURCE_BYTES:
            raise too_large(name)
        data = self.files.read(name)
        self._encoding = self._encoding or declared_encoding(data)
        return decode(data, self._encoding)

    def text_if_readable(self, name: str | None) -> str | None:
        try:
            return self.text(name) if name else None
        except (OSError, BinaryFileError):
            return None

    def _record(self, record: dict[Path, None], name: str) -> None:
        if path := self.files.locate(name):
            record[path] = None

    def _relative(self, name: str) -> str:
        if isinstance(self.files, Folder) and Path(name).is_absolute():
            return Path(os.path.relpath(name, self.files.root)).as_posix()
        return posixpath.normpath(name)

    def _exact(self, name: str) -> str | None:
        if isinstance(self.files, Archive):
            return name if self._member(self.files, name) in self.files.members else None
        try:
            return name if self.files.locate(name).is_file() else None
        except OSError:
            return None

    def _any_case(self, name: str) -> str | None:
        if isinstance(self.files, Archive):
            member = self._members.get(_folded(self._member(self.files, name)))
            return member and posixpath.relpath(f"/{member}", f"/{self.files.folder}")
        found = ""
        for part in name.split("/"):
            entry = part if part == ".." else self._listing(self.files, found).get(_folded(part))
            if entry is None:
                return None
            found = posixpath.join(found, entry)
        return self._exact(found)

    @staticmethod
    def _member(archive: Archive, name: str) -> str:
        return posixpath.normpath(posixpath.join(archive.folder, name))

    def _listing(self, files: Folder, folder: str) -> dict[str, str]:
        if folder not in self._listings:
            try:
                names = sorted(entry.name for entry in files.locate(folder).iterdir())
            except OSError:
                names = []
            self._listings[folder] = {_folded(name): name for name in names}
        return self._listings[folder]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
