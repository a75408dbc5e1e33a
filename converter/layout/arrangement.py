"""Where a slide's bullets and its exhibit go, and how large."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..deck import Bullet, Display, Slide, SlideKind
from ..exhibits import Code, Formula, Grid, Picture, Pseudocode, Statement
from ..text import Run, Style, Text, prose
from .canvas import Canvas
from .figures import CAPTION_GAP, PictureFit, fit_picture
from .fit import Fit, best
from .formulas import FormulaFit, StatementFit, fit_formula, fit_statement
from .metrics import measure, text_height
from .page import EXHIBIT_GAP, GUTTER_SHARE, RESERVE, TITLE_GAP, TITLE_TOP, Box, Page, Size
from .programs import CodeFit, StepsFit, fit_code, fit_pseudocode
from .tables import TableFit, fit_table

BodyFit = PictureFit | TableFit | FormulaFit | StatementFit | StepsFit | CodeFit

MOST_TITLE_LINES = 3
BULLET_SIZES = (Size.LARGE, Size.NORMAL)
BULLET_SIZES_WITH_EXHIBIT = (Size.NORMAL, Size.SMALL)
REFERENCE_SIZES = (Size.SMALL, Size.FOOTNOTE, Size.FLOOR)
CHILD_SIZE = Size.SMALL
# In em of the list's type.
LIST_INDENT = 1.1
ITEM_GAP = 0.8
REFERENCE_GAP = 0.3
CHILD_GAP = 0.25

# The percentages of the width that bullets beside an exhibit may take.
TEXT_SHARES = (58, 50, 42, 34)
# In merit: the price of smaller bullets, and of each hundredth of the width that is taken from them.
SMALL_BULLETS_PENALTY = 0.06
NARROW_TEXT_PENALTY = 0.0025
# Bullets may shrink a figure or an equation to this share of the size that it would have alone.
LEAST_SHARE = 0.75
# Even on a slide that cannot fit, the exhibit gets this much height.
LEAST_HEIGHT = 30


@dataclass(frozen=True, slots=True)
class Arrangement(Fit):
    """`text_share` is the percentage of the width for bullets beside the exhibit, or 0 if they stand above it."""

    size: Size
    body: BodyFit | None = None
    text_share: int = 0
    body_width: float = 0


def fits(slide: Slide, canvas: Canvas) -> bool:
    """Does the slide fit in both formats, with no type under the floor and no figure squeezed to a stamp?"""
    return slide.kind is SlideKind.TITLE or arrange(slide, canvas).fits


def title_fits(text: Text, canvas: Canvas) -> bool:
    """Does it make a title of one line? A slide can take more, at the cost of room."""
    return _title_lines(text, canvas.page) <= 1


def arrange(slide: Slide, canvas: Canvas) -> Arrangement:
    """The best arrangement that fits, or else the most compact."""
    page = canvas.page
    lines = _title_lines(slide.title, page)
    title = min(max(lines, 1), MOST_TITLE_LINES) * Size.TITLE.leading
    title += measure(slide.title, bold=True).extra_height * Size.TITLE.points
    box = Box(page.text_width, page.text_height - TITLE_TOP - title - TITLE_GAP - RESERVE)
    if slide.display and slide.display.exhibit.body:
        chosen = best(_with_exhibit(slide.bullets, slide.display, box, canvas))
    else:
        chosen = best(_bullets_alone(slide, box))
    shown = not slide.display or chosen.body is not None
    fitting = chosen.fits and shown and lines <= MOST_TITLE_LINES
    return replace(chosen, fits=fitting)


def caption_of(display: Display) -> Text:
    """The small print under an exhibit. A theorem's caption is part of its heading instead."""
    caption = () if isinstance(display.exhibit.body, Statement) else display.caption
    if not display.excerpt:
        return caption
    return (*caption, *prose(" " if caption else ""), Run(f"({display.excerpt})", style=Style.ITALIC))


def _title_lines(text: Text, page: Page) -> float:
    return measure(text, bold=True).lines(page.text_width / Size.TITLE.points)


def _bullets_alone(slide: Slide, box: Box) -> Iterator[Arrangement]:
    is_references = slide.kind is SlideKind.REFERENCES
    for size in REFERENCE_SIZES if is_references else BULLET_SIZES:
        height = _list_height(slide.bullets, size, box.width, REFERENCE_GAP if is_references else ITEM_GAP)
        yield Arrangement(height <= box.height, size.points, size)


def _list_height(bullets: Sequence[Bullet], size: Size, width: float, gap: float = ITEM_GAP) -> float:
    indent = LIST_INDENT * size.points
    height = gap * size.points * max(len(bullets) - 1, 0)
    for bullet in bullets:
        height += text_height(bullet.text, size, width - indent)
        for child in bullet.children:
            height += CHILD_GAP * size.points + text_height(child.text, CHILD_SIZE, width - 2 * indent)
    return height


def _with_exhibit(bullets: Sequence[Bullet], display: Display, box: Box, canvas: Canvas) -> Iterator[Arrangement]:
    alone = _fit_display(display, box, canvas)
    if not bullets or not alone.fits:
        yield Arrangement(
            alone.fits and not bullets, alone.merit, Size.SMALL if bullets else Size.NORMAL, alone, 0, box.width
        )
        return
    least_merit = LEAST_SHARE * alone.merit if isinstance(alone, PictureFit | FormulaFit) else -1
    # Maths is read as a line, so it always gets the whole width.
    shares = (0,) if isinstance(alone, FormulaFit | StatementFit) else (*TEXT_SHARES, 0)
    for size in BULLET_SIZES_WITH_EXHIBIT:
        for share in shares:
            text_width = box.width * share / 100
            height = _list_height(bullets, size, text_width or box.width)
            if share and height > box.height:
                continue
            room = (
                box.less(width=text_width + GUTTER_SHARE * box.width)
                if share
                else box.less(height=height + EXHIBIT_GAP)
            )
            body = _fit_display(display, room, canvas)
            penalty = SMALL_BULLETS_PENALTY * (size is not Size.NORMAL) + NARROW_TEXT_PENALTY * (share and 60 - share)
            fitting = body.fits and body.merit >= least_merit
            yield Arrangement(fitting, body.merit - penalty, size, body, share, room.width)


def _fit_display(display: Display, box: Box, canvas: Canvas) -> BodyFit:
    """Set the exhibit in what its lead-in, legend and caption leave of the box."""
    height = box.height
    for text, size in ((display.lead_in, Size.NORMAL), (display.legend, Size.SMALL), (caption_of(display), Size.FLOOR)):
        if text:
            height -= text_height(text, size, box.width) + CAPTION_GAP
    body = _fit_body(display, Box(box.width, max(height, LEAST_HEIGHT)), canvas)
    return body if height >= LEAST_HEIGHT else replace(body, fits=False)


def _fit_body(display: Display, box: Box, canvas: Canvas) -> BodyFit:
    match body := display.exhibit.body:
        case Picture():
            return fit_picture(body, display.exhibit.kind, box, canvas)
        case Grid():
            return fit_table(body, box)
        case Formula():
            return fit_formula(body, box)
        case Statement():
            return fit_statement(body, display, box)
        case Pseudocode():
            return fit_pseudocode(body, box)
        case Code():
            return fit_code(body, box)
        case None:
            raise ValueError(f"exhibit {display.exhibit.id} has no body")
