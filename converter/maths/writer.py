"""Writes a tree as LaTeX for Beamer or for MathJax."""

import re
from collections.abc import Iterable

from .commands import SUBSTACK
from .tree import Array, Atom, Line, Node, Nodes, Role, role_of

ENDS_IN_CONTROL_WORD = re.compile(r"\\[A-Za-z]+$")
LONGEST_CONTROL_WORD = 30
SLOT = re.compile(r"(?<!\\)#(\d)")


class Writer:
    """Collects in `packages` what the written formula needs."""

    def __init__(self, for_marp: bool) -> None:
        self._for_marp = for_marp
        self.packages: set[str] = set()

    def formula(self, nodes: Nodes) -> str:
        """Never empty and never with a space at its edge: either would change what the `$` around it means."""
        source = self._nodes(nodes)
        return source + "{}" if not source or source.endswith(" ") else source

    def _nodes(self, nodes: Nodes) -> str:
        shown = [index for index, node in enumerate(nodes) if role_of(node) is not Role.BLANK]
        return _join(map(self._node, nodes[shown[0] : shown[-1] + 1])) if shown else ""

    def _node(self, node: Node) -> str:
        return self._atom(node) if isinstance(node, Atom) else self._array(node)

    def _atom(self, atom: Atom) -> str:
        command = atom.command
        self.packages.add(command.package)
        form = command.marp if self._for_marp else command.beamer
        if not atom.arguments:
            return form
        arguments = [part if isinstance(part, str) else self._nodes(part) for part in atom.arguments]
        if command.role in (Role.SUPERSCRIPT, Role.SUBSCRIPT) and _is_one_letter(atom.arguments[0]):
            return form[0] + arguments[0]
        if command.signature.startswith("o") and "]" in arguments[0]:
            arguments[0] = f"{{{arguments[0]}}}"
        pieces = SLOT.split(form)
        return _join(arguments[int(piece) - 1] if index % 2 else piece for index, piece in enumerate(pieces))

    def _array(self, array: Array) -> str:
        name = array.environment.name
        self.packages.add(array.environment.package)
        body = r" \\ ".join(map(self._line, array.lines))
        if array.environment == SUBSTACK:
            return rf"\substack{{{body}}}"
        columns = f"{{{array.columns}}}" if array.columns else ""
        return rf"\begin{{{name}}}{columns} {body} \end{{{name}}}"

    def _line(self, line: Line) -> str:
        source = " & ".join(map(self._nodes, line.cells))
        # After \\ or \begin{aligned}, a bracket or a star would be read as an option.
        guard = "{}" if source.startswith(("[", "*")) else ""
        return r"\hline " * line.rule_above + guard + source


def _is_one_letter(argument: Nodes | str) -> bool:
    return not isinstance(argument, str) and len(argument) == 1 and role_of(argument[0]) is Role.LETTER


def _join(pieces: Iterable[str]) -> str:
    source = ""
    for piece in pieces:
        if piece[:1].isalpha() and ENDS_IN_CONTROL_WORD.search(source[-LONGEST_CONTROL_WORD:]):
            source += " "
        if piece != " " or not source.endswith(" "):
            source += piece
    return source
