"""TeX's rules for what may be attached to an atom."""

from collections.abc import Iterable

from .tree import OPERATORS, MathsError, Node, Nodes, Role, role_of


def check_scripts(sequence: Iterable[Node]) -> Nodes:
    """Refuse double scripts and misplaced \\limits. Spaces before a prime go, since TeX would see two scripts."""
    nodes: list[Node] = []
    base = previous = Role.BLANK
    attached: set[Role] = set()
    for node in sequence:
        role = role_of(node)
        if role in (Role.PRIME, Role.SUPERSCRIPT, Role.SUBSCRIPT):
            while nodes and role_of(nodes[-1]) is Role.BLANK:
                nodes.pop()
            place = Role.SUBSCRIPT if role is Role.SUBSCRIPT else Role.SUPERSCRIPT
            if place in attached and not (previous is Role.PRIME and place is Role.SUPERSCRIPT):
                raise MathsError(f"it has a double {place.name.lower()}")
            attached.add(place)
        elif role is Role.PLACEMENT:
            if base not in OPERATORS:
                raise MathsError(r"\limits does not follow an operator")
        elif role is not Role.BLANK:
            base, attached = role, set()
        previous = previous if role is Role.BLANK else role
        nodes.append(node)
    return tuple(nodes)
