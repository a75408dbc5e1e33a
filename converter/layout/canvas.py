"""What slides are laid out on."""

from ..exhibits import Drawing, Image
from ..reading import Files
from ..settings import Aspect
from .graphics import size_of
from .page import PAGES


class Canvas:
    """The shape of the page, and the sizes of the paper's graphics, each read once."""

    def __init__(self, files: Files, aspect: Aspect = "16:9") -> None:
        self.page = PAGES[aspect]
        self._files = files
        self._sizes: dict[Image | Drawing, tuple[float, float] | None] = {}

    def size_of(self, graphic: Image | Drawing) -> tuple[float, float] | None:
        if graphic not in self._sizes:
            self._sizes[graphic] = size_of(graphic, self._files)
        return self._sizes[graphic]
