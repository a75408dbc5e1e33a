"""Whatever the tables allow goes through real TeX and real marp."""

import random

import pytest

from paper2beamer import maths
from paper2beamer.maths import commands, words
from paper2beamer.maths.characters import MATHS_CHARACTERS
from paper2beamer.maths.symbols import DELIMITERS
from tests.maths.programs import ENGINES, complaints, marp_slides, on_one_page, typeset, typesets_maths
from tests.needs import needs

ARGUMENTS = {
    "m": "{A}",
    "o": "[n]",
    "w": "[2]",
    "d": "{2pt}",
    "k": " 2pt",
    "c": "{red}",
    "f": "(",
    "i": "{i}",
    "x": "[t]",
}
CALLS = [
    name.rstrip("[+") * (len(name) > 1) + name * (len(name) == 1) + "".join(map(ARGUMENTS.get, command.signature))
    for name, command in commands.COMMANDS.items()
]
ARRAYS = [
    rf"\begin{{{name}}}{'{rl}' * (name == 'array' or name in commands.WITH_IGNORED_GROUP)}"
    rf" [a] {'& b' * (known.columns > 1)} \\ [c] \end{{{name}}}"
    for name, known in commands.ENVIRONMENTS.items()
]
TEXTS = [
    *(rf"{font}{{a é \% \& \# \_ \{{ \$ <b> $x$ --}}<1" for font in words.FONTS),
    *(rf"\text{{{switch} a}}" for switch in words.FONT_SWITCHES),
    *(rf"\text{{{letter}}}" for letter in words.LETTERS),
]
EVERYTHING = [
    *(rf"\sum {call} y" for call in CALLS),
    *ARRAYS,
    *TEXTS,
    *MATHS_CHARACTERS,
    *(rf"\left{each} a \middle{each} b \right{each} \big{each}" for each in DELIMITERS),
    *(f"{{{switch} A}}" for switch in commands.SWITCHES),
    *(f"{{a {infix} b}}" for infix in commands.INFIXES),
    *(rf"\textcolor{{{colour}}}{{a}}<1" for colour in sorted(commands.COLOURS)),
    r"\mathscr{L}\mathscr{f}\mathbb{1}\mathds{R}\mathcal{x}\mathfrak{g1}\mathscr{\Gamma}",
    r"\mathbf{\Sigma\bar{x}}\mathrm{\Delta}\mathsf{\Pi}\mathit{\Gamma}\mathtt{\Xi}\operatorname{\Phi}",
    r"\begin{array}{|c|@{}*{2}{l}} \hline a & b & c \\ \hline \end{array}",
]


def random_formulas(count, seed=0):
    """Jumbles of the table's commands and of structure. Most have a fault; those without must print."""
    chance = random.Random(seed)
    structure = ["{", "}", "^", "_", "'", " ", "x", "1", r"\limits", r"\over", r"\left(", r"\right.", r"\bf", r"\not"]
    openings = [call.replace("{A}", "", 1) for call in CALLS if "{A}" in call]
    found = {}
    while len(found) < count:
        pools = chance.choices([structure, CALLS, openings, ARRAYS + TEXTS], [12, 2, 4, 1], k=chance.randint(1, 8))
        formula = " ".join(map(chance.choice, pools))
        if not maths.fault(formula):
            found[formula] = None
    return list(found)


def tex_complaints(folder, formulas, engine="pdflatex"):
    written = [maths.for_beamer(formula) for formula in formulas]
    body = on_one_page(f"${source}$" for source, _ in written)
    return complaints(typeset(folder, body, [line for _, lines in written for line in lines], engine))


def broken_in_marp(folder, formulas):
    slides = marp_slides(folder, [f"a ${maths.for_marp(formula)}$" for formula in formulas])
    return [formula for formula, slide in zip(formulas, slides, strict=True) if not typesets_maths(slide)]


def test_every_entry_is_accepted():
    assert {formula: maths.fault(formula) for formula in EVERYTHING if maths.fault(formula)} == {}


@pytest.mark.parametrize("engine", ENGINES)
def test_every_entry_and_jumble_compiles(tmp_path, engine):
    assert tex_complaints(tmp_path, EVERYTHING + random_formulas(100), engine) == []


@needs("pdflatex")
def test_commands_that_name_no_package_need_none(tmp_path):
    calls = [call for call, known in zip(CALLS, commands.COMMANDS.values(), strict=True) if not known.package]
    assert tex_complaints(tmp_path, [rf"\displaystyle\sum {call} y" for call in calls]) == []


@needs("marp")
def test_every_entry_and_jumble_renders_in_marp(tmp_path):
    assert broken_in_marp(tmp_path, EVERYTHING + random_formulas(100)) == []
