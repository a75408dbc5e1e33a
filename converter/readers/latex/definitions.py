"""The commands that define commands and environments."""

import re
from collections.abc import Sequence
from functools import partial

from .commands import COMMANDS, FIXED_COMMANDS
from .environments import ENVIRONMENTS, FIXED_ENVIRONMENTS
from .expander import Expander, Primitive
from .macros import Alias, Macro, Parameter, Switch, Takes, counted_parameters, pattern_parameters, xparse_parameters
from .notes import is_note
from .rewrites import REWRITES
from .stream import Stream, braced
from .tokens import COMMAND, OPEN, TEXT, Token, source_of

# An environment's two halves are kept as macros, under names that no source can spell.
BEGIN, END = "begin ", "end "
# A verbatim environment of the paper's own is an alias of one of these.
_CODE, _HIDDEN = Alias("verbatim"), Alias("comment")
_OPENS_VERBATIM = re.compile(r"\\(comment)\b|\\(?:verbatim|Verbatim|VerbatimEnvironment|minted)\b")
_PRINTED_COUNTERS = re.compile(r"the(?:(?:sub)*section|chapter|figure|table|equation|algorithm|theorem)")


def is_defined(expander: Expander, name: str) -> bool:
    meaning = expander.own_meaning(name)
    if isinstance(meaning, Alias):
        return meaning.name != "relax" and (meaning.name in COMMANDS or meaning.name in expander.primitives)
    return meaning is not None or name in FIXED_COMMANDS or name in ("pdfoutput", "pdftexversion", "url", "href")


def _is_internal(body: Sequence[Token]) -> bool:
    return any(token.kind is COMMAND and ("@" in token.text or token.text in ("def", "gdef")) for token in body)


def _define(expander: Expander, name: str, macro: Macro, call: Token) -> None:
    """Take a definition, unless it only restyles a command whose meaning matters more than its look."""
    is_known = name in COMMANDS or name in REWRITES or name in expander.primitives
    if _PRINTED_COUNTERS.fullmatch(name):
        counter = braced([Token(TEXT, name.removeprefix("the"), call.position)], call)
        expander.stream.push([Token(COMMAND, "@counterformat", call.position), *counter, *braced(macro.body, call)])
    elif name not in FIXED_COMMANDS and not (is_known and _is_internal(macro.body)):
        expander.define(name, Macro(macro.parameters, ()) if is_note(name, macro) else macro)
    expander.define_globally = False


def _defined_name(expander: Expander) -> str:
    tokens = [token for token in expander.stream.argument() if not token.text.isspace()]
    return tokens[0].text if tokens and tokens[0].kind is COMMAND else ""


def _latex_parameters(expander: Expander) -> list[Parameter]:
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


_PARAMETERS = {"latex": _latex_parameters, "xparse": _document_parameters, "xargs": _xargs_parameters}


def _new_command(syntax: str, expander: Expander, call: Token) -> None:
    expander.stream.take("*")
    name = _defined_name(expander)
    macro = Macro(_PARAMETERS[syntax](expander), expander.stream.argument())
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
    if (name := _defined_name(expander)) not in FIXED_COMMANDS:
        expander.define(name, Alias("parindent"))


