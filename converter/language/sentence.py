"""A parsed sentence, free of spaCy, so that parses can be cached and read without it."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..deck import Source
from ..paper import Paragraph
from ..text import Run, RunKind, Steer, Style, Text, coalesce, plain, position_of
from .projection import Projection
from .terms import terms_of

# One token as the parser gives it: start and end in the projection, Penn tag, dependency label, index of the head.
Parse = Sequence[tuple[int, int, str, str, int]]

_CLOSERS = (",", ".", ";", ":", ")", "]", "?", "!", "”", "'s", "’s")
_OPENERS = ("(", "[", "“")


@dataclass(frozen=True, slots=True)
class Token:
    """`text` is a placeholder unless `kind` is TEXT. The root is its own `head`."""

    index: int
    text: str
    lower: str
    tag: str
    dep: str
    head: int
    start: int
    end: int
    kind: RunKind = RunKind.TEXT
    style: Style = Style.PLAIN
    cited: bool = False  # a bracketed citation follows; it is no token, but `excerpt` can bring it back


@dataclass(frozen=True, eq=False)
class Sentence:
    """`tokens` is empty where a sentence can be of no use and was not parsed, as in an appendix."""

    text: Text
    projection: Projection
    tokens: tuple[Token, ...]
    paragraph: Paragraph
    index: int = 0  # in the document
    part: int = 0  # index into `Document.parts`
    paragraph_index: int = 0  # in the part
    index_in_paragraph: int = 0

    @cached_property
    def source(self) -> Source:
        return source_of(self.text)

    @cached_property
    def steer(self) -> Steer | None:
        return steer_of(self.text)

    @cached_property
    def terms(self) -> tuple[str, ...]:
        return terms_of(self.text)

    @cached_property
    def is_usable(self) -> bool:
        """Parsed, not excluded, and with nothing in it that could not be read."""
        lost = any(
            piece.run.kind is RunKind.UNREADABLE
            or (piece.run.kind is RunKind.CITATION and piece.end > piece.start and not piece.run.text)
            for piece in self.projection.pieces
        )
        return bool(self.tokens) and not lost and self.steer is not Steer.EXCLUDE

    @cached_property
    def root(self) -> Token:
        return next(token for token in self.tokens if token.head == token.index)

    @cached_property
    def _children(self) -> list[list[Token]]:
        children: list[list[Token]] = [[] for _ in self.tokens]
        for token in self.tokens:
            if token.head != token.index:
                children[token.head].append(token)
        return children

    def children(self, token: Token, *deps: str) -> list[Token]:
        """Its dependents from left to right; only those with one of the labels, if any are given."""
        return [child for child in self._children[token.index] if not deps or child.dep in deps]

    def subtree(self, token: Token) -> frozenset[int]:
        found = [token]
        for each in found:
            found += self._children[each.index]
        return frozenset(each.index for each in found)

    def excerpt(self, indices: Iterable[int], citations: bool = False) -> Text:
        """The runs of these tokens, in order; with `citations`, also the bracketed citations that follow them."""
        runs: list[Run] = []
        previous: Token | None = None
        for first, last in self._stretches(sorted(set(indices))):
            if previous and first.text not in _CLOSERS and previous.text not in _OPENERS:
                runs.append(Run(" ", style=previous.style & first.style))
            runs += self.projection.cut(first.start, last.end, citations)
            previous = last
        return coalesce(runs)

    def _stretches(self, indices: list[int]) -> list[tuple[Token, Token]]:
        stretches: list[tuple[Token, Token]] = []
        for index in indices:
            token = self.tokens[index]
            continues = stretches and stretches[-1][1].index == index - 1
            stretches.append((stretches.pop()[0] if continues else token, token))
        return stretches


def source_of(text: Text) -> Source:
    """The key leaves out reference numbers, which change when a figure is added elsewhere."""
    words = plain(run for run in text if run.kind is not RunKind.REFERENCE)
    return Source(coalesce(text), hashlib.sha256(words.encode(errors="replace")).hexdigest()[:6], position_of(text))


def steer_of(text: Text) -> Steer | None:
    return next((run.steer for run in text if run.steer), None)


def tokens_of(projection: Projection, parse: Parse) -> tuple[Token, ...]:
    spoken = [piece for piece in projection.pieces if piece.end > piece.start]
    cited = {piece.start for piece in projection.pieces if piece.end == piece.start}
    tokens, at = [], 0
    for index, (start, end, tag, dep, head) in enumerate(parse):
        while spoken[at].end <= start:
            at += 1
        first = spoken[at].run
        kind = first.kind
        while spoken[at].end < end:
            at += 1
            kind = spoken[at].run.kind if kind is RunKind.TEXT else kind
        word = projection.string[start:end]
        tokens.append(Token(index, word, word.lower(), tag, dep, head, start, end, kind, first.style, end in cited))
    return tuple(tokens)
