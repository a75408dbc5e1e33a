"""Front matter, sections, paragraphs and steering comments."""

import pytest

from paper2beamer.text import Steer, plain
from tests.readers.latex.papers import paragraphs, read, read_path, text_of, warnings, write

ABSTRACT = r"\begin{abstract}Short.\end{abstract}"
# What stands between \documentclass and the first section. "|" is \begin{document}.
VENUES = {
    "article": r"""\title{Big\\ Rivers\thanks{Funded.}}\author{A. Author\thanks{x}\\Example University\\\texttt{a@x.org}
        \and B. Writer}|\maketitle""" + ABSTRACT,
    "marks": r"""\title{\bf Big Rivers}\author{A. Author$^{1,*}$ \quad B. Writer\textsuperscript{2}\\
        $^1$Example University \quad $^2$Other Institute\\{\tt \{a,b\}@x.org}}|\maketitle""" + ABSTRACT,
    "two lines of names": r"""\title{Big Rivers}\author{\textbf{A. Author}$^1$,\\ \textbf{B. Writer}$^1$\\
        $^1$Example University}|\maketitle""" + ABSTRACT,
    "neurips": r"""\title{Big Rivers}\author{A. Author\\Example University\\Some Town\And B. Writer\\Acme}
        |\maketitle""" + ABSTRACT,
    "tabular": r"""\title{Big Rivers}\author{\begin{tabular}{cc}A. Author & B. Writer\\
        \multicolumn{2}{c}{Example University}\end{tabular}}|\maketitle""" + ABSTRACT,
    "authblk": r"""\title{Big Rivers}\author[1]{A. Author}\author[1]{B. Writer}\affil[1]{Example University}
        |\maketitle""" + ABSTRACT,
    "icml": "|\\twocolumn[\n\\icmltitle{Big Rivers}\n\n" + r"""\icmlsetsymbol{equal}{*}\begin{icmlauthorlist}
        \icmlauthor{A. Author}{equal,x}\icmlauthor{B. Writer}{x}\end{icmlauthorlist}
        \icmlaffiliation{x}{Example University}\icmlcorrespondingauthor{A}{a@x.org}\icmlkeywords{k}\vskip 0.3in]
        \printAffiliationsAndNotice{\icmlEqualContribution}""" + ABSTRACT,
    "aaai": r"""\title{Big Rivers}\author{A. Author\textsuperscript{\rm 1}\equalcontrib,
        B. Writer\textsuperscript{\rm 1}}
        \affiliations{\textsuperscript{\rm 1}Example University\\a@x.org}|\maketitle""" + ABSTRACT,
    "aistats": r"""|\twocolumn[\aistatstitle{Big Rivers}\aistatsauthor{A. Author \And B. Writer}
        \aistatsaddress{Example University \And Acme}]""" + ABSTRACT,
    "jmlr": r"""|\title{Big Rivers}\author{\name A. Author \email a@x.org \\ \addr Example University
        \AND \name B. Writer \email b@x.org}\editor{C. Editor}\maketitle""" + ABSTRACT
        + r"\begin{keywords}k\end{keywords}",
    "pmlr": r"""\title[Short]{Big Rivers}\coltauthor{\Name{A. Author} \Email{a@x.org}\and
        \Name{B. Writer} \Email{b@x.org}\\ \addr Example University}|\maketitle""" + ABSTRACT,
    "ieee conference": r"""|\title{Big Rivers\\{\footnotesize\textsuperscript{*}}}
        \author{\IEEEauthorblockN{1\textsuperscript{st} A. Author}
        \IEEEauthorblockA{\textit{Example University}\\a@x.org}
        \and\IEEEauthorblockN{B. Writer\IEEEauthorrefmark{1}}}
        \maketitle""" + ABSTRACT + r"\begin{IEEEkeywords}k\end{IEEEkeywords}",
    "ieee journal": r"""|\title{Big Rivers}\author{A.~Author,~\IEEEmembership{Member,~IEEE,} and~B.~Writer\thanks{x}}
        \affil{Example University}\markboth{a}{b}\IEEEtitleabstractindextext{""" + ABSTRACT + r"}\maketitle",
    "acm": r"""|\title{Big Rivers}\author{A. Author}\authornote{x}\orcid{0}\email{a@x.org}
        \affiliation{\institution{Example University}\city{Town}}\author{B. Writer}""" + ABSTRACT
        + "\\begin{CCSXML}\n<a_b>%\n\\end{CCSXML}\\ccsdesc[500]{x}\\keywords{k}\\maketitle",
    "lncs": r"""|\title{Big Rivers}\author{A. Author\inst{1}\orcidID{0} \and B. Writer\inst{1,2}}
        \institute{Example University \email{a@x.org} \and Acme}\maketitle
        \begin{abstract}Short.\keywords{a \and b}\end{abstract}""",
    "springer nature": r"""|\title[S]{Big Rivers}\author*[1]{\fnm{A.} \sur{Author}}\email{a@x.org}
        \author[1]{\fnm{B.} \sur{Writer}}\affil*[1]{\orgname{Example University}}\abstract{Short.}\maketitle""",
    "elsevier": r"""|\begin{frontmatter}\title{Big Rivers\tnoteref{t}}\author[a]{A. Author\corref{c}}\ead{a@x.org}
        \author[a]{B. Writer}\cortext[c]{x}\affiliation[a]{organization={Example University},city={Town}}""" + ABSTRACT
        + r"\begin{keyword}a \sep b\end{keyword}\end{frontmatter}",
    "revtex": r"""|\title{Big Rivers}\author{A. Author}\email[Mail: ]{a@x.org}\author{B. Writer}
        \affiliation{Example University}\date{\today}""" + ABSTRACT + r"\pacs{1}\maketitle",
    "aas": r"""|\title{Big Rivers}\correspondingauthor{A. Author}\author[0000-0001]{A. Author}
        \affiliation{Example University}\author{B. Writer}""" + ABSTRACT + r"\keywords{k}",
    "mnras": r"""\title[S]{Big Rivers}\author[A. Author et al.]{A. Author,$^{1}$\thanks{x}\newauthor and B. Writer$^{1}$
        \\$^{1}$Example University}|\label{firstpage}\pagerange{1--2}\maketitle""" + ABSTRACT,
    "a&a": r"""|\title{Big Rivers}\author{A. Author\inst{1}\and B. Writer\inst{1}}\institute{Example University}
        \abstract{}{Short.}{}{}{}\maketitle""",
    "ams": r"""|\title{Big Rivers}\author{A. Author}\address{Example University}\author{B. Writer}
        \subjclass[2020]{1}""" + ABSTRACT + r"\maketitle\tableofcontents",
    "icassp": r"\title{Big Rivers}\name{A. Author and B. Writer}\address{Example University}|\maketitle" + ABSTRACT,
    "late macro": r"\title{\n Rivers}\author{A. Author, B. Writer\\Example University}\def\n{Big }|" + ABSTRACT,
    "by hand": r"""|\begin{center}{\LARGE\bf Big Rivers}\\[1em] A. Author and B. Writer\\ Example University\end{center}
        \section*{Abstract}Short.""",
    "run-in abstract": r"""\title{Big Rivers}\author{A. Author \& B. Writer\\Example University}|\maketitle
        \noindent\textbf{Abstract.} Short.""" + "\n\n\\textbf{Keywords:} a, b",
}  # fmt: skip


