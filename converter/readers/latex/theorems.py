"""Theorems and their like."""

from ...exhibits import Exhibit, ExhibitKind, Formula, Statement
from ...text import Position, Steer, Text
from .commands import Role
from .context import Context
from .environments import Setting
from .inline import Font, Inline, steer_of, typeset
from .nodes import Command, Environment, Maths, Node, is_display, labels_in
from .tokens import Token

# These are declared like theorems but hold ordinary prose.
PROSE_THEOREMS = ("remark", "example", "note", "notation", "discussion", "comment", "case", "exercise", "solution")


def read_theorem(
    context: Context, environment: Environment, name: str, steer: Steer | None
) -> tuple[Exhibit, list[Node]]:
    """The exhibit, and the floats and proofs inside it, which are not part of the statement."""
    writer = _Parts(context)
    writer.walk(environment.body, Font())
    writer.end_part()
    body = Statement(name, tuple(writer.parts)) if writer.parts and writer.is_whole else None
    caption = typeset(context, environment.argument(0))
    labels = labels_in(node for node in environment.body if not any(node is other for other in writer.others))
    exhibit = Exhibit(
        "",
        ExhibitKind.THEOREM,
        body,
        caption,
        labels,
        environment.number,
        None,
        writer.steered or steer,
        environment.position,
    )
    return exhibit, writer.others


class _Parts(Inline):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.parts: list[Text | Formula] = []
        self.others: list[Node] = []
        self.is_whole = True
        self.steered: Steer | None = None
        self._items: int | None = None  # the count so far, in a numbered list

    def end_part(self) -> None:
        if text := self.runs.take():
            self.parts.append(text)

    def paragraph_break(self, position: Position) -> None:
        self.end_part()

    def steer(self, token: Token) -> None:
        self.steered = steer_of(token, self.context)

    def maths(self, node: Maths | Environment, font: Font) -> None:
        if not is_display(node):
            super().maths(node, font)
        elif source := self.formulas.display(node):
            self.end_part()
            self.is_whole &= node.closed and self.is_printable(source, node.position)
            self.parts.append(Formula(source))

    def command(self, command: Command, font: Font) -> None:
        if command.role is Role.ITEM:
            self.end_part()
            if self._items is not None and not command.last:
                self._items += 1
                self.write(f"({self._items})", Font(), command.position)
        super().command(command, font)

    def environment(self, environment: Environment, font: Font) -> None:
        if environment.setting in (Setting.FLOAT, Setting.PROOF):
            self.others.append(environment)
        elif environment.setting is Setting.LIST:
            outer, self._items = self._items, 0 if "enum" in environment.name else None
            self.walk(environment.body, font)
            self.end_part()
            self._items = outer
        else:
            super().environment(environment, font)
