"""Macros and conditionals. Each expected text is what TeX prints."""

import pytest

from tests.readers.latex.papers import read, text_of, warnings

MACROS = [
    (r"\newcommand{\a}[2][red]{#1 #2}", r"\a{fox} and \a[grey]{wolf}", "red fox and grey wolf"),
    (r"\newcommand*\a[1]{(#1)}", r"\a xy \a {z}", "(x)y (z)"),
    (r"\newcommand{\a}{one}\providecommand{\a}{two}\providecommand{\b}{three}", r"\a{} \b", "one three"),
    (r"\newcommand{\a}{one}", r"\a, \renewcommand{\a}{two}\a", "one, two"),
    (r"\newcommand{\a}{outer}", r"{\def\a{inner}\a} \a{} {\gdef\a{global}}\a", "inner outer global"),
    (r"\def\pair<#1,#2>{#2 after #1}", r"\pair<a,{b,c}>.", "b,c after a."),
    (r"\long\def\hide#1\show{}", "a \\hide b\n\nc \\show d", "a d"),
    (r"\def\make#1{\def\made##1{#1-##1}}\make{a}", r"\made{b}", "a-b"),
    (r"\def\a{old}\let\b=\a\def\a{new}", r"\a{} \b", "new old"),
    (r"\def\a{old}\edef\b{\a}\def\a{new}", r"\b", "old"),
    (r"\let\oldtt\texttt\renewcommand{\texttt}[1]{<\oldtt{#1}>}", r"\texttt{x}", "<x>"),
    (r"\expandafter\def\csname a b\endcsname{built}", r"\csname a b\endcsname", "built"),
    (r"\makeatletter\def\a{\@ifstar\a@s\a@n}\def\a@s{star}\def\a@n{none}\makeatother", r"\a*, \a.", "star, none."),
    (r"\NewDocumentCommand\a{o m}{\IfNoValueTF{#1}{#2}{#2 (#1)}}", r"\a{x} \a[y]{z}", "x z (y)"),
    (r"\NewDocumentCommand\a{t+ D<>{n} r()}{\IfBooleanT{#1}{+}#2#3}", r"\a+<a>(b) \a(c)", "+ab nc"),
    (r"\newcommandx{\a}[2][1=big]{#1 #2}", r"\a{cat} \a[small]{dog}", "big cat small dog"),
    (r"\newenvironment{aside}[1]{(#1: }{)}", r"a \begin{aside}{see}b\end{aside} c", "a (see: b) c"),
    (r"\NewEnviron{twice}{\BODY\BODY}", r"\begin{twice}ab\end{twice}.", "abab."),
    (r"\NewDocumentEnvironment{hide}{+b}{}{}", r"a \begin{hide}b\end{hide}c", "a c"),
    (r"\newenvironment{points}{\begin{itemize}}{\end{itemize}}", r"\begin{points}\item a\item b\end{points}", "a ¶ b"),
    (r"\newenvironment{points}{\itemize}{\enditemize}", r"\begin{points}\item a\item b\end{points}c", "a ¶ b ¶ c"),
    (r"\newcommand{\a}{Ant\xspace}", r"\a is, \a's (\a) \a\emph{x} \a~y", "Ant is, Ant's (Ant) Ant x Ant y"),
    (r"\newcommand{\a}{\texorpdfstring{\textsc{Ant}\xspace}{Ant}}", r"\a runs", "Ant runs"),
    (r"\newcommand{\a}{Ant}", r"\a runs, \a\ runs", "Antruns, Ant runs"),
    (r"\newcommand{\name}{Ant\@\xspace}\newcommand{\TITLE}{Bee}", r"\name and \TITLE", "Ant and Bee"),
    (r"\newcommand{\R}{\ensuremath{\mathbb{R}}}", r"\R{} and $x\in\R$", r"$\mathbb{R}$ and $x\in\mathbb{R}$"),
    (r"\DeclareMathOperator*{\amax}{arg\,max}", r"$\amax_x$", r"$\operatorname*{arg\,max}_x$"),
    (r"\DeclarePairedDelimiter\size{|}{|}", r"$\size*{x}+\size[\big]{y}$", r"$\left|x\right|+\left|y\right|$"),
    (r"\newcommand{\vx}{\mathbf{x}}", r"$\hat\vx+\bar\mathbf{y}$", r"$\hat{\mathbf{x}}+\bar{\mathbf{y}}$"),
    (r"\def\({\left(}\def\){\right)}\def\sl{\mathfrak{s}}", r"$\(\sl\)$", r"$\left(\mathfrak{s}\right)$"),
    (r"\DeclareTextFontCommand{\key}{\bfseries}", r"a \key{b} c", "a b c"),
    (r"\newcommand{\hs}{\mintinline{haskell}}\newcommand{\py}[1]{\lstinline|#1|}", r"\hs{a % b} \py{c}", "a % b c"),
    (r"\newcounter{q}\newcommand{\q}{\stepcounter{q}Q\theq}", r"\q, \q, \roman{q}", "Q1, Q2, ii"),
    (r"\newsavebox{\b}\sbox{\b}{kept}", r"\setbox0=\hbox{lost}\usebox{\b}", "kept"),
    (r"\newcommand{\R}[1]{\uppercase\expandafter{\romannumeral#1\relax}}", r"Part \R{4}", "Part IV"),
    (r"\newcommand{\c}[1]{\tikz{\node[circle,draw] {#1};}}", r"\c{1} loads, \c{2} runs", "(1) loads, (2) runs"),
    (r"\newlist{asks}{enumerate}{1}", r"\begin{asks}[label=Q\arabic*]\item a\item b\end{asks}", "a ¶ b"),
    (r"\usepackage[english,ngerman]{babel}", 'Gr"o"se', "Größe"),
    ("", r"\foreach \x in {1,...,3} {<\x>}\foreach \x/\y in {a/b,c/d}{\y\x}", "<1><2><3>badc"),
    ("\\ExplSyntaxOn\\cs_new:Npn \\a_b:n #1 { $ }\\ExplSyntaxOff", "fine", "fine"),
]
CONDITIONALS = [
    ("", r"\if0 dead\else live\fi", "live"),
    ("", r"\iffalse $ { \ifx\a\b x\else y\fi $\iff$ \else live\fi", "live"),
    ("", "\\iffalse dead % \\fi\nstill dead \\fi live", "live"),
    (r"\def\version{2}", r"\ifnum\version>1 new\else old\fi{} \ifnum\version=1 old\fi", "new"),
    (r"\def\version{1}", r"\ifcase\version zero\or one\or two\else many\fi", "one"),
    (r"\def\full{1}", r"\if\full1 yes\else no\fi", "yes"),
    (r"\def\a{x}\def\b{x}", r"\ifx\a\b same\fi{} \ifx\nothing\undefined none\fi", "same none"),
    (r"\def\a{}", r"\ifdefined\a yes\fi{} \ifdefined\arxiv no\fi\unless\ifdefined\arxiv unless\fi", "yes unless"),
    (r"\newif\ifa{\atrue}\let\ifb\iffalse", r"\ifb dead\else live\fi", "live"),
    (r"\newcommand{\a}[1]{\ifx&#1&empty\else#1\fi}", r"\a{} \a{full}", "empty full"),
    (r"\newcommand{\a}[1]{\if\relax\detokenize{#1}\relax empty\else#1\fi}", r"\a{} \a{full}", "empty full"),
    (r"\newcommand{\a}{\ifmmode x\else y\fi}", r"\a{} $\a$", "y $x$"),
    (r"\newboolean{b}\setboolean{b}{true}", r"\ifthenelse{\boolean{b} \AND \NOT\equal{a}{b}}{yes}{no}", "yes"),
    (r"\def\n{3}", r"\ifthenelse{\n<2}{yes}{no} \ifthenelse{\isundefined{\m}}{yes}{no}", "no yes"),
    (r"\newtoggle{t}\toggletrue{t}\newbool{b}", r"\iftoggle{t}{yes}{no} \ifbool{b}{yes}{no}", "yes no"),
    (r"\newtoggle{t}", r"\ifboolexpr{not togl{t}}{yes}{no} \ifstrempty{}{yes}{no}", "yes yes"),
    (r"\makeatletter\@ifpackageloaded{x}{\def\a{no}}{\def\a{yes}}\makeatother", r"\a", "yes"),
    (r"\anonymoustrue", r"\ifanonymous hidden\else named\fi", "hidden"),
    ("", r"\IfFileExists{absent.tex}{yes}{no}", "no"),
]
UNPRINTED = [
    ("", "a % b\nc\\% d\\\\% e\nf", "a c% d f"),
    ("", "a%\n   b\n% c\nd", "ab d"),
    ("", "a\n\\begin{comment}\n$ { \\section{b}\n\\end{comment}\nc", "a c"),
    (
        r"\excludecomment{draft}\includecomment{final}",
        "\\begin{draft}\n{ a\n\\end{draft}\n\\begin{final}b\\end{final}",
        "b",
    ),
    (r"\newenvironment{old}{\comment}{\endcomment}", "\\begin{old}\na\n\\end{old}\nb", "b"),
    ("", r"a \todo[inline]{b \unknown} \marginpar{c} \index{d}e", "a e"),
    (r"\newcommand{\todo}[1]{\textcolor{red}{#1}}", r"a \todo{b} c", "a c"),
    (r"\newcommand{\ab}[1]{{\color{blue}[AB: #1]}}\newcommand{\new}[1]{{\color{blue}#1}}", r"a \ab{b} \new{c}", "a c"),
    ("", r"\added[id=a]{new} \deleted{old} \replaced{this}{that} \sout{gone}", "new this"),
    ("", r"\DIFdelbegin\DIFdel{old}\DIFdelend\DIFaddbegin\DIFadd{new}\DIFaddend", "new"),
    ("", "a\n\\end{document}\nb", "a"),
    ("", r"\vskip 2mm plus 1fil \parindent=0pt \looseness-1 a\kern-.1em b \vspace*{1em}\hspace{0pt}3 c", "ab 3 c"),
]


