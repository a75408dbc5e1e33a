"""The files that slides show: where they are, and the copies and conversions that a format needs."""

from .placing import Assets, Placed

__all__ = ["Assets", "Placed"]
