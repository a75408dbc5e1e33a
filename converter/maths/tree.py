"""A formula as a tree of known commands. Both formats are written from it, so no unchecked source reaches a deck."""

from dataclasses import dataclass
from enum import Enum, auto


class MathsError(Exception):
    """The message says why a formula cannot be shown."""


class Role(Enum):
    """How a command behaves among its neighbours: what may follow it, and the room that it takes."""

    LETTER = auto()
    ORDINARY = auto()
    BINARY = auto()
    RELATION = auto()
    OPEN = auto()
    CLOSE = auto()
    PUNCTUATION = auto()
    FUNCTION = auto()  # sin
    LIMIT = auto()  # max: in a display its scripts stand above and below
    SUM = auto()
    INTEGRAL = auto()
    BRACE = auto()
    ACCENT = auto()
    FRACTION = auto()
    DISPLAY_FRACTION = auto()
    STACK = auto()
    ROOT = auto()
    FENCE = auto()
    SIZED = auto()  # a delimiter of a fixed size
    TEXT = auto()
    GROUP = auto()
    OVERLAP = auto()  # takes no width
    SPACE = auto()
    BLANK = auto()  # a space in the source, which TeX ignores
    SUPERSCRIPT = auto()
    SUBSCRIPT = auto()
    PRIME = auto()
    PLACEMENT = auto()  # \limits


OPERATORS = frozenset({Role.FUNCTION, Role.LIMIT, Role.SUM, Role.INTEGRAL, Role.BRACE})


@dataclass(frozen=True, slots=True)
class Command:
    """The two forms are templates, with #1, #2… for the arguments. `width` is in em, without the arguments.

    Each letter of `signature` is one argument: m maths, o maths in brackets, w a word in brackets, d a length in
    braces, k a bare length, c a colour, f a delimiter, i a group that is ignored, x brackets that are ignored.
    """

    beamer: str
    marp: str
    role: Role = Role.ORDINARY
    signature: str = ""
    package: str = ""
    width: float = 0.0


@dataclass(frozen=True, slots=True)
class Environment:
    """`columns` is the most that TeX allows, and `gap` the em between two of them."""

    name: str
    columns: int
    gap: float = 1.0
    display: bool = False
    left: str = ""
    right: str = ""
    package: str = ""


@dataclass(frozen=True, slots=True)
class Atom:
    """A command with its arguments. A string is an argument that is not maths, checked and ready to print."""

    command: Command
    arguments: tuple["Nodes | str", ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    cells: tuple["Nodes", ...]
    rule_above: bool = False


@dataclass(frozen=True, slots=True)
class Array:
    environment: Environment
    lines: tuple[Line, ...]
    columns: str = ""  # the argument of `array`


Node = Atom | Array
Nodes = tuple[Node, ...]


def role_of(node: Node) -> Role:
    return node.command.role if isinstance(node, Atom) else Role.ORDINARY


def visible(nodes: Nodes) -> Nodes:
    return tuple(node for node in nodes if role_of(node) is not Role.BLANK)
