"""Shorter versions of a clause that it still entails.

The parser is wrong about one word in six, so each cut needs both a cue in the words and the consent of the tree.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from ..language import Token
from . import lexicon
from .clutter import brackets_of, gives_names, tidy
from .draft import FINITE, Draft, pattern

# What each kind of cut loses, on the scale of `statements.WORD_COST`.
ASIDE = 0.1
EXAMPLE = 0.3
OPENING = 0.15
SECOND_CLAUSE = 0.15
REASON = 0.2
NAMES = 0.3
MEANS = 0.5
RESULT = 0.3  # on top of any other, where the tail holds a result
DETAIL = 1.0  # only where nothing else fits

_COMMA = pattern(",")
_INNER_CONDITION = pattern(", (?:if|when|even|for|in|on|with|without|under|given|at|unless)")
_APPOSITION = pattern(", (?:an?|the|one)")
_TO = pattern("to")
_OPEN_PREMISE = pattern("(?:if|when|unless|although|while)(?!.* (?:,|then) )")  # its main clause is yet to come
_PROPOSAL = pattern("propose[sd]? to")  # the aim is old, and the means are what is proposed
_OPEN_PAIR = pattern("between(?!.* and )")
_LAST_ITEM = pattern("(?:, )?(?:and|as well as)")
_AND = pattern("(?:, )?and")
_COORDINATOR = pattern(", (?:and|but|so|yet|while|whereas)")
_DETAIL = pattern("that|which|to|for|with|in|on|from|by|through|across|over|at")
_RICH_OBJECT = 3  # content words: "a sparse attention model" can stand without its relative clause, "a model" cannot
_CONTENT_TAGS = ("NN", "JJ", "VB", "CD")


@dataclass(frozen=True, slots=True)
class Cut:
    start: int
    end: int
    loss: float


def versions_of(clause: Draft) -> Iterator[tuple[Draft, float]]:
    """The clause and its shorter versions, each with what it loses."""
    yield from _with_later_cuts(clause, 0.0)
    if names := [each for each in brackets_of(clause) if each[0] and gives_names(clause.part(*each))]:
        yield from _with_later_cuts(clause.without(names), NAMES)
    if length := _dispensable_opening(clause):
        yield from ((draft, loss + OPENING) for draft, loss in versions_of(tidy(clause.part(length))))


def _with_later_cuts(clause: Draft, loss: float) -> Iterator[tuple[Draft, float]]:
    for middle, tail in product([None, *_middles(clause)], [None, *tails_of(clause)]):
        cuts = [cut for cut in (middle, tail) if cut]
        if not (middle and tail and tail.start < middle.end):
            yield clause.without((cut.start, cut.end) for cut in cuts), loss + sum(cut.loss for cut in cuts)


def _commas(clause: Draft) -> list[int]:
    return [place for place, _ in clause.find(_COMMA) if place not in clause.enclosed]


def opening_length(clause: Draft) -> int:
    """How many tokens stand before the main clause, with their comma."""
    if not clause.subject:
        return 0
    for comma in _commas(clause):
        before, after = clause.part(0, comma), clause.part(comma + 1)
        if clause.subject in after and not any(t.head in before.places for t in after.tokens if t.dep != "punct"):
            # In "Since A, if B, C" the condition is no part of the reason.
            return 0 if before.has(_INNER_CONDITION) else comma + 1
    return 0


def _dispensable_opening(clause: Draft) -> int:
    is_manner = clause.opening(lexicon.MANNER_OPENING) and _is_action(clause)
    return opening_length(clause) if is_manner or clause.opening(lexicon.DISPENSABLE_OPENING) else 0


def _is_action(clause: Draft) -> bool:
    """Is it something that the authors did, which stays true however little is said of it?"""
    verb, subject = clause.verb, clause.subject
    if not verb or not subject or subject.lower != "we":
        return False
    return not (clause.has(lexicon.ACHIEVING) or clause.children(verb, "ccomp", "neg"))


def _middles(clause: Draft) -> Iterator[Cut]:
    """What stands between commas after the subject: "A, which is B, does C"."""
    if not clause.verb or not clause.subject:
        return
    first, last = clause.places[clause.subject.index], clause.places[clause.verb.index]
    commas = [place for place in _commas(clause) if first < place < last]
    if len(commas) < 2 or clause.tokens[commas[-1] + 1].tag not in (*FINITE, "RB"):
        return
    aside = clause.part(commas[0], commas[-1])
    is_list = any(top.dep in ("conj", "cc") for top in aside.tops)
    is_marked = aside.opening(lexicon.RELATIVE_TAIL) or aside.opening(lexicon.EXAMPLE_TAIL)
    is_apposition = all(top.dep in ("appos", "acl") for top in aside.tops) and aside.word(1) != "<cite>"
    if is_marked or (is_apposition and not is_list and not aside.has(lexicon.LIMITING)):
        yield Cut(commas[0], commas[-1] + 1, ASIDE)


def tails_of(clause: Draft) -> list[Cut]:
    if not clause.verb and any(token.tag in FINITE for token in clause.tokens):
        return []  # it has a verb, so the tree is wrong
    losses: dict[int, float] = {}
    for place, loss in _tail_cues(clause):
        place -= clause.word(place - 1) == ","
        losses[place] = min(loss, losses.get(place, loss))
    last_result = max((place for place, _ in clause.find(lexicon.RESULT)), default=0)
    ends = ((place, loss) for place, loss in sorted(losses.items()) if _may_end(clause, place))
    return [Cut(place, len(clause), loss + RESULT * (place < last_result)) for place, loss in ends]


def _tail_cues(clause: Draft) -> Iterator[tuple[int, float]]:
    yield from ((place, ASIDE) for place, _ in clause.find(lexicon.RELATIVE_TAIL))
    yield from ((place, EXAMPLE) for place, _ in clause.find(lexicon.EXAMPLE_TAIL))
    yield from ((place, REASON) for place, _ in clause.find(lexicon.REASON_TAIL))
    yield from ((place, MEANS) for place, _ in clause.find(lexicon.MEANS_TAIL) if _opens_means(clause, place))
    yield from ((place, ASIDE) for place in _commas(clause) if _opens_comment(clause, place + 1))
    yield from ((place, ASIDE) for place, _ in clause.find(_APPOSITION) if _opens_apposition(clause, place))
    yield from ((place, SECOND_CLAUSE) for place, end in clause.find(_AND) if _opens_second_clause(clause, end))
    yield from ((place, MEANS) for place, _ in clause.find(_TO) if _opens_purpose(clause, place))
    yield from ((place, MEANS) for place, _ in clause.find(lexicon.RELATIVE) if _opens_description(clause, place))
    is_caption = not clause.verb and clause.kept[:1] == (0,)
    if is_caption or _is_action(clause):
        yield from ((place, DETAIL) for place, _ in clause.find(_DETAIL) if _opens_detail(clause, place))


def _follows_noun(clause: Draft, place: int) -> bool:
    return place > 0 and clause.tokens[place - 1].tag.startswith(("NN", "-RRB-"))


def _opens_means(clause: Draft, place: int) -> bool:
    """How the main verb was done can go. How a verb inside its object was done is often the point."""
    if not _follows_noun(clause, place):
        return False
    before = clause.tokens[clause.places[clause.verb.index] + 1 : place] if clause.verb else []
    return not any(token.tag[:2] == "VB" and token.dep in ("relcl", "pcomp", "advcl", "acl") for token in before)


def _opens_comment(clause: Draft, place: int) -> bool:
    """A participle after a comma: "…, making it faster"."""
    if place >= len(clause):
        return False
    token = clause.tokens[place + (clause.tokens[place].tag == "RB" and place + 1 < len(clause))]
    return token.tag == "VBG" and token.dep in ("advcl", "acl", "xcomp") and clause.words[token.index][0] != "~"


def _opens_apposition(clause: Draft, place: int) -> bool:
    """A name needs no gloss to be true, but "we use a dataset, the largest" names nothing."""
    follows_name = place > 0 and clause.tokens[place - 1].text != clause.tokens[place - 1].lower
    return follows_name and [top.dep for top in clause.part(place).tops] == ["appos"]


def _opens_second_clause(clause: Draft, place: int) -> bool:
    if not clause.verb:
        return False
    second = clause.part(place)
    tops = second.tops
    if not second.verb and second.tokens and second.tokens[0].tag == "IN":
        return False  # "…and with a funnel exist" only goes on with the subject
    verbs = [verb.index for verb in (clause.verb, *clause.children(clause.verb, "ccomp", "xcomp", "conj"))]
    return any(top.dep == "conj" and top.head in verbs and top.tag in (*FINITE, "VB", "VBN") for top in tops[:1])


def _opens_purpose(clause: Draft, place: int) -> bool:
    tops = clause.part(place).tops
    is_purpose = len(tops) == 1 and tops[0].dep == "advcl" and tops[0].tag == "VB"
    return is_purpose and _follows_noun(clause, place) and not clause.has(lexicon.NEEDING)


def _opens_description(clause: Draft, place: int) -> bool:
    """Of "we propose a sparse attention model that halves the memory", the first part is true alone."""
    tops = clause.part(place).tops
    if not clause.verb or len(tops) != 1 or tops[0].dep != "relcl" or not _follows_noun(clause, place):
        return False
    noun = clause.sentence.tokens[tops[0].head]
    is_new = any(each.lower in ("a", "an") for each in clause.children(noun, "det"))
    is_asserted = clause.verb.lower == "is" or _is_action(clause)
    is_object = noun.dep in ("dobj", "attr", "appos")
    return (
        is_new
        and is_asserted
        and is_object
        and clause.tokens[place + 1].tag in (*FINITE, "RB")
        and _is_rich(clause, place)
    )


def _is_rich(clause: Draft, place: int) -> bool:
    after_verb = clause.tokens[clause.places[clause.verb.index] + 1 if clause.verb else 0 : place]
    return sum(token.tag.startswith(_CONTENT_TAGS) for token in after_verb) >= _RICH_OBJECT


def _opens_detail(clause: Draft, place: int) -> bool:
    return _follows_noun(clause, place) and _is_rich(clause, place) and not clause.has(lexicon.TWO_SIDED)


def _may_end(clause: Draft, place: int) -> bool:
    if place < 2 or place in clause.enclosed or (clause.verb and clause.places[clause.verb.index] >= place):
        return False
    front, tail = clause.part(0, place), clause.part(place)
    if any(token.head in tail.places for token in front.tokens if token.dep != "punct"):
        return False
    if front.opening(_OPEN_PREMISE) or tail.has(lexicon.FOLLOWING) or _ends_a_list(front, tail):
        return False
    if front.has(_PROPOSAL) and tail.opening(lexicon.MEANS_TAIL):
        return False
    if any(_is_needed(top, tail) for top in tail.tops) or not _is_complete(front):
        return False
    if clause.word(place) == ",":
        return not tail.has(lexicon.RETRACTING)
    if clause.word(place) == "and":
        return not (front.has(lexicon.BINDING) or tail.has(lexicon.RETRACTING))
    return not (front.has(lexicon.SCOPING) or tail.has(lexicon.LIMITING))


def _ends_a_list(front: Draft, tail: Draft) -> bool:
    """Whatever the tree says, "A, B, and C" and "(i) A and (ii) B" are lists, and "between A" needs its B."""
    if front.has(lexicon.ITEM_MARK) and tail.has(lexicon.ITEM_MARK):
        return True
    if front.has(_OPEN_PAIR):
        return True
    first_verb = next((place for place, token in enumerate(front.tokens) if token.tag in FINITE), 0)
    return bool(tail.opening(_LAST_ITEM)) and any(comma > first_verb for comma in _commas(front))


def _is_needed(top: Token, tail: Draft) -> bool:
    """Does this branch of the tail complete or limit what comes before it?"""
    is_comment = top.tag == "VBG" and tail.word(0) == ","
    if top.dep in lexicon.COMPLEMENTS and not is_comment:
        return True
    return bool(tail.only(tail.sentence.subtree(top)).trimmed().opening(lexicon.LIMITING))


def _is_complete(front: Draft) -> bool:
    last = front.tokens[-1]
    if last.tag.startswith(("VB", "MD", "IN", "DT", "TO", "CC", "W")) and last.tag != "VBN":
        return False
    # A list that has lost its last item has lost its "and" too.
    joined = [token for token in front.tokens if token.dep == "conj" and not front.children(token, "conj")]
    return all(front.children(front.sentence.tokens[token.head], "cc") for token in joined)


def second_clause(clause: Draft) -> Draft | None:
    """The B of "A, but B" or "A, and B", where B has its own subject and nothing in A governs it."""
    verb, subject = clause.verb, clause.subject
    if not verb or not subject or clause.kept[0] not in clause.sentence.subtree(subject):
        return None
    for place, end in clause.find(_COORDINATOR):
        first, second = clause.part(0, place), clause.part(end)
        is_governed = first.has(lexicon.HYPOTHETICAL) or first.has(lexicon.HEDGING)
        if second.verb and len(second.tops) == 1 and second.verb.head == verb.index and not is_governed:
            return second
    return None
