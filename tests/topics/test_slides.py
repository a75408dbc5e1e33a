import re

import pytest

from paper2beamer.language import analyse
from paper2beamer.paper import Paper, Paragraph
from paper2beamer.settings import CustomTopic, Settings
from paper2beamer.text import Run, RunKind, Steer, plain, prose
from paper2beamer.topics import extract
from tests.topics.papers import PROOF, SEEDS, lines_of, paper_of


@pytest.fixture(scope="module")
def seeds():
    return analyse(paper_of(SEEDS))


def by_topic(document, withheld=frozenset(), **settings):
    return {slide.topic: lines_of(slide) for slide in extract(document, Settings(**settings), withheld)}


def test_an_empirical_paper_gets_all_four_slides(seeds):
    slides = by_topic(seeds)
    assert list(slides) == ["contribution", "dataset", "baseline", "future_work"]
    assert slides["contribution"][0] == "We propose SeedEar, a method that sorts seeds by the sound of their impact"
    assert slides["dataset"] == ["WheatDrop (Ng, 2020)", "RyeSound (Li, 2021)", "OatTap (Roy, 2019)"]
    assert slides["baseline"] == ["SieveNet (Kim, 2018)", "GrainCam (Sato, 2017)"]
    assert slides["future_work"] == ["Extend the method to nuts and coffee beans"]


def test_a_proof_has_only_contributions():
    assert list(by_topic(analyse(paper_of(PROOF)))) == ["contribution"]


@pytest.mark.parametrize("extractor", ["default", "log-linear", "neural"])
def test_every_extractor_finds_the_plan(seeds, extractor):
    assert "Extend the method to nuts and coffee beans" in by_topic(seeds, extractor=extractor)["future_work"]


def test_bullets_are_their_sources_with_words_deleted(seeds):
    bullets = [each for slide in extract(seeds, Settings()) for bullet in slide.bullets for each in bullet]
    assert len(bullets) >= 7
    for bullet in bullets:
        source = iter(re.findall(r"\w+", plain(bullet.source.sentence).lower()))
        assert all(word in source for word in re.findall(r"\w+", plain(bullet.text).lower()))


def test_topics_can_be_chosen_or_switched_off(seeds):
    assert list(by_topic(seeds, topics=("future_work",))) == ["future_work"]
    assert by_topic(seeds, topics=()) == {}


def test_a_withheld_sentence_is_not_used(seeds):
    plan = seeds.sentences[-1].source.key
    assert "future_work" not in by_topic(seeds, {plan})


@pytest.mark.parametrize(
    "ending",
    [Run("and nuts.", steer=Steer.EXCLUDE), Run(r"\crop", RunKind.UNREADABLE)],
    ids=["excluded", "unreadable"],
)
def test_a_sentence_that_may_not_be_shown_gives_no_slide(ending):
    plan = Paragraph((Run("In future work, we plan to sort coffee beans "), ending))
    assert "future_work" not in by_topic(analyse(paper_of({**PROOF, "Conclusion": [plan]})))


def test_an_appendix_is_not_searched():
    assert "dataset" not in by_topic(analyse(paper_of({**PROOF, "Appendix: datasets": SEEDS["Datasets"]})))


def test_a_paper_without_prose_has_no_topics():
    assert by_topic(analyse(Paper(prose("Nothing")))) == {}


@pytest.mark.parametrize(
    ("topic", "name", "lines"),
    [
        (CustomTopic("Weak Spots", keywords=("masking",)), "weak-spots", ["Wind masks the sound of light grains"]),
        (
            CustomTopic("Limitations"),
            "limitations",
            ["The microphone cannot hear wet seeds", "Wind masks the sound of light grains"],
        ),
        (CustomTopic("Dataset", keywords=("steel plate",)), "dataset", ["Each seed falls on a steel plate"]),
    ],
    ids=["by the stem of a keyword", "by its title alone", "in place of a built-in topic"],
)
def test_a_custom_topic_is_found(seeds, topic, name, lines):
    assert by_topic(seeds, custom_topics=(topic,))[name] == lines


def test_a_custom_topic_that_the_paper_lacks_has_no_slide(seeds):
    assert by_topic(seeds, topics=(), custom_topics=(CustomTopic("Ethics", ("consent", "?!")),)) == {}


def test_custom_titles_without_latin_letters_get_names_of_their_own(seeds):
    topics = (CustomTopic("局限", ("wind",)), CustomTopic("方法", ("plate",)))
    names = list(by_topic(seeds, topics=(), custom_topics=topics))
    assert len(names) == 2
    assert all(re.fullmatch("[a-z0-9]+", name) for name in names)


def test_a_dataset_is_named_though_a_contribution_mentions_it():
    sections = {
        "Introduction": ["In this paper, we propose a sorter for the Nordic Wheat Drop challenge."],
        "Datasets": ["We use the Nordic Wheat Drop dataset (Ng, 2020), the RyeSound corpus and the OatTap corpus."],
    }
    assert "Nordic Wheat Drop dataset (Ng, 2020)" in by_topic(analyse(paper_of(sections)))["dataset"]
