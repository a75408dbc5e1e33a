"""Figures, tables, equations, theorems, algorithms and listings."""

import subprocess

import pytest

from paper2beamer.exhibits import Code, Formula, Image
from paper2beamer.text import RunKind, Style, plain
from tests.needs import needs
from tests.readers.latex.papers import paragraphs, read, text_of, warnings

PICTURES = dict.fromkeys(("a.png", "b.pdf"), b"")
A, B = r"\includegraphics[width=3cm]{a}", r"\includegraphics{b.pdf}"


def exhibits(folder, body, preamble="", files=PICTURES):
    reading = read(folder, body, preamble, files)
    assert warnings(reading) == []
    return reading.paper.exhibits


@pytest.mark.parametrize(
    "panels",
    [
        rf"\begin{{subfigure}}[b]{{3cm}}{A}\caption{{L}}\end{{subfigure}}\begin{{subfigure}}{{3cm}}\caption{{R}}{B}\end{{subfigure}}",
        rf"\subfigure[L]{{{A}}}\hfill\subfloat[short][R]{{{B}\label{{r}}}}",
        rf"\subcaptionbox{{L}}[3cm]{{{A}}}\subcaptionbox{{R}}{{{B}}}",
        rf"\begin{{minipage}}{{3cm}}{A}\subcaption{{L}}\end{{minipage}}\parbox{{3cm}}{{\subcaption{{R}}{B}}}",
        rf"\begin{{minipage}}{{3cm}}{A}\centerline{{L}}\end{{minipage}}\begin{{minipage}}{{3cm}}{B}\\R\end{{minipage}}",
        rf"\begin{{tabular}}{{cc}}{A}&{B}\\L&R\end{{tabular}}",
        r"\gridline{\fig{a.png}{3cm}{L}\fig{b.pdf}{3cm}{R}}",
    ],
)
def test_panels_keep_their_captions(tmp_path, panels):
    [figure] = exhibits(tmp_path, rf"\begin{{figure*}}[t]{panels}\caption{{Both.}}\label{{fig:x}}\end{{figure*}}")
    assert [(panel.graphic.path, plain(panel.caption)) for panel in figure.body.panels] == [
        ("a.png", "L"),
        ("b.pdf", "R"),
    ]
    assert (figure.id, figure.number, plain(figure.caption)) == ("figure-x", "1", "Both.")


@pytest.mark.parametrize(
    "body",
    [
        rf"\begin{{figure}}{A}\caption{{L}}\label{{l}}{B}\caption{{R}}\label{{r}}\end{{figure}}",
        rf"\begin{{figure}}\caption{{L}}\label{{l}}{A}\caption{{R\label{{r}}}}{B}\end{{figure}}",
        rf"""\begin{{figure}}\begin{{minipage}}{{3cm}}{A}\caption{{L}}\label{{l}}\end{{minipage}}
        \begin{{minipage}}{{3cm}}\caption{{R}}{B}\label{{r}}\end{{minipage}}\end{{figure}}""",
        rf"""\begin{{center}}{A}\captionof{{figure}}{{L}}\label{{l}}\end{{center}}
        \begin{{wrapfigure}}[9]{{r}}{{3cm}}{B}\caption{{R}}\label{{r}}\end{{wrapfigure}}""",
    ],
)
def test_each_numbered_caption_is_an_exhibit(tmp_path, body):
    found = [(plain(each.caption), each.number, each.labels, each.files) for each in exhibits(tmp_path, body)]
    assert found == [("L", "1", ("l",), ("a.png",)), ("R", "2", ("r",), ("b.pdf",))]


def test_a_figure_may_stand_in_a_table_float(tmp_path):
    body = rf"""\begin{{table}}\parbox{{3cm}}{{\caption{{T}}\begin{{tabular}}{{l}}a\\b\end{{tabular}}}}
    \parbox{{3cm}}{{{A}\captionof{{figure}}{{F}}}}\end{{table}}"""
    assert [(each.kind, each.number) for each in exhibits(tmp_path, body)] == [("table", "1"), ("figure", "1")]


