from dataclasses import replace

import pytest

from paper2beamer.deck import SlideKind
from paper2beamer.exhibits import Code, ExhibitKind, Formula, Pseudocode, Statement, Step
from paper2beamer.layout import Canvas, arrange, fits, title_fits
from paper2beamer.layout.page import Size
from tests.layout.slides import CLAIM, Pictures, picture, slide, text

CANVAS = Canvas(Pictures())


def shape(made):
    return [len(row) for row in arrange(made, CANVAS).body.rows]


def test_four_bullets_fit_in_large_type_and_twelve_do_not_fit():
    assert arrange(slide(*[CLAIM] * 4), CANVAS).size is Size.LARGE
    assert not fits(slide(*[CLAIM] * 12), CANVAS)


def test_references_fit_where_bullets_would_not():
    assert fits(slide(*[CLAIM] * 12, kind=SlideKind.REFERENCES), CANVAS)


def test_a_word_wider_than_the_slide_does_not_fit():
    assert not fits(slide("m" * 60), CANVAS)


def test_a_longer_title_leaves_less_room():
    bullets = [CLAIM] * 8
    assert fits(slide(*bullets), CANVAS)
    assert not fits(slide(*bullets, title=f"{CLAIM} too"), CANVAS)


def test_a_title_may_fit_the_wide_page_only():
    title = text("Moss on the north wall stays damp for three days")
    assert title_fits(title, CANVAS)
    assert not title_fits(title, Canvas(Pictures(), "4:3"))


def test_a_wide_figure_takes_the_full_width_under_its_bullets():
    arrangement = arrange(slide(CLAIM, CLAIM, body=picture("1200x300")), CANVAS)
    assert arrangement.text_share == 0
    assert arrangement.body.rows[0][0].box.width == pytest.approx(CANVAS.page.text_width)


@pytest.mark.parametrize("size", ["400x400", "200x500", "400x300"])
def test_a_square_or_tall_figure_stands_beside_its_bullets(size):
    assert arrange(slide(CLAIM, CLAIM, body=picture(size)), CANVAS).text_share > 0


def test_bullets_never_squeeze_a_figure():
    assert not fits(slide(*[CLAIM] * 6, body=picture("1200x400")), CANVAS)


@pytest.mark.parametrize(
    ("sizes", "rows"),
    [(["400x300"] * 2, [2]), (["1200x200"] * 2, [1, 1]), (["600x300"] * 4, [2, 2]), (["400x300"] * 6, [3, 3])],
)
def test_panels_take_the_grid_that_shows_them_largest(sizes, rows):
    assert shape(slide(body=picture(*sizes))) == rows


def test_thirty_panels_are_stamps():
    assert not fits(slide(body=picture(*["400x300"] * 30)), CANVAS)


def test_an_exhibit_that_cannot_be_shown_does_not_fit():
    assert not fits(slide(body=picture("400x300", "missing")), CANVAS)
    shown = slide(body=Formula("x"))
    unread = replace(shown.display, exhibit=replace(shown.display.exhibit, body=None))
    assert not fits(replace(shown, display=unread), CANVAS)


def test_a_crop_of_print_is_neither_blown_up_nor_shrunk_past_reading():
    small = arrange(slide(body=picture("100x20"), exhibit_kind=ExhibitKind.EQUATION), CANVAS)
    assert small.fits
    assert small.body.rows[0][0].box.width == pytest.approx(140)
    assert not fits(slide(body=picture("450x600"), exhibit_kind=ExhibitKind.TABLE), CANVAS)


def test_an_equation_shrinks_with_its_length_down_to_the_floor():
    short, long, endless = (arrange(slide(body=Formula("+".join("x" * n))), CANVAS) for n in (3, 22, 40))
    assert (short.fits, long.fits, endless.fits) == (True, True, False)
    assert short.body.size.points > long.body.size.points
    assert (short.body.bounded, long.body.bounded) == (False, True)


def test_a_theorem_carries_its_caption_in_its_heading():
    body = arrange(slide(body=Statement("Lemma", (text(CLAIM),)), caption="Drying"), CANVAS).body
    assert "".join(run.text for run in body.heading) == "Lemma 2 (Drying)"


@pytest.mark.parametrize(("count", "columns"), [(8, [8]), (25, [13, 12])])
def test_long_pseudocode_runs_on_in_a_second_column(count, columns):
    body = arrange(slide(body=Pseudocode((Step(text("read the sensor")),) * count)), CANVAS).body
    assert [len(column) for column in body.columns] == columns


def test_a_long_line_of_code_is_broken_without_loss():
    line = "total = " + " + ".join(["reading"] * 20)
    printed = arrange(slide(body=Code(line)), CANVAS).body.code.source
    assert printed.count("\n") == 2
    assert printed.split() == line.split()


def test_a_long_caption_stands_beside_a_tall_figure_and_under_a_wide_one():
    tall, wide = (slide(body=picture(size), caption=f"{CLAIM}. {CLAIM}.") for size in ("300x400", "1200x300"))
    assert (
        arrange(tall, CANVAS).body.rows[0][0].box == arrange(slide(body=picture("300x400")), CANVAS).body.rows[0][0].box
    )
    assert arrange(wide, CANVAS).text_share == 0
