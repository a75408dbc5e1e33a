"""Included files, style files, folders, and the record of what was read."""

import pytest

from paper2beamer.problems import InputError
from paper2beamer.text import plain
from tests.readers.latex.papers import article, paragraphs, read, read_path, text_of, warnings, write

SUBFILE = "\\documentclass[../main]{subfiles}\n\\title{Part}\\begin{document}\n\\input{leaf}\n\\end{document}\nnotes"


@pytest.mark.parametrize(
    ("source", "files"),
    [
        (r"\input{sec/leaf}", {}),
        (r"\input{./sec/leaf.tex}", {}),
        ("\\input sec/leaf\n", {}),
        (r"\def\dir{sec}\input \dir/leaf.tex\relax", {}),
        (r"\newcommand{\load}[1]{\input{sec/#1}}\load{leaf}", {}),
        (r"\input{SEC/Leaf}", {}),
        (r"\includeonly{sec/leaf}\include{sec/other}\include{sec/leaf}", {"sec/other.tex": "Other."}),
        (r"\import{sec/}{part}", {"sec/part.tex": r"\input{leaf}", "leaf.tex": "Wrong."}),
        (r"\import{sec}{part}", {"sec/part.tex": r"\subimport{./}{leaf}"}),
        (r"\subfile{sec/part}", {"sec/part.tex": SUBFILE}),
        (r"\input{v1.2}", {"v1.2.tex": "\\input{sec/leaf}\\endinput\nNotes."}),
    ],
)
def test_included_text_keeps_its_file_and_line(tmp_path, source, files):
    reading = read(tmp_path, f"{source}\n\nAfter.", files={"sec/leaf.tex": "% note\nLeaf.\n", **files})
    assert (text_of(reading), warnings(reading)) == ("Leaf. ¶ After.", [])
    assert str(paragraphs(reading)[0].text[0].position) == "sec/leaf.tex:2"


def test_a_missing_file_is_warned_of_and_spoils_only_its_sentence(tmp_path):
    reading = read(tmp_path, "It gains \\input{gain} points.\n\n\\input{gone}\nSafe.")
    assert text_of(reading) == "It gains […] points. ¶ Safe."
    assert warnings(reading)[0] == "main.tex:2: warning: cannot find the included file gain; its text is left out"
    assert tmp_path / "gain.tex" in reading.sought


def test_a_file_that_includes_itself_is_read_once(tmp_path):
    reading = read(tmp_path, r"Once.\input{main}")
    assert (text_of(reading), warnings(reading)) == (
        "Once.",
        ["main.tex:2: warning: main.tex includes itself; it is read once"],
    )


def test_inputs_are_the_files_that_were_used(tmp_path):
    files = {"own.sty": "", "a.tex": "A \\cite{k}.", "r.bib": "@misc{k,author={Ng}}", "p.png": "", "unused.tex": ""}
    reading = read(tmp_path, r"\input{a}\includegraphics{p}\bibliography{r}", r"\usepackage{own}", files)
    assert {path.name for path in reading.inputs} == {"main.tex", "own.sty", "a.tex", "r.bib", "p.png"}
    assert tmp_path / "p.pdf" in reading.sought


def test_a_style_file_gives_its_macros_and_cannot_derail_the_paper(tmp_path):
    style = r"""\ProvidesPackage{own}\newif\if@final\DeclareOption{final}{\@finaltrue}\ProcessOptions\relax
    \if@final\newcommand{\tool}{Ant}\else\newcommand{\tool}{Anonymous}\fi\newtheorem{law}{Law}
    \def\section{\@startsection{section}{1}{\z@}{1ex}{1ex}{\bf}}\def\cite#1{[?]}\def\title#1{\gdef\@title{#1}}
    \renewenvironment{abstract}{\centerline{Abstract}\begin{quote}}{\end{quote}}Stray words. \mystery{$"""
    body = r"\begin{abstract}\tool.\end{abstract}\section{A}\begin{law}B\end{law}"
    reading = read(tmp_path, body, r"\usepackage[final]{own}", {"own.sty": style})
    paper = reading.paper
    assert (plain(paper.abstract[0].text), plain(paper.sections[0].title), paper.exhibits[0].body.name) == (
        "Ant.",
        "A",
        "Law",
    )
    assert warnings(reading) == []


def test_a_style_file_that_runs_wild_is_left_where_it_does(tmp_path):
    reading = read(tmp_path, r"\tool.", r"\usepackage{own}", {"own.sty": r"\def\tool{Ant}" + r"\begingroup" * 200})
    assert (text_of(reading), warnings(reading)) == ("Ant.", [])


def test_a_fragment_is_read_with_its_file_name_as_the_title(tmp_path):
    write(tmp_path, {"notes.tex": r"\section{A}Text."})
    reading = read_path(tmp_path / "notes.tex")
    assert (plain(reading.paper.title), text_of(reading)) == ("notes", "Text.")
    assert "no \\title" in warnings(reading)[0]


DECK = r"\documentclass{beamer}\title{T}\begin{document}\section{A}\end{document}"


@pytest.mark.parametrize(
    "others",
    [
        {"main.tex": DECK},
        {"main.tex": "% \\documentclass{article}\nA part."},
        {"supplement.tex": article("No."), "response-to-reviewers.tex": article("No.")},
        {"figure.tex": article("No.").replace("article", "standalone")},
        {"earlier/rivers.tex": article("No.")},
    ],
)
def test_a_folder_finds_its_main_file(tmp_path, others):
    write(tmp_path, {"rivers.tex": article("Yes."), **others})
    assert read_path(tmp_path).main == tmp_path / "rivers.tex"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.tex": article("A."), "b.tex": article("B.")}, r"several files could be the paper \(a.tex, b.tex\)"),
        ({"a.tex": DECK}, "only Beamer decks"),
        ({"a.txt": "A."}, "no .tex file"),
    ],
)
def test_a_folder_without_one_main_file_is_refused(tmp_path, files, cause):
    write(tmp_path, files)
    with pytest.raises(InputError, match=cause):
        read_path(tmp_path)
