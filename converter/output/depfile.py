"""Rules for GNU make that name every file a deck is made from."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..problems import InputError
from ..text import Position
from .files import back_up, read_if_present, refuse_inputs, write_if_changed

_HEAD = "# Written by paper2beamer.\n"
_ALWAYS = "paper2beamer-found-a-new-file"


def check_depfile(path: Path, *, force: bool) -> None:
    if not force and _is_foreign(read_if_present(path)):
        message = "paper2beamer did not write this file; name another --depfile, or pass --force to replace it"
        raise InputError(message, Position(str(path)))


def write_depfile(path: Path, deck: Path, inputs: Sequence[Path], sought: Iterable[Path]) -> None:
    refuse_inputs([path], [deck, *inputs])
    if _is_foreign(old := read_if_present(path)):
        back_up(path, old)
    write_if_changed(path, os.fsencode(rules(deck, inputs, sought)))


def rules(deck: Path, inputs: Iterable[Path], sought: Iterable[Path]) -> str:
    names = _names(inputs)
    # A missing file counts once it appears, however old it is: it may have been moved there.
    awaited = [f"$(if $(wildcard {_pattern(name)}),{_ALWAYS})" for name in _names(sought)]
    target = deck.as_posix()
    lines = [
        " \\\n  ".join((f"{_target(target)}:", *map(_escaped, names), *awaited)),
        # Otherwise make deletes the deck, edits and all, when a run is interrupted.
        f".PRECIOUS: {_escaped(target)}",
        f".PHONY: {_ALWAYS}",
        # With an empty rule, a file that was deleted does not stop make.
        *(f"{_target(name)}:" for name in names),
    ]
    return _HEAD + "\n".join(lines) + "\n"


def _names(paths: Iterable[Path]) -> list[str]:
    """Relative to the folder in which make runs. No rule can name a file with a line break or a tab."""
    names = (Path(os.path.relpath(path)).as_posix() for path in paths)
    return [name for name in dict.fromkeys(names) if not re.search(r"[\n\r\t]", name)]


def _escaped(name: str) -> str:
    name = re.sub(r"[ #:*?\[|]", r"\\\g<0>", name).replace("$", "$$")
    # make looks for these two before it reads escapes, so they must come out of a function.
    return name.replace("=", "$(strip =)").replace(";", r"$(strip \;)")


def _pattern(name: str) -> str:
    # A bracket that has no partner would end the function's call.
    return re.sub(r"[()]", "?", re.sub(r"[ #*?\[\\]", r"\\\g<0>", name)).replace("$", "$$")


def _target(name: str) -> str:
    return _escaped(name).replace("%", r"\%").replace(r"\|", "|")


def _is_foreign(content: bytes) -> bool:
    return bool(content.strip()) and not content.startswith(_HEAD.strip().encode())
