"""The running cost of reading one paper."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...problems import InputError
from ...text import Position
from .. import limits


class Budget:
    """Every step that could be repeated without end is paid for here."""

    def __init__(self) -> None:
        self._tokens = 0
        self._characters = 0
        self._ceiling = limits.TOKENS

    @contextmanager
    def allowance(self, tokens: int) -> Iterator[None]:
        """Let a part of the work spend only so much of what is left."""
        ceiling, self._ceiling = self._ceiling, min(self._ceiling, self._tokens + tokens)
        try:
            yield
        finally:
            self._ceiling = ceiling

    def spend(self, tokens: int, position: Position, characters: int = 0) -> None:
        self._tokens += tokens
        self._characters += characters
        if self._tokens > self._ceiling or self._characters > limits.SOURCE_BYTES:
            raise InputError(
                f"the paper expands to more than {limits.TOKENS:,} tokens or "
                f"{limits.SOURCE_BYTES // limits.MEGABYTE} MB; look here for a macro that multiplies its text, "
                "or for data that can go in a file of its own",
                position,
            )
