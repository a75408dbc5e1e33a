"""Cuts that only a topic slide's title makes safe.

What the authors built, used or compared with stays true however early its description is broken off, so these cuts ask
less of the parse than those for claims in general.
"""

from collections.abc import Iterator
from itertools import pairwise

from ..deck import Bullet
from ..language import Sentence
from ..language.terms import terms
from ..phrases.clutter import asides_of, tidy
from ..phrases.draft import FINITE, Draft
from ..phrases.lexicon import BOILERPLATE
from ..phrases.statements import readable
from . import lexicon
from .breaking import Clip, clipped

FEWEST_MODIFIERS = 2  # that are not generic; "large corpus" is no bullet
LONGEST_NAME = 10  # tokens between "We present" and what the thing is
LONGEST_LAST_RESORT = 28  # words: three lines
OPENS_ADJUNCT = ("IN", "TO", "VBN", "VBG", "RB")  # tags


def starts_of(sentence: Sentence, citations: bool, is_claim: bool) -> Iterator[Bullet | None]:
    """Each main clause, broken off after its verb. A claim, or what is denied or limited, is whole or left out."""
    whole = cleaned(sentence)
    for clause in _main_clauses(whole, is_claim) if whole else ():
        verb = clause.verb or next((token for token in clause.tokens[1:] if token.tag in FINITE), None)
        if verb and not clause.part(0, clause.places[verb.index]).has(lexicon.SUBORDINATE):
            keeps_end = is_claim or clause.has(lexicon.CONDITION) or clause.has(lexicon.DENIAL)
            yield clipped(clause, Clip(clause.places[verb.index] + 1, 3, citations, keeps_end=keeps_end))


def last_resort_in(sentence: Sentence, lists_names: bool = False) -> Bullet | None:
    """Longer than a bullet should be, but without it the topic has no slide. "This baseline" is no use even so."""
    whole = cleaned(sentence)
    clip = Clip(citations=lists_names, may_point_back=not lists_names, keeps_end=True, longest=LONGEST_LAST_RESORT)
    clauses = (clause for clause in _main_clauses(whole, is_claim=False) if clause.verb) if whole else ()
    return next((bullet for clause in clauses if (bullet := clipped(clause, clip))), None)


def _main_clauses(whole: Draft, is_claim: bool) -> Iterator[Draft]:
    """The sentence from its subject on, then from its start, then its later clauses that say what the authors do.

    A claim keeps what comes before its subject, since it may hold only "on small farms".
    """
    first = tidy(whole)
    subject = first.places[first.subject.index] if first.subject else 0
    fronted = max((end for _, end in first.part(0, subject).find(lexicon.COMMA)), default=0)
    fronted = subject if first.word(subject) == "we" else fronted
    is_spare = fronted and not is_claim and first.tokens[0].tag in OPENS_ADJUNCT
    if is_spare and not any(map(first.part(0, fronted).has, (lexicon.UNCERTAIN, lexicon.DENIAL, lexicon.CONDITION))):
        yield _without_determiner(first.part(fronted))
    yield _without_determiner(first)
    for start, end in whole.find(lexicon.NEXT_CLAUSE):
        if not whole.part(0, start).has(lexicon.CONDITION):
            yield tidy(whole.part(end))


def _without_determiner(clause: Draft) -> Draft:
    return clause.part(clause.opening(lexicon.SPARE_DETERMINER))


def size_in(sentence: Sentence) -> Bullet | None:
    """Of "This corpus consists of 9,000 pairs", only "9,000 pairs"."""
    whole = cleaned(sentence)
    found = whole and next(whole.find(lexicon.CONTENTS), None)
    if not whole or not found or whole.part(0, found[0]).has(lexicon.UNCERTAIN):
        return None
    is_of_data = whole.has(lexicon.DATA_NOUN) or whole.tokens[0].tag == "NNP" or whole.tokens[0].cited
    return clipped(_noun_phrase(whole.part(found[1])), Clip()) if is_of_data else None


def data_in(sentence: Sentence) -> Bullet | None:
    """Of "The first is a monthly tourism dataset", only "Monthly tourism dataset"."""
    whole = cleaned(sentence)
    if not whole or whole.has(lexicon.CONDITION):
        return None
    for head, end in whole.find(lexicon.DATA_HEAD):
        start = head
        while start and _is_modifier(whole, start - 1):
            start -= 1
        if whole.part(0, head).has(lexicon.UNCERTAIN) or _is_modifier(whole, end) or head in whole.enclosed:
            continue
        described = whole.word(end) == "of" and clipped(whole.part(start), Clip(end - start, citations=True))
        own = {term for token in whole.tokens[start:head] for term in terms(token.text)} - lexicon.GENERIC
        is_cut_off = start > 0 and whole.part(start - 1).opening(lexicon.BEFORE_PART)
        named = len(own) >= FEWEST_MODIFIERS and clipped(whole.part(start, end), Clip(citations=True))
        if (described or named) and not is_cut_off:
            return described or named or None
    return None


def _is_modifier(whole: Draft, place: int) -> bool:
    if not 0 <= place < len(whole):
        return False
    token = whole.tokens[place]
    return whole.word(place)[0] == "~" or token.tag.startswith(("NN", "JJ", "CD")) or token.dep in ("amod", "compound")


