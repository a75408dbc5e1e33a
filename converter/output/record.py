"""What a deck remembers between runs, and how that is written: one fact a line, so that diffs stay small."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..version import VERSION

FORMAT = 1
# Stands for the fingerprint of a slide that the paper no longer gives.
GONE = "-"


class UnreadableError(Exception):
    """A file cannot be updated. The message gives the cause."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Entry:
    """A generated block: the fingerprint of its newest version, and digests of its sentences or package lines."""

    fingerprint: str
    keys: tuple[str, ...] = ()
    images: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    """`digest` is of the paper and the settings. `made` is in the order in which the blocks were generated."""

    digest: str
    options: Mapping[str, Any] = field(default_factory=dict)
    made: Mapping[str, Entry] = field(default_factory=dict)
    tool: str = VERSION


def fingerprint(text: str) -> str:
    """This is part of the stored format: change it, and every slide of every deck counts as edited."""
    return hashlib.sha256(tidy(text).encode(errors="surrogateescape")).hexdigest()[:8]


def tidy(text: str) -> str:
    """Without what is no edit: the kind of line end, trailing spaces, and blank lines around the text."""
    return "\n".join(line.rstrip(" \t\r") for line in text.split("\n")).strip("\n")


def write_record(record: Record) -> Iterator[str]:
    yield f"format {FORMAT}"
    yield f"tool {record.tool}"
    yield f"paper {record.digest}"
    yield f"options {json.dumps(record.options, sort_keys=True)}"
    for name, entry in record.made.items():
        yield " ".join(("made", name, entry.fingerprint, *entry.keys))
        yield from (f"image {name} {json.dumps(image)}" for image in entry.images)


def read_record(lines: Iterable[tuple[int, str]]) -> Record:
    """Read numbered lines, without their comment sign and prefix."""
    facts: dict[str, Any] = {}
    made: dict[str, Entry] = {}
    for number, line in lines:
        try:
            _read_line(line, number, facts, made)
        except (ValueError, KeyError, RecursionError) as error:
            raise UnreadableError("this line of the deck's record is damaged", number) from error
    if missing := [name for name in ("format", "tool", "paper", "options") if name not in facts]:
        raise UnreadableError(f"the line 'paper2beamer.{missing[0]}' of the deck's record is missing")
    return Record(facts["paper"], facts["options"], made, facts["tool"])


def check_format(version: object, line: int | None = None) -> None:
    if version != FORMAT:
        raise UnreadableError(f"this deck has format {version}, which needs a newer paper2beamer", line)


def _read_line(line: str, number: int, facts: dict[str, Any], made: dict[str, Entry]) -> None:
    match line.split():
        case ["format", version]:
            check_format(int(version), number)
            facts["format"] = version
        case ["tool" | "paper" as fact, value] if fact not in facts:
            facts[fact] = value
        case ["options", *_] if isinstance(options := json.loads(line.split(None, 1)[-1]), dict):
            facts["options"] = options
        case ["made", name, latest, *keys] if name not in made:
            made[name] = Entry(latest, tuple(keys))
        case ["image", name, *_] if isinstance(image := json.loads(line.split(None, 2)[-1]), str):
            made[name] = replace(made[name], images=(*made[name].images, image))
        case _:
            raise ValueError(line)
