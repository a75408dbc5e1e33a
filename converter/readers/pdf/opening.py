"""Opening a PDF, or saying why that cannot be done."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ...problems import InputError
from ...text import Position
from ..printed.files import MEGABYTE, load

SIZE_LIMIT = 200 * MEGABYTE
PAGE_LIMIT = 1000
_HEADER_REACH = 1024  # the format allows other bytes before its signature

_ENCRYPTED = "the PDF is encrypted; save a copy with no password (qpdf --decrypt --password=… in.pdf out.pdf)"
_BROKEN = "the PDF is damaged or cut short; download or export it again"


@contextmanager
def opened(path: Path) -> Iterator[pdfium.PdfDocument]:
    content, where = load(path, SIZE_LIMIT), Position(path.name)
    if b"%PDF-" not in content[:_HEADER_REACH]:
        raise InputError("this is not a PDF, whatever its name; download or export it again", where)
    try:
        document = pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise InputError(_ENCRYPTED if is_locked else _BROKEN, where) from error
    try:
        if len(document) > PAGE_LIMIT:
            raise InputError(f"the PDF has more than {PAGE_LIMIT} pages; cut out the part for the talk", where)
        yield document
    except pdfium.PdfiumError as error:
        raise InputError(_BROKEN, where) from error
    finally:
        document.close()
