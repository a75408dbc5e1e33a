"""Section bullets: the phrase selector of Wang, Wan and Du (2017), and statements cut from whole sentences."""

from .redundancy import repeats
from .selector import Selector
from .statements import shorten

__all__ = ["Selector", "repeats", "shorten"]
