"""Program code, printed so that nothing in it can end its listing, its slide or its block of the deck."""

import re
from dataclasses import dataclass

from ...exhibits import Code
from .runs import clean
from .to_latex import code

TAB_WIDTH = 4
# Lines that the deck's own structure, or git, gives a meaning to.
STRUCTURAL = re.compile(r"^\s*(?:---|<!--|%.*paper2beamer|[<=>|]{7})", re.MULTILINE)
ENDS_VERBATIM = re.compile(r"\\end\s*\{(?:frame|verbatim|document)\}|\\begin\s*\{(?:frame|document)\}|\^\^")


@dataclass(frozen=True, slots=True)
class Listing:
    """Whole lines of LaTeX, which must not be indented. If `fragile`, the frame needs that option."""

    source: str
    needs: tuple[str, ...]
    fragile: bool


def latex_listing(listing: Code) -> Listing:
    """A `verbatim`, which is the easiest to edit; where that would be unsafe, one escaped line after another."""
    lines = _lines(listing)
    body = "\n".join(lines)
    if body.isascii() and not ENDS_VERBATIM.search(body) and not STRUCTURAL.search(body):
        quotes = (r"\usepackage{upquote}",) if re.search("['`]", body) else ()
        return Listing(f"\\begin{{verbatim}}\n{body}\n\\end{{verbatim}}", quotes, fragile=True)
    needs: set[str] = set()
    boxes = "\\\\\n".join(rf"\mbox{{{code(line, needs).replace(' ', '~')}}}" for line in lines)
    return Listing(f"\\begin{{flushleft}}\\ttfamily\n{boxes}\n\\end{{flushleft}}", tuple(sorted(needs)), fragile=False)


def markdown_listing(listing: Code) -> str:
    """A fenced block. Markdown takes a fence's indent off each of its lines, so the indent does not print."""
    lines = _lines(listing)
    body = "\n".join(lines)
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", body))])
    language = listing.language.lower() if re.fullmatch(r"[A-Za-z][\w+#-]*", listing.language) else ""
    indent = " " if STRUCTURAL.search(body) else ""
    return "\n".join(indent + line for line in (fence + language, *lines, fence))


def _lines(listing: Code) -> list[str]:
    return [clean(line.expandtabs(TAB_WIDTH)).rstrip() for line in listing.source.strip("\r\n").splitlines()] or [""]
