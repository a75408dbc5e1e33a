"""The commands that define commands and environments."""

import re
from collections.abc import Sequence
from functools import partial

from .. import limits
from .commands import COMMANDS, FIXED_COMMANDS, Role
from .expander import Expander, Primitive
from .macros import Alias, Macro, Parameter, Switch, Takes, counted_parameters, pattern_parameters, xparse_parameters
from .notes import is_note
from .rewrites import REWRITES
from .stream import Stream, braced
from .tokens import COMMAND, OPEN, TEXT, Token, source_of

_ENDS_IN_VERB = re.compile(r"\\(?:[vV]erb|lstinline)(?:\[.*\])?|\\mintinline(?:\[.*\])?\{\w+\}")
_LONGEST_VERB = 60  # tokens, options included
_PRINTED_COUNTERS = re.compile(r"the(?:(?:sub)*section|chapter|figure|table|equation|algorithm|theorem)")


def is_defined(expander: Expander, name: str) -> bool:
    meaning = expander.own_meaning(name)
    if isinstance(meaning, Alias):
        return meaning.name != "relax" and (meaning.name in COMMANDS or meaning.name in expander.primitives)
    return meaning is not None or name in FIXED_COMMANDS or name in ("pdfoutput", "pdftexversion", "url", "href")


def is_internal(body: Sequence[Token]) -> bool:
    names = (token.text for token in body if token.kind is COMMAND)
    return any(name in ("def", "gdef") or ("@" in name and name != "@") for name in names)


def _only_restyles(expander: Expander, name: str, macro: Macro, call: Token) -> bool:
    """Whether a definition changes just the look of a command whose meaning we know."""
    if name not in COMMANDS and name not in REWRITES and name not in expander.primitives:
        return name in FIXED_COMMANDS or (expander.in_style_file and not name.isalpha() and len(name) == 1)
    role = COMMANDS.get(name, (Role.UNKNOWN, ""))[0]
    if call.text == "newcommand" and not expander.in_style_file and name not in expander.primitives:
        return role is Role.CITATION  # the class has no such command, so any other name is the author's own
    return name in FIXED_COMMANDS or is_internal(macro.body) or (expander.in_style_file and role is Role.SWITCH)


def _define(expander: Expander, name: str, macro: Macro, call: Token) -> None:
    if _PRINTED_COUNTERS.fullmatch(name):
        counter = braced([Token(TEXT, name.removeprefix("the"), call.position)], call)
        expander.stream.push([Token(COMMAND, "@counterformat", call.position), *counter, *braced(macro.body, call)])
    elif not _only_restyles(expander, name, macro, call):
        expander.define(name, Macro(macro.parameters, ()) if is_note(name, macro) else macro)
        if not macro.parameters and _ENDS_IN_VERB.fullmatch(source_of(macro.body[:_LONGEST_VERB])):
            expander.syntax.commands.add(name)
    expander.define_globally = False


def _defined_name(expander: Expander) -> str:
    tokens = [token for token in expander.stream.argument() if not token.text.isspace()]
    return tokens[0].text if tokens and tokens[0].kind is COMMAND else ""


def latex_parameters(expander: Expander) -> list[Parameter]:
    return counted_parameters(expander.stream.optional(), expander.stream.optional())


def _document_parameters(expander: Expander) -> list[Parameter]:
    return xparse_parameters(Stream(expander.budget, expander.stream.argument()))


def _xargs_parameters(expander: Expander) -> list[Parameter]:
    parameters = counted_parameters(expander.stream.optional(), None)
    options = source_of(expander.stream.optional() or ())
    for number, default in re.findall(r"([1-9])\s*(?:=\s*(\{[^{}]*\}|[^,]*))?", options):
        if int(number) <= len(parameters) and (after := expander.stream.peek()):
            parameters[int(number) - 1] = Parameter(Takes.OPTION, tokens=expander.tokenise(default, after.position))
    return parameters


PARAMETER_SYNTAXES = {"latex": latex_parameters, "xparse": _document_parameters, "xargs": _xargs_parameters}


def _new_command(syntax: str, expander: Expander, call: Token) -> None:
    expander.stream.take("*")
    name = _defined_name(expander)
    macro = Macro(PARAMETER_SYNTAXES[syntax](expander), expander.stream.argument())
    if name and not (call.text.lower().startswith("provide") and is_defined(expander, name)):
        _define(expander, name, macro, call)


def _def(expander: Expander, call: Token) -> None:
    name = expander.string() if "cs" in call.text or "name" in call.text else _defined_name(expander)
    pattern = []
    while (token := expander.stream.peek()) and token.kind is not OPEN:
        pattern.append(token)
        expander.stream.next()
    body = expander.stream.argument()
    if call.text in ("edef", "xdef", "protected@edef"):
        body = expander.expanded(body)
    expander.define_globally |= call.text in ("gdef", "xdef", "csgdef")
    if name:
        _define(expander, name, Macro(pattern_parameters(pattern), body), call)


