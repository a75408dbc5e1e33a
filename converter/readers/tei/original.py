"""The PDF from which a TEI document was made."""

import math
from dataclasses import dataclass
from pathlib import Path

from ...exhibits import Exhibit, ExhibitKind, Image
from ...problems import InputError

_MARGIN = 2.0  # points: GROBID's boxes touch the ink
_LEAST_SIDE = 6.0


@dataclass(frozen=True, slots=True)
class Original:
    """`floats` are those that the embedded reader finds, for the many that GROBID misses or gives no box."""

    name: str
    page_sizes: tuple[tuple[float, float], ...]
    floats: tuple[Exhibit, ...]

    def crop(self, coordinates: list[str]) -> Image | None:
        """Around those boxes of the `coords` attributes that lie on the page of the first."""
        boxes = [box for each in coordinates for box in _boxes(each) if 1 <= box[0] <= len(self.page_sizes)]
        if not boxes:
            return None
        page = int(boxes[0][0])
        boxes = [box for box in boxes if box[0] == page]
        width, height = self.page_sizes[page - 1]
        left = max(0.0, min(box[1] for box in boxes) - _MARGIN)
        top = max(0.0, min(box[2] for box in boxes) - _MARGIN)
        right = min(width, max(box[1] + box[3] for box in boxes) + _MARGIN)
        bottom = min(height, max(box[2] + box[4] for box in boxes) + _MARGIN)
        if min(right - left, bottom - top) < _LEAST_SIDE:
            return None
        return Image(self.name, page, (round(left, 1), round(top, 1), round(right, 1), round(bottom, 1)))


def original_of(path: Path) -> Original:
    """Raises InputError for a PDF that cannot be opened, but not for one whose text cannot be read."""
    from ..pdf import read_pdf
    from ..pdf.opening import opened

    with opened(path) as document:
        sizes = tuple(document.get_page_size(index) for index in range(len(document)))
    try:
        exhibits = read_pdf(path).paper.exhibits
    except InputError:
        exhibits = ()
    floats = tuple(each for each in exhibits if each.body and each.kind is not ExhibitKind.EQUATION)
    return Original(path.name, sizes, floats)


def _boxes(coordinates: str) -> list[list[float]]:
    """Page, left, top, width and height of each box."""
    try:
        boxes = [[float(number) for number in box.split(",")] for box in coordinates.split(";") if box]
    except ValueError:
        return []
    return [box for box in boxes if len(box) == 5 and box[0].is_integer() and all(map(math.isfinite, box))]
