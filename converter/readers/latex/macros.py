"""Macros: their parameters, however they were declared, and what a call turns into."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from .stream import Stream, characters
from .tokens import COMMAND, PARAMETER, TEXT, Token, source_of

NO_VALUE = "-NoValue-"


class Takes(Enum):
    ARGUMENT = auto()
    OPTION = auto()  # between the two characters of `marks`
    OPTIONAL_GROUP = auto()
    FLAG = auto()  # the character in `marks`
    UNTIL = auto()  # up to `tokens`
    PREFIX = auto()  # `tokens`, which give no argument
    BODY = auto()  # of the environment


@dataclass(frozen=True, slots=True)
class Parameter:
    takes: Takes = Takes.ARGUMENT
    marks: str = "[]"
    tokens: Sequence[Token] | None = None  # the default or the delimiter


@dataclass(frozen=True, slots=True)
class Macro:
    parameters: Sequence[Parameter]
    body: Sequence[Token]

    def arguments(self, stream: Stream, call: Token) -> list[Sequence[Token]]:
        taken = [(each, _take(each, stream, call)) for each in self.parameters]
        return [argument for each, argument in taken if each.takes is not Takes.PREFIX]

    def substituted(self, arguments: Sequence[Sequence[Token]], call: Token, limit: int) -> list[Token]:
        """The body with its arguments in place, cut off past `limit` tokens. It takes the position of the call."""
        position, depth = call.position, call.depth + 1
        tokens: list[Token] = []
        after_hash = False
        for kind, text, _, _ in self.body:
            if after_hash and kind is TEXT and text[0] in "123456789":
                if int(text[0]) <= len(arguments) and len(tokens) <= limit:
                    tokens += arguments[int(text[0]) - 1]
                if text[1:]:
                    tokens.append(Token(TEXT, text[1:], position, depth))
            elif after_hash or kind is not PARAMETER:
                tokens.append(Token(kind, text, position, depth))
            after_hash = kind is PARAMETER and not after_hash
        return tokens


@dataclass(frozen=True, slots=True)
class Alias:
    """What `\\let` makes of a built-in command: it keeps that meaning even if the name is redefined."""

    name: str


@dataclass(frozen=True, slots=True)
class Switch:
    """A conditional made by `\\newif`."""

    value: bool


Meaning = Macro | Alias | Switch


def _take(parameter: Parameter, stream: Stream, call: Token) -> Sequence[Token]:
    found: Sequence[Token] | None
    match parameter.takes:
        case Takes.ARGUMENT:
            return stream.argument()
        case Takes.FLAG:
            return [Token(COMMAND, "BooleanTrue" if stream.take(parameter.marks) else "BooleanFalse", call.position)]
        case Takes.UNTIL | Takes.PREFIX:
            return stream.until(parameter.tokens or (), long=parameter.takes is Takes.UNTIL) or []
        case Takes.BODY:
            return stream.environment_body(call.text) or []
        case Takes.OPTIONAL_GROUP:
            found = stream.argument() if stream.comes("{") else None
        case Takes.OPTION:
            found = stream.optional(*parameter.marks)
    if found is not None:
        return found
    if parameter.tokens is None:
        return [Token(TEXT, NO_VALUE, call.position)]
    return [Token(token.kind, token.text, call.position, call.depth + 1) for token in parameter.tokens]


def counted_parameters(count: Sequence[Token] | None, default: Sequence[Token] | None) -> list[Parameter]:
    """From the two options of `\\newcommand`."""
    digit = source_of(count or ()).strip()
    parameters = [Parameter()] * (int(digit) if digit in tuple("123456789") else 0)
    if parameters and default is not None:
        parameters[0] = Parameter(Takes.OPTION, tokens=default)
    return parameters


def pattern_parameters(pattern: Sequence[Token]) -> list[Parameter]:
    """From the parameter text of `\\def`, such as `(#1:#2)`."""
    parts: list[list[Token]] = [[]]
    for token in characters(pattern):
        if token.kind is PARAMETER:
            parts.append([])
        else:
            parts[-1].append(token)
    prefix = [Parameter(Takes.PREFIX, tokens=parts[0])] if parts[0] else []
    return prefix + [Parameter(Takes.UNTIL, tokens=part[1:]) if part[1:] else Parameter() for part in parts[1:] if part]


def xparse_parameters(specification: Stream) -> list[Parameter]:
    """From an argument specification such as `s O{Base} m`."""
    parameters: list[Parameter] = []
    while argument := specification.argument():
        letter = argument[0].text
        if letter in (">", "="):
            specification.argument()
        elif letter in ("e", "E"):
            marks = specification.name()
            parameters += [Parameter(Takes.OPTIONAL_GROUP)] * len(marks)
            if letter == "E":
                specification.argument()
        elif letter not in ("+", "!"):
            parameters.append(_xparse_parameter(letter, specification))
    return parameters


def _xparse_parameter(letter: str, specification: Stream) -> Parameter:
    if letter in ("s", "t"):
        return Parameter(Takes.FLAG, "*" if letter == "s" else specification.name() or "*")
    if letter == "u" and (delimiter := characters(specification.argument())):
        return Parameter(Takes.UNTIL, tokens=delimiter)
    if letter.lower() in ("o", "d", "r", "g"):
        marks = specification.name() + specification.name() if letter.lower() in "dr" else "[]"
        default = specification.argument() if letter.isupper() else None
        takes = Takes.OPTIONAL_GROUP if letter.lower() == "g" else Takes.OPTION
        return Parameter(takes, marks if len(marks) == 2 else "[]", default)
    return Parameter(Takes.BODY if letter == "b" else Takes.ARGUMENT)