@pytest.mark.parametrize(
    ("source", "file", "image"),
    [
        (r"\includegraphics{{v1.2}.png}", "v1.2.png", Image("v1.2.png")),
        (r"\includegraphics{v1.2}", "v1.2.jpg", Image("v1.2.jpg")),
        (r'\includegraphics{"./my plot_1"}', "my plot_1.eps", Image("my plot_1.eps")),
        (r"\includegraphics{Plots/É.png}", "plots/é.PNG", Image("plots/é.PNG")),
        (r"\includegraphics{old.eps}", "old-eps-converted-to.pdf", Image("old-eps-converted-to.pdf")),
        (r"\def\d{p}\graphicspath{{x/}{\d/}}\resizebox{1cm}{!}{\includegraphics{q}}", "p/q.pdf", Image("p/q.pdf")),
        (r"\epsfig{file=e.eps,width=3cm}", "e.eps", Image("e.eps")),
        (
            r"\includegraphics[page=2,angle=-90,trim={1in 0 0 3},clip]{p}",
            "p.pdf",
            Image("p.pdf", 2, None, (72, 0, 0, 3), 270),
        ),
    ],
)
def test_picture_files_are_found(tmp_path, source, file, image):
    [figure] = exhibits(tmp_path, rf"\begin{{figure}}{source}\caption{{C}}\end{{figure}}", files={file: b""})
    assert figure.body.panels[0].graphic == image


def test_a_missing_picture_is_warned_of_and_sought(tmp_path):
    reading = read(tmp_path, r"\begin{figure}\includegraphics{gone}\caption{C}\end{figure}")
    assert reading.paper.exhibits[0].body is None
    assert warnings(reading)[0].startswith("main.tex:2: warning: cannot find the picture gone")
    assert tmp_path / "gone.png" in reading.sought


TIKZ_PREAMBLE = r"""\usepackage[dvipsnames]{xcolor}\usetikzlibrary{positioning,external,calc}\pgfplotsset{compat=1.16}
\definecolor{sea}{RGB}{0,0,99}\definecolor{unused}{RGB}{1,1,1}\newcommand{\x}{\mathbf{x}}\newcommand{\tool}{Ant}
\tikzset{box/.style={draw=sea, fill=Apricot}, other/.style={red}}\tikzstyle{far}=[right=of a]
\newlength{\wide}\setlength{\wide}{4cm}"""
DIAGRAM = r"""\begin{tikzpicture}\node[box] (a) {\tool}; \node[far] {\ref{s}};
\foreach\x in {1,2} \draw(\x,0) -- (0,1);\end{tikzpicture}"""
PLOT = r"""\begin{tikzpicture}\begin{axis}[width=\wide]\addplot table {
1 2
3 4
};\addplot table {d.dat};\end{axis}\end{tikzpicture}"""


def drawings(folder):
    body = rf"\section{{S}}\label{{s}}\begin{{figure}}{DIAGRAM}{PLOT}\end{{figure}}"
    [figure] = exhibits(folder, body, TIKZ_PREAMBLE, {"d.dat": "1 1\n2 2\n"})
    return [panel.graphic for panel in figure.body.panels]


def test_a_drawing_has_just_what_it_needs(tmp_path):
    diagram, plot = drawings(tmp_path)
    assert diagram.source == DIAGRAM.replace(r"\tool", "Ant").replace(r"\ref{s}", "{1}")
    assert diagram.preamble == (
        r"\usepackage{tikz}",
        r"\usetikzlibrary{positioning}",
        r"\input{dvipsnam.def}",
        r"\definecolor{sea}{RGB}{0,0,99}",
        r"\tikzset{box/.style={draw=sea, fill=Apricot}}",
        r"\tikzset{far/.style={right=of a}}",
    )
    assert (plot.source, plot.files) == ("{%\n\\setlength{\\wide}{4cm}%\n" + PLOT + "}", ("d.dat",))
    assert plot.preamble[1:] == (r"\usepackage{pgfplots}", r"\pgfplotsset{compat=1.16}", r"\newlength{\wide}")


@needs("pdflatex")
def test_drawings_compile_in_beamer(tmp_path):
    found = drawings(tmp_path)
    preamble = "\n".join(dict.fromkeys(line for drawing in found for line in drawing.preamble))
    body = "\n".join(drawing.source for drawing in found)
    (tmp_path / "deck.tex").write_text(
        f"\\documentclass{{beamer}}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}"
    )
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "deck"], cwd=tmp_path, capture_output=True, text=True, input=""
    )
    assert done.returncode == 0, done.stdout


def test_a_colour_that_is_declared_anew_goes_with_its_drawing(tmp_path):
    figure = r"\begin{figure}\definecolor{c}{gray}{%s}\tikz\fill[c] circle (1);\end{figure}"
    first, second = (each.body.panels[0].graphic for each in exhibits(tmp_path, figure % "0.1" + figure % "0.9"))
    assert first.preamble == second.preamble == (r"\usepackage{tikz}",)
    assert ("0.1" in first.source, "0.9" in first.source, "0.1" in second.source) == (True, False, False)


