"""The chosen sentences as the bullets of one slide."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from ..deck import Bullet
from ..language import Sentence
from ..text import RunKind, Text
from .wording import Wording

# What one slide holds.
MOST_BULLETS = 8
MOST_WORDS = 56
CITATION_WORDS = 3
DETAIL_REACH = 3  # sentences


@dataclass(frozen=True, slots=True)
class Pick:
    sentence: Sentence
    wording: Wording


def bullets_of(picks: Sequence[Pick]) -> tuple[Bullet, ...]:
    """As many in full as there is room for; but names are all described or all bare, or the slide looks unfinished."""
    named = [pick.sentence for pick in picks if pick.wording.names]
    in_full: list[Sentence] = []
    for group in [named, *([pick.sentence] for pick in picks if not pick.wording.names)]:
        if fits(arranged(picks, [*in_full, *group])):
            in_full += group
    return arranged(picks, in_full)


def arranged(picks: Sequence[Pick], in_full: Container[Sentence] = ()) -> tuple[Bullet, ...]:
    """In paper order, with a detail such as "The corpus has 9,000 pairs" under the name that it follows."""
    bullets: list[Bullet] = []
    named: Pick | None = None
    for pick in sorted(picks, key=lambda each: (each.sentence.part, each.sentence.index)):
        own = pick.wording.full if pick.sentence in in_full else pick.wording.terse
        if named and not pick.wording.names and _is_detail(pick.sentence, named.sentence):
            bullets[-1] = replace(bullets[-1], children=(*bullets[-1].children, *own))
        else:
            bullets += own
            named = pick if len(pick.wording.names) == 1 else None
    return tuple(bullets)


def fits(bullets: Sequence[Bullet]) -> bool:
    texts = [each.text for bullet in bullets for each in bullet]
    return len(texts) <= MOST_BULLETS and sum(map(_word_count, texts)) <= MOST_WORDS


def _is_detail(sentence: Sentence, named: Sentence) -> bool:
    """What the authors say that they do is a point of its own, and so is another baseline."""
    is_beside = (sentence.part, sentence.paragraph_index) == (named.part, named.paragraph_index)
    words = [token.lower for token in sentence.tokens]
    is_own_point = "we" in words or ("baseline" in words and words[0] != "this")
    return is_beside and sentence.index - named.index <= DETAIL_REACH and not is_own_point


def _word_count(text: Text) -> int:
    stand_ins = {RunKind.MATHS: "x", RunKind.CITATION: " x" * CITATION_WORDS}
    return len("".join(stand_ins.get(run.kind, run.text) for run in text).split())