def _let(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    expander.stream.take("=")
    expander.stream.skip_spaces()
    target = expander.stream.argument() if call.text != "let" else [t for t in [expander.stream.character()] if t]
    if not name or not target or name in FIXED_COMMANDS:
        return
    if target[0].kind is COMMAND:
        expander.define(name, expander.meaning(target[0].text) or Alias(target[0].text))
    elif target[0].kind is TEXT:
        expander.define(name, Macro((), target))


def _global(expander: Expander, call: Token) -> None:
    following = expander.stream.peek()
    expander.define_globally = bool(following and following.text in ("def", "edef", "let", "long"))


def _new_if(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    expander.define(name, Switch(False))
    for value in ("true", "false"):
        setter = [Token(COMMAND, text, call.position) for text in ("global", "let", name, f"if{value}")]
        expander.define(name.removeprefix("if") + value, Macro((), setter))


def _new_register(expander: Expander, call: Token) -> None:
    if (name := _defined_name(expander)) in FIXED_COMMANDS:
        return
    if call.text == "newcount":
        expander.define(name, Macro((), expander.tokenise(f"\\@count{{{name}}}", call.position)))
    else:
        expander.define(name, Alias("parindent"))
    if call.text in ("newlength", "newdimen"):
        expander.stream.push([call._replace(text="@newlength"), call._replace(text=name)])


def _save_box(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    expander.stream.optional()
    expander.stream.optional()
    expander.define_globally = True
    _define(expander, name, Macro((), braced(expander.stream.argument(), call)), call)


def _template(expander: Expander, source: str, call: Token, *parts: Sequence[Token]) -> list[Token]:
    return Macro((), expander.tokenise(source, call.position)).substituted(parts, call, limits.TOKENS)


def _math_operator(expander: Expander, call: Token) -> None:
    source = r"\operatorname*{#1}" if expander.stream.take("*") else r"\operatorname{#1}"
    name = _defined_name(expander)
    _define(expander, name, Macro((), _template(expander, source, call, expander.stream.argument())), call)


def _paired_delimiter(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    is_extended = call.text.endswith("X")
    count = counted_parameters(expander.stream.optional(), None) if is_extended else [Parameter()]
    left, right = expander.stream.argument(), expander.stream.argument()
    inner = expander.stream.argument() if is_extended else expander.tokenise("#1", call.position)
    body = _template(expander, r"\left#1#2\right#3", call, left, inner, right)
    # The star and the size come first and mean nothing here, so an inner macro takes the real arguments.
    expander.define(f"{name} paired", Macro(count, body))
    skipped = [Parameter(Takes.FLAG, "*"), Parameter(Takes.OPTION)]
    _define(expander, name, Macro(skipped, [Token(COMMAND, f"{name} paired", call.position)]), call)


def _font_command(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    body = _template(expander, "{#1##1}", call, expander.stream.argument())
    _define(expander, name, Macro([Parameter()], body), call)


def _math_alphabet(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    _, family, series, _ = (expander.stream.name() for _ in range(4))
    kinds = (("pzc", "mathcal"), ("cmsy", "mathcal"), ("bb", "mathbb"), ("ss", "mathsf"), ("sf", "mathsf"))
    alphabet = next((font for mark, font in kinds if mark in family), "mathbf" if "b" in series else "mathrm")
    if name not in COMMANDS:
        expander.define(name, Alias(alphabet))


_ROWS: tuple[tuple[Primitive, str], ...] = (
    (
        partial(_new_command, "latex"),
        """newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd providerobustcmd
        algnewcommand DeclareTextCommandDefault""",
    ),
    (
        partial(_new_command, "xparse"),
        """NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand
        NewExpandableDocumentCommand RenewExpandableDocumentCommand DeclareExpandableDocumentCommand""",
    ),
    (partial(_new_command, "xargs"), "newcommandx renewcommandx providecommandx"),
    (_def, "def gdef edef xdef protected@edef csdef csgdef @namedef"),
    (_let, "let LetLtxMacro NewCommandCopy RenewCommandCopy DeclareCommandCopy"),
    (_global, "global"),
    (_new_if, "newif"),
    (_new_register, "newlength newdimen newskip newcount newsavebox newbox newtoks newmuskip"),
    (_save_box, "sbox savebox"),
    (_math_operator, "DeclareMathOperator"),
    (_paired_delimiter, "DeclarePairedDelimiter DeclarePairedDelimiterX"),
    (_font_command, "DeclareTextFontCommand"),
    (_math_alphabet, "DeclareMathAlphabet"),
)
DEFINITIONS = {name: primitive for primitive, names in _ROWS for name in names.split()}
