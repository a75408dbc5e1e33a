"""The training and evaluation corpora as papers. Their formats are described in docs/models.md."""

import hashlib
import json
import lzma
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ..language import Document, analyse
from ..language.server import SHIPPED
from ..paper import Paper, Paragraph, Section
from ..text import Run, RunKind, Text, prose

Record = dict[str, Any]

WORK_FOLDER = Path("build/training")
_MATHS = re.compile(r"(?<!\\)\$(.+?)(?<!\\)\$")


def records(data: Path, name: str) -> Iterator[Record]:
    """The records of one set, named like `talks/sciduet-train` or `unlabelled/ps5k`."""
    path = data / f"{name}.jsonl"
    packed = data / f"{name}.jsonl.xz"
    if not path.exists() and not packed.exists():
        raise SystemExit(f"{path}: no such file; set DATA to a folder laid out as in docs/models.md")
    with path.open(encoding="utf-8") if path.exists() else lzma.open(packed, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def paper_of(record: Record) -> Paper:
    """Where a record gives sentences, `Sentence.index` is the record's own sentence number."""
    if "sections" not in record:
        return Paper(prose(record["id"]), sections=(Section((), _paragraphs(record)),))
    abstract, *rest = record["sections"]
    sections = tuple(
        Section(prose(each["title"]), _paragraphs(each), each["number"].strip(".").count(".") + 1, each["number"])
        for each in rest
    )
    return Paper(prose(record["title"]), abstract=_paragraphs(abstract), sections=sections)


def document_of(record: Record) -> Document:
    """The parsed record. Parses are kept on disk, apart for each set of parser weights."""
    return analyse(paper_of(record), store=_ParseFolder())


def with_maths(words: str) -> Text:
    pieces = enumerate(_MATHS.split(words))
    return tuple(Run(piece, RunKind.MATHS if index % 2 else RunKind.TEXT) for index, piece in pieces if piece)


def _paragraphs(section: Record) -> tuple[Paragraph, ...]:
    if "paragraphs" in section:
        return tuple(Paragraph(with_maths(words)) for words in section["paragraphs"])
    runs = tuple(Run(sentence if sentence.strip() else "-") for sentence in section["sentences"])
    return (Paragraph(runs, sentence_starts=tuple(range(len(runs)))),) if runs else ()


@cache
def _parser_digest() -> str:
    return hashlib.sha256((SHIPPED / "parser" / "model").read_bytes()).hexdigest()[:12]


class _ParseFolder:
    def get(self, key: str) -> bytes | None:
        path = self._path(key)
        return path.read_bytes() if path.exists() else None

    def put(self, key: str, value: bytes) -> None:
        path = self._path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(value)
        path.with_suffix(".part").replace(path)

    def _path(self, key: str) -> Path:
        return WORK_FOLDER / "parses" / _parser_digest() / hashlib.sha256(key.encode()).hexdigest()[:24]
