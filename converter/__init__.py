"""Turn a LaTeX or PDF paper into a draft talk in Beamer or Marp."""

from importlib import import_module
from typing import TYPE_CHECKING

from .version import VERSION as __version__

if TYPE_CHECKING:
    from .api import Conversion, convert
    from .deck import Deck
    from .paper import Paper
    from .problems import InputError
    from .text import plain

__all__ = ["Conversion", "Deck", "InputError", "Paper", "__version__", "convert", "plain"]

_HOMES = {
    "Conversion": "api",
    "Deck": "deck",
    "InputError": "problems",
    "Paper": "paper",
    "convert": "api",
    "plain": "text",
}


def __getattr__(name: str) -> object:
    """Import on first use, because the command must start quickly when there is nothing to do."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
