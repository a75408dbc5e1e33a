from dataclasses import replace

import pytest

from paper2beamer.paper import Paper, Paragraph, Section
from paper2beamer.text import Run, Steer, plain, prose
from tests.planning.invented import article, claims, lines, paper_of, planned, section, spoken, text, titles


@pytest.mark.parametrize(("options", "count"), [({"minutes": 5}, 5), ({"slides": 9}, 9), ({"slides": 1}, 1), ({}, 15)])
def test_a_talk_has_a_slide_a_minute(options, count):
    assert len(spoken(article(), **options)) == count


def test_slides_come_in_a_talks_order_and_thanks_stay_out():
    assert titles(spoken(article(), slides=9)) == [
        "River Gauges",
        "Motivation",
        "Contributions",
        "Related Work",
        "The Filter",
        "The Filter (2)",
        "Experiments",
        "Experiments (2)",
        "Conclusion",
    ]


def test_a_short_talk_opens_and_closes_and_skips_related_work():
    found = titles(spoken(article(), slides=6))
    assert found[1:] == ["Motivation", "Contributions", "The Filter", "Experiments", "Conclusion"]


def test_a_thesis_gets_an_outline_full_slides_and_distinct_titles():
    source = claims()
    chapters = [
        each
        for name in ("Sensing", "Routing", "Forecasting", "Warning")
        for each in (section(name, source, 4), *(section(sub, source, 16, level=2) for sub in ("Design", "Trials")))
    ]
    slides = spoken(paper_of(section("Introduction", source), *chapters), minutes=24)
    assert lines(slides[1]) == ["Motivation", "Sensing", "Routing", "Forecasting", "Warning"]
    assert len(set(titles(slides))) == len(slides) > 15
    assert "Routing: Design" in titles(slides)
    assert all(len(lines(slide)) > 1 for slide in slides if slide.kind == "section")


def test_one_slide_for_several_subsections_lists_their_headings():
    source = claims()
    paper = paper_of(
        *(section(title, source, level=level) for title, level in (("Method", 1), ("Ice", 2), ("Silt", 2)))
    )
    slide = spoken(replace(paper, abstract=()), slides=2)[-1]
    assert [(plain(bullet.text), len(bullet.children)) for bullet in slide.bullets] == [("Ice", 1), ("Silt", 1)]


@pytest.mark.parametrize("ratio", [0.15, 0.4])
def test_a_ratio_bounds_the_words(ratio):
    paper = article()
    paragraphs = (*paper.abstract, *(each for part in paper.sections for each in part.paragraphs))
    limit = ratio * sum(len(plain(each.text).split()) for each in paragraphs)
    used = sum(len(line.split()) for slide in spoken(paper, ratio=ratio) for line in lines(slide))
    assert 0.6 * limit < used <= limit


def test_notes_hold_the_whole_sentences_and_none_is_used_twice():
    slides = spoken(article())
    keys = [key for slide in slides for key in slide.sentence_keys]
    assert len(keys) == len(set(keys)) > 20
    for slide in slides:
        assert {each.source.sentence for bullet in slide.bullets for each in bullet.children or [bullet]} <= {
            *slide.notes
        }


def test_a_withheld_sentence_stays_off_other_slides_but_not_its_own():
    before = {slide.id: slide for slide in spoken(article())}
    keys = before["section-the-filter"].sentence_keys
    assert {s.id: s for s in spoken(article(), withheld={"section-the-filter": keys})} == before
    after = spoken(article(), withheld={"my-slide": keys})
    assert not {key for slide in after for key in slide.sentence_keys} & {*keys}


def test_a_pinned_sentence_appears_even_from_an_appendix_and_an_excluded_section_does_not():
    paper = article()
    pinned = text(Run("Otters chew through the cables.", steer=Steer.PIN))
    sections = [replace(s, steer=Steer.EXCLUDE) if plain(s.title) == "The Filter" else s for s in paper.sections]
    appendix = section("Wildlife", claims(), 0, extra=[pinned], appendix=True)
    slides = spoken(replace(paper, sections=(*sections, appendix)), slides=5)
    assert ["Otters chew through the cables"] in map(lines, slides)
    assert "The Filter" not in titles(slides)


def test_another_language_gets_whole_sentences_and_a_warning():
    sentences = [
        "Die Pegel der kleinen Flüsse steigen nach starkem Regen sehr schnell",
        "Billige Sensoren messen bei Frost leider nicht mehr genau genug",
        "Unser Filter teilt deshalb die Messwerte zwischen benachbarten Tälern",
        "Der Fehler sinkt dadurch nicht nur im Winter um ein gutes Fünftel",
    ]
    plan = planned(
        Paper(prose("Pegel"), sections=(Section(prose("Einleitung"), (Paragraph(prose(". ".join(sentences))),)),))
    )
    assert lines(plan.deck.slides[1]) == sentences
    assert "English" in plan.notices[0].message


def test_a_paper_with_no_text_gets_a_title_slide_and_a_warning():
    plan = planned(Paper(prose("Empty")))
    assert titles(plan.deck.slides) == ["Empty"]
    assert "only its title" in plan.notices[0].message


def test_ids_come_from_labels_or_headings_and_never_from_numbers():
    source = claims()
    paper = paper_of(
        section("Why Gauges Fail", source, 4, number="1", labels=("sec:why",)),
        section("The Filter", source, 4, number="2", labels=("section-2",)),
    )
    assert [slide.id for slide in spoken(paper) if slide.kind == "section"] == ["section-why", "section-the-filter"]


def test_a_short_paper_spreads_its_text_to_fill_the_time():
    slides = spoken(paper_of(section("Method", claims(), 12)))
    assert titles(slides)[-3:] == ["Method", "Method (2)", "Method (3)"]
