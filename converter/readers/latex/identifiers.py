"""Ids for exhibits, from what they are and never from where they stand."""

import re
import zlib

from ...exhibits import Exhibit
from ...text import plain

_CAPTION_WORDS = 6


class Identifiers:
    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def new(self, exhibit: Exhibit, content: str) -> str:
        """`content` tells apart exhibits that have neither label nor caption."""
        name = exhibit.labels[0] if exhibit.labels else " ".join(plain(exhibit.caption).split()[:_CAPTION_WORDS])
        words = re.findall(r"[a-z0-9]+", name.lower()) or [f"{zlib.crc32(content.encode()):08x}"]
        if len(words) > 1 and words[0] in (
            exhibit.kind,
            exhibit.kind[:2],
            exhibit.kind[:3],
            "eqn",
            "thm",
            "lst",
            "tbl",
        ):
            del words[0]
        stem = "-".join([exhibit.kind, *words])
        self._counts[stem] = count = self._counts.get(stem, 0) + 1
        return stem if count == 1 else f"{stem}--{count}"
