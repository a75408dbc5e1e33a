"""Text as LaTeX that prints alike under pdfLaTeX (with T1 and Latin Modern), XeLaTeX and LuaLaTeX."""

import re
import unicodedata
from functools import cache
from itertools import zip_longest
from string import ascii_letters

from ... import maths
from ...maths.characters import ACCENTS, SCRIPT_MARKS, TEXT_CHARACTERS, maths_for
from ...text import Run, RunKind, Style, Text
from .runs import stretches

SPECIALS = {
    "\\": r"\textbackslash{}", "{": r"\{", "}": r"\}", "$": r"\$", "&": r"\&", "#": r"\#", "%": r"\%", "_": r"\_",
    "^": r"\textasciicircum{}", "~": r"\textasciitilde{}", '"': r"\textquotedbl{}", "`": r"\textasciigrave{}",
    # Beamer reads "<" after many commands as an overlay, and "<<" is a ligature.
    "<": r"\textless{}", ">": r"\textgreater{}",
    "\u00a0": "~", "‐": "-", "‑": "-", "‒": "–", "―": "—", "ʼ": "’", "ʻ": "‘", "‛": "‘", "‟": "“", "⁄": "/",
    "˜": r"\textasciitilde{}", "ˆ": r"\textasciicircum{}", "Ħ": "H", "ħ": r"$\hbar$",
}  # fmt: skip
STYLES = {
    Style.SMALL_CAPS: "textsc",
    Style.ITALIC: "emph",
    Style.BOLD: "textbf",
    Style.UNDERLINE: "underline",
    Style.SUPERSCRIPT: "textsuperscript",
    Style.SUBSCRIPT: "textsubscript",
}
# No font here has a loose cedilla.
ACCENT_COMMANDS = {mark: f"\\{name}" for name, mark in ACCENTS.items() if name != "c"}
ACCENTABLE = TEXT_CHARACTERS | frozenset(ascii_letters)
RARE_LETTERS = {"Ŋ": r"\NG", "ŋ": r"\ng", "ȷ": r"\j"}
DOTLESS = {"i": r"\i", "j": r"\j"}
ABOVE = 230  # Unicode's combining class of the accents that take the place of a dot
LONGEST_UNDERLINE = 30  # characters: \underline cannot break a line, so a longer stretch is emphasised instead
# Between two characters that the fonts would join into a third. An empty group does not part them in LuaLaTeX.
LIGATURE = re.compile(
    r"(?<=[-–])(?=-)|(?<=,)(?=,)|(?<=['’])(?=['’])|(?<=[‘!?])(?=‘)"
    r"|(?<=\\textless\{\})(?=\\textless)|(?<=\\textgreater\{\})(?=\\textgreater)"
)
PLAIN_ADDRESS = re.compile(r"[\w:/.?=@+,;-]+", re.ASCII)
# Words in a script that the fonts lack stay in the source, so that an author with such a font can redefine this.
NO_FONT = r"\providecommand{\nofont}[1]{[\ldots]}"
# Helvetica has no dotless j and no eng, and its stand-ins may have no loose accents. Latin Modern has them all.
RARE_LETTER = r"\providecommand{\rareletter}[1]{\texorpdfstring{{\fontfamily{lmss}\selectfont#1}}{#1}}"


def latex(text: Text) -> tuple[str, tuple[str, ...]]:
    """One line of LaTeX, and the preamble lines that it needs."""
    needs: set[str] = set()
    source = "".join(_styled(style, runs, needs) for style, runs in stretches(text))
    # After \item or \\ these would be read as options.
    return re.sub(r"^[\[*]", r"{\g<0>}", source), tuple(sorted(needs))


def unprintable(text: Text) -> str:
    """The characters for which `latex` prints a placeholder, each once."""
    words = (run.text for _, runs in stretches(text) for run in runs if run.kind is not RunKind.MATHS)
    return "".join(dict.fromkeys(character for character in "".join(words) if _character(character) is None))


