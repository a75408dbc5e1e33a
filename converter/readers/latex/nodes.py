"""The tree of a paper after expansion. Tokens of text are its leaves."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...text import Position
from .commands import Role
from .environments import Setting
from .tokens import SPECIAL, TEXT, Token, token_source


@dataclass(slots=True)
class Group:
    body: list["Node"]
    position: Position


@dataclass(slots=True)
class Maths:
    """What stands between `$`, `$$`, `\\(` or `\\[` and its partner."""

    body: list["Node"]
    position: Position
    display: bool = False
    closed: bool = True


@dataclass(slots=True)
class Command:
    """`arguments` are those that the signature keeps; an absent option is None."""

    name: str
    role: Role
    position: Position
    arguments: list[list["Node"] | None] = field(default_factory=list)
    starred: bool = False
    number: str = ""
    folder: str = ""  # where the file names in its arguments start
    code_settings: Mapping[str, str] = field(default_factory=dict)

    @property
    def last(self) -> list["Node"]:
        return (self.arguments[-1] or []) if self.arguments else []

    def argument(self, index: int) -> list["Node"]:
        return self.arguments[index] or [] if index < len(self.arguments) else []


@dataclass(slots=True)
class Environment:
    name: str
    setting: Setting
    position: Position
    arguments: list[list["Node"] | None] = field(default_factory=list)
    body: list["Node"] = field(default_factory=list)
    number: str = ""
    closed: bool = True
    code_settings: Mapping[str, str] = field(default_factory=dict)

    def argument(self, index: int) -> list["Node"]:
        return self.arguments[index] or [] if index < len(self.arguments) else []


Node = Token | Group | Maths | Command | Environment


def children(node: Node) -> Sequence[Node]:
    if isinstance(node, Token):
        return ()
    if isinstance(node, Command):
        return [child for argument in node.arguments for child in argument or ()]
    return node.body


def descendants(nodes: Iterable[Node]) -> Iterator[Node]:
    """All nodes, in reading order."""
    pending = list(nodes)[::-1]
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, Token):
            pending += reversed(children(node))


def commands(nodes: Iterable[Node], *roles: Role) -> list[Command]:
    return [node for node in descendants(nodes) if isinstance(node, Command) and node.role in roles]


def has_role(node: Node, *roles: Role) -> bool:
    return isinstance(node, Command) and node.role in roles


def is_display(node: Maths | Environment) -> bool:
    return node.display if isinstance(node, Maths) else node.setting is Setting.DISPLAY


def is_tab(node: Node) -> bool:
    return isinstance(node, Token) and node.kind is SPECIAL and node.text == "&"


def is_blank(node: Node) -> bool:
    return isinstance(node, Token) and node.text.isspace()


def is_backspace(space: Command) -> bool:
    """Whether an `\\hspace` is nil or negative, and so parts no words."""
    return bool(re.match(r"-|0*\.?0+[a-z]", string(space.last)))


def labels_in(nodes: Iterable[Node]) -> tuple[str, ...]:
    return tuple(string(label.last) for label in commands(nodes, Role.LABEL))


def string(nodes: Iterable[Node] | None, braces: bool = False) -> str:
    """An argument that is a key, a file name or a list of options, and not prose."""
    return "".join(_string(node, braces) for node in nodes or ()).strip()


def _string(node: Node, braces: bool) -> str:
    if isinstance(node, Token):
        return " " if node.text == "\n" else token_source(node)
    if isinstance(node, Command) and not node.arguments:
        return node.name if node.name in "_%#&$" else f"\\{node.name}"
    inner = "".join(_string(child, braces) for child in children(node))
    return f"{{{inner}}}" if braces else inner


def keys(nodes: Iterable[Node] | None) -> list[str]:
    return [key for part in string(nodes).split(",") if (key := part.strip())]


def split_at(nodes: Iterable[Node], separator: str) -> list[list[Node]]:
    """Split at a character that stands outside braces."""
    parts: list[list[Node]] = [[]]
    for node in nodes:
        if isinstance(node, Token) and node.kind is TEXT and separator in node.text:
            first, *rest = ([node._replace(text=text)] if text else [] for text in node.text.split(separator))
            parts[-1] += first
            parts += map(list, rest)
        else:
            parts[-1].append(node)
    return parts


def options(nodes: Iterable[Node] | None) -> dict[str, list[Node]]:
    """A list such as `caption={A, b}, label=c`."""
    found: dict[str, list[Node]] = {}
    for part in split_at(nodes or (), ","):
        key, *values = split_at(part, "=")
        found[re.sub(r"\s+", " ", string(key))] = [node for value in values for node in value]
    return found
