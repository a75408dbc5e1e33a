"""Taking away what the page adds to the text: running heads, page numbers and line numbers."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from .lines import Line
from .pages import Page

_EDGE_SHARE = 0.2  # of the page's height
_EDGE_ROWS = 26.0  # points from the outermost line: room for a head of three lines
_LEAST_LINE_NUMBERS = 4
_HEAD_RULE_REACH = 9.0


def remove_furniture(pages: Sequence[Page]) -> None:
    for page in pages:
        numbers = _line_numbers(page)
        page.lines = [line for line in page.lines if line not in numbers]
    repeated = _repeated(pages)
    for page in pages:
        heads = [line for line in _at_edges(page) if line in repeated or _is_page_number(line, page)]
        top = max((line.box.bottom for line in heads if line.box.middle < page.area.middle), default=0.0)
        bottom = min((line.box.top for line in heads if line.box.middle > page.area.middle), default=page.area.bottom)
        wide = [rule for rule in page.rules if rule.width > 0.6 * page.area.width]
        top = max([top, *(rule.bottom for rule in wide if top and 0 < rule.middle - top < _HEAD_RULE_REACH)])
        bottom = min([bottom, *(rule.top for rule in wide if 0 < bottom - rule.middle < _HEAD_RULE_REACH)])
        page.area = page.area._replace(top=top, bottom=bottom)
        page.lines = [line for line in page.lines if top < line.box.middle < bottom]
        page.graphics = [box for box in page.graphics if top < box.middle < bottom]


def _line_numbers(page: Page) -> set[Line]:
    """Rising numbers, one under another, where no text runs."""
    stacks: dict[int, list[Line]] = defaultdict(list)
    for line in page.lines:
        if re.fullmatch(r"[0-9]{1,5}", line.text):
            stacks[next((edge for edge in stacks if abs(edge - line.box.right) < 8), round(line.box.right))].append(
                line
            )
    prose = [line.box for line in page.lines if line.word_count > 4]
    found: set[Line] = set()
    for stack in stacks.values():
        steps = [int(b.text) - int(a.text) for a, b in pairwise(sorted(stack, key=lambda line: line.baseline))]
        is_counted = sum(step in (1, 5) for step in steps) >= max(0.7 * len(steps), _LEAST_LINE_NUMBERS - 1)
        if is_counted and sum(box.shared_width(stack[0].box) > 0 for box in prose) <= 0.1 * len(prose):
            found.update(stack)
    return found


def _at_edges(page: Page) -> list[Line]:
    """The outermost lines, if they stand in the margins and no picture holds them."""
    if not page.lines:
        return []
    first, last = min(line.baseline for line in page.lines), max(line.baseline for line in page.lines)
    top = min(first + _EDGE_ROWS, _EDGE_SHARE * page.area.height)
    bottom = max(last - _EDGE_ROWS, (1 - _EDGE_SHARE) * page.area.height)
    edges = (line for line in page.lines if not top < line.baseline < bottom)
    return [
        line for line in edges if not any(box.holds_centre_of(line.box) and box.height > 50 for box in page.pictures)
    ]


def _repeated(pages: Sequence[Page]) -> set[Line]:
    places: dict[str, list[Line]] = defaultdict(list)
    for page in pages:
        for line in _at_edges(page):
            if sum(map(str.isalpha, line.text)) > 3 and _stands_apart(line, page):
                places[re.sub(r"[\d\s]+", "", line.text)].append(line)
    least = 2 if len(pages) < 8 else 3
    return {
        line
        for lines in places.values()
        for line in lines
        if len({other.page for other in lines if abs(other.baseline - line.baseline) < 2}) >= least
        and not re.match(r"(?i)(?:fig|table)\S* ?\d", line.text)
    }


def _stands_apart(line: Line, page: Page) -> bool:
    """No picture lies further out, as it would for the label of a panel."""
    is_head = line.box.middle < page.area.middle
    tall = (box for box in page.pictures if box.height > 80)
    return not any(box.top < line.box.top - 30 if is_head else box.bottom > line.box.bottom + 30 for box in tall)


def _is_page_number(line: Line, page: Page) -> bool:
    if not re.fullmatch(r"(?:Page )?[0-9]{1,5}(?: ?(?:of|/) ?[0-9]+)?|[ivx]{1,5}|[–-] ?[0-9]+ ?[–-]", line.text):
        return False
    others = [other for other in page.lines if abs(other.baseline - line.baseline) > 2]
    if line.box.middle < page.area.middle:
        return all(other.box.top > line.box.bottom + 4 for other in others) and _stands_apart(line, page)
    return all(other.box.bottom < line.box.top - 3 or other.box.top > line.box.bottom + 3 for other in others) and (
        sum(other.baseline > line.baseline for other in others) <= 2 * (page.number == 1)
    )
