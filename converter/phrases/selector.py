"""Choosing the bullets of a slide, or of a whole paper."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from statistics import fmean

from ..deck import Bullet
from ..language import Document, Part, Sentence
from ..settings import Algorithm, BulletStyle
from ..text import Steer
from .candidates import merged, readable_candidates_of
from .discourse import CERTAIN, REACH, Passage, paragraphs_of
from .greedy import ALGORITHMS, Outline, by_saliency
from .phrase import Edge, Kind, Phrase
from .redundancy import Said
from .scoring import ForestScorer, Scorer
from .shortlist import MOST_CHILDREN, Shortlist, in_reading_order
from .statements import pinned_statement
from .structure import LEAD_IN, lead_in_of, statements_of

NESTED_SHARE = 0.35  # as on authors' slides; the published bound of 0.5 lets hardly any neighbours nest
LEAST_CLARITY = 0.47  # where lines are counted, a short slide is better than a doubtful line
ENUMERATION = 1.15  # the author's own list is worth more than its items, scored one by one


class Selector:
    """Scores a paper's candidates once, and then fills any number of slides from them."""

    def __init__(
        self,
        document: Document,
        style: BulletStyle = "statements",
        algorithm: Algorithm = "relation-first",
        scorer: Scorer | None = None,
    ) -> None:
        self._document = document
        self._style = style
        self._arrange = ALGORITHMS[algorithm]
        self._scorer = scorer or ForestScorer.shipped(document, style)

    def saliency(self, sentence: Sentence) -> float:
        """That of its best bullet, or 0 if it gives none."""
        best = max((self._saliency[each] for each in self._phrases.get(sentence, ())), default=0.0)
        return 1.0 if sentence.steer is Steer.PIN else best

    def select(
        self,
        sentences: Iterable[Sentence],
        word_limit: int,
        *,
        max_bullets: int | None = None,
        said: Iterable[Bullet] = (),
    ) -> tuple[Bullet, ...]:
        """Bullets in the paper's order. `max_bullets` counts children; pinned sentences may break both limits."""
        before = Said(said)
        free = [sentence for sentence in sentences if sentence.source.key not in before.sentence_keys]
        pinned = [pinned_statement(sentence) for sentence in free if sentence.steer is Steer.PIN]
        pool = self._pool([sentence for sentence in free if sentence.steer is not Steer.PIN], before)
        if max_bullets is not None:
            pool = {phrase: score for phrase, score in pool.items() if _is_worth_a_line(phrase)}
        cues = [edge for phrase in pool for edge in self._cues.get(phrase, ()) if edge.parent in pool]

        outline, shortlist = Outline(word_limit, max_bullets), Shortlist(pool, cues, before)
        for phrase in pinned:
            outline.force(phrase)
            shortlist.note(phrase)
        salient = shortlist.take(outline.words_left, outline.bullets_left)
        if self._style == "phrases":
            salient = merged(salient)
            cues += self._likely_neighbours(list(salient))
        self._arrange(salient, in_reading_order([*pinned, *salient], cues), outline)
        _fill_up(outline, salient, shortlist)
        return outline.bullets()

    def _pool(self, sentences: Sequence[Sentence], before: Said) -> dict[Phrase, float]:
        allowed = set(sentences)

        def is_free(phrase: Phrase) -> bool:
            if phrase.kind is Kind.LEAD_IN:
                return phrase.source.key not in before.sentence_keys
            return all(item.sentence in allowed for item in phrase.items)

        phrases = (phrase for sentence in sentences for phrase in self._phrases.get(sentence, ()))
        return {phrase: self._saliency[phrase] for phrase in filter(is_free, phrases)}

    @cached_property
    def _passages(self) -> list[Passage]:
        return [passage_of(part, self._style) for part in self._document.parts if part.is_body]

    @cached_property
    def _phrases(self) -> dict[Sentence, list[Phrase]]:
        by_sentence: dict[Sentence, list[Phrase]] = {}
        for phrase in self._saliency:
            by_sentence.setdefault(phrase.sentence, []).append(phrase)
        return by_sentence

    @cached_property
    def _saliency(self) -> dict[Phrase, float]:
        phrases = [phrase for passage in self._passages for phrase in passage.phrases]
        scored = [each for phrase in phrases for each in (phrase, *phrase.items) if not each.needs_child]
        own = {each: score * each.clarity for each, score in zip(scored, self._scorer.saliency(scored), strict=True)}
        return {
            phrase: max(own.get(phrase, 0.0), _worth_of([own[item] for item in phrase.items])) for phrase in phrases
        }

    @cached_property
    def _cues(self) -> dict[Phrase, list[Edge]]:
        """By child, the edges that the wording suggests. The forest has a say in which are settled first."""
        cues = [e for passage in self._passages for e in passage.edges if not (e.parent.items or e.child.items)]
        weak = [edge for edge in cues if edge.probability < CERTAIN]
        opinions = self._scorer.nesting([(edge.parent, edge.child) for edge in weak])
        judged = (replace(edge, probability=edge.probability * p) for edge, p in zip(weak, opinions, strict=True))
        by_child: dict[Phrase, list[Edge]] = {}
        for edge in (*(edge for edge in cues if edge.probability >= CERTAIN), *judged):
            by_child.setdefault(edge.child, []).append(edge)
        return by_child

    def _likely_neighbours(self, phrases: Sequence[Phrase]) -> list[Edge]:
        ordered = sorted((each for each in phrases if not each.needs_child), key=lambda phrase: phrase.order)
        pairs = list(_related_neighbours(ordered))
        edges = [Edge(*pair, p) for pair, p in zip(pairs, self._scorer.nesting(pairs), strict=True)]
        likeliest = sorted(in_reading_order(ordered, edges), key=lambda edge: -edge.probability)
        return likeliest[: round(NESTED_SHARE * len(ordered))]


