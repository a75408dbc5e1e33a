"""A draft as a Marp file. A slide runs from one separator to the next, and the record is in the front matter."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .draft import Draft, Piece, blank_preamble, lines_of, numbered, slide_marker, split_preamble
from .markers import DESIGN, MARKDOWN, METADATA, YAML, YOURS
from .record import Record, UnreadableError, read_record, write_record

PREAMBLE, SLIDES = YAML, MARKDOWN

_BLOCKS = (DESIGN, METADATA, YOURS)
_HEAD = "---\n# A draft by paper2beamer. Edit anything but its own comments: the next run keeps your changes.\n"
_INVITATION = "# Your own directives go here.\n\n# What paper2beamer remembers about this deck:\n"
_GAP = "\n---\n\n"

_RULE = re.compile(r"([-*_])(?:[ \t]*\1){2,}\s*")
_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})")


def blank() -> Draft:
    return Draft(_HEAD, tuple(blank_preamble(YAML, _BLOCKS, _INVITATION)), "---\n\n", (), "", Record(""))


def compose(draft: Draft) -> str:
    parts = [draft.head, *(piece.text for piece in draft.preamble)]
    parts += [*map(YAML.write_fact, write_record(draft.record)), draft.opening]
    for index, piece in enumerate(draft.slides):
        parts += ["" if index == 0 else _gap(draft.slides[index - 1], piece), piece.text]
    return "".join((*parts, draft.closing))


def parse(text: str) -> Draft:
    lines = numbered(lines_of(text))
    fences = [index for index, (_, line) in enumerate(lines) if line.rstrip() == "---"]
    if len(fences) < 2 or fences[0] != 0:
        raise UnreadableError("the deck does not start with its front matter")
    front, end = lines[: fences[1]], fences[1]
    record = read_record((number, fact) for number, line in front if (fact := YAML.fact(line)) is not None)
    head, preamble = split_preamble([each for each in front if YAML.fact(each[1]) is None], YAML, _BLOCKS)
    slides, gap = [], lines[end][1]
    for separator, page in _pages(lines[end + 1 :]):
        filled = [index for index, line in enumerate(page) if line.strip()]
        first, last = (filled[0], filled[-1] + 1) if filled else (0, 0)
        slides.append(_slide(page[first:last], gap + separator + "".join(page[:first])))
        gap = "".join(page[last:])
    opening, slides[0] = slides[0].gap or "", replace(slides[0], gap=None)
    return Draft(head, tuple(preamble), opening, tuple(slides), gap, record)


def _gap(previous: Piece, piece: Piece) -> str:
    """The author's own separator, unless it would now underline the text of another slide."""
    if piece.gap is None or _underlines(lines_of(piece.gap)[0], "".join(lines_of(previous.text)[-1:])):
        return _GAP
    return piece.gap


def _pages(lines: list[tuple[int, str]]) -> Iterator[tuple[str, list[str]]]:
    """Each slide's separator and lines. A rule in a listing, a formula or a note separates nothing."""
    separator, awaited = "", ""
    page: list[str] = []
    for number, line in lines:
        if slide_marker(MARKDOWN, line, number):
            awaited = ""  # One unclosed listing must not hide all later slides.
        elif not awaited and _RULE.fullmatch(line) and not _underlines(line, page[-1] if page else ""):
            yield separator, page
            separator, page = line, []
            continue
        else:
            awaited = _still_awaited(awaited, line)
        page.append(line)
    yield separator, page


def _underlines(line: str, above: str) -> bool:
    """Dashes directly under plain text make a heading."""
    return set(line.strip()) == {"-"} and above[:1].isalpha() and not above.rstrip().endswith("-->")


def _still_awaited(awaited: str, line: str) -> str:
    """What must come to close the listing, formula or comment that is open after this line."""
    bare = line.strip()
    if awaited == "-->":
        return "" if awaited in line else awaited
    if awaited:
        return "" if bare.startswith(awaited) and not bare.strip(awaited[0]) else awaited
    if fence := _FENCE.match(line):
        return fence[1]
    if bare.startswith("<!--") and "-->" not in line:
        return "-->"
    return "$$" if bare == "$$" else ""


def _slide(lines: list[str], gap: str) -> Piece:
    """Where markers of deleted slides were left on a slide, its own is the one that fits, or else the last."""
    pieces = [Piece("".join(lines), MARKDOWN, marker, gap) for line in lines if (marker := MARKDOWN.read(line))]
    if not pieces:
        return Piece("".join(lines), MARKDOWN, None, gap)
    return next((piece for piece in pieces if piece.is_untouched), pieces[-1])
