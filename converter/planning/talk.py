"""The plan of the whole talk."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from .. import layout
from ..deck import Deck, Slide, SlideKind
from ..language import analyse
from ..paper import Paper
from ..problems import Notice
from ..reading import Files
from ..settings import DEFAULT_MINUTES, Settings
from ..store import Store
from ..text import Position, position_of
from .branches import chapters, stretched
from .budget import share_out
from .by_ratio import slides_by_words
from .draft import Draft, part_ids
from .exhibit_choice import Gallery
from .lists import outline, references
from .order import in_talk_order
from .script import Script, word_count, words_in
from .section_slides import section_slides
from .titles import with_distinct_titles
from .topic_slides import topic_slides

Withheld = Mapping[str, Sequence[str]]

SHORTEST_TALK = 3  # slides
OUTLINE_FROM = 22  # slides; in a shorter talk an outline only delays the start
SLIDES_PER_TOPIC = 3.5  # so a five-minute talk has just the Contribution slide
EXHIBIT_SHARE = 0.52  # of the slides that are left after the title and the topics, as in authors' own talks


@dataclass(frozen=True, slots=True)
class Plan:
    """`left_out` names the exhibits that are on no slide, as "2 figures, 1 table"."""

    deck: Deck
    notices: tuple[Notice, ...] = ()
    left_out: str = ""


def plan(
    paper: Paper, files: Files, settings: Settings, store: Store, withheld: Withheld = MappingProxyType({})
) -> Plan:
    """`withheld` gives, by slide id, the keys of sentences that may appear on no other slide."""
    document = analyse(paper, settings.parser, store)
    canvas = layout.Canvas(files, settings.aspect)
    script = Script(document, settings, canvas, withheld)
    gallery = Gallery(script)
    fill = _fill_time if settings.ratio is None else _fill_words
    drafts = in_talk_order(fill(script, gallery, settings, withheld), document)
    is_long = (_slide_count(settings) if settings.ratio is None else len(drafts)) >= OUTLINE_FROM
    opening = [Slide("title", SlideKind.TITLE, paper.title), *(outline(drafts, document, canvas) if is_long else ())]
    titled = with_distinct_titles([*drafts, *gallery.backups(settings.backup)], script)
    slides = (*opening, *titled[: len(drafts)], *references(titled, paper, canvas), *titled[len(drafts) :])
    deck = Deck(
        paper.title,
        slides,
        paper.short_title,
        paper.authors,
        paper.affiliations,
        settings.presenter,
        settings.venue,
        settings.date,
    )
    left_out = ", ".join(f"{count} {kind}{'s' * (count > 1)}" for kind, count in sorted(gallery.left_out.items()))
    return Plan(deck, (*_notices(script, drafts), *gallery.notices), left_out)


def _slide_count(settings: Settings) -> int:
    """The title slide counts; references and backup slides do not."""
    return settings.slides or max(round(settings.minutes or DEFAULT_MINUTES), SHORTEST_TALK)


def _fill_time(script: Script, gallery: Gallery, settings: Settings, withheld: Withheld) -> list[Draft]:
    total = _slide_count(settings)
    room = total - 1 - (total >= OUTLINE_FROM)
    most_topics = min(max(int(total / SLIDES_PER_TOPIC), 1), room)
    drafts = topic_slides(script, settings, withheld, most_topics, math.inf)
    drafts += gallery.show(int((room - len(drafts)) * EXHIBIT_SHARE))
    branches = chapters(script, drafts)
    if len(drafts) + gallery.spare + sum(branch.capacity for branch in branches) < room:
        branches = stretched(branches)
    ids = part_ids(script.document)
    for share in share_out(branches, room - len(drafts)):
        drafts += section_slides(script, share, ids[share.branch.part.index])
    # Where the text ran dry, more exhibits take its time.
    return drafts + gallery.show(room - len(drafts))


def _fill_words(script: Script, gallery: Gallery, settings: Settings, withheld: Withheld) -> list[Draft]:
    assert settings.ratio is not None
    words = int(settings.ratio * sum(word_count(sentence.text) for sentence in script.document.sentences))
    drafts = topic_slides(script, settings, withheld, len(settings.topics) + len(settings.custom_topics), words / 2)
    drafts += slides_by_words(script, words - words_in(script.said))
    return drafts + gallery.show(round(len(drafts) * EXHIBIT_SHARE), speaks=False)


def _notices(script: Script, drafts: Sequence[Draft]) -> list[Notice]:
    start = position_of(run for sentence in script.document.sentences[:1] for run in sentence.text)
    position = Position(start.file) if start else None
    if not script.english:
        message = "the paper does not seem to be in English, and the choice of bullets is made for English; "
        return [Notice(message + "they are whole sentences here, so check and shorten them", position)]
    if not drafts:
        return [Notice("nothing was found to put on slides, so the deck has only its title", position)]
    return []
