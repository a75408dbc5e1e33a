"""Estimates the size of a formula by a simplified form of TeX's own rules. All lengths are in em."""

from collections.abc import Iterable
from dataclasses import dataclass

from .commands import LEFT_RIGHT, SIZES, SUBSTACK
from .tree import OPERATORS, Array, Atom, Node, Nodes, Role, role_of, visible

DISPLAY, TEXT, SCRIPT, SCRIPT_SCRIPT = range(4)
SCALES = (1.0, 1.0, 0.76, 0.62)  # small sizes are cut wider than their nominal 0.7 and 0.5
STYLES = {r"\displaystyle": DISPLAY, r"\textstyle": TEXT, r"\scriptstyle": SCRIPT, r"\scriptscriptstyle": SCRIPT_SCRIPT}
ASCENT, DESCENT, AXIS = 0.72, 0.2, 0.25
# The space on both sides together, which TeX leaves out in scripts.
SPACING = {Role.BINARY: 0.44, Role.RELATION: 0.56, Role.PUNCTUATION: 0.17} | dict.fromkeys(OPERATORS, 0.25)
# After these a sign is unary, and has no space.
BEFORE_UNARY = frozenset({Role.BLANK, Role.OPEN, Role.BINARY, Role.RELATION, Role.PUNCTUATION})
ATTACHED = frozenset({Role.SUPERSCRIPT, Role.SUBSCRIPT, Role.PLACEMENT})
NARROW_TEXT, WIDE_TEXT = " ijlftrI.,:;'()-!", "mwMW%"
LINE_HEIGHT, LINE_GAP = 1.24, 0.3


@dataclass(frozen=True, slots=True)
class Box:
    width: float = 0.0
    above: float = 0.0
    below: float = 0.0

    @property
    def height(self) -> float:
        return self.above + self.below


def measure(nodes: Nodes, style: int) -> Box:
    boxes: list[Box] = []
    previous = Role.BLANK
    for base, scripts in _with_scripts(visible(nodes)):
        role = role_of(base) if base else Role.ORDINARY
        style = STYLES.get(base.command.beamer, style) if isinstance(base, Atom) else style
        box = _node(base, style) if base else Box()
        boxes.append(_attach(box, role, scripts, style) if scripts else box)
        if style <= TEXT and not (role in (Role.BINARY, Role.RELATION) and previous in BEFORE_UNARY - {Role.BLANK}):
            boxes.append(Box(0 if role is Role.BINARY and previous is Role.BLANK else SPACING.get(role, 0)))
        previous = role
    return _row(boxes)


def _with_scripts(nodes: Nodes) -> list[tuple[Node | None, list[Atom]]]:
    groups: list[tuple[Node | None, list[Atom]]] = []
    for node in nodes:
        if isinstance(node, Atom) and node.command.role in ATTACHED:
            groups = groups or [(None, [])]
            groups[-1][1].append(node)
        else:
            groups.append((node, []))
    return groups


def _row(boxes: Iterable[Box]) -> Box:
    row = Box()
    for box in boxes:
        row = Box(row.width + box.width, max(row.above, box.above), max(row.below, box.below))
    return row


def _centred(width: float, height: float) -> Box:
    return Box(width, height / 2 + AXIS, height / 2 - AXIS)


def _parts(atom: Atom, style: int) -> list[Box]:
    return [measure(part, style) for part in atom.arguments if not isinstance(part, str)]


def _smaller(style: int) -> int:
    return SCRIPT if style <= TEXT else SCRIPT_SCRIPT


def _attach(base: Box, role: Role, scripts: list[Atom], style: int) -> Box:
    upper, lower = (
        _row(box for script in scripts if script.command.role is place for box in _parts(script, _smaller(style)))
        for place in (Role.SUPERSCRIPT, Role.SUBSCRIPT)
    )
    forms = {script.command.beamer for script in scripts}
    by_default = role is Role.BRACE or (role in (Role.SUM, Role.LIMIT) and style == DISPLAY)
    if r"\limits" in forms or (by_default and r"\nolimits" not in forms):
        above, below = (box.height + 0.2 if box.width else 0 for box in (upper, lower))
        return Box(max(base.width, upper.width, lower.width), base.above + above, base.below + below)
    above = max(0.4 * SCALES[style], base.above - 0.35) + upper.above if upper.width else 0
    below = max(0.18 * SCALES[style], base.below - 0.05) + lower.below if lower.width else 0
    return Box(base.width + max(upper.width, lower.width) + 0.05, max(base.above, above), max(base.below, below))


