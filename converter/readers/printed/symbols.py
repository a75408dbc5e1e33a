"""Characters as a PDF gives them: ligatures, mathematical letters and glyphs with no meaning."""

import re
import unicodedata

from ...text import Run, RunKind, Text
from .spans import substitute

_REPAIRS = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "‐": "-", "‑": "-"}
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", "")
)
_GREEK = dict(
    zip(
        "αβγδεϵζηθϑικλμµνξπϖρϱσςτυφϕχψωΓΔ∆ΘΛΞΠΣΥΦΨΩΩ",
        """alpha beta gamma delta varepsilon epsilon zeta eta theta vartheta iota kappa lambda mu mu nu xi pi varpi rho
        varrho sigma varsigma tau upsilon varphi phi chi psi omega Gamma Delta Delta Theta Lambda Xi Pi Sigma Upsilon
        Phi Psi Omega Omega""".split(),  # noqa: SIM905
        strict=True,
    )
)
_ALPHABETS = {
    "DOUBLE-STRUCK": "mathbb",
    "SCRIPT": "mathcal",
    "FRAKTUR": "mathfrak",
    "BLACK-LETTER": "mathfrak",
    "BOLD ITALIC": "boldsymbol",
    "BOLD": "mathbf",
    "SANS-SERIF": "mathsf",
}
_LETTER = "\U0001d400-\U0001d7ffℎ"
# Operators that only formulas use, pieces of tall brackets, and the private or control codes of unmapped glyphs.
_FORMULA = "∀-∑∘-∝∠-∻≔≜≡≺≻⊂-⊥⋀-⋃⌈-⌋⎛-⎳⟨⟩↦⇁\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd"
# Publishers' fonts that put "=", "(" and ")" at the places of these letters.
_MISPLACED = r"(?<!\S)¼(?!\S)|ð(?=[^ð]{0,40}Þ)|(?<![^\W\d_])þ(?![^\W\d_])|Þ(?![a-záéíóúæö])"
_SCRAP = r"(?:[^\W\d_]|\d{1,2}|[^\w\s.,;]+)(?![^\s.,;)])"
_WORD = rf"[^\s{_LETTER}{_FORMULA}]{{0,20}}(?:[{_LETTER}{_FORMULA}]|{_MISPLACED})(?:\S*[^\s.,;:])?"
_STRETCH = re.compile(rf"(?<!\S)(?:[A-Za-z] (?=[{_FORMULA}¼]))?{_WORD}(?:,? (?:{_WORD}|(?!a\b){_SCRAP})){{0,200}}")
_LONE_LETTER = re.compile(rf"(?<![^\s(])[{_LETTER}](?=-[a-z]{{2}}|[.,;:)]?(?:$| [A-Za-z]{{2}}| a ))")


def tidy(words: str) -> str:
    """Resolve ligatures and make all space single."""
    return re.sub(r"\s+", " ", unicodedata.normalize("NFC", words.translate(_REPAIRS)))


def letter_source(character: str) -> str | None:
    """The LaTeX for a Latin or Greek letter of any mathematical alphabet."""
    base = character if character in _GREEK else unicodedata.normalize("NFKC", character)
    name = unicodedata.name(character, "")
    if "SYMBOL" in name:
        base = {"ε": "ϵ", "θ": "ϑ", "φ": "ϕ", "π": "ϖ", "ρ": "ϱ"}.get(base, base)
    command = next((command for word, command in _ALPHABETS.items() if word in name), None)
    if base in _GREEK:
        return rf"\boldsymbol{{\{_GREEK[base]}}}" if command else rf"\{_GREEK[base]}"
    if character == "ℓ":
        return r"\ell"
    if len(base) == 1 and base.isascii() and base.isalpha():
        return rf"\{command}{{{base}}}" if command else base
    return None


def mark_flattened_maths(text: Text) -> Text:
    """In text that has lost its fonts and heights, a lone letter can still be read, but no formula can."""

    def stretch(match: re.Match[str]) -> Run | None:
        lone = _LONE_LETTER.match(match.string, match.start() + match[0].startswith("("))
        is_lone = lone and re.fullmatch(r"\(?.(?:-[a-z-]+)?\)?", match[0]) and letter_source(lone[0])
        return None if is_lone else Run(match[0], RunKind.UNREADABLE)

    def letter(match: re.Match[str]) -> Run:
        source = letter_source(match[0])
        return Run(source, RunKind.MATHS) if source else Run(match[0], RunKind.UNREADABLE)

    return substitute(substitute(text, _STRETCH, stretch), re.compile(f"[{_LETTER}]"), letter)
