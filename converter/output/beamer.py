"""A draft as a Beamer file. A slide runs from its marker to the next `\\end{frame}`."""

import re
from collections.abc import Iterator

from .draft import Draft, Piece, blank_preamble, lines_of, numbered, slide_marker, split_preamble
from .markers import DESIGN, LATEX, METADATA, PACKAGES, YOURS
from .record import Record, UnreadableError, read_record, write_record

PREAMBLE = SLIDES = LATEX

_BLOCKS = (DESIGN, PACKAGES, METADATA, YOURS)
_HEAD = "% A draft by paper2beamer. Edit anything but its own comments: the next run keeps your changes.\n"
_INVITATION = "% Your own packages and macros go here.\n\n"
_CLOSING = "\n\\end{document}\n\n% What paper2beamer remembers about this deck:\n"

# Each matches a line that has the command outside a comment.
_BEGIN_DOCUMENT, _END_DOCUMENT, _END_FRAME = (
    re.compile(rf"(?:[^%\\]|\\.)*?\\{command}")
    for command in (r"begin\{document\}", r"end\{document\}", r"end\{frame\}")
)


def blank() -> Draft:
    preamble = tuple(blank_preamble(LATEX, _BLOCKS, _INVITATION))
    return Draft(_HEAD, preamble, "\\begin{document}\n\n", (), _CLOSING, Record(""))


def compose(draft: Draft) -> str:
    parts = [draft.head, *(piece.text for piece in draft.preamble), draft.opening]
    for index, piece in enumerate(draft.slides):
        parts += ["" if index == 0 else "\n" if piece.gap is None else piece.gap, piece.text]
    return "".join((*parts, draft.closing, *map(LATEX.write_fact, write_record(draft.record))))


def parse(text: str) -> Draft:
    everything = numbered(lines_of(text))
    record = read_record((number, fact) for number, line in everything if (fact := LATEX.fact(line)) is not None)
    lines = [(number, line) for number, line in everything if LATEX.fact(line) is None]
    start, end = _document(lines)
    head, preamble = split_preamble(lines[:start], LATEX, _BLOCKS)
    first = next(index for index in range(start + 1, end + 1) if lines[index][1].strip())
    last = next(index for index in range(end, first - 1, -1) if index == first or lines[index - 1][1].strip())
    opening, closing = ("".join(line for _, line in part) for part in (lines[start:first], lines[last:]))
    return Draft(head, tuple(preamble), opening, tuple(_slides(lines[first:last])), closing, record)


def _document(lines: list[tuple[int, str]]) -> tuple[int, int]:
    start = next((index for index, (_, line) in enumerate(lines) if _BEGIN_DOCUMENT.match(line)), None)
    if start is None:
        raise UnreadableError("the deck has no \\begin{document}")
    ends = [index for index in range(start + 1, len(lines)) if _END_DOCUMENT.match(lines[index][1])]
    if not ends:
        raise UnreadableError("the deck has no \\end{document}")
    # The last one, because a listing on a slide may show another.
    return start, ends[-1]


def _slides(lines: list[tuple[int, str]]) -> Iterator[Piece]:
    gap: str | None = None
    pending: list[str] = []
    for number, line in lines:
        if slide_marker(LATEX, line, number) and pending:
            piece, gap = _cut(pending, gap)
            yield piece
            pending = []
        if not pending and not line.strip():
            gap = (gap or "") + line
            continue
        pending.append(line)
        if _END_FRAME.match(line):
            piece, gap = _cut(pending, gap)
            yield piece
            pending = []
    if pending:
        yield _cut(pending, gap)[0]


def _cut(lines: list[str], gap: str | None) -> tuple[Piece, str]:
    """A piece, and the blank lines at its end, which start the next gap."""
    end = max(index for index, line in enumerate(lines) if line.strip()) + 1
    code = [line.strip() for line in lines if line.strip() and not line.lstrip().startswith("%")]
    is_frame = not code or (code[0].startswith("\\begin{frame}") and code[-1].endswith("\\end{frame}"))
    return Piece("".join(lines[:end]), LATEX, LATEX.read(lines[0]), gap, loose=not is_frame), "".join(lines[end:])
