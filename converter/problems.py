"""What is told to the user: warnings, and errors that are not bugs."""

from dataclasses import dataclass

from .text import Position


@dataclass(frozen=True, slots=True)
class Notice:
    """A warning. The message says what happened and what to do."""

    message: str
    position: Position | None = None

    def __str__(self) -> str:
        return f"{self.position or 'paper2beamer'}: warning: {self.message}"


class InputError(Exception):
    """Bad input or usage. The message gives the cause and the way forward."""

    def __init__(self, message: str, position: Position | None = None) -> None:
        super().__init__(message, position)
        self.message = message
        self.position = position

    def __str__(self) -> str:
        return f"{self.position or 'paper2beamer'}: error: {self.message}"
