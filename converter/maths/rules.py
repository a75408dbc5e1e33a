"""TeX's rules for what may be attached to an atom, and what may stand inside one."""

from collections.abc import Iterable, Iterator

from .commands import GROUP
from .tree import OPERATORS, Atom, MathsError, Node, Nodes, Role, role_of, visible

SCRIPTS = (Role.PRIME, Role.SUPERSCRIPT, Role.SUBSCRIPT)
EMPTY_GROUP = Atom(GROUP, ((),))


def check_scripts(sequence: Iterable[Node]) -> Nodes:
    """Refuse double scripts and misplaced \\limits. Spaces before a prime go, since TeX would see two scripts."""
    nodes: list[Node] = []
    base = previous = Role.BLANK
    attached: set[Role] = set()
    for node in sequence:
        role = role_of(node)
        if role in SCRIPTS:
            while nodes and role_of(nodes[-1]) is Role.BLANK:
                nodes.pop()
            if nodes and _shows_its_scripts(nodes[-1]):
                nodes.append(EMPTY_GROUP)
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


def _shows_its_scripts(node: Node) -> bool:
    """Braces hide the scripts inside them, but not TeX's around an accent, nor MathJax's after a few commands."""
    if not isinstance(node, Atom) or node.command.role not in (Role.GROUP, Role.STACK):
        return False
    inside = visible([argument for argument in node.arguments if not isinstance(argument, str)][-1])
    if len(inside) < 2:
        return any(map(_shows_its_scripts, inside))
    is_bare = node.command.role is Role.STACK or node.command.marp.startswith(r"\boldsymbol")
    is_open = is_bare or any(role_of(each) is Role.ACCENT for each in _atoms(inside[:1]))
    return is_open and all(role_of(each) in SCRIPTS for each in inside[1:])


def check_nested_accents(argument: Nodes | str) -> None:
    """amsmath measures an accent inside another, and fails if a box stands between them."""
    for atom in _atoms(argument):
        is_box = atom.command.role is Role.RELATION or atom.command.beamer.startswith((r"\pmb", r"\boxed"))
        if is_box and any(role_of(inner) is Role.ACCENT for inner in _atoms((atom,))):
            raise MathsError("an accent stands in a box under another accent")


def has_only_capitals(argument: Nodes | str) -> bool:
    return all(atom.command.beamer.isupper() for atom in _atoms(argument) if atom.command.role is Role.LETTER)


def _atoms(nodes: Nodes | str) -> Iterator[Atom]:
    """At every depth."""
    for node in () if isinstance(nodes, str) else nodes:
        if isinstance(node, Atom):
            yield node
            parts = node.arguments
        else:
            parts = tuple(cell for line in node.lines for cell in line.cells)
        for part in parts:
            yield from _atoms(part)
