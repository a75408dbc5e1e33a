"""Trivial maths as plain Unicode, for places that cannot typeset it."""

from .characters import MATHS_CHARACTERS
from .commands import COMMANDS
from .tree import Atom, Node, Nodes, Role

# Where several characters have one command, the first is the usual one.
CHARACTERS = {
    COMMANDS[form].beamer: character
    for character, form in reversed(MATHS_CHARACTERS.items())
    if form in COMMANDS and form.startswith("\\")
} | {
    "-": "−", "'": "′", "~": " ", r"\,": " ", r"\;": " ", r"\:": " ", "\\ ": " ", r"\!": "", r"\%": "%", r"\#": "#",
    r"\&": "&", r"\$": "$", r"\_": "_", r"\{": "{", r"\}": "}", r"\le": "≤", r"\ge": "≥", r"\ne": "≠", r"\to": "→",
    r"\dots": "…", r"\prime": "′",
}  # fmt: skip
SCRIPTS = {
    Role.SUPERSCRIPT: dict(zip("0123456789+−=()ni∘′*†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱ°′*†", strict=True)),
    Role.SUBSCRIPT: dict(zip("0123456789+−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎", strict=True)),
}
# Fonts that do not change what a letter means.
TRANSPARENT = frozenset({"{#1}", r"\mathrm{#1}", r"\mathit{#1}", r"\mathsf{#1}", r"\mathtt{#1}", r"\operatorname{#1}"})


def plain(nodes: Nodes) -> str | None:
    pieces = [_node(node) for node in nodes]
    return None if None in pieces else "".join(filter(None, pieces))


def _node(node: Node) -> str | None:
    if not isinstance(node, Atom):
        return None
    form, role = node.command.beamer, node.command.role
    if not node.arguments:
        if role in (Role.FUNCTION, Role.LIMIT) and form[1:].isalpha():
            return form[1:]
        return CHARACTERS.get(form, form if len(form) == 1 else None)
    argument = node.arguments[0]
    if isinstance(argument, str):
        return argument.replace("\\", "") if role is Role.TEXT else None
    inner = plain(argument)
    if role in SCRIPTS and inner is not None:
        raised = [SCRIPTS[role].get(character, "") for character in inner.replace(" ", "")]
        return "".join(raised) if all(raised) else None
    return inner if form in TRANSPARENT else None
