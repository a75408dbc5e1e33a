from paper2beamer.output.renames import match_renamed, plan_around_edits
from paper2beamer.planning import Plan
from tests.output.drafts import Author, deck_of


def planner(talk):
    """Plans `talk`, less the sentences that are withheld for another slide."""

    def plan(withheld):
        owners = {key: name for name, keys in withheld.items() for key in keys}
        free = {name: [word for word in talk[name].split() if owners.get(word, name) == name] for name in talk}
        return Plan(deck_of({name: " ".join(words) for name, words in free.items()}))

    return plan


def sentences(plan):
    return {slide.id: " ".join(slide.sentence_keys) for slide in plan.deck.slides}


def test_a_new_id_is_matched_to_the_lost_one_that_shares_most_sentences():
    known = {"method": ("p", "q", "r"), "data": ("s", "t"), "aside": ("x", "y", "z"), "same": ("u",)}
    deck = deck_of({"corpus": "s t r", "approach": "p q", "other": "z v w", "same": "u"})
    assert match_renamed(known, deck) == {"method": "approach", "data": "corpus"}


def test_the_sentences_of_edited_and_deleted_slides_go_to_no_other():
    author = Author("beamer", {"a": "ant", "b": "bee", "c": "cat"})
    author.edit("a", "mine")
    author.delete("b")
    plan, renames = plan_around_edits(planner({"a": "ant", "b": "bee", "c": "ant bee cat"}), author.saved, ())
    assert (sentences(plan), renames) == ({"a": "ant", "b": "bee", "c": "cat"}, {})


def test_an_edited_slide_is_found_again_under_a_new_heading():
    author = Author("beamer", {"a": "ant ape", "b": "bee"})
    author.edit("a", "mine")
    plan, renames = plan_around_edits(planner({"renamed": "ant ape", "b": "bee ant"}), author.saved, ())
    assert (sentences(plan), renames) == ({"renamed": "ant ape", "b": "bee"}, {"a": "renamed"})
