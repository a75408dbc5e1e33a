"""Rebuilding inline maths as LaTeX, where every glyph and its place are beyond doubt."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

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
    "\u0338": r"\not",
}  # fmt: skip
_ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "bar", "\u0307": "dot", "\u0308": "ddot"}
_CAPITALS = {Alphabet.CALLIGRAPHIC: "mathcal", Alphabet.BLACKBOARD: "mathbb", Alphabet.FRAKTUR: "mathfrak"}
_AS_THEY_ARE = "0123456789+-=<>()[]|/,.;:!*"
_TOKEN = re.compile(r"[A-Za-z]{2,}(?![\u0300-\u036f])|.[\u0300-\u036f]*")
_OFF_BASELINE = 0.12  # em
_SCRIPT_SIZE = 0.85
_TIDYING = (
    (r"\.\.\.", r"\\dots "),
    (r"(\\cdot ){3}", r"\\cdots "),
    (r"\\not ?=", r"\\neq "),
    (r"\\not ?\\in ", r"\\notin "),
    (r"(\\[A-Za-z]+) (?![A-Za-z0-9])", r"\1"),
    (r"\^\{\\prime\}", "'"),
    (r"([_^])\{([^\W_])\}(?![^\W_])", r"\1\2"),
)
_DANGLING = re.compile(r"^[=+/_^]|(?:[=<>+/-]|\\(?:in|leq|geq|to))$")


class _DoubtError(Exception):
    """Something in the formula cannot be told from its glyphs."""


def rebuilt(spans: Sequence[Span]) -> str | None:
    """None for a fraction, a root, a script of a script, an unknown glyph, or what seems to be only a part."""
    base_sizes = [span.size for span in spans if not span.is_script]
    if not base_sizes or min(base_sizes) < _SCRIPT_SIZE * max(base_sizes):
        return None
    try:
        source = "".join(_level(list(group), level) for level, group in groupby(spans, _level_of))
    except _DoubtError:
        return None
    for pattern, tidier in _TIDYING:
        source = re.sub(pattern, tidier, source)
    is_cut = len(spans) > 1 and _DANGLING.search(source)
    return None if is_cut or not _is_balanced(source) or maths.fault(source) else source


def _is_balanced(source: str) -> bool:
    """Round and square brackets may pair up, as they do around an interval."""
    depths = list(accumulate(1 if each[-1] in "([{" else -1 for each in re.findall(r"[][()]|\\[{}]", source)))
    return not depths or (min(depths) >= 0 and depths[-1] == 0)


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
    if len(token) == 1 and token in _AS_THEY_ARE and not _is_only_a_place(token, font):
        return token
    if len(token) == 1 and not token.isascii() and (source := letter_source(token)):
        return rf"\boldsymbol{{{source}}}" if font.bold else source + " " * (source[0] == "\\" and source[-1] != "}")
    raise _DoubtError


def _is_only_a_place(character: str, font: Font) -> bool:
    """A symbol font has no digits: its "2" is some sign that the file gives no name for."""
    if font.alphabet is Alphabet.SYMBOLS and not font.name.startswith("Symbol"):
        return character not in "=+<>"
    return font.alphabet in _CAPITALS and character not in "=+()[]|/"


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
