"""One exhibit, under a title, with the paper's own words about it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from .. import layout
from ..deck import Bullet, Display, Slide, SlideKind
from ..exhibits import Exhibit, ExhibitKind, Grid, Statement
from ..language import Sentence
from ..text import RunKind, Text, coalesce, has_kind, prose
from .captions import small_print, subject_of_caption, titles_from_caption
from .draft import Draft, blank
from .formulas import lead_in_of, legend_of, name_of
from .mentions import Mentioned
from .script import Script, words_in
from .titles import heading_of, joined, tidy

MOST_BULLETS = 2
MOST_WORDS = 32
MOST_HOLES = 0.15  # the share of cells that may be unreadable
FOLLOWING_SENTENCES = 4  # what an exhibit shows is said just after it is named
MENTIONS_READ = 4


def exhibit_slide(script: Script, each: Mentioned, slide_id: str, kind: SlideKind, speaks: bool) -> Draft | None:
    """None if the exhibit cannot be shown legibly. It has bullets only if it `speaks`."""
    if _is_full_of_holes(each.exhibit):
        return None
    titles = [title for title in _titles(script, each) if title]
    is_theorem = each.exhibit.kind is ExhibitKind.THEOREM  # its caption is its name, which its block prints
    caption = () if is_theorem else small_print(script.document.captions[each.exhibit.id], titles[0])
    display = Display(each.exhibit, caption, lead_in_of(each), legend_of(each))
    slide = replace(blank(slide_id, titles[0], each.part, kind), display=display)
    if each.exhibit.position:
        slide = replace(slide, file=each.exhibit.position.file)
    fitting = _fitting(script, slide, _bullets(script, each, slide_id, display) if speaks else ())
    if fitting is None:
        return None
    if each.exhibit.caption and not is_theorem:
        fitting = replace(fitting, notes=(coalesce(each.exhibit.caption),))
    return Draft(script.say(fitting, also=filter(None, [each.host])), each.part, each.place, tuple(titles[1:]))


def _is_full_of_holes(exhibit: Exhibit) -> bool:
    """A table of pictures, say, whose cells would all print as placeholders."""
    cells = [cell.text for row in exhibit.body.rows for cell in row.cells] if isinstance(exhibit.body, Grid) else []
    return sum(has_kind(text, RunKind.UNREADABLE) for text in cells) > MOST_HOLES * sum(map(bool, cells))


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
    if isinstance(exhibit.body, Statement):
        yield joined(heading, prose(exhibit.body.name))
    elif captions and script.english and (subject := subject_of_caption(captions[0])):
        yield from (joined(heading, subject), subject)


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
