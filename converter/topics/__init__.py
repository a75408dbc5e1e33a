"""Topic slides: Contribution, Dataset, Baseline, Future Work and the user's own."""

from .slides import TopicSlide, extract

__all__ = ["TopicSlide", "extract"]
