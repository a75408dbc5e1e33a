import pytest
from hypothesis import given
from hypothesis import strategies as st

from paper2beamer.language.splitting import split_paragraph
from paper2beamer.paper import Paragraph
from paper2beamer.text import Position, Run, RunKind, Steer, plain, position_of, prose


def split(*runs, **options):
    text = tuple(Run(run) if isinstance(run, str) else run for run in runs)
    return split_paragraph(Paragraph(text), **options)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Ng et al. Nets are used here.", "They work."],
        ["Rivers flood, e.g. Rhine and Elbe.", "Lakes do not."],
        ["See Fig. 2 and Eq. 3 for this.", "It rose by 2.5 m."],
        ["It was named by J. R. Smith in print.", "Nobody objected."],
        ["We call it type A.", "The rest is type B."],
        ["This follows Ng et al.", "We extend it."],
        ["The answer is no.", "Gauge no. 4 failed."],
        ["Does it drift?", "“It does.”", "(We checked.)", "40 gauges failed."],
        ["It is slow.", "mBERT is slower."],
    ],
)
def test_sentences_end_where_a_reader_would_stop(sentences):
    assert [plain(each) for each in split(" ".join(sentences))] == sentences


def test_a_full_stop_inside_maths_ends_nothing_but_one_after_it_does():
    found = split("Let ", Run("x = 1. A", RunKind.MATHS), " be small in ", Run("y", RunKind.MATHS), ". Rain falls.")
    assert [plain(each) for each in found] == ["Let $x = 1. A$ be small in $y$.", "Rain falls."]


def test_a_display_ends_its_sentence_only_before_a_capital():
    display = Run("", RunKind.DISPLAY, targets=("e",))
    found = split("It is ", display, " where all is known, so ", display, " Rain falls.")
    assert [plain(each) for each in found] == ["It is […] where all is known, so […]", "Rain falls."]


def test_a_citation_after_the_stop_stays_with_its_sentence():
    found = split("Gauges drift.", Run("(Ng, 2020)", RunKind.CITATION), " Rain falls.")
    assert [plain(each) for each in found] == ["Gauges drift. (Ng, 2020)", "Rain falls."]


def test_each_sentence_starts_on_its_own_line_and_a_pin_holds_for_one():
    first = Run("Gauges drift. Rain ", steer=Steer.PIN, position=Position("a.tex", 3))
    found = split(first, Run("falls. Snow melts.", position=Position("a.tex", 4)))
    assert [position_of(each).line for each in found] == [3, 3, 4]
    assert [each[0].steer for each in found] == [Steer.PIN, None, None]


def test_boundaries_given_by_the_input_are_kept():
    paragraph = Paragraph((Run("One. Still one."), Run("two")), sentence_starts=(0, 1))
    assert [plain(each) for each in split_paragraph(paragraph)] == ["One. Still one.", "two"]


@pytest.mark.parametrize(
    ("words", "citations"),
    [
        ("It drifts (Ng et al., 2020; Li and Wu, 2019a).", ["(Ng et al., 2020; Li and Wu, 2019a)"]),
        ("Li and Wu (2019) say so [3, 4].", ["Li and Wu (2019)", "[3, 4]"]),
        ("It rained (March 2020) on [0, 1] and x[2].", []),
    ],
)
def test_typed_citations_are_told_from_other_brackets(words, citations):
    (sentence,) = split(words, numbered_citations=True)
    assert [run.text for run in sentence if run.kind is RunKind.CITATION] == citations


@given(st.text(alphabet="aB .?()X1\n\u00a0e", max_size=60))
def test_splitting_loses_nothing_but_space(words):
    found = split_paragraph(Paragraph(prose(words)))
    assert "".join(plain(each) for each in found).replace(" ", "") == "".join(words.split())
