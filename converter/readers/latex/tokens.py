"""Source text to tokens, by TeX's rules for comments, spaces and blank lines.

Unlike TeX's, a text token holds a whole stretch of ordinary characters, which is what makes the reader fast.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ...text import Position
from .budget import Budget
from .environments import VERBATIM_ENVIRONMENTS


class Kind(Enum):
    TEXT = auto()  # a square bracket or a line end is always a token of its own
    COMMAND = auto()  # the name, without its backslash
    OPEN = auto()
    CLOSE = auto()
    DOLLAR = auto()
    SPECIAL = auto()  # & ^ _ ~
    PARAMETER = auto()  # #
    PARAGRAPH = auto()
    VERBATIM = auto()
    STEER = auto()  # what follows "% paper2beamer:"
    UNCLOSED = auto()  # stands before a closing brace that the source lacks


TEXT, COMMAND, OPEN, CLOSE, DOLLAR, SPECIAL, PARAMETER, PARAGRAPH, VERBATIM, STEER, UNCLOSED = Kind


class Token(NamedTuple):
    kind: Kind
    text: str
    position: Position
    depth: int = 0  # how many macro calls produced it


@dataclass(slots=True)
class Syntax:
    """What the paper has declared about its own verbatim text."""

    environments: set[str] = field(default_factory=lambda: set(VERBATIM_ENVIRONMENTS))
    commands: set[str] = field(default_factory=lambda: {"verb", "Verb", "lstinline", "mintinline", "spverb"})
    short_verbs: str = ""


_SINGLES = {"{": OPEN, "}": CLOSE, "$": DOLLAR, "#": PARAMETER, "[": TEXT, "]": TEXT} | dict.fromkeys("&^_~", SPECIAL)
_ADDRESS_COMMANDS = frozenset({"url", "href", "nolinkurl", "path", "doi"})
_ADDRESS = re.compile(r"\{((?:[^{}\\#\n]|\\[^a-zA-Z\n]|(?<=[^{])#(?![1-9]\})){1,2000})\}")
_DELIMITED_ADDRESS = re.compile(r"([|!+])(\S{1,2000}?)\1")
_ENVIRONMENT = re.compile(r"\{([^{}\\\n]{1,80})\}")
_VERB_OPTIONS = re.compile(r"\*?(?:\[[^\]\n]{0,200}\])?")
_BRACED_CODE = re.compile(r"\{((?:[^{}\n]|\{[^{}\n]{0,200}\}){0,1000})\}")
_DIRECTIVE = re.compile(r"%+\s*paper2beamer\s*:\s*(\S*)", re.IGNORECASE)
_DEFINERS = ("def", "let", "newcommand")
_LONGEST_STRETCH = 1000  # keeps the splitting of a token cheap, however long its line is
_BATCH = 10_000  # tokens between two looks at the budget


@cache
def _pattern(at_letter: bool, short_verbs: str) -> re.Pattern[str]:
    return re.compile(
        rf"([^\\{{}}$&#^_~%\[\]\n{re.escape(short_verbs)}]{{1,{_LONGEST_STRETCH}}})"
        rf"|\\([a-zA-Z{'@' * at_letter}]+)[ \t]*|(\n)[ \t]*|(%[^\n]*)\n?[ \t]*|\\([^\n]?)|(.)"
    )


class Scanner:
    """Yields a file's tokens in batches, so that a declaration can take effect on the environments after it."""

    def __init__(self, source: str, file: str, syntax: Syntax, budget: Budget, at_letter: bool = False) -> None:
        self._source, self._syntax, self._budget, self._at_letter = source, syntax, budget, at_letter
        self._index = 0
        self._line = 1
        self._position = Position(file, 1)
        self._tokens: list[Token] = []
        self._open: list[int] = []

    def __iter__(self) -> Iterator[list[Token]]:
        while self._index < len(self._source):
            self._scan()
            self._budget.spend(len(self._tokens) % _BATCH, self._position)
            yield _close_braces(self._tokens, self._open) if self._open else self._tokens
            self._tokens = []

    def _scan(self) -> None:
        """Read up to the next `\\begin` outside braces."""
        source, tokens = self._source, self._tokens
        match = _pattern(self._at_letter, self._syntax.short_verbs).match
        line_is_empty, skip_line_end = self._index == 0, False
        look_at = _BATCH
        while found := match(source, self._index):
            group = found.lastindex or 0
            text = found[group]
            if group == 2 and text == "begin" and tokens and not self._open:
                return
            self._index = found.end()
            if group == 1:
                tokens.append(Token(TEXT, text, self._position))
            elif group == 2:
                self._control_word(text)
                match = _pattern(self._at_letter, self._syntax.short_verbs).match
            elif group == 3:
                if line_is_empty or not skip_line_end:
                    tokens.append(Token(PARAGRAPH if line_is_empty else TEXT, "\n", self._position))
                self._advance(1)
            elif group == 4:
                if directive := _DIRECTIVE.match(text):
                    tokens.append(Token(STEER, directive[1].lower(), self._position))
                self._advance(1)
            elif group == 5:
                tokens.append(Token(COMMAND, text or " ", self._position))
            else:
                self._single(text)
            line_is_empty = group in (3, 4)
            skip_line_end = group == 2 and self._index == found.end()
            if len(tokens) >= look_at:
                look_at += _BATCH
                self._budget.spend(_BATCH, self._position)

    def _advance(self, lines: int) -> None:
        self._line += lines
        self._position = Position(self._position.file, self._line)
        self._budget.spend(1, self._position)

    def _add(self, kind: Kind, text: str) -> None:
        self._tokens.append(Token(kind, text, self._position))

    def _single(self, character: str) -> None:
        if character in self._syntax.short_verbs:
            self._index -= 1
            if not self._inline_code():
                self._index += 1
                self._add(TEXT, character)
            return
        if character == "{":
            self._open.append(len(self._tokens))
        elif character == "}" and self._open:
            self._open.pop()
        self._add(_SINGLES[character], character)

    def _control_word(self, name: str) -> None:
        if name in self._syntax.commands and not self._is_being_defined() and self._verb(name):
            return
        if name in ("makeatletter", "makeatother"):
            self._at_letter = name == "makeatletter"
        elif name == "ExplSyntaxOn":
            self._take_until("\\ExplSyntaxOff")
        else:
            self._add(COMMAND, name)
        if name == "begin":
            self._verbatim_environment()
        elif name in _ADDRESS_COMMANDS and (found := _ADDRESS.match(self._source, self._index)):
            self._index = found.end()
            self._add_group(VERBATIM, re.sub(r"\\([%#_&~$])", r"\1", found[1]))
        elif name in ("url", "path") and (found := _DELIMITED_ADDRESS.match(self._source, self._index)):
            self._index = found.end()
            self._add_group(VERBATIM, found[2])

    def _is_being_defined(self) -> bool:
        return any(token.kind is COMMAND and token.text.endswith(_DEFINERS) for token in self._tokens[-2:])

    def _add_group(self, kind: Kind, text: str) -> None:
        self._add(OPEN, "{")
        self._add(kind, text)
        self._add(CLOSE, "}")

    def _verb(self, name: str) -> bool:
        start = self._index
        for pattern in (_VERB_OPTIONS, _ENVIRONMENT)[: 2 if name == "mintinline" else 1]:
            if found := pattern.match(self._source, self._index):
                self._index = found.end()
        if braced := _BRACED_CODE.match(self._source, self._index):
            self._index = braced.end()
            self._add_code(braced[1])
        elif not self._inline_code():
            self._index = start
            return False
        return True

    def _inline_code(self) -> bool:
        delimiter = self._source[self._index : self._index + 1]
        end = self._source.find(delimiter, self._index + 1, self._index + _LONGEST_STRETCH)
        code = self._source[self._index + 1 : end]
        if end < 0 or delimiter in "}\n\\" or "\n" in code:
            return False
        self._index = end + 1
        self._add_code(code)
        return True

    def _add_code(self, code: str) -> None:
        if not (self._open and re.fullmatch(r"#[1-9]", code)):
            self._add(VERBATIM, code)
            return
        # In a macro's body the code is still a parameter.
        for kind, text in ((COMMAND, "texttt"), (OPEN, "{"), (PARAMETER, "#"), (TEXT, code[1]), (CLOSE, "}")):
            self._add(kind, text)

    def _verbatim_environment(self) -> None:
        found = _ENVIRONMENT.match(self._source, self._index)
        if not found or found[1] not in self._syntax.environments:
            return
        closing = f"\\end{{{found[1]}}}"
        self._budget.spend(1, self._position)
        if self._open and self._source[found.end() : found.end() + 2].strip().startswith("}"):
            return  # the first half of a \newenvironment
        self._index = found.end()
        self._add_group(TEXT, found[1])
        position = self._position
        self._tokens.append(Token(VERBATIM, self._take_until(closing), position))
        if self._source.endswith(closing, 0, self._index):
            self._add(COMMAND, "end")
            self._add_group(TEXT, found[1])

    def _take_until(self, closing: str) -> str:
        end = self._source.find(closing, self._index)
        taken = self._source[self._index : end if end >= 0 else None]
        self._index = min(self._index + len(taken) + len(closing), len(self._source))
        self._advance(taken.count("\n"))
        return taken


