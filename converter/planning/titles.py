"""Slide titles: from headings, and no two alike."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from .. import layout
from ..deck import Slide
from ..language import Document, Part, Role
from ..language.projection import project
from ..text import EMPHASIS, Run, RunKind, Style, Text, coalesce, plain, prose, strip
from .draft import Draft
from .script import Script

_VAGUE_HEADINGS = frozenset(("overview", "setup", "summary", "details", "example", "examples", "definition"))
_EMPHASIS = EMPHASIS | Style.UNDERLINE


def tidy(text: Text) -> Text:
    """Fit for a title: no citation that the grammar can spare, no emphasis, no closing stop, a capital first."""
    projection = project(text)
    spoken = projection.cut(0, len(projection.string), citations=False)
    runs = list(strip(coalesce(replace(run, style=run.style & ~_EMPHASIS, steer=None) for run in spoken), ".:,;"))
    if runs and runs[0].kind is RunKind.TEXT and re.match(r"[a-z]{2,}(?![\w-]*[A-Z\d])|a ", runs[0].text):
        runs[0] = replace(runs[0], text=runs[0].text[0].upper() + runs[0].text[1:])
    return tuple(runs)


def is_only_future(part: Part) -> bool:
    return part.role is Role.CONCLUSION and likeness(part.section.title) == "future work"


def heading_of(document: Document, part: Part) -> Text:
    heading = plain(part.section.title).lower().strip(" .")
    if part.role is Role.ABSTRACT:
        return prose("Overview")
    if part.role is Role.INTRODUCTION and heading in ("", "introduction"):
        return prose("Motivation")
    title = tidy(part.section.title) or prose("Overview")
    if heading in _VAGUE_HEADINGS and part.parent is not None:
        return joined(tidy(document.parts[part.parent].section.title), title)
    return title


def with_distinct_titles(drafts: Sequence[Draft], script: Script) -> list[Slide]:
    """Topic slides choose first, then slides of text, which have only their heading. The rest are numbered in order."""
    taken: set[str] = set()
    titles: dict[str, Text] = {}
    by_right = sorted(drafts, key=lambda each: (not each.slide.topic, bool(each.slide.display)))
    for queue, choices in ((by_right, partial(_worded, script)), (list(drafts), _numbered)):
        for draft in queue:
            free = (each for each in choices(draft) if likeness(each) not in taken)
            if draft.slide.id not in titles and (title := next(free, None)) is not None:
                taken.add(likeness(title))
                titles[draft.slide.id] = title
    return [_retitled(draft.slide, titles[draft.slide.id], script) for draft in drafts]


def _retitled(slide: Slide, title: Text, script: Script) -> Slide:
    """A longer title can take a second line, and so the room of a bullet or a row."""
    if title == slide.title:
        return slide
    slide = script.trimmed(replace(slide, title=title))
    return layout.fitted(slide, script.canvas) or slide


def _worded(script: Script, draft: Draft) -> Iterator[Text]:
    title = draft.slide.title
    yield title
    others = list(filter(None, draft.other_titles))
    if draft.part.parent is not None and likeness(title) == likeness(draft.part.section.title):
        others.append(joined(tidy(script.document.parts[draft.part.parent].section.title), title))
    yield from (each for each in others if layout.title_fits(each, script.canvas))


def _numbered(draft: Draft) -> Iterator[Text]:
    return (coalesce((*draft.slide.title, Run(f" ({number})"))) for number in count(2))


def joined(outer: Text, inner: Text) -> Text:
    return coalesce((*outer, Run(": "), *inner)) if outer and likeness(outer) != likeness(inner) else inner


def likeness(title: Text) -> str:
    """The same for titles that an audience would take for the same."""
    return plain(title).casefold().removesuffix("s")
