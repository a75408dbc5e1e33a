"""Whether a slide fits, and how it is arranged, worked out from font metrics and the same for every format."""

from .arrangement import arrange, fits, title_fits
from .canvas import Canvas
from .excerpts import fitted

__all__ = ["Canvas", "arrange", "fits", "fitted", "title_fits"]
