"""Telling where inline maths starts and ends. Its digits, brackets and operators are often in the font of the text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from .formulas import FUNCTIONS
from .glyphs import Span

_OPERATORS = "=+<>−×·±≤≥≈∼∈→←≠≡⊂⊆∪∩∝≪≫∧∨⊗⊕|/∗"
# Letters of the mathematical alphabets, and accents that no language puts on their letter.
_MATHS_LETTER = re.compile("[\U0001d400-\U0001d7ff\u0302-\u0304\u0307]")
_GREEK_LETTER = re.compile(r"[Α-Ω∆][.,;:]?")
_NO_WORDS = re.compile(r"[\d()\[\]{}=+<>|/.,:;!%−×·±≤≥-]+")
_OPENING = re.compile(r"[“‘\"]+|.*[^\W\d_]{2}[-–]|[^\W\d_]{3,}/")
_CLOSING = re.compile(r"[-–](?:[^\W\d_]{2}.*|$)|[’']s\b.*|(?:th|s)\W*$|/[^\W\d_]{3}.*")

Word = list[Span]


def maths_stretches(spans: Sequence[Span]) -> Iterator[tuple[bool, list[Span]]]:
    """All the spans in order, in stretches that are maths or are not."""
    words = _words(spans)
    flags = [_is_maths(word) for word in words]
    if any(flags):
        _spread(words, flags)
    prose: list[Span] = []
    for is_maths, group in groupby(zip(words, flags, strict=True), lambda pair: pair[1]):
        own = [word for word, _ in group]
        for formula in _formulas(own) if is_maths else ():
            before, core, behind = _peeled(formula)
            prose += before
            if core:
                yield False, prose
                yield True, core
                prose = []
            prose += behind
        if not is_maths:
            prose += [span for word in own for span in word]
    yield False, prose


def _words(spans: Sequence[Span]) -> list[Word]:
    """The room that TeX leaves after a slanted letter or a script is no space, and a dash ends a word."""
    words: list[Word] = []
    for span in spans:
        last = words[-1][-1] if words else None
        if last and span.spaced and (last.font.is_maths or last.is_script):
            is_stop = span.text[0] in ".,;)" or (span.text[0] in ":-" and 0 <= span.left - last.right < 0.2 * span.size)
            span = replace(span, spaced=False) if is_stop and not span.font.is_maths else span
        is_attached = not span.spaced or (last and span.is_script and span.left - last.right < 0.2 * last.size)
        if not last or not is_attached or span.text[0] == "—" or last.text[-1] == "—":
            words.append([])
        words[-1].append(span)
    return words


def _is_maths(word: Word) -> bool:
    if len(word) == 1 and not word[0].font.is_maths and word[0].text.isascii() and not word[0].is_script:
        return False
    if any(span.font.is_maths and not (span.is_script and span.text in "+∗") for span in word):
        return True
    if _GREEK_LETTER.fullmatch(_text(word)):  # TeX takes its Greek capitals from the font of the text
        return True
    if any(_MATHS_LETTER.search(span.text) or (span.is_script and span.is_barred) for span in word):
        return True
    return any(
        script.is_script and ((base.font.italic and len(base.text) == 1) or re.search(r"(?<![\d.])10$", base.text))
        for base, script in pairwise(word)
    )


def _text(word: Word) -> str:
    return "".join(span.text for span in word)


def _spread(words: list[Word], flags: list[bool]) -> None:
    """Take in the neighbours that an operator ties to a formula, forwards and then backwards."""
    pairs = list(pairwise(range(len(words))))
    for first, second in [*pairs, *reversed(pairs)]:
        if flags[first] != flags[second]:
            outside = words[second if flags[first] else first]
            left, right, text = _text(words[first]), _text(words[second]), _text(outside)
            is_function = text.strip("([") in FUNCTIONS and text not in ("min", "sin")
            is_tied = left[-1] in _OPERATORS or right[0] in _OPERATORS or ":" in (left, right) or right == ":="
            is_tied = is_tied or (left[-1] == "," and _depth(left) > 0)
            is_symbol = len(text.strip("()[],.;")) == 1 and (outside[0].font.italic or outside[0].font.bold)
            is_applied = re.fullmatch(r"[A-Za-z]+[(\[].*", text) or any(span.is_script for span in outside)
            if is_function or (is_tied and (_NO_WORDS.fullmatch(text) or is_symbol or is_applied)):
                flags[first] = flags[second] = True


def _depth(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


def _formulas(words: list[Word]) -> Iterator[list[Span]]:
    """A stop or comma in the font of the text parts two formulas."""
    formula: list[Span] = []
    for word in words:
        formula += word
        last = word[-1]
        is_stop = last.text[-1] == "." or (last.text[-1] in ",;:" and len(word) > 1 and _depth(_text(formula)) <= 0)
        if _is_text(last) and (is_stop or _CLOSING.match(last.text)):
            yield formula
            formula = []
    if formula:
        yield formula


def _peeled(spans: list[Span]) -> tuple[list[Span], list[Span], list[Span]]:
    """Give the punctuation and the word parts at the edges back to the prose: "(k-means)," holds only "k"."""
    before: list[Span] = []
    behind: list[Span] = []
    core = list(spans)
    while core:
        first, last, depth = core[0], core[-1], _depth(_text(core))
        opening = _OPENING.match(first.text) if _is_text(first) else None
        closing = _CLOSING.search(last.text) if _is_text(last) and len(core) > 1 else None
        if closing and (not closing.start() or not last.text[closing.start() - 1].isalpha()):
            _cut_end(core, behind, closing.start())
        elif not last.is_script and (last.text[-1] in ".,;:?”’" or (depth < 0 and last.text[-1] in ")]")):
            _cut_end(core, behind, len(last.text) - 1)
        elif opening or (depth > 0 and first.text[0] in "([" and _is_text(first)):
            length = opening.end() if opening else 1
            before.append(replace(first, text=first.text[:length]))
            core[:1] = [replace(first, text=first.text[length:], spaced=False)] if first.text[length:] else []
        else:
            break
    return before, core, behind


def _is_text(span: Span) -> bool:
    return not span.font.is_maths and not span.is_script


def _cut_end(core: list[Span], behind: list[Span], at: int) -> None:
    last = core.pop()
    behind.insert(
        0, replace(last, text=last.text[at:], spaced=last.spaced and not at, font=replace(last.font, italic=False))
    )
    if at:
        core.append(replace(last, text=last.text[:at]))