@pytest.mark.parametrize("venue", VENUES)
def test_front_matter(tmp_path, venue):
    front = VENUES[venue].replace("|", "\\begin{document}")
    write(tmp_path, {"main.tex": f"\\documentclass{{x}}{front}\n\\section{{One}}Text.\\end{{document}}"})
    reading = read_path(tmp_path / "main.tex")
    paper = reading.paper
    assert (plain(paper.title), paper.authors) == ("Big Rivers", ("A. Author", "B. Writer"))
    assert paper.affiliations[0].startswith("Example University")
    assert [plain(paragraph.text) for paragraph in paper.abstract] == ["Short."]
    assert (text_of(reading), warnings(reading)) == ("Text.", [])


def test_an_unknown_macro_of_the_title_page_is_not_worth_a_warning(tmp_path):
    reading = read(tmp_path, r"\badge{1}\begin{abstract}We \mystery.\end{abstract}\section{A}Text.")
    assert [warning.split(": ")[2] for warning in warnings(reading)] == [r"unknown macro \mystery"]


def test_a_subtitle_joins_the_title(tmp_path):
    paper = read(tmp_path, "Text.", r"\title{Rivers}\subtitle{A Survey}").paper
    assert (plain(paper.title), plain(paper.short_title)) == ("Rivers: A Survey", "Rivers")


