"""Sharing the slides of a talk among the sections, by their role and weight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..language import Role
from .branches import FRAMING_ROLES, Branch

# An exhibit's slide uses up less of its section's share than a slide of text, or no result would be put in words.
EXHIBIT_SEAT = 0.7


@dataclass(frozen=True, slots=True)
class Share:
    branch: Branch
    slides: int


def share_out(branches: Sequence[Branch], slides: int, top: bool = True) -> Iterator[Share]:
    """Divide the slides down the tree, until a branch has just one or cannot be divided."""
    for branch, count in zip(branches, apportion(branches, slides, top), strict=True):
        own = replace(branch, branches=())
        pieces = [each for each in (own, *branch.branches) if each.capacity]
        hides_a_pin = any(each.is_pinned for each in branch.branches)
        if (
            count
            and branch.branches
            and pieces
            and (count > 1 or hides_a_pin or (len(pieces) == 1 and not own.sentences))
        ):
            yield from share_out(pieces, count, top=False)
        elif count:
            yield Share(branch, count)


def apportion(branches: Sequence[Branch], slides: int, top: bool = True) -> list[int]:
    """Sainte-Laguë's highest averages: one more slide for the talk never takes one from a section."""
    seats = [int(branch.is_pinned) for branch in branches]
    weights = [branch.weight for branch in branches]
    capacities = [branch.capacity for branch in branches]
    shown = [EXHIBIT_SEAT * sum(each.exhibits for each in branch) for branch in branches]
    roles = [branch.part.role for branch in branches]
    framing = {roles.index(role) for role in (*FRAMING_ROLES, Role.ABSTRACT) if top and role in roles}

    def claim(index: int) -> tuple[bool, float]:
        return index in framing and not seats[index], weights[index] / (2 * (seats[index] + shown[index]) + 1)

    while sum(seats) < slides and (hungry := [i for i in range(len(branches)) if seats[i] < capacities[i]]):
        seats[max(hungry, key=claim)] += 1
    return seats