@pytest.mark.parametrize(("preamble", "body", "printed"), MACROS + CONDITIONALS + UNPRINTED)
def test_source_is_read_as_it_prints(tmp_path, preamble, body, printed):
    reading = read(tmp_path, body, preamble)
    assert (text_of(reading), warnings(reading)) == (printed, [])


def test_an_unknown_macro_is_unreadable_and_warned_of_once(tmp_path):
    reading = read(tmp_path, "Good.\nIt gains \\gain[x]{5} points.\nAgain \\gain.")
    assert text_of(reading) == "Good. It gains […] points. Again […]."
    assert [warning.split(": sentences")[0] for warning in warnings(reading)] == [
        r"main.tex:3: warning: unknown macro \gain"
    ]


def test_an_unknown_macro_around_whole_sections_does_not_hide_them(tmp_path):
    reading = read(tmp_path, "\\reworked{First.\n\n\\section{Next}Second.}")
    assert text_of(reading) == "[…]First. ¶ Second."


def test_an_unknown_environment_with_columns_is_not_prose(tmp_path):
    reading = read(tmp_path, r"We set \begin{grid}a&b\end{grid} here.")
    assert text_of(reading) == "We set […] here."
    assert "unknown environment grid" in warnings(reading)[0]


def test_an_unknown_switch_is_false_with_a_warning(tmp_path):
    reading = read(tmp_path, r"\ifdraft a\else b\fi")
    assert text_of(reading) == "b"
    assert r"unknown switch \ifdraft" in warnings(reading)[0]