def outline(reading):
    return [(plain(each.title), each.level, each.number, each.appendix) for each in reading.paper.sections]


def test_sections_have_levels_numbers_and_an_appendix(tmp_path):
    body = r"""Opening.\section {A}\label{a}\subsection*{B}\subsection[b]{C\footnote{x}}\subsubsection{D.}
    \begin{acks}Thanks.\end{acks}\appendix\section{E}"""
    reading = read(tmp_path, body)
    assert outline(reading) == [
        ("", 1, "", False),
        ("A", 1, "1", False),
        ("B", 2, "", False),
        ("C", 2, "1.1", False),
        ("D", 3, "1.1.1", False),
        ("Acknowledgements", 1, "", False),
        ("E", 1, "A", True),
    ]
    assert reading.paper.sections[1].labels == ("a",)


def test_chapters_are_the_top_level(tmp_path):
    reading = read(tmp_path, r"\part{P}\chapter{A}\section{B}\chapter{C}\section{D}")
    assert [each[1:3] for each in outline(reading)] == [(1, "1"), (2, "1.1"), (1, "2"), (2, "2.1")]


def test_what_follows_the_references_is_an_appendix(tmp_path):
    reading = read(tmp_path, r"\section{A}\section{B}\bibliography{x}\section{Proofs}")
    assert [each[3] for each in outline(reading)] == [False, False, True]


def test_a_supplement_does_not_replace_the_paper(tmp_path):
    reading = read(tmp_path, r"A letter has no headings.\title{Supplement}\maketitle More.")
    assert (plain(reading.paper.title), text_of(reading)) == ("T", "A letter has no headings. ¶ More.")


def test_restyled_headings_stay_headings(tmp_path):
    preamble = r"""\makeatletter\renewcommand\section{\@startsection{section}{1}{0pt}{1ex}{1ex}{\bf}}
    \newcommand\para{\@startsection{paragraph}{4}{0pt}{1ex}{-1em}{\bf}}\makeatother"""
    reading = read(tmp_path, r"\section{A}\para{B} Text.", preamble)
    assert (outline(reading), plain(paragraphs(reading)[0].lead_in)) == ([("A", 1, "1", False)], "B")


@pytest.mark.parametrize(
    ("source", "lead_in", "text"),
    [
        ("\\paragraph{Data.}\n\nWe count.", "Data", "We count."),
        (r"\noindent\textbf{Data:} we count.", "Data", "we count."),
        (r"{\bf Data}. We count.", "Data", "We count."),
        (r"\textbf{Data}\\ We count.", "Data", "We count."),
        (r"\textbf{Our data} We count.", "Our data", "We count."),
        (r"\begin{description}\item[Data] We count.\end{description}", "Data", "We count."),
        (r"\begin{enumerate}\item[(ii)] We count.\end{enumerate}", "", "We count."),
        (r"\paragraph{Lantern} counts tests.", "Lantern", "Lantern counts tests."),
        (r"\textbf{Lantern} counts tests.", "", "Lantern counts tests."),
        (r"\textbf{We count all tests.} It helps.", "", "We count all tests. It helps."),
    ],
)
def test_lead_ins(tmp_path, source, lead_in, text):
    [paragraph] = paragraphs(read(tmp_path, source))
    assert (plain(paragraph.lead_in), plain(paragraph.text)) == (lead_in, text)


