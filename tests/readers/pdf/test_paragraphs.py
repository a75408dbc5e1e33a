"""Paragraphs, lists, hyphens, citations and references."""

import pytest

from paper2beamer.text import RunKind, Style, plain
from tests.readers.typeset import body, paper_of, paragraphs, runs, titled


def with_references(page, *entries):
    return page.heading(72, 400, "References").lines(72, 420, *entries, size=9)


def test_an_indent_after_a_full_stop_starts_a_paragraph(tmp_path):
    page = titled().line(72, 208, "at last.").line(87, 220, "Frost comes early in the valley of the upper river.")
    assert plain(paragraphs(paper_of(tmp_path, page))[1].text) == "Frost comes early in the valley of the upper river."


def test_list_items_lose_their_markers_and_keep_their_depth(tmp_path):
    page = titled().line(72, 208, "We make two claims:")
    page.line(82, 226, "• Floats drift when they are left in the cold for more than").line(88, 238, "a single night.")
    page.line(100, 256, "– Cork drifts most.").line(82, 274, "• Radar does not.")
    assert [(each.depth, plain(each.text)) for each in paragraphs(paper_of(tmp_path, page))[1:]] == [
        (1, "Floats drift when they are left in the cold for more than a single night."),
        (2, "Cork drifts most."),
        (1, "Radar does not."),
    ]


def test_bold_opening_words_are_a_lead_in(tmp_path):
    page = titled().line(72, 208, "at last.").line(72, 228, ("bold", "Data."), " We read forty gauges in one winter.")
    paragraph = paragraphs(paper_of(tmp_path, page))[1]
    assert (plain(paragraph.lead_in), plain(paragraph.text)) == ("Data", "We read forty gauges in one winter.")


@pytest.mark.parametrize(
    ("end", "start", "expected"),
    [
        ("calibra-", "tion", "calibration"),
        ("ice-", "bound", "ice-bound"),  # as the paper writes it elsewhere
        ("anti-", "Roman", "anti-Roman"),
        ("model-", "based", "model-based"),
        ("pre-", "and post-flood", "pre- and post-flood"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line_goes_only_if_it_breaks_a_word(tmp_path, end, start, expected):
    page = titled().lines(72, 208, f"on every ice-bound river that we know there is a kind of {end}", f"{start} work.")
    assert f"a kind of {expected} work." in body(paper_of(tmp_path, page))


def test_emphasis_and_code_keep_their_kind(tmp_path):
    page = titled().line(72, 208, "and it is ", ("italic", "never"), " safe to call ", ("mono", "reset"), " in winter.")
    paper = paper_of(tmp_path, page)
    assert [run.text for run in runs(paper, RunKind.TEXT) if run.style is Style.ITALIC] == ["never"]
    assert [run.text for run in runs(paper, RunKind.CODE)] == ["reset"]


def test_a_listing_in_the_middle_of_a_sentence_leaves_a_visible_gap(tmp_path):
    page = titled().line(72, 208, "so we call").line(100, 226, "reset(gauge)", font="mono").line(72, 244, "at dawn.")
    assert body(paper_of(tmp_path, page)).endswith("so we call […] at dawn.")


def test_numbered_citations_are_resolved_and_intervals_are_not(tmp_path):
    page = titled().line(72, 208, "as is known [1, 2] for all depths in [0, 2] and in [2, 9].")
    with_references(
        page,
        "[1] A. Writer, B. Second, and C. Third. On weirs and floats. Water, 12(3):1–9, 2001.",
        "[2] Other, D., Else, E.: Cold rivers. In: Frost, pp. 4–5 (1999)",
    )
    paper = paper_of(tmp_path, page)
    assert body(paper).endswith(
        "known (Writer et al., 2001; Other and Else, 1999) for all depths in [0, 2] and in [2, 9]."
    )
    assert [plain(work.title) for work in paper.bibliography] == ["On weirs and floats", "Cold rivers"]
    assert runs(paper, RunKind.CITATION)[0].targets == tuple(work.key for work in paper.bibliography)


def test_a_raised_citation_moves_before_its_full_stop(tmp_path):
    page = titled().line(72, 208, "as all floats do.", ("roman", "1", 7, 4), " Radar is better than that.")
    with_references(page, "1. Writer AB, Second C. On weirs and floats. Water. 2001;12:1–9.")
    assert body(paper_of(tmp_path, page)).endswith("floats do (Writer and Second, 2001). Radar is better than that.")


def test_a_citation_by_name_finds_its_work(tmp_path):
    page = titled().line(72, 208, "as Writer and Second (2001) have shown for weirs.")
    paper = paper_of(tmp_path, with_references(page, "Ann Writer and Bo Second. 2001. On weirs and floats. Water."))
    [citation] = runs(paper, RunKind.CITATION)
    assert (citation.text, citation.targets) == ("Writer and Second (2001)", (paper.bibliography[0].key,))


def test_references_with_no_heading_stay_out_of_the_text(tmp_path):
    page = titled().lines(72, 240, *(f"[{key}] A. Writer, Invented Letters 4, 12 (200{key})." for key in "123"))
    paper = paper_of(tmp_path, page)
    assert "Invented Letters" not in body(paper)
    assert [work.short for work in paper.bibliography] == ["Writer, 2001", "Writer, 2002", "Writer, 2003"]


def test_a_reference_that_tex_could_not_resolve_is_unreadable(tmp_path):
    page = titled().line(72, 208, "which is shown in Table ?? for each of the rivers.")
    assert [run.text for run in runs(paper_of(tmp_path, page), RunKind.UNREADABLE)] == ["??"]
