"""What only real TeX output has: maths fonts, loose accents, ligatures and trimmed pictures."""

import subprocess

import pytest

from paper2beamer.readers.pdf import read_pdf
from paper2beamer.text import RunKind, plain
from tests.needs import needs
from tests.readers.typeset import Sheet, body, crop_of, paragraphs, saved

pytestmark = needs("pdflatex")

READABLE = {
    r"$x_i^2 + \alpha$": r"x^2_i+\alpha",
    r"$O(n \log n)$": r"O(n\log n)",
    r"$\mathbf{W} \in \mathbb{R}^{d \times k}$": r"\mathbf{W}\in\mathbb{R}^{d\times k}",
    r"$\hat{y} \neq 0.5$": r"\hat{y}\neq 0.5",
    r"$10^{-3}$": r"10^{-3}",
    r"(or $\mathcal{L}$)": r"\mathcal{L}",
    r"$k$-means": "k",
}
UNREADABLE = [
    r"$\frac{a}{b}$",
    r"$\sqrt{x}$",
    r"$x_{i_j}$",
    r"$\overline{xy}$",
    r"$\sum_{i=1}^n x_i$",
    r"$\frac{1}{2}$",
]
FILLER = "The gauge on the upper river was read once in each hour of the long winter. " * 4
SOURCE = r"""\documentclass{article}
\usepackage{amssymb,graphicx}
\title{Gauges That Drift}\author{A. Writer}\date{}
\begin{document}\maketitle
\section{Introduction}
FILLER An efficient office in G\"oteborg, a na\"{\i}ve caf\'e and an \'Ecole.
\begin{figure}[h]\centering\includegraphics[trim=100 592 412 100,clip]{picture}\caption{A weir.}\end{figure}
\section{Formulas}
CASES
\end{document}
"""


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typeset")
    saved(
        folder,
        Sheet().block(100, 100, 200, 200).line(72, 260, "Words that the trim hides from view."),
        name="picture.pdf",
    )
    cases = "\n\n".join(f"We then take {case} as it was given to us." for case in [*READABLE, *UNREADABLE])
    (folder / "paper.tex").write_text(SOURCE.replace("FILLER", FILLER).replace("CASES", cases + "\n\n" + FILLER))
    subprocess.run(["pdflatex", "-interaction=batchmode", "paper"], cwd=folder, check=True, capture_output=True)
    return read_pdf(folder / "paper.pdf").paper


def case(paper, source):
    return paper.sections[1].paragraphs[[*READABLE, *UNREADABLE].index(source)].text


@pytest.mark.parametrize("source", READABLE)
def test_simple_maths_is_rebuilt(paper, source):
    assert [(run.kind, run.text) for run in case(paper, source) if run.kind is not RunKind.TEXT] == [
        (RunKind.MATHS, READABLE[source])
    ]


@pytest.mark.parametrize("source", UNREADABLE)
def test_stacked_maths_is_unreadable_as_a_whole(paper, source):
    assert plain(case(paper, source)) == "We then take […] as it was given to us."


def test_accents_and_ligatures_become_letters(paper):
    assert plain(paragraphs(paper)[0].text).endswith("An efficient office in Göteborg, a naïve café and an École.")


def test_what_a_trim_hides_is_neither_read_nor_cropped(paper):
    left, top, right, bottom = crop_of(paper.exhibits[0])
    assert (right - left, bottom - top) == pytest.approx((104, 104), abs=3)
    assert "hides" not in body(paper)
