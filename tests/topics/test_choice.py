from dataclasses import replace

import numpy as np
import pytest

from paper2beamer.exhibits import Cell, Exhibit, ExhibitKind, Grid, Row
from paper2beamer.language import analyse
from paper2beamer.text import Run, RunKind, prose
from paper2beamer.topics.catalogue import BASELINE, CONTRIBUTION, DATASET, FUTURE_WORK
from paper2beamer.topics.extractors import Thresholds
from paper2beamer.topics.passages import passages_of
from paper2beamer.topics.slides import slides_of
from tests.topics.papers import item, lines_of, paper_of, slide_of

PLANS = [
    f"We plan to sort {crop} by sound." for crop in ("coffee", "roasted nuts", "dry pasta", "glass beads", "bolts")
]


def table(*names, section=0):
    rows = tuple(Row((Cell(prose(name) if isinstance(name, str) else name), Cell(prose("1")))) for name in names)
    return Exhibit("scores", ExhibitKind.TABLE, Grid(rows, "lr"), prose("The figures."), section=section)


def cited(name, work, rest=""):
    return (Run(f"{name} "), Run(f"({work})", RunKind.CITATION, targets=(work,)), *prose(rest))


def test_there_is_no_slide_if_no_sentence_scores_enough():
    assert slide_of(FUTURE_WORK, {"Outlook": PLANS}, [-1, -2, -1, -3, -1]) == []


def test_the_best_four_sentences_stand_in_paper_order():
    assert slide_of(FUTURE_WORK, {"Outlook": PLANS}, [2, 1, 4, 3, 5]) == [
        "Sort coffee by sound",
        "Sort dry pasta by sound",
        "Sort glass beads by sound",
        "Sort bolts by sound",
    ]


def test_the_items_of_an_announced_list_are_shown_and_the_announcement_is_not():
    items = [
        "We build a cheap acoustic sorter.",
        "We release a corpus of seed impacts.",
        "We derive a bound on errors.",
    ]
    sections = {"Introduction": ["Our contributions are threefold:", *map(item, items), "We thank the mill owners."]}
    assert slide_of(CONTRIBUTION, sections, [3, -2, -2, -2, -2]) == [each.rstrip(".") for each in items]


def test_a_contribution_that_is_told_three_times_appears_once():
    sections = {
        "Summary of results": ["We propose an acoustic sorter for cracked seeds."],
        "Introduction": ["We introduce a novel acoustic sorter for seeds.", "We release a corpus of recorded impacts."],
        "Conclusion": ["We presented an acoustic seed sorter."],
    }
    assert slide_of(CONTRIBUTION, sections, [9, 3, 2, 4]) == [
        "We propose an acoustic sorter for cracked seeds",
        "We release a corpus of recorded impacts",
    ]


def test_one_thing_is_presented_once():
    sentences = ["We present SeedEar, a cheap acoustic sorter.", "We introduce SeedEar, a help for small farms."]
    assert slide_of(CONTRIBUTION, {"Introduction": sentences}, [2, 1]) == [
        "We present SeedEar, a cheap acoustic sorter"
    ]


def test_a_paper_that_only_talks_of_data_has_no_dataset():
    assert slide_of(DATASET, {"Storage": ["The data is kept in 64 shards."]}) == []


def test_a_name_is_listed_once():
    sentences = ["We evaluate on WheatDrop, RyeSound and OatTap.", "We also test on OatTap, PeaPod and RyeSound."]
    assert slide_of(DATASET, {"Data": sentences}) == ["WheatDrop", "RyeSound", "OatTap", "PeaPod"]


def test_a_size_hangs_under_the_dataset_before_it():
    sentences = "We use the WheatDrop corpus. This collection consists of 9,000 labelled impacts."
    assert slide_of(DATASET, {"Data": [sentences]}) == ["We use the WheatDrop corpus", "- 9,000 labelled impacts"]


def test_names_lose_their_descriptions_if_those_do_not_all_fit():
    names = ["SieveNet", "GrainCam", "HuskSVM", "ChaffTree", "MillGAN"]
    kinds = ["weight", "colour", "shape", "smell", "density"]
    items = [
        item(f"A {kind} sensor feeds a deep {kind} classifier with five wide hidden {kind} layers.", name)
        for name, kind in zip(names, kinds, strict=True)
    ]
    assert slide_of(BASELINE, {"Baselines": items[:1]})[0].startswith("SieveNet: A weight sensor feeds")
    assert slide_of(BASELINE, {"Baselines": items}) == names