def test_a_silent_command_without_its_argument_does_not_eat_a_word(tmp_path):
    assert text_of(read(tmp_path, r"the \volume grows")) == "the […]grows"


def test_expanded_text_takes_the_line_of_its_call(tmp_path):
    reading = read(tmp_path, "First\n\\a{}\nlast.", "\\def\\a{two\nlines}")
    runs = reading.paper.sections[0].paragraphs[0].text
    assert [(run.text, run.position.line) for run in runs] == [("First ", 3), ("two lines ", 4), ("last.", 5)]


def test_comments_do_not_change_the_paper(tmp_path):
    source = "\\section{A}\nOne\ntwo $x$.\n\\begin{equation}\na\n=b\n\\end{equation}\n\nThree."
    commented = source.replace("One\n", "One % why\n% and more\n").replace("a\n=", "a\n%c\n=")
    assert read(tmp_path, source).paper == read(tmp_path, "% top\n" + commented).paper


@pytest.mark.parametrize(("content", "printed"), [("12", "12 walls"), ("12\n", "12 walls"), ("12%", "12walls")])
def test_the_last_line_of_a_file_ends_like_any_other(tmp_path, content, printed):
    assert text_of(read(tmp_path, r"\input{count}walls", files={"count.tex": content})) == printed


@pytest.mark.parametrize(("setting", "printed"), [(r"\full=1", "long"), (r"\full 1", "long"), ("", "short")])
def test_a_count_register_can_switch_versions(tmp_path, setting, printed):
    reading = read(tmp_path, r"\ifnum\full=1 long\else short\fi", rf"\newcount\full {setting}\relax")
    assert (text_of(reading), warnings(reading)) == (printed, [])


DEFINE_BOLD = r"\expandafter\xdef\csname b\x\endcsname{\noexpand\mathbf{\x}}"


@pytest.mark.parametrize(
    "loop",
    [
        rf"\foreach \x in {{A,...,Z}}{{{DEFINE_BOLD}}}",
        rf"\makeatletter\@for\x:=A,B,C\do{{{DEFINE_BOLD}}}\makeatother",
        rf"\makeatletter\@tfor\x:=ABC\do{{{DEFINE_BOLD}}}\makeatother",
        r"\def\make#1{\csdef{b#1}{\mathbf{#1}}}\forcsvlist\make{A, B, C}",
    ],
)
def test_a_loop_can_define_a_macro_for_each_letter(tmp_path, loop):
    assert text_of(read(tmp_path, r"$\bB+\bC$", loop)) == r"$\mathbf{B}+\mathbf{C}$"


def test_respaced_brackets_stay_brackets(tmp_path):
    preamble = r"\let\oldright\right\renewcommand{\right}{\aftergroup\egroup\oldright}"
    assert text_of(read(tmp_path, r"$\left(a\right)$", preamble)) == r"$\left(a\right)$"


def test_an_address_between_bars_may_hold_a_percent_sign(tmp_path):
    assert text_of(read(tmp_path, r"See \url|example.org/a%20b| now")) == "See example.org/a%20b now"
