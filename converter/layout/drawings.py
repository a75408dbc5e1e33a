"""A guess at the size of a TikZ drawing, from its source alone. Slides bound both sides, so a bad guess still fits."""

import re

POINTS_PER_UNIT = {"": 28.45, "cm": 28.45, "mm": 2.845, "in": 72.27, "pt": 1, "em": 10, "ex": 4.4}
LINE_WIDTH = 345  # of a typical paper
NUMBER = r"(-?(?:\d{1,6}(?:\.\d*)?|\.\d+))"
LENGTH = rf"\s*{NUMBER}\s*({'|'.join(POINTS_PER_UNIT)})\s*"
COORDINATE = re.compile(rf"(?<!\+)\({LENGTH},{LENGTH}\)")
AXIS = re.compile(r"\\begin\{\w*axis\}|\\nextgroupplot")
DEFAULT_AXIS = (240.0, 207.0)  # pgfplots' own
# Most diagrams are placed by relative positions, and come out wider than high.
TYPICAL = (300.0, 170.0)
LABEL_ROOM = (50, 25)  # nodes reach beyond their coordinates
FEWEST_COORDINATES = 3
FLATTEST = 4


def estimate(source: str) -> tuple[float, float]:
    if AXIS.search(source):
        grid = re.search(r"group size\s*=\s*\{?([1-9]) by ([1-9])", source)
        across, down = (int(grid[1]), int(grid[2])) if grid else (1, 1)
        return across * (_key(source, "width") or DEFAULT_AXIS[0]), down * (_key(source, "height") or DEFAULT_AXIS[1])
    points = [
        (float(x) * POINTS_PER_UNIT[x_unit], float(y) * POINTS_PER_UNIT[y_unit])
        for x, x_unit, y, y_unit in COORDINATE.findall(source)
    ]
    if len(set(points)) < FEWEST_COORDINATES:
        return TYPICAL
    width, height = (
        max(axis) - min(axis) + room for axis, room in zip(zip(*points, strict=True), LABEL_ROOM, strict=True)
    )
    return max(width, height / FLATTEST), max(height, width / FLATTEST)


def _key(source: str, name: str) -> float | None:
    """The first `width=` or `height=` that is a key of its own, unlike `line width=`."""
    found = re.search(rf"[\[,]\s*{name}\s*=\s*{NUMBER}?\s*(cm|mm|in|pt|em|ex|\\[a-z]+width)", source)
    return abs(float(found[1] or 1)) * POINTS_PER_UNIT.get(found[2], LINE_WIDTH) if found else None
