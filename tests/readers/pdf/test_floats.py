"""Figures, tables and displays: what is found, and where it is cropped."""

import pytest

from paper2beamer.exhibits import ExhibitKind
from paper2beamer.text import RunKind, plain
from tests.readers.typeset import Sheet, body, crop_of, paper_of, runs, titled


def near(*edges):
    """A crop has up to two points of air, and ink is found to within a point or two."""
    return pytest.approx(edges, abs=4)


def test_a_figure_is_cropped_without_its_caption_and_its_labels_leave_the_text(tmp_path):
    page = titled().line(72, 208, "as we see in Figure 3 for the whole of the winter.")
    page.block(100, 240, 260, 330).line(160, 342, "Depth", size=8)
    page.lines(72, 365, "Figure 3: Drift of the float over one winter, read at the", "upper gauge.", size=9)
    paper = paper_of(tmp_path, page.filler(72, 410))
    [figure] = paper.exhibits
    assert (figure.kind, figure.number, figure.files) == (ExhibitKind.FIGURE, "3", ("paper.pdf",))
    assert plain(figure.caption) == "Drift of the float over one winter, read at the upper gauge."
    assert crop_of(figure) == near(100, 240, 260, 343)
    assert [(run.text, run.targets) for run in runs(paper, RunKind.REFERENCE)] == [("Figure 3", figure.labels)]
    assert "Depth" not in body(paper)
    assert "Drift of" not in body(paper)


def test_white_margins_are_cut_off(tmp_path):
    page = (
        titled().block(72, 220, 300, 350, grey=1).block(130, 260, 220, 320).line(72, 365, "Figure 1: A weir.", size=9)
    )
    assert crop_of(paper_of(tmp_path, page).exhibits[0]) == near(130, 260, 220, 320)


def test_a_crop_is_measured_from_the_visible_part_of_the_page(tmp_path):
    page = titled().photograph(100, 240, 260, 330).line(72, 350, "Figure 1: A weir.", size=9)
    page.attributes = "/CropBox [50 0 612 762]"
    assert crop_of(paper_of(tmp_path, page).exhibits[0]) == near(50, 210, 210, 300)


def test_figures_side_by_side_get_a_crop_each(tmp_path):
    page = titled().block(75, 240, 170, 330).block(200, 240, 300, 330)
    page.line(75, 350, "Figure 1: The upper gauge.", size=8).line(200, 350, "Figure 2: The lower gauge.", size=8)
    first, second = paper_of(tmp_path, page).exhibits
    assert (crop_of(first), crop_of(second)) == (near(75, 240, 170, 330), near(200, 240, 300, 330))


def table(page, top):
    page.rule(90, 280, top).rule(90, 280, top + 16).rule(90, 280, top + 45)
    for baseline, cells in zip((11, 28, 40), [("Gauge", "Drift"), ("Cork", "4.1"), ("Radar", "0.2")], strict=True):
        page.line(95, top + baseline, cells[0]).line(230, top + baseline, cells[1])
    return page


@pytest.mark.parametrize("caption_offset", [-10, 62], ids=["captions above", "captions below"])
def test_each_of_two_stacked_tables_goes_to_its_own_caption(tmp_path, caption_offset):
    page = titled()
    for number, top in ((1, 245), (2, 335)):
        table(page, top).line(90, top + caption_offset, f"Table {number}: Drift in winter {number}.", size=9)
    paper = paper_of(tmp_path, page.filler(72, 440))
    assert [crop_of(each) for each in paper.exhibits] == [near(90, 245, 280, 290), near(90, 335, 280, 380)]
    assert "Cork" not in body(paper)


def test_a_sentence_that_starts_with_figure_is_no_caption(tmp_path):
    page = titled().line(72, 208, "Figure 1. The drift is large, as the reader will have seen.")
    paper = paper_of(tmp_path, page)
    assert paper.exhibits == ()
    assert "The drift is large" in body(paper)


def test_a_ruled_algorithm_is_cropped_between_its_rules(tmp_path):
    page = titled().rule(72, 310, 225).line(72, 236, ("bold", "Algorithm 1"), " Sharing readings").rule(72, 310, 241)
    page.filler(72, 254, 3).rule(72, 310, 284).filler(72, 320)
    [algorithm] = paper_of(tmp_path, page).exhibits
    assert (algorithm.kind, plain(algorithm.caption)) == (ExhibitKind.ALGORITHM, "Sharing readings")
    assert crop_of(algorithm) == near(72, 241, 310, 284)


def test_a_logo_on_every_page_is_no_part_of_a_figure(tmp_path):
    last = Sheet().block(100, 70, 260, 200).line(72, 220, "Figure 1: A weir.", size=9).filler(72, 250)
    pages = [page.photograph(72, 20, 140, 50) for page in (titled(), Sheet().filler(72, 300), last)]
    assert crop_of(paper_of(tmp_path, *pages).exhibits[0]) == near(100, 70, 260, 200)


def test_a_figure_belongs_to_the_section_that_first_mentions_it(tmp_path):
    page = titled().block(100, 220, 260, 300).line(72, 320, "Figure 1: A weir.", size=9)
    page.heading(72, 360, "2 Method").filler(72, 380).line(72, 428, "which can be seen at the left of Fig. 1b as well.")
    assert paper_of(tmp_path, page).exhibits[0].section == 1


def test_a_display_is_cropped_without_its_number_and_stands_in_its_sentence(tmp_path):
    page = titled().line(72, 208, "so the drift is").line(160, 230, ("italic", "d"), " = 2", ("italic", "t"))
    page.line(300, 230, "(4)").line(72, 252, "where time is counted in days, and Eq. (4) always holds.")
    paper = paper_of(tmp_path, page)
    [equation] = paper.exhibits
    assert (equation.kind, equation.number) == (ExhibitKind.EQUATION, "4")
    assert crop_of(equation) == near(160, 223, 184, 232)
    assert "so the drift is […] where time" in body(paper)
    assert runs(paper, RunKind.DISPLAY)[0].targets == (equation.id,)
    assert runs(paper, RunKind.REFERENCE)[0].targets == equation.labels


def test_a_frame_around_figure_and_caption_is_left_out(tmp_path):
    page = titled().rule(72, 310, 225).rule(72, 310, 360).block(72, 225, 72.5, 360).block(309.5, 225, 310, 360)
    page.block(130, 231, 250, 330).line(79, 350, "Figure 1: A weir.", size=9).filler(72, 390)
    assert crop_of(paper_of(tmp_path, page).exhibits[0]) == near(130, 231, 250, 330)
