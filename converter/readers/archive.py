"""Archives, held in memory: nothing is unpacked to disk, and no name or link can lead outside."""

import errno
import gzip
import posixpath
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from lzma import LZMAError
from pathlib import Path
from typing import IO

from ..problems import InputError
from ..text import Position
from . import limits

_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, LZMAError, EOFError, OSError, ValueError)
_TAR_MAGIC = slice(257, 262)


@dataclass(frozen=True, slots=True)
class Archive:
    """The members of an archive, by names relative to `folder`, where the main file is."""

    members: Mapping[str, bytes]
    folder: str = ""

    def read(self, name: str) -> bytes:
        member = posixpath.normpath(posixpath.join(self.folder, name))
        if member not in self.members:
            raise FileNotFoundError(errno.ENOENT, "not in the archive", name)
        return self.members[member]

    def locate(self, name: str) -> None:
        return None


class _TooLargeError(Exception):
    pass


def unpack(path: Path) -> dict[str, bytes]:
    """The regular files of a zip or tar archive. A gzipped single file, as arXiv serves, is `main.tex`."""
    place = Position(path.name)
    with path.open("rb") as packed:
        try:
            return {name: data for raw_name, data in _members(packed) if (name := _inside(raw_name))}
        except _TooLargeError:
            size, count = limits.UNPACKED_BYTES // limits.MEGABYTE, limits.ARCHIVE_MEMBERS
            message = f"unpacks to more than {size} MB or {count:,} files; unpack it and give its main .tex file"
            raise InputError(message, place) from None
        except RuntimeError as error:
            message = "is encrypted or packed by an unknown method; unpack it and give its main .tex file"
            raise InputError(message, place) from error
        except _DAMAGE as error:
            raise InputError("is damaged, or not a zip or tar archive; download it again", place) from error


def _members(packed: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """Go by the content, since browsers unzip downloads without renaming them."""
    magic = packed.read(2)
    packed.seek(0)
    if magic == b"PK":
        return _zip_members(packed)
    if magic != b"\x1f\x8b":
        return _tar_members(_Metered(packed))
    unzipped = gzip.GzipFile(fileobj=packed)
    is_tar = unzipped.read(tarfile.BLOCKSIZE)[_TAR_MAGIC] == b"ustar"
    unzipped.seek(0)
    stream = _Metered(unzipped)
    return _tar_members(stream) if is_tar else iter([("main.tex", stream.read(limits.SOURCE_BYTES + 1))])


class _Metered:
    """Counts what is read, so that oversized tar headers are bounded as well as members."""

    def __init__(self, stream: IO[bytes] | gzip.GzipFile) -> None:
        self._stream = stream
        self._total = 0

    def read(self, size: int) -> bytes:
        data = self._stream.read(size)
        self._total += len(data)
        if self._total > limits.UNPACKED_BYTES:
            raise _TooLargeError
        return data


def _tar_members(stream: _Metered) -> Iterator[tuple[str, bytes]]:
    total = 0
    with tarfile.open(fileobj=stream, mode="r|") as tar:  # type: ignore[call-overload]  # a stream needs only read()
        for count, member in enumerate(tar, 1):
            total += member.size
            if total > limits.UNPACKED_BYTES or count > limits.ARCHIVE_MEMBERS:
                raise _TooLargeError
            if member.isreg():
                yield member.name, tar.extractfile(member).read()


def _zip_members(packed: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(packed) as archive:
        members = archive.infolist()
        if len(members) > limits.ARCHIVE_MEMBERS or sum(each.file_size for each in members) > limits.UNPACKED_BYTES:
            raise _TooLargeError
        for member in members:
            if not member.is_dir() and not stat.S_ISLNK(member.external_attr >> 16):
                with archive.open(member) as content:
                    yield _zip_name(member), content.read(member.file_size)


def _zip_name(member: zipfile.ZipInfo) -> str:
    """Many zip programs write UTF-8 names without saying so."""
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _inside(raw_name: str) -> str | None:
    name = posixpath.normpath(raw_name.replace("\\", "/").encode(errors="replace").decode())
    parts = name.split("/")
    is_finder_litter = "__MACOSX" in parts or parts[-1].startswith("._")
    return None if parts[0] in ("", "..") or is_finder_litter else name
