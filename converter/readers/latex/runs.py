"""Collecting runs: spaces collapse as in TeX, and neighbours join where they share a line and a style."""

import re
from collections.abc import Sequence

from ...text import Position, Run, RunKind, Steer, Style, Text, strip
from .symbols import NO_BREAK_SPACE, with_ligatures

_SPACES = re.compile(r"[ \t\n]+")
_CONTEXT = 30  # characters; enough to hold the word before


class Runs:
    def __init__(self) -> None:
        self.steer: Steer | None = None  # waiting for the next word
        self._runs: list[Run] = []
        self._pieces: list[str] = []
        self._head = Run("")  # what the pieces have in common
        self._ends_in_space = True

    def __bool__(self) -> bool:
        return bool(self._runs or self._pieces)

    def write(self, text: str, style: Style, position: Position, kind: RunKind = RunKind.TEXT) -> None:
        if "\n" in text or "  " in text or "\t" in text:
            text = _SPACES.sub(" ", text)
        if self._ends_in_space:
            text = text.lstrip(" " + NO_BREAK_SPACE)
        if not text:
            return
        head = self._head
        steer = None if text.isspace() else self._take_steer()
        if steer or not self._pieces or head.style != style or head.kind is not kind or head.position != position:
            self._flush()
            self._head = Run("", kind, style, steer=steer, position=position)
        self._pieces.append(text)
        self._ends_in_space = text[-1] in (" ", NO_BREAK_SPACE)

    def add(self, text: str, kind: RunKind, style: Style, position: Position, targets: Sequence[str] = ()) -> None:
        """A run that stays apart from its neighbours."""
        self._flush()
        self._runs.append(Run(text, kind, style, tuple(targets), self._take_steer(), position))
        self._ends_in_space = False

    def tail(self) -> str:
        """The last few characters, with a letter for anything that is not prose."""
        earlier = (run.text if run.kind is RunKind.TEXT else "x" for run in self._runs[-3:])
        return "".join([*earlier, *self._pieces[-_CONTEXT:]])[-_CONTEXT:]

    def is_all(self, style: Style) -> bool:
        return self._head.style & style == style and all(run.style & style for run in self._runs[:_CONTEXT])

    def take(self, stripped: bool = True) -> Text:
        self._flush()
        runs, self._runs = self._runs, []
        self._ends_in_space = True
        return strip(runs) if stripped else tuple(runs)

    def _take_steer(self) -> Steer | None:
        steer, self.steer = self.steer, None
        return steer

    def _flush(self) -> None:
        if self._pieces:
            head, text = self._head, "".join(self._pieces)
            text = with_ligatures(text) if head.kind is RunKind.TEXT else text
            self._runs.append(Run(text, head.kind, head.style, steer=head.steer, position=head.position))
            self._pieces = []
