"""Reading the arguments of a built-in command or environment by its signature.

A signature has one letter for each argument. Lower case keeps it; upper case drops it unread.

    s     a star                         m M   mandatory              o O   optional, in [ ]
    l     mandatory, parsed late         r     mandatory, left raw    x y   mandatory or optional TikZ
    g G   an optional { } group          P     optional, in ( )       L     an optional length in [ ]
    D     a length or number             A     an optional assignment B     a box's "to 3cm"
    T     plain text up to the line end  E     an optional = or +=    C     a character code
    w     optional, and may hold paragraphs
"""

import re
from collections.abc import Sequence
from typing import Protocol

from .commands import COMMANDS, Role
from .drawing_source import drawing_tokens
from .expander import Expander
from .listing_settings import settings_for
from .nodes import Environment, Node
from .stream import Stream
from .tokens import COMMAND, TEXT, VERBATIM, Token, source_of

_UNIT = r"(?:true)?(?:pt|pc|in|bp|cm|mm|dd|cc|sp|em|ex|mu|px|fil+)"
_AMOUNT = re.compile(rf"\s*=?\s*[-+]*\s*(?P<number>\d*[.,]?\d+\.?)?\s*(?P<unit>{_UNIT})? ?")
_STRETCH = re.compile(r"\s*(?:plus|minus|width|height|depth|to|spread|by)(?![a-z])")
_LENGTH = re.compile(rf"\s*[-+]?[\d.,]*\s*(?:{_UNIT}|\\[a-zA-Z]+)\s*")
_ASSIGNMENT = re.compile(r"\s*[-=.\d]")
_CODE = re.compile(r"""(?:\d+|'[0-7]+|"[0-9A-F]+) ?""")
_CODE_OPTIONS = re.compile(
    r"[ \t]*(?:(?:%.*\n\s*)?\[((?:[^\]{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\])?[ \t]*(?:\{([^{}\n]*)\}|(?=\n))"
)


class Parsing(Protocol):
    expander: Expander

    def fragment(self, tokens: Sequence[Token], in_maths: bool | None = None) -> list[Node]: ...

    def postponed(self, tokens: Sequence[Token]) -> list[Node]: ...

    def one_command(self, token: Token) -> list[Node]: ...


def read_arguments(parser: Parsing, signature: str, kept: list[list[Node] | None], in_maths: bool | None) -> bool:
    """Append the kept arguments to `kept`, and say whether there was a star."""
    stream = parser.expander.stream
    starred = False
    for letter in signature:
        if letter == "s":
            starred = stream.comes("*", after_spaces=False) and stream.take("*")
        elif letter.isupper():
            _drop(letter, stream)
        elif letter == "m":
            kept.append(_mandatory(parser, in_maths))
        elif letter == "l":
            kept.append(parser.postponed(stream.argument()))
        elif letter == "r":
            kept.append([*stream.argument()])
        elif (tokens := _take(letter, stream)) is None:
            kept.append(None)
        else:
            kept.append([*drawing_tokens(parser.expander, tokens)] if letter in "xy" else parser.fragment(tokens))
    return starred


def is_misused(name: str, stream: Stream) -> bool:
    """Whether a command that would drop its argument has none. It is then a namesake that the paper meant to print."""
    role, signature = COMMANDS[name]
    following = stream.peek() if role is Role.SILENT and signature in ("M", "OM", "sOM") else None
    return bool(following and following.kind is TEXT) and not any(map(stream.comes, "{[*"))


def read_code_options(parser: Parsing, listing: Environment) -> None:
    """The options and the language of a listing, which stand at the start of its verbatim text."""
    expander = parser.expander
    token = expander.stream.peek()
    found = token and token.kind is VERBATIM and "verbatim" not in listing.name and _CODE_OPTIONS.match(token.text)
    if not token or not found:
        return
    expander.stream.next()
    expander.stream.push([token._replace(text=token.text[found.end() :])])
    options, language = (expander.tokenise(part or "", token.position) for part in found.groups())
    listing.code_settings = settings_for(expander, listing.name, source_of(options))
    listing.arguments = [parser.fragment(options), parser.fragment(language)]


def _mandatory(parser: Parsing, in_maths: bool | None) -> list[Node]:
    stream = parser.expander.stream
    if (following := stream.peek()) and following[:2] == (COMMAND, "expandafter"):
        stream.next()  # the argument is expanded anyway
    is_braced = stream.comes("{")
    tokens = stream.argument()
    if tokens and not is_braced and tokens[0].kind is COMMAND and not parser.expander.meaning(tokens[0].text):
        role, signature = COMMANDS.get(tokens[0].text, (Role.UNKNOWN, ""))
        if "m" in signature and role is not Role.SILENT:
            return parser.one_command(tokens[0])
    return parser.fragment(tokens, in_maths)


def _take(letter: str, stream: Stream) -> list[Token] | None:
    if letter in "oyw":
        return stream.optional(long=letter == "w")
    return stream.argument() if letter in "mx" or stream.comes("{") else None


def _drop(letter: str, stream: Stream) -> None:
    following = stream.peek()
    if following is None:
        return
    if letter in "MOG":
        _take(letter.lower(), stream)
    elif letter == "E":
        stream.take("+")
        stream.take("=")
    elif letter == "P":
        stream.optional("(", ")")
    elif letter == "L":
        option = stream.optional()
        if option is not None and not _LENGTH.fullmatch(source_of(option)):
            stream.push([Token(TEXT, "[", following.position), *option, Token(TEXT, "]", following.position)])
    elif letter == "T":
        while (token := stream.peek()) and token.kind is TEXT and token.text != "\n":
            stream.next()
    elif letter == "C":
        _drop_code(stream)
    elif letter == "D" or (letter == "A" and following.kind is TEXT and _ASSIGNMENT.match(following.text)):
        _drop_amount(stream)
    if letter in "DAB":
        while _drop_match(stream, _STRETCH):
            _drop_amount(stream)


def _drop_code(stream: Stream) -> None:
    """`=12`, `"8000`, `\\active`, or a backtick and a character."""
    stream.take("=")
    stream.skip_spaces()
    if stream.take("`"):
        stream.character()
    elif not _drop_match(stream, _CODE) and (following := stream.peek()) and following.kind is COMMAND:
        stream.next()


def _drop_amount(stream: Stream) -> None:
    """`=-1.5pt`, `0.5\\baselineskip` or `\\parskip`."""
    found = _drop_match(stream, _AMOUNT)
    following = stream.peek()
    if following and following.kind is COMMAND and not (found and found["unit"]):
        is_register = COMMANDS.get(following.text) == (Role.SILENT, "A")
        if is_register or not (found and found["number"]):
            stream.next()


def _drop_match(stream: Stream, pattern: re.Pattern[str]) -> re.Match[str] | None:
    token = stream.peek()
    found = pattern.match(token.text) if token and token.kind is TEXT else None
    if token and found:
        stream.next()
        if rest := token.text[found.end() :]:
            stream.push([token._replace(text=rest)])
    return found