def test_list_items_have_depths_and_footnotes_stand_apart(tmp_path):
    body = (
        r"A\footnote{Note.} b:\begin{itemize}[nosep]\item c\begin{enumerate}\item d\end{enumerate}\item e\end{itemize}f"
    )
    found = paragraphs(read(tmp_path, body))
    assert [(plain(each.text), each.depth) for each in found] == [("A b:", 0), ("c", 1), ("d", 2), ("e", 1), ("f", 0)]
    assert [plain(note) for note in found[0].footnotes] == ["Note."]


def test_proofs_are_prose_only_where_there_is_nothing_else(tmp_path):
    body = r"\section{A}Claim.\begin{proof}Hidden \[x\]\end{proof}\section{B}\begin{proof}Shown.\end{proof}"
    reading = read(tmp_path, body)
    assert (text_of(reading), reading.paper.exhibits) == ("Claim. ¶ Shown.", ())


def test_steering_comments_apply_to_what_comes_next(tmp_path):
    body = r"""% paper2beamer: exclude
    \section{A}
    One.
    % paper2beamer: pin
    Two. Three.

    %% Paper2Beamer: exclude
    \textbf{Lead.} Four.
    % paper2beamer: pin
    \begin{table}\caption{Before}\end{table}
    \begin{figure}
    % paper2beamer: exclude
    \caption{Inside}\end{figure}
    \begin{figure}\caption{Neither}\end{figure}
    Five."""
    reading = read(tmp_path, body)
    steered = [(run.text.split()[0], run.steer) for each in paragraphs(reading) for run in each.text if run.steer]
    assert reading.paper.sections[0].steer is Steer.EXCLUDE
    assert steered == [("Two.", Steer.PIN), ("Four.", Steer.EXCLUDE)]
    assert [exhibit.steer for exhibit in reading.paper.exhibits] == [Steer.PIN, Steer.EXCLUDE, None]


def test_a_misspelt_instruction_is_warned_of(tmp_path):
    [warning] = warnings(read(tmp_path, "% paper2beamer: pinn\nText."))
    assert warning == 'main.tex:2: warning: unknown instruction "pinn" in a comment; write pin or exclude'


@pytest.mark.parametrize(
    "mistake",
    [r"\textbf{open", "{open", "$x", r"\[x", r"\begin{figure}\caption{c}", r"\begin{align}x", r"\begin{itemize}"],
)
def test_something_unclosed_gets_a_warning_and_spares_the_next_section(tmp_path, mistake):
    reading = read(tmp_path, f"\\section{{A}}\nFine. {mistake}\n\n\\section{{B}}\nSafe.")
    last = reading.paper.sections[-1]
    assert (plain(last.title), plain(last.paragraphs[0].text), last.paragraphs[0].text[0].style) == ("B", "Safe.", 0)
    assert [warning.partition(" warning")[0] for warning in warnings(reading)] == ["main.tex:3:"]


@pytest.mark.parametrize(
    ("front", "authors", "affiliations"),
    [
        (
            r"\author{A. Street \and Mit Author \and B. Fellows\\MIT}",
            ("A. Street", "Mit Author", "B. Fellows"),
            ("MIT",),
        ),
        (r"\author{A. Author, PhD, B. Schooler, M.D.}", ("A. Author", "B. Schooler"), ()),
        (
            r"\author{Aa Author \and Bb Writer}\institute{A. Author \and B. Writer \at Example University}",
            ("Aa Author", "Bb Writer"),
            ("Example University",),
        ),
    ],
)
def test_people_are_not_taken_for_places(tmp_path, front, authors, affiliations):
    paper = read(tmp_path, "Text.", front).paper
    assert (paper.authors, paper.affiliations) == (authors, affiliations)


@pytest.mark.parametrize("heading", [r"\emph{Model.}---", r"\emph{Model}.---"])
def test_the_dash_after_a_run_in_heading_is_no_part_of_the_sentence(tmp_path, heading):
    [paragraph] = paragraphs(read(tmp_path, heading + "Walls are damp."))
    assert (plain(paragraph.lead_in), plain(paragraph.text)) == ("Model", "Walls are damp.")
