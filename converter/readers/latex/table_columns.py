"""The column specification of a table, and what it adds to the cells."""

import re
from dataclasses import dataclass, replace

from .. import limits

_ALIGNMENTS = {"c": "c", "C": "c", "S": "c", "D": "c", "d": "c", "Y": "c", "r": "r", "R": "r"}
_COLSPEC = re.compile(r"colspec\s*=\s*\{((?:[^{}]|\{[^{}]*\})*)")
# What is printed between the halves of a value, as in `r@{.}l` and `r@{$\pm$}l`.
_JOINT = re.compile(r"\{(?:[\s${}~]|\\[,;:! ])*(\\pm|\\times|--|[.,/:±])(?:[\s${}~]|\\[,;:! ])*\}")
_JOINT_CHARACTERS = {"\\pm": "±", "\\times": "×", "--": "–"}
_DEEPEST_REPEAT = 3
_LONGEST_SPECIFICATION = 5000


@dataclass(frozen=True, slots=True)
class Column:
    alignment: str = "c"
    in_maths: bool = False
    joint: str = ""  # joins its cells to those on their left


def read_columns(specification: str, in_maths: bool) -> list[Column]:
    columns = _columns(found[1] if (found := _COLSPEC.search(specification)) else specification)
    return [replace(column, in_maths=True) for column in columns] if in_maths else columns


def count(digits: str) -> int:
    """Of columns or rows."""
    found = re.match(r"-?\d{1,3}", digits)
    return int(found[0]) if found else 1


def _columns(specification: str, depth: int = 0) -> list[Column]:
    pending = _items(specification)[::-1]
    columns: list[Column] = []
    coming = Column()
    while pending and len(columns) <= limits.TABLE_COLUMNS:
        item = pending.pop()
        if item == ">" and pending:
            coming = replace(coming, in_maths=bool(re.search(r"\$|\\\(", pending.pop())))
        elif item in "@!" and pending and columns and (found := _JOINT.fullmatch(pending[-1])):
            coming = replace(coming, joint=_JOINT_CHARACTERS.get(found[1], found[1]))
        elif item == "*" and len(pending) > 1 and depth < _DEEPEST_REPEAT:
            times = abs(count(pending.pop().strip("{ }")))
            columns += _columns(pending.pop().removeprefix("{"), depth + 1) * times
        elif item.isalpha():
            columns.append(replace(coming, alignment=_ALIGNMENTS.get(item, "l")))
            coming = Column()
    return columns[: limits.TABLE_COLUMNS]


def _items(specification: str) -> list[str]:
    """Its characters and commands, with each group or option as one item."""
    items: list[str] = []
    depth = 0
    for piece in re.findall(r"\\[a-zA-Z]+|\\.|\S", specification[:_LONGEST_SPECIFICATION]):
        if depth > 0:
            items[-1] += piece
        else:
            items.append(piece)
        depth += (piece in ("{", "[")) - (piece in ("}", "]"))
    return items
