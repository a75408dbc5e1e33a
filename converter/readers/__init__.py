"""Readers turn a paper's files into a `Paper`. Each is imported only when its kind of input turns up."""

from pathlib import Path

from ..problems import InputError
from ..reading import Reading
from ..settings import Settings
from ..store import Store
from ..text import Position

ARCHIVE_ENDINGS = (".zip", ".tar.gz", ".tgz", ".tar", ".gz")
LATEX_ENDINGS = (".tex", ".ltx", ".latex")


def read(path: Path, settings: Settings, store: Store) -> Reading:
    """Read a LaTeX file, folder or archive, a PDF or a TEI file. Raises `InputError` if it is none of them."""
    try:
        return _read(path, settings, store)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}", Position(str(path))) from error


def _read(path: Path, settings: Settings, store: Store) -> Reading:
    name, place = path.name.lower(), Position(str(path))
    if not path.exists():
        raise InputError("no such file or folder; check the path", place)
    if not path.is_dir() and not path.is_file():
        raise InputError("not a regular file; save the paper to a file first", place)
    if path.is_dir() or name.endswith(LATEX_ENDINGS + ARCHIVE_ENDINGS):
        from . import latex

        if path.is_dir():
            return latex.read_folder(path)
        return latex.read_file(path) if name.endswith(LATEX_ENDINGS) else latex.read_archive(path, settings.trust)
    if name.endswith(".pdf") and settings.grobid:
        from .grobid import read_with_grobid

        return read_with_grobid(path, settings.grobid, store)
    if name.endswith(".pdf"):
        from .pdf import read_pdf

        return read_pdf(path)
    if name.endswith(".xml"):
        from .tei import read_tei

        return read_tei(path)
    raise InputError(
        "unknown kind of input; give a .tex file, a folder, a .zip or .tar.gz, a .pdf or a TEI .xml", place
    )
