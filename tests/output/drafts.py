"""Invented talks, and an author who edits their decks with nothing but string operations."""

import re
from pathlib import Path

from paper2beamer.deck import Bullet, Deck, Slide, SlideKind, Source
from paper2beamer.output.record import Record
from paper2beamer.output.saved import interpret
from paper2beamer.output.update import Generated, update
from paper2beamer.rendered import Asset, Block, Rendered
from paper2beamer.text import prose

FORMATS = ("beamer", "marp")


def slide_text(to, name, words):
    if to == "beamer":
        return f"\\begin{{frame}}{{Heading {name}}}\n  Says {words}.\n\\end{{frame}}\n"
    return f"## Heading {name}\n\nSays {words}.\n"


def deck_of(talk):
    """`talk` maps ids to words. Each word counts as one sentence."""
    slides = []
    for name, words in talk.items():
        bullets = tuple(Bullet(prose(word), Source(prose(word), word)) for word in words.split())
        slides.append(Slide(name, SlideKind.SECTION, prose(name), bullets, file="method.tex", section="Method"))
    return Deck(prose("Gauges"), tuple(slides))


def generated(to, talk, *, title="Gauges", needs=None, images=None, renames=None):
    def block(name, words):
        assets = tuple(Asset(path, lambda path=path: path.encode()) for path in (images or {}).get(name, ()))
        text = slide_text(to, name, " ".join((words, *(asset.path for asset in assets))))
        return Block(name, text, tuple((needs or {}).get(name, ())), assets)

    beamer = to == "beamer"
    rendered = Rendered(
        Block("design", "\\documentclass{beamer}\n" if beamer else "marp: true\n"),
        Block("metadata", f"\\title{{{title}}}\n" if beamer else f"title: {title}\n"),
        tuple(block(name, words) for name, words in talk.items()),
    )
    return Generated(deck_of(talk), rendered, to, Record("0" * 16), renames or {})


class Author:
    def __init__(self, to, talk, **details):
        self.to, self.text = to, ""
        self.separator = "\n" if to == "beamer" else "\n---\n\n"
        self.run(talk, **details)

    @property
    def saved(self):
        return interpret(self.text.encode(), self.to)

    @property
    def headings(self):
        return re.findall(r"Heading ([\w-]+)", self.text)

    @property
    def words(self):
        return re.findall(r"Says (.*)\.", self.text)

    def run(self, talk, refresh=(), **details):
        result = update(self.saved, generated(self.to, talk, **details), refresh, Path("talk"))
        self.text = result.saved.content.decode()
        return [str(notice) for notice in result.notices]

    def replace(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new, 1)

    def slide(self, name, marker=True):
        """A slide's text, with or without its marker."""
        start = rf"(?:^.*paper2beamer: {name} .*\n\n?)?" if marker else ""
        end = r"\\end\{frame\}\n" if self.to == "beamer" else ""
        return re.search(rf"(?m){start}^.*Heading {name}\b.*\n\n?.*\n{end}", self.text)[0]

    def edit(self, name, words):
        self.replace(self.slide(name), re.sub(r"Says .*", f"Says {words}.", self.slide(name)))

    def delete(self, name):
        slide = self.slide(name)
        before, after = self.text.split(slide, 1)
        if after.startswith(self.separator):
            after = after.removeprefix(self.separator)
        elif "Heading" in before:
            before = before.removesuffix(self.separator)
        self.text = before + after
        return slide

    def put_after(self, name, text):
        self.replace(self.slide(name), self.slide(name) + self.separator + text)

    def add_after(self, name, own, words="mine"):
        self.put_after(name, slide_text(self.to, own, words))

    def move_after(self, name, moved):
        self.put_after(name, self.delete(moved))
