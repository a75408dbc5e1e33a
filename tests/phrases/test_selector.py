import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paper2beamer.deck import Bullet
from paper2beamer.paper import Paragraph
from paper2beamer.phrases import Selector, repeats, shorten
from paper2beamer.text import Run, Steer, plain, prose
from tests.phrases.papers import document_of, lines_of, paragraph, slide_of

PAPER = (
    "Farmers lose a tenth of their harvest to cracked seeds. Optical sorters miss cracks under the husk. "
    "We propose an acoustic sorter, which listens to the impact of every seed on a steel plate.",
    paragraph("A cheap microphone has captured every impact. It needs no calibration.", lead_in="Hardware"),
    "The classifier uses two features: the pitch of the impact and the decay of the ring. "
    "However, wet seeds damp the ring, so we dry each batch for an hour.",
)
CONFIGURATIONS = [(s, a) for s in ("statements", "phrases") for a in ("relation-first", "saliency-first")]


def words_of(text):
    return re.findall(r"\w+", plain(text).lower())


def is_cut_from_its_source(bullet):
    source = iter(words_of(bullet.source.sentence))
    return all(word in source for word in words_of(bullet.text))


@pytest.fixture(scope="module")
def document():
    return document_of(*PAPER)


@pytest.mark.parametrize(("style", "algorithm"), CONFIGURATIONS)
@pytest.mark.parametrize(("word_limit", "max_bullets"), [(12, None), (30, 2), (45, 5), (500, None)])
def test_bullets_keep_the_limits_the_words_and_the_order(document, style, algorithm, word_limit, max_bullets):
    bullets = Selector(document, style, algorithm).select(document.sentences, word_limit, max_bullets=max_bullets)
    lines = [each for bullet in bullets for each in bullet]
    assert 0 < sum(len(plain(each.text).split()) for each in lines) <= word_limit
    assert len(lines) <= (max_bullets or word_limit)
    assert all(map(is_cut_from_its_source, lines))
    keys = [sentence.source.key for sentence in document.sentences]
    places = [keys.index(each.source.key) for each in lines if each.source.key in keys]
    assert places == sorted(places)


@pytest.mark.parametrize("style", ["statements", "phrases"])
def test_a_second_slide_repeats_nothing_of_the_first(document, style):
    selector = Selector(document, style)
    first = selector.select(document.sentences, 20)
    second = selector.select(document.sentences, 200, said=first)
    assert second
    assert not any(repeats(bullet, first) for bullet in second)


def test_a_restatement_is_shown_once():
    slide = slide_of("The acoustic sorter finds most cracked seeds.", "Our acoustic sorter finds cracked seeds.")
    assert slide == ["The acoustic sorter finds most cracked seeds"]


def test_a_shared_term_is_no_repetition():
    said = [Bullet(prose("Hardware"), children=(Bullet(prose("The acoustic sorter finds cracked seeds")),))]
    assert repeats(Bullet(prose("Cracked seeds are found by the acoustic sorter")), said)
    assert not repeats(Bullet(prose("The acoustic sorter costs fifty euros")), said)


@pytest.mark.parametrize("style", ["statements", "phrases"])
def test_pinned_sentences_are_always_shown_and_excluded_ones_never(style):
    pinned = Paragraph((Run("This is why it works.", steer=Steer.PIN),))
    excluded = Paragraph((Run("The acoustic sorter finds most cracked seeds.", steer=Steer.EXCLUDE),))
    document = document_of(pinned, excluded)
    selector = Selector(document, style)
    assert lines_of(selector.select(document.sentences, 1)) == ["This is why it works"]
    assert lines_of(selector.select(document.sentences, 99)) == ["This is why it works"]
    assert [selector.saliency(sentence) for sentence in document.sentences] == [1, 0]


def test_a_sentence_without_a_bullet_has_no_saliency():
    document = document_of("Table 2 lists the results. The acoustic sorter finds most cracked seeds.")
    pointer, claim = map(Selector(document).saliency, document.sentences)
    assert pointer == 0 < claim


def test_a_slide_stays_short_rather_than_show_routine_settings():
    assert slide_of("The learning rate is 0.01 and the batch size is 64.", max_bullets=4) == []


def test_an_empty_paper_gives_no_bullets():
    assert Selector(document_of()).select((), 50) == ()


JUMBLE = "we show that it is this , , ; : ( ) . — and which not the seeds sorter finds dry two parts (1) Figure 3 $x$"


@settings(max_examples=150)
@given(st.lists(st.sampled_from(JUMBLE.split()), min_size=1, max_size=25).map(" ".join))
def test_any_jumble_of_words_gives_only_deletions(words):
    document = document_of(words, paragraph(words, depth=1))
    bullets = [*filter(None, map(shorten, document.sentences))]
    for style in ("statements", "phrases"):
        bullets += Selector(document, style).select(document.sentences, 50)
    assert all(each.text and is_cut_from_its_source(each) for bullet in bullets for each in bullet)
