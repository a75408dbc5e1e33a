"""The lines that the user reads after a run."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ..output.receipt import Said, Summary
from ..problems import InputError, Notice
from ..request import Request
from ..text import Position
from .outcome import Outcome


def as_said(notices: Iterable[Notice]) -> list[Said]:
    places = ((notice.message, notice.position) for notice in notices)
    return [(text, at.file, at.line, at.page) if at else (text, None, None, None) for text, at in places]


def warning_lines(said: Iterable[Said], main: Path) -> tuple[str, ...]:
    notices = (
        Notice(message, _from_here(Position(file, line, page) if file else None, main, main.parent))
        for message, file, line, page in said
    )
    return tuple(dict.fromkeys(map(str, notices)))


def error_line(error: InputError, request: Request) -> str:
    return str(InputError(error.message, _from_here(error.position, request.paper, request.folder)))


def passed_check(deck: str, warnings: tuple[str, ...]) -> Outcome:
    return Outcome(warnings=warnings, closing=(f"{deck} is up to date.",))


def closing_lines(summary: Summary, verb: str, backup: Path | None = None) -> Iterator[str]:
    """`verb` is empty if nothing was written."""
    size = _count(summary.slides, "slide")
    if summary.backup_slides:
        size += f" and {_count(summary.backup_slides, 'backup slide')}"
    if summary.edited:
        size += f", {summary.edited} with your edits"
    start = f"{verb} {summary.deck}" if verb else f"{summary.deck} is up to date"
    yield f"{start}: {size}." + (f" The old deck is in {backup}." if backup else "")
    if summary.behind:
        yield f"Your edits hold back newer versions of {', '.join(summary.behind)}; --refresh ID takes one."
    if verb and summary.talk.left_out:
        yield f"Left out: {summary.talk.left_out}."


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _from_here(position: Position | None, paper: Path, folder: Path) -> Position:
    """Readers name files from the paper's folder, but an editor looks for them from the working directory."""
    if position is None:
        return Position(str(paper))
    try:
        is_there = (folder / position.file).is_file()
    except (OSError, ValueError):
        is_there = False
    return replace(position, file=str(folder / position.file)) if is_there else position