def _save_box(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    expander.stream.optional()
    expander.stream.optional()
    expander.define_globally = True
    _define(expander, name, Macro((), braced(expander.stream.argument(), call)), call)


def _template(expander: Expander, source: str, call: Token, *parts: Sequence[Token]) -> list[Token]:
    return Macro((), expander.tokenise(source, call.position)).substituted(parts, call, len(source) * 1000)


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


def _math_alphabet(expander: Expander, call: Token) -> None:
    name = _defined_name(expander)
    _, family, series, _ = (expander.stream.name() for _ in range(4))
    kinds = (("pzc", "mathcal"), ("cmsy", "mathcal"), ("bb", "mathbb"), ("ss", "mathsf"), ("sf", "mathsf"))
    alphabet = next((font for mark, font in kinds if mark in family), "mathbf" if "b" in series else "mathrm")
    if name not in COMMANDS:
        expander.define(name, Alias(alphabet))


def _new_environment(syntax: str, expander: Expander, call: Token) -> None:
    expander.stream.take("*")
    name = expander.string()
    parameters = _PARAMETERS[syntax](expander)
    begin = expander.stream.argument()
    if call.text.endswith("Environ"):
        parameters, end = [*parameters, Parameter(Takes.BODY)], expander.stream.optional() or []
        body = expander.tokenise(f"#{len(parameters)}", call.position)
        begin = [each for token in begin for each in (body if token[:2] == (COMMAND, "BODY") else [token])]
    else:
        end = expander.stream.argument()
    is_restyled = name in ENVIRONMENTS and (expander.in_style_file or _is_internal(begin))
    if name in FIXED_ENVIRONMENTS or is_restyled:
        return
    if found := _OPENS_VERBATIM.search(source_of(begin)):
        _declare_verbatim(expander, name, _HIDDEN if found[1] else _CODE)
        return
    expander.syntax.environments.discard(name)
    expander.define(BEGIN + name, Macro(parameters, begin))
    expander.define(END + name, Macro((), end))


def _declare_verbatim(expander: Expander, name: str, meaning: Alias) -> None:
    expander.syntax.environments.add(name)
    expander.define(BEGIN + name, meaning)


def _verbatim_environment(trailing_arguments: int, expander: Expander, call: Token) -> None:
    expander.stream.optional()
    _declare_verbatim(expander, expander.string(), _HIDDEN if "exclude" in call.text else _CODE)
    _latex_parameters(expander)
    for _ in range(trailing_arguments):
        expander.stream.argument()


def _new_minted(expander: Expander, call: Token) -> None:
    chosen = source_of(expander.stream.optional() or ())
    language = expander.string()
    expander.stream.argument()
    if call.text == "newminted":
        _declare_verbatim(expander, chosen or f"{language}code", _CODE)
    else:
        expander.syntax.commands.add(chosen or f"{language}inline")


def _environment_like(model: str, trailing_arguments: int, expander: Expander, call: Token) -> None:
    """Declare an environment that is read as the built-in `model`."""
    expander.stream.optional()
    name = expander.string()
    parameters = _latex_parameters(expander)
    for _ in range(trailing_arguments):
        expander.stream.argument()
    if name not in FIXED_ENVIRONMENTS:
        expander.syntax.environments.discard(name)
        expander.define(BEGIN + name, Macro(parameters, expander.tokenise(f"\\begin{{{model}}}", call.position)))
        expander.define(END + name, Macro((), expander.tokenise(f"\\end{{{model}}}", call.position)))


def _short_verb(expander: Expander, call: Token) -> None:
    expander.stream.take("*")
    expander.stream.optional()
    character = expander.stream.name()[:1]
    remaining = expander.syntax.short_verbs.replace(character, "")
    is_removed = "Delete" in call.text or "Undefine" in call.text
    if character not in "\\{}%[]" and not character.isalnum():
        expander.syntax.short_verbs = remaining if is_removed else remaining + character


_ROWS: tuple[tuple[Primitive, str], ...] = (
    (
        partial(_new_command, "latex"),
        "newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd providerobustcmd",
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
    (_math_alphabet, "DeclareMathAlphabet"),
    (partial(_new_environment, "latex"), "newenvironment renewenvironment provideenvironment NewEnviron RenewEnviron"),
    (
        partial(_new_environment, "xparse"),
        "NewDocumentEnvironment RenewDocumentEnvironment ProvideDocumentEnvironment DeclareDocumentEnvironment",
    ),
    (partial(_verbatim_environment, 0), "excludecomment excludeversion"),
    (partial(_verbatim_environment, 1), "newtcblisting"),
    (partial(_verbatim_environment, 2), "lstnewenvironment DefineVerbatimEnvironment NewTCBListing"),
    (_new_minted, "newminted newmintinline"),
    (partial(_environment_like, "@group", 0), "includecomment includeversion"),
    (partial(_environment_like, "@group", 2), "specialcomment"),
    (partial(_environment_like, "@box", 0), "newmdenv"),
    (partial(_environment_like, "@box", 1), "newtcolorbox"),
    (partial(_environment_like, "@box", 2), "NewTColorBox DeclareTColorBox"),
    (_short_verb, "MakeShortVerb DefineShortVerb lstMakeShortInline DeleteShortVerb UndefineShortVerb"),
    (_short_verb, "lstDeleteShortInline"),
)
DEFINITIONS = {name: primitive for primitive, names in _ROWS for name in names.split()}
