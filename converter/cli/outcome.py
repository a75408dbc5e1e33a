"""How the work on one paper ended."""

from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from ..output.receipt import Summary


class Status(IntEnum):
    """The exit status. Of several papers, the highest counts."""

    DONE = 0
    FOUND = 1
    REFUSED = 2
    BUG = 3


@dataclass(frozen=True, slots=True)
class Work:
    """`verb` says what happened to the deck, and is empty if nothing did. `warnings` are not repeated next time."""

    summary: Summary
    verb: str = ""
    backup: Path | None = None
    printed: bytes = b""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    """`printed` is for standard output, and the rest for standard error. `failure` says why the status is not 0."""

    status: Status = Status.DONE
    printed: bytes = b""
    warnings: tuple[str, ...] = ()
    closing: tuple[str, ...] = ()
    failure: str = ""
