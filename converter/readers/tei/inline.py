"""The running text of a TEI document."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...paper import Paragraph, Work
from ...text import Position, Run, RunKind, Style, Text, coalesce, prose, strip
from ..printed.citations import citation_of, fitted
from ..printed.references import mark_references
from ..printed.symbols import mark_flattened_maths, tidy
from .markup import Element, words

_STYLES = {"italic": Style.ITALIC, "bold": Style.BOLD, "superscript": Style.SUPERSCRIPT, "subscript": Style.SUBSCRIPT}
_NOT_SAID = ("note", "figure")
# One citation's part may bring the bracket that closes the author's own aside: "(see Ng, 2020)".
_CITED_PART = re.compile(r"(?P<before>[(\[]?)(?P<cited>.*?)(?P<after>[)\];,. ]*)")


class Inline:
    """Reads elements that hold text, resolving their citations."""

    def __init__(self, root: Element, name: str, works: Sequence[Work]) -> None:
        openings = Counter(words(mark)[:1] for mark in root.iterfind("text//ref[@type='bibr']"))
        self._cites_in_brackets = openings["["] > openings["("]
        self._name = name
        self._works = {work.key: work for work in works}

    def position(self, element: Element) -> Position:
        page = re.match(r"\d{1,5}(?=,)", element.get("coords", ""))
        return Position(self._name, page=int(page[0]) if page else None)

    def from_words(self, content: str, element: Element) -> Text:
        return self._marked(prose(content, self.position(element)))

    def text(self, element: Element) -> Text:
        runs = coalesce(self._runs(element, Style.PLAIN, self.position(element)))
        spaced = (replace(run, text=tidy(run.text)) for run in _joined_citations(runs))
        return self._marked(strip(coalesce(part for run in spaced for part in self._resolved(run))))

    def paragraph(self, element: Element) -> Paragraph:
        sentences = element.findall("s")
        if not sentences:
            return Paragraph(self.text(element))
        runs: list[Run] = []
        starts: list[int] = []
        for sentence in filter(None, map(self.text, sentences)):
            if runs:
                runs.append(Run(" ", position=runs[-1].position))
            starts.append(len(runs))
            runs += sentence
        return Paragraph(tuple(runs), sentence_starts=tuple(starts))

    def _marked(self, text: Text) -> Text:
        return mark_flattened_maths(mark_references(fitted(text)))

    def _runs(self, element: Element, style: Style, position: Position) -> Iterator[Run]:
        if element.text:
            yield Run(element.text, style=style, position=position)
        for child in element:
            kind, target = child.get("type"), child.get("target", "")
            if child.tag == "ref" and kind == "bibr" and not self._is_counter(child):
                yield Run(words(child), RunKind.CITATION, targets=(target.removeprefix("#"),), position=position)
            elif child.tag == "ref" and kind == "url" and target.startswith(("http://", "https://")):
                yield Run(words(child).replace(" ", ""), RunKind.LINK, targets=(target,), position=position)
            elif child.tag == "formula":
                yield Run(words(child), RunKind.UNREADABLE, position=position)
            elif child.tag not in _NOT_SAID and kind != "foot":
                if child.tag in ("s", "lb"):
                    yield Run(" ", style=style, position=position)
                yield from self._runs(child, style | _STYLES.get(child.get("rend", ""), Style.PLAIN), position)
            if child.tail:
                yield Run(child.tail, style=style, position=position)

    def _is_counter(self, mark: Element) -> bool:
        """Where citations stand in square brackets, "(2)" numbers an item or an equation."""
        return self._cites_in_brackets and bool(re.fullmatch(r"\(\d+\)", words(mark)))

    def _resolved(self, run: Run) -> Text:
        """A citation by number gets its authors' names; one by name stays as it was printed."""
        if run.kind is not RunKind.CITATION:
            return (run,)
        cited = citation_of(self._works[key] for key in run.targets if key in self._works)
        if not re.search(r"[^\W\d_]{2}", run.text):
            return (replace(cited, position=run.position),)
        parts = _CITED_PART.fullmatch(run.text)
        if not parts or run.text.count("(") == run.text.count(")"):
            return (replace(run, targets=cited.targets),)
        if parts["before"] == "(" and parts["after"].strip() == ";":  # GROBID lost the last work of the list
            return (replace(run, text=f"({parts['cited']})", targets=cited.targets),)
        core = replace(run, text=parts["cited"], targets=cited.targets)
        return (*prose(parts["before"], run.position), core, *prose(parts["after"], run.position))


def _joined_citations(text: Text) -> list[Run]:
    """GROBID marks each work of "[3, 4]" on its own."""
    runs: list[Run] = []
    for run in text:
        if run.kind is RunKind.CITATION:
            gap = len(runs) > 1 and runs[-1].kind is RunKind.TEXT and not runs[-1].text.strip(" \n\t,;–-")
            last = runs[-2 if gap else -1] if runs else None
            if last and last.kind is RunKind.CITATION and not (last.text.endswith(")") and run.text[:1].isalpha()):
                between = runs.pop().text if gap else " "
                runs[-1] = replace(last, text=last.text + between + run.text, targets=last.targets + run.targets)
                continue
        runs.append(run)
    return runs
