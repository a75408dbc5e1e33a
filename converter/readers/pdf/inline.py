"""From spans to runs: prose with its emphasis, maths, code, citations and references."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise

from ...text import Position, Run, RunKind, Style, Text, strip
from ..printed.headings import recased
from ..printed.references import mark_references
from ..printed.spans import substitute
from ..printed.symbols import mark_flattened_maths, tidy
from .citations import Citations
from .formulas import rebuilt
from .glyphs import UNKNOWN, Span
from .hyphens import Vocabulary
from .lines import text_of
from .stretches import maths_stretches

_NOTE_SIGNS = re.compile(r"[*∗⋆†‡§¶,]+")
_ADDRESS = re.compile(r"https?://[^\s<>]*[^\s<>.,;:)\]]")
_UNRESOLVED = re.compile(r"\?\?|\[\?(?:, ?\?)*\]|\(\?\)")
_UNITS = re.compile(r"(?:^|[\d/ (])(?:[kcmnµμ]?m|s|kg|Hz|ft|in|R|r|χ)$")


@dataclass(frozen=True)
class Inline:
    """`footnotes` holds the marks of each page's footnotes."""

    name: str
    vocabulary: Vocabulary
    citations: Citations
    footnotes: Mapping[int, frozenset[str]]

    def position(self, page: int) -> Position:
        return Position(self.name, page=page)

    def text(self, rows: Sequence[Sequence[Span]], styled: bool = True) -> Text:
        spans = self._without_marks(self.vocabulary.joined(rows))
        runs: list[Run] = []
        for is_maths, stretch in maths_stretches(spans):
            for run in self._maths(stretch) if is_maths else self._prose(stretch, styled, runs):
                _append(runs, run)
        text = tuple(replace(run, text=tidy(run.text)) for run in runs)
        text = substitute(text, _ADDRESS, lambda match: Run(match[0], RunKind.LINK, targets=(match[0],)))
        text = mark_flattened_maths(mark_references(self.citations.mark(strip(text))))
        return _whole_formulas(substitute(text, _UNRESOLVED, lambda match: Run(match[0], RunKind.UNREADABLE)))

    def label(self, rows: Sequence[Sequence[Span]]) -> Text:
        """A title or a heading, whose type and capitals are no emphasis."""
        runs = self.text(_in_lower_case(rows), styled=False)
        text = strip((run for run in runs if run.kind is not RunKind.CITATION or run.text[:1].isalpha()), ".:")
        words = "".join(run.text for run in text if run.kind is RunKind.TEXT)
        cased = iter(recased(words, self.vocabulary.acronyms))
        return tuple(
            replace(run, text="".join(islice(cased, len(run.text)))) if run.kind is RunKind.TEXT else run
            for run in text
        )

    def _without_marks(self, spans: list[Span]) -> list[Span]:
        """Leave out the marks of footnotes; a raised figure after a variable or a unit is a power."""
        kept: list[Span] = []
        for is_raised, group in groupby(spans, lambda span: span.is_script and span.rise > 0):
            stretch = list(group)
            if is_raised and kept and not _takes_power(kept[-1]):
                marks = text_of(stretch).replace(" ", "")
                notes = self.footnotes.get(stretch[0].page, frozenset())
                if _NOTE_SIGNS.fullmatch(marks) or notes.issuperset(marks.split(",")):
                    continue
            if kept and stretch[0].text[0] in ".,;:)" and stretch[0].left > kept[-1].right:
                stretch[0] = replace(stretch[0], spaced=False)
            kept += stretch
        return kept

    def _maths(self, spans: list[Span]) -> Iterator[Run]:
        position = self.position(spans[0].page)
        if spans[0].spaced:
            yield Run(" ", position=position)
        words = text_of(spans)
        if re.fullmatch(r"[\d.,%]+|[•§¶†‡]", words) and not any(span.is_script or span.is_barred for span in spans):
            yield Run(words, position=position)
        elif source := rebuilt(spans):
            yield Run(source, RunKind.MATHS, position=position)
        else:
            yield Run(words, RunKind.UNREADABLE, position=position)

    def _prose(self, spans: list[Span], styled: bool, before: list[Run]) -> Iterator[Run]:
        for (kind, style, page), group in groupby(spans, lambda span: (*_setting(span, styled), span.page)):
            stretch, position = list(group), self.position(page)
            words = text_of(stretch)
            if stretch[0].spaced:
                yield Run(" ", position=position)
            if Style.SUPERSCRIPT in style and words in ("st", "nd", "rd", "th"):
                yield Run(words, position=position)
            elif Style.SUPERSCRIPT in style and (cited := self._raised_citation(words, before)):
                yield replace(cited, position=position)
            elif (kind is RunKind.CODE and UNKNOWN in words) or (words == "?" and style is Style.BOLD):
                yield Run(words, RunKind.UNREADABLE, position=position)
            else:
                yield Run(words, RunKind.TEXT if words.startswith("http") else kind, style, position=position)

    def _raised_citation(self, words: str, before: list[Run]) -> Run | None:
        if not re.fullmatch(r"\[?\d[\d,–− -]*\]?", words) or not before or _UNITS.search(before[-1].text[-4:]):
            return None
        return self.citations.numbers(words.replace("−", "–")) or Run("", RunKind.CITATION)


