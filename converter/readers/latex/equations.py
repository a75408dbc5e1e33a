"""Display maths as exhibits."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...exhibits import Exhibit, ExhibitKind, Formula, Picture
from ...text import Steer
from .commands import Role
from .context import Context
from .drawings import drawn_picture
from .environments import Setting
from .inline import Inline, steer_within
from .nodes import Command, Environment, Maths, Node, descendants, labels_in, string

_STOP = re.compile(r"(?<!\\right)(?<!\\)([.,;])(?:[\s}]|\\[,;! ]|\\q?quad|\\end\{\w+\})*$")
_LABEL_ROOM = 40  # characters beside a diagram that are only its label and punctuation


def parts_of(display: Maths | Environment) -> Iterator[Maths | Environment | Command]:
    """Its formulas, and the `\\intertext` commands between them."""
    part: list[Node] = []
    for child in display.body:
        if isinstance(child, Command) and child.role is Role.INTERTEXT:
            yield from (replace(display, body=part), child)
            part = []
        else:
            part.append(child)
    yield replace(display, body=part)


def read_equation(context: Context, display: Maths | Environment, source: str, steer: Steer | None) -> Exhibit:
    return Exhibit(
        "",
        ExhibitKind.EQUATION,
        display_body(context, display, source),
        labels=labels_in(display.body),
        number=display.number if isinstance(display, Environment) else "",
        steer=steer_within(display.body, context) or steer,
        position=display.position,
    )


def display_body(context: Context, node: Maths | Environment, source: str) -> Formula | Picture | None:
    """A display holds a formula, or a commutative diagram that is a picture."""
    for each in descendants(node.body):
        if (
            isinstance(each, Environment)
            and each.setting is Setting.DRAWING
            and len(string(node.body)) < len(string([each])) + _LABEL_ROOM
        ):
            return drawn_picture(context, each)
    return Formula(source) if node.closed and Inline(context).is_printable(source, node.position) else None


def closing_stop(source: str) -> str:
    """The punctuation of the sentence, which is set inside the display."""
    found = _STOP.search(source)
    return found[1] if found else ""
