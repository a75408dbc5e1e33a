"""Loading an input file, within a limit."""

from pathlib import Path

from ...problems import InputError
from ...text import Position

MEGABYTE = 1_000_000


def load(path: Path, limit: int) -> bytes:
    where = Position(path.name)
    try:
        if path.stat().st_size > limit:
            raise InputError(f"the file is larger than the limit of {limit // MEGABYTE} MB; give a smaller one", where)
        content = path.read_bytes()
    except OSError as error:
        raise InputError(f"the file cannot be read: {error.strerror}", where) from error
    if not content.strip():
        raise InputError("the file is empty; give the paper itself", where)
    return content
