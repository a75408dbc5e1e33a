"""One digest of all that a deck is made from. Comments, line breaks and the paper's folder do not change it."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass, replace
from itertools import groupby
from pathlib import Path

from ..exhibits import Drawing, Image, Picture
from ..paper import Paper
from ..reading import Reading
from ..settings import Settings
from ..text import Position, Run, RunKind


def digest_of(reading: Reading, settings: Settings, templates: Iterable[Path]) -> str:
    # The server and the trust show in the paper as read, and the templates by their content.
    shaping = replace(settings, grobid=None, trust=False, template=None)
    # Only JSON prints line numbers.
    described = _described((reading.paper, shaping), with_lines=settings.to == "json")
    digest = hashlib.sha256(json.dumps(described).encode())
    for name in dict.fromkeys(_graphics_files(reading.paper)):
        try:
            digest.update(_content_digest(reading.files.read(name)))
        except OSError:
            digest.update(b"missing")
    for path in templates:
        digest.update(path.name.encode(errors="replace") + _content_digest(path.read_bytes()))
    return digest.hexdigest()[:16]


def _content_digest(content: bytes) -> bytes:
    # git may change the line ends of templates, plot data and EPS files on checkout.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).digest()


def _graphics_files(paper: Paper) -> Iterator[str]:
    for exhibit in paper.exhibits:
        for panel in exhibit.body.panels if isinstance(exhibit.body, Picture) else ():
            match panel.graphic:
                case Image(path=path):
                    yield path
                case Drawing(files=files):
                    yield from files


def _described(value: object, with_lines: bool) -> object:
    """The value as lists, strings and numbers."""
    if isinstance(value, Position):
        return [value.file, value.line if with_lines else None, value.page]
    if isinstance(value, tuple):
        if value and isinstance(value[0], Run) and not with_lines:
            return list(_unbroken(value))
        return [_described(each, with_lines) for each in value]
    if is_dataclass(value):
        return [type(value).__name__, *(_described(getattr(value, each.name), with_lines) for each in fields(value))]
    return value


def _unbroken(text: tuple[Run, ...]) -> Iterator[object]:
    """Runs end at the source's line breaks, so neighbouring prose is joined."""
    for form, runs in groupby(text, lambda run: (run.kind, run.style, run.targets, run.steer)):
        parts = [run.text for run in runs]
        yield [*form, "".join(parts) if form[0] is RunKind.TEXT else parts]
