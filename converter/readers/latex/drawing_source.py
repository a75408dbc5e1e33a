"""TikZ passes through as source. Only the paper's own macros and files are expanded in it; the rest is TeX's job."""

import re
from collections.abc import Sequence

from .. import limits
from .expander import Expander
from .macros import Alias, Macro, Meaning, Switch
from .nodes import Environment, string
from .stream import Stream
from .tokens import COMMAND, TEXT, Token, source_of

_BINDING = re.compile(
    r"\\foreach\s*((?:\\[a-zA-Z]+\s*/?\s*)+)|\b(?:as|count\s*=)\s*(\\[a-zA-Z]+)"
    r"|\\(?:[egx]?def|let|(?:re)?newcommand\*?|pgfmath(?:set|truncate)(?:length)?macro)\s*\{?(\\[a-zA-Z]+)"
)
_CIRCLED = re.compile(r"[^;]{0,200}circle[^;]{0,200}\{(?:\\[a-z]+ ?)*(\w{1,2})\};\s*")
# What only makes sense where the macro that uses it was defined.
_EVALUATED = re.compile(
    r"input|If(?:Boolean|Value|NoValue)T?F?|ifbool|iftoggle|@ifstar|@ifnextchar|texorpdfstring|nicefrac"
)


def drawing_tokens(expander: Expander, tokens: Sequence[Token]) -> list[Token]:
    own_variables = _bound_names(tokens)
    kept: list[Token] = []
    with expander.reading(tokens):
        while token := expander.stream.next():
            meaning = expander.own_meaning(token.text) if token.kind is COMMAND else None
            is_variable = token.text in own_variables or _is_register(meaning)
            if token.kind is not COMMAND or is_variable or token.depth > limits.MACRO_DEPTH:
                kept.append(token)
            elif isinstance(meaning, Macro):
                own_variables |= _bound_names(meaning.body)
                expander.expand(token)
            elif isinstance(meaning, Switch):
                kept.append(token._replace(text="iftrue" if meaning.value else "iffalse"))
            elif isinstance(meaning, Alias):
                kept.append(token._replace(text=meaning.name))
            elif _EVALUATED.fullmatch(token.text):
                expander.expand(token)
            elif token.text != "xspace":
                kept.append(token)
            elif (following := expander.stream.peek()) and following.text[:1].isalnum() and following.kind is TEXT:
                kept.append(Token(COMMAND, " ", token.position))
    return kept


def _is_register(meaning: Meaning | None) -> bool:
    """A length or a count of the paper's own keeps its name."""
    if isinstance(meaning, Macro):
        return any(token[:2] == (COMMAND, "@count") for token in meaning.body[:1])
    return meaning == Alias("parindent")


def _bound_names(tokens: Sequence[Token]) -> set[str]:
    """Loop variables and local definitions, which hide a macro of the same name."""
    return {name for found in _BINDING.findall(source_of(tokens)) for name in re.findall(r"[a-zA-Z]+", "".join(found))}


def circled_number(picture: Environment) -> str | None:
    """The mark in a picture that is only a numbered circle, with which papers point at the steps of a figure."""
    found = _CIRCLED.fullmatch(string(picture.body))
    return found[1] if found else None


def inline_drawing(stream: Stream) -> list[Token]:
    """What follows `\\tikz`: options, then a group or one path."""
    first = stream.peek()
    if first is None:
        return []
    opening, closing, semicolon = (Token(TEXT, text, first.position) for text in "[];")
    options = stream.optional() or []
    path = stream.argument() if stream.comes("{") else [*(stream.until([semicolon]) or []), semicolon]
    return [opening, *options, closing, *path]