def cells(grid):
    return [[plain(cell.text) for cell in row.cells] for row in grid.rows]


def test_a_table_keeps_spans_rules_and_bold(tmp_path):
    body = r"""\begin{table}\caption{C}\resizebox{\linewidth}{!}{
    \begin{tabular}{@{}l|*{2}{S[table-format=1.1]}>{$}r<{$}}
    \toprule \multirow{2}{*}{Name} & \multicolumn{2}{c}{\makecell{Mean\\error}} \\ \cmidrule(lr){2-3}
     & \begin{tabular}[c]{@{}c@{}}in\\cm\end{tabular} & b & n \\[2pt] \midrule
    \rowcolor{gray} [x] & \bf 1.5 & $\mathbf{2.5}$ & \alpha^2 \\
     & 3 & 4 \\ \multirow{-2}{*}{up} & 5 & 6\tnote{a} \\ \bottomrule\end{tabular}}\end{table}"""
    [table] = exhibits(tmp_path, body)
    grid = table.body
    assert cells(grid) == [
        ["Name", "Mean error", ""],
        ["", "in cm", "b", "$n$"],
        ["[x]", "1.5", "2.5", r"$\alpha^2$"],
        ["up", "3", "4", ""],
        ["", "5", "6", ""],
    ]
    assert (grid.alignments, grid.header_rows) == ("lccr", 2)
    assert [row.rule_above for row in grid.rows] == [True, False, True, False, False]
    assert [(cell.columns, cell.rows) for cell in grid.rows[0].cells] == [(1, 2), (2, 1), (1, 1)]
    assert [cell.text[0].style for cell in grid.rows[2].cells[:3]] == [Style.PLAIN, Style.BOLD, Style.BOLD]


@pytest.mark.parametrize(
    "source",
    [
        r"\begin{table}\caption{C}\begin{tabularx}{\linewidth}{lX}a&b\\\hline 1&2\end{tabularx}\end{table}",
        r"\begin{table}\caption{C}\begin{tblr}{colspec={ll},hlines}a&b\\1&2\end{tblr}\end{table}",
        r"\begin{table}\caption{C}$\begin{array}{ll}\text{a}&\text{b}\\1&2\end{array}$\end{table}",
        r"\begin{longtable}{ll}\caption{C}\\a&b\\\endfirsthead a&again\\\endhead more&\\\endfoot 1&2\\\end{longtable}",
        r"\begin{deluxetable}{ll}\tablecaption{C}\tablehead{\colhead{a}&\colhead{b}}"
        r"\startdata 1&2\enddata\end{deluxetable}",
        r"\begin{table}\caption{C}\begin{tabular}{ll}a&b\\\input{rows}\end{tabular}\end{table}",
    ],
)
def test_kinds_of_table(tmp_path, source):
    [table] = exhibits(tmp_path, source, files={"rows.tex": "1&2\\\\\n"})
    assert (table.kind, plain(table.caption), table.number) == ("table", "C", "1")
    assert cells(table.body) == [["a", "b"], ["1", "2"]]


@pytest.mark.parametrize(
    ("source", "formula"),
    [
        (r"\be a=b \label{e} \ee", "a=b"),
        ("$$a=b$$", "a=b"),
        (r"\begin{align*}a&=b\nonumber\\[1ex]&=c\\\end{align*}", r"\begin{aligned} a&=b \\ &=c \end{aligned}"),
        (r"\begin{eqnarray}a&=&b\end{eqnarray}", r"\begin{aligned} a&=b \end{aligned}"),
        (r"\begin{gather}a\\ [b,c]\end{gather}", r"\begin{gathered} a \\ {}[b,c] \end{gathered}"),
        (r"\[\begin{array}{c|c}a&b\end{array}\]", r"\begin{array}{c|c} a&b \end{array}"),
    ],
)
def test_a_display_stands_in_its_sentence(tmp_path, source, formula):
    reading = read(
        tmp_path, f"We set\n{source}\nwhere all is well.", r"\def\be{\begin{equation}}\def\ee{\end{equation}}"
    )
    [paragraph], [equation] = paragraphs(reading), reading.paper.exhibits
    assert (plain(paragraph.text), equation.body) == ("We set […] where all is well.", Formula(formula))
    assert [run.targets for run in paragraph.text if run.kind is RunKind.DISPLAY] == [(equation.id,)]


