import pypdfium2
import pytest

from paper2beamer.output.build import build_pdf
from paper2beamer.problems import InputError
from tests.needs import needs
from tests.rendering.assets.pictures import saved

DECK = r"""\documentclass{beamer}
\begin{document}
% \begin{frame} in a comment
\begin{frame}{Gauges}\includegraphics{a.png}\end{frame}
\begin{frame}OPTIONS{Drift}
  Gauges drift.
  BODY
\end{frame}
AFTER
\end{document}
"""


def deck_in(folder, body="", options="", after=""):
    (folder / "a.png").write_bytes(saved("PNG"))
    path = folder / "my talk.tex"
    path.write_text(DECK.replace("BODY", body).replace("OPTIONS", options).replace("AFTER", after))
    return path


def pages(deck):
    document = pypdfium2.PdfDocument(deck.with_suffix(".pdf").read_bytes())
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


@needs("latexmk")
def test_only_the_pdf_is_left_and_nothing_is_run(tmp_path):
    deck = deck_in(tmp_path, r"\immediate\write18{touch ran}")
    (tmp_path / "latexmkrc").write_text('system("touch ran");')
    assert build_pdf(deck, "beamer") == ()
    assert pages(deck) == ["Gauges", "Drift Gauges drift."]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.png", "latexmkrc", "my talk.pdf", "my talk.tex"]


@needs("latexmk")
def test_a_broken_exhibit_becomes_a_note_in_the_pdf_only(tmp_path):
    deck = deck_in(
        tmp_path, "\\begin{tabular}{l}\n\\mystery\n\\end{tabular}\n\\rlap{\\rule[-12cm]{1pt}{12cm}}", "[fragile]"
    )
    before = deck.read_text()
    replaced, overflow = build_pdf(deck, "beamer")
    assert r'slide 2 ("Drift") does not compile (Undefined control sequence \mystery)' in replaced.message
    assert replaced.position.line == 5
    assert overflow.message.startswith('slide 2 ("Drift") is') and "too high" in overflow.message
    assert pages(deck) == ["Gauges", "Drift Gauges drift. This exhibit does not compile"]
    assert deck.read_text() == before


@needs("latexmk")
@pytest.mark.parametrize(("place", "subject", "line"), [("body", 'slide 2 ("Drift")', 5), ("after", "the deck", 9)])
def test_any_other_error_is_explained_and_leaves_the_old_pdf(tmp_path, place, subject, line):
    deck = deck_in(tmp_path, **{place: r"\mystery"})
    deck.with_suffix(".pdf").write_text("old")
    with pytest.raises(InputError) as caught:
        build_pdf(deck, "beamer")
    assert caught.value.message.startswith(rf"{subject} does not compile (Undefined control sequence \mystery)")
    assert caught.value.position.line == line
    assert deck.with_suffix(".pdf").read_text() == "old"


@pytest.mark.parametrize(("to", "program"), [("beamer", "latexmk"), ("marp", "marp")])
def test_a_missing_program_is_named(tmp_path, monkeypatch, to, program):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match=f"needs {program}, which is not on the PATH; install"):
        build_pdf(tmp_path / "talk.tex", to)


@needs("latexmk", "lualatex")
def test_the_engine_is_the_one_that_the_deck_asks_for(tmp_path):
    deck = deck_in(tmp_path, r"\directlua{tex.print(6 * 7)}")
    deck.write_text("% !TeX program = lualatex\n" + deck.read_text())
    build_pdf(deck, "beamer")
    assert pages(deck)[1] == "Drift Gauges drift. 42"


def test_the_paper_itself_is_never_overwritten(tmp_path):
    (tmp_path / "paper.pdf").write_text("the paper")
    with pytest.raises(InputError, match="the paper's own files"):
        build_pdf(tmp_path / "paper.md", "marp", [tmp_path / "paper.pdf"])


@needs("marp", "chromium")
def test_marp_builds_its_pdf_and_a_missing_image_is_reported(tmp_path):
    deck = tmp_path / "my talk.md"
    deck.write_text("# Gauges\n\n---\n\nDrift ![](gone.png)\n")
    assert ["image of the deck is missing" in notice.message for notice in build_pdf(deck, "marp")] == [True]
    assert pages(deck) == ["Gauges", "Drift"]
