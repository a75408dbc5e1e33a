"""A sentence with some of its tokens deleted."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from ..language import Sentence, Token
from ..language.terms import STOP_WORDS
from ..text import EMPHASIS, RunKind

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
FINITE = ("VBZ", "VBP", "VBD", "MD")
JOINERS = ("-", "‐", "‑", "–", "/")
BRACKETS = {"(": ")", "[": "]", "“": "”"}
_EDGE_MARKS = (",", ";", ":", ".", "—", "–", "-", "--", "!")
_PLACEHOLDERS = {
    RunKind.MATHS: "<maths>",
    RunKind.REFERENCE: "<ref>",
    RunKind.CITATION: "<cite>",
    RunKind.CODE: "<code>",
    RunKind.LINK: "<link>",
    RunKind.DISPLAY: "<display>",
}


def pattern(alternatives: str) -> re.Pattern[str]:
    """A pattern over a draft's `line` that matches whole words only. `WORD` stands for any word but a comma."""
    source = re.sub(r"\n\s*", "", alternatives).replace("WORD", "[^ ,]+")
    return re.compile(rf"(?<![^ ])(?:{source})(?<=[^ ]) ")


@dataclass(frozen=True, eq=False)
class Draft:
    """`words` is for the whole sentence and `kept` indexes it. A *place* counts along `kept`.

    Words are in lower case, with `<maths>` and the like for other runs. The pieces of a hyphenated word are marked
    with `~`, so that no rule mistakes the "first" of "first-order" for a word.
    """

    sentence: Sentence
    words: tuple[str, ...]
    kept: tuple[int, ...]

    @classmethod
    def of(cls, sentence: Sentence) -> "Draft":
        tokens = sentence.tokens
        words = [_PLACEHOLDERS.get(token.kind) or "".join(token.lower.split()) or "_" for token in tokens]
        for before, joiner, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if joiner.text in JOINERS and before.end == joiner.start and joiner.end == after.start:
                for token in (before, joiner, after):
                    if words[token.index][0] != "~" and (token is joiner or token.text[0].isalnum()):
                        words[token.index] = "~" + words[token.index]
        return cls(sentence, tuple(words), tuple(range(len(tokens))))

    def __len__(self) -> int:
        return len(self.kept)

    def __contains__(self, token: Token) -> bool:
        return token.index in self.places

    @cached_property
    def places(self) -> dict[int, int]:
        return {index: place for place, index in enumerate(self.kept)}

    @cached_property
    def tokens(self) -> list[Token]:
        return [self.sentence.tokens[index] for index in self.kept]

    @cached_property
    def line(self) -> str:
        return " ".join([self.words[index] for index in self.kept]) + " "

    @cached_property
    def word_count(self) -> int:
        """As an audience would count: a formula or a hyphenated word is one."""
        count, end = 0, -1
        for token in self.tokens:
            count += token.start != end and token.text not in _EDGE_MARKS
            end = token.end
        return count

    @cached_property
    def content_word_count(self) -> int:
        return len([token for token in self.tokens if token.lower not in STOP_WORDS and token.text[0].isalnum()])

    @property
    def emphasised(self) -> list[Token]:
        return [token for token in self.tokens if token.style and token.style & EMPHASIS]

    @cached_property
    def enclosed(self) -> frozenset[int]:
        """The places inside brackets or quotation marks."""
        inside, depth, quoted = [], 0, False
        for place, token in enumerate(self.tokens):
            depth += (token.text in BRACKETS) - (depth > 0 and token.text in BRACKETS.values())
            quoted ^= token.text == '"'
            if depth or quoted:
                inside.append(place)
        return frozenset(inside)

    @cached_property
    def tops(self) -> list[Token]:
        """The tokens that depend on no other that is kept."""
        places = self.places
        return [t for t in self.tokens if (t.head == t.index or t.head not in places) and t.dep != "punct"]

    @cached_property
    def verb(self) -> Token | None:
        """The verb of the main clause, if that is finite and has a subject."""
        return next((top for top in self.tops if self.subject_of(top) and self.is_finite(top)), None)

    @cached_property
    def subject(self) -> Token | None:
        return self.verb and self.subject_of(self.verb)

    def subject_of(self, verb: Token) -> Token | None:
        return next(iter(self.children(verb, *SUBJECTS)), None)

    def is_finite(self, verb: Token) -> bool:
        return any(each.tag in FINITE for each in (verb, *self.children(verb, "aux", "auxpass")))

    def children(self, token: Token, *deps: str) -> list[Token]:
        return [child for child in self.sentence.children(token, *deps) if child.index in self.places]

    def word(self, place: int) -> str:
        return self.words[self.kept[place]] if 0 <= place < len(self.kept) else ""

    def has(self, words: re.Pattern[str]) -> bool:
        return words.search(self.line) is not None

    def opening(self, words: re.Pattern[str]) -> int:
        """How many words at the start match."""
        found = words.match(self.line)
        return found[0].count(" ") if found else 0

    def find(self, words: re.Pattern[str]) -> Iterator[tuple[int, int]]:
        """The first place of each match, and the place after it."""
        for found in words.finditer(self.line):
            start = self.line.count(" ", 0, found.start())
            yield start, start + found[0].count(" ")

    def part(self, start: int, end: int | None = None) -> "Draft":
        return Draft(self.sentence, self.words, self.kept[start:end])

    def only(self, indices: Iterable[int]) -> "Draft":
        return Draft(self.sentence, self.words, tuple(sorted(self.places.keys() & indices)))

    def without(self, stretches: Iterable[tuple[int, int]]) -> "Draft":
        gone = {place for start, end in stretches for place in range(start, end)}
        if not gone:
            return self
        return Draft(self.sentence, self.words, tuple(i for place, i in enumerate(self.kept) if place not in gone))

    def trimmed(self) -> "Draft":
        """Without punctuation at either end."""
        start, end = 0, len(self.kept)
        while start < end and self.word(start) in _EDGE_MARKS and not self._is_sign(start):
            start += 1
        while start < end and self.word(end - 1) in _EDGE_MARKS and not self._ends_et_al(end):
            end -= 1
        return self if end - start == len(self.kept) else self.part(start, end)

    def _ends_et_al(self, end: int) -> bool:
        return self.word(end - 2) == "al" and self.word(end - 1) == "."

    def _is_sign(self, place: int) -> bool:
        first, *rest = self.tokens[place : place + 2]
        return bool(rest) and first.end == rest[0].start and rest[0].text[0].isdigit()
