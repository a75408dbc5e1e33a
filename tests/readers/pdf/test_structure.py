"""Front matter, headings, reading order and page furniture."""

from paper2beamer.text import plain, position_of
from tests.readers.typeset import Sheet, body, outline, paper_of, paragraphs, titled


def test_title_is_the_largest_type_and_may_take_two_lines(tmp_path):
    page = Sheet().heading(72, 50, "Journal of Invented Rivers", 20)
    page.heading(72, 100, "Gauges That Drift", 17).heading(72, 120, "in Cold Weather", 17)
    page.heading(72, 170, "1 Introduction").filler(72, 190)
    assert plain(paper_of(tmp_path, page).title) == "Gauges That Drift in Cold Weather"


def test_title_in_capitals_keeps_only_the_papers_acronyms(tmp_path):
    page = Sheet().heading(72, 90, "RADAR GAUGES FOR AIDA RIVERS", 16).heading(72, 140, "1 Introduction")
    page.filler(72, 160).line(72, 208, "and all of the AIDA rivers have a radar of their own.")
    assert plain(paper_of(tmp_path, page).title) == "Radar Gauges for AIDA Rivers"


def test_small_capitals_get_their_lower_case_back(tmp_path):
    page = Sheet().line(72, 90, "R", ("roman", "IVER", 14, 0), "N", ("roman", "ET GAUGES", 14, 0), size=18)
    page.heading(72, 140, "1 Introduction").filler(72, 160)
    assert plain(paper_of(tmp_path, page).title) == "RiverNet gauges"


def test_byline_gives_authors_without_marks_and_institutions(tmp_path):
    mark = ("roman", "1", 8, 4)
    page = Sheet().heading(72, 90, "Gauges That Drift", 18)
    page.line(72, 120, "A. Writer", mark, ", B. van Second", mark, " and C. Third", size=12)
    page.line(72, 138, mark, "Department of Water, Invented University, New Town", font="italic")
    page.heading(72, 170, "Abstract", 10).lines(72, 185, "We show that the gauges of rivers drift in the cold.", size=9)
    page.line(72, 205, "Keywords: rivers, frost", size=9).heading(72, 240, "1 Introduction").filler(72, 260)
    paper = paper_of(tmp_path, page)
    assert paper.authors == ("A. Writer", "B. van Second", "C. Third")
    assert paper.affiliations == ("Invented University",)
    assert [plain(each.text) for each in paper.abstract] == ["We show that the gauges of rivers drift in the cold."]


def test_an_abstract_that_is_all_bold_emphasises_nothing(tmp_path):
    page = Sheet().heading(72, 90, "Gauges That Drift", 18).heading(72, 170, "Abstract", 10)
    page.line(72, 185, "We show that the gauges of rivers drift in the cold, and that a warm", font="bold", size=9)
    page.line(72, 196, "box around the float is enough to stop them.", font="bold", size=9)
    page.heading(72, 240, "1 Introduction").filler(72, 260)
    [abstract] = paper_of(tmp_path, page).abstract
    assert [bool(run.style) for run in abstract.text] == [False]


def test_numbers_give_levels_and_letters_after_the_references_give_appendices(tmp_path):
    page = titled().heading(72, 230, "2 Method").heading(72, 255, "2.1 Floats", 10).filler(72, 275)
    page.heading(72, 345, "References").line(72, 365, "[1] A. Writer. On weirs and floats. Water, 2001.", size=9)
    page.heading(72, 400, "A   Proofs").filler(72, 420).heading(72, 490, "A.1 Lemmas", 10).filler(72, 510)
    paper = paper_of(tmp_path, page)
    assert outline(paper) == [
        ("1", "Introduction", 1, False),
        ("2", "Method", 1, False),
        ("2.1", "Floats", 2, False),
        ("A", "Proofs", 1, True),
        ("A.1", "Lemmas", 2, True),
    ]
    assert "weirs" not in body(paper)


def test_roman_numerals_have_lettered_subsections(tmp_path):
    page = Sheet().heading(72, 90, "Gauges That Drift", 18).line(140, 140, "I. INTRODUCTION").filler(72, 160)
    page.line(140, 230, "II. METHOD").line(72, 250, "A. Floats and weirs", font="italic").filler(72, 270)
    expected = [("I", "Introduction", 1, False), ("II", "Method", 1, False), ("A", "Floats and weirs", 2, False)]
    assert outline(paper_of(tmp_path, page)) == expected


