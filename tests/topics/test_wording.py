import pytest

from paper2beamer.topics.catalogue import BASELINE, CONTRIBUTION, DATASET, FUTURE_WORK
from tests.topics.papers import item, slide_of


def lines(topic, paragraph):
    return slide_of(topic, {"Method": [paragraph]})


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("In future work, we would like to test wet seeds.", ["Test wet seeds"]),
        ("We will explore cheaper microphones in the future.", ["Explore cheaper microphones"]),
        ("It would be interesting to sort coffee beans.", ["Sort coffee beans"]),
        ("Future work includes sorting coffee beans.", ["Sorting coffee beans"]),
        ("Sorting coffee beans is an interesting direction for future work.", ["Sorting coffee beans"]),
        ("We plan to (i) test wet seeds and (ii) build a faster chute.", ["Test wet seeds", "Build a faster chute"]),
        ("We plan to apply these rules to coffee beans.", ["Apply these rules to coffee beans"]),
        ("We are currently working on sorting coffee beans.", ["Sorting coffee beans"]),
        ("Another option would be to sort coffee beans by colour.", ["Sort coffee beans by colour"]),
        ("We leave the sorting of coffee beans for future research.", ["The sorting of coffee beans"]),
        ("A detailed study of wet seeds is left for future work.", ["A detailed study of wet seeds"]),
        ("It would be interesting to see whether it sorts beans by sound.", ["See whether it sorts beans by sound"]),
        ("We plan to test the sorter on several other crops.", ["Test the sorter on several other crops"]),
        ("We plan to pursue the following directions.", []),
        ("It is our future work to sort coffee beans.", ["Sort coffee beans"]),
        ("In future work, we study the sound of wet seeds.", ["Study the sound of wet seeds"]),
        ("Future work needs to test wet seeds.", ["Test wet seeds"]),
        ("We will not test wet seeds.", ["We will not test wet seeds"]),
        ("We leave a thorough investigation to future work.", []),
        ("We hope that our sorter helps farmers.", []),
        ("The sorter runs on a small battery.", []),
    ],
)
def test_a_plan_is_told_without_its_frame(sentence, expected):
    assert lines(FUTURE_WORK, sentence) == expected


@pytest.mark.parametrize(
    "deferral",
    ["We leave this to future work", "We plan to study this issue", "This would be a fine topic for future work"],
)
def test_what_is_put_off_stands_over_the_sentence_that_puts_it_off(deferral):
    paper = {"Conclusion": [f"Wet seeds stick to the plate. {deferral}."]}
    assert slide_of(FUTURE_WORK, paper, [-5, 1]) == ["Wet seeds stick to the plate", f"- {deferral}"]


@pytest.mark.parametrize(
    "poor",
    [
        "Future sorters should protect these fragile coffee beans",
        "Future sorters should not crack the thin shells of green coffee beans from the small hill farms of the wet "
        "north during the long harvest",
    ],
)
def test_a_poor_bullet_is_shown_only_to_save_the_slide(poor):
    assert lines(FUTURE_WORK, f"{poor}.") == [poor]
    assert lines(FUTURE_WORK, f"{poor}. We plan to test wet seeds.") == ["Test wet seeds"]


def test_a_contribution_is_not_cut_down_to_a_count():
    sentence = (
        "We developed three classes of metrics designed to identify cracked seeds in noisy barns where farmers store "
        "wheat and rye for the long winter months."
    )
    [bullet] = lines(CONTRIBUTION, sentence)
    assert "cracked seeds" in bullet


@pytest.mark.parametrize(
    "sentence",
    ["If funding allows, we will build a faster chute.", "Speed is a goal which we hope to reach with larger chutes."],
)
def test_a_plan_that_depends_on_other_words_is_not_cut_from_them(sentence):
    assert not any(line.startswith(("Build", "Reach")) for line in lines(FUTURE_WORK, sentence))


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "We train on WheatDrop (9,000 clips), the Rye Impact Corpus (RIC) and OatTap (Roy, 2019).",
            ["WheatDrop (9,000 clips)", "Rye Impact Corpus (RIC)", "OatTap (Roy, 2019)"],
        ),
        ("WheatDrop (Ng, 2020) contains 9,000 recorded impacts.", ["WheatDrop (Ng, 2020): 9,000 recorded impacts"]),
        ("We collected seeds from Spain, France and Italy.", ["We collected seeds from Spain, France and Italy"]),
        ("We evaluate on three different datasets.", []),
    ],
)
def test_datasets_are_named_with_their_sizes_and_citations(sentence, expected):
    assert lines(DATASET, sentence) == expected