def _styled(style: Style, runs: Text, needs: set[str]) -> str:
    source = "".join(_run(run, needs) for run in runs)
    if Style.UNDERLINE in style and sum(len(run.text) for run in runs) > LONGEST_UNDERLINE:
        style = style & ~Style.UNDERLINE | Style.ITALIC
    for flag, command in STYLES.items():
        if flag in style:
            source = rf"\{command}{{{source}}}"
    return source


def _run(run: Run, needs: set[str]) -> str:
    if run.kind is RunKind.MATHS:
        source, packages = maths.for_beamer(run.text)
        needs.update(packages)
        return f"${source}$"
    if run.kind is RunKind.CODE:
        return rf"\texttt{{{code(run.text, needs)}}}"
    if run.kind is RunKind.LINK:
        address = run.targets[0]
        if run.text == address and PLAIN_ADDRESS.fullmatch(address):
            return rf"\url{{{address}}}"
        escaped = re.sub("[%#&]", r"\\\g<0>", address.replace("~", "%7E"))
        return rf"\href{{{escaped}}}{{{_words(run.text, needs)}}}"
    return _words(run.text, needs)


def code(words: str, needs: set[str]) -> str:
    """As prose, but with straight quotes."""
    return r"\textquotesingle{}".join(_words(piece, needs) for piece in words.split("'"))


def _words(words: str, needs: set[str]) -> str:
    source = ""
    missing = re.escape("".join(character for character in set(words) if _character(character) is None))
    pieces = re.split(f"([{missing}](?: ?[{missing}])*)", words) if missing else [words]
    for printable, phrase in zip_longest(pieces[::2], pieces[1::2]):
        for form, packages in filter(None, map(_character, printable)):
            needs.update(packages)
            source += form
        if phrase:
            needs.add(NO_FONT)
            source += rf"\nofont{{{phrase}}}"
    return LIGATURE.sub(r"\\mbox{}", source)


@cache
def _character(character: str) -> tuple[str, tuple[str, ...]] | None:
    if character in SPECIALS:
        return SPECIALS[character], ()
    if character.isascii() or character in TEXT_CHARACTERS:
        return character, ()
    if character in RARE_LETTERS:
        return _rare(RARE_LETTERS[character])
    if unicodedata.decomposition(character).partition(" ")[0] not in SCRIPT_MARKS and (form := maths_for(character)):
        source, packages = maths.for_beamer(form)
        return f"${source}$", packages
    return _decomposed(character)


def _rare(letter: str) -> tuple[str, tuple[str, ...]]:
    return rf"\rareletter{{{letter}}}", (RARE_LETTER,)


def _decomposed(character: str) -> tuple[str, tuple[str, ...]] | None:
    """A character built from others: a raised digit, a ligature. A letter loses an accent that TeX lacks."""
    codes = unicodedata.decomposition(character).split()
    kind = codes.pop(0) if codes and codes[0].startswith("<") else ""
    parts = [chr(int(point, 16)) for point in codes]
    accent = parts.pop() if len(parts) == 2 and unicodedata.combining(parts[1]) else ""
    forms = [form for form in map(_character, parts) if form]
    # A struck-out relation must not print as its opposite.
    if not parts or len(forms) < len(parts) or (accent and not parts[0].isalpha()):
        return None
    source = "".join(form for form, _ in forms)
    if accent in ACCENT_COMMANDS and parts[0] in ACCENTABLE:
        base = DOTLESS.get(source, source) if unicodedata.combining(accent) == ABOVE else source
        return _rare(f"{ACCENT_COMMANDS[accent]}{{{base}}}")
    if kind in SCRIPT_MARKS:
        source = rf"\{STYLES[Style.SUPERSCRIPT if kind == '<super>' else Style.SUBSCRIPT]}{{{source}}}"
    return source, tuple(package for _, packages in forms for package in packages)
