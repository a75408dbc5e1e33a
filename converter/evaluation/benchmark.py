"""Time and memory on real papers, beside importing spaCy, pandoc and one pdfLaTeX pass. For Linux."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from ..paper import Section
from ..readers import read
from ..rendering import escaping
from ..settings import Settings
from ..store import NoStore
from ..text import plain
from .repositories import command_line, scratch_copies

# spaCy would import PyTorch if it is installed.
YARDSTICK = (sys.executable, "-c", "import sys; sys.modules['torch'] = None; import spacy")
COMMAND = (sys.executable, "-m", "paper2beamer", "-q")
# The parser is a second process, so the two peaks are added. Registered first, this runs after the parser has ended.
_WITH_MEMORY = """
import atexit, resource, sys
peaks = lambda: (resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
atexit.register(lambda: print(sum(peaks())))
from paper2beamer.cli import main
sys.exit(main())
"""
_SENTENCE = b"\nThe benchmark adds this sentence to the paper.\n"
_BEFORE_A_SECTION = re.compile(rb"(?m)^(?=[ \t]*\\(?:section|input|include)\b)(?![\s\S]*\\maketitle)")
_PATIENCE_SECONDS = 600
# Another program that takes longer than this on one paper is stuck, and counts as failing.
_OTHERS_PATIENCE_SECONDS = 30


def main() -> None:
    arguments = command_line(__doc__).parse_args()
    with scratch_copies(arguments.data, arguments.papers) as (scratch, papers):
        print(f"{len(papers)} papers, {os.cpu_count()} cores, Python {sys.version.split()[0]}\n")
        for table in (run_times(papers), memory(papers), growth(papers, scratch), batches(papers)):
            print(*table, "", sep="\n", flush=True)


def run_times(papers: Sequence[Path]) -> Iterator[str]:
    """Each time is divided by a yardstick taken just before it, so that a busy machine slows both."""
    rows = [dict(_times(paper)) for paper in papers]
    yield "| Run | Median s | Longest s | Median over `import spacy` | Papers |\n|---|---|---|---|---|"
    for name in rows[0]:
        pairs = [(time, base) for row in rows if (time := row[name]) and (base := row["`import spacy`"])]
        if pairs:
            times, ratio = [time for time, _ in pairs], median(time / base for time, base in pairs)
            yield f"| {name} | {median(times):.2f} | {max(times):.2f} | {ratio:.2f} | {len(pairs)} |"
        else:
            yield f"| {name} | | | | 0 |"


def memory(papers: Sequence[Path]) -> Iterator[str]:
    peaks = [_peak_megabytes(paper) for paper in papers]
    yield f"Peak memory, both processes together: median {median(peaks):.0f} MB, largest {max(peaks):.0f} MB."


def growth(papers: Sequence[Path], scratch: Path) -> Iterator[str]:
    """The long paper is joined from different ones, because a repeated sentence is parsed only once."""
    texts = [read(paper, Settings(), NoStore()).paper.sections for paper in papers]
    usual = median(sum(map(_words, sections)) for sections in texts)
    yield "| Words | Seconds | Peak MB |\n|---|---|---|"
    for factor in (1, 10):
        chosen: list[Section] = []
        words = 0
        for section in (section for sections in texts for section in sections):
            if words < factor * usual:
                chosen.append(section)
                words += _words(section)
        paper = scratch / f"joined-{factor}.tex"
        paper.write_text(_as_latex(chosen), encoding="utf-8")
        time = _seconds((*COMMAND, paper.name, "--no-cache"), scratch)
        yield f"| {words:,} | {_shown(time)} | {_peak_megabytes(paper):.0f} |"


def batches(papers: Sequence[Path]) -> Iterator[str]:
    for jobs in (1, 2):
        for deck in (deck for paper in papers for deck in paper.parent.glob("*-slides.tex")):
            deck.unlink()
        time = _seconds((*COMMAND, *map(str, papers), "--no-cache", "--jobs", str(jobs)), papers[0].parent)
        yield f"All {len(papers)} papers in one call with --jobs {jobs}: {_shown(time)} s."


def _times(paper: Path) -> Iterator[tuple[str, float | None]]:
    """None where the program is missing or fails."""
    folder, source, convert = paper.parent, paper.read_bytes(), (*COMMAND, paper.name)
    yield "`import spacy`", _seconds(YARDSTICK, folder)
    yield "first run", _seconds(convert, folder)
    yield "unchanged", _seconds(convert, folder)
    paper.write_bytes(b"% a remark\n" + source)
    yield "after a comment edit", _seconds(convert, folder)
    paper.write_bytes(_BEFORE_A_SECTION.sub(_SENTENCE, source, count=1))
    yield "after a new sentence", _seconds(convert, folder) if paper.read_bytes() != source else None
    paper.write_bytes(source)
    yield "pandoc to Beamer", _seconds(("pandoc", paper.name, "-s", "-t", "beamer", "-o", os.devnull), folder)
    tex = ("pdflatex", "-no-shell-escape", "-interaction=batchmode", "-halt-on-error", "-jobname=benchmark", paper.name)
    yield "one pdfLaTeX pass", _seconds(tex, folder)


def _seconds(command: Sequence[str], folder: Path) -> float | None:
    if not shutil.which(command[0]):
        return None
    start = time.perf_counter()
    try:
        _run(command, folder)
    except subprocess.SubprocessError:
        return None
    return time.perf_counter() - start


def _peak_megabytes(paper: Path) -> float:
    command = (sys.executable, "-c", _WITH_MEMORY, paper.name, "--no-cache", "-o", "memory.tex")
    kibibytes = int(_run(command, paper.parent))
    (paper.parent / "memory.tex").unlink()
    return kibibytes * 1024 / 1e6


def _run(command: Sequence[str], folder: Path) -> bytes:
    patience = _PATIENCE_SECONDS if command[0] == sys.executable else _OTHERS_PATIENCE_SECONDS
    return subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=patience
    ).stdout


def _shown(seconds: float | None) -> str:
    return "failed" if seconds is None else f"{seconds:.1f}"


def _words(section: Section) -> int:
    return sum(len(plain(paragraph.text).split()) for paragraph in section.paragraphs)


def _as_latex(sections: Sequence[Section]) -> str:
    parts = ["\\documentclass{article}\n\\title{Joined papers}\n\\begin{document}\n\\maketitle"]
    for section in sections:
        parts.append(f"\\{'sub' * (min(max(section.level, 1), 3) - 1)}section{{{escaping.latex(section.title)[0]}}}")
        parts += (escaping.latex(paragraph.text)[0] for paragraph in section.paragraphs)
    return "\n\n".join((*parts, "\\end{document}\n"))


if __name__ == "__main__":
    main()
