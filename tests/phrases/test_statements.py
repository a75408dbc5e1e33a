import pytest

from paper2beamer.paper import Paragraph
from paper2beamer.phrases import shorten
from paper2beamer.text import Run, RunKind, Steer, Style, plain
from tests.phrases.papers import document_of, shortened

CLAIM = "Dry seeds make a louder sound than wet seeds"


@pytest.mark.parametrize(
    "sentence",
    [
        "However, dry seeds make a louder sound than wet seeds.",
        "In this paper, we show that dry seeds make a louder sound than wet seeds.",
        "Figure 3 shows that dry seeds make a louder sound than wet seeds.",
        "As shown in Table 2, dry seeds make a louder sound than wet seeds.",
        "Dry seeds make a louder sound than wet seeds (see Fig. 1).",
        "Dry seeds make a louder sound than wet seeds, as shown in Figure 4.",
        "Dry seeds, however, make a louder sound than wet seeds.",
        "Dry seeds (from the autumn harvest) make a louder sound than wet seeds.",
        "Dry seeds make a louder sound than wet seeds (Ng, 2020).",
        "It is worth noting that dry seeds also make a louder sound than wet seeds.",
        "Earlier we remarked that dry seeds make a louder sound than wet seeds.",
        "(ii) Dry seeds make a louder sound than wet seeds.",
    ],
)
def test_clutter_goes(sentence):
    assert shortened(sentence) == CLAIM


@pytest.mark.parametrize(
    ("sentence", "bullet"),
    [
        (
            "We train a small acoustic model on seed recordings, which were collected on twelve farms over two years.",
            "We train a small acoustic model on seed recordings",
        ),
        (
            "To keep the cost of the whole machine low, we use a cheap microphone with a plastic funnel.",
            "We use a cheap microphone with a plastic funnel",
        ),
        (
            "The steel funnel, which we bought from a local hardware shop last year, guides single seeds to the plate.",
            "The steel funnel guides single seeds to the plate",
        ),
        (
            "The acoustic sorter handles many common grain crops, such as wheat, barley, rye, oats and winter spelt.",
            "The acoustic sorter handles many common grain crops",
        ),
        ("It is hard to sort wet seeds by hand.", "Hard to sort wet seeds by hand"),
        ("In future work, we plan to sort beans and lentils.", "We plan to sort beans and lentils"),
        ("First-order filters remove most background noise.", "First-order filters remove most background noise"),
        ("Our funnel resembles the steel one of Ng et al.", "Our funnel resembles the steel one of Ng et al."),
        ("mBERT reads the labels on the seed bags.", "mBERT reads the labels on the seed bags"),
    ],
)
def test_a_sentence_keeps_its_core(sentence, bullet):
    assert shortened(sentence) == bullet


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("We find that the acoustic sorter does not damage the seeds.", "does not damage"),
        ("We do not show that the acoustic sorter is safe for beans.", "We do not show that"),
        ("Our results suggest that humidity changes the sound of seeds.", "suggest that"),
        ("We believe that the acoustic sorter may work for beans.", "believe that the acoustic sorter may"),
        ("The sorter finds cracked seeds (but only in dry weather).", "only in dry weather"),
        ("If the seeds are dry, the acoustic sorter finds almost every cracked seed.", "If the seeds are dry"),
        ("The acoustic sorter finds almost every cracked seed in a batch, unless the seeds are wet.", "unless"),
        ("The acoustic sorter is much faster on large batches of wheat than the optical sorter.", "than the optical"),
        ("The acoustic sorter is fast and cheap to build, but it misses many small cracks.", "but it misses"),
        ("The acoustic sorter handles 40 kg per hour (up from 25 kg).", "40 kg per hour (up from 25 kg)"),
        ("We reach an accuracy of 97 % on dry wheat from a single farm in the north.", "97 % on dry wheat from"),
        ("No sorter finds every cracked seed in a large batch using sound alone.", "using sound alone"),
        ("We measure the pitch of each seed, the decay of its ring, and record the weight of the batch.", "weight"),
        ("Each batch of wheat is judged by dropping the seeds and counting the cracked ones.", "and counting"),
        ("A rubber mat fills the gap between the plate, which is made of steel, and the wooden frame.", "frame"),
        ("We use a (simplified) model of the steel plate.", "(simplified)"),
        ("Acoustic seed sorters are cheap, simple – but unloved.", "but unloved"),
        ("In future work, we sort beans and lentils.", "In future work"),
    ],
)
def test_what_limits_a_claim_stays(sentence, kept):
    assert kept in shortened(sentence)
    assert all(kept in bullet for length in range(4, 20) if (bullet := shortened(sentence, max_words=length)))


