"""Rebuilding inline maths as LaTeX, where every glyph and its place are beyond doubt."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from ... import maths
from ..printed.symbols import letter_source
from .fonts import Alphabet, Font
from .glyphs import Span

FUNCTIONS = frozenset("log ln exp sin cos tan tanh max min arg det dim sup inf lim Pr".split())  # noqa: SIM905
_SYMBOLS = {
    "−": "-", "–": "-", "∗": "*", "′": r"\prime", "{": r"\{", "}": r"\}", "%": r"\%", "#": r"\#", "∣": "|",
    "×": r"\times", "·": r"\cdot", "⋅": r"\cdot", "±": r"\pm", "∓": r"\mp", "÷": r"\div", "◦": r"\circ", "∘": r"\circ",
    "≤": r"\leq", "≥": r"\geq", "⩽": r"\leq", "⩾": r"\geq", "≠": r"\neq", "≈": r"\approx", "∼": r"\sim",
    "≃": r"\simeq", "≡": r"\equiv", "∝": r"\propto", "≪": r"\ll", "≫": r"\gg", "≺": r"\prec", "≻": r"\succ",
    "∈": r"\in", "∉": r"\notin", "⊂": r"\subset", "⊆": r"\subseteq", "⊃": r"\supset", "⊇": r"\supseteq",
    "∪": r"\cup", "∩": r"\cap", "∅": r"\emptyset", "∧": r"\wedge", "∨": r"\vee", "¬": r"\neg", "∀": r"\forall",
    "∃": r"\exists", "→": r"\to", "←": r"\leftarrow", "↔": r"\leftrightarrow", "⇒": r"\Rightarrow",
    "⇔": r"\Leftrightarrow", "∞": r"\infty", "∂": r"\partial", "∇": r"\nabla", "⊗": r"\otimes", "⊕": r"\oplus",
    "⊙": r"\odot", "⊤": r"\top", "⊥": r"\perp", "∥": r"\|", "‖": r"\|", "⟨": r"\langle", "⟩": r"\rangle",
    "⌊": r"\lfloor", "⌋": r"\rfloor", "⌈": r"\lceil", "⌉": r"\rceil", "†": r"\dagger", "⋆": r"\star", "…": r"\dots",
}  # fmt: skip
_ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "bar", "\u0307": "dot", "\u0308": "ddot"}
_CAPITALS = {Alphabet.CALLIGRAPHIC: "mathcal", Alphabet.BLACKBOARD: "mathbb", Alphabet.FRAKTUR: "mathfrak"}
_AS_THEY_ARE = "0123456789+-=<>()[]|/,.;:!*"
_TOKEN = re.compile(r"[A-Za-z]{2,}(?![\u0300-\u036f])|.[\u0300-\u036f]*")
_OFF_BASELINE = 0.12  # em
_DANGLING = re.compile(r"^[=+/]|(?:[=<>+/-]|\\(?:in|leq|geq|to))$")


class _DoubtError(Exception):
    """Something in the formula cannot be told from its glyphs."""


def rebuilt(spans: Sequence[Span]) -> str | None:
    """None for a fraction, a root, a script of a script, an unknown glyph, or what seems to be only a part."""
    try:
        source = "".join(_level(list(group), level) for level, group in groupby(spans, _level_of))
    except _DoubtError:
        return None
    source = re.sub(r"(\\[A-Za-z]+) (?![A-Za-z])", r"\1", source)
    source = source.replace("...", r"\dots ").replace(r"\cdot\cdot\cdot", r"\cdots").replace(r"^{\prime}", "'").strip()
    is_whole = sum(map(source.count, "([")) == sum(map(source.count, ")]")) and source.count(r"\{") == source.count(
        r"\}"
    )
    is_whole = is_whole and not (len(spans) > 1 and _DANGLING.search(source)) and source[:1] not in "_^"
    return (
        source
        if is_whole and not re.search(r"([_^])\{[^{}]*\}[_^]\{[^{}]*\}\1", source) and not maths.fault(source)
        else None
    )


def _level_of(span: Span) -> str:
    if span.is_barred or (not span.is_script and abs(span.rise) > _OFF_BASELINE):
        raise _DoubtError
    return "" if not span.is_script else "^" if span.rise > 0 else "_"


def _level(spans: list[Span], level: str) -> str:
    rises = [span.rise for span in spans]
    if level and (max(rises) - min(rises) > 0.05 or len({span.size for span in spans}) > 1):
        raise _DoubtError
    source = ""
    for span in spans:
        is_word = not span.font.is_maths and span.text[:2].isalpha() and span.text not in FUNCTIONS
        if span.spaced and is_word and source[-1:].isalnum():
            source += r"\,"
        source += _source(span)
    return f"{level}{{{source}}}" if level else source


def _source(span: Span) -> str:
    text = unicodedata.normalize("NFD", span.text).replace("=\u0338", "≠").replace("∈\u0338", "∉")
    return "".join(_token(token, span.font) for token in _TOKEN.findall(text))


def _token(token: str, font: Font) -> str:
    if len(token) > 1 and token[-1] in _ACCENTS:
        return rf"\{_ACCENTS[token[-1]]}{{{_token(token[:-1], font)}}}"
    if token.isascii() and token.isalpha():
        return _letters(token, font)
    if token in _SYMBOLS:
        return _SYMBOLS[token] + " " * _SYMBOLS[token][-1].isalpha()
    is_place = font.alphabet in (Alphabet.CALLIGRAPHIC, Alphabet.BLACKBOARD) and token != "|"
    if token in _AS_THEY_ARE and len(token) == 1 and not is_place and not _is_extension(font):
        return token
    if len(token) == 1 and not token.isascii() and (source := letter_source(token)):
        return rf"\boldsymbol{{{source}}}" if font.bold else source + " " * (source[0] == "\\" and source[-1] != "}")
    raise _DoubtError


def _is_extension(font: Font) -> bool:
    return font.alphabet is Alphabet.SYMBOLS and not font.name.startswith("Symbol")


def _letters(letters: str, font: Font) -> str:
    if font.alphabet in _CAPITALS and (letters.isupper() or font.alphabet is Alphabet.FRAKTUR):
        return rf"\{_CAPITALS[font.alphabet]}{{{letters}}}"
    if font.alphabet not in (Alphabet.TEXT, Alphabet.VARIABLES, Alphabet.UNICODE):
        raise _DoubtError
    if font.alphabet is Alphabet.VARIABLES or font.italic:
        return rf"\boldsymbol{{{letters}}}" if font.bold else letters
    if letters in FUNCTIONS:
        return f"\\{letters} "
    return rf"\{'mathbf' if font.bold else 'mathtt' if font.monospaced else 'mathrm'}{{{letters}}}"
