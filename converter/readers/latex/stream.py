"""Tokens waiting to be read, and the ways in which TeX takes arguments from them. Nothing here expands a macro."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from .budget import Budget
from .tokens import CLOSE, COMMAND, OPEN, PARAGRAPH, STEER, TEXT, Token, source_of


@dataclass(slots=True)
class OpenFile:
    name: str
    folder: str  # where `\\import` makes the names in it start
    batches: Iterator[list[Token]]
    interrupted: list[Token]


class Stream:
    def __init__(self, budget: Budget, tokens: Sequence[Token] = ()) -> None:
        self._budget = budget
        self._pending = list(reversed(tokens))
        self.files: list[OpenFile] = []

    def open_file(self, name: str, folder: str, batches: Iterable[list[Token]]) -> None:
        self.files.append(OpenFile(name, folder, iter(batches), self._pending))
        self._pending = []

    def close_file(self) -> None:
        self._pending = self.files.pop().interrupted if self.files else []

    def next(self) -> Token | None:
        while not self._pending:
            if not self.files:
                return None
            batch = next(self.files[-1].batches, None)
            if batch is None:
                self.close_file()
            else:
                self._pending = batch[::-1]
        return self._pending.pop()

    def push(self, tokens: Sequence[Token]) -> None:
        self._pending += reversed(tokens)

    def peek(self) -> Token | None:
        if token := self.next():
            self._pending.append(token)
        return token

    def character(self) -> Token | None:
        """The next token as TeX sees it: one character of a stretch of text."""
        token = self.next()
        if token and token.kind is TEXT and len(token.text) > 1:
            self._pending.append(Token(TEXT, token.text[1:], token.position, token.depth))
            return Token(TEXT, token.text[0], token.position, token.depth)
        return token

    def skip_spaces(self) -> list[Token]:
        """Returns what was skipped, for a caller that may have to put it back."""
        skipped = []
        while token := self.next():
            if token.kind is STEER or (token.kind is TEXT and token.text.isspace()):
                skipped.append(token)
                continue
            if token.kind is TEXT and token.text[0].isspace():
                skipped.append(token._replace(text=" "))
                token = token._replace(text=token.text.lstrip())
            self._pending.append(token)
            break
        if skipped:
            self._budget.spend(len(skipped), skipped[0].position)
        return skipped

    def comes(self, character: str, after_spaces: bool = True) -> bool:
        """Whether this character is next. Spaces are consumed only if it is."""
        skipped = self.skip_spaces() if after_spaces else []
        token = self.peek()
        if token and token.kind is not COMMAND and token.text.startswith(character):
            return True
        self.push(skipped)
        return False

    def take(self, character: str) -> bool:
        return self.comes(character) and self.character() is not None

    def argument(self) -> list[Token]:
        """A braced group without its braces, or a single token."""
        self.skip_spaces()
        token = self.character()
        if token is None:
            return []
        if token.kind in (CLOSE, PARAGRAPH):
            self._pending.append(token)
            return []
        return self._rest_of_group(token) if token.kind is OPEN else [token]

    def _rest_of_group(self, opening: Token) -> list[Token]:
        tokens = []
        depth = 1
        while token := self.next():
            if token.kind is OPEN:
                depth += 1
            elif token.kind is CLOSE and (depth := depth - 1) == 0:
                break
            tokens.append(token)
        self._budget.spend(len(tokens) // 4, opening.position)  # moving a token is cheaper than making one
        return tokens

    def name(self) -> str:
        """An argument that names something: `{foo}`, `{\\foo}` or `\\foo`."""
        return source_of(self.argument()).strip().removeprefix("\\")

    def optional(self, opening: str = "[", closing: str = "]", long: bool = False) -> list[Token] | None:
        if not self.comes(opening) or not (first := self.character()):
            return None
        tokens = self.until([Token(TEXT, closing, first.position)], long)
        if tokens is None:
            self._pending.append(first)
        return tokens

    def until(self, delimiter: Sequence[Token], long: bool = False) -> list[Token] | None:
        """The tokens before a delimiter, which is given by character.

        None, with nothing consumed, if it does not come in this paragraph or, for a `long` argument, in this group.
        """
        wanted = [_identity(token) for token in delimiter]
        whole_stretches = all(token.kind is not TEXT or token.text in "[]" for token in delimiter)
        tokens: list[Token] = []
        depth = 0
        while token := self.next() if depth or whole_stretches else self.character():
            tokens.append(token)
            if depth == 0 and _identity(token) == wanted[-1] and list(map(_identity, tokens[-len(wanted) :])) == wanted:
                self._budget.spend(len(tokens), token.position)
                return _unwrapped(tokens[: -len(wanted)])
            depth += (token.kind is OPEN) - (token.kind is CLOSE)
            if depth < 0 or (depth == 0 and token.kind is PARAGRAPH and not long):
                break
        if tokens:
            self._budget.spend(len(tokens), tokens[0].position)
        self.push(tokens)
        return None

    def environment_body(self, name: str) -> list[Token] | None:
        """The tokens before the matching `\\end`, which is consumed. None, with nothing consumed, if it is absent."""
        tokens: list[Token] = []
        depth = 1
        while token := self.next():
            tokens.append(token)
            if token.kind is COMMAND and token.text in ("begin", "end"):
                argument = self.argument()
                if source_of(argument) == name and (depth := depth + (1 if token.text == "begin" else -1)) == 0:
                    self._budget.spend(len(tokens) // 4, token.position)
                    return tokens[:-1]
                tokens += braced(argument, token)
        if tokens:
            self._budget.spend(len(tokens), tokens[0].position)
        self.push(tokens)
        return None


def braced(tokens: Sequence[Token], beside: Token) -> list[Token]:
    return [Token(OPEN, "{", beside.position), *tokens, Token(CLOSE, "}", beside.position)]


def characters(tokens: Iterable[Token]) -> list[Token]:
    """Split stretches of text into single characters."""
    return [
        token._replace(text=text) for token in tokens for text in (token.text if token.kind is TEXT else [token.text])
    ]


def _identity(token: Token) -> tuple[bool, str]:
    if token.kind is PARAGRAPH:
        return True, "par"
    return token.kind is COMMAND, " " if token.kind is TEXT and token.text.isspace() else token.text


def _unwrapped(tokens: list[Token]) -> list[Token]:
    """TeX removes braces that enclose a whole delimited argument."""
    depth = 0
    for token in tokens[:-1]:
        depth += (token.kind is OPEN) - (token.kind is CLOSE)
        if depth == 0:
            return tokens
    return tokens[1:-1] if depth else tokens
