"""Characters, styles, units, terms, references and citations."""

import pytest

from paper2beamer.text import RunKind, Style, plain
from tests.readers.latex.papers import paragraphs, read, text_of, warnings

PRINTED = [
    (r"\'e\`{a}\^\i\"{\i}{\c c}\v{S}\H o\ss{}\o{} \~n \~{}", "éàîïçŠőßø ñ ~"),
    ("``a'' `b' c--d---e it's", "“a” ‘b’ c–d—e it's"),
    (r"\$5 \& \#1 a\_b \{c\} \textbackslash\ldots\textsection", r"\$5 & #1 a_b {c} \…§"),
    (r"\char`\_\char65\symbol{66}\ding{51}", "_AB✓"),
    (r"\enquote{a} \MakeUppercase{b\'e} \textcolor[rgb]{1,0,0}{c} \mbox{d}\-e \raisebox{1ex}{f}", "“a” BÉ c de f"),
    (r"\verb|a%{$| \verb*+b+ \lstinline[style=x]{c{d}} \texttt{e--f}", r"a%{\$ b c{d} e--f"),
    (r"\url{http://a.org/~b%20#c} \hyperref[x]{d} \href{http://a.org/%7E}{\emph{e}}", "http://a.org/~b%20#c d e"),
    (r"\IEEEPARstart{T}{he} end, \eg a, \etal. Done", "The end, e.g. a, et al. Done"),
    (r"\SI{9.8}{\metre\per\second\squared} \si{\kilo\gram} \qty{5}{\micro\ampere\hour}", "9.8 m/s² kg 5 µA h"),
    (r"\num{1.5e-3} \num{1234567} \ang{30} \SI{20}{\celsius} \SI{3}{GB/s}", "1.5×10⁻³ 1,234,567 30° 20 °C 3 GB/s"),
    (r"\numrange{1}{5} \qtylist{1;2;3}{\GeV} \SI{2+-1}{\percent}", "1 to 5 1 GeV, 2 GeV and 3 GeV 2±1%"),
    (r"\ce{H2O} \ce{SO4^2-} \ion{H}{2} \ion{Fe}{ii}", "H₂O SO₄²⁻ H II Fe II"),
    (
        r"$\textsc{Ant}$ \ensuremath{\text{Bee}} $\mathrm{Cat}$ $42$ $5\%$ $\mathbf{x}$",
        r"Ant Bee Cat 42 5% $\mathbf{x}$",
    ),
    (r"\(a\)$b$$c$ \begin{math}d\end{math}", "$a$$b$$c$ $d$"),
    (r"$a\text{ if $b$}\label{x}\textcolor{mine}{c}\\ d$", r"$a\text{ if $b$}{c} d$"),
    (r"$v = \SI{3}{\metre}$", r"$v = \text{3 m}$"),
]
BIB = r"""@string{jir = "Journal of Invented Results"}
@article{one, author = {Alpha, Ada}, title = {The {DNA} of 5% of M\"obius}, journal = jir, year = 2019}
@inproceedings{two, author = "B. van Beta and C. G{\'a}mma", year = {2020}, booktitle = "Proc. " # {X}}
@misc{Many, author = {D. Delta and E. Epsilon and others}, date = {2021-05-01}}
@misc{team, author = {{The Fish and Chips Team}}, year = 2022}
@misc{unused, author = {Z. Zeta}, year = 1999}
"""


@pytest.mark.parametrize(("source", "printed"), PRINTED)
def test_text_is_read_as_it_prints(tmp_path, source, printed):
    reading = read(tmp_path, source)
    assert (text_of(reading), warnings(reading)) == (printed, [])


def test_styles_end_with_their_group(tmp_path):
    [paragraph] = paragraphs(read(tmp_path, r"a {\bf b \emph{c}} \emph{d \emph{e}}{\tt f}"))
    assert [(run.text.strip(), run.style, run.kind) for run in paragraph.text if run.text.strip()] == [
        ("a", Style.PLAIN, "text"),
        ("b", Style.BOLD, "text"),
        ("c", Style.BOLD | Style.ITALIC, "text"),
        ("d", Style.ITALIC, "text"),
        ("e", Style.PLAIN, "text"),
        ("f", Style.PLAIN, "code"),
    ]


