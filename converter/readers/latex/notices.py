"""The warnings about one paper."""

from collections.abc import Iterable, Iterator

from ...problems import Notice
from ...text import Position

_NAMED = 4  # of a list of missing keys
_MISSING = {
    "label": "no \\label for {}: sentences that refer to them are not used",
    "citation": "no bibliography entry for {}: they are left out of the slides",
}


class Notices:
    """Each message is given once, and missing keys of one kind share a message."""

    def __init__(self) -> None:
        self._notices: dict[str, Notice] = {}
        self._missing: dict[str, dict[str, Position]] = {}

    def add(self, message: str, position: Position | None) -> None:
        self._notices.setdefault(message, Notice(message, position))

    def add_missing(self, kind: str, keys: Iterable[str], position: Position) -> None:
        for key in keys:
            self._missing.setdefault(kind, {}).setdefault(key, position)

    def mark(self) -> int:
        return len(self._notices)

    def withdraw(self, mark: int, opening: str) -> None:
        """Take back the warnings of one kind since `mark`, because the text that they concern is not used."""
        for message in list(self._notices)[mark:]:
            if message.startswith(opening):
                del self._notices[message]

    def __iter__(self) -> Iterator[Notice]:
        yield from self._notices.values()
        for kind, places in self._missing.items():
            keys = list(places)
            more = f" and {len(keys) - _NAMED} more" if len(keys) > _NAMED else ""
            yield Notice(_MISSING[kind].format(", ".join(keys[:_NAMED]) + more), places[keys[0]])
