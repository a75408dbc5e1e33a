"""The command line, and the requests that it makes."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from ..options import OPTION_NAMES, SETTINGS_FILE, checked
from ..request import Request
from ..settings import BUILT_IN_TOPICS, DEFAULT_MINUTES, Algorithm, Aspect, BulletStyle, Extractor, Format
from ..version import VERSION

_DESCRIPTION = """\
Draft a talk from a paper, offline. Run it again when the paper changes: your edits to the deck stay.
PAPER is a .tex file, a folder, a .zip or .tar.gz, a .pdf, or a TEI .xml file."""

_EPILOGUE = f"""\
examples:
  paper2beamer main.tex                       write main-slides.tex
  paper2beamer main.tex --minutes 10 --pdf    a ten-minute talk, and its PDF
  paper2beamer paper.pdf -o talk.md           a Marp deck from a PDF
  paper2beamer *.zip --output-dir talks -j 4  many papers at once

A flag wins over {SETTINGS_FILE} beside the paper, which wins over the flags that the deck remembers.
Exit status: 0 done; 1 --check, --strict or --fail-on-change found something; 2 bad usage or input; 3 a bug."""

# Wide enough for one line an option.
HELP_WIDTH = 104

_FOR_ONE_PAPER = ("output", "depfile", "bundle", "refresh", "dump_paper")
_NEED_A_FILE = ("check", "depfile", "pdf", "bundle", "refresh", "fail_on_change")


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=28, width=HELP_WIDTH)


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="paper2beamer",
        usage="%(prog)s PAPER... [options]",
        description=_DESCRIPTION,
        epilog=_EPILOGUE,
        formatter_class=_Formatter,
        # An abbreviation in a Makefile would break with the next new option.
        allow_abbrev=False,
        add_help=False,
    )
    parser.add_argument("papers", nargs="*", type=Path, help=argparse.SUPPRESS)
    for add in (_add_output, _add_content, _add_look, _add_updating, _add_running):
        add(parser)
    arguments = parser.parse_intermixed_args(argv)
    if problem := _misuse(arguments):
        parser.error(problem)
    return arguments


def requests(arguments: argparse.Namespace) -> list[Request]:
    given = {name: value for name in OPTION_NAMES if (value := getattr(arguments, name, None)) is not None}
    options = checked(given)
    to_terminal = arguments.output == "-" or arguments.dump_paper
    return [
        Request(
            paper,
            options,
            output=None if to_terminal or arguments.output is None else Path(arguments.output),
            output_dir=arguments.output_dir,
            save=not to_terminal,
            force=arguments.force,
            refresh=tuple(arguments.refresh),
        )
        for paper in dict.fromkeys(arguments.papers)
    ]


def _add_output(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("output")
    place = group.add_mutually_exclusive_group().add_argument
    place("-o", "--output", metavar="FILE", help=".tex, .md or .json; - prints it (default: STEM-slides.tex)")
    place("--output-dir", metavar="DIR", type=Path, help="write DIR/STEM-slides.EXT")
    add = group.add_argument
    add("-t", "--to", metavar="FORMAT", choices=get_args(Format), help="beamer (default), marp or json")
    add("--pdf", action="store_true", help="also build the PDF, with latexmk or marp")
    add("--bundle", metavar="PATH", type=Path, help="also copy the deck and its figures to a folder or .zip")
    add("--dump-paper", action="store_true", help="only print the paper as it was read, as JSON")


def _add_content(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("content")
    length = group.add_mutually_exclusive_group().add_argument
    length("--minutes", metavar="N", type=float, help=f"the length of the talk (default: {DEFAULT_MINUTES})")
    length("--slides", metavar="N", type=int, help="or the number of slides")
    length("--ratio", metavar="R", type=float, help="or the bullets' share of the paper's words, such as 0.1")
    add = group.add_argument
    add("--bullets", metavar="STYLE", choices=get_args(BulletStyle), help="statements (default) or terse phrases")
    add("--topics", metavar="LIST", type=_topics, help=f"none, or some of {','.join(BUILT_IN_TOPICS)}")
    add("--no-backup-slides", dest="backup_slides", action="store_false", help="no spare exhibits after the end")
    add("--backup-slides", action="store_true", help="have them again (default)")
    parser.set_defaults(backup_slides=None)
    add("--algorithm", metavar="NAME", choices=get_args(Algorithm), help="relation-first (default) or saliency-first")
    add("--extractor", metavar="NAME", choices=get_args(Extractor), help="for topics: default, log-linear or neural")
    add("--parser", metavar="NAME", help="an installed spaCy pipeline in place of the built-in one")


def _add_look(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("look").add_argument
    add("--presenter", metavar="NAME", help="for the title slide")
    add("--venue", metavar="TEXT", help="for the title slide")
    add("--date", metavar="TEXT", help="for the title slide")
    add("--aspect", metavar="W:H", choices=get_args(Aspect), help="16:9 (default) or 4:3")
    add("--theme", metavar="NAME", help="a Beamer or Marp theme")
    add("--template", metavar="DIR", help="templates that override the built-in ones")
    add("--export-templates", metavar="DIR", type=Path, help="copy the built-in templates there, to start from")


def _add_updating(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("updating a deck").add_argument
    add("--refresh", metavar="ID", action="append", default=[], help="regenerate one edited or deleted slide")
    add("--force", action="store_true", help="replace the deck, edits and all (a backup is kept)")
    add("--check", action="store_true", help="write nothing; exit 1 if the deck is missing or out of date")
    add("--fail-on-change", action="store_true", help="exit 1 if the deck was created or changed")
    add("--depfile", metavar="FILE", type=Path, help="write make rules for every file that was read")


def _add_running(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("running").add_argument
    server = os.environ.get("GROBID_URL") or None
    add("--grobid", metavar="URL", default=server, help="send PDFs to this GROBID server (default: $GROBID_URL)")
    add("--trust", action="store_true", default=None, help="let raw LaTeX such as TikZ through from an archive")
    add("--strict", action="store_true", help="exit 1 if there is a warning")
    add("-j", "--jobs", metavar="N", type=int, default=1, help="convert N papers at a time")
    add("--no-cache", dest="cache", action="store_false", help="neither read nor write the cache")
    add("-q", "--quiet", action="store_true", help="print only what makes the run fail")
    add("-v", "--verbose", action="store_true", help="print every warning, and the files that were read")
    add("--version", action="version", version=f"%(prog)s {VERSION}", help="print the version")
    add("-h", "--help", action="help", help="print this help")


def _topics(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip() not in ("", "none")]


def _misuse(arguments: argparse.Namespace) -> str | None:
    def first_given(names: Sequence[str]) -> str | None:
        return next((f"--{name.replace('_', '-')}" for name in names if getattr(arguments, name)), None)

    if arguments.export_templates:
        return "--export-templates takes no paper" if arguments.papers else None
    if not arguments.papers:
        return "name a paper, as in: paper2beamer main.tex (--help tells more)"
    if arguments.jobs < 1:
        return "--jobs must be at least 1"
    if len(arguments.papers) > 1 and (flag := first_given(_FOR_ONE_PAPER)):
        return f"{flag} works on one paper at a time" + ("; use --output-dir" if flag == "--output" else "")
    if (arguments.output == "-" or arguments.dump_paper) and (flag := first_given(_NEED_A_FILE)):
        return f"{flag} needs a deck in a file, so it cannot go with -o - or --dump-paper"
    if arguments.dump_paper and arguments.output not in (None, "-"):
        return "--dump-paper prints to standard output; redirect it with >"
    if arguments.check and (flag := first_given(("force", "refresh", "pdf", "bundle"))):
        return f"--check writes nothing, so it cannot go with {flag}"
    return None
