"""Text inside maths. It is flattened to stretches of one font, because a `$` within would end Marp's formula."""

import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby

from .characters import ACCENTS, MATHS_CHARACTERS, TEXT_CHARACTERS, maths_for
from .commands import COMMANDS, GROUP
from .tokens import Tokens
from .tree import Atom, Command, MathsError, Node, Nodes, Role

_FONT_NAMES = {
    "text": "text mbox hbox textnormal textup textmd fbox",
    "textrm": "textrm",
    "textsf": "textsf",
    "texttt": "texttt",
    "textbf": "textbf",
    "textit": "textit emph textsl",
}
FONTS = {
    f"\\{name}": Command(f"\\{font}{{#1}}", f"\\{font}{{#1}}", Role.TEXT)
    for font, names in _FONT_NAMES.items()
    for name in names.split()
} | {r"\textsc": Command(r"\textsc{#1}", r"\text{#1}", Role.TEXT)}
PLAIN = FONTS[r"\text"]
FONT_SWITCHES = {
    f"\\{name}": FONTS[f"\\{font}"]
    for font, names in {
        "text": "rm normalfont upshape",
        "textbf": "bf bfseries",
        "textit": "it em sl itshape",
        "textsf": "sf sffamily",
        "textrm": "rmfamily",
        "texttt": "tt ttfamily",
        "textsc": "sc scshape",
    }.items()
    for name in names.split()
}
# Boxes and colours whose text is kept, with the number of groups before it.
WRAPPERS = {
    r"\textcolor": 1,
    r"\colorbox": 1,
    r"\raisebox": 1,
    r"\scalebox": 1,
    r"\resizebox": 2,
    r"\makebox": 0,
    r"\mintinline": 1,
    r"\llap": 0,
    r"\rlap": 0,
    r"\clap": 0,
}
# In maths, \b, \d and \k are more often a paper's own letters.
ACCENT_MARKS = {f"\\{name}": mark for name, mark in ACCENTS.items() if name not in "bdk"}
LETTERS = {
    r"\ss": "ß", r"\o": "ø", r"\O": "Ø", r"\ae": "æ", r"\aa": "å", r"\AA": "Å", r"\l": "ł", r"\L": "Ł",
    r"\pounds": "£", r"\euro": "€", r"\texteuro": "€", r"\textendash": "–", r"\textemdash": "—", r"\P": "¶",
    r"\textperthousand": "‰", r"\permil": "‰", r"\textquotesingle": "’", r"\copyright": "©", "`": "‘", '"': "”",
}  # fmt: skip
ESCAPED = frozenset({r"\%", r"\&", r"\#", r"\_", r"\{", r"\}"})
MATHS_CLOSINGS = {"$": "$", r"\(": r"\)"}

Piece = tuple[Command, str] | Node


def is_text_command(token: str) -> bool:
    return token in FONTS or token in WRAPPERS or token in LETTERS or token in ACCENT_MARKS


class Words:
    """Reads text, and calls back for the maths in it: `formula` up to a closing token, `atom` for one command."""

    def __init__(self, tokens: Tokens, formula: Callable[[str], Nodes], atom: Callable[[], Nodes]) -> None:
        self._tokens, self._formula, self._atom = tokens, formula, atom

    def read(self) -> Node:
        """One command or character of text, with its argument."""
        nodes: list[Node] = []
        for font, pieces in groupby(self._piece(PLAIN), lambda piece: piece[0] if isinstance(piece, tuple) else None):
            if font:
                nodes.append(Atom(font, ("".join(piece[1] for piece in pieces if isinstance(piece, tuple)),)))
            else:
                nodes += (piece for piece in pieces if not isinstance(piece, tuple))
        return nodes[0] if len(nodes) == 1 else Atom(GROUP, (tuple(nodes),))

    def _group(self, font: Command) -> Iterator[Piece]:
        while not self._tokens.accept("}"):
            if self._tokens.peek() in FONT_SWITCHES:
                font = FONT_SWITCHES[self._tokens.take()]
                self._tokens.skip_space()
            else:
                yield from self._piece(font)

    def _piece(self, font: Command) -> Iterator[Piece]:
        tokens = self._tokens
        token = tokens.take()
        if token[1:].isalpha():
            tokens.skip_space()
        with tokens:
            if token == "{":
                yield from self._group(font)
            elif token in FONTS:
                yield from self._piece(font if FONTS[token] == PLAIN else FONTS[token])
            elif token in WRAPPERS or token == r"\color":
                self._skip_settings(WRAPPERS.get(token, 1))
                yield from self._piece(font) if token in WRAPPERS else ()
            elif token in MATHS_CLOSINGS:
                yield Atom(GROUP, (self._formula(MATHS_CLOSINGS[token]),))
            elif (text := self._characters(token)) is not None:
                yield font, text
            else:
                yield from self._maths(token)

    def _skip_settings(self, groups: int) -> None:
        while self._tokens.peek() == "[":
            self._tokens.raw("[", "]")
        for _ in range(groups):
            self._tokens.raw()
        self._tokens.skip_space()

    def _characters(self, token: str) -> str | None:
        if token in ACCENT_MARKS:
            letter = unicodedata.normalize("NFC", self._tokens.raw().replace(r"\i", "i") + ACCENT_MARKS[token])
            if letter not in TEXT_CHARACTERS:
                raise MathsError(f"the slide's font has no {letter}")
            return letter
        if token in ("~", "\\ ", "\\\\"):
            return " "
        if token in ("", "}", "&", "#", "%", "^", "_"):
            raise MathsError(f"a {token} is out of place in text" if token else "a { is not closed")
        is_plain = len(token) == 1 and " " <= token <= "~" and token not in "\\<>"
        is_letter = token in TEXT_CHARACTERS and (token not in MATHS_CHARACTERS or token in "’–")
        return LETTERS.get(token, token if is_plain or is_letter or token in ESCAPED else None)

    def _maths(self, token: str) -> Iterator[Node]:
        if token not in COMMANDS and (token.isascii() or not maths_for(token[-1])):
            raise MathsError(f"{token} is not known")
        self._tokens.push(token)
        if nodes := self._atom():
            yield Atom(GROUP, (nodes,))