def test_words_between_the_lines_of_a_display_are_prose(tmp_path):
    reading = read(tmp_path, r"So \begin{align}a\intertext{and then}b\end{align}")
    assert text_of(reading) == "So […] and then […]"
    assert [each.body for each in reading.paper.exhibits] == [Formula("a"), Formula("b")]


def test_a_commutative_diagram_is_a_picture(tmp_path):
    [equation] = exhibits(tmp_path, r"\[\begin{tikzcd}A\arrow[r]&B\end{tikzcd}\]")
    assert r"\usepackage{tikz-cd}" in equation.body.panels[0].graphic.preamble


def test_a_line_break_in_a_centred_cell_does_not_end_the_row(tmp_path):
    body = r"\begin{tabular}{p{1cm}l}\centering a\\b&c\tabularnewline 1&2\tabularnewline\end{tabular}"
    assert cells(exhibits(tmp_path, body)[0].body) == [["a b", "c"], ["1", "2"]]


def test_a_stop_inside_a_display_ends_the_sentence(tmp_path):
    assert text_of(read(tmp_path, r"So \[a=b\,.\] Next \[\left.c\right.\] too")) == "So […]. Next […] too"


def test_ids_do_not_depend_on_position(tmp_path):
    later = [each.id for each in exhibits(tmp_path, r"\[z\] \[a\] \[a\]")]
    assert later[1:] == [each.id for each in exhibits(tmp_path, r"\[a\] \[a\]")]
    assert len(set(later)) == 3


def test_a_theorem_has_its_name_title_and_parts(tmp_path):
    body = r"\begin{mainthm}[Lag]\label{t}If $x$, then \[y\] holds.\end{mainthm}\begin{remark}Plain.\end{remark}"
    reading = read(tmp_path, body, r"\newtheorem{mainthm}{Main Theorem}")
    [theorem] = reading.paper.exhibits
    before, formula, after = theorem.body.parts
    assert (theorem.body.name, theorem.number, plain(theorem.caption), theorem.labels) == (
        "Main Theorem",
        "1",
        "Lag",
        ("t",),
    )
    assert (plain(before), formula, plain(after), text_of(reading)) == (
        "If $x$, then",
        Formula("y"),
        "holds.",
        "Plain.",
    )


@pytest.mark.parametrize(
    ("steps", "ends"),
    [
        (
            r"\begin{algorithmic}[1]\Input a \For {b} \If{c} \State d \Comment{e} \EndIf \EndFor "
            r"\State \Return f\end{algorithmic}",
            True,
        ),
        (
            r"\textbf{Input:} a\begin{algorithmic}\FOR{b}\IF{c}\STATE d\COMMENT{e}\ENDIF\ENDFOR"
            r"\RETURN f\end{algorithmic}",
            True,
        ),
        (r"\SetKwInOut{In}{Input}\DontPrintSemicolon\In{a}\For{b} {\If{c}{d\tcp*[r]{e}}}\Return{f}\;", False),
    ],
)
def test_algorithms_become_indented_steps(tmp_path, steps, ends):
    [algorithm] = exhibits(tmp_path, rf"\begin{{algorithm}}[t]\caption{{C}}{steps}\end{{algorithm}}")
    closing = [(1, "end if"), (0, "end for")] if ends else []
    expected = [(0, "Input: a"), (0, "for b do"), (1, "if c then"), (2, "d // e"), *closing, (0, "return f")]
    assert [(step.indent, plain(step.text)) for step in algorithm.body.steps] == expected
    assert (algorithm.kind, algorithm.number) == ("algorithm", "1")


CODE = "if a: # 5% {\n    b = '$'"


@pytest.mark.parametrize(
    ("source", "language", "caption"),
    [
        (f"\\begin{{verbatim}}\n{CODE}\n\\end{{verbatim}}", "", ""),
        (f"\\begin{{lstlisting}}[language=Python,\n caption={{A, b}}]\n{CODE}\n\\end{{lstlisting}}", "python", "A, b"),
        (
            f"\\begin{{listing}}\\begin{{minted}}[linenos]{{python}}\n{CODE}\n\\end{{minted}}\\caption{{C}}\\end{{listing}}",
            "python",
            "C",
        ),
        (f"\\lstnewenvironment{{own}}{{}}{{}}\\begin{{own}}\n{CODE}\n\\end{{own}}", "", ""),
        (r"\lstinputlisting[firstline=2]{code.py}", "", ""),
    ],
)
def test_listings_are_kept_as_typed(tmp_path, source, language, caption):
    [listing] = exhibits(tmp_path, source, files={"code.py": f"skipped\n{CODE}\n"})
    assert (listing.kind, listing.body, plain(listing.caption)) == ("listing", Code(CODE, language), caption)


