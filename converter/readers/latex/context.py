"""What is known about the whole paper by the time that its text is set."""

from collections.abc import Callable
from dataclasses import dataclass

from ...paper import Work
from ...text import Position
from .budget import Budget
from .glossary import Glossary
from .nodes import Command, Node
from .notices import Notices
from .numbering import Numbering
from .sources import Sources


@dataclass(frozen=True, slots=True)
class Context:
    sources: Sources
    notices: Notices
    budget: Budget
    packages: dict[str, str]  # with their options
    declarations: list[Command]
    drawing_setups: dict[int, list[Command]]  # what is declared before each drawing, by the id of its node
    numbering: Numbering
    glossary: Glossary
    works: dict[str, Work]
    trusted: bool
    parse: Callable[[str, Position], list[Node]]  # reads more LaTeX, with the paper's macros
