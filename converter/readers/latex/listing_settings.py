"""The settings of the listings package, followed as TeX does, so that each listing knows those in force for it."""

import re

from .expander import Expander, Primitive
from .macros import Macro
from .tokens import Token, entries, source_of

# Settings are kept as macros, which gives them TeX's scope, under names that no source can spell.
_CURRENT, _NAMED = "listing settings", "listing settings of "
_NAMING_KEYS = ("style", "language")


def settings_for(expander: Expander, name: str, own: str) -> dict[str, str]:
    """For the environment or command of this name, which has the options `own`. Values lose their outer braces."""
    is_of_package = name.startswith("lst") or expander.own_meaning(_NAMED + name)
    inherited = [_stored(expander, _CURRENT), _stored(expander, _NAMED + name)] if is_of_package else []
    settings: dict[str, str] = {}
    for key, value in _pairs(",".join([*inherited, own])):
        if key in _NAMING_KEYS:
            settings |= _pairs(_stored(expander, f"{_NAMED}{key} {value.lower()}"))
        settings[key] = value
    return settings


def keep_for_environment(expander: Expander, name: str, opening_code: list[Token]) -> None:
    """`\\lstnewenvironment` gives its settings as an `\\lstset` in its opening code."""
    found = re.search(r"\\lstset\s*\{(.*)\}", source_of(opening_code), re.DOTALL)
    tokens = expander.tokenise(found[1], opening_code[0].position) if found else []
    expander.define(_NAMED + name, Macro((), tokens))


def _stored(expander: Expander, name: str) -> str:
    macro = expander.own_meaning(name)
    if not isinstance(macro, Macro) or not macro.body:
        return ""
    expander.budget.spend(len(macro.body) // 4, macro.body[0].position)
    return source_of(macro.body)


def _pairs(options: str) -> list[tuple[str, str]]:
    pairs = [entry.partition("=") for entry in entries(options)]
    return [(key.strip(), re.sub(r"^\{([^{}]*)\}$", r"\1", value.strip())) for key, _, value in pairs]


def _set(expander: Expander, call: Token) -> None:
    latest = dict(_pairs(f"{_stored(expander, _CURRENT)},{source_of(expander.stream.argument())}"))
    source = ",".join(f"{key}={value if '{' in value else f'{{{value}}}'}" for key, value in latest.items())
    expander.define(_CURRENT, Macro((), expander.tokenise(source, call.position)))


def _define(expander: Expander, call: Token) -> None:
    stream = expander.stream
    stream.optional()
    name = f"{_NAMED}{call.text.removeprefix('lstdefine')} {stream.name().lower()}"
    if stream.optional() is not None:
        stream.argument()  # the language that this one builds on
    expander.define(name, Macro((), stream.argument()))
    stream.optional()


LISTING_SETTINGS: dict[str, Primitive] = {"lstset": _set, "lstdefinestyle": _define, "lstdefinelanguage": _define}
