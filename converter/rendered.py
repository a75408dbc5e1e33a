"""A deck in its format, in the pieces that the merge works with."""

from collections.abc import Callable
from dataclasses import dataclass

from .problems import Notice


@dataclass(frozen=True, slots=True)
class Asset:
    """A file that a slide shows. `path` is relative to the deck's folder, with forward slashes.

    `make` gives its bytes, and is None for a file of the paper's that is used where it lies.
    """

    path: str
    make: Callable[[], bytes] | None = None


@dataclass(frozen=True, slots=True)
class Block:
    """Whole lines, with no marker and no slide separator. `needs` are the preamble lines that they depend on."""

    id: str
    text: str
    needs: tuple[str, ...] = ()
    assets: tuple[Asset, ...] = ()


@dataclass(frozen=True, slots=True)
class Rendered:
    """`design` and `metadata` are the LaTeX preamble from `\\documentclass` on, or Marp's YAML without its fences.

    `slides` has one block for each slide of the deck, with the slide's id.
    """

    design: Block
    metadata: Block
    slides: tuple[Block, ...]
    notices: tuple[Notice, ...] = ()
