"""Lines of text, built from spans."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ..printed.symbols import tidy
from .fonts import Font
from .geometry import Box
from .glyphs import Span

_FRAGMENT_GAP = 0.9  # em: just under the narrowest gutter
_SCRIPT_SIZE = 0.87
_SCRIPT_SHIFT = 0.08  # em
_DROP_CAP = 1.8
_WORD = re.compile(r"[(“\"]?[^\W\d_](?:[^\W\d_]|[’'-])*[^\s\w]{0,3}")


@dataclass(eq=False)
class Line:
    """`column` is the part of the page whose margins the line keeps."""

    spans: list[Span]
    column: Box = Box(0, 0, 0, 0)  # noqa: RUF009

    @property
    def page(self) -> int:
        return self.spans[0].page

    @cached_property
    def text(self) -> str:
        return text_of(self.spans)

    @cached_property
    def box(self) -> Box:
        spans = self.spans
        return Box(
            min(span.left for span in spans),
            min(span.top for span in spans),
            max(span.right for span in spans),
            max(span.bottom for span in spans),
        )

    @cached_property
    def _main(self) -> Span:
        """A span in the setting of most of the words. Capitals of two sizes are small capitals of the larger."""
        spans = [span for span in self.spans if not span.font.is_maths] or self.spans
        weights: Counter[tuple[str, float]] = Counter()
        for span in spans:
            weights[span.font.name, span.size] += 10 * sum(map(str.isalpha, span.text)) + 1  # digits only break a tie
        name, size = weights.most_common(1)[0][0]
        main = next(span for span in spans if span.size == size and span.font.name == name)
        is_prose = sum(span.size == size and len(span.text) > 2 for span in spans) > 2 and not self.text.isupper()
        larger = (span for span in self.spans if size < span.size < 1.6 * size and span.text[:1].isalnum())
        return main if is_prose or not (self.text.isupper() or self.maths_share) else next(larger, main)

    @property
    def size(self) -> float:
        return self._main.size

    @property
    def font(self) -> Font:
        return self._main.font

    @property
    def baseline(self) -> float:
        return self._main.baseline

    @cached_property
    def word_count(self) -> int:
        """Words of ordinary letters: no numbers, symbols or code."""
        prose = text_of(span for span in self.spans if not span.font.is_maths and not span.font.monospaced)
        return sum(len(word) > 1 and bool(_WORD.fullmatch(word)) for word in prose.split())

    @cached_property
    def maths_share(self) -> float:
        total = sum(len(span.text) for span in self.spans)
        return sum(len(span.text) for span in self.spans if span.font.is_maths) / total

    @cached_property
    def gaps(self) -> list[float]:
        """The spaces between words, in em."""
        return [(second.left - first.right) / self.size for first, second in pairwise(self.spans) if second.spaced]

    @property
    def indent(self) -> float:
        return (self.box.left - self.column.left) / self.size

    @property
    def slack(self) -> float:
        """The room left at its end, in em."""
        return (self.column.right - self.box.right) / self.size


def text_of(spans: Iterable[Span]) -> str:
    return tidy("".join(f" {span.text}" if span.spaced else span.text for span in spans)).strip()


def after(spans: Sequence[Span], length: int) -> list[Span]:
    """The spans that are left when the first `length` characters of their text are taken away."""
    for index, span in enumerate(spans):
        length -= bool(index and span.spaced)
        if length < len(span.text):
            return [replace(span, text=span.text[max(length, 0) :], spaced=True), *spans[index + 1 :]]
        length -= len(span.text)
    return []


def fragments(spans: list[Span]) -> Iterator[Line]:
    """Lines that end at any gap which could be a gutter."""
    _shrink_drop_caps(spans)
    current: list[Span] = []
    anchor, reach = None, 0.0
    for span in spans:
        if anchor and not _continues(anchor, reach, span):
            yield Line(current)
            current, anchor = [], None
        if not anchor:
            span.spaced, reach = True, span.right
        if not anchor or _hangs(anchor) or (span.size > anchor.size and not _hangs(span)):
            anchor = span
        reach = max(reach, span.right)
        current.append(span)
    if current:
        yield Line(current)


def _hangs(span: Span) -> bool:
    """A large operator or a root has its origin at its top."""
    return span.top > span.baseline - 0.2 * span.size and span.bottom > span.baseline + 0.5 * span.size


def _continues(anchor: Span, reach: float, span: Span) -> bool:
    size = max(anchor.size, span.size)
    if anchor.text.isdecimal() and anchor.size < span.size and span.left - reach > anchor.size:
        return False  # a line number in the margin, which is closer to large type than a gutter is wide
    if _hangs(span) or _hangs(anchor):
        is_level = min(span.bottom, anchor.bottom) - max(span.top, anchor.top) > 0.3 * min(anchor.size, span.size)
    else:
        is_level = abs(span.baseline - anchor.baseline) < (0.5 if span.size == anchor.size else 0.7) * size
    return is_level and -(1 if span.size >= anchor.size else 5) * size < span.left - reach < _FRAGMENT_GAP * size


def _shrink_drop_caps(spans: list[Span]) -> None:
    for cap, rest in pairwise(spans):
        is_tall = len(cap.text) == 1 and cap.text.isupper() and cap.size > _DROP_CAP * rest.size
        if (
            is_tall
            and abs(rest.left - cap.right) < rest.size
            and cap.top < rest.baseline < cap.baseline - rest.size / 2
        ):
            cap.size, cap.baseline, cap.top, cap.bottom = rest.size, rest.baseline, rest.top, rest.bottom
            cap.font, cap.right = rest.font, rest.left
            rest.spaced = cap.text in "AI" and rest.spaced and len(rest.text) > 3
            rest.text = rest.text.lower()


def mark_scripts(line: Line, bars: Sequence[Box]) -> None:
    """Note which spans are raised or lowered, and which touch one of the short rules that formulas use."""
    near = [bar for bar in bars if line.box.top - 2 < bar.middle < line.box.bottom and bar.shared_width(line.box) > 0]
    for span in line.spans:
        span.rise = (line.baseline - span.baseline) / line.size
        span.is_script = span.size < _SCRIPT_SIZE * line.size and abs(span.rise) > _SCRIPT_SHIFT
        span.is_barred = any(bar.left < span.right - 1 and bar.right > span.left + 1 for bar in near)
