"""Text as a sequence of typed runs, so that prose stays prose and maths stays maths in every format."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntFlag, StrEnum

# What an unreadable run prints where it cannot be avoided: in a title, a caption or a cell.
PLACEHOLDER = "[…]"


@dataclass(frozen=True, slots=True)
class Position:
    """A place in the input. `file` is relative to the main file's folder, with forward slashes."""

    file: str
    line: int | None = None
    page: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class RunKind(StrEnum):
    """What a run is, and so what its `text` and `targets` hold."""

    TEXT = "text"  # Unicode prose
    MATHS = "maths"  # inline LaTeX without its delimiters, macros expanded
    DISPLAY = "display"  # where a display equation stands in its sentence; no text; the target is the exhibit's id
    CODE = "code"
    LINK = "link"  # the words shown; the target is the address
    CITATION = "citation"  # "(Ng, 2020)" or "Ng (2020)", empty if unresolved; the targets are bibliography keys
    REFERENCE = "reference"  # "3" or "Figure 3", as printed; the targets are labels
    UNREADABLE = "unreadable"  # the source that could not be read


class Style(IntFlag):
    PLAIN = 0
    ITALIC = 1
    BOLD = 2
    SMALL_CAPS = 4
    UNDERLINE = 8
    SUPERSCRIPT = 16
    SUBSCRIPT = 32


EMPHASIS = Style.ITALIC | Style.BOLD


class Steer(StrEnum):
    """An author's instruction, from a comment in the source."""

    PIN = "pin"
    EXCLUDE = "exclude"


@dataclass(frozen=True, slots=True)
class Run:
    """A stretch of one kind and style that starts on one source line. `steer` applies to its whole sentence."""

    text: str
    kind: RunKind = RunKind.TEXT
    style: Style = Style.PLAIN
    targets: tuple[str, ...] = ()
    steer: Steer | None = None
    position: Position | None = field(default=None, compare=False)


Text = tuple[Run, ...]


def prose(words: str, position: Position | None = None) -> Text:
    return (Run(words, position=position),) if words else ()


def plain(text: Iterable[Run]) -> str:
    """The form used in JSON: Unicode, with maths as `$…$` and a literal dollar as `\\$`."""
    return " ".join("".join(map(_plain_run, text)).split())


def _plain_run(run: Run) -> str:
    if run.kind is RunKind.MATHS:
        return f"${run.text.strip()}$"
    if run.kind in (RunKind.UNREADABLE, RunKind.DISPLAY):
        return PLACEHOLDER
    return run.text.replace("$", "\\$")


def position_of(text: Iterable[Run]) -> Position | None:
    return next((run.position for run in text if run.position and not run.text.isspace()), None)


def has_kind(text: Iterable[Run], *kinds: RunKind) -> bool:
    return any(run.kind in kinds for run in text)


def strip(text: Iterable[Run], trailing: str = "") -> Text:
    """Remove the space around a text, and any of the `trailing` characters from its end."""
    runs = list(text)
    spaces = " \t\n\u00a0"
    while runs and runs[0].kind is RunKind.TEXT:
        if rest := runs[0].text.lstrip(spaces):
            runs[0] = replace(runs[0], text=rest)
            break
        del runs[0]
    while runs and runs[-1].kind is RunKind.TEXT:
        if rest := runs[-1].text.rstrip(spaces + trailing):
            runs[-1] = replace(runs[-1], text=rest)
            break
        del runs[-1]
    return tuple(runs)


def coalesce(text: Iterable[Run]) -> Text:
    """Join neighbouring prose of one style, so that the output does not depend on the source's line breaks."""
    runs: list[Run] = []
    for run in text:
        if runs and run.kind is RunKind.TEXT is runs[-1].kind and run.style == runs[-1].style:
            runs[-1] = replace(runs[-1], text=runs[-1].text + run.text)
        else:
            runs.append(run)
    return tuple(runs)
