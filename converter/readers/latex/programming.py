"""TeX's means of computing text: built names, changed order of expansion, numbers and characters."""

import re
import sys
import unicodedata

from .expander import Expander, Primitive
from .macros import Macro
from .numbering import numeral
from .tokens import COMMAND, TEXT, Token, source_of

_LONGEST_NUMBER = 18


def next_character(expander: Expander) -> Token | None:
    if token := expander.next():
        if token.kind is not TEXT:
            return token
        expander.stream.push([token])
    return expander.stream.character()


def next_number(expander: Expander) -> int:
    """An integer. A register counts as what it was last set to, or else as zero."""
    digits = ""
    expander.stream.skip_spaces()
    while len(digits) < _LONGEST_NUMBER:
        following = expander.stream.peek()
        if digits and following and following.kind is COMMAND and not expander.own_meaning(following.text):
            break  # expanding an \else or \fi here would end the conditional before its test
        if not (token := next_character(expander)):
            break
        if token.kind is COMMAND and not digits:
            if token.text in ("value", "@count"):
                return expander.counters.get(expander.string(), 0)
            return int(token.text in ("pdfoutput", "@ne"))
        if token.kind is not TEXT or token.text not in "-0123456789":
            expander.stream.push([] if token.text.isspace() else [token])
            break
        digits += token.text
    return int(digits) if re.fullmatch(r"-?\d+", digits) else 0


def built_name(expander: Expander) -> str:
    tokens = []
    while (token := expander.next()) and token.kind is not COMMAND:
        tokens.append(token)
    return source_of(tokens)


def _csname(expander: Expander, call: Token) -> None:
    name = built_name(expander) if call.text == "csname" else expander.string()
    expander.stream.push([call._replace(text=name or "relax", depth=call.depth + 1)])


def _expand_after(expander: Expander, call: Token) -> None:
    first, second = expander.stream.character(), expander.stream.next()
    if second and (second.kind is not COMMAND or expander.expand(second)):
        expander.stream.push([second])
    expander.stream.push([first] if first else [])


def _char(expander: Expander, call: Token) -> None:
    """``\\char`\\_``, `\\char"5F` or `\\char95`."""
    stream = expander.stream
    if stream.take("`"):
        text = stream.name() or "\\"
    else:
        base = 16 if stream.take('"') else 8 if stream.take("'") else 10
        digits = ""
        while len(digits) < 6 and any(stream.comes(digit, after_spaces=False) for digit in "0123456789ABCDEF"[:base]):
            digits += stream.name()
        code = int(digits or "0", base)
        text = chr(code) if code <= sys.maxunicode and unicodedata.category(chr(code))[0] != "C" else ""
    if stream.comes(" ", after_spaces=False):
        stream.character()
    stream.push([Token(TEXT, text, call.position)] if text else [call._replace(text="@missing")])


def _number(expander: Expander, call: Token) -> None:
    value = next_number(expander)
    if value > 0:
        expander.stream.push(
            [Token(TEXT, numeral("arabic" if call.text == "number" else "roman", value), call.position)]
        )
    elif call.text == "number":
        expander.stream.push([call._replace(text="@missing")])  # perhaps a register, whose value we do not know


def _declare_option(expander: Expander, call: Token) -> None:
    name = "*" if expander.stream.take("*") else expander.string()
    expander.option_code[name] = expander.stream.argument()


def _execute_options(expander: Expander, call: Token) -> None:
    """Those that a style file sets as its defaults, or those that it was loaded with."""
    expander.stream.take("*")
    chosen = expander.string() if call.text == "ExecuteOptions" else expander.packages.get(expander.loading, "")
    names = [name.strip() for name in chosen.split(",")]
    code = [token for name, tokens in expander.option_code.items() if name in names for token in tokens]
    expander.insert(Macro((), code), (), call)


def _job_name(expander: Expander, call: Token) -> None:
    main = next(iter(expander.open_files), "")
    expander.stream.push([Token(TEXT, main.rpartition(".")[0] or "main", call.position)])


PROGRAMMING: dict[str, Primitive] = {
    **dict.fromkeys(("csname", "csuse", "@nameuse"), _csname),
    **dict.fromkeys(("ExecuteOptions", "ProcessOptions"), _execute_options),
    "expandafter": _expand_after,
    **dict.fromkeys(("number", "romannumeral"), _number),
    "char": _char,
    "DeclareOption": _declare_option,
    "jobname": _job_name,
}
