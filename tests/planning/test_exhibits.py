from dataclasses import replace

import pytest

from paper2beamer.exhibits import Exhibit, ExhibitKind, Formula
from paper2beamer.paper import Work
from paper2beamer.text import Run, RunKind, Steer, plain, prose
from tests.planning.invented import article, claims, figure, lines, paper_of, planned, section, spoken, table, text

EXHIBITS = (
    figure("fig:knobs", "Settings of the knobs."),
    figure("fig:plan", "Overview of the graph filter."),
    table("tab:sizes", "Statistics of the gauges."),
    table("tab:main", "Forecast error of each method."),
)


def shown(slides, kind="section"):
    return [slide.id for slide in slides if slide.display and slide.kind == kind]


def test_the_overview_and_the_main_results_are_shown_and_the_rest_follow_the_end():
    slides = planned(article(exhibits=EXHIBITS), slides=7).deck.slides
    assert shown(slides) == ["figure-plan", "table-main"]
    assert shown(slides[-2:], "backup") == ["figure-knobs", "table-sizes"]


def test_what_is_on_no_slide_is_counted():
    unread = replace(figure("fig:lost", "A lost file."), body=None)
    plan = planned(article(exhibits=(*EXHIBITS, unread)), slides=7, backup=False)
    assert plan.left_out == "2 figures, 1 table"


def test_pins_and_exclusions_overrule_the_ranking():
    steered = (replace(EXHIBITS[0], steer=Steer.PIN), replace(EXHIBITS[1], steer=Steer.EXCLUDE))
    slides = planned(article(exhibits=steered), slides=3).deck.slides
    assert [(slide.id, slide.kind) for slide in slides if slide.display] == [("figure-knobs", "section")]


def test_a_figure_stands_with_the_papers_sentence_about_it():
    reference = Run("2", RunKind.REFERENCE, targets=("fig:plan",))
    mention = text("Figure ", reference, " shows that the error falls with every added neighbour.")
    paper = paper_of(section("Method", claims(), extra=[mention]), exhibits=(replace(EXHIBITS[1], section=0),))
    slide = next(slide for slide in spoken(paper) if slide.display)
    assert lines(slide) == ["The error falls with every added neighbour"]


@pytest.mark.parametrize(
    ("caption", "title"),
    [
        ("Drift in winter. Each dot is a gauge.", "Drift in winter"),
        ("An illustration of the graph filter.", "Graph filter"),
        (
            "Forecast error: lower is better, and the bars show the spread over twelve valleys in two years.",
            "Forecast error",
        ),
        ("Phase diagram of " + "very " * 12 + "cold rivers.", "The Filter: Phase diagram"),
        ("Left: the gauge. Right: the radio.", "The Filter (2)"),
        ("Rain (top) and " + "very " * 12 + "cold snow (bottom).", "The Filter (2)"),
        ("List of per-gauge, per-valley and per-river readings of " + "very " * 9 + "cold days.", "The Filter: List"),
    ],
)
def test_a_figures_title_comes_from_its_caption_or_its_section(caption, title):
    slides = spoken(article(exhibits=(figure("f", caption),)), slides=7)
    assert [plain(slide.title) for slide in slides if slide.display] == [title]


def with_equation(before, after):
    sentence = text(before, Run("", RunKind.DISPLAY, targets=("eq:loss",)), *after)
    equation = Exhibit(
        "eq:loss", ExhibitKind.EQUATION, Formula(r"L = \sum_i (y_i - f(x_i))^2 + \lambda \|w\|"), section=0
    )
    paper = paper_of(
        section("Introduction", claims()), section("Method", claims(), extra=[sentence]), exhibits=(equation,)
    )
    return [slide for slide in spoken(paper) if slide.display]


def test_an_equation_comes_with_its_name_lead_in_and_where_clause():
    after = (" where ", Run("y_i", RunKind.MATHS), " is the measured level.")
    (slide,) = with_equation("Then, the training loss is defined as ", after)
    assert plain(slide.title) == "The training loss"
    assert plain(slide.display.lead_in) == "The training loss is defined as"
    assert plain(slide.display.legend) == "where $y_i$ is the measured level"


def test_a_step_of_a_derivation_is_not_shown():
    assert with_equation("This then gives us ", ()) == []
    assert with_equation("We found that any forecast with ", (" is too slow.",)) == []


def test_the_references_are_the_works_that_the_slides_cite():
    works = (Work("ng", "Ng, 2020", prose("Kriging rivers"), "Hydrology"), Work("li", "Li, 2019", prose("Unused")))
    cited = text("Kriging ", Run("(Ng, 2020)", RunKind.CITATION, targets=("ng",)))
    slides = planned(article(exhibits=(table("t", "Errors.", cell=cited),), bibliography=works)).deck.slides
    assert (slides[-1].kind, lines(slides[-1])) == ("references", ["Ng, 2020. Kriging rivers. Hydrology"])


def test_a_table_about_the_data_follows_the_data_slide():
    data = text("We evaluate on the Upland dataset, which contains 900 hourly readings from twelve gauges.")
    source = claims()
    sections = (section("Introduction", source), section("Experiments", source, extra=[data]))
    slides = spoken(paper_of(*sections, exhibits=(table("sizes", "Sizes of the datasets.", section=1),)))
    assert [slide.id for slide in slides[-4:-1]] == ["topic-dataset", "table-sizes", "section-experiments"]


def test_a_lead_in_keeps_a_citation_that_is_part_of_its_grammar():
    (slide,) = with_equation("The training loss of [3] is defined as ", ())
    assert plain(slide.display.lead_in) == "The training loss of [3] is defined as"


@pytest.mark.parametrize(
    ("caption", "small_print"),
    [
        ("An illustration of the graph filter. Arrows are readings.", "Arrows are readings."),
        ("Two gauges. Left: in summer. Right: in winter.", "Left: in summer. Right: in winter."),
        ("Two gauges. Left: in summer. Right: in " + "very " * 60 + "cold weather.", ""),
    ],
)
def test_the_small_print_adds_to_the_title_and_describes_every_panel_or_none(caption, small_print):
    slides = spoken(article(exhibits=(figure("f", caption),)), slides=7)
    assert [plain(slide.display.caption) for slide in slides if slide.display] == [small_print]


def test_a_table_of_unreadable_cells_is_left_out():
    plan = planned(article(exhibits=(table("t", "Photos.", cell=text(Run("\\photo", RunKind.UNREADABLE))),)))
    assert (shown(plan.deck.slides), plan.left_out) == ([], "1 table")
