"""The commands that define environments and verbatim text."""

import re
from functools import partial

from .definitions import PARAMETER_SYNTAXES, is_internal, latex_parameters
from .environments import ENVIRONMENTS, FIXED_ENVIRONMENTS
from .expander import Expander, Primitive
from .listing_settings import keep_for_environment
from .macros import Alias, Macro, Parameter, Takes
from .tokens import COMMAND, Token, source_of

# An environment's two halves are kept as macros, under names that no source can spell.
BEGIN, END = "begin ", "end "
# A verbatim environment of the paper's own is an alias of one of these.
_CODE, _HIDDEN = Alias("verbatim"), Alias("comment")
_OPENS_VERBATIM = re.compile(r"\\(comment)\b|\\(?:verbatim|Verbatim|VerbatimEnvironment|minted)\b")


def _new_environment(syntax: str, expander: Expander, call: Token) -> None:
    expander.stream.take("*")
    name = expander.string()
    parameters = PARAMETER_SYNTAXES[syntax](expander)
    begin = expander.stream.argument()
    if call.text.endswith("Environ"):
        parameters, end = [*parameters, Parameter(Takes.BODY)], expander.stream.optional() or []
        body = expander.tokenise(f"#{len(parameters)}", call.position)
        begin = [each for token in begin for each in (body if token[:2] == (COMMAND, "BODY") else [token])]
    else:
        end = expander.stream.argument()
    is_restyled = name in ENVIRONMENTS and (expander.in_style_file or is_internal(begin))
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
    name = expander.string()
    _declare_verbatim(expander, name, _HIDDEN if "exclude" in call.text else _CODE)
    latex_parameters(expander)
    arguments = [expander.stream.argument() for _ in range(trailing_arguments)]
    if call.text == "lstnewenvironment":
        keep_for_environment(expander, name, arguments[0])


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
    parameters = latex_parameters(expander)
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
ENVIRONMENT_DEFINITIONS = {name: primitive for primitive, names in _ROWS for name in names.split()}
