import math

import pytest

from paper2beamer.layout.metrics import TEXT_MARGIN, TEXT_SCALE, Words, measure
from paper2beamer.text import Run, RunKind, prose
from tests.layout.slides import text


def test_widths_are_those_of_helvetica():
    # H 722, i 222; in bold, i 278.
    assert measure(prose("Hi")).width == pytest.approx(0.944 * TEXT_SCALE * TEXT_MARGIN)
    assert measure(text("*Hi*")).width == pytest.approx(1.0 * TEXT_SCALE * TEXT_MARGIN)


@pytest.mark.parametrize(("width", "lines"), [(13, 1), (12, 2), (8, 3), (3.9, math.inf)])
def test_lines_break_between_words_only(width, lines):
    assert Words((4, 4, 4), 0).lines(width) == lines


def test_an_empty_text_takes_no_line():
    assert measure(()).lines(10) == 0


@pytest.mark.parametrize("source", ["re*al*ly", "($a + b$),", "A.\u00a0Author"])
def test_a_change_of_style_maths_and_a_tie_are_no_places_to_break(source):
    assert len(measure(text(source)).widths) == 1


def test_only_tall_maths_pushes_lines_apart():
    assert measure(text("$x$")).extra_height == 0
    assert measure(text(r"$\dfrac{a}{b}$")).extra_height > 0.5


def test_an_unreadable_run_is_as_wide_as_its_placeholder():
    assert measure((Run(r"\someverylongmacro", RunKind.UNREADABLE),)) == measure(prose("[…]"))
