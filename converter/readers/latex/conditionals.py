"""Conditionals of TeX, ifthen, etoolbox and xparse: only the live branch is left in the stream."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import partial

from .commands import COMMANDS
from .definitions import is_defined
from .expander import Expander, Primitive
from .macros import NO_VALUE, Alias, Macro, Switch
from .programming import built_name, next_character, next_number
from .tokens import COMMAND, Token, source_of

Test = Callable[[Expander], bool]

_RELATIONS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}
_COMPARISON = re.compile(r"\s*(-?\d{1,18}(?:\.\d*)?)[a-z ]*([<=>])\s*(-?\d{1,18}(?:\.\d*)?)")


def is_conditional(expander: Expander, token: Token) -> bool:
    """Whether a `\\fi` will close this command. One that we do not know is judged by its name and what follows."""
    meaning = expander.own_meaning(token.text)
    name = meaning.name if isinstance(meaning, Alias) else token.text
    if isinstance(meaning, Switch) or name in _TEX_TESTS or name == "ifcase":
        return True
    is_other = isinstance(meaning, Macro) or name in expander.primitives or name in COMMANDS or name == "iff"
    return name.startswith("if") and not is_other and not expander.stream.comes("{")


def _skip(expander: Expander, call: Token, stops: tuple[str, ...]) -> str:
    """Drop tokens up to this conditional's `\\fi` or one of `stops`, and say which it was."""
    depth = 0
    while token := expander.stream.next():
        if token.kind is not COMMAND:
            continue
        meaning = expander.own_meaning(token.text)
        name = meaning.name if isinstance(meaning, Alias) else token.text
        if depth == 0 and (name == "fi" or name in stops):
            return name
        if name == "newif":
            expander.stream.argument()
        else:
            depth += is_conditional(expander, token) - (name == "fi")
    expander.warn(f"\\{call.text} has no \\fi, so the text after it is left out; add the \\fi", call.position)
    return "fi"


def _tex_conditional(test: Test, expander: Expander, call: Token) -> None:
    if not test(expander):
        _skip(expander, call, ("else",))


def unknown_conditional(expander: Expander, call: Token) -> None:
    """A switch of a class or package that we have not read. Such switches start out false."""
    if "@" not in call.text:
        expander.warn(f"unknown switch \\{call.text} is taken to be false; declare it with \\newif", call.position)
    _skip(expander, call, ("else",))


def _unless(expander: Expander, call: Token) -> None:
    if token := expander.stream.next():
        test = _TEX_TESTS.get(token.text)
        if test(expander) if test else expander.own_meaning(token.text) == Switch(True):
            _skip(expander, token, ("else",))


def _end_of_live_branch(expander: Expander, call: Token) -> None:
    _skip(expander, call, ())


def _if_case(expander: Expander, call: Token) -> None:
    remaining = next_number(expander)
    while remaining != 0 and _skip(expander, call, ("or", "else")) == "or":
        remaining -= 1


def _if_number(expander: Expander) -> bool:
    left = next_number(expander)
    relation = _RELATIONS.get(source_of(expander.stream.argument()), operator.eq)
    return bool(relation(left, next_number(expander)))


def _if_dimension(expander: Expander) -> bool:
    """Widths are not known here. Such tests choose between two layouts of the same words, so either will do."""
    return False


def _if_same_character(expander: Expander) -> bool:
    first, second = next_character(expander), next_character(expander)
    return bool(first and second and (first.text == second.text or first.kind is COMMAND is second.kind))


def _if_same_meaning(expander: Expander) -> bool:
    return _comparable(expander, expander.stream.character()) == _comparable(expander, expander.stream.character())


