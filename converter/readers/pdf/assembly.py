"""Putting a paper together from the lines of its pages."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ...paper import Paper
from ..printed.headings import MAIN_PART
from ..printed.placing import placed
from . import front
from .bibliography import read_works, unheaded_start
from .builder import Builder, Tighten
from .citations import Citations
from .floats import Float, take_floats
from .headings import Heading, candidates
from .hyphens import Vocabulary
from .inline import Inline
from .lines import Line
from .outline import outline
from .pages import Page
from .people import read_people
from .typography import Typography

Part = tuple[Heading, list[Line]]

_NOT_SECTIONS = re.compile(r"(?i)abstract|key ?words|ccs concepts|acm reference format|article info")
_LISTS = re.compile(r"(?i)(?:table of )?contents|list of (?:figures|tables)|index")
_INTRODUCTION = re.compile(r"(?i)introduction|background")


def assemble(name: str, pages: Sequence[Page], typography: Typography, stated_title: str, tighten: Tighten) -> Paper:
    title = front.title_lines([line for page in pages for line in page.lines], typography, stated_title)
    byline = front.byline(pages[title[0].page - 1], title) if title else []
    head = {*title, *byline}
    # Sure headings keep a float from growing over them; the rest can only be judged once the floats are gone.
    sure = [each for each in _headings(_flow(pages, title, head), typography) if each.number or each.level == 1]
    floats = take_floats(pages, typography, head.union(*(heading.lines for heading in sure)))

    lines = _flow(pages, title, head)
    opening, parts = _parts(lines, _headings(lines, typography))
    vocabulary = Vocabulary(lines)
    references = _take_references(opening, parts)
    works = read_works(references, typography, vocabulary)
    inline = Inline(name, vocabulary, Citations(works), _footnote_marks(set(lines) - set(references), typography))

    builder = Builder(inline, typography)
    abstract, rest = front.split_abstract(opening, typography)
    if not (parts and _INTRODUCTION.fullmatch(parts[0][0].words)):
        builder.add_opening(rest)
    for heading, own in parts:
        if not heading.is_references and not _LISTS.fullmatch(heading.words):
            builder.add_section(heading, own)
    authors, affiliations = read_people(byline)
    return Paper(
        title=inline.label([line.spans for line in title]),
        authors=authors,
        affiliations=affiliations,
        abstract=builder.abstract(abstract),
        sections=tuple(builder.sections),
        exhibits=(
            *placed((builder.float(each, tighten) for each in _distinct(floats)), builder.sections),
            *builder.equations,
        ),
        bibliography=tuple(work for work in works.values() if work.short),
    )


def _flow(pages: Sequence[Page], title: list[Line], head: set[Line]) -> list[Line]:
    """All lines in reading order, but for the title, what stands over it and the byline."""
    return [
        line
        for page in pages
        for line in page.lines
        if line not in head and not (title and line.page == title[0].page and line.baseline < title[0].baseline)
    ]


def _headings(lines: list[Line], typography: Typography) -> list[Heading]:
    """Before the abstract, only a numbered heading or a well-known one counts."""
    found = [each for each in candidates(lines, typography) if not _NOT_SECTIONS.fullmatch(each.words)]
    before = set(lines[: front.abstract_label([line for line in lines if line.page <= 2]) or 0])
    return [
        heading
        for heading in outline(found, typography)
        if heading.lines[0] not in before or heading.number or MAIN_PART.fullmatch(heading.words)
    ]


def _parts(lines: list[Line], headings: list[Heading]) -> tuple[list[Line], list[Part]]:
    """The lines before the first heading, and those under each."""
    starts = {heading.lines[0]: heading for heading in headings}
    in_headings = {line for heading in headings for line in heading.lines}
    opening: list[Line] = []
    parts: list[Part] = []
    for line in lines:
        if line in starts:
            parts.append((starts[line], []))
        elif line not in in_headings:
            (parts[-1][1] if parts else opening).append(line)
    return opening, parts


def _take_references(opening: list[Line], parts: list[Part]) -> list[Line]:
    references = [line for heading, own in parts if heading.is_references for line in own]
    for own in reversed([opening, *(own for _, own in parts)]):
        if not references and (start := unheaded_start(own)) is not None:
            references = own[start:]
            del own[start:]
    return references


def _footnote_marks(lines: set[Line], typography: Typography) -> dict[int, frozenset[str]]:
    marks: dict[int, set[str]] = defaultdict(set)
    for line in lines:
        first = line.spans[0]
        if line.size < 0.95 * typography.size and (first.is_script or re.fullmatch(r"\d{1,2}\.", first.text)):
            marks[line.page].add(first.text.rstrip("."))
    return {page: frozenset(found) for page, found in marks.items()}


def _distinct(floats: list[Float]) -> list[Float]:
    """Of a float that is continued, or also named in a list of figures, the first that has a body."""
    best: dict[str, Float] = {}
    for each in floats:
        name = each.caption.opening.label
        if name not in best or (each.box and not best[name].box):
            best[name] = each
    return list(best.values())