def test_a_sentence_that_is_likelier_a_baseline_is_no_dataset():
    document = analyse(paper_of({"Setup": ["We use SieveNet, GrainCam and HuskSVM."]}))
    scored = [(DATASET, np.array([1.0]), Thresholds(0, 0)), (BASELINE, np.array([2.0]), Thresholds(0, 0))]
    assert [slide.topic for slide in slides_of(document, passages_of(document), scored)] == ["baseline"]


def test_the_methods_in_related_work_are_no_baselines():
    assert (
        slide_of(BASELINE, {"Related work": ["Known sorters are SieveNet (Kim, 2018) and HuskSVM (Ng, 2019)."]}) == []
    )


def test_a_table_names_the_datasets_that_the_prose_does_not():
    exhibits = [table("Dataset", "WheatDrop", "RyeSound", "Total")]
    assert slide_of(DATASET, {"Data": ["It rained."]}, [-5], exhibits) == ["WheatDrop", "RyeSound"]


def test_the_cited_rows_of_a_results_table_are_baselines():
    rows = [cited("SieveNet", "Kim, 2018", " small"), cited("SieveNet", "Kim, 2018", " large"), "SeedEar"]
    exhibits = [table("Method", *rows, cited("GrainCam", "Sato, 2017"), cited("Ours", "Ng, 2024"))]
    assert slide_of(BASELINE, {"Results": ["It rained."]}, [-5], exhibits) == [
        "SieveNet (Kim, 2018)",
        "GrainCam (Sato, 2017)",
    ]
    assert slide_of(BASELINE, {"Related work": ["It rained."]}, [-5], exhibits) == []


def test_a_row_that_is_only_a_citation_names_no_baseline():
    rows = [(Run(f"{name} et al. (2018)", RunKind.CITATION, targets=(name,)),) for name in ("Kim", "Sato")]
    assert slide_of(BASELINE, {"Results": ["It rained."]}, [-5], [table("Method", *rows)]) == []


def test_a_table_in_the_introduction_lists_other_peoples_datasets():
    assert slide_of(DATASET, {"Introduction": ["It rained."]}, [-5], [table("Dataset", "WheatDrop", "OatTap")]) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "We label each seed using GrainCam (Sato, 2017).",
        "We use GrainCam, a model trained on 400 million images.",
    ],
)
def test_a_tool_is_no_dataset(sentence):
    assert slide_of(DATASET, {"Method": [sentence]}) == []


def test_a_fourth_sentence_must_score_more_than_the_first_three():
    assert len(slide_of(FUTURE_WORK, {"Outlook": PLANS}, [1, 1, 1, 1, 1])) == 3


@pytest.mark.parametrize(
    ("heading", "sentence", "expected"),
    [
        ("Conclusion", "We plan to sort dry pasta.", ["Sort dry pasta"]),
        ("Method", "We plan to sort dry pasta.", []),
        ("Conclusion", "The sorter could be used for dry pasta.", []),
    ],
)
def test_an_explicit_plan_in_its_usual_place_may_score_a_little_less(heading, sentence, expected):
    assert slide_of(FUTURE_WORK, {heading: [sentence]}, [-0.25]) == expected


def test_a_plan_is_no_contribution():
    assert slide_of(CONTRIBUTION, {"Conclusion": ["In future work, we plan to sort dry pasta by sound."]}) == []


def test_the_abstracts_proposal_and_result_are_shown_beside_better_scores():
    abstract = ["We propose SeedEar, a sorter for cracked seeds.", "SeedEar cuts the waste of small farms by 40%."]
    others = [
        "We propose a sorter that needs no camera.",
        "We release a corpus of recorded impacts.",
        "We derive a tight bound on errors.",
        "We survey the owners of forty mills.",
    ]
    paper = replace(paper_of({"Introduction": others}), abstract=tuple(item(each, depth=0) for each in abstract))
    document = analyse(paper)
    scored = [(CONTRIBUTION, np.array([0.5, 0.5, 9, 8, 7, 6]), Thresholds(0, 0))]
    [slide] = slides_of(document, passages_of(document), scored)
    assert lines_of(slide) == [each.rstrip(".") for each in (*abstract, others[1], others[2])]


def test_one_baseline_does_not_hang_under_another():
    sentences = "We use SieveNet (Kim, 2018). The strongest baseline is a trained colour camera."
    assert slide_of(BASELINE, {"Baselines": [sentences]}, [2, 2])[1:] == ["A trained colour camera"]


def test_rows_that_are_plain_words_name_no_datasets():
    assert slide_of(DATASET, {"Data": ["It rained."]}, [-5], [table("Dataset", "small", "medium", "large")]) == []
