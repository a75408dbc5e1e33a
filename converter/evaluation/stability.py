"""Does fixing a typo in one section leave the slides of the other sections alone?"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..api import convert
from ..deck import Deck, Slide
from ..paper import Paper, Section
from ..text import Position, RunKind, plain
from .repositories import command_line, scratch_copies

# Shorter words are mostly function words, whose misspelling is rare.
_WORD = re.compile(r"(?<!\S)[a-z]{5,}(?!\S)")


@dataclass(frozen=True, slots=True)
class Typo:
    """`sections` are the top-level section in which the word stands, and its subsections."""

    word: str
    position: Position
    sections: tuple[Section, ...]


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--typos", type=int, default=5, help="how many to try in each paper")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    results = []
    with scratch_copies(arguments.data, arguments.papers) as (scratch, papers):
        for paper in papers:
            for typo, disturbed in trials(paper, arguments.typos, random.Random(arguments.seed)):
                results.append(not disturbed)
                if disturbed:
                    slug = paper.relative_to(scratch).parts[0]
                    print(f"{slug}/{typo.position}: '{typo.word}' changes {', '.join(disturbed)}", flush=True)
    share = sum(results) / max(len(results), 1)
    print(f"{sum(results)} of {len(results)} typos ({share:.0%}) in {len(papers)} papers left the other sections alone")


def trials(main_file: Path, count: int, chance: random.Random) -> Iterator[tuple[Typo, list[str]]]:
    """Misspell words of the prose, drawn at random and one at a time, and compare the deck with the clean paper's."""
    clean = convert(main_file, to="json")
    candidates = list(_typos(clean.paper))
    chance.shuffle(candidates)
    for typo in candidates:
        if not count:
            return
        source = main_file.parent / typo.position.file
        original = source.read_bytes()
        if (misspelt := misspell(original, typo)) is None:
            continue
        source.write_bytes(misspelt)
        deck = convert(main_file, to="json").deck
        source.write_bytes(original)
        count -= 1
        yield typo, disturbed_slides(deck, clean.deck, typo.sections)


def misspell(source: bytes, typo: Typo) -> bytes | None:
    """Swap two letters. None if the word came out of a macro, or is not alone of its kind on its line."""
    lines, index, word = source.split(b"\n"), (typo.position.line or 1) - 1, typo.word.encode()
    if index >= len(lines) or lines[index].count(word) != 1 or word[2] == word[3]:
        return None
    lines[index] = lines[index].replace(word, word[:2] + word[3:4] + word[2:3] + word[4:])
    return b"\n".join(lines)


def disturbed_slides(before: Deck, after: Deck, sections: Sequence[Section]) -> list[str]:
    """The slides that differ, came or went, although in neither deck they take anything from `sections`."""
    titles = {plain(section.title) for section in sections}
    places = {run.position for section in sections for each in section.paragraphs for run in each.text}

    def is_theirs(slide: Slide) -> bool:
        sources = (each.source for bullet in slide.bullets for each in bullet)
        return slide.section in titles or any(source and source.position in places for source in sources)

    theirs = {slide.id for slide in (*before.slides, *after.slides) if is_theirs(slide)}
    old, new = ({slide.id: slide for slide in deck.slides} for deck in (before, after))
    return [name for name in {**old, **new} if name not in theirs and old.get(name) != new.get(name)]


def _typos(paper: Paper) -> Iterator[Typo]:
    top = min((section.level for section in paper.sections if section.title), default=1)
    families: list[list[Section]] = []
    for section in paper.sections:
        if section.level <= top or not families:
            families.append([])
        families[-1].append(section)
    for family in map(tuple, families):
        # A typo in an appendix could hardly change the talk, and would flatter the figure.
        for run in (run for each in family if not each.appendix for part in each.paragraphs for run in part.text):
            if run.kind is RunKind.TEXT and run.position:
                yield from (Typo(word, run.position, family) for word in _WORD.findall(run.text))


if __name__ == "__main__":
    main()
