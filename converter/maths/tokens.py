"""A formula's tokens, and the arguments that are not maths: lengths, words and column lists."""

import re
import unicodedata

from .tree import MathsError

TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
EM_PER_UNIT = {"em": 1, "ex": 0.44, "mu": 1 / 18, "pt": 0.1, "bp": 0.1, "px": 0.1, "mm": 0.26, "cm": 2.6, "in": 6.6}
LENGTH = re.compile(rf" ?([-+]?) ?(\d+\.?\d*|\.\d+) ?({'|'.join(EM_PER_UNIT)}) ?")
LONGEST_LENGTH_TOKENS = 16
WIDEST_SPACE_EM = 10  # a paper's wide gaps only push the formula off a slide
DEEPEST_NESTING = 40  # far beyond real formulas, and within the stacks of Python and TeX


class Tokens:
    """A cursor over commands and single characters. Any white space is one " ", and the end is ""."""

    def __init__(self, source: str) -> None:
        tidy = re.sub(r"\s+", " ", unicodedata.normalize("NFC", source))
        self._rest: list[str] = TOKEN.findall(tidy)[::-1]
        self.depth = 0

    def peek(self) -> str:
        return self._rest[-1] if self._rest else ""

    def take(self) -> str:
        return self._rest.pop() if self._rest else ""

    def push(self, source: str) -> None:
        self._rest += TOKEN.findall(source)[::-1]

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        if found:
            self.take()
        return found

    def expect(self, token: str, complaint: str) -> None:
        if not self.accept(token):
            raise MathsError(complaint)

    def skip_space(self) -> None:
        self.accept(" ")

    def ahead(self, count: int) -> str:
        return "".join(self._rest[: -count - 1 : -1])

    def __enter__(self) -> None:
        """Go one level of nesting deeper."""
        self.depth += 1
        if self.depth > DEEPEST_NESTING:
            raise MathsError("it is nested too deeply")

    def __exit__(self, *_: object) -> None:
        self.depth -= 1

    def raw(self, opening: str = "{", closing: str = "}") -> str:
        """The source between a pair of braces or brackets, or of one token that stands for a group."""
        self.skip_space()
        if not self.accept(opening):
            if self.peek() in ("", "}"):
                raise MathsError("an argument is missing")
            return self.take()
        taken, depth = [], 0
        while (token := self.take()) != closing or depth:
            if not token:
                raise MathsError(f"a {opening} is not closed")
            depth += (token == "{") - (token == "}")
            taken.append(token)
        return "".join(taken)

    def groups_ahead(self) -> int:
        """How many brace groups follow one another directly."""
        count = depth = 0
        for token in reversed(self._rest):
            if not depth and token != "{":
                break
            depth += (token == "{") - (token == "}")
            count += not depth
        return count

    def bare_length(self) -> str:
        found = LENGTH.match(self.ahead(LONGEST_LENGTH_TOKENS))
        if not found:
            raise MathsError("a length is missing")
        del self._rest[-found.end() :]
        return length_in_em(found[0])


def length_in_em(source: str) -> str:
    """In em a space keeps its proportion on a slide. One that depends on the paper's page becomes a quad."""
    found = LENGTH.fullmatch(source)
    width = min(float(found[2]) * EM_PER_UNIT[found[3]], WIDEST_SPACE_EM) if found else 1
    return f"{'-' if source.lstrip().startswith('-') else ''}{round(width, 2):g}em"


def column_list(source: str) -> str:
    """An array's columns, reduced to the l, c, r and | that MathJax knows."""
    tokens, columns = Tokens(source), ""
    while token := tokens.take():
        if token in ("l", "c", "r", "|"):
            columns += token
        elif token in ("@", "!", ">", "<", "p", "m", "b"):
            tokens.raw()
            columns += "l" * token.isalpha()
        elif token == "*" and re.fullmatch(r"\d\d?", count := tokens.raw().strip()):
            columns += column_list(tokens.raw().replace("*", "?")) * int(count)
        elif token not in (" ", ":"):
            raise MathsError(f"the column type {token} is not known")
    return columns
