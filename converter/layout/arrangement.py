"""Where a slide's bullets and its exhibit go, and how large."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..deck import Bullet, Display, Slide, SlideKind
from ..exhibits import Code, ExhibitKind, Formula, Grid, Picture, Pseudocode, Statement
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
REFERENCE_SIZES = (Size.FOOTNOTE, Size.FLOOR)
CHILD_SIZE = Size.SMALL
ASIDE_SIZE = Size.FOOTNOTE  # of a caption beside its exhibit
# In em of the list's type.
LIST_INDENT = 1.1
ITEM_GAP = 0.8
REFERENCE_GAP = 0.3
CHILD_GAP = 0.25

# The percentages of the width that bullets beside an exhibit may take.
TEXT_SHARES = (58, 50, 42, 34)
# In merit: the price of smaller bullets, of each hundredth of the width that is taken from the text, and of a column
# that holds only a caption.
SMALL_BULLETS_PENALTY = 0.06
NARROW_TEXT_PENALTY = 0.0025
LONE_CAPTION_PENALTY = 0.05
# Bullets may shrink an exhibit to this share of the size that it would have alone.
LEAST_SHARE = 0.7
# Even on a slide that cannot fit, the exhibit gets this much height.
LEAST_HEIGHT = 30


@dataclass(frozen=True, slots=True)
class Arrangement(Fit):
    """`text_share` is the percentage of the width for the text beside the exhibit, or 0 if it stands above."""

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
    """Every way to share the box, ending with the bullets above the exhibit in their smallest size."""
    caption = caption_of(display)
    alone = _fit_display(display, (), box, canvas)
    if not (alone.fits and (bullets or caption)):
        yield Arrangement(alone.fits, alone.merit, Size.NORMAL, alone, 0, box.width)
        return
    # A table is as good in small type as in large, but the others lose by it.
    least_merit = LEAST_SHARE * alone.merit if bullets and not isinstance(alone, TableFit) else -math.inf
    for size in BULLET_SIZES_WITH_EXHIBIT if bullets else (Size.NORMAL,):
        for share in _text_shares(bullets, display):
            if not (room := _room(bullets, caption, size, share, box)):
                continue
            body = _fit_display(display, () if share else caption, room, canvas)
            merit = body.merit - _penalty(bullets, size, share)
            yield Arrangement(body.fits and body.merit >= least_merit, merit, size, body, share, room.width)


def _text_shares(bullets: Sequence[Bullet], display: Display) -> tuple[int, ...]:
    """Maths is read as a line, so it always gets the whole width. A caption alone takes the narrowest column."""
    if display.exhibit.kind in (ExhibitKind.EQUATION, ExhibitKind.THEOREM):
        return (0,)
    if bullets:
        return (*TEXT_SHARES, 0)
    return (TEXT_SHARES[-1], 0) if display.caption else (0,)


def _room(bullets: Sequence[Bullet], caption: Text, size: Size, share: int, box: Box) -> Box | None:
    """What the text leaves to the exhibit. One that stands beside the text has its caption under the bullets."""
    if not share:
        return box.less(height=_list_height(bullets, size, box.width) + EXHIBIT_GAP) if bullets else box
    width = box.width * share / 100
    height = _list_height(bullets, size, width)
    if caption:
        height += EXHIBIT_GAP + text_height(caption, ASIDE_SIZE, width)
    return box.less(width=width + GUTTER_SHARE * box.width) if height <= box.height else None


def _penalty(bullets: Sequence[Bullet], size: Size, share: int) -> float:
    narrowness = TEXT_SHARES[0] + 1 - share if share else 0
    lone_caption = bool(share) and not bullets
    return (
        SMALL_BULLETS_PENALTY * (size is not Size.NORMAL)
        + NARROW_TEXT_PENALTY * narrowness
        + LONE_CAPTION_PENALTY * lone_caption
    )


def _fit_display(display: Display, caption: Text, box: Box, canvas: Canvas) -> BodyFit:
    """Set the exhibit in what its lead-in, its legend and a caption under it leave of the box."""
    height = box.height
    for text, size in ((display.lead_in, Size.NORMAL), (display.legend, Size.SMALL), (caption, Size.FLOOR)):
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
