"""What has been said so far, and what may still be said."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from .. import layout, phrases
from ..deck import Bullet, Slide
from ..language import Document, Sentence
from ..language.english import is_english
from ..settings import Settings
from ..text import RunKind, Steer, Text, has_kind, plain, strip

LONGEST_UNCUT_SENTENCE = 25  # words


def word_count(text: Text) -> int:
    return len(plain(text).split())


def words_in(bullets: Iterable[Bullet]) -> int:
    return sum(word_count(each.text) for bullet in bullets for each in bullet)


class Script:
    """Hands out each sentence once. `withheld` names the sentences that belong to one slide alone, by its id."""

    def __init__(
        self, document: Document, settings: Settings, canvas: layout.Canvas, withheld: Mapping[str, Sequence[str]]
    ) -> None:
        self.document = document
        self.canvas = canvas
        self.english = is_english(document)
        self.said: list[Bullet] = []
        self._selector = phrases.Selector(document, settings.bullets, settings.algorithm)
        self._owners = {key: slide for slide, keys in withheld.items() for key in keys}
        self._used: set[str] = set()
        self._pinned = {each.source.key for each in document.sentences if each.steer is Steer.PIN}

    def is_free(self, key: str, slide_id: str = "") -> bool:
        """With no `slide_id`, withheld sentences count as free, so that an edit of the deck does not move the plan."""
        return key not in self._used and (not slide_id or self._owners.get(key, slide_id) == slide_id)

    def is_pinned(self, bullet: Bullet) -> bool:
        return any(each.source.key in self._pinned for each in bullet if each.source)

    def saliency(self, sentence: Sentence) -> float:
        """0 for a sentence that is spent, or that gives no bullet."""
        if not self.is_free(sentence.source.key):
            return 0.0
        return self._selector.saliency(sentence) if self.english else float(_can_stand_uncut(sentence))

    def select(
        self,
        slide_id: str,
        sentences: Iterable[Sentence],
        words: int,
        bullets: int | None = None,
        beside: Sequence[Bullet] = (),
    ) -> tuple[Bullet, ...]:
        """The best bullets for a slide that already has those `beside` them."""
        taken = {each.source.key for bullet in beside for each in bullet if each.source}
        free = [each for each in sentences if self.is_free(each.source.key, slide_id) and each.source.key not in taken]
        if not self.english:
            return _uncut(free, words, bullets)
        return self._selector.select(free, words, max_bullets=bullets, said=[*self.said, *beside])

    def shorten(self, slide_id: str, sentence: Sentence, beside: Sequence[Bullet]) -> Bullet | None:
        if not (self.english and sentence.is_usable and self.is_free(sentence.source.key, slide_id)):
            return None
        bullet = phrases.shorten(sentence)
        return None if bullet is None or phrases.repeats(bullet, [*self.said, *beside]) else bullet

    def trimmed(self, slide: Slide) -> Slide:
        """Drop bullets from the end, pinned ones last, until the slide fits."""
        while slide.bullets and not layout.fits(slide, self.canvas):
            bullets = list(slide.bullets)
            at = max(range(len(bullets)), key=lambda index: (not self.is_pinned(bullets[index]), index))
            last = bullets[at]
            has_spare_child = len(last.children) > 1 and not self.is_pinned(last.children[-1])
            bullets[at : at + 1] = [replace(last, children=last.children[:-1])] if has_spare_child else []
            slide = replace(slide, bullets=tuple(bullets))
        return slide

    def say(self, slide: Slide, also: Iterable[Sentence] = ()) -> Slide:
        """Spend the slide's sentences, and put them in its notes in full."""
        sources = [each.source for each in also]
        sources += [each.source for bullet in slide.bullets for each in bullet if each.source]
        self.said += slide.bullets
        self._used.update(source.key for source in sources)
        notes = {source.key: source.sentence for source in sources}
        shown = {plain(each.text) for bullet in slide.bullets for each in bullet if each.children}
        return replace(slide, notes=(*slide.notes, *(note for note in notes.values() if plain(note) not in shown)))


def _can_stand_uncut(sentence: Sentence) -> bool:
    is_short = word_count(sentence.text) <= LONGEST_UNCUT_SENTENCE or sentence.steer is Steer.PIN
    return sentence.is_usable and is_short and not has_kind(sentence.text, RunKind.DISPLAY, RunKind.REFERENCE)


def _uncut(sentences: Sequence[Sentence], words: int, bullets: int | None) -> tuple[Bullet, ...]:
    """Whole sentences, openers of paragraphs first: an English parser must not shorten another language."""
    chosen: list[Sentence] = []
    ranked = sorted(filter(_can_stand_uncut, sentences), key=lambda s: (s.steer is not Steer.PIN, s.index_in_paragraph))
    for sentence in ranked[:bullets]:
        if word_count(sentence.text) <= words or sentence.steer is Steer.PIN:
            chosen.append(sentence)
            words -= word_count(sentence.text)
    chosen.sort(key=lambda sentence: sentence.index)
    return tuple(Bullet(strip(each.source.sentence, ".。"), each.source) for each in chosen)
