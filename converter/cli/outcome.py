"""How the work on one paper ended."""

from dataclasses import dataclass
from enum import IntEnum


class Status(IntEnum):
    """The exit status. Of several papers, the highest counts."""

    DONE = 0
    FOUND = 1
    REFUSED = 2
    BUG = 3


@dataclass(frozen=True, slots=True)
class Outcome:
    """`printed` is for standard output, and the rest for standard error. `failure` says why the status is not 0."""

    status: Status = Status.DONE
    printed: bytes = b""
    warnings: tuple[str, ...] = ()
    closing: tuple[str, ...] = ()
    failure: str = ""