def passage_of(part: Part, style: BulletStyle) -> Passage:
    if style == "statements":
        return statements_of(part)
    passage = Passage()
    for sentences in paragraphs_of(part):
        phrases = [phrase for sentence in sentences for phrase in readable_candidates_of(sentence)]
        passage.phrases += phrases
        if lead_in := lead_in_of(sentences[0]):
            passage.phrases.append(lead_in)
            passage.edges += (Edge(lead_in, phrase, LEAD_IN) for phrase in phrases)
    return passage


def _is_worth_a_line(phrase: Phrase) -> bool:
    return any(each.clarity >= LEAST_CLARITY for each in (phrase, *phrase.items))


def _worth_of(items: Sequence[float]) -> float:
    return ENUMERATION * fmean(items) if len(items) > 1 else sum(items)


def _related_neighbours(ordered: Sequence[Phrase]) -> Iterator[tuple[Phrase, Phrase]]:
    for place, parent in enumerate(ordered):
        for child in ordered[place + 1 : place + 1 + MOST_CHILDREN]:
            is_near = child.sentence.index - parent.sentence.index <= REACH
            is_related = child.sentence is parent.sentence or not set(child.terms).isdisjoint(parent.terms)
            if is_near and is_related and child.sentence.paragraph is parent.sentence.paragraph:
                yield parent, child


def _fill_up(outline: Outline, salient: Mapping[Phrase, float], shortlist: Shortlist) -> None:
    """Both algorithms leave out a phrase whose edges came to nothing, and with it part of the room."""
    for phrase in by_saliency(salient):
        if phrase not in outline and not outline.parts_a_family(phrase):
            outline.add(phrase)
    for phrase in shortlist.rest():
        if outline.is_full:
            break
        if phrase.word_count <= outline.words_left and not outline.parts_a_family(phrase) and outline.add(phrase):
            shortlist.note(phrase)
