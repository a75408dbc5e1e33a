"""Unicode characters: those that the text fonts print, and the maths that stands for others."""

import unicodedata
from functools import cache

from .symbols import GREEK, GREEK_CAPITALS

# What the fonts of a deck print when typed as it is, under pdfLaTeX (T1 and TS1), XeLaTeX and LuaLaTeX alike.
TEXT_CHARACTERS = frozenset(
    "¡¢£¤¥¦§¨©ª«¬®¯°±´µ¶·¸º»¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ"
    "ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭĮįİıĴĶķĹĺĻļĽľŁłŃńŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤť"
    "ŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžȘșȚț–—‘’‚“”„†‡•…‰‹›€"
)
# TeX's commands for accents in text, with Unicode's combining marks.
ACCENTS = {
    **{"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307"},
    **{'"': "\u0308", "r": "\u030a", "H": "\u030b", "v": "\u030c", "d": "\u0323", "c": "\u0327", "k": "\u0328"},
    **{"b": "\u0331", "textcommabelow": "\u0326"},
}

_PAIRS = r"""
    ϵ \epsilon ε \varepsilon ϑ \vartheta ϖ \varpi ϱ \varrho ς \varsigma ϕ \phi φ \varphi ϰ \varkappa ο o λ \lambda
    Λ \Lambda µ \mu Ω \Omega ∆ \Delta Α \mathrm{A} Β \mathrm{B} Ε \mathrm{E} Ζ \mathrm{Z} Η \mathrm{H} Ι \mathrm{I}
    Κ \mathrm{K} Μ \mathrm{M} Ν \mathrm{N} Ο \mathrm{O} Ρ \mathrm{P} Τ \mathrm{T} Χ \mathrm{X}
    − - ‐ - ‑ - – - ± \pm ∓ \mp × \times ÷ \div · \cdot ⋅ \cdot ∙ \bullet • \bullet ∘ \circ ◦ \circ ∗ * ⋆ \star ⁎ *
    ∕ / ⁄ / ∖ \setminus ∩ \cap ∪ \cup ⊎ \uplus ⊓ \sqcap ⊔ \sqcup ∧ \wedge ∨ \vee ⊕ \oplus ⊖ \ominus ⊗ \otimes
    ⊘ \oslash ⊙ \odot ⊞ \boxplus ⊠ \boxtimes ⋉ \ltimes ⋊ \rtimes ⋄ \diamond † \dagger ‡ \ddagger ⊺ \intercal
    ≤ \leq ≥ \geq ⩽ \leqslant ⩾ \geqslant ≦ \leqq ≧ \geqq ≠ \neq ≡ \equiv ≢ \not\equiv ∼ \sim ≁ \nsim ≃ \simeq
    ≈ \approx ≉ \not\approx ≅ \cong ≍ \asymp ≐ \doteq ≜ \triangleq ≔ \coloneq ∝ \propto ≪ \ll ≫ \gg ≲ \lesssim
    ≳ \gtrsim ≮ \nless ≯ \ngtr ≰ \nleq ≱ \ngeq ≺ \prec ≻ \succ ⪯ \preceq ⪰ \succeq ≼ \preccurlyeq ≽ \succcurlyeq
    ∈ \in ∊ \in ∉ \notin ∋ \ni ⊂ \subset ⊃ \supset ⊆ \subseteq ⊇ \supseteq ⊄ \not\subset ⊈ \nsubseteq ⊊ \subsetneq
    ⊋ \supsetneq ⊏ \sqsubset ⊐ \sqsupset ⊑ \sqsubseteq ⊒ \sqsupseteq ⊢ \vdash ⊣ \dashv ⊨ \models ⊩ \Vdash ⊥ \bot
    ⟂ \perp ⊤ \top ∣ \mid ∤ \nmid ∥ \parallel ‖ \| ∶ : ⋈ \bowtie ∴ \therefore ∵ \because ⊲ \lhd ⊳ \rhd
    → \rightarrow ← \leftarrow ↔ \leftrightarrow ↑ \uparrow ↓ \downarrow ↕ \updownarrow ⇒ \Rightarrow ⇐ \Leftarrow
    ⇔ \Leftrightarrow ⇑ \Uparrow ⇓ \Downarrow ↦ \mapsto ↪ \hookrightarrow ↩ \hookleftarrow ↗ \nearrow ↘ \searrow
    ↙ \swarrow ↖ \nwarrow ⟶ \longrightarrow ⟵ \longleftarrow ⟷ \longleftrightarrow ⟹ \Longrightarrow
    ⟸ \Longleftarrow ⟺ \Longleftrightarrow ⟼ \longmapsto ⇀ \rightharpoonup ⇌ \rightleftharpoons ⇄ \rightleftarrows
    ⇝ \rightsquigarrow ↠ \twoheadrightarrow ↛ \nrightarrow ⇏ \nRightarrow ⊸ \multimap ➔ \rightarrow ➜ \rightarrow
    ∑ \sum ∏ \prod ∐ \coprod ∫ \int ∬ \iint ∭ \iiint ∮ \oint ⋂ \bigcap ⋃ \bigcup ⋀ \bigwedge ⋁ \bigvee ⨁ \bigoplus
    ⨂ \bigotimes ∞ \infty ∂ \partial ∇ \nabla ∀ \forall ∃ \exists ∄ \nexists ∅ \emptyset ¬ \neg √ \surd ∠ \angle
    ℓ \ell ℏ \hbar ℘ \wp ℜ \Re ℑ \Im ℵ \aleph ℧ \mho ° \degree ℃ \celsius ′ \arcmin ″ \arcsec … \ldots ⋯ \cdots
    ⋮ \vdots ⋱ \ddots ⟨ \langle ⟩ \rangle 〈 \langle 〉 \rangle ⌊ \lfloor ⌋ \rfloor ⌈ \lceil ⌉ \rceil ⟦ \llbracket
    ⟧ \rrbracket □ \square ☐ \square ■ \blacksquare ▪ \blacksquare ∎ \blacksquare △ \triangle ▽ \triangledown
    ▲ \blacktriangle ▼ \blacktriangledown ▶ \blacktriangleright ► \blacktriangleright ▸ \blacktriangleright
    ◀ \blacktriangleleft ▷ \triangleright ◁ \triangleleft ◇ \Diamond ◊ \lozenge ◆ \blacklozenge ♦ \blacklozenge
    ○ \bigcirc ◯ \bigcirc ● \bullet ★ \bigstar ☆ \star ♠ \spadesuit ♣ \clubsuit ♡ \heartsuit ♥ \heartsuit
    ♢ \diamondsuit ♭ \flat ♮ \natural ♯ \sharp ✓ \checkmark ✔ \checkmark ✅ \checkmark ✗ \times ✘ \times ✕ \times
    ✖ \times ❌ \times ☉ \odot ’ '
""".split()  # noqa: SIM905


