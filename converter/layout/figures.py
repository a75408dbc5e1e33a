"""Pictures: the grid that shows a figure's panels largest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..exhibits import ExhibitKind, Panel, Picture
from .canvas import Canvas
from .fit import Fit, best
from .metrics import measure, text_height
from .page import Box, Size

PANEL_GAP = 9
ROW_GAP = 8
CAPTION_GAP = 5
# Below this side, in points, of a square of the same area, a picture is a stamp.
LEAST_FIGURE_SIDE = 85
LEAST_PANEL_SIDE = 62
# A table or equation cropped from a PDF has type of about 10 points, which must stay readable and not turn huge.
CROP_SCALES = (0.7, 1.4)
# A row with fewer panels than the others looks unfinished, so a full grid may be this much smaller and still win.
RAGGED_PENALTY = 0.06
# The shape of the note that stands for a graphic that cannot be shown.
MISSING_SHAPE = (160.0, 90.0)


@dataclass(frozen=True, slots=True)
class PanelFit:
    """The graphic's box, and the width of the slot that it shares with its caption."""

    panel: Panel
    box: Box
    slot: float


@dataclass(frozen=True, slots=True)
class PictureFit(Fit):
    rows: tuple[tuple[PanelFit, ...], ...]


@dataclass(frozen=True, slots=True)
class _Shape:
    panel: Panel
    width: float
    height: float

    @property
    def ratio(self) -> float:
        return self.width / self.height


def fit_picture(picture: Picture, kind: ExhibitKind, box: Box, canvas: Canvas) -> PictureFit:
    sizes = [canvas.size_of(panel.graphic) for panel in picture.panels]
    if not sizes:
        return PictureFit(False, 0, ())
    shapes = [_Shape(panel, *(size or MISSING_SHAPE)) for panel, size in zip(picture.panels, sizes, strict=True)]
    is_crop = kind is not ExhibitKind.FIGURE
    chosen = best(_grid(shapes, columns, box, is_crop) for columns in range(1, len(shapes) + 1))
    # Lettering grows with the side of a picture, not with its area.
    return PictureFit(chosen.fits and all(sizes), chosen.merit / (0.75 * canvas.page.height), chosen.rows)


def _grid(shapes: Sequence[_Shape], columns: int, box: Box, is_crop: bool) -> PictureFit:
    """Rows of `columns` panels. The panels of a row are equally high, and the merit is the side of their area."""
    rows = [shapes[start : start + columns] for start in range(0, len(shapes), columns)]
    widest_heights = [max(box.width - PANEL_GAP * (len(row) - 1), 1) / sum(each.ratio for each in row) for row in rows]
    heights = list(widest_heights)
    if is_ragged := len(rows[-1]) < columns:
        heights[-1] = min(heights[-2:])
    if is_crop:
        heights = [min(height, CROP_SCALES[1] * row[0].height) for row, height in zip(rows, heights, strict=True)]
    captions = sum(map(_captions_height, rows, widest_heights))
    room = box.height - captions - ROW_GAP * (len(rows) - 1)
    scale = min(max(room, box.height / 4) / sum(heights), 1)
    placed = tuple(
        tuple(_place(shape, scale * height, widest) for shape in row)
        for row, height, widest in zip(rows, heights, widest_heights, strict=True)
    )
    panels = [each for row in placed for each in row]
    side = math.sqrt(sum(each.box.width * each.box.height for each in panels))
    if is_crop:
        legible = all(
            each.box.width >= CROP_SCALES[0] * shape.width for each, shape in zip(panels, shapes, strict=True)
        )
    else:
        legible = side >= max(LEAST_FIGURE_SIDE, LEAST_PANEL_SIDE * math.sqrt(len(panels)))
    return PictureFit(legible and room >= box.height / 4, side * (1 - RAGGED_PENALTY * is_ragged), placed)


def _captions_height(row: Sequence[_Shape], widest_height: float) -> float:
    height = max(text_height(shape.panel.caption, Size.FLOOR, shape.ratio * widest_height) for shape in row)
    return height + CAPTION_GAP if height else 0


def _place(shape: _Shape, height: float, widest_height: float) -> PanelFit:
    """The slot is no wider than the graphic unless its caption needs the room."""
    width = shape.ratio * height
    caption = measure(shape.panel.caption).width * Size.FLOOR.points
    return PanelFit(shape.panel, Box(width, height), min(max(width, caption), shape.ratio * widest_height))
