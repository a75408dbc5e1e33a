"""Taking away what the page adds to the text: running heads, page numbers and line numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from .geometry import Box
from .lines import Line
from .pages import Page

_EDGE_SHARE = 0.2  # of the page's height
_EDGE_ROWS = 26.0  # points from the outermost line: room for a head of three lines
_LEAST_LINE_NUMBERS = 4
_ORNAMENT_SHARE = 0.12
_PAGE_NUMBER = re.compile(r"(?:Page |[–-] ?)?([0-9]{1,5})(?: ?(?:of|/) ?[0-9]+| ?[–-])?")


def remove_furniture(pages: Sequence[Page]) -> None:
    for page in pages:
        numbers = _line_numbers(page)
        page.lines = [line for line in page.lines if line not in numbers]
    edges = [line for page in pages for line in _at_edges(page)]
    least = 2 if len(pages) < 8 else 3
    heads = _repeated(edges, least)
    ornaments = _ornaments(pages)
    for page in pages:
        boxes = [line.box for line in page.lines if line in heads or _is_lone_page_number(line, page)]
        _trim(page, boxes + [box for box in page.graphics if _rounded(box) in ornaments and _is_outermost(box, page)])


def _trim(page: Page, furniture: list[Box]) -> None:
    """Whatever stands further out than the furniture goes too."""
    top = max((box.bottom for box in furniture if box.middle < page.area.middle), default=0.0)
    bottom = min((box.top for box in furniture if box.middle > page.area.middle), default=page.area.bottom)
    page.area = page.area._replace(top=top, bottom=bottom)
    page.lines = [line for line in page.lines if top < line.box.middle < bottom]
    page.graphics = [box for box in page.graphics if top < box.middle < bottom]


def _rounded(box: Box) -> tuple[int, int, int]:
    return round(box.top), round(box.bottom), round(box.width)


def _ornaments(pages: Sequence[Page]) -> set[tuple[int, int, int]]:
    """Logos and rules that most pages have in the same place."""
    counts = Counter(place for page in pages for place in {_rounded(box) for box in page.graphics})
    return {place for place, count in counts.items() if count >= max(3, 0.6 * len(pages))}


def _is_outermost(box: Box, page: Page) -> bool:
    """A rule over the footnotes may keep its place too, but it is short."""
    is_at_head = box.bottom < _ORNAMENT_SHARE * page.area.height
    return is_at_head or (box.top > (1 - _ORNAMENT_SHARE) * page.area.height and box.width > 0.6 * page.area.width)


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
    """The outermost lines, if they stand in the margins and no picture lies further out."""
    if not page.lines:
        return []
    first, last = min(line.baseline for line in page.lines), max(line.baseline for line in page.lines)
    tall = [box for box in page.pictures if box.height > 80 and box.width < 0.95 * page.area.width]
    top = min([first + _EDGE_ROWS, _EDGE_SHARE * page.area.height, *(box.top + 5 for box in tall)])
    bottom = max([last - _EDGE_ROWS, (1 - _EDGE_SHARE) * page.area.height, *(box.bottom for box in tall)])
    return [line for line in page.lines if not top < line.baseline < bottom]


def _repeated(edges: list[Line], least: int) -> set[Line]:
    """The same words, or numbers that count the pages, at the same height on several pages."""
    places: dict[str | int, list[Line]] = defaultdict(list)
    for line in edges:
        if number := _PAGE_NUMBER.fullmatch(line.text):
            places[int(number[1]) - line.page].append(line)
        elif sum(map(str.isalpha, line.text)) > 3 and not re.match(
            r"(?i)(?:fig|table|chapter)\S* ?\d+(?:[.:]|$)", line.text
        ):
            places[re.sub(r"[\d\s]+", "", line.text)].append(line)
    found: set[Line] = set()
    for lines in places.values():
        heights = Counter(height for _, height in {(line.page, round(line.baseline)) for line in lines})
        found.update(line for line in lines if sum(heights[round(line.baseline) + by] for by in (-1, 0, 1)) >= least)
    return found


def _is_lone_page_number(line: Line, page: Page) -> bool:
    """A first page often has its number at the foot, where no other page has it."""
    if line.baseline < (1 - _EDGE_SHARE) * page.area.height or not _PAGE_NUMBER.fullmatch(line.text):
        return False
    return all(other.box.bottom < line.box.top - 4 for other in page.lines if other is not line)
