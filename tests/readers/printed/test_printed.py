import pytest

from paper2beamer.exhibits import ExhibitKind
from paper2beamer.readers.printed.labels import Names, caption_opening
from paper2beamer.readers.printed.references import mark_references
from paper2beamer.readers.printed.symbols import mark_flattened_maths, tidy
from paper2beamer.text import RunKind, plain, prose


@pytest.mark.parametrize(
    ("words", "mention", "targets"),
    [
        ("as in Table 2, 30 runs failed", "Table 2", ("table-2",)),
        ("see Figs. 3 and 4b for more", "Figs. 3 and 4b", ("figure-3", "figure-4")),
        ("in Table IV we list", "Table IV", ("table-IV",)),
        ("by Eq. (2.1) it holds", "Eq. (2.1)", ("equation-2.1",)),
        ("(see Appendix B)", "Appendix B", ("section-B",)),
        ("in §3.2.", "§3.2", ("section-3.2",)),
        ("and Extended Data Fig. 1 shows", "Extended Data Fig. 1", ("supplementary-figure-1",)),
    ],
)
def test_mentions_become_references(words, mention, targets):
    text = mark_references(prose(words))
    assert [(run.text, run.targets) for run in text if run.kind is RunKind.REFERENCE] == [(mention, targets)]
    assert plain(text) == words


@pytest.mark.parametrize("words", ["the table In question", "we configure 3 gauges", "a figure of 8"])
def test_other_words_stay_prose(words):
    assert mark_references(prose(words)) == prose(words)


@pytest.mark.parametrize(
    ("words", "name", "rest"),
    [
        ("FIG. 2. A weir", "figure-2", "A weir"),
        ("Fig. 3 | A weir", "figure-3", "A weir"),
        ("TABLE II Drift", "table-II", "Drift"),
        ("Figure 4.1: A weir", "figure-4.1", "A weir"),
        ("Table A2. Drift", "table-A2", "Drift"),
    ],
)
def test_a_caption_gives_its_label(words, name, rest):
    opening = caption_opening(words)
    assert (opening.label, words[opening.length :]) == (name, rest)


def test_ids_come_from_the_words_and_never_repeat():
    names = Names()
    assert [names.new(ExhibitKind.FIGURE, "A weir.") for _ in range(2)] == ["figure-a-weir", "figure-a-weir--2"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("an 𝜔-regular set", r"an $\omega$-regular set"),
        ("the set 𝑆 of states", "the set $S$ of states"),
        ("with 𝑠 0 ∈ 𝑆 as the start", "with […] as the start"),
        ("for x ∈ R and more", "for […] and more"),
        ("so that d ¼ 2 holds", "so that […] holds"),
        ("a drift of 3 ± 1 mm in Þórsá", "a drift of 3 ± 1 mm in Þórsá"),
    ],
)
def test_flattened_maths_is_never_prose(words, expected):
    assert plain(mark_flattened_maths(prose(words))) == expected


def test_ligatures_and_soft_hyphens_are_resolved():
    assert tidy("an eﬃcient  ﬂo\u00adat") == "an efficient float"
