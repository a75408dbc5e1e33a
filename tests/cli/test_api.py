import subprocess
import sys
from pathlib import Path

import pytest

import paper2beamer
from paper2beamer import InputError, convert, plain


def test_importing_the_package_loads_nothing_else():
    script = "import sys, paper2beamer; print(*sorted(name for name in sys.modules if name.startswith('paper2')))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "paper2beamer paper2beamer.version\n"


def test_the_public_names_stay():
    names = {"Conversion", "Deck", "InputError", "Paper", "__version__", "convert", "plain"}
    assert {name for name in paper2beamer.__all__ if getattr(paper2beamer, name)} == names


def test_without_an_output_nothing_is_written_or_printed_and_the_text_is_the_commands(run, capfd):
    result = convert("main.tex", to="marp", slides=4, theme=None)
    assert capfd.readouterr() == ("", "")
    assert len(list(Path().iterdir())) == 2
    assert (plain(result.paper.title), len(result.deck.slides), result.warnings) == ("Cheap River Gauges", 4, ())
    assert result.text == run("main.tex", "-o", "-", "-t", "marp", "--slides", 4).out


def test_with_an_output_edits_stay_and_options_are_remembered(paper, change):
    limits = {"title": "Limits", "keywords": ["afford"]}
    convert(paper, paper / "talk.tex", custom_topics=[limits])
    change("talk.tex", "running median", "MY median")
    result = convert(paper, "talk.tex")
    assert result.text == Path("talk.tex").read_text()
    assert "MY median" in result.text
    assert "Limits" in [plain(slide.title) for slide in result.deck.slides]


def test_the_library_takes_no_server_from_the_environment(paper, monkeypatch):
    monkeypatch.setenv("GROBID_URL", "not an address")
    Path("broken.pdf").write_bytes(b"%PDF-1.7\nnot a PDF")
    with pytest.raises(InputError) as raised:
        convert("broken.pdf")
    assert "not an address" not in str(raised.value)


def test_a_misspelt_option_is_an_input_error(paper):
    with pytest.raises(InputError, match="did you mean 'minutes'"):
        convert("main.tex", minuets=5)
