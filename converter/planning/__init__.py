"""From a paper to a deck: what goes on which slide, in what order, in the time that there is."""

from .talk import Plan, plan

__all__ = ["Plan", "plan"]
