"""Writing files so that a crash, a second run or a slip in a name loses nothing."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from ..problems import InputError
from ..text import Position


def read_if_present(path: Path) -> bytes:
    with _explained(path, "read"):
        try:
            mode = path.stat().st_mode
        except (FileNotFoundError, NotADirectoryError):
            return b""
        if not stat.S_ISREG(mode):
            raise InputError("this is not an ordinary file; name another output", Position(str(path)))
        return path.read_bytes()


def write_if_changed(path: Path, content: bytes, *, follow_link: bool = True) -> bool:
    """Replace the file in one step, with the permissions that it had."""
    if read_if_present(path) == content and path.exists():
        return False
    with _explained(path, "write"):
        target = path.resolve() if follow_link else path
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(0, "The file is read-only")
        temporary = target.with_name(f".paper2beamer-{os.urandom(6).hex()}.tmp")
        try:
            with temporary.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                temporary.chmod(target.stat().st_mode)
            temporary.replace(target)
        except BaseException:
            temporary.unlink(missing_ok=True)
            raise
    return True


def back_up(path: Path, content: bytes) -> Path:
    """Keep the content as NAME.bak, NAME.2.bak and so on. No earlier backup is replaced."""
    names = (path.with_name(f"{path.name}{f'.{number}' if number > 1 else ''}.bak") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    write_if_changed(backup, content)
    return backup


def touch(path: Path) -> None:
    with _explained(path, "write"):
        os.utime(path)


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    identities = {_identity(path) for path in inputs} - {None}
    for output in outputs:
        if _identity(output) in identities:
            message = "this is one of the paper's own files, and those are never overwritten; name another output"
            raise InputError(message, Position(str(output)))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Let runs take turns. The folder itself is locked, so no lock file is left in the author's repository.

    Where folders cannot be locked (Windows, some network drives) the later run wins, and the deck is still whole.
    """
    with _explained(folder, "make"):
        folder.mkdir(parents=True, exist_ok=True)
    descriptor = None
    try:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for all names of a file: links, and other spellings where case does not count."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


@contextmanager
def _explained(path: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"cannot {verb} it ({error.strerror or error}); choose another place, as with -o or --output-dir"
        raise InputError(message, Position(str(path))) from error
