import pytest

from paper2beamer.deck import Deck
from paper2beamer.layout.page import PAGES, Size
from paper2beamer.layout.title_page import short_title, title_page
from paper2beamer.text import plain, prose
from tests.layout.slides import CLAIM


def page_of(title="Damp walls", **fields):
    return title_page(Deck(prose(title), (), **fields), PAGES["16:9"])


def test_a_longer_title_is_set_smaller():
    assert page_of().title_size is Size.DISPLAY
    assert page_of(f"{CLAIM} and {CLAIM}").title_size is Size.HEADLINE


@pytest.mark.parametrize(
    ("title", "parts"),
    [
        ("Sponge: a new survey of the damp cellar walls", ["Sponge:", "a new survey of the damp cellar walls"]),
        ("Moss: a study", ["Moss: a study"]),
        (
            "Walls of cellars at 1:20 scale, and the moss on them",
            ["Walls of cellars at 1:20 scale, and the moss on them"],
        ),
    ],
)
def test_a_title_breaks_after_its_colon_if_that_costs_no_line(title, parts):
    assert [plain(part) for part in page_of(title).title_parts] == parts


def test_twenty_authors_are_all_named():
    assert len(page_of(authors=("Firstname Authorsson",) * 20).authors) == 20


def test_a_collaboration_ends_in_et_al():
    assert page_of(authors=("Firstname Authorsson",) * 900).authors[-1] == "et\u00a0al."


def test_affiliations_are_shown_all_or_none():
    places = tuple(f"Department {number} of the Example University of Walls" for number in range(12))
    assert page_of(affiliations=places[:3]).affiliations == places[:3]
    assert page_of(affiliations=places).affiliations == ()


def test_the_occasion_has_only_the_parts_that_are_given():
    assert page_of(presenter="A. Author", date="May").occasion == "Presented by A. Author · May"


@pytest.mark.parametrize(
    ("title", "own", "footer"),
    [("Moss: a study", "", "Moss: a study"), (CLAIM, "Moss", "Moss"), (f"Sponge: {CLAIM} {CLAIM}", "", "Sponge")],
)
def test_the_footer_takes_the_shortest_whole_title_that_it_needs(title, own, footer):
    assert plain(short_title(Deck(prose(title), (), short_title=prose(own)))) == footer


def test_a_title_with_no_short_form_is_cut_between_words():
    footer = plain(short_title(Deck(prose(f"{CLAIM} {CLAIM}"), ())))
    assert footer.endswith("…")
    assert f"{CLAIM} {CLAIM}".startswith(footer[:-1] + " ")