def _greek(name: str) -> str:
    case = "CAPITAL" if name.istitle() else "SMALL"
    return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")


MATHS_CHARACTERS = {
    _greek(name): f"\\{name}" for name in f"{GREEK} {GREEK_CAPITALS}".split() if not name.startswith("var")
} | dict(zip(_PAIRS[::2], _PAIRS[1::2], strict=True))

# Words in the names of Unicode's mathematical letters, the most telling first.
ALPHABETS = {
    "DOUBLE-STRUCK": r"\mathbb", "SCRIPT CAPITAL": r"\mathcal", "FRAKTUR": r"\mathfrak", "BLACK-LETTER": r"\mathfrak",
    "MONOSPACE": r"\mathtt", "BOLD": r"\boldsymbol", "SANS-SERIF": r"\mathsf",
}  # fmt: skip
SCRIPT_MARKS = {"<super>": "^", "<sub>": "_"}


@cache
def maths_for(character: str) -> str | None:
    """LaTeX maths for one character outside ASCII, if there is any."""
    if character in MATHS_CHARACTERS:
        return MATHS_CHARACTERS[character]
    kind = unicodedata.decomposition(character).partition(" ")[0]
    base = unicodedata.normalize("NFKC", character)
    form = base if base.isascii() and (base.isalnum() or base in "+=()") else MATHS_CHARACTERS.get(base)
    if form and kind in SCRIPT_MARKS:
        return f"{SCRIPT_MARKS[kind]}{{{form}}}"
    if form and kind == "<font>":
        name = unicodedata.name(character)
        return next((f"{font}{{{form}}}" for word, font in ALPHABETS.items() if word in name), form)
    return None