def _close_braces(tokens: list[Token], unclosed: list[int]) -> list[Token]:
    """End each unclosed brace with its paragraph, so that it cannot swallow the rest of the paper."""
    starts = set(unclosed)
    repaired: list[Token] = []
    waiting: list[Token] = []
    depth = environments = 0
    for index, token in enumerate(tokens):
        name = token.text if token.kind is COMMAND else ""
        environments += (name == "begin") - (name == "end")
        if (
            waiting
            and depth == 0
            and (token.kind is PARAGRAPH or name in ("section", "begin", "else", "fi") or environments < 0)
        ):
            repaired += _closings(waiting)
            waiting = []
        if index in starts:
            waiting.append(token)
            depth = environments = 0
        else:
            depth += (token.kind is OPEN) - (token.kind is CLOSE)
        repaired.append(token)
    return repaired + _closings(waiting)


def _closings(braces: list[Token]) -> list[Token]:
    return [Token(kind, text, brace.position) for brace in braces for kind, text in ((UNCLOSED, ""), (CLOSE, "}"))]


def source_of(tokens: Iterable[Token]) -> str:
    """LaTeX that reads as these tokens."""
    return join_source(map(token_source, tokens))


def token_source(token: Token) -> str:
    if token.kind is COMMAND:
        return "\\" + token.text
    return "" if token.kind is STEER else token.text


def join_source(pieces: Iterable[str]) -> str:
    """Concatenate LaTeX, keeping a command's name apart from a letter after it."""
    joined: list[str] = []
    for piece in filter(None, pieces):
        if joined and piece[0].isalpha() and _ends_in_command(joined[-1]):
            joined.append(" ")
        joined.append(piece)
    return "".join(joined)


def _ends_in_command(source: str) -> bool:
    _, backslash, name = source.rpartition("\\")
    return bool(backslash) and name.isalpha()


def entries(options: str) -> list[str]:
    """The source of a list of options, split at the commas outside braces."""
    found = [""]
    depth = 0
    for piece in re.findall(r"\\.|[{},]|[^\\{},]+", options):
        depth += (piece == "{") - (piece == "}")
        if piece == "," and depth == 0:
            found.append("")
        else:
            found[-1] += piece
    return [entry.strip() for entry in found if entry.strip()]
