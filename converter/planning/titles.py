"""Slide titles: from headings, and no two alike."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from .. import layout
from ..deck import Slide
from ..language import Document, Part, Role
from ..text import Run, RunKind, Style, Text, coalesce, plain, prose, strip
from .draft import Draft

_VAGUE_HEADINGS = frozenset(("overview", "setup", "summary", "details", "example", "examples", "definition"))
_EMPHASIS = Style.BOLD | Style.ITALIC | Style.UNDERLINE


def tidy(text: Text) -> Text:
    """Fit for a title: no bracketed citation, emphasis or closing stop, and a capital first."""
    runs = [run for run in text if not (run.kind is RunKind.CITATION and not run.text[:1].isalpha())]
    runs = [replace(run, style=run.style & ~_EMPHASIS, steer=None) for run in runs]
    runs = [
        replace(run, text=re.sub(r" +(?=[ ,.:;])", "", run.text)) if run.kind is RunKind.TEXT else run
        for run in coalesce(runs)
    ]
    runs = list(strip(runs, ".:,;"))
    if runs and runs[0].kind is RunKind.TEXT and re.match(r"[a-z]{2,}(?![\w-]*[A-Z\d])|a ", runs[0].text):
        runs[0] = replace(runs[0], text=runs[0].text[0].upper() + runs[0].text[1:])
    return tuple(runs)


def heading_of(document: Document, part: Part) -> Text:
    heading = plain(part.section.title).lower().strip(" .")
    if part.role is Role.ABSTRACT:
        return prose("Overview")
    if part.role is Role.INTRODUCTION and heading in ("", "introduction"):
        return prose("Motivation")
    title = tidy(part.section.title) or prose("Overview")
    if heading in _VAGUE_HEADINGS and part.parent is not None:
        return _joined(tidy(document.parts[part.parent].section.title), title)
    return title


def with_distinct_titles(drafts: Sequence[Draft], document: Document, canvas: layout.Canvas) -> list[Slide]:
    """Topic slides choose first, then slides of text, which have only their heading, then exhibits."""
    taken: set[str] = set()
    titles: dict[str, Text] = {}
    for draft in sorted(drafts, key=lambda each: (not each.slide.topic, bool(each.slide.display))):
        title = next(each for each in _choices(draft, document, canvas) if likeness(each) not in taken)
        taken.add(likeness(title))
        titles[draft.slide.id] = title
    return [replace(draft.slide, title=titles[draft.slide.id]) for draft in drafts]


def _choices(draft: Draft, document: Document, canvas: layout.Canvas) -> Iterator[Text]:
    title = draft.slide.title
    yield title
    others = list(filter(None, draft.other_titles))
    if draft.part.parent is not None and likeness(title) == likeness(draft.part.section.title):
        others.append(_joined(tidy(document.parts[draft.part.parent].section.title), title))
    yield from (each for each in others if layout.title_fits(each, canvas))
    for number in count(2):
        yield coalesce((*title, Run(f" ({number})")))


def _joined(outer: Text, inner: Text) -> Text:
    return coalesce((*outer, Run(": "), *inner)) if outer and likeness(outer) != likeness(inner) else inner


def likeness(title: Text) -> str:
    """The same for titles that an audience would take for the same."""
    return plain(title).casefold().removesuffix("s")
