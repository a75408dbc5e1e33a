"""Statements: short claims that can be read alone, cut from one sentence by deletion."""

from collections.abc import Container
from dataclasses import dataclass, replace

from ..deck import Bullet
from ..language import Sentence
from ..text import Run, RunKind, Steer, has_kind
from . import lexicon
from .clarity import clarity_of
from .clutter import clauses_of, tidy
from .cuts import second_clause, versions_of
from .draft import Draft
from .faults import is_sound, opens_well, stands_alone
from .phrase import Kind, Phrase

MOST_WORDS = 20  # two lines of a slide
EASY_WORDS = 10  # as many as an audience takes in at a glance
WORD_COST = 0.07  # for each word beyond those, on the scale of the losses in `cuts`
ENOUGH_CONTENT_WORDS = 6
THIN_COST = 0.15  # for each content word short of those
FEWEST_CONTENT_WORDS = 3


@dataclass(frozen=True, slots=True)
class Brief:
    """What a statement must be, and what it may take for granted."""

    max_words: int = MOST_WORDS
    fewest_content_words: int = FEWEST_CONTENT_WORDS
    citations: bool = False  # show them even where the claim is the authors' own
    about_others: bool = False  # any citation marks another's claim, as in a section on related work
    keeps_end: bool = False
    introduces: bool = False  # its children will show what "the following" are
    skipped: int = 0  # words at the start that the parent says already
    known: Container[str] = ()  # the stems that "this" and "these" may refer to


def shorten(sentence: Sentence, max_words: int = MOST_WORDS, citations: bool = False) -> Bullet | None:
    """The sentence as one bullet, or None if it gives none. With `citations`, its bracketed citations stay."""
    brief = Brief(max_words, citations=citations, known=lexicon.OWN_WORK)
    found = pinned_statement(sentence, brief) if sentence.steer is Steer.PIN else _lone_statement(sentence, brief)
    return found.as_bullet() if found else None


def pinned_statement(sentence: Sentence, brief: Brief | None = None) -> Phrase:
    """The author asked for this sentence, so it is shown whole where it cannot be shortened."""
    return _lone_statement(sentence, brief or Brief()) or Phrase(sentence, (), Kind.WHOLE)


def _lone_statement(sentence: Sentence, brief: Brief) -> Phrase | None:
    whole = readable(sentence)
    return main_statement(whole, clauses, brief) if whole and (clauses := clauses_of(whole)) else None


def readable(sentence: Sentence) -> Draft | None:
    """The whole sentence as a draft, unless no part of it belongs on a slide."""
    if not sentence.is_usable or has_kind(sentence.text, RunKind.DISPLAY):
        return None
    whole = Draft.of(sentence)
    return None if whole.has(lexicon.BOILERPLATE) or _starts_midway(sentence) else whole


def _starts_midway(sentence: Sentence) -> bool:
    """As after a formula, where the "if" of a "then" is out of sight."""
    first = sentence.tokens[0]
    is_name = first.kind is not RunKind.TEXT or first.style or first.tag[:2] == "NN"
    is_opening = not sentence.index_in_paragraph and (sentence.paragraph.depth or sentence.paragraph.lead_in)
    return first.text.islower() and len(first.text) > 1 and not is_name and not is_opening


def main_statement(whole: Draft, clauses: list[Draft], brief: Brief) -> Phrase | None:
    """The first clause if it says something; else what follows its colon, or its "but"."""
    first, *rest = clauses
    if rest and not first.verb and rest[0].verb:
        # "Sparsity: most weights are zero" is one bullet.
        labelled = whole.only((*first.kept, first.kept[-1] + 1, *rest[0].kept))
        if found := statement_of(labelled, whole, brief):
            return found
    # After "This can be extended:" the rest holds only of the extension.
    later = [each for each in rest[:1] if is_independent(first, each) and " can " not in first.line]
    others = () if whole.has(lexicon.SCENE) else (*later, second_clause(tidy(first)))
    for clause in (first, *others):
        found = statement_of(tidy(clause), whole, brief) if clause else None
        if found and not is_announcement(whole.only(found.kept)):
            return found
    return None


