import numpy as np

from paper2beamer.exhibits import Cell, Exhibit, ExhibitKind, Grid, Row
from paper2beamer.language import analyse
from paper2beamer.text import Run, RunKind, prose
from paper2beamer.topics.catalogue import BASELINE, CONTRIBUTION, DATASET, FUTURE_WORK
from paper2beamer.topics.extractors import Thresholds
from paper2beamer.topics.passages import passages_of
from paper2beamer.topics.slides import slides_of
from tests.topics.papers import item, paper_of, slide_of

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