def _takes_power(span: Span) -> bool:
    is_variable = span.font.is_maths or (len(span.text) == 1 and span.text.isalpha())
    return (is_variable and span.text[-1] not in ".,") or bool(
        re.search(r"(?<![\d.])10$", span.text) or _UNITS.search(span.text)
    )


def _setting(span: Span, styled: bool) -> tuple[RunKind, Style]:
    if span.is_script:
        return RunKind.TEXT, Style.SUPERSCRIPT if span.rise > 0 else Style.SUBSCRIPT
    if span.font.monospaced:
        return RunKind.CODE, Style.PLAIN
    style = (Style.ITALIC if span.font.italic else Style.PLAIN) | (Style.BOLD if span.font.bold else Style.PLAIN)
    return RunKind.TEXT, style if styled else Style.PLAIN


def _append(runs: list[Run], run: Run) -> None:
    """Join prose of one style, so that patterns can be found in it. A new page starts a new run at a sentence."""
    last = runs[-1] if runs else None
    if last and last.kind is run.kind is RunKind.TEXT and last.style == run.style:
        stop = re.search(r"[.?!] ", run.text) if last.position != run.position else None
        if last.position == run.position or not (stop or last.text.rstrip().endswith(".")):
            runs[-1] = replace(last, text=last.text + run.text)
            return
        if stop and not last.text.rstrip().endswith("."):
            runs[-1] = replace(last, text=last.text + run.text[: stop.end()])
            run = replace(run, text=run.text[stop.end() :])
    runs.append(run)


def _in_lower_case(rows: Sequence[Sequence[Span]]) -> Sequence[Sequence[Span]]:
    """Give the smaller of two sizes of capitals their lower case back."""
    spans = [span for row in rows for span in row if not span.font.is_maths and not span.is_script]
    is_mixed = any(not b.spaced and b.size < 0.9 * a.size and b.text[0].isalpha() for a, b in pairwise(spans))
    if not is_mixed or not text_of(spans).isupper():
        return rows
    full = max(span.size for span in spans)
    small = {span for span in spans if span.size < 0.9 * full}
    return [[replace(span, text=span.text.lower()) if span in small else span for span in row] for row in rows]


def _whole_formulas(text: Text) -> Text:
    """Maths that stands right next to something unreadable is a part of the same formula."""
    runs: list[Run] = []
    for run in text:
        runs.append(run)
        while len(runs) > 2 and runs[-2].text.isspace():
            kinds = {runs[-3].kind, runs[-1].kind}
            if RunKind.UNREADABLE not in kinds or not kinds <= {RunKind.UNREADABLE, RunKind.MATHS}:
                break
            runs[-3:] = [replace(runs[-3], text=f"{runs[-3].text} {runs[-1].text}", kind=RunKind.UNREADABLE)]
    return tuple(runs)
