"""Section slides for a deck whose length is a share of the paper's words, as in the published method."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from .. import layout
from ..deck import Bullet
from ..language import Part, Sentence
from ..text import Steer
from .draft import Draft, blank, part_ids
from .script import Script, words_in
from .section_slides import SLIDE_WORDS
from .titles import heading_of

PAGE_LINES = 6

Placed = tuple[Sentence, Bullet]


def slides_by_words(script: Script, words: int) -> Iterator[Draft]:
    """Choose over the whole paper at once, then deal the bullets out to their sections' slides."""
    document = script.document
    sentences = [s for s in document.sentences if document.parts[s.part].is_body or s.steer is Steer.PIN]
    by_key = {sentence.source.key: sentence for sentence in reversed(sentences)}
    placed = [
        (next(by_key[each.source.key] for each in bullet if each.source and each.source.key in by_key), bullet)
        for bullet in script.select("", sentences, words)
    ]
    placed.sort(key=lambda each: each[0].index)
    ids = part_ids(document)
    for part, group in _by_section(script, placed):
        title = heading_of(document, part)
        for number, page in enumerate(_pages(script, part, group), 1):
            slide_id = ids[part.index] if number == 1 else f"{ids[part.index]}-part-{number}"
            free = (b for _, b in page if all(script.is_free(e.source.key, slide_id) for e in b if e.source))
            slide = script.trimmed(replace(blank(slide_id, title, part), bullets=tuple(free)))
            if slide.bullets:
                yield Draft(script.say(slide), part, page[0][0].index)


def _lines(placed: Sequence[Placed]) -> int:
    return sum(1 + len(bullet.children) for _, bullet in placed)


def _by_section(script: Script, placed: list[Placed]) -> Iterator[tuple[Part, list[Placed]]]:
    """Subsections too thin for a slide of their own share one, under their section's heading."""
    document = script.document
    for chapter, members in groupby(placed, lambda each: document.lineage(document.parts[each[0].part])[-1]):
        groups = [(document.parts[index], list(group)) for index, group in groupby(members, lambda each: each[0].part)]
        pooled = [each for part, group in groups if part is chapter or _lines(group) < 2 for each in group]
        groups = [(part, group) for part, group in groups if part is not chapter and _lines(group) > 1]
        if _lines(pooled) == 1 and groups:
            pooled = sorted(pooled + groups.pop(0)[1], key=lambda each: each[0].index)
        if _lines(pooled) > 1 or any(script.is_pinned(bullet) for _, bullet in pooled):
            yield chapter, pooled
        yield from groups


def _pages(script: Script, part: Part, placed: list[Placed]) -> list[list[Placed]]:
    def fits(page: list[Placed]) -> bool:
        slide = replace(blank("page", part.section.title, part), bullets=tuple(bullet for _, bullet in page))
        return layout.fits(slide, script.canvas)

    pages: list[list[Placed]] = [[]]
    for each in placed:
        page = [*pages[-1], each]
        is_full = _lines(page) > PAGE_LINES or words_in(bullet for _, bullet in page) > SLIDE_WORDS
        if pages[-1] and ((is_full and _lines(pages[-1]) > 1) or not fits(page)):
            pages.append([])
        pages[-1].append(each)
    if len(pages) > 1 and _lines(pages[-1]) == 1:
        if fits(pages[-2] + pages[-1]):
            pages[-2:] = [pages[-2] + pages[-1]]
        elif _lines(pages[-2][:-1]) > 1:
            pages[-1].insert(0, pages[-2].pop())
    return pages