def is_independent(first: Draft, later: Draft) -> bool:
    """Is the later clause a claim of its own, and not what the first supposes, denies or credits to someone?"""
    return bool(later.verb) and not (first.has(lexicon.HYPOTHETICAL) or first.has(lexicon.HEDGING))


def is_announcement(draft: Draft) -> bool:
    """ "There are three reasons" is nothing without the reasons."""
    rests = (draft.without([stretch]) for stretch in draft.find(lexicon.COUNTS))
    return any(rest.content_word_count <= FEWEST_CONTENT_WORDS for rest in rests)


def statement_of(clause: Draft, whole: Draft, brief: Brief) -> Phrase | None:
    """The version of the clause that best trades what it loses against its length."""
    if not clause or _is_signpost(clause, whole):
        return None
    if clause.opening(lexicon.DUMMY_IT) and clause.word(1) == "is" and not brief.skipped:
        brief = replace(brief, skipped=2)  # "It is hard to train" reads as well without its first two words
    if not opens_well(clause.part(brief.skipped)):
        return None
    credits = _is_anothers_claim(clause, whole, brief)
    # A cut among the skipped words would shift the place where the statement starts.
    intact = (each for each in versions_of(clause) if each[0].kept[: brief.skipped] == clause.kept[: brief.skipped])
    versions = sorted(intact, key=lambda version: version[1] + _length_cost(version[0]))

    def may_stand(draft: Draft) -> bool:
        is_cut = draft.kept[-1:] != clause.kept[-1:]
        return not is_cut or (not brief.keeps_end and draft.content_word_count > brief.fewest_content_words)

    return next(filter(None, (_as_phrase(draft, brief, credits) for draft, _ in versions if may_stand(draft))), None)


def _as_phrase(version: Draft, brief: Brief, credits: bool) -> Phrase | None:
    draft = version.part(brief.skipped) if brief.skipped else version
    if draft.word_count > brief.max_words or draft.content_word_count < brief.fewest_content_words:
        return None
    judged = draft.without(draft.find(lexicon.FOLLOWING)) if brief.introduces else draft
    if not is_sound(judged) or not stands_alone(draft, brief.known):
        return None
    credit = None
    if credits and not _cites(draft) and not (credit := _closing_citation(draft)):
        return None
    kind = Kind.CLAUSE if version.verb else Kind.VERB if draft.tokens[0].tag[:2] in ("VB", "MD") else Kind.NOUN
    phrase = Phrase(draft.sentence, draft.kept, kind, brief.citations or credits, credit, clarity_of(draft))
    return phrase if not phrase.citations or _spoken_length(phrase) <= brief.max_words else None


def _is_signpost(clause: Draft, whole: Draft) -> bool:
    if clause.opening(lexicon.SIGNPOST):
        return whole.has(lexicon.POINTING) or whole.has(lexicon.ELSEWHERE)
    return bool(clause.opening(lexicon.ROADMAP)) and whole.has(lexicon.ELSEWHERE)


def _length_cost(draft: Draft) -> float:
    thinness = max(ENOUGH_CONTENT_WORDS - draft.content_word_count, 0)
    return WORD_COST * max(draft.word_count - EASY_WORDS, 0) + THIN_COST * thinness


def _is_anothers_claim(clause: Draft, whole: Draft, brief: Brief) -> bool:
    if _cites(whole) and " et al" in clause.line:
        return True
    if not _cites(whole) or clause.has(lexicon.FIRST_PERSON):
        return False
    if brief.about_others or whole.has(lexicon.REPORTING):
        return True
    return bool(clause.subject) and _cites(clause.part(0, clause.places[clause.verb.index] if clause.verb else 0))


def _cites(draft: Draft) -> bool:
    return any(token.cited or token.kind is RunKind.CITATION for token in draft.tokens)


def _closing_citation(draft: Draft) -> Run | None:
    """The bracketed citation that closes the sentence, which vouches for all of it."""
    projection = draft.sentence.projection
    closing = (p for p in projection.pieces if p.start == p.end >= len(projection.string) - 1 and p.run.text)
    return next((piece.run for piece in closing), None)


def _spoken_length(phrase: Phrase) -> int:
    return len("".join("x" if run.kind is RunKind.MATHS else run.text for run in phrase.text).split())
