"""Puts text through the real TeX engines, under the deck's own preamble, and through the real marp."""

import os
import re
import subprocess
from pathlib import Path

import lxml.html
import pytest

from paper2beamer.deck import Deck
from paper2beamer.reading import Folder
from paper2beamer.rendering import render
from paper2beamer.settings import Settings
from paper2beamer.store import NoStore
from tests.needs import needs

ENGINES = [pytest.param(name, marks=needs(name)) for name in ("pdflatex", "xelatex", "lualatex")]


def typeset(folder, body, preamble=(), engine="pdflatex"):
    """The log of one run over `folder/deck.tex`."""
    design = render(Deck((), ()), Settings(), Folder(Path()), None, NoStore()).design.text
    lines = [design, *dict.fromkeys(preamble), r"\begin{document}", body, r"\end{document}"]
    (folder / "deck.tex").write_text("\n".join(lines), encoding="utf-8")
    command = [engine, "-no-shell-escape", "-interaction=batchmode", "deck.tex"]
    subprocess.run(command, cwd=folder, env=os.environ | {"max_print_line": "9999"}, capture_output=True, timeout=300)
    return (folder / "deck.log").read_text(encoding="utf-8", errors="replace")


def on_one_page(lines):
    """Far quicker than a frame for each. The page is shipped out, since only then does LuaTeX miss a character."""
    return (
        "\\shipout\\vbox{\n" + "".join(f"\\smash{{\\hbox{{{line}}}}}\\par\\nointerlineskip\n" for line in lines) + "}"
    )


def complaints(log):
    """Errors, with their lines, and characters that did not print."""
    return re.findall(r"^!.*(?:\n.*){0,8}?\nl\.\d+.*|^!.*|Missing character.*|.*invalid in math mode.*", log, re.M)


def marp_slides(folder, slides):
    """The `section` element that marp makes of each slide."""
    (folder / "deck.md").write_text("---\nmath: mathjax\n---\n\n" + "\n\n---\n\n".join(slides), encoding="utf-8")
    command = ["marp", "--no-stdin", "--no-config", "--template", "bare", "deck.md", "-o", "deck.html"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=300)
    return lxml.html.fromstring((folder / "deck.html").read_text(encoding="utf-8")).findall(".//section")


def typesets_maths(slide):
    broken = slide.xpath('.//*[@data-mjx-error] | .//*[@data-mml-node="mtext"][@fill="red"]')
    return bool(slide.xpath(".//mjx-container")) and not broken
