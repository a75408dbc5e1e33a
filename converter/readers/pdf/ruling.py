"""What ruled lines say about the extent of a float."""

from collections.abc import Sequence

from ...exhibits import ExhibitKind
from .captions import Caption
from .geometry import Box, union
from .lines import Line
from .pages import Page

_REACH = 30.0  # points from a caption to the first rule of its table
_FRAME_PADDING = 16.0
_CORNER = 5.0
_LEAST_HEIGHT = 12.0


def ruled_body(caption: Caption, captions: Sequence[Caption], page: Page) -> Box | None:
    """The ruled style of algorithms: one rule under the caption, and the next as long as it closes the body."""
    rules = _alike(caption, captions, page, downwards=True)
    is_ruled = len(rules) > 1 and rules[0].top < caption.box.bottom + caption.lines[0].size
    return union(rules[:2]) if is_ruled and rules[1].top - rules[0].top > _LEAST_HEIGHT else None


def ruled_stack(caption: Caption, captions: Sequence[Caption], page: Page, text: set[Line]) -> Box | None:
    """The rules of one length next to a table's caption. Cells between them may look like running text."""
    if caption.opening.kind is not ExhibitKind.TABLE:
        return None
    sides = [rules for downwards in (True, False) if (rules := _alike(caption, captions, page, downwards))]
    rules = max(sides, key=lambda rules: rules[0].shared_height(caption.box), default=[])
    justified = [line.box for line in text if abs(line.indent) < 0.1 and abs(line.slack) < 0.3]
    stack = rules[:1]
    for rule in rules[1:]:
        stretch = union((stack[-1], rule))
        if any(stretch.top < box.middle < stretch.bottom and box.shared_width(rule) > 0 for box in justified):
            break
        stack.append(rule)
    return union(stack) if len(stack) > 1 else None


def _alike(caption: Caption, captions: Sequence[Caption], page: Page, downwards: bool) -> list[Box]:
    """From the caption outwards up to the next caption, the rules that are as long as the first."""
    box, sign = caption.box, 1 if downwards else -1
    rules = [rule for rule in page.rules if sign * (rule.middle - box.middle) > box.height / 2 - 2]
    rules = [rule for rule in rules if rule.shared_width(box) > 0.5 * min(box.width, rule.width) and rule.width > 60]
    rules.sort(key=lambda rule: sign * rule.middle)
    if not rules or -rules[0].shared_height(box) > _REACH:
        return []
    others = (sign * other.box.middle for other in captions if other.box.shared_width(rules[0]) > 0)
    end = min((place for place in others if place > sign * box.middle), default=float("inf"))
    first = rules[0]
    return [r for r in rules if sign * r.middle < end and abs(r.left - first.left) + abs(r.right - first.right) < 3]


def inside_frame(caption: Box, page: Page) -> Box | None:
    """Some journals draw one frame around a figure and its caption, as one shape or as four lines."""
    level = [box for box in page.graphics if box.top < caption.top - 40 and box.bottom > caption.middle]
    side = next((b for b in level if 0 < caption.left - b.left < _FRAME_PADDING and b not in page.pictures), None)
    twins = [box for box in level if side and box.right > caption.right and abs(box.top - side.top) < 2]
    if not side or not twins:
        return None
    frame = union((side, twins[0]))
    lids = [
        rule
        for rule in page.rules
        if abs(rule.top - frame.top) < _FRAME_PADDING / 2 and frame.shared_width(rule) > 0.9 * frame.width
    ]
    top = max((rule.bottom for rule in lids), default=frame.top + 1)
    return Box(frame.left + _CORNER, top + 1, frame.right - _CORNER, frame.bottom - 2)