def test_headings_without_numbers_are_ranked_by_their_type(tmp_path):
    page = Sheet().heading(72, 90, "Gauges That Drift", 18)
    for index, (words, size) in enumerate([("Introduction", 13), ("Methods", 13), ("Sites", 10), ("Floats", 10)]):
        page.heading(72, 140 + 90 * index, words, size).filler(72, 160 + 90 * index)
    assert [(title, level) for _, title, level, _ in outline(paper_of(tmp_path, page))] == [
        ("Introduction", 1),
        ("Methods", 1),
        ("Sites", 2),
        ("Floats", 2),
    ]


def test_a_bold_numbered_list_is_not_the_outline(tmp_path):
    page = titled().heading(72, 225, "1. Floats", 10).heading(72, 245, "2. Weirs", 10).heading(72, 265, "3. Dams", 10)
    page.heading(72, 300, "2 Method").filler(72, 320)
    assert [title for _, title, _, _ in outline(paper_of(tmp_path, page))] == ["Introduction", "Method"]


def test_columns_are_read_in_turn_whatever_the_order_of_drawing(tmp_path):
    page = Sheet().heading(200, 90, "Gauges That Drift", 18)
    page.line(330, 140, "then at the top of the right column it goes on and on").filler(330, 152, 19)
    page.heading(60, 140, "1 Introduction").filler(60, 160, 17).line(
        60, 364, "until the left column comes to its end and"
    )
    assert "comes to its end and then at the top of the right column" in body(paper_of(tmp_path, page))


def test_running_heads_page_numbers_and_footnotes_stay_out_of_a_sentence(tmp_path):
    first = titled().line(72, 208, "The float", ("roman", "1", 7, 4), " sinks a little when the water under it is")
    first.line(72, 700, ("roman", "1", 6, 3), "It is made of cork from an invented forest.", size=8)
    second = Sheet().line(72, 90, "colder than four degrees. Warm water lifts it again.").filler(72, 102)
    for number, page in enumerate((first, second), 1):
        page.line(72, 40, "A. Writer: Gauges That Drift").line(300, 750, str(number))
    paper = paper_of(tmp_path, first, second)
    assert "The float sinks a little when the water under it is colder than four degrees." in body(paper)
    assert "cork" not in body(paper)
    assert "Writer" not in body(paper)


def test_sentences_know_their_page(tmp_path):
    second = Sheet().heading(72, 90, "2 Method").filler(72, 110)
    pages = [position_of(each.text).page for each in paragraphs(paper_of(tmp_path, titled(), second))]
    assert pages == [1, 2]


def test_a_heading_at_the_top_of_a_page_is_no_page_number(tmp_path):
    second = Sheet().heading(72, 60, "2").heading(96, 60, "Method").filler(72, 80)
    assert outline(paper_of(tmp_path, titled(), second))[1] == ("2", "Method", 1, False)


def test_line_numbers_are_left_out(tmp_path):
    page = titled().filler(72, 208, 6)
    for index in range(10):
        page.line(45, 160 + 12 * index, str(101 + index))
    assert not any(character.isdigit() for character in body(paper_of(tmp_path, page)))


def test_a_page_that_is_stored_on_its_side_is_read_upright(tmp_path):
    page = titled()
    page.operators.insert(0, "0 1 -1 0 792 0 cm")
    page.attributes = "/Rotate 90"
    paper = paper_of(tmp_path, page)
    assert "a second gauge stood below the weir" in body(paper)


def test_a_supplement_that_counts_again_is_an_appendix(tmp_path):
    page = titled().heading(72, 230, "2 Method").filler(72, 250).heading(72, 320, "References")
    page.line(72, 340, "[1] A. Writer. On weirs and floats. Water, 2001.", size=9)
    for index, words in enumerate(["1 Sites", "2 Floats", "3 Results"]):
        page.heading(72, 380 + 90 * index, words).filler(72, 400 + 90 * index)
    assert [is_appendix for *_, is_appendix in outline(paper_of(tmp_path, page))] == [False, False, True, True, True]


def test_a_line_number_close_to_a_large_heading_is_not_its_number(tmp_path):
    page = (
        Sheet().heading(72, 90, "Gauges That Drift", 18).line(57, 140, "11", size=5).heading(72, 140, "1 Introduction")
    )
    for index in range(4):
        page.line(57, 160 + 12 * index, str(12 + index), size=5).filler(72, 160 + 12 * index, 1)
    paper = paper_of(tmp_path, page.heading(72, 230, "2 Method").filler(72, 250))
    assert [(number, title) for number, title, *_ in outline(paper)] == [("1", "Introduction"), ("2", "Method")]
