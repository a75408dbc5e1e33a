"""Finding the part of the page that belongs to each caption."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...exhibits import ExhibitKind
from .captions import Caption, find_captions
from .geometry import Box, union
from .lines import Line
from .pages import Page
from .ruling import inside_frame, ruled_body, ruled_stack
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
        stacks = [stack for caption in self.captions if (stack := ruled_stack(caption, self.captions, page, text))]
        in_stacks = {line for line in page.lines if any(stack.holds_centre_of(line.box) for stack in stacks)}
        text, fixed = text - in_stacks, fixed - in_stacks
        self.graphics = page.graphics + stacks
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
        is_code = kind in (ExhibitKind.ALGORITHM, ExhibitKind.LISTING)
        if is_code and (box := ruled_body(caption, self.captions, self.page)):
            return Float(caption, self.page.number, box, box.grown(2))
        usual = BELOW if vote > 0 or (vote == 0 and kind is not ExhibitKind.FIGURE) else ABOVE
        bodies = [body for side in (usual, -usual) if (body := self._body(caption, side))]
        if len(bodies) == 2 and kind is not ExhibitKind.FIGURE:
            first, second = (-caption.box.shared_height(box) for box, _ in bodies)
            bodies = bodies[1:] if first > second + self.em else bodies  # a table stands close to its own caption
        body = bodies[0] if bodies else self._beside(caption)
        return Float(caption, self.page.number, *body) if body else Float(caption, self.page.number)

    def _lane(self, caption: Caption) -> Box:
        """The caption's column, less what stands beside the caption."""
        column = max((line.column for line in caption.lines), key=lambda column: column.width)
        area, box = self.page.area, caption.box
        if inside := inside_frame(box, self.page):
            return inside
        limits = [other for other in {line.column for line in self.page.lines} if other.shared_width(column) < 0]
        limits += [wall for wall in self.walls if wall.shared_height(box) > 0 > wall.shared_width(box)]
        lefts = [area.left, column.left - _SIDE_ROOM, *(each.right + 2 for each in limits if each.right < box.left)]
        rights = [area.right, column.right + _SIDE_ROOM, *(each.left - 2 for each in limits if each.left > box.right)]
        lane = Box(max(lefts), area.top, min(rights), area.bottom)
        for other in self._neighbours(box, column):
            if other.left > box.right:
                lane = lane._replace(right=min(lane.right, other.left - min(4, (other.left - box.right) / 2)))
            else:
                lane = lane._replace(left=max(lane.left, other.right + min(4, (box.left - other.right) / 2)))
        return lane

    def _neighbours(self, box: Box, column: Box) -> Iterator[Box]:
        """The captions of floats that share the column's width with this one."""
        for other in (each.box for each in self.captions):
            both = union((box, other))
            between = (wall for wall in self.walls if both.top < wall.middle < both.bottom)
            is_parted = any(min(wall.shared_width(box), wall.shared_width(other)) > 0 for wall in between)
            if other.shared_width(box) < 0 < other.shared_width(column) and not is_parted:
                yield other

    def _room(self, caption: Caption, side: int, lane: Box) -> Box:
        box = caption.box
        walls = [wall for wall in self.walls if wall.shared_width(lane) > min(12, wall.width / 2) and wall is not box]
        if side == ABOVE:
            top = max([lane.top, *(wall.bottom for wall in walls if wall.middle < box.top)])
            return lane._replace(top=top + 0.5, bottom=box.top - 0.5)
        bottom = min([lane.bottom, *(wall.top for wall in walls if wall.middle > box.bottom)])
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
        graphics = [box for box in self.graphics if _is_mostly_in(box, room)]
        parts = graphics + [line.box for line in self.loose if room.holds_centre_of(line.box)]
        outermost = max((_outwards(box, side)[1] for box in graphics), default=float("-inf"))
        chain: list[Box] = []
        reach, gap = _outwards(caption.box, side)[1], _FIRST_GAP if is_figure else _FIRST_GAP / 2
        for part in sorted(parts, key=lambda box: _outwards(box, side)):
            near, far = _outwards(part, side)
            if near - reach > gap * self.em:
                break
            chain.append(part)
            reach = max(reach, far)
            # Past the last of its graphics a figure has only labels, which stand close.
            gap = _FIGURE_GAP if is_figure and reach < outermost else _TABLE_GAP
        return chain

    def _beside(self, caption: Caption) -> tuple[Box, Box] | None:
        """Some journals set a caption in the margin or next to its figure."""
        level = [
            box for box in self.page.pictures if box.shared_height(caption.box) > 0 > box.shared_width(caption.box)
        ]
        free = [box for box in level if not any(box.holds_centre_of(wall) for wall in self.walls)]
        box = union(free) if free else None
        return (box, box) if box and box.height > 4 * self.em and box.shared_width(caption.box) < 0 else None


def _outwards(box: Box, side: int) -> tuple[float, float]:
    """Its near and its far edge, on an axis that points away from the caption."""
    return (box.top, box.bottom) if side == BELOW else (-box.bottom, -box.top)


def _is_mostly_in(box: Box, room: Box) -> bool:
    is_level = room.top <= box.middle <= room.bottom or box.shared_height(room) > max(0.6 * room.height, 30)
    return is_level and box.shared_width(room) >= min(0.5 * box.width, 0.6 * room.width)
