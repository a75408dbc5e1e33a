from paper2beamer.exhibits import Cell, Code, Pseudocode, Step
from paper2beamer.layout import Canvas, fits, fitted
from paper2beamer.text import plain
from tests.layout.slides import CLAIM, Pictures, grid, picture, scores, slide, text

CANVAS = Canvas(Pictures())


def excerpt_of(body):
    cut = fitted(slide(CLAIM, body=body), CANVAS)
    assert fits(cut, CANVAS)
    assert cut.bullets == slide(CLAIM).bullets
    return cut.display


def cells(display):
    return [[plain(cell.text) for cell in row.cells] for row in display.exhibit.body.rows]


def names(display):
    return [row[0] for row in cells(display)]


def test_a_slide_that_fits_is_left_alone():
    whole = slide(CLAIM, body=grid(*scores(3, 3)))
    assert fitted(whole, CANVAS) is whole


def test_bullets_are_never_cut():
    assert fitted(slide(*[CLAIM] * 12), CANVAS) is None
    assert fitted(slide(*[CLAIM] * 12, body=grid(*scores(30, 3))), CANVAS) is None


def test_a_long_table_keeps_its_header_and_key_rows_in_order_and_says_so():
    rows = scores(30, 2)
    rows[15], rows[29] = "Best rival|*99*|1", "Sponge (ours)|5|6"
    display = excerpt_of(grid(*rows))
    first = [f"Method {row}" for row in range(6)]
    assert names(display) == ["Method", *first, "Method 13", "Best rival", "Method 27", "Sponge (ours)"]
    assert display.excerpt == "Excerpt: 10 of 30 rows"


def test_the_authors_rows_come_with_rivals_even_if_there_are_many():
    display = excerpt_of(grid("Method|A|B", *["Rival|1|2", "Ours|3|4"] * 20))
    assert names(display).count("Rival") >= 3


def test_a_wide_table_keeps_its_labels_and_its_average():
    rows = scores(3, 24)
    rows[0] = rows[0].replace("Set 23", "Average")
    display = excerpt_of(grid(*rows))
    header = cells(display)[0]
    assert (header[:2], header[-1]) == (["Method", "Set 0"], "Average")
    assert display.excerpt == f"Excerpt: {len(header)} of 25 columns"


def test_columns_under_one_heading_go_together():
    groups = [Cell(()), *(Cell(text(f"Year {year}"), 5) for year in range(5))]
    display = excerpt_of(grid(groups, *scores(3, 25), header_rows=2))
    assert [cell.columns for cell in display.exhibit.body.rows[0].cells] == [1, 5, 5]


def test_a_kept_row_keeps_the_heading_of_its_group():
    rows = scores(30, 2)
    rows[20], rows[30] = [Cell(text("In winter"), 3)], "Ours|1|2"
    assert names(excerpt_of(grid(*rows)))[-3:] == ["In winter", "Method 28", "Ours"]


def test_a_merged_label_moves_to_the_first_row_that_is_kept():
    def group(label, last):
        first = [Cell(text(label), rows=15), Cell(text("Rival")), Cell(text("1"))]
        return [first, *["|Rival|1"] * 13, f"|{last}|2"]

    display = excerpt_of(grid("Season|Method|Score", *group("Summer", "Rival"), *group("Winter", "Ours")))
    assert cells(display)[-2:] == [["Winter", "Rival", "1"], ["", "Ours", "2"]]
    assert display.exhibit.body.rows[-2].cells[0].rows == 2


def test_a_row_with_a_blank_label_keeps_the_row_that_holds_it():
    rows = ["Season|Method|Score", "Summer|Rival|1", *["|Rival|1"] * 14, "Winter|First|1", *["|Rival|1"] * 9, "|Ours|2"]
    assert cells(excerpt_of(grid(*rows)))[-3][:2] == ["Winter", "First"]


def test_pseudocode_and_code_keep_their_first_lines():
    steps = tuple(Step(text(f"read sensor {number}")) for number in range(60))
    display = excerpt_of(Pseudocode(steps))
    count = len(display.exhibit.body.steps)
    assert (display.exhibit.body.steps, display.excerpt) == (steps[:count], f"Excerpt: first {count} of 60 lines")
    lines = excerpt_of(Code("\n".join(map(str, range(60))))).exhibit.body.source.split()
    assert lines[:5] == ["0", "1", "2", "3", "4"]


def test_a_sheet_of_many_panels_keeps_the_first():
    assert excerpt_of(picture(*["400x300"] * 30)).excerpt == "Excerpt: first 8 of 30 panels"


def test_a_table_of_prose_loses_rows_and_never_its_prose():
    def prose_table(sentences):
        return grid("Wall|Year|Remark", *["Brick|2020|" + " ".join([CLAIM] * sentences)] * 8)

    assert excerpt_of(prose_table(4)).excerpt == "Excerpt: 3 of 8 rows"
    assert fitted(slide(body=prose_table(20)), CANVAS) is None
