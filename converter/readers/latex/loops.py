"""The loops with which papers lay out their figures, and define a macro for each letter of an alphabet."""

from collections.abc import Mapping, Sequence

from .expander import Expander, Primitive
from .macros import Macro
from .stream import braced, characters
from .tokens import COMMAND, Token, entries, source_of

_LONGEST_RANGE = 100


def _for_each(expander: Expander, call: Token) -> None:
    """pgffor's loop in its plain form, `\\foreach \\x in {a,b} {…}`."""
    stream = expander.stream
    names = [token.text for token in stream.until(expander.tokenise("i", call.position)) or () if token.kind is COMMAND]
    stream.take("n")
    values = _filled([value.strip() for value in expander.string().split(",")])
    body = stream.argument()
    for value in reversed(values):
        parts = dict(zip(names, value.split("/") if len(names) > 1 else [value], strict=False))
        expander.insert(Macro((), braced(_turn(expander, call, body, parts), call)), (), call)


def _filled(values: list[str]) -> list[str]:
    """`1,3,...,9` or `A,...,Z` in full."""
    if "..." not in values[1:-1]:
        return values
    if values[0].isdecimal() and values[-1].isdecimal():
        first, last = int(values[0][:9]), int(values[-1][:9])
        step = int(values[1][:9]) - first if values[1].isdecimal() else 1
        return [str(value) for value in range(first, last + 1, step or 1)[:_LONGEST_RANGE]]
    if len(values[0]) == len(values[-1]) == 1 and (values[0] + values[-1]).isascii():
        return [chr(code) for code in range(ord(values[0]), ord(values[-1]) + 1)]
    return values


def _kernel_loop(expander: Expander, call: Token) -> None:
    """`\\@for\\x:=a,b\\do{…}` over a list, or `\\@tfor\\x:=ab\\do{…}` over characters."""
    stream = expander.stream
    name = stream.name()
    stream.take(":")
    stream.take("=")
    items = expander.expanded(stream.until([Token(COMMAND, "do", call.position)]) or [])
    letters = [token.text for token in characters(items) if token.text.isalnum()]
    body = stream.argument()
    for value in reversed(entries(source_of(items)) if call.text == "@for" else letters):
        expander.insert(Macro((), _turn(expander, call, body, {name: value})), (), call)


def _for_list(expander: Expander, call: Token) -> None:
    """etoolbox's `\\forcsvlist{\\handler}{a,b}`."""
    handler = expander.stream.argument()
    for value in reversed(entries(source_of(expander.stream.argument()))):
        expander.insert(Macro((), [*handler, *braced(expander.tokenise(value, call.position), call)]), (), call)


def _turn(expander: Expander, call: Token, body: Sequence[Token], values: Mapping[str, str]) -> list[Token]:
    """The body with the loop's variables replaced."""
    tokens: list[Token] = []
    for token in body:
        is_variable = token.kind is COMMAND and token.text in values
        tokens += expander.tokenise(values[token.text], call.position) if is_variable else [token]
    return tokens


LOOPS: dict[str, Primitive] = {
    "foreach": _for_each,
    "@for": _kernel_loop,
    "@tfor": _kernel_loop,
    "forcsvlist": _for_list,
}
