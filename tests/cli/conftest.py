import os
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest

from paper2beamer.cli import main

MAIN = r"""\documentclass{article}
\title{Cheap River Gauges}
\author{A. Author}
\begin{document}
\maketitle
\begin{abstract}We propose a filter that cuts sensor noise by half on cheap river gauges.\end{abstract}
\section{Introduction}
River gauges drift in cold weather. Drifting gauges delay flood warnings by several hours.
Small towns cannot afford precise instruments.
\input{method}
\section{Results}
The filter halves the error on twelve rivers. Warnings arrive three hours earlier than before.
Battery life stays above two years.
\end{document}
"""
METHOD = r"""\section{Shared Readings}
Each gauge shares its readings with two neighbours. A running median removes sudden spikes.
The radio link sends one packet every minute.
"""


@pytest.fixture
def paper(tmp_path, monkeypatch):
    """A small invented paper of two files, in the working directory."""
    monkeypatch.chdir(tmp_path)
    Path("main.tex").write_text(MAIN)
    Path("method.tex").write_text(METHOD)
    return tmp_path


@pytest.fixture
def run(paper, capfd):
    def run(*arguments):
        try:
            status = main([str(each) for each in arguments])
        except SystemExit as stop:
            status = stop.code
        out, err = capfd.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def change():
    def change(name, old, new):
        text = Path(name).read_text()
        assert old in text
        Path(name).write_text(text.replace(old, new, 1))

    return change


@pytest.fixture
def installed(monkeypatch):
    """Other programs find the command, and know nothing of a make or a git that may have started the tests."""
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"])
    for name in [name for name in os.environ if name.startswith(("MAKE", "MFLAGS", "GIT_"))]:
        monkeypatch.delenv(name)
