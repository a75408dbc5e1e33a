"""Prints a paper's text so that it stays the same text in LaTeX, Markdown and HTML."""

from .listings import Listing, latex_listing, markdown_listing
from .to_latex import latex, unprintable
from .to_markdown import html, html_comment, markdown

__all__ = ["Listing", "html", "html_comment", "latex", "latex_listing", "markdown", "markdown_listing", "unprintable"]
