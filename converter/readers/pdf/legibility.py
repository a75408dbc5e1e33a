"""Telling a PDF whose text can be read from a scan, or from one whose fonts do not say which letters they draw."""

from collections.abc import Sequence

from ...problems import InputError, Notice
from ...text import Position
from .pages import Page

_LEAST_CHARACTERS = 200  # on a page: a library's stamp on a scan has fewer
_LEAST_LETTER_SHARE = 0.4  # even a paper full of formulas and tables has more
_OCR = "add a text layer first (ocrmypdf {}in.pdf out.pdf), or give the LaTeX source"


def check_legible(pages: Sequence[Page], where: Position) -> tuple[Notice, ...]:
    scans = [page for page in pages if page.is_photograph and _length(page) < _LEAST_CHARACTERS]
    text = "".join(line.text for page in pages for line in page.lines).replace(" ", "")
    if 2 * len(scans) > len(pages) or not text:
        raise InputError(f"the PDF has no text, as is usual for a scanned paper; {_OCR.format('')}", where)
    if sum(map(str.isalpha, text)) < _LEAST_LETTER_SHARE * len(text):
        raise InputError(f"the PDF's fonts do not say which letters they draw; {_OCR.format('--force-ocr ')}", where)
    if not scans:
        return ()
    numbers = ", ".join(str(page.number) for page in scans)
    return (Notice(f"pages that are only a picture were not read ({numbers}); {_OCR.format('--skip-text ')}", where),)


def _length(page: Page) -> int:
    return sum(len(line.text) for line in page.lines)
