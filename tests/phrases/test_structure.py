from tests.phrases.papers import paragraph, slide_of

FAST = "The acoustic sorter handles forty kilograms per hour"
CHEAP = "A cheap microphone has captured every impact"


def test_a_counted_enumeration_becomes_a_parent_with_its_items():
    assert slide_of("Seed sorting faces three challenges: background noise, wet husks and tiny cracks.") == [
        "Seed sorting faces three challenges",
        "- Background noise",
        "- Wet husks",
        "- Tiny cracks",
    ]


def test_marked_items_are_split_at_their_marks():
    assert slide_of("The sorter has two parts: (i) a funnel with a valve, and (ii) a steel plate.") == [
        "The sorter has two parts",
        "- A funnel with a valve",
        "- A steel plate",
    ]


def test_an_enumeration_is_shown_whole_or_not_at_all():
    sentence = "Seed sorting faces three challenges: background noise, wet husks and tiny cracks."
    assert slide_of(sentence, max_bullets=3) == []


def test_list_items_hang_under_their_introduction():
    items = paragraph("a steel impact plate;", depth=1), paragraph("a cheap contact microphone.", depth=1)
    assert slide_of("The acoustic sorter has the following parts:", *items) == [
        "The acoustic sorter has the following parts",
        "- A steel impact plate",
        "- A cheap contact microphone",
    ]


def test_an_assumption_in_a_list_is_never_shown_as_a_fact():
    items = paragraph("Every seed falls at a constant speed.", depth=1), paragraph(f"{CHEAP}.", depth=1)
    assert slide_of("We make some assumptions:", *items, max_bullets=1) == []


def test_numbered_sentences_hang_under_their_announcement():
    assert slide_of(f"The design has two advantages. First, {FAST.lower()}. Second, {CHEAP.lower()}.") == [
        "The design has two advantages",
        f"- {FAST}",
        f"- {CHEAP}",
    ]


def test_a_run_in_heading_is_a_parent():
    assert slide_of(paragraph(f"{FAST}. {CHEAP}.", lead_in="Hardware.")) == ["Hardware", f"- {FAST}", f"- {CHEAP}"]


def test_a_run_in_heading_never_stands_alone():
    assert slide_of(paragraph("It is there.", lead_in="Hardware")) == []


def test_a_pronoun_gives_way_to_its_parent():
    assert slide_of(f"{FAST}. It needs no trained operator.") == [FAST, "- Needs no trained operator"]


def test_a_dependant_is_not_shown_without_its_parent():
    assert slide_of(f"{FAST}. It needs no trained operator.", max_bullets=1) == [FAST]


def test_an_example_hangs_under_what_it_illustrates():
    assert slide_of("Damaged seeds make unusual sounds. For example, cracked wheat has a lower pitch.") == [
        "Damaged seeds make unusual sounds",
        "- Cracked wheat has a lower pitch",
    ]


def test_a_cut_tail_becomes_a_child():
    sentence = "We mount the steel plate on soft rubber feet, which absorb most vibration from the conveyor belt."
    assert slide_of(sentence) == [
        "We mount the steel plate on soft rubber feet",
        "- Absorb most vibration from the conveyor belt",
    ]


def test_an_emphasised_term_is_the_parent_of_what_is_said_about_it():
    assert slide_of("Every seed strikes an *impact plate*. The plate is made of thin steel.") == [
        "Every seed strikes an impact plate",
        "- The plate is made of thin steel",
    ]


def test_a_sentence_about_what_the_last_one_named_is_its_child():
    prose = "Every seed strikes an impact plate. The plate is made of thin steel."
    assert slide_of(prose) == ["Every seed strikes an impact plate", "- The plate is made of thin steel"]


def test_a_long_sentence_puts_its_setting_above_its_claim():
    sentence = "For large batches of dry winter wheat, the acoustic sorter is twice as fast as the best optical sorter."
    assert slide_of(sentence) == [
        "For large batches of dry winter wheat",
        "- The acoustic sorter is twice as fast as the best optical sorter",
    ]


def test_a_long_sentence_is_split_after_its_subject_and_loses_no_word():
    subject = "Most modern acoustic grain seed sorters (AGSs)"
    rest = "have reached a very high level of accuracy on large batches of dry winter wheat"
    assert slide_of(f"{subject} {rest} today.") == [subject, f"- {rest.capitalize()} today"]


def test_unrelated_neighbours_never_nest():
    assert slide_of(f"{FAST}. {CHEAP}.", nesting=1.0) == [FAST, CHEAP]


def test_more_about_anothers_work_stays_under_its_credit():
    prose = "Ng (2020) built an optical sorter for wheat. The camera finds almost every cracked seed."
    assert slide_of(prose) == [
        "Ng (2020) built an optical sorter for wheat",
        "- The camera finds almost every cracked seed",
    ]
    assert slide_of(prose, max_bullets=1) == ["Ng (2020) built an optical sorter for wheat"]


def test_related_work_keeps_its_citations():
    sentence = "Cameras find most cracked seeds in dry wheat (Ng, 2020)."
    assert slide_of(sentence, heading="Related work") == [sentence[:-1]]


def test_what_follows_a_supposition_is_not_stated_as_fact():
    assert slide_of("Suppose that the plate is perfectly rigid. Every impact then produces one sharp click.") == []