def _comparable(expander: Expander, token: Token | None) -> object:
    if token is None or token.kind is not COMMAND:
        return token and token.text
    meaning = expander.meaning(token.text)
    if isinstance(meaning, Macro):
        return len(meaning.parameters), source_of(meaning.body)
    name = meaning.name if isinstance(meaning, Alias) else token.text
    if isinstance(meaning, Switch) or name in ("iftrue", "iffalse"):
        return meaning == Switch(True) or name == "iftrue"
    # \csname makes an undefined command equal to \relax, and that is what most such tests are after.
    return Alias(name) if is_defined(expander, name) and name != "relax" else None


def _if_defined(expander: Expander) -> bool:
    return is_defined(expander, expander.stream.name())


def _if_named_defined(expander: Expander) -> bool:
    return is_defined(expander, expander.string())


def _if_csname(expander: Expander) -> bool:
    return is_defined(expander, built_name(expander))


def _choose(test: Test, branches: str, expander: Expander, call: Token) -> None:
    """A test whose branches are arguments. `branches` is TF, T, F, or FT for a negated test."""
    wanted = "T" if test(expander) else "F"
    arguments = {branch: expander.stream.argument() for branch in branches}
    expander.stream.push(arguments.get(wanted, []))


def _if_next_character(expander: Expander, call: Token) -> None:
    character = "*" if call.text == "@ifstar" else source_of(expander.stream.argument())
    present, absent = expander.stream.argument(), expander.stream.argument()
    found = expander.stream.take("*") if call.text == "@ifstar" else expander.stream.comes(character)
    expander.stream.push(present if found else absent)


def _flag(expander: Expander) -> bool:
    name = expander.string()
    return expander.own_meaning(f"if{name}") == Switch(True) or name == "true"


def _set_flag(value: bool | None, expander: Expander, call: Token) -> None:
    name = expander.string()
    chosen = expander.string().lower() == "true" if value is None else value
    expander.define_globally = True
    expander.define(f"if{name}", Switch(chosen))


def _new_flag(expander: Expander, call: Token) -> None:
    name = f"if{expander.string()}"
    if not expander.own_meaning(name):
        expander.stream.push([call._replace(text="newif"), call._replace(text=name)])


def _compares(text: str) -> bool:
    found = _COMPARISON.match(text)
    return bool(found and _RELATIONS[found[2]](float(found[1]), float(found[3])))


def _expression(expander: Expander, tokens: Sequence[Token] | None = None) -> bool:
    """The test of `\\ifthenelse` or `\\ifboolexpr`, from left to right as those packages do."""
    with expander.reading(expander.stream.argument() if tokens is None else tokens):
        return _terms(expander)


def _terms(expander: Expander) -> bool:
    value, join, negated, comparison = True, "and", False, ""
    while (token := expander.next()) and token[:2] != (COMMAND, ")"):
        words = [token.text] if token.kind is COMMAND else token.text.split()
        for word in map(str.lower, words):
            if word in ("and", "or"):
                join, comparison = word, ""
            elif word == "not":
                negated = not negated
            elif word in _EXPRESSION_TESTS or (token.kind is COMMAND and word == "("):
                term = _EXPRESSION_TESTS.get(word, _terms)(expander) != negated
                value, negated = (value and term if join == "and" else value or term), False
            else:
                comparison += str(expander.counters.get(expander.string(), 0)) if word == "value" else word
                if _COMPARISON.match(comparison):
                    term = _compares(comparison) != negated
                    value = value and term if join == "and" else value or term
    return value and (not comparison or bool(_COMPARISON.match(comparison)))


def _equal(expander: Expander) -> bool:
    return expander.string() == expander.string()


def _is_blank(expander: Expander) -> bool:
    return not source_of(expander.stream.argument()).strip()


def _is_empty(expander: Expander) -> bool:
    return not expander.string()


def _has_value(expander: Expander) -> bool:
    return source_of(expander.stream.argument()) != NO_VALUE


def _is_true(expander: Expander) -> bool:
    return expander.stream.name() == "BooleanTrue"


def _file_exists(expander: Expander) -> bool:
    name = expander.string()
    return expander.sources.find([name, f"{name}.tex"]) is not None


