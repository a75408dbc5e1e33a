"""Finding the part of the page that belongs to each caption."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ...exhibits import ExhibitKind
from .captions import Caption, find_captions
from .geometry import Box, union
from .lines import Line
from .pages import Page
from .typography import Typography, running_text

ABOVE, BELOW = -1, 1
_FIRST_GAP = 6.0  # em between a caption and its body
_FIGURE_GAP = 4.5  # em between the parts of a figure
_TABLE_GAP = 1.45  # em between the rows of a table
_LEAST_HEIGHT = 12.0
_SIDE_ROOM = 40.0  # points by which a float may stick out into the page's margin


@dataclass(frozen=True, slots=True)
class Float:
    """`box` holds the body, and `room` is as far as its ink could reach."""

    caption: Caption
    page: int
    box: Box | None = None
    room: Box | None = None


def take_floats(pages: Sequence[Page], typography: Typography, fixed: set[Line]) -> list[Float]:
    """Find the floats, and take their lines off the pages. The lines in `fixed` belong to none."""
    sheets = [_Sheet(page, typography, fixed) for page in pages]
    # Captions stand on the same side throughout a paper, so the clear cases settle those between two floats.
    votes: Counter[ExhibitKind] = Counter()
    for sheet in sheets:
        for caption in sheet.captions:
            votes[caption.opening.kind] += sheet.clear_side(caption)
    return [found for sheet in sheets for found in sheet.take(votes)]


class _Sheet:
    """One page, with the walls that a float cannot pass: running text, headings, captions and other floats."""

    def __init__(self, page: Page, typography: Typography, fixed: set[Line]) -> None:
        self.page = page
        self.em = typography.size
        self.captions = find_captions(page, typography)
        in_captions = {line for caption in self.captions for line in caption.lines}
        text = (running_text(page, typography) if self.captions else set()) - in_captions
        self.loose = [line for line in page.lines if line not in text and line not in fixed and line not in in_captions]
        self.walls = [line.box for line in page.lines if line in text or line in fixed]
        self.walls += [caption.box for caption in self.captions]

    def clear_side(self, caption: Caption) -> int:
        return sum(side for side in (ABOVE, BELOW) if self._body(caption, side))

    def take(self, votes: Counter[ExhibitKind]) -> list[Float]:
        found: dict[Caption, Float] = {}
        for caption in sorted(self.captions, key=lambda caption: caption.opening.kind is ExhibitKind.FIGURE):
            found[caption] = self._float(caption, votes[caption.opening.kind])
            if box := found[caption].box:
                self.walls.append(box)
        taken = {line for caption in self.captions for line in caption.lines}
        boxes = [each.box.grown(1) for each in found.values() if each.box]
        self.page.lines = [
            line
            for line in self.page.lines
            if line not in taken and not any(box.holds_centre_of(line.box) for box in boxes)
        ]
        return [found[caption] for caption in self.captions]

    def _float(self, caption: Caption, vote: int) -> Float:
        kind = caption.opening.kind
        if kind in (ExhibitKind.ALGORITHM, ExhibitKind.LISTING) and (box := self._between_rules(caption)):
            return Float(caption, self.page.number, box, box.grown(2))
        usual = BELOW if vote > 0 or (vote == 0 and kind is not ExhibitKind.FIGURE) else ABOVE
        bodies = [body for side in (usual, -usual) if (body := self._body(caption, side))]
        if len(bodies) == 2 and kind is not ExhibitKind.FIGURE:
            first, second = (-caption.box.shared_height(box) for box, _ in bodies)
            bodies = bodies[first > second + self.em :]
        body = bodies[0] if bodies else self._beside(caption)
        return Float(caption, self.page.number, *body) if body else Float(caption, self.page.number)

    def _between_rules(self, caption: Caption) -> Box | None:
        """The ruled style: one rule under the caption, and the next as long as it closes the body."""
        rules = [rule for rule in self.page.rules if rule.top > caption.box.bottom - 2]
        rules = sorted(
            (rule for rule in rules if rule.shared_width(caption.box) > 0.9 * caption.box.width), key=lambda r: r.top
        )
        if not rules or rules[0].top > caption.box.bottom + self.em:
            return None
        last = next((rule for rule in rules[1:] if abs(rule.width - rules[0].width) < 2), None)
        if (
            not last
            or last.top - rules[0].top < _LEAST_HEIGHT
            or any(
                rules[0].top < other.box.middle < last.top and other.box.shared_width(last) > 0
                for other in self.captions
            )
        ):
            return None
        return union((rules[0], last))

    def _lane(self, caption: Caption) -> Box:
        """The caption's column, less what stands beside the caption."""
        column = max((line.column for line in caption.lines), key=lambda column: column.width)
        area, box = self.page.area, caption.box
        left, right = max(area.left, column.left - _SIDE_ROOM), min(area.right, column.right + _SIDE_ROOM)
        for other in {line.column for line in self.page.lines if line.column.shared_width(column) < 0}:
            if other.left > column.right:
                right = min(right, other.left - 2)
            else:
                left = max(left, other.right + 2)
        captions = [other.box for other in self.captions]
        for wall in self.walls:
            is_level = wall.shared_height(box) > (-self.em if wall in captions else 0)
            if is_level and wall.shared_width(box) < 0 and wall.shared_width(column) > 0:
                if wall.left > box.right:
                    right = min(right, (box.right + wall.left) / 2 if wall in captions else wall.left - 2)
                else:
                    left = max(left, (wall.right + box.left) / 2 if wall in captions else wall.right + 2)
        return Box(left, area.top, right, area.bottom)

    def _room(self, caption: Caption, side: int, lane: Box) -> Box:
        box = caption.box
        walls = [wall for wall in self.walls if wall.shared_width(lane) > min(12, wall.width / 2) and wall is not box]
        if side == ABOVE:
            top = max((wall.bottom for wall in walls if wall.middle < box.top), default=lane.top)
            return lane._replace(top=top + 0.5, bottom=box.top - 0.5)
        bottom = min((wall.top for wall in walls if wall.middle > box.bottom), default=lane.bottom)
        return lane._replace(top=box.bottom + 0.5, bottom=bottom - 0.5)

    def _body(self, caption: Caption, side: int) -> tuple[Box, Box] | None:
        room = self._room(caption, side, self._lane(caption))
        parts = self._chain(caption, side, room)
        # A short caption stands in one column even if its float spans the page.
        if parts and (wide := union(parts)).width > room.width + 2 * self.em:
            wider = self._room(
                caption, side, union((room, wide))._replace(top=self.page.area.top, bottom=self.page.area.bottom)
            )
            if wider.height > 0.7 * wide.within(room).height:
                room, parts = wider, self._chain(caption, side, wider)
        box = union(parts).within(room) if parts else None
        return (box, room) if box and min(box.width, box.height) >= _LEAST_HEIGHT else None

    def _chain(self, caption: Caption, side: int, room: Box) -> list[Box]:
        """Whatever follows on from the caption with no wide gap."""
        is_figure = caption.opening.kind is ExhibitKind.FIGURE
        graphics = [box for box in self.page.graphics if _is_mostly_in(box, room)]
        parts = graphics + [line.box for line in self.loose if room.holds_centre_of(line.box)]
        near, far = (
            (lambda box: box.top, lambda box: box.bottom)
            if side == BELOW
            else (lambda box: -box.bottom, lambda box: -box.top)
        )
        outermost = max((far(box) for box in graphics), default=float("-inf"))
        chain: list[Box] = []
        reach = far(caption.box)
        for part in sorted(parts, key=near):
            # Past the last of its graphics a figure has only labels, which stand close.
            gap = _FIGURE_GAP if is_figure and reach < outermost else _TABLE_GAP
            if near(part) - reach > (gap if chain else _FIRST_GAP if is_figure else _FIRST_GAP / 2) * self.em:
                break
            chain.append(part)
            reach = max(reach, far(part))
        return chain

    def _beside(self, caption: Caption) -> tuple[Box, Box] | None:
        """Some journals set a caption in the margin or next to its figure."""
        level = [
            box for box in self.page.pictures if box.shared_height(caption.box) > 0 > box.shared_width(caption.box)
        ]
        free = [box for box in level if not any(box.holds_centre_of(wall) for wall in self.walls)]
        box = union(free) if free else None
        return (box, box) if box and box.height > 4 * self.em and box.shared_width(caption.box) < 0 else None


def _is_mostly_in(box: Box, room: Box) -> bool:
    is_level = room.top <= box.middle <= room.bottom or box.shared_height(room) > max(0.6 * room.height, 30)
    return is_level and box.shared_width(room) >= min(0.5 * box.width, 0.6 * room.width)