def _node(node: Node, style: int) -> Box:
    if isinstance(node, Array):
        return _array(node, style)
    command, scale = node.command, SCALES[style]
    own = Box(command.width * scale, ASCENT * scale, DESCENT * scale)
    match command.role:
        case Role.FRACTION | Role.DISPLAY_FRACTION:
            return _fraction(node, style)
        case Role.SUM | Role.INTEGRAL if style == DISPLAY:
            return _centred(command.width * 1.4, 1.5 if command.role is Role.SUM else 2.25)
        case Role.TEXT:
            return Box(_text_width(str(node.arguments[0])) * scale, own.above, own.below)
        case Role.SPACE if node.arguments:
            return Box(float(str(node.arguments[0]).removesuffix("em")))
        case Role.STACK:
            label, base = _parts(node, _smaller(style))[0], _parts(node, style)[1]
            return Box(max(label.width, base.width) + own.width, base.above + label.height, base.below)
        case Role.SIZED:
            height = SIZES[command.beamer.strip("\\#1lrm")]
            return _centred(_parts(node, style)[0].width + command.width, height)
    return _around(_row([own, *_parts(node, style)]), node)


def _around(box: Box, atom: Atom) -> Box:
    match atom.command.role:
        case Role.ACCENT | Role.ROOT:
            return Box(box.width, box.above + 0.18, box.below)
        case Role.BRACE if "under" in atom.command.beamer:
            return Box(box.width, box.above, box.below + 0.6)
        case Role.BRACE:
            return Box(box.width, box.above + 0.6, box.below)
        case Role.OVERLAP:
            return Box(0, box.above, box.below)
        case Role.FENCE:
            height = 2 * max(box.above - AXIS, box.below + AXIS)
            # TeX takes the next size of delimiter that covers nine tenths of the content.
            height = max(height, next((size for size in (1, *SIZES.values()) if size >= 0.9 * height), 0))
            growth = min(0.35 * max(height - 1, 0), 0.8) + 0.2 * (atom.command == LEFT_RIGHT)
            return _centred(box.width + growth, height)
    return box


def _fraction(atom: Atom, style: int) -> Box:
    if atom.command.role is Role.DISPLAY_FRACTION:
        style = DISPLAY
    elif atom.command.beamer.startswith(r"\t"):
        style = max(style, TEXT)
    parts = _parts(atom, min(style + 1, SCRIPT_SCRIPT))
    gap = 0.2 if style == DISPLAY else 0.02
    width = max(part.width for part in parts) + atom.command.width
    return Box(width, parts[0].height + gap + AXIS, parts[-1].height + gap - AXIS)


def _text_width(text: str) -> float:
    return sum(
        0.31 if letter in NARROW_TEXT else 0.82 if letter in WIDE_TEXT else 0.68 if letter.isupper() else 0.5
        for letter in text.replace("\\", "")
    )


def _array(array: Array, style: int) -> Box:
    environment = array.environment
    is_small = environment == SUBSTACK or "small" in environment.name
    inner = SCRIPT if is_small else DISPLAY if environment.display else TEXT
    cells = [[measure(cell, inner) for cell in line.cells] for line in array.lines]
    count = max(map(len, cells))
    width = sum(max(line[column].width for line in cells if column < len(line)) for column in range(count))
    width += environment.gap * (count - 1 + bool(array.columns)) + 0.8 * len(environment.left + environment.right)
    least = 0 if is_small else LINE_HEIGHT * (1.2 if "cases" in environment.name else 1)
    height = sum(max(_row(line).height, least) for line in cells)
    return _centred(width, height + LINE_GAP * (len(cells) - 1) * environment.display)
