"""What ruled lines say about the extent of a float."""

from collections.abc import Sequence

from ...exhibits import ExhibitKind
from .captions import Caption
from .geometry import Box, union
from .lines import Line
from .pages import Page

_REACH = 30.0  # points from a caption to the first rule of its table
_FRAME_PADDING = 16.0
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


def frame_around(caption: Box, page: Page) -> Box | None:
    """Some journals draw one frame around a figure and its caption."""
    level = [box for box in page.graphics if box.top < caption.top - 40 and box.bottom > caption.middle]
    near = [box for box in level if 0 < caption.left - box.left < _FRAME_PADDING and box not in page.pictures]
    if not near:
        return None
    if near[0].right > caption.right:
        return near[0]
    twins = [box for box in page.uprights if box.left > caption.right and abs(box.top - near[0].top) < 2]
    return union((near[0], twins[0])) if twins else None
