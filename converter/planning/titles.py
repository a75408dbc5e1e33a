"""Slide titles: from headings and captions, short enough, and no two alike."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from .. import layout
from ..deck import Slide
from ..language import Document, Part, Role, Sentence, Token
from ..language.terms import terms_of
from ..text import Run, RunKind, Style, Text, coalesce, has_kind, plain, prose, strip
from .draft import Draft
from .script import word_count

LONGEST_TITLE = 10  # words
_TITLE_ENDS = (":", ";", "(", "—", "--")
# A phrase can stop before a dependent of these kinds and stay whole.
_OPTIONAL = ("prep", "acl", "relcl", "appos", "advcl")
_NEEDED_PREPOSITIONS = ("of", "between", "than", "without", "vs", "vs.", "versus", "against")
# Words that say nothing about a figure; "Left" and "(a)" describe one panel only.
_PANEL = re.compile(r"\(?(?:left|right|top|bottom|upper|lower|middle|above|below|[a-h]\))(?!\w)", re.IGNORECASE)
_NEEDS_MORE = re.compile(r"(?:compar|differen|relation|effect|impact|influence|ratio\b|correlat|depend)", re.IGNORECASE)
_POINTER = re.compile(r"\b(?:fig(?:ure)?s?|tables?|this|these|same|following|shown|shows?|we|here)\b", re.IGNORECASE)
_EMPHASIS = Style.BOLD | Style.ITALIC | Style.UNDERLINE


def tidy(text: Text) -> Text:
    """Fit for a title: no bracketed citation, emphasis or closing stop, and a capital first."""
    runs = [run for run in text if not (run.kind is RunKind.CITATION and not run.text[:1].isalpha())]
    runs = [replace(run, style=run.style & ~_EMPHASIS, steer=None) for run in runs]
    runs = list(strip(coalesce(runs), ".:,;"))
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
    is_vague = len(terms_of(title)) < 2 and heading in _VAGUE_HEADINGS
    if is_vague and part.parent is not None:
        return _joined(tidy(document.parts[part.parent].section.title), title)
    return title


_VAGUE_HEADINGS = frozenset(("overview", "setup", "summary", "details", "example", "examples", "definition", "model"))


def title_from_caption(caption: Sentence, canvas: layout.Canvas) -> Text:
    """The caption's first sentence, or else the longest whole phrase that opens it; empty if there is none."""
    if not caption.is_usable or _PANEL.match(caption.projection.string):
        return ()
    for end in _endings(caption):
        title = tidy(caption.excerpt(range(end)))
        words = plain(title)
        whole = words.count("(") == words.count(")") and not has_kind(title, RunKind.REFERENCE, RunKind.DISPLAY)
        enough = len(terms_of(title)) >= (1 if end == len(caption.tokens) else 2)
        short = word_count(title) <= LONGEST_TITLE and layout.title_fits(title, canvas)
        if whole and enough and short and not _POINTER.search(words):
            return title
    return ()


def _endings(caption: Sentence) -> Iterator[int]:
    """Where the caption can stop, the best place first."""
    tokens = caption.tokens
    stop = next((token.index for token in tokens if token.text in _TITLE_ENDS[:2]), len(tokens))
    yield len(tokens)
    yield stop
    is_clause = any(token.dep in ("nsubj", "nsubjpass") for token in caption.children(caption.root))
    if is_clause:  # half a claim is another claim
        return
    wants_two = any(_NEEDS_MORE.match(token.text) for token in tokens[:3])
    for token in reversed(tokens[2:stop]):
        if token.text in _TITLE_ENDS or _opens_optional_phrase(caption, token):
            has_two = any(each.lower in ("and", "on", "with", "to", "vs", "vs.") for each in tokens[: token.index])
            if has_two or not wants_two or tokens[token.index - 1].tag == "NNS":
                yield token.index


def _opens_optional_phrase(sentence: Sentence, token: Token) -> bool:
    before = sentence.tokens[token.index - 1]
    follows_noun = before.tag.startswith("NN") or before.text in (")", ",")
    if not follows_noun or before.end == token.start or token.lower in _NEEDED_PREPOSITIONS:
        return False
    head = sentence.tokens[token.head]
    return token.dep in _OPTIONAL[:2] or (head.dep in _OPTIONAL and min(sentence.subtree(head)) == token.index)


def with_distinct_titles(drafts: Sequence[Draft], document: Document, canvas: layout.Canvas) -> list[Slide]:
    """Topic slides keep their titles; among the others, the first comer does."""
    taken = {_likeness(draft.slide.title) for draft in drafts if draft.slide.topic}
    slides = []
    for draft in drafts:
        title = draft.slide.title
        if not draft.slide.topic:
            title = next(each for each in _choices(draft, document, canvas) if _likeness(each) not in taken)
        taken.add(_likeness(title))
        slides.append(replace(draft.slide, title=title))
    return slides


def _choices(draft: Draft, document: Document, canvas: layout.Canvas) -> Iterator[Text]:
    title = draft.slide.title
    yield title
    others = list(filter(None, draft.other_titles))
    if draft.part.parent is not None and _likeness(title) == _likeness(draft.part.section.title):
        others.append(_joined(tidy(document.parts[draft.part.parent].section.title), title))
    yield from (each for each in others if layout.title_fits(each, canvas))
    for number in count(2):
        yield coalesce((*title, Run(f" ({number})")))


def _joined(outer: Text, inner: Text) -> Text:
    return coalesce((*outer, Run(": "), *inner)) if outer and _likeness(outer) != _likeness(inner) else inner


def _likeness(title: Text) -> str:
    return plain(title).casefold().removesuffix("s")