@pytest.mark.parametrize(
    "source", [r"$\mystery{x}$", r"$\input{x}^$", r"\SI{3}{\furlong}", r"\gls{none}", r"\ref{none}"]
)
def test_what_cannot_be_shown_is_unreadable_with_a_warning(tmp_path, source):
    reading = read(tmp_path, f"It is {source} long.")
    assert text_of(reading) == "It is […] long."
    assert warnings(reading)[0].startswith("main.tex:2: warning: ")


@pytest.mark.parametrize(
    ("declaration", "source", "printed"),
    [
        (r"\newacronym[longplural=mice]{m}{M}{mouse}", r"\Glspl{m}, \gls{m}, \acrlong{m}", "Mice (Ms), M, mouse"),
        (r"\newglossaryentry{g}{name={gauge},description={a, b}}", r"\gls{g}, \Glspl{g}", "gauge, Gauges"),
        (
            r"\acrodef{RG}{river gauge}",
            r"\ac{RG}, \acp{RG}\acresetall, \ac{RG}",
            "river gauge (RG), RGs, river gauge (RG)",
        ),
        (r"\DeclareAcronym{r}{short=RG, long=\late}\def\late{gauge}", r"\acl{r}, \acs{r}", "gauge, RG"),
        (r"\DeclareSIUnit\pixel{px}", r"\SI{3}{\mega\pixel}", "3 Mpx"),
    ],
)
def test_declared_terms_and_units(tmp_path, declaration, source, printed):
    assert text_of(read(tmp_path, source, declaration)) == printed


def test_references_print_their_numbers_even_forwards(tmp_path):
    body = r"""\ref{s} \cref{f,g} \autoref{t} \eqref{e3} \Cref{thm} \ref{b} \cref{app} \ref{i} \ref{tag}
    \nameref{s} \ref{sub}
    \section{One}\section*{Star}\section{Two}\subsection{Inner}\label{s}
    \begin{figure}\caption{F}\label{f}\end{figure}
    \begin{figure}\subfloat[a]{}\subfloat[b\label{b}]{}\caption{G\label{g}}\end{figure}
    \begin{table}\caption{T}\label{t}\end{table}
    \begin{align}a\\b\nonumber\\c\\d\label{e3}\\e\tag{X}\label{tag}\end{align}
    \begin{subequations}\begin{gather}a\\b\label{sub}\end{gather}\end{subequations}
    \begin{lem}a\end{lem}\begin{thm}\label{thm}b\end{thm}
    \begin{enumerate}\item a\item b\label{i}\end{enumerate}
    \appendix\section{More}\label{app}"""
    reading = read(tmp_path, body, r"\newtheorem{thm}{Theorem}[section]\newtheorem{lem}[thm]{Lemma}")
    text = paragraphs(reading)[0].text
    assert plain(text) == "2.1 Figures 1 and 2 Table 1 (3) Theorem 2.2 2b Appendix A 2 X Inner 4b"
    assert [run.targets for run in text if run.kind is RunKind.REFERENCE][:2] == [("s",), ("f", "g")]


def test_a_supplement_may_number_its_own_way(tmp_path):
    body = r"""\ref{s}\begin{figure}\caption{A}\end{figure}
    \setcounter{figure}{0}\renewcommand{\thefigure}{S\arabic{figure}}\begin{figure}\caption{B}\label{s}\end{figure}"""
    assert text_of(read(tmp_path, body)) == "S1"


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"Known \citep[see][p.~3]{one, two}.", "Known (Alpha, 2019; van Beta and Gámma, 2020)."),
        (r"\citet{many} and \textcite{team} agree.", "Delta et al. (2021) and The Fish and Chips Team (2022) agree."),
        (r"As in~\cite{one}, rivers rise~\cite{one}.", "As in Alpha (2019), rivers rise (Alpha, 2019)."),
        (r"Rivers rise.\cite{one} Fast.", "Rivers rise.(Alpha, 2019) Fast."),
        (r"Delta et al.~\cite{many} agree (\cite{one}).", "Delta et al. (2021) agree (Alpha, 2019)."),
        (r"\citeauthor{one} wrote in \citeyear{one}.", "Alpha wrote in 2019."),
    ],
)
def test_citations_print_author_and_year(tmp_path, source, printed):
    reading = read(tmp_path, source + r"\bibliography{refs}", files={"refs.bib": BIB})
    assert (text_of(reading), warnings(reading)) == (printed, [])


def test_an_escaped_macro_is_no_venue(tmp_path):
    entry = r"@article{a, author={Ng, A.}, title={Stars}, year=2000, journal={{\textbackslash}aap}}"
    reading = read(tmp_path, r"A \cite{a}.\bibliography{refs}", files={"refs.bib": entry})
    assert [work.venue for work in reading.paper.bibliography] == [""]


