"""Writes a deck as Beamer, Marp or JSON."""

from .blocks import render
from .environment import export_templates

__all__ = ["export_templates", "render"]