def items_in(sentence: Sentence) -> list[Bullet]:
    """What follows "We compare four models:". Commas do not tell items from remarks, so only semicolons divide it."""
    whole = cleaned(sentence)
    found = whole and next(whole.find(lexicon.NAMES_FOLLOW), None)
    if not whole or not found or whole.part(0, found[0]).has(lexicon.UNCERTAIN):
        return []
    rest = whole.part(found[1])
    marks = [(0, 0), *rest.find(lexicon.SEMICOLON), (len(rest), 0)]
    items = [rest.part(start, end).trimmed() for (_, start), (end, _) in pairwise(marks)]
    clip = Clip(citations=True, keeps_end=len(items) == 1)
    things = (each.part(each.opening(lexicon.MARK)) for each in items if each and each.tokens[0].tag != "IN")
    return [bullet for each in things if (bullet := clipped(each, clip))]


def rival_in(sentence: Sentence) -> Bullet | None:
    """Of "We compare it against a majority vote", only "A majority vote"."""
    whole = cleaned(sentence)
    found = whole and next(whole.find(lexicon.COMPARISON), None)
    if not whole or not found or whole.part(0, found[1]).has(lexicon.UNCERTAIN):
        return None
    return clipped(_noun_phrase(numbered(whole.part(found[1]).trimmed())[0]), Clip(citations=True))


def action_in(sentence: Sentence, citations: bool) -> Bullet | None:
    """The start of the clause that says what the authors did, or what their work is."""
    if not (whole := cleaned(sentence)):
        return None
    for start, end in whole.find(lexicon.ACTION):
        if is_asserted(whole, start):
            clause = tidy(whole.part(start))
            clause = clause.without(clause.find(lexicon.MARK))
            return _with_apposition(clause, end - start, citations) or clipped(clause, Clip(end - start, 3, citations))
    clause = tidy(whole)
    length = clause.opening(lexicon.DEFINITION)
    return clipped(clause, Clip(length, 3, citations)) if length and not clause.has(lexicon.CONDITION) else None


def _with_apposition(clause: Draft, opening: int, citations: bool) -> Bullet | None:
    """Not "We present Foo" alone, where the sentence goes on to say what Foo is."""
    found = next(clause.part(0, opening + LONGEST_NAME).find(lexicon.APPOSITION), None)
    if not found or clause.has(lexicon.CONDITION):
        return None
    has_verb = clause.word(found[1] - 1) == "which"
    return clipped(clause, Clip(found[1], 3 if has_verb else 2, citations))


def cleaned(sentence: Sentence) -> Draft | None:
    whole = readable(sentence) or _before_availability(sentence)
    return whole and whole.without([*asides_of(whole), *_footnote_marks(whole)]).trimmed()


def _before_availability(sentence: Sentence) -> Draft | None:
    """ "We use the corpus available at…" says more than where to find something."""
    if not sentence.is_usable or not sentence.tokens[0].text.istitle():
        return None
    whole = Draft.of(sentence)
    front = whole.part(0, next((start for start, _ in whole.find(lexicon.AVAILABLE)), 0)).trimmed()
    return front if front and front.tokens[-1].tag.startswith("NN") and not front.has(BOILERPLATE) else None


def _footnote_marks(whole: Draft) -> Iterator[tuple[int, int]]:
    """In text from a PDF: "a public corpus 2 , which…"."""
    string = whole.sentence.projection.string
    for _, place in whole.find(lexicon.DATA_NOUN):
        if whole.word(place).isdigit() and string[whole.tokens[place].end :].startswith((" ,", " .")):
            yield place, place + 1


def is_asserted(whole: Draft, start: int) -> bool:
    """Does a clause of its own begin here, and not one such as "which we hope to do" or "if we use"?"""
    before = whole.part(0, start)
    is_adjunct = start > 0 and before.tokens[0].tag in OPENS_ADJUNCT and whole.subject is whole.tokens[start]
    follows_noun = start > 0 and before.tokens[-1].tag[:2] == "NN" and not (is_adjunct or before.has(lexicon.SETTING))
    is_subordinate = whole.word(start - 1) == "as" or before.part(max(start - 1, 0)).has(lexicon.SUBORDINATE)
    return not (follows_noun or is_subordinate or before.has(lexicon.UNCERTAIN))


def numbered(plan: Draft) -> list[Draft]:
    if not plan.opening(lexicon.MARK):
        return [plan.without(plan.find(lexicon.MARK))]
    marks = [*plan.find(lexicon.MARK), (len(plan), 0)]
    items = (plan.part(start, end).trimmed() for (_, start), (end, _) in pairwise(marks))
    return [_without_conjunction(each) for each in items]


def _noun_phrase(rest: Draft) -> Draft:
    """Up to where the sentence goes on with another verb of its own."""
    for place, token in enumerate(rest.tokens):
        if token.tag in FINITE and rest.word(place - 1) in (",", "and"):
            return _without_conjunction(rest.part(0, place))
    return rest


def _without_conjunction(draft: Draft) -> Draft:
    return draft.part(0, len(draft) - (draft.word(len(draft) - 1) == "and")).trimmed()
