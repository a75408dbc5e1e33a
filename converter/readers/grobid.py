"""Reading a PDF through a GROBID server that the user has named."""

import hashlib
import logging
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from ..problems import InputError
from ..reading import Folder, Reading
from ..store import Store
from ..text import Position
from .pdf.opening import SIZE_LIMIT
from .printed.files import load
from .tei import paper_from
from .tei.original import original_of

if TYPE_CHECKING:
    from requests import Response

TIMEOUT = 180.0  # seconds for one reply
BUSY_PAUSES = (5.0, 10.0, 10.0)  # seconds before each new attempt, as GROBID's manual advises

_SERVICE = "processFulltextDocument"
# Consolidation sends the paper's title, authors and references to Crossref. Only an explicit 0 turns it off.
_FIELDS = {
    "consolidateHeader": "0",
    "consolidateCitations": "0",
    "consolidateFunders": "0",
    "teiCoordinates": ["figure", "formula", "head", "p"],
}
_WITHOUT = "leave out --grobid and GROBID_URL to use the embedded reader"
_FAILURES = {
    "NO_BLOCKS": "found no text in the PDF, as is usual for a scanned paper; add a text layer first (ocrmypdf)",
    "BAD_INPUT_DATA": "could not open the PDF; download or export it again",
    "TOO_MANY_BLOCKS": "found more blocks of text than it accepts; cut out the part for the talk",
    "TOO_MANY_TOKENS": "found more words than it accepts; cut out the part for the talk",
    "TIMEOUT": "gave up because the PDF took too long; raise its pdfalto timeoutSec",
    "PDFALTO_CONVERSION_FAILURE": "could not extract the PDF's text; export the PDF again",
    "PARSING_ERROR": "could not parse the text that it extracted; see its log",
    "TAGGING_ERROR": "could not label the text with its models; see its log",
    "GENERAL": "had an internal error; see its log",
}
_STATUSES = {
    204: "extracted nothing from the PDF; check that it is a paper with a text layer",
    400: "rejected the request; check that it is version 0.5 or later",
    404: "has no GROBID service at that address; give the server's root, such as http://localhost:8070",
    503: "stayed busy; try again later",
}


class _ServerError(Exception):
    """What the server did, and what to do about it."""


def read_with_grobid(path: Path, url: str, store: Store) -> Reading:
    """The PDF is checked here first, so that nothing else is ever uploaded."""
    original, content = original_of(path), load(path, SIZE_LIMIT)
    key = f"grobid {hashlib.sha256(content).hexdigest()}"
    cached = store.get(key)
    try:
        tei = cached or _tei(content, _checked(url, path))
        try:
            paper = paper_from(tei, path.name, original)
        except InputError as error:
            raise _ServerError("sent a reply that is not the TEI of a paper; check the address") from error
    except _ServerError as error:
        raise InputError(f"the GROBID server at {_shown(url)} {error}, or {_WITHOUT}", Position(path.name)) from error
    if not cached:
        store.put(key, tei)
    return Reading(paper, Folder(path.parent), path, (path,))


def _checked(url: str, path: Path) -> str:
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        message = f"{_shown(url)} is not the address of a GROBID server; give one such as http://localhost:8070"
        raise InputError(message, Position(path.name))
    return url.rstrip("/").removesuffix("/api")


def _shown(url: str) -> str:
    """Without any password."""
    return re.sub(r"(?<=//)[^/]*@", "", url)


def _tei(pdf: bytes, url: str) -> bytes:
    client = _client(url)
    response = _post(client, pdf)
    for pause in BUSY_PAUSES:
        if response.status_code == 503:
            time.sleep(pause)
            response = _post(client, pdf)
    if response.status_code == 200:
        return response.content
    code = re.match(r"\s*\[(\w+)\]", response.text)
    if response.status_code == 500 and code and code[1] in _FAILURES:
        raise _ServerError(_FAILURES[code[1]])
    raise _ServerError(_STATUSES.get(response.status_code, f"answered with status {response.status_code}; see its log"))


def _post(client: Any, pdf: bytes) -> "Response":
    """Use the client's plain `post`: its `process_pdf` retries without end, and calls every failure a bad file."""
    import requests

    try:
        response: Response = client.post(
            url=client.get_server_url(_SERVICE),
            files={"input": ("paper.pdf", pdf, "application/pdf")},
            data=_FIELDS,
            timeout=TIMEOUT,
        )[0]
    except requests.ReadTimeout as error:
        raise _ServerError(f"did not answer within {TIMEOUT:g} seconds; try again when it is less busy") from error
    except requests.RequestException as error:
        if isinstance(error, requests.exceptions.ChunkedEncodingError) or "Connection aborted" in str(error):
            raise _ServerError("dropped the connection; see whether it ran out of memory") from error
        raise _ServerError("cannot be reached; start it and check the address") from error
    return response


def _client(url: str) -> Any:
    with _logging_kept():
        from grobid_client.grobid_client import GrobidClient

        return GrobidClient(grobid_server=url, check_server=False)


@contextmanager
def _logging_kept() -> Iterator[None]:
    """Importing the client configures the root logger, and making one gives its own logger a handler."""
    loggers = logging.getLogger(), logging.getLogger("grobid_client.grobid_client")
    states = [(logger.level, logger.handlers[:], logger.propagate) for logger in loggers]
    try:
        yield
    finally:
        for logger, (level, handlers, propagate) in zip(loggers, states, strict=True):
            logger.setLevel(level)
            logger.handlers[:] = handlers
            logger.propagate = propagate
