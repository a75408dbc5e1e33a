"""A draft as a Beamer file. A slide runs from its marker to the next `\\end{frame}`."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from .draft import Draft, Piece, blank_preamble, lines_of, numbered, slide_marker, split_preamble
from .markers import DESIGN, LATEX, METADATA, PACKAGES, YOURS, Marker
from .record import Record, UnreadableError, fingerprint, read_record, write_record

PREAMBLE = SLIDES = LATEX

_BLOCKS = (DESIGN, PACKAGES, METADATA, YOURS)
_HEAD = "% A draft by paper2beamer. Edit anything but its own comments: the next run keeps your changes.\n"
_INVITATION = "% Your own packages and macros go here.\n\n"
_CLOSING = "\n\\end{document}\n\n% What paper2beamer remembers about this deck:\n"
# How many lines a template may put after the end of its frame, such as a note or the end of a group.
_LONGEST_TAIL = 20

# Each matches a line that has the command outside a comment.
_BEGIN_DOCUMENT, _END_DOCUMENT, _BEGIN_FRAME, _END_FRAME = (
    re.compile(rf"(?:[^%\\]|\\.)*?\\{side}\{{{name}\}}") for name in ("document", "frame") for side in ("begin", "end")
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
    texts = [line for _, line in lines]
    gap: str | None = None
    for at, stop in pairwise((0, *_starts(lines), len(lines))):
        while at < stop:
            if not texts[at].strip():
                gap, at = (gap or "") + texts[at], at + 1
                continue
            end = next((index + 1 for index in range(at, stop) if _END_FRAME.match(texts[index])), stop)
            if marker := LATEX.read(texts[at]):
                end = at + _extent(texts[at:end], texts[end : min(end + _LONGEST_TAIL, stop)], marker)
            while not texts[end - 1].strip():
                end -= 1
            yield Piece("".join(texts[at:end]), LATEX, marker, gap, loose=not _is_frame(texts[at:end]))
            gap, at = "", end


def _starts(lines: list[tuple[int, str]]) -> list[int]:
    """The markers that start a slide. One inside a frame is left from joining two slides, and starts nothing."""
    starts: list[int] = []
    before_frame = None
    for index, (number, line) in enumerate(lines):
        if slide_marker(LATEX, line, number):
            starts.append(index)
        if _BEGIN_FRAME.match(line):
            before_frame = len(starts)
        if _END_FRAME.match(line) and before_frame is not None:
            del starts[before_frame:]
            before_frame = None
    return starts


def _extent(frame: list[str], tail: list[str], marker: Marker) -> int:
    """How many lines belong to a marker, given those up to the next `\\end{frame}` and a few more."""
    for count in range(len(tail) + 1):
        if fingerprint("".join((*frame[1:], *tail[:count]))) == marker.fingerprint:
            return len(frame) + count
    comments = len(list(takewhile(lambda line: line.lstrip().startswith("%"), frame)))
    if comments < len(frame) and not frame[comments].strip():
        return comments  # The frame was deleted, and what follows the blank line is the author's.
    text = "".join(frame)
    closes_group = tail and tail[0].strip() == "}" and text.count("{") > text.count("}")
    return len(frame) + bool(closes_group)


def _is_frame(lines: list[str]) -> bool:
    code = [line.strip() for line in lines if line.strip() and not line.lstrip().startswith("%")]
    return not code or (code[0].startswith("\\begin{frame}") and code[-1].endswith("\\end{frame}"))