def test_the_bibliography_holds_the_cited_works(tmp_path):
    reading = read(tmp_path, r"A \cite{two,one}.", r"\addbibresource{refs.bib}", {"refs.bib": BIB})
    assert [(work.key, plain(work.title), work.venue) for work in reading.paper.bibliography] == [
        ("two", "", "Proc. X"),
        ("one", "The DNA of 5% of Möbius", "Journal of Invented Results"),
    ]


@pytest.mark.parametrize(
    ("item", "short"),
    [
        (r"\bibitem[{Alpha et~al.(2019{\natexlab{a}})Alpha, Beta, and Gamma}]{k} Words.", "Alpha et al., 2019"),
        (r"\bibitem[\protect\citeauthoryear{Alpha \& Beta}{2018}]{k} Words.", "Alpha and Beta, 2018"),
        (r"\bibitem{k} A.~Alpha and B.-C. Beta. \newblock A title. \newblock Venue, 2017.", "Alpha and Beta, 2017"),
        (r"\bibitem{k} Alpha, A., Beta, B., Gamma, C.: A title. Venue 12, 1--9 (2016)", "Alpha et al., 2016"),
        (r"\bibitem{k} A. Alpha, ``Rivers of 1900,'' \emph{Venue}, pp. 2001--2010, 2015.", "Alpha, 2015"),
        (r"\bibitem{k} A. Alpha and B. Beta, Phys. Rev. X {\bf 1}, 2 (2014).", "Alpha and Beta, 2014"),
        (r"\bibitem{k} A. Alpha, \emph{River Gauges}, Some Press, 2013.", "Alpha, 2013"),
    ],
)
@pytest.mark.parametrize("in_bbl", [False, True])
def test_formatted_entries_give_author_and_year(tmp_path, item, short, in_bbl):
    listing = f"\\begin{{thebibliography}}{{9}}\n{item}\n\\end{{thebibliography}}"
    body = r"Known \cite{k}. " + (r"\bibliography{absent}" if in_bbl else listing)
    reading = read(tmp_path, body, files={"main.bbl": listing} if in_bbl else {})
    assert (text_of(reading), warnings(reading)) == (f"Known ({short}).", [])


def test_a_biblatex_bbl_is_read(tmp_path):
    bbl = r"\entry{k}{article}{}\name{author}{1}{}{{{}{family={Alpha},given={A.}}}}\field{year}{2012}\endentry"
    assert text_of(read(tmp_path, r"Known \autocite{k}.", files={"main.bbl": bbl})) == "Known (Alpha, 2012)."


def test_a_missing_bibliography_costs_only_sentences_that_need_the_name(tmp_path):
    reading = read(tmp_path, "Known\\citep{a}. \\citet{b} agree.\n\\bibliography{absent}")
    assert text_of(reading) == "Known. […] agree."
    assert warnings(reading) == [
        "main.tex:3: warning: cannot find the bibliography absent.bib; its citations are left out"
    ]


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (r"A \textcolor{red}{[TODO: cite]} b", "A b"),
        (r"A {\color{red} FIXME say why} b \hl{[AB: really?]} c", "A b c"),
        (r"\textbf{TODO:} write this", "[…] write this"),
        (r"We count \emph{TODO} comments and \mbox{TODO} tags", "We count TODO comments and TODO tags"),
        (r"A\linebreak[3] \textls[20]{b} \uwave{c}", "A b c"),
    ],
)
def test_notes_and_options_that_are_typed_out_do_not_print(tmp_path, source, printed):
    assert text_of(read(tmp_path, source)) == printed


def test_a_bibliography_may_be_written_by_the_paper_itself(tmp_path):
    preamble = "\\begin{filecontents*}[overwrite]{\\jobname.bib}\n@book{k, author={A. Author}, year=2001}\n"
    reading = read(tmp_path, r"See \citet{k}.\bibliography{\jobname}", preamble + "\\end{filecontents*}")
    assert (text_of(reading), warnings(reading)) == ("See Author (2001).", [])


def test_an_overlay_leaves_no_gap_in_the_text(tmp_path):
    reading = read(tmp_path, r"We have \tikz[overlay,remember picture] \node (a) {};17 seeds.")
    [paragraph] = reading.paper.sections[0].paragraphs
    assert {run.kind for run in paragraph.text} == {RunKind.TEXT}
