"""The comment lines by which a deck's generated blocks are known again."""

import re
from dataclasses import dataclass

from .record import UnreadableError, fingerprint

# No slide's id has a full stop.
DESIGN, PACKAGES, METADATA, YOURS = (f"preamble.{name}" for name in ("design", "packages", "metadata", "yours"))

_MARKER = re.compile(r"(?P<id>[a-z0-9.-]+) +(?P<fingerprint>[0-9a-f]{8})|(?P<yours>preamble\.yours)")
_CONFLICT = re.compile(r"(<{7}|>{7})( |$)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Marker:
    """`fingerprint` is that of the block's text as it was generated."""

    id: str
    fingerprint: str = ""


@dataclass(frozen=True, slots=True)
class Comment:
    """One way to write a comment of one line."""

    opening: str
    closing: str = ""
    after_marker: str = ""

    def write(self, marker: Marker) -> str:
        return f"{self.opening}paper2beamer: {marker.id} {marker.fingerprint}".rstrip() + f"{self.closing}\n"

    def read(self, line: str, number: int | None = None) -> Marker | None:
        line, start = line.strip(), f"{self.opening}paper2beamer:"
        if not line.startswith(start):
            return None
        found = _MARKER.fullmatch(line.removeprefix(start).removesuffix(self.closing).strip())
        if not found or not line.endswith(self.closing):
            raise UnreadableError("this marker is damaged", number)
        return Marker(found["id"] or YOURS, found["fingerprint"] or "")

    def mark(self, name: str, text: str) -> str:
        """Generated text under its marker. Lines of it that would read as ours or as git's get a space."""
        text = text.replace("\r", "").strip("\n")
        text = re.sub(rf"(?m)^([^\S\n]*{re.escape(self.opening)})(?=paper2beamer[:.])", r"\1 ", text)
        text = re.sub(r"(?m)^(?=(<{7}|>{7})( |$))", " ", text)
        return self.write(Marker(name, fingerprint(text))) + (f"{self.after_marker}{text}\n" if text else "")

    def fact(self, line: str) -> str | None:
        """What a line of the record says, or None for any other line."""
        start = f"{self.opening}paper2beamer."
        return line.strip().removeprefix(start) if line.lstrip().startswith(start) else None

    def write_fact(self, fact: str) -> str:
        return f"{self.opening}paper2beamer.{fact}\n"


LATEX = Comment("% ")
YAML = Comment("# ")
# An unused link definition prints nothing. An HTML comment would become a presenter note.
MARKDOWN = Comment('[//]: # "', '"', after_marker="\n")


def refuse_conflicts(lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        if _CONFLICT.match(line):
            raise UnreadableError("the deck has merge-conflict marks", number)
