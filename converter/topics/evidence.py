"""What speaks for or against a sentence besides its score, where that leaves room for doubt."""

from collections.abc import Sequence

from ..language import Role
from ..text import plain
from . import lexicon
from .arrangement import Pick
from .catalogue import BASELINE, DATASET, FUTURE_WORK, Topic
from .passages import Passage

NEARBY = 6  # sentences
USUAL_ROLES = {
    DATASET: (Role.METHOD, Role.EVALUATION),
    BASELINE: (Role.METHOD, Role.EVALUATION),
    FUTURE_WORK: (Role.DISCUSSION, Role.CONCLUSION),
}


def is_explicit(passage: Passage, topic: Topic) -> bool:
    """Does it say outright that it is on the topic, in a section where the topic is usual?"""
    is_in_place = passage.part.role in USUAL_ROLES.get(topic, ())
    return is_in_place and bool(lexicon.EXPLICIT[topic.name].search(plain(passage.sentence.text)))


def is_the_papers_own(passage: Passage, topic: Topic) -> bool:
    """Not so the datasets and methods in a survey of related work, nor a "dataset" with no word of data about it."""
    role, is_cited = passage.part.role, any(token.cited for token in passage.sentence.tokens)
    is_survey = role is Role.RELATED_WORK or (role is Role.INTRODUCTION and is_cited)
    if topic.lists_names and is_survey and {"we", "our"}.isdisjoint(passage.words):
        return False
    if topic is not DATASET or lexicon.LISTING_HEADING[topic.name].search(passage.headings):
        return True
    words = plain(passage.sentence.text)
    return bool(lexicon.OF_DATA.search(words)) and not lexicon.OF_A_MODEL.search(words)


def is_supported(pick: Pick, passage: Passage, earlier: Sequence[Pick], topic: Topic) -> bool:
    """A doubtful sentence joins others if it has a name, stands beside one of them, or is a plan in the conclusion."""
    if topic is FUTURE_WORK:
        return passage.part.role is Role.CONCLUSION or is_explicit(passage, topic)
    is_beside = any(
        each.sentence.part == pick.sentence.part and abs(each.sentence.index - pick.sentence.index) <= NEARBY
        for each in earlier
    )
    return not topic.lists_names or bool(pick.wording.names) or is_beside


def is_convincing(picks: Sequence[Pick], topic: Topic) -> bool:
    """A paper may only happen to talk of data, or of comparing. Then its slide has neither a name nor a sure sign."""
    if not topic.lists_names or any(pick.wording.names for pick in picks):
        return True
    # A baseline's bullet leaves out the "we compare".
    texts = (pick.sentence.text if topic is BASELINE else pick.wording.full[0].text for pick in picks)
    return any(lexicon.SURE_SIGN[topic.name].search(plain(text)) for text in texts)