@pytest.mark.parametrize(
    ("sentence", "credit"),
    [
        ("Ng (2020) showed that dry seeds make a louder sound.", "Ng (2020) showed that"),
        ("Optical sorters (Ng, 2020) find most cracked seeds.", "(Ng, 2020)"),
        ("An optical sorter was proposed for wheat (Ng, 2020; Li, 2021).", "wheat (Ng, 2020)"),
    ],
)
def test_anothers_claim_keeps_its_credit(sentence, credit):
    assert credit in shortened(sentence)


def test_an_example_does_not_become_the_only_case():
    assert "for instance" in shortened("The acoustic sorter detects, for instance, cracks.")
    assert "sorters to combine" not in shortened("We can design new sorters, for example, to combine sound and colour.")


@pytest.mark.parametrize(
    ("sentence", "verb"),
    [
        (
            "If a move operation is implemented by deleting the moved seed from its old location, and then re-creating "
            "it at the new location, the merged state will be as shown in Figure 1a.",
            "will be",
        ),
        (
            "Several grids of wheat models evolved sufficiently late (condition i) and with detailed soil physics "
            "(condition ii) exist, mostly from closed-source codes.",
            "exist",
        ),
    ],
)
def test_a_cut_never_takes_the_main_verb(sentence, verb):
    assert all(verb in bullet for length in range(4, 21) if (bullet := shortened(sentence, max_words=length)))


def test_a_proposal_keeps_its_means():
    sentence = "The farmers proposed to reduce sorting costs by dropping the dry seeds on a plate of hardened steel."
    assert shortened(sentence, max_words=8) is None


def test_citations_stay_on_request():
    sentence = "We compare with the optical sorter (Ng, 2020)."
    assert shortened(sentence) == "We compare with the optical sorter"
    assert shortened(sentence, citations=True) == "We compare with the optical sorter (Ng, 2020)"


@pytest.mark.parametrize(
    "sentence",
    [
        "This makes the whole machine much cheaper.",
        "It finds most cracked seeds in a batch.",
        "We feed them into the steel funnel.",
        "then the sorter finds most cracked seeds.",
        "A wet batch may leave the sorter in the state shown in Figure 2.",
        "The first author is supported by the Seed Foundation.",
        "The steel funnel protects it from dust.",
        "We dry the seeds to avoid that problem.",
        "The left panel shows the accuracy of every sorter.",
        "The inset panel compares the acoustic sorter with optical sorters.",
        "We refer interested readers to the manual of the sorter.",
        "The seeds have had no time to dry by then.",
        "In this case, the rubber mat helps; a softer plate reduces the number of missed cracks.",
        "All other settings of the sorter should be left at their defaults.",
        "The latter finds most cracked seeds.",
        "We use the same funnel in the second machine.",
        "Table 2 lists the accuracy of every sorter.",
        "The accuracy of every sorter is listed in Table 2.",
        "In Section 3, we describe the acoustic sorter.",
        "The rest of this paper is organised as follows.",
        "We thank the farmers for their seed samples.",
        "Our contributions are threefold.",
        "The loudness is l = a ∑ x i over all frames.",
        "The sorter finds (most cracked seeds in a batch.",
        "For both crops, the sorter has a shorter delay and a lower error rate.",
        "The quirk is this; that is, whether the steel funnel guides single seeds to the plate.",
        "Of which, 39 batches were sorted by hand and 29 were sold.",
        "Wet weather is especially damaging for others.",
        "The scripts of the sorter will be available upon request.",
        "Suppose that every seed falls at a constant speed.",
    ],
)
def test_what_cannot_stand_alone_gives_no_bullet(sentence):
    assert shortened(sentence) is None


def test_a_caption_may_be_a_noun_phrase():
    assert shortened("Accuracy of the acoustic sorter on wheat.") == "Accuracy of the acoustic sorter on wheat"


def test_maths_and_emphasis_are_kept():
    [sentence] = document_of("Moreover, the *impact plate* rings at frequency $f_0$.").sentences
    assert shorten(sentence).text == (
        Run("The "),
        Run("impact plate", style=Style.ITALIC),
        Run(" rings at frequency "),
        Run("f_0", RunKind.MATHS),
    )


@pytest.mark.parametrize("kind", [RunKind.UNREADABLE, RunKind.DISPLAY])
def test_a_sentence_with_a_gap_is_never_used(kind):
    text = (Run("The acoustic sorter finds most cracked seeds, as does "), Run("", kind), Run("."))
    assert [shorten(sentence) for sentence in document_of(Paragraph(text)).sentences] == [None]


def test_a_pinned_sentence_is_shown_whole_if_need_be():
    [sentence] = document_of(Paragraph((Run("This is why it works.", steer=Steer.PIN),))).sentences
    assert plain(shorten(sentence).text) == "This is why it works"
