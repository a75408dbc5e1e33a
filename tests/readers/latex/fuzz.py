"""Feed the reader random LaTeX for a while: `python -m tests.readers.latex.fuzz SECONDS [SEED]`."""

import random
import sys
import tempfile
import time
import traceback
from pathlib import Path

from paper2beamer import maths
from paper2beamer.exhibits import Formula, Grid
from paper2beamer.problems import InputError
from paper2beamer.readers.latex.commands import COMMANDS, Role
from paper2beamer.readers.latex.document import PRIMITIVES
from paper2beamer.readers.latex.environments import ENVIRONMENTS
from paper2beamer.readers.latex.rewrites import REWRITES
from paper2beamer.text import RunKind
from tests.readers.latex.papers import paragraphs, read

SYNTAX = [
    *'{}{}{}[]$&#^_~*=,-|%`"1 \n',
    *(
        "\n\n",
        "\\\\",
        "#1",
        "##",
        "{a}",
        "{a}",
        "{}",
        "[a]",
        "{2}",
        "{-3}",
        "²",
        "Words. ",
        "\\a",
        "\\b ",
        "\\[",
        "\\]",
    ),
    *(
        "\\def\\a",
        "\\verb",
        "\\begin",
        "\\end",
        "\\If",
        "\\EndIf",
        "\\Repeat",
        "% paper2beamer: pin\n",
        "{\\a}",
        "{ll}",
    ),
]
NAMES = [*PRIMITIVES, *REWRITES, *(name for name, (role, _) in COMMANDS.items() if role is not Role.SILENT)]
SETTINGS = [name for name in (*ENVIRONMENTS, "theorem", "document", "a") if not name.endswith("*")]
PIECES = [
    *SYNTAX * 20,
    *(f"\\{name} " for name in NAMES),
    *(f"\\{end}{{{name}}}" for name in SETTINGS for end in ("begin", "end")),
]
SLOW = 2  # seconds


def check(body):
    """Read it, and assert what later stages rely on."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            reading = read(Path(folder), body, files={"a.png": "", "a.bib": "@a{a,author={" + body + "}}"})
        except InputError:
            return
    exhibits = reading.paper.exhibits
    assert len({exhibit.id for exhibit in exhibits}) == len(exhibits)
    for run in (run for paragraph in paragraphs(reading) for run in paragraph.text):
        assert run.kind is not RunKind.MATHS or maths.fault(run.text) is None
    for body in (exhibit.body for exhibit in exhibits):
        assert not isinstance(body, Formula) or maths.fault(body.source) is None
        if isinstance(body, Grid):
            assert {sum(cell.columns for cell in row.cells) for row in body.rows} == {len(body.alignments)}


def source(chance, depth=0):
    """Mostly well nested, so that it reaches the code behind the parser."""
    parts = []
    for _ in range(chance.randint(1, 6)):
        roll = chance.random()
        if depth < 3 and roll < 0.2:
            name = chance.choice([*SETTINGS, *["figure", "tabular", "algorithm"] * 10])
            parts.append(f"\\begin{{{name}}}{source(chance, depth + 1)}\\end{{{name}}}")
        elif depth < 3 and roll < 0.45:
            arguments = "".join(f"{{{source(chance, depth + 2)}}}" for _ in range(chance.randint(0, 3)))
            parts.append(f"\\{chance.choice([*NAMES, *['multirow', 'multicolumn', 'caption'] * 10])}{arguments}")
        else:
            parts.append(chance.choice(PIECES))
    return "".join(parts)


def main(seconds, seed=0):
    chance, end = random.Random(seed), time.monotonic() + seconds
    count, faults = 0, set()
    while (start := time.monotonic()) < end:
        body = source(chance)
        count += 1
        try:
            check(body)
            assert time.monotonic() - start < SLOW
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (place.filename, place.lineno) not in faults:
                print(f"{place.filename}:{place.lineno}: {error!r}\n  {body!r}")
            faults.add((place.filename, place.lineno))
    print(f"{count} inputs, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
