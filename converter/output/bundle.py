"""A deck with its figures, as a folder or a zip that Overleaf takes. Only what we wrote ourselves is ever replaced."""

import hashlib
import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from ..problems import InputError
from ..rendered import Asset
from ..text import Position
from .files import locked, read_if_present, write_if_changed

# In a folder: the digest and name of each file as we wrote it.
MANIFEST = ".paper2beamer-bundle"
ZIP_DATE = (1980, 1, 1, 0, 0, 0)  # the earliest that the format has
ZIP_FILE_MODE, ZIP_UNIX = 0o100644 << 16, 3


def write_bundle(target: Path, deck_name: str, deck_text: str, assets: Iterable[Asset]) -> None:
    """A target that ends in .zip is a zip. The assets are those of a rendering for a bundle, so each can be made."""
    contents = {}
    for asset in assets:
        if not asset.make or not _is_inside(asset.path):
            raise InputError(f"the deck uses {asset.path}, which cannot be put in the bundle", Position(str(target)))
        if asset.path not in contents:
            contents[asset.path] = asset.make()
    contents[deck_name] = deck_text.encode()
    if target.suffix.lower() == ".zip":
        _write_zip(target, contents)
    else:
        _write_folder(target, contents)


def _write_zip(target: Path, contents: Mapping[str, bytes]) -> None:
    old = read_if_present(target)
    if old and not _is_our_zip(old):
        raise _refusal(target)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(contents):
            member = zipfile.ZipInfo(name, ZIP_DATE)
            member.external_attr, member.create_system = ZIP_FILE_MODE, ZIP_UNIX
            archive.writestr(member, contents[name], zipfile.ZIP_DEFLATED)
        archive.comment = _seal({member.filename: member.CRC for member in archive.infolist()})
    write_if_changed(target, packed.getvalue())


def _is_our_zip(content: bytes) -> bool:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return archive.comment == _seal({member.filename: member.CRC for member in archive.infolist()})
    except (zipfile.BadZipFile, zlib.error, ValueError, NotImplementedError):
        return False


def _seal(checksums: Mapping[str, int]) -> bytes:
    """The zip's comment, which no longer fits once a member has been added or changed."""
    return f"paper2beamer bundle {_digest(repr(sorted(checksums.items())).encode())}".encode()


def _write_folder(target: Path, contents: Mapping[str, bytes]) -> None:
    if target.exists() and not target.is_dir():
        raise _refusal(target)
    with locked(target):
        written = _read_manifest(target)
        untouched = {name for name, digest in written if _digest(read_if_present(target / name)) == digest}
        for name, content in contents.items():
            if os.path.lexists(target / name) and name not in untouched and read_if_present(target / name) != content:
                raise _refusal(target / name)
        current = {(name, _digest(content)) for name, content in contents.items()}
        # Both versions are listed meanwhile, so that after a killed run every file is still known as ours.
        _write_manifest(target, written | current)
        for name, content in contents.items():
            write_if_changed(target / name, content)
        for name in untouched - contents.keys():
            (target / name).unlink(missing_ok=True)
        _write_manifest(target, current)


def _read_manifest(folder: Path) -> set[tuple[str, str]]:
    lines = (line.partition("  ") for line in read_if_present(folder / MANIFEST).decode(errors="replace").splitlines())
    return {(name, digest) for digest, _, name in lines if name and _is_inside(name)}


def _write_manifest(folder: Path, entries: Iterable[tuple[str, str]]) -> None:
    write_if_changed(folder / MANIFEST, "".join(f"{digest}  {name}\n" for name, digest in sorted(entries)).encode())


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts and not any(sign in name for sign in "\\:\0")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _refusal(path: Path) -> InputError:
    message = (
        "this was edited or is not from a bundle of ours, so it stays; move it, or name another place for --bundle"
    )
    return InputError(message, Position(str(path)))
