"""The cache, as the stages see it."""

from typing import Protocol


class Store(Protocol):
    """Bytes by key. Anything may be forgotten at any time, but what comes back is what was put."""

    def get(self, key: str) -> bytes | None: ...

    def put(self, key: str, value: bytes) -> None: ...


class NoStore:
    def get(self, key: str) -> bytes | None:
        return None

    def put(self, key: str, value: bytes) -> None:
        """Forget it at once."""
