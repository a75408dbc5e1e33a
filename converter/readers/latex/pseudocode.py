"""Algorithms as indented steps, from algorithmic, algpseudocode and algorithm2e."""

import re
from collections.abc import Iterable, Sequence

from ...exhibits import Pseudocode, Step
from ...text import Position, Style
from .commands import Role
from .context import Context
from .environments import Setting
from .inline import Font, Inline
from .keywords import BLOCK_KEYWORDS, DECLARED_KEYWORDS, LINE_KEYWORDS, Keyword
from .nodes import Command, Environment, Group, Node, commands, is_blank, string
from .tokens import TEXT, Token

_BOLD = Font(Style.BOLD)
# Keywords that are spelled like a command of the front matter.
_KEYWORD_ROLES = (Role.UNKNOWN, Role.ITEM, Role.AUTHOR_SEPARATOR)


def read_pseudocode(context: Context, environment: Environment) -> Pseudocode | None:
    """From `algorithmic`, or from the float itself, which is where algorithm2e and plain lists have their steps."""
    names = {command.name.lower() for command in commands(environment.body, Role.UNKNOWN)}
    writer = _Steps(context, {name for name in names if f"end{name}" in names})
    writer.walk([environment] if environment.setting is Setting.PSEUDOCODE else environment.body, Font())
    writer.end_line()
    return Pseudocode(tuple(writer.steps)) if writer.steps else None


class _Steps(Inline):
    def __init__(self, context: Context, declared_blocks: set[str]) -> None:
        super().__init__(context)
        self.steps: list[Step] = []
        self._declared_blocks = declared_blocks  # the paper's own pairs, such as \ParFor and \EndParFor
        self._has_blocks = True  # as in algorithm2e
        self._indent = 0
        self._forms = dict(BLOCK_KEYWORDS)
        for each in context.declarations:
            if each.role is Role.KEYWORD_DEFINITION:
                words = re.sub(r"\\[a-zA-Z]+|[#@|~]", "", string(each.argument(1)))
                self._forms[string(each.argument(0)).lower()] = DECLARED_KEYWORDS[each.name].replace("%", words)

    def end_line(self) -> None:
        if text := self.runs.take():
            self.steps.append(Step(text, self._indent))

    def walk(self, nodes: Iterable[Node], font: Font) -> None:
        pending = list(nodes)[::-1]
        while pending:
            node = pending.pop()
            if isinstance(node, Command) and node.role is Role.SWITCH:
                font = font.switched(node.name)
            elif not isinstance(node, Command) or not self._keyword(node, pending):
                super().walk([node], font)

    def _keyword(self, command: Command, pending: list[Node]) -> bool:
        name = command.name.lower()
        if command.role is Role.LINE_BREAK or (self._has_blocks and name == ";"):
            self.end_line()
        elif command.role not in _KEYWORD_ROLES:
            return False
        elif self._has_blocks and name in self._forms:
            self._print(self._forms[name], command, pending)
        elif name in LINE_KEYWORDS:
            self._line_keyword(LINE_KEYWORDS[name], command, pending)
        elif name in self._declared_blocks:
            self._line_keyword(Keyword(f"{name} #", (0, 1)), command, pending)
        elif name.removeprefix("end") in self._declared_blocks:
            self._line_keyword(Keyword(f"end {name.removeprefix('end')}", (-1, 0)), command, pending)
        elif name.startswith("algorithmic"):
            self.write(name.removeprefix("algorithmic") + " ", _BOLD, command.position)
        else:
            return False
        return True

    def _line_keyword(self, keyword: Keyword, command: Command, pending: list[Node]) -> None:
        if keyword.starts_line:
            self.end_line()
        self._indent = max(self._indent + keyword.shift[0], 0)
        self._print(keyword.words + " " * keyword.words.endswith(":"), command, pending)
        if keyword.shift[1]:
            self.end_line()
            self._indent += 1

    def _print(self, form: str, command: Command, pending: list[Node]) -> None:
        arguments = _arguments(command, pending, sum(map(form.count, "#@~")))
        if "~" in form:
            arguments.reverse()  # \Repeat names its condition before its block
        elif not arguments:
            form = re.sub(r"[(\[]#[)\]]", "", form)
        for part in re.split(r"([#@|~])", form):
            if part == "|":
                self.end_line()
            elif part == "#":
                self.walk(arguments.pop(0) if arguments else (), Font())
            elif part in ("@", "~"):
                self._block(arguments.pop(0) if arguments else ())
            else:
                self.write(part, _BOLD if re.search(r"\w", part) else Font(), command.position)
        self.walk([node for rest in arguments for node in rest], Font())

    def _block(self, nodes: Sequence[Node]) -> None:
        self.end_line()
        self._indent += 1
        self.walk(nodes, Font())
        self.end_line()
        self._indent -= 1

    def paragraph_break(self, position: Position) -> None:
        self.end_line()

    def environment(self, environment: Environment, font: Font) -> None:
        if environment.setting is Setting.PSEUDOCODE:
            self.end_line()
            self._has_blocks = False
            self.walk(environment.body, font)
            self.end_line()
        elif environment.setting is Setting.LIST and self.steps:
            self._block(environment.body)
        else:
            super().environment(environment, font)


def _arguments(command: Command, pending: list[Node], count: int) -> list[list[Node]]:
    """The parser has taken the groups that touch the command; the others may follow after spaces or a star."""
    arguments = [argument for argument in command.arguments if argument is not None]
    while len(arguments) < count:
        index = len(pending) - 1
        while index >= 0 and (is_blank(pending[index]) or _is_placement(pending[index])):
            index -= 1
        if index < 0 or not isinstance(group := pending[index], Group):
            break
        arguments.append(group.body)
        del pending[index:]
    return arguments


def _is_placement(node: Node) -> bool:
    """A piece of the `*[r]` of a side comment."""
    return isinstance(node, Token) and node.kind is TEXT and node.text in ("*", "[", "]", "r", "l", "h", "f")
