import subprocess
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paper2beamer.maths.characters import TEXT_CHARACTERS
from paper2beamer.rendering.escaping import latex, unprintable
from paper2beamer.text import Run, RunKind, Style, prose
from tests.maths.programs import ENGINES, complaints, on_one_page, typeset
from tests.needs import needs
from tests.rendering.escaping.samples import random_texts, squeezed


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("naïve café – “Łódź”", "naïve café – “Łódź”"),
        ("e\u0301", "é"),
        ("5% & #1 a_b $2", r"5\% \& \#1 a\_b \$2"),
        ("<5", r"\textless{}5"),
        ("[1] x", "{[}1] x"),
        ("--flag", r"-\mbox{}-flag"),
        ("α ≤ 3\u00a0m²", r"$\alpha$ $\leq$ 3~m\textsuperscript{2}"),
        ("ﬁne\u00adly\u200b", "finely"),
        ("ℝ ơ", r"$\mathbb{R}$ o"),
        ("a\n\nb\x00", "a b[…]"),
    ],
)
def test_prose_is_escaped_as_an_author_would(words, expected):
    assert latex(prose(words)) == (expected, ())


@pytest.mark.parametrize(
    ("letter", "source"),
    [("ĵ", r"\^{\j}"), ("ŋ", r"\ng"), ("Ǎ", r"\v{A}"), ("ǐ", r"\v{\i}"), ("ị", r"\d{i}"), ("ễ", r"\~{ê}")],
)
def test_a_rare_letter_keeps_its_accent_in_a_font_that_has_it(letter, source):
    written, [definition] = latex(prose(letter))
    assert written == rf"\rareletter{{{source}}}"
    assert definition.startswith(r"\providecommand{\rareletter}")


def test_words_that_the_fonts_lack_stay_in_the_source_behind_one_placeholder():
    text = prose("say да да now")
    assert latex(text) == (r"say \nofont{да да} now", (r"\providecommand{\nofont}[1]{[\ldots]}",))
    assert unprintable(text) == "да"


def test_a_struck_out_relation_never_prints_as_its_opposite():
    assert latex(prose("⊅"))[0] == r"\nofont{⊅}"


@pytest.mark.parametrize("kind", [RunKind.UNREADABLE, RunKind.MATHS])
def test_what_cannot_be_read_prints_the_placeholder(kind):
    assert latex((Run("a "), Run(r"\input{secret}", kind)))[0] == "a […]"


def test_maths_brings_its_package():
    assert latex((Run(r"\mathscr{L}", RunKind.MATHS),)) == (r"$\mathscr{L}$", (r"\usepackage{mathrsfs}",))


def test_a_bold_number_in_maths_is_bold_but_a_variable_is_not():
    assert latex((Run(r"9.1\pm 2", RunKind.MATHS, Style.BOLD),))[0] == r"\textbf{$\boldsymbol{9.1\pm 2}$}"
    assert latex((Run("x_1", RunKind.MATHS, Style.BOLD),))[0] == r"\textbf{$x_1$}"


@pytest.mark.parametrize(
    ("words", "address", "expected"),
    [
        ("https://a.org/b", "https://a.org/b", r"\url{https://a.org/b}"),
        ("here", "https://a.org/b c#d}", r"\href{https://a.org/b\%20c\#d\%7D}{here}"),
        ("here", "run:evil.sh", "here"),
    ],
)
def test_links_lead_only_to_the_web(words, address, expected):
    assert latex((Run(words, RunKind.LINK, targets=(address,)),))[0] == expected


@given(st.text())
def test_any_text_is_one_line_with_balanced_braces(words):
    source = latex(prose(words))[0].replace(r"\{", "").replace(r"\}", "")
    assert len(source.splitlines()) <= 1
    assert source.count("{") == source.count("}")


@pytest.mark.parametrize("engine", ENGINES)
def test_no_character_is_missing_or_an_error(tmp_path, engine):
    points = [*range(0x600), *range(0x1D00, 0x3400), *range(0xFB00, 0x10000), *range(0x1D400, 0x1D800), 0xD800, 0x1F600]
    characters = [chr(point) for point in points]
    texts = [prose("".join(characters[start : start + 40])) for start in range(0, len(characters), 40)]
    letters = "".join(sorted(TEXT_CHARACTERS))
    texts += [(Run(letters, kind, style),) for kind in (RunKind.TEXT, RunKind.CODE) for style in map(Style, range(5))]
    written = [latex(text) for text in texts]
    log = typeset(
        tmp_path, on_one_page(line for line, _ in written), [n for _, lines in written for n in lines], engine
    )
    assert complaints(log) == []


def comparable(words):
    """A PDF has no spaces, and TeX curls an apostrophe and may build a letter from its accent."""
    return squeezed(unicodedata.normalize("NFKC", words)).replace("’", "'")


@needs("pdftotext")
@pytest.mark.parametrize("engine", ENGINES)
def test_any_text_prints_as_itself(tmp_path, engine):
    texts = random_texts(112, styles=[Style.PLAIN, Style.PLAIN, Style.ITALIC, Style.BOLD])
    texts = [text for text in texts if not any("✔" in run.text for run in text)]  # its font does not say what it is
    items = [rf"\item {latex(text)[0]}" for text in texts]
    frames = ("\n".join(items[start : start + 16]) for start in range(0, len(items), 16))
    body = "\n".join(
        rf"\begin{{frame}}[plain]\begin{{itemize}}\tiny {each}\end{{itemize}}\end{{frame}}" for each in frames
    )
    assert complaints(typeset(tmp_path, body, engine=engine)) == []
    printed = subprocess.run(
        ["pdftotext", "-raw", "deck.pdf", "-"], cwd=tmp_path, capture_output=True, text=True
    ).stdout
    assert comparable(printed).split("•")[1:] == [comparable("".join(run.text for run in text)) for text in texts]
