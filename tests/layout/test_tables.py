from hypothesis import given
from hypothesis import strategies as st

from paper2beamer.exhibits import Cell, Grid, Row
from paper2beamer.layout.page import Box, Size
from paper2beamer.layout.tables import fit_table
from tests.layout.slides import CLAIM, grid, scores, text

BOX = Box(400, 180)


def test_type_steps_down_as_rows_are_added_and_stops_at_the_floor():
    few, many, too_many = (fit_table(grid(*scores(rows, 3)), BOX) for rows in (4, 13, 18))
    assert (few.size, many.size) == (Size.NORMAL, Size.FLOOR)
    assert (few.fits, many.fits, too_many.fits) == (True, True, False)


def test_only_the_column_of_prose_wraps():
    fit = fit_table(grid("Wall|Water|Remark", f"Red brick|1.5 ± 0.2|{CLAIM} and {CLAIM}"), BOX)
    assert fit.fits
    assert [width is not None for width in fit.widths] == [False, False, True]


def test_rules_between_groups_stay_but_a_lattice_goes():
    def ruled(rules):
        return [n for n, row in enumerate(fit_table(grid(*scores(8, 2), rules=rules), BOX).rows) if row.rule_above]

    assert ruled([5]) == [1, 5]
    assert ruled(range(9)) == [1]


def test_a_merged_cell_never_hides_the_text_under_it():
    fit = fit_table(grid("A|B", [Cell(text("Brick"), rows=3), Cell(text("1"))], "|2", "Stone|3"), BOX)
    assert [(row.cells[0].rows, row.cells[0].covered) for row in fit.rows[1:]] == [(2, False), (1, True), (1, False)]


cells = st.builds(Cell, st.sampled_from([(), text("1.5"), text(CLAIM)]), st.integers(1, 3), st.integers(1, 3))
rows = st.builds(Row, st.lists(cells, max_size=4).map(tuple), st.booleans())


@given(st.builds(Grid, st.lists(rows, max_size=6).map(tuple), st.text("lcr", max_size=4), st.integers(0, 3)))
def test_any_grid_comes_out_rectangular_with_all_its_text(table):
    fit = fit_table(table, BOX)
    assert all(sum(cell.columns for cell in row.cells) == len(fit.alignments) for row in fit.rows)
    before, after = ([cell.text for row in each.rows for cell in row.cells if cell.text] for each in (table, fit))
    assert after == before


def test_headers_wrap_before_the_names_of_rows_do():
    header = "Wall|" + "|".join(["Water in summer"] * 5)
    fit = fit_table(grid(header, "Red brick on the north side|1|2|3|4|5"), BOX)
    assert [width is not None for width in fit.widths] == [False, True, True, True, True, True]
