"""Reads LaTeX as it prints, from a file, a folder or an archive."""

import contextlib
import os
import posixpath
from pathlib import Path

from ...problems import InputError
from ...reading import Folder, Reading
from ...text import Position
from .. import limits
from ..archive import Archive, unpack
from ..encoding import BinaryFileError, decode
from .document import read_document
from .main_file import choose_main
from .notices import Notices
from .sources import Sources

_OPENING = 200_000  # bytes of each file that are searched for the signs of a main file
_FOLDER_DEPTH = 3


def read_file(path: Path) -> Reading:
    return _read(Folder(path.parent), path.name, path, trusted=True)


def read_folder(folder: Path) -> Reading:
    names = _names_in(folder)
    openings = {}
    for name in filter(_is_tex, names):
        with contextlib.suppress(OSError), (folder / name).open("rb") as file:
            openings[name] = file.read(_OPENING)
    return read_file(folder / choose_main(_texts(openings), names, str(folder)))


def read_archive(path: Path, trusted: bool) -> Reading:
    members = unpack(path)
    openings = {name: data[:_OPENING] for name, data in members.items() if _is_tex(name)}
    folder, main = posixpath.split(choose_main(_texts(openings), members, path.name))
    try:
        reading = _read(Archive(members, folder), main, path, trusted)
    except InputError as error:
        raise InputError(f"{error.position}: {error.message}", Position(path.name)) from error
    return Reading(reading.paper, reading.files, path, (path,), (), reading.notices)


def _read(files: Folder | Archive, main: str, path: Path, trusted: bool) -> Reading:
    sources, notices = Sources(files), Notices()
    try:
        paper = read_document(sources, main, notices, trusted)
    except RecursionError:
        message = f"macros or arguments are nested more than {limits.NESTING} deep; look for one that calls itself"
        raise InputError(message, Position(main)) from None
    sought = tuple(each for each in sources.sought if each not in sources.inputs)
    return Reading(paper, files, path, tuple(sources.inputs), sought, tuple(notices))


def _is_tex(name: str) -> bool:
    return name.lower().endswith((".tex", ".ltx"))


def _names_in(folder: Path) -> list[str]:
    names: list[str] = []
    for parent, folders, files in os.walk(folder):
        place = Path(parent).relative_to(folder)
        folders[:] = sorted(name for name in folders if not name.startswith(".") and len(place.parts) < _FOLDER_DEPTH)
        names += (
            (place / name).as_posix() for name in sorted(files) if Path(parent, name).is_file() and name[0] != "."
        )
    return names


def _texts(openings: dict[str, bytes]) -> dict[str, str]:
    texts = {}
    for name, data in openings.items():
        with contextlib.suppress(BinaryFileError):
            texts[name] = decode(data)
    return texts
