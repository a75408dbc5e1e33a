"""Cutting texts by character offsets."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from ...text import Run, RunKind, Text


def characters(text: Iterable[Run]) -> str:
    """The string to which offsets refer."""
    return "".join(run.text for run in text)


def split_at(text: Text, offset: int) -> tuple[Text, Text]:
    """Only prose is cut: another run that holds the offset goes whole to the second part."""
    for index, run in enumerate(text):
        if offset < len(run.text) or not offset:
            if not offset or run.kind is not RunKind.TEXT:
                return text[:index], text[index:]
            head, tail = replace(run, text=run.text[:offset]), replace(run, text=run.text[offset:])
            return (*text[:index], head), (tail, *text[index + 1 :])
        offset -= len(run.text)
    return text, ()


def substitute(text: Text, pattern: re.Pattern[str], make: Callable[[re.Match[str]], Run | None]) -> Text:
    """Put the run that `make` gives in the place of each match in the prose; None leaves a match as it is."""
    runs: list[Run] = []
    for run in text:
        start = 0
        for match in pattern.finditer(run.text) if run.kind is RunKind.TEXT else ():
            if made := make(match):
                if start < match.start():
                    runs.append(replace(run, text=run.text[start : match.start()]))
                runs.append(replace(made, position=run.position))
                start = match.end()
        if not start or start < len(run.text):
            runs.append(replace(run, text=run.text[start:]))
    return tuple(runs)
