"""No input can make the reader crash, hang or use memory without bound."""

import contextlib
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paper2beamer.problems import InputError
from paper2beamer.readers import limits
from paper2beamer.text import plain
from tests.readers.latex.fuzz import PIECES, check
from tests.readers.latex.papers import read, text_of, warnings

LAUGHS = "".join(f"\\def\\{a}{{{f'{chr(92)}{b}' * 9}}}" for a, b in zip("abcdefghijk", "bcdefghijkl", strict=True))
TERMS = "".join(rf"\acrodef{{{a}}}{{" + rf"\acl{{{b}}}" * 9 + "}" for a, b in zip("abcdefgh", "bcdefghi", strict=True))


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(limits, "TOKENS", 50_000)
    monkeypatch.setattr(limits, "SOURCE_BYTES", limits.MEGABYTE)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (LAUGHS + r"\def\l{ha}\a", "expands to more than"),
        (r"\def\a#1{\a{#1#1}}\a{x}", "expands to more than"),
        (TERMS + r"\gls{a}", "expands to more than"),
        ("{}" * 30_000, "expands to more than"),
        ("{" * 500 + "}" * 500, "nested more than 100 deep"),
        (r"\emph{" * 200 + "}" * 200, "nested more than 100 deep"),
        (r"\csname" * 3000, "nested more than 100 deep"),
        ("word " * 250_000, "more than 1 MB of LaTeX source"),
    ],
    ids=["laughs", "doubling", "terms", "tokens", "braces", "arguments", "names", "size"],
)
def test_a_paper_past_a_limit_is_refused(tmp_path, body, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(tmp_path, body)
    assert refusal.value.position.file == "main.tex"


def test_includes_past_the_limit_are_refused(tmp_path):
    with pytest.raises(InputError, match="included more than 30 deep"):
        read(tmp_path, r"\input{0}", files={f"{number}.tex": f"\\input{{{number + 1}}}" for number in range(40)})


def test_an_endless_macro_costs_only_its_sentence(tmp_path):
    reading = read(tmp_path, "Safe.\n\n\\a", r"\def\a{\a\a}")
    assert (text_of(reading), len(warnings(reading))) == ("Safe.", 1)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_mix_of_latex_gives_a_sound_paper_or_a_refusal(pieces):
    check("".join(pieces))


@given(st.binary(max_size=200))
def test_any_bytes_give_a_paper_or_a_refusal(data):
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(InputError):
        assert read(Path(folder), "", files={"main.tex": data}).paper.title


ESCAPES = {character: "\\" + character for character in "%&#_${}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\~{}",
    "^": r"\^{}",
}


@given(st.text("ab é→%&#_${}\\~^<>[]*\n", min_size=1, max_size=40))
def test_escaped_text_comes_back_as_the_same_text(words):
    with tempfile.TemporaryDirectory() as folder:
        reading = read(Path(folder), "x" + "".join(ESCAPES.get(character, character) for character in words))
    texts = [plain(each.text) for each in reading.paper.sections[0].paragraphs]
    assert " ".join(texts).split() == ("x" + words).replace("$", "\\$").split()
