"""Making the sections and exhibits of a paper from what was found on its pages."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from ...exhibits import Exhibit, ExhibitKind, Image, Panel, Picture
from ...paper import Paragraph, Section
from ...text import EMPHASIS, Run, RunKind, Style, Text
from ..printed.labels import Names, label
from .displays import Display
from .floats import Float
from .geometry import Box
from .headings import Heading
from .ink import as_crop
from .inline import Inline
from .lines import Line
from .paragraphs import read_paragraphs
from .typography import Typography

Tighten = Callable[[int, Box], Box | None]

_LEAST_OPENING_LINES = 3
_LABEL_ROOM = 14.0  # points around a figure in which its turned axis labels may stand


class Builder:
    """Collects the sections, and the equations that turn up in them."""

    def __init__(self, inline: Inline, typography: Typography) -> None:
        self.sections: list[Section] = []
        self.equations: list[Exhibit] = []
        self._inline = inline
        self._typography = typography
        self._names = Names()

    def abstract(self, lines: list[Line]) -> tuple[Paragraph, ...]:
        paragraphs = self._paragraphs(lines, _commonest_size(lines) or self._typography.size)
        return tuple(replace(each, text=_without_its_type(each.text)) for each in paragraphs)

    def add_opening(self, lines: list[Line]) -> None:
        """Text between the abstract and the first heading, if it is more than a note."""
        own = [line for line in lines if self._typography.has_size(line)]
        if len(own) >= _LEAST_OPENING_LINES:
            paragraphs = self._paragraphs(lines, self._typography.size)
            self.sections.append(Section((), paragraphs, position=self._inline.position(lines[0].page)))

    def _paragraphs(self, lines: list[Line], size: float) -> tuple[Paragraph, ...]:
        return tuple(read_paragraphs(lines, replace(self._typography, size=size), self._inline, self._equation))

    def add_section(self, heading: Heading, lines: list[Line]) -> None:
        """Methods and appendices may be in smaller type than the body; footnotes are smaller than their section."""
        is_usual = any(self._typography.has_size(line) and line.word_count > 3 for line in lines)
        section = Section(
            self._inline.label(heading.rows),
            self._paragraphs(
                lines, self._typography.size if is_usual else _commonest_size(lines) or self._typography.size
            ),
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
            self._picture(display.page, display.box, display.box.grown(1.5)) if display.box else None,
            labels=tuple(label(ExhibitKind.EQUATION, number) for number in dict.fromkeys(display.numbers)),
            number=display.numbers[0] if display.numbers else "",
            section=len(self.sections),
            position=self._inline.position(display.page),
        )
        self.equations.append(equation)
        return Run("", RunKind.DISPLAY, targets=(equation.id,), position=equation.position)

    def _picture(self, page: int, box: Box, room: Box) -> Picture:
        return Picture((Panel(Image(self._inline.name, page, as_crop(box, room))),))


def _commonest_size(lines: list[Line]) -> float | None:
    sizes = Counter(line.size for line in lines if line.word_count > 3)
    return sizes.most_common(1)[0][0] if sizes else None


def _without_its_type(text: Text) -> Text:
    """Some venues set the whole abstract in bold or italics, which emphasises nothing."""
    letters = Counter[Style]()
    for run in text:
        letters[run.style & EMPHASIS] += len(run.text)
    usual = max(letters, key=letters.__getitem__, default=Style.PLAIN)
    return tuple(replace(run, style=run.style & ~usual) for run in text)