def test_datasets_that_were_not_used_are_not_listed():
    assert "WheatDrop" not in lines(DATASET, "We do not evaluate on WheatDrop, RyeSound and OatTap.")


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ("We compare our sorter against a simple weight threshold.", ["A simple weight threshold"]),
        ("We compare with several strong baselines.", []),
        ("We adopt this baseline because farmers trust it.", []),
        (item("The user doubts the sorter.", "Doubt"), []),
        (item("A camera grades each seed.", "GrainCam"), ["GrainCam: A camera grades each seed"]),
        (item("The baseline weighs each seed.", "Running time", depth=0), ["The baseline weighs each seed"]),
    ],
)
def test_a_baseline_is_named(paragraph, expected):
    assert lines(BASELINE, paragraph) == expected


@pytest.mark.parametrize(
    "opening",
    ["Main Results ", "3 ", "Our contributions are as follows: • "],
    ids=["heading", "footnote", "announcement"],
)
def test_what_a_pdf_ran_into_the_sentence_is_left_out(opening):
    assert lines(CONTRIBUTION, opening + "We build a cheap acoustic sorter.") == ["We build a cheap acoustic sorter"]


def test_a_long_contribution_is_broken_off_after_what_it_is():
    sentence = (
        "In this paper we introduce SeedEar, a cheap acoustic sorter for small farms, which, as Section 4 shows in "
        "detail, needs neither the scanners described above nor any of the training that such machines call for."
    )
    assert lines(CONTRIBUTION, sentence) == ["We introduce SeedEar, a cheap acoustic sorter for small farms"]


@pytest.mark.parametrize(
    ("topic", "sentence", "expected"),
    [
        (FUTURE_WORK, "It remains to test wet seeds.", ["Test wet seeds"]),
        (FUTURE_WORK, "It would be worth testing wet seeds.", ["Testing wet seeds"]),
        (FUTURE_WORK, "We leave it to future work how to sort wet seeds.", ["How to sort wet seeds"]),
        (FUTURE_WORK, "We leave the sorting of wet seeds to future work.", ["The sorting of wet seeds"]),
        (FUTURE_WORK, "The sorter suits current and future farms.", []),
        (DATASET, "This corpus is made of recordings from mills.", ["Corpus is made of recordings from mills"]),
        (DATASET, "The first is the monthly Danish harvest dataset.", ["Monthly Danish harvest dataset"]),
        (DATASET, "The first is not a monthly Danish harvest dataset.", []),
        (DATASET, "We use the grain impact corpus available from the mill.", ["We use the grain impact corpus"]),
        (DATASET, "The 30 kHz signal was filtered.", []),
        (BASELINE, "The second baseline weighs each dry seed.", ["Second baseline weighs each dry seed"]),
        (
            BASELINE,
            "We compare two models: a simple weight threshold; and a trained colour camera.",
            ["A simple weight threshold", "A trained colour camera"],
        ),
        (BASELINE, "• Random: Chosen as in Section 2.", ["Random"]),
        (CONTRIBUTION, "We give an overview of the sorter of Ng (2020).", []),
        (CONTRIBUTION, "We evaluate SeedEar on relevant problems.", []),
    ],
)
def test_a_sentence_that_cannot_be_shortened_as_usual_gives_what_can_be_read_alone(topic, sentence, expected):
    assert lines(topic, sentence) == expected


def test_the_authors_own_method_is_not_cut_out_as_a_baseline():
    sentence = "We compare the usual weight threshold against acoustic sorting."
    assert lines(BASELINE, sentence) == [sentence.rstrip(".")]


def test_a_contribution_is_not_broken_off_before_the_clause_that_says_which():
    sentence = (
        "We developed three classes of metrics designed to identify short periods where a worn steel plate produces "
        "large differences between single impacts and the running estimate of the acoustic sorter."
    )
    assert lines(CONTRIBUTION, sentence) == []
