"""The slides of bullets that stand for a section."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..deck import Bullet, Slide
from ..language import Role, Sentence
from ..language.sentence import source_of
from ..text import RunKind, Text, has_kind, plain
from .branches import FRAMING_ROLES, Branch
from .budget import Share
from .draft import Draft, blank
from .script import Script, word_count
from .titles import heading_of, tidy

SLIDE_WORDS = 48
SLIDE_BULLETS = 5  # children included
SURVEYED_SUBSECTIONS = 3
SURVEY_WORDS = 18  # for the bullet under each subsection's heading
OPENING_SENTENCES = 5
LONGEST_HEADING = 8  # words; a longer one does not read as a bullet


def section_slides(script: Script, share: Share, base_id: str) -> Iterator[Draft]:
    part = share.branch.part
    heading = heading_of(script.document, part)
    for number, passage in enumerate(_divide(share.branch.all_sentences, share.slides)):
        slide_id = f"{base_id}-part-{number + 1}" if number else base_id
        lead_in = _only_lead_in(passage) if share.slides > 1 else ()
        bullets = _survey(script, slide_id, share.branch) or script.select(
            slide_id, passage, SLIDE_WORDS, SLIDE_BULLETS
        )
        slide = script.trimmed(replace(blank(slide_id, lead_in or heading, part), bullets=bullets))
        if sum(len(tuple(bullet)) for bullet in slide.bullets) > 1 or (slide.bullets and share.branch.is_pinned):
            yield Draft(script.say(_without_echo(slide)), part, passage[0].index, (heading,))


def _without_echo(slide: Slide) -> Slide:
    """A parent that only repeats the title gives way to its children."""
    title = plain(slide.title).casefold()
    groups = (
        each.children if each.children and plain(each.text).casefold() == title else (each,) for each in slide.bullets
    )
    return replace(slide, bullets=tuple(bullet for group in groups for bullet in group))


def _divide(sentences: Sequence[Sentence], count: int) -> list[Sequence[Sentence]]:
    """Stretches of about equal length, cut between paragraphs, and best before a run-in heading."""
    if count == 1:
        return [sentences]
    even = len(sentences) / count

    def cost(cut: int) -> float:
        before, after = sentences[cut - 1].paragraph, sentences[cut].paragraph
        seam = 0.0 if before is after or after.depth else 0.5 if after.lead_in else 0.3
        return abs(cut - even) / even - seam

    cut = min(range(1, len(sentences) - count + 2), key=cost)
    return [sentences[:cut], *_divide(sentences[cut:], count - 1)]


def _only_lead_in(passage: Sequence[Sentence]) -> Text:
    first = passage[0].paragraph
    others = any(each.paragraph.lead_in for each in passage if each.paragraph is not first)
    return () if others or first.depth else tidy(first.lead_in)


def _survey(script: Script, slide_id: str, branch: Branch) -> tuple[Bullet, ...]:
    """One slide for several subsections: their headings, each over its best point, so that no point lacks context."""
    if branch.is_pinned or branch.part.role in FRAMING_ROLES:
        return ()
    found: dict[int, Bullet] = {}
    for subsection in sorted(branch.branches, key=lambda each: -each.weight):
        title = subsection.part.section.title
        readable = not has_kind(title, RunKind.UNREADABLE, RunKind.REFERENCE)
        if len(found) == SURVEYED_SUBSECTIONS or not readable or not 0 < word_count(title) <= LONGEST_HEADING:
            continue
        choices = (script.select(slide_id, each, SURVEY_WORDS, 1, tuple(found.values())) for each in _pools(subsection))
        if points := next(filter(None, choices), None):
            found[subsection.part.index] = Bullet(tidy(title), source_of(title), points)
    return tuple(found[index] for index in sorted(found)) if len(found) > 1 else ()


def _pools(subsection: Branch) -> Iterator[Sequence[Sentence]]:
    """Where to look for one line on a subsection. It says what it is about at its start, but reports results later."""
    sentences = subsection.all_sentences
    if subsection.part.role is not Role.EVALUATION:
        start = min((each.index for branch in subsection for each in branch.part.sentences), default=0)
        yield [each for each in sentences if each.index < start + OPENING_SENTENCES]
    yield sentences