_TEX_TESTS: dict[str, Test] = {
    **dict.fromkeys(("iftrue", "ifpdf", "ifpdftex", "ifPDFTeX", "ifhmode"), lambda expander: True),
    **dict.fromkeys(
        ("iffalse", "ifvmode", "ifinner", "ifvoid", "ifeof", "ifxetex", "ifluatex"), lambda expander: False
    ),
    "ifmmode": lambda expander: expander.in_maths,
    "ifodd": lambda expander: next_number(expander) % 2 == 1,
    "if": _if_same_character,
    "ifcat": _if_same_character,
    "ifx": _if_same_meaning,
    "ifnum": _if_number,
    "ifdim": _if_dimension,
    "ifdefined": _if_defined,
    "ifcsname": _if_csname,
}
_EXPRESSION_TESTS: dict[str, Test] = {
    **dict.fromkeys(("boolean", "bool", "togl"), _flag),
    "equal": _equal,
    "isempty": _is_blank,
    "isundefined": lambda expander: not _if_defined(expander),
}
_CHOICES: tuple[tuple[Test, str, str], ...] = (
    (_expression, "TF", "ifthenelse ifboolexpr"),
    (_flag, "TF", "iftoggle ifbool"),
    (_flag, "FT", "nottoggle notbool"),
    (_if_defined, "TF", "ifdef"),
    (_if_defined, "FT", "ifundef"),
    (_if_named_defined, "TF", "ifcsdef"),
    (_if_named_defined, "FT", "ifcsundef @ifundefined"),
    (_equal, "TF", "ifstrequal ifdefstring ifdefequal ifnumequal IfStrEq IfEq"),
    (_is_blank, "TF", "ifblank ifstrempty IfBlankTF @ifmtarg"),
    (_is_blank, "FT", "notblank"),
    (_is_empty, "TF", "ifdefempty ifdefvoid"),
    (lambda expander: _compares("".join(expander.string() for _ in range(3))), "TF", "ifnumcomp"),
    (lambda expander: _compares(f"{expander.string()}>{expander.string()}"), "TF", "ifnumgreater"),
    (lambda expander: _compares(f"{expander.string()}<{expander.string()}"), "TF", "ifnumless"),
    (lambda expander: expander.string() in expander.packages, "TF", "@ifpackageloaded @ifclassloaded"),
    (lambda expander: expander.string() in expander.packages, "TF", "IfPackageLoadedTF IfClassLoadedTF"),
    (lambda expander: expander.in_maths, "FT", "TextOrMath"),
    (_file_exists, "TF", "IfFileExists"),
    *((_is_true, branches, f"IfBoolean{branches}") for branches in ("TF", "T", "F")),
    *((_has_value, branches, f"IfValue{branches}") for branches in ("TF", "T", "F")),
    *((_has_value, branches, f"IfNoValue{name}") for name, branches in (("TF", "FT"), ("T", "F"), ("F", "T"))),
)
CONDITIONALS: dict[str, Primitive] = {
    **{name: partial(_tex_conditional, test) for name, test in _TEX_TESTS.items()},
    **{name: partial(_choose, test, branches) for test, branches, names in _CHOICES for name in names.split()},
    **dict.fromkeys(("else", "or"), _end_of_live_branch),
    **dict.fromkeys(("@ifstar", "@ifnextchar", "kernel@ifnextchar"), _if_next_character),
    **dict.fromkeys(
        ("newboolean", "provideboolean", "newbool", "providebool", "newtoggle", "providetoggle"), _new_flag
    ),
    **dict.fromkeys(("setboolean", "setbool", "settoggle"), partial(_set_flag, None)),
    **dict.fromkeys(("booltrue", "toggletrue"), partial(_set_flag, True)),
    **dict.fromkeys(("boolfalse", "togglefalse"), partial(_set_flag, False)),
    "fi": lambda expander, call: None,
    "ifcase": _if_case,
    "unless": _unless,
}
