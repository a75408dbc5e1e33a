"""Putting a paper together from the lines of its pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...exhibits import Exhibit, ExhibitKind, Image, Panel, Picture
from ...paper import Paper, Paragraph, Section
from ...text import Run, RunKind, Text
from ..printed.headings import MAIN_PART, recased
from ..printed.labels import Names, label
from ..printed.placing import placed
from . import front
from .bibliography import read_works, unheaded_start
from .citations import Citations
from .displays import Display
from .floats import Float, take_floats
from .geometry import Box
from .glyphs import Span
from .headings import Heading, candidates, in_small_capitals, outline
from .hyphens import Vocabulary
from .ink import as_crop
from .inline import Inline
from .lines import Line
from .pages import Page
from .paragraphs import read_paragraphs
from .typography import Typography, is_in_picture

Part = tuple[Heading | None, list[Line]]
Tighten = Callable[[int, Box], Box | None]

_NOT_SECTIONS = re.compile(
    r"(?i)abstract|(?:table of )?contents|key ?words|ccs concepts|acm reference format|article info"
)


def assemble(name: str, pages: Sequence[Page], typography: Typography, stated_title: str, tighten: Tighten) -> Paper:
    title = front.title_lines(_free_lines(pages), typography, stated_title)
    # Sure headings keep a float from growing over them; the rest can only be judged once the floats are gone.
    sure = [each for each in _headings(_free_lines(pages), title, typography) if each.number or each.level == 1]
    floats = take_floats(pages, typography, {*title, *(line for heading in sure for line in heading.lines)})
    lines = _free_lines(pages)
    parts, references = _parts(lines, _headings(lines, title, typography))
    vocabulary = Vocabulary(lines)
    works = read_works(references, typography, vocabulary)
    builder = _Builder(Inline(name, vocabulary, Citations(works), _footnote_marks(lines, typography)), typography)

    opening = parts[0][1]
    start, end, abstract = front.abstract_lines([line for line in opening if line not in title], typography)
    rest = [line for line in opening if line not in title]
    byline = [line for line in (rest[:start] or rest[end:]) if title and line.page == title[0].page]
    authors, affiliations = front.people([line for line in byline if line.baseline > title[0].baseline][:60])
    is_introduced = (
        len(parts) > 1
        and parts[1][0]
        and MAIN_PART.fullmatch(parts[1][0].words)
        and parts[1][0].words.lower().startswith(("intro", "back"))
    )
    for heading, own in [(None, [] if is_introduced else rest[end if abstract else 0 :]), *parts[1:]]:
        builder.add_section(heading, own)
    figures = [builder.float(each, tighten) for each in _distinct(floats)]
    return Paper(
        title=builder.label([line.spans for line in title]),
        authors=authors,
        affiliations=affiliations,
        abstract=tuple(builder.paragraphs(abstract, own_size=True)),
        sections=tuple(builder.sections),
        exhibits=(*placed(figures, builder.sections), *builder.equations),
        bibliography=tuple(work for work in works.values() if work.short),
    )


def _free_lines(pages: Sequence[Page]) -> list[Line]:
    return [line for page in pages for line in page.lines if not is_in_picture(line, page)]


def _headings(lines: list[Line], title: list[Line], typography: Typography) -> list[Heading]:
    start = max((index + 1 for index, line in enumerate(lines) if line in title), default=0)
    found = [each for each in candidates(lines[start:], typography) if not _NOT_SECTIONS.fullmatch(each.words)]
    headings = outline(found, typography)
    # The authors' names may look like headings.
    is_sure = (
        each.number or MAIN_PART.fullmatch(each.words) or each.lines[0].page > lines[max(start - 1, 0)].page
        for each in headings
    )
    first = next((index for index, sure in enumerate(is_sure) if sure), len(headings))
    abstract = front.abstract_lines(
        lines[start : lines.index(headings[first].lines[0]) if headings[first:] else None], typography
    )[0]
    return [
        each for index, each in enumerate(headings) if index >= first or lines.index(each.lines[0]) > start + abstract
    ]


def _parts(lines: list[Line], headings: list[Heading]) -> tuple[list[Part], list[Line]]:
    """The lines under each heading, and those of the list of references."""
    starts = {heading.lines[0]: heading for heading in headings}
    parts: list[Part] = [(None, [])]
    for line in lines:
        if line in starts:
            parts.append((starts[line], []))
        if not (parts[-1][0] and line in parts[-1][0].lines):
            parts[-1][1].append(line)
    references = [line for heading, own in parts if heading and heading.is_references for line in own]
    for _, own in reversed(parts):
        if not references and (start := unheaded_start(own)) is not None:
            references = own[start:]
            del own[start:]
    return [part for part in parts if not (part[0] and part[0].is_references)], references


def _footnote_marks(lines: list[Line], typography: Typography) -> dict[int, frozenset[str]]:
    marks: dict[int, set[str]] = defaultdict(set)
    for line in lines:
        if line.size < typography.size and line.spans[0].is_script and line.spans[0].rise > 0:
            marks[line.page].add(line.spans[0].text)
    return {page: frozenset(found) for page, found in marks.items()}


def _distinct(floats: list[Float]) -> list[Float]:
    """Of a float that is continued, or also named in a list of figures, the first that has a body."""
    best: dict[str, Float] = {}
    for each in floats:
        name = each.caption.opening.label
        if name not in best or (each.box and not best[name].box):
            best[name] = each
    return list(best.values())


class _Builder:
    """Collects the sections, and the equations that turn up in them."""

    def __init__(self, inline: Inline, typography: Typography) -> None:
        self.sections: list[Section] = []
        self.equations: list[Exhibit] = []
        self._inline = inline
        self._typography = typography
        self._names = Names()

    def label(self, rows: list[list[Span]]) -> Text:
        text = self._inline.label(in_small_capitals(rows))
        if (
            all(run.text.isupper() or not re.search("[a-z]", run.text) for run in text if run.kind is RunKind.TEXT)
            or len(text) == 1
        ):
            return tuple(
                replace(run, text=_recased_in_place(run.text)) if run.kind is RunKind.TEXT else run for run in text
            )
        return text

    def paragraphs(self, lines: list[Line], own_size: bool = False) -> list[Paragraph]:
        """Methods and appendices may be in smaller type than the body; footnotes are smaller than their section."""
        sizes = Counter(line.size for line in lines if line.word_count > 3)
        typography = self._typography
        if sizes and (own_size or not any(typography.has_size(line) for line in lines if line.word_count > 3)):
            typography = replace(typography, size=sizes.most_common(1)[0][0])
        return read_paragraphs(lines, typography, self._inline, self._equation)

    def add_section(self, heading: Heading | None, lines: list[Line]) -> None:
        if not heading:
            if paragraphs := self.paragraphs([line for line in lines if line.size > 0.9 * self._typography.size]):
                self.sections.append(Section((), tuple(paragraphs), position=self._inline.position(lines[0].page)))
            return
        section = Section(
            self.label(heading.rows),
            tuple(self.paragraphs(lines)),
            heading.level,
            heading.number,
            heading.appendix,
            (label("section", heading.number),) if heading.number else (),
            position=self._inline.position(heading.lines[0].page),
        )
        self.sections.append(section)

    def float(self, found: Float, tighten: Tighten) -> Exhibit:
        opening, caption = found.caption.opening, self._inline.text(found.caption.rows, styled=False)
        box = found.box
        if box and found.room and opening.kind is ExhibitKind.FIGURE:
            box = tighten(found.page, box.grown(_LABEL_ROOM).within(found.room))
        earlier = [
            index
            for index, each in enumerate(self.sections)
            if each.position and (each.position.page or 0) < found.page
        ]
        return Exhibit(
            self._names.new(opening.kind, caption or opening.number),
            opening.kind,
            self._picture(found.page, box, found.room) if box and found.room else None,
            caption,
            (opening.label,),
            opening.number,
            max(earlier, default=0) if self.sections else None,
            position=self._inline.position(found.page),
        )

    def _equation(self, display: Display) -> Run:
        equation = Exhibit(
            self._names.new(ExhibitKind.EQUATION, display.text),
            ExhibitKind.EQUATION,
            self._picture(display.page, display.box, display.box.grown(1.5)),
            labels=tuple(label(ExhibitKind.EQUATION, number) for number in dict.fromkeys(display.numbers)),
            number=display.numbers[0] if display.numbers else "",
            section=len(self.sections),
            position=self._inline.position(display.page),
        )
        self.equations.append(equation)
        return Run("", RunKind.DISPLAY, targets=(equation.id,), position=equation.position)

    def _picture(self, page: int, box: Box, room: Box) -> Picture:
        return Picture((Panel(Image(self._inline.name, page, as_crop(box, room))),))


_LABEL_ROOM = 14.0  # points around a figure in which its turned axis labels may stand


def _recased_in_place(words: str) -> str:
    return words.replace(words.strip(), recased(words.strip())) if words.strip() else words
