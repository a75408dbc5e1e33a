"""One exhibit, under a title, with the paper's own words about it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from .. import layout
from ..deck import Bullet, Display, Slide, SlideKind
from ..exhibits import ExhibitKind, Statement
from ..language import Sentence
from ..text import Run, RunKind, Text, coalesce, has_kind, plain, prose, strip
from .caption_titles import titles_from_caption
from .draft import Draft, blank
from .formulas import lead_in_of, legend_of, name_of
from .mentions import Mentioned
from .script import Script, word_count, words_in
from .titles import heading_of, tidy

MOST_BULLETS = 2
MOST_WORDS = 32
LONGEST_CAPTION = 40  # words
FOLLOWING_SENTENCES = 4  # what an exhibit shows is said just after it is named
MENTIONS_READ = 4


def exhibit_slide(script: Script, each: Mentioned, slide_id: str, kind: SlideKind, speaks: bool) -> Draft | None:
    """None if the exhibit cannot be shown legibly. It has bullets only if it `speaks`."""
    titles = [title for title in _titles(script, each) if title]
    captions = script.document.captions[each.exhibit.id]
    display = Display(each.exhibit, _caption(captions, titles[0], each), lead_in_of(each), legend_of(each))
    slide = replace(blank(slide_id, titles[0], each.part, kind), display=display)
    if each.exhibit.position:
        slide = replace(slide, file=each.exhibit.position.file)
    fitting = _fitting(script, slide, _bullets(script, each, slide_id, display) if speaks else ())
    if fitting is None:
        return None
    if each.exhibit.caption and each.exhibit.kind is not ExhibitKind.THEOREM:
        fitting = replace(fitting, notes=(coalesce(each.exhibit.caption),))
    return Draft(script.say(fitting, also=filter(None, [each.host])), each.part, each.place, tuple(titles[1:]))


def _titles(script: Script, each: Mentioned) -> Iterator[Text]:
    document, exhibit = script.document, each.exhibit
    heading = heading_of(document, each.part)
    captions = document.captions[exhibit.id]
    if captions and script.english:
        yield from islice(titles_from_caption(captions[0], script.canvas), 1)
    elif captions and layout.title_fits(tidy(captions[0].text), script.canvas):
        yield tidy(captions[0].text)
    speaker = each.host or next((s for s in each.sentences if s.part == each.part.index), None)
    if speaker and not speaker.paragraph.depth and layout.title_fits(speaker.paragraph.lead_in, script.canvas):
        yield tidy(speaker.paragraph.lead_in)
    if script.english and layout.title_fits(name := name_of(each), script.canvas):
        yield name
    yield heading
    word = exhibit.body.name if isinstance(exhibit.body, Statement) else ""
    yield coalesce((*heading, Run(f": {word}"))) if word else ()


def _caption(sentences: Sequence[Sentence], title: Text, each: Mentioned) -> Text:
    """The opening of the caption, less what the title already says."""
    if each.exhibit.kind is ExhibitKind.THEOREM:
        return ()
    is_title = bool(sentences) and plain(tidy(sentences[0].text)).casefold() == plain(title).casefold()
    kept: Text = ()
    for sentence in sentences[is_title:]:
        longer = (*kept, *prose(" " if kept else ""), *sentence.text)
        # The first sentence says what this is, so it stays even if it has a flaw.
        is_aside = sentence is not sentences[0] and has_kind(sentence.text, RunKind.REFERENCE, RunKind.UNREADABLE)
        if is_aside or word_count(longer) > (LONGEST_CAPTION * 2 // 3 if kept else LONGEST_CAPTION * 3 // 2):
            break
        kept = longer
    return strip(coalesce(kept))


def _bullets(script: Script, each: Mentioned, slide_id: str, display: Display) -> tuple[Bullet, ...]:
    """What the sentences that name the exhibit say of it, then the best of those around them."""
    mentions = sorted(each.sentences, key=lambda sentence: sentence.part != each.part.index)[:MENTIONS_READ]
    mentions = [] if each.host else mentions
    worthy = sorted(mentions, key=lambda sentence: -script.saliency(sentence))
    printed = (Bullet(display.caption),) if display.caption else ()
    shortened = (script.shorten(slide_id, sentence, printed) for sentence in worthy if script.saliency(sentence))
    own = tuple(filter(None, [next(filter(None, shortened), None)]))
    nearby = [near for anchor in ([each.host] if each.host else mentions) for near in _around(script, anchor, each)]
    nearby = sorted(dict.fromkeys(nearby), key=lambda sentence: sentence.index)
    bullets = (
        *own,
        *script.select(slide_id, nearby, MOST_WORDS - words_in(own), MOST_BULLETS - len(own), (*printed, *own)),
    )
    order = {sentence.source.key: sentence.index for sentence in (*mentions, *nearby)}
    return tuple(sorted(bullets, key=lambda bullet: order.get(bullet.source.key, -1) if bullet.source else -1))


def _around(script: Script, anchor: Sentence, each: Mentioned) -> Iterator[Sentence]:
    """The rest of the anchor's passage, up to where it turns to another exhibit."""
    sentences = script.document.sentences
    if each.host:
        before = sentences[max(anchor.index - 2, 0) : anchor.index]
        yield from (sentence for sentence in before if sentence.paragraph is anchor.paragraph)
    for sentence in sentences[anchor.index + 1 : anchor.index + 1 + FOLLOWING_SENTENCES]:
        turns = has_kind(sentence.text, RunKind.DISPLAY, RunKind.REFERENCE) and sentence not in each.sentences
        # A paragraph that ends by naming an exhibit leaves it to the next to discuss.
        moves_on = sentence.paragraph is not sentences[anchor.index + 1].paragraph or sentence.part != anchor.part
        if turns or moves_on or (sentence.paragraph is not anchor.paragraph and sentence.paragraph.lead_in):
            return
        yield sentence


def _fitting(script: Script, slide: Slide, bullets: tuple[Bullet, ...]) -> Slide | None:
    """Give up words before rows: a bullet, then the small print, and only then cut the exhibit."""
    assert slide.display
    bare = replace(slide, display=replace(slide.display, caption=(), legend=()))
    first = bullets[:1]
    whole = [replace(slide, bullets=bullets), replace(slide, bullets=first), slide, replace(bare, bullets=first)]
    found = next((each for each in whole if layout.fits(each, script.canvas)), None)
    cut = (layout.fitted(each, script.canvas) for each in (replace(slide, bullets=first), slide, bare))
    return found or next(filter(None, cut), None)