@pytest.mark.parametrize(
    ("preamble", "options", "typed", "printed"),
    [
        ("", "[mathescape]", r"a $\Rightarrow$ $\exists_A$ x$_1$ $\text{\emph{so\_on}}$", "a ⇒ ∃_A x₁ so_on"),
        (r"\lstset{mathescape=true}", "", r"$\alpha$ $\frac{a}{b}$", r"α $\frac{a}{b}$"),
        (r"\lstset{mathescape=true}", "[mathescape=false]", r"echo $a$b $\alpha$", r"echo $a$b $\alpha$"),
        (r"\lstset{escapeinside={(*@}{@*)}}\def\own{mine}", "", r"f(x) (*@\own\label{l}@*)", "f(x) mine"),
        (r"\lstdefinestyle{s}{escapechar=\%}", "[style=s]", r"%\textbf{if}% x", "if x"),
        (r"{\lstset{escapeinside=@@}}", "", "@Test @Ignore", "@Test @Ignore"),
        (r"\lstdefinelanguage{L}{literate={->}{{$\to$}}1 {\\<le>}{{$\le$}}1}", "[language=l]", r"a -> \<le>", "a → ≤"),
    ],
)
def test_listings_print_their_escapes(tmp_path, preamble, options, typed, printed):
    [listing] = exhibits(tmp_path, f"\\begin{{lstlisting}}{options}\n{typed}\n\\end{{lstlisting}}", preamble)
    assert listing.body.source == printed


def test_the_settings_of_listings_reach_only_its_own_environments(tmp_path):
    preamble = r"\lstset{mathescape}\lstnewenvironment{own}{\lstset{language=C}}{}"
    body = "".join(f"\\begin{{{name}}}\n$\\pi$\n\\end{{{name}}}" for name in ("own", "verbatim"))
    assert [listing.body for listing in exhibits(tmp_path, body, preamble)] == [Code("π", "c"), Code("$\\pi$")]


@pytest.mark.parametrize(
    ("environment", "columns", "row", "cells"),
    [
        ("tabular", r"l r@{.}l r@{\,$\pm$\,}l", "a & 3 & 14 & 5 & 1", [("a", 1), ("3.14", 1), ("5±1", 1)]),
        ("tabular", r"r@{.}l c", r"\multicolumn{2}{c}{a} & b", [("a", 1), ("b", 1)]),
        ("tabular", r"r@{.}l c", "7 & & b", [("7", 1), ("b", 1)]),
        ("tabular", r"@{}l@{\quad}l", r"\shortstack{a\\b} & \Centerstack{c\\d}", [("a b", 1), ("c d", 1)]),
        ("tabular", "ll", r"\pbox{2cm}{a\\b} & \begin{tabular}{c}c\\d\end{tabular}", [("a b", 1), ("c d", 1)]),
        ("tabular", "ll", r"a & \verbatiminput{b.txt}", [("a", 1), ("[…]", 1)]),
        ("tblr", "colspec={lll}", r"\SetRow{gray}\SetCell[c=2]{c} a & & b", [("a", 2), ("b", 1)]),
    ],
)
def test_a_row_has_the_cells_that_a_reader_sees(tmp_path, environment, columns, row, cells):
    [table] = exhibits(tmp_path, rf"\begin{{{environment}}}{{{columns}}}{row}\end{{{environment}}}")
    [only] = table.body.rows
    assert [(plain(cell.text), cell.columns) for cell in only.cells] == cells


@pytest.mark.parametrize("command", [r"\adjincludegraphics[width=3cm]{a}", r"\adjustimage{center}{a}", r"\pgfimage{a}"])
def test_other_packages_include_pictures_too(tmp_path, command):
    [figure] = exhibits(tmp_path, rf"\begin{{figure}}{command}\caption{{C}}\end{{figure}}")
    assert figure.files == ("a.png",)


def test_plain_tex_numbers_and_sized_delimiters_leave_a_formula_readable(tmp_path):
    preamble = r"\DeclarePairedDelimiterX{\given}[2]{(}{)}{#1\delimsize|#2}"
    [equation] = exhibits(tmp_path, r"$$\given{a}{b}\eqno(1)$$", preamble)
    assert equation.body == Formula(r"\left(a|b\right)")
