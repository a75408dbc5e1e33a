"""Datasets and baselines that a paper names in the rows of a table."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..deck import Bullet
from ..exhibits import Exhibit, Grid
from ..language import Document, Role
from ..language.sentence import source_of
from ..text import RunKind, Steer, Style, Text, coalesce, has_kind, plain, strip
from .catalogue import BASELINE, DATASET, Topic
from .lexicon import LISTING_HEADING
from .names import is_distinctive, is_name

FEWEST_ROWS = 2
LONGEST_NAME = 6  # words, with the citation
# A table in one of these sets out other people's work.
SURVEYS = (Role.INTRODUCTION, Role.RELATED_WORK)

_DATASET_HEADER = re.compile(r"(?:data ?sets?|corpus|corpora|treebanks?|benchmarks?)(?: name)?", re.IGNORECASE)
_METHOD_HEADER = re.compile(r"(?:methods?|models?|systems?|algorithms?|approach(?:es)?|baselines?)?", re.IGNORECASE)
_OURS = re.compile(r"\b(?:ours?|proposed|this (?:work|paper))\b", re.IGNORECASE)
_SUMMARY = re.compile(r"(?:total|average|avg|mean|median|overall|all|sum)\b", re.IGNORECASE)


def tabled_names(document: Document, topic: Topic) -> tuple[Exhibit, list[Bullet]] | None:
    """The first table whose rows are the topic's datasets or baselines, and their names."""
    if not topic.lists_names:
        return None
    for exhibit in document.paper.exhibits:
        part = document.parts[0 if exhibit.section is None else exhibit.section + 1]
        is_survey = part.role in SURVEYS and not LISTING_HEADING[topic.name].search(plain(part.section.title))
        is_own = part.is_body and not is_survey and exhibit.steer is not Steer.EXCLUDE
        if is_own and isinstance(exhibit.body, Grid):
            cells = list(_names(exhibit.body, topic, is_results=part.role is Role.EVALUATION))
            if len(cells) >= FEWEST_ROWS:
                return exhibit, [Bullet(_name_in(cell), source_of(cell)) for cell in cells]
    return None


def _names(grid: Grid, topic: Topic, is_results: bool) -> Iterator[Text]:
    column = [row.cells[0] for row in grid.rows if row.cells]
    header = " ".join(plain(cell.text) for cell in column[: grid.header_rows]).strip()
    cells = [strip(cell.text) for cell in column[grid.header_rows :] if cell.columns == 1]
    if topic is DATASET and _DATASET_HEADER.fullmatch(header):
        # Rows such as "small" and "full" mean nothing away from their table.
        yield from (cell for cell in cells if _can_stand(cell) and (not plain(cell).islower() or is_distinctive(cell)))
    elif topic is BASELINE and is_results and _METHOD_HEADER.fullmatch(header):
        # Without a citation, a row may as well be a variant of the authors' own method.
        yield from (cell for cell in cells if _is_cited_name(cell) and _can_stand(cell))


def _is_cited_name(cell: Text) -> bool:
    """ "Ng et al. (2020)" alone tells an audience nothing."""
    return has_kind(cell, RunKind.CITATION) and cell[0].kind is not RunKind.CITATION and "et al" not in cell[0].text


def _can_stand(cell: Text) -> bool:
    words = plain(cell)
    is_whole = not has_kind(cell, RunKind.UNREADABLE, RunKind.REFERENCE) and all(run.text for run in cell)
    is_short = words[:1].isalnum() and len(words.split()) <= LONGEST_NAME and any(map(str.isalpha, words))
    return is_whole and is_short and is_name(cell) and not _OURS.search(words) and not _SUMMARY.match(words)


def _name_in(cell: Text) -> Text:
    """Without the settings that follow its citation, and without the bold that marks a table's winner."""
    end = next((place + 1 for place, run in enumerate(cell) if run.kind is RunKind.CITATION), len(cell))
    return coalesce(replace(run, style=run.style & ~Style.BOLD) for run in cell[:end])
