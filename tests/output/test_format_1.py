"""Decks that release 0.1.0 wrote for the example paper. Never regenerate them: every release must read them."""

import shutil
from pathlib import Path

import pytest

from paper2beamer.output.saved import SYNTAXES, load
from paper2beamer.output.update import save
from tests.output.drafts import generated

FOLDER = Path(__file__).with_name("format_1")
DECKS = [("talk.tex", "beamer"), ("talk.md", "marp")]


@pytest.mark.parametrize(("name", "to"), [*DECKS, ("talk.json", "json")])
def test_the_options_are_remembered(name, to):
    assert load(FOLDER / name, to).record.options == {"presenter": "A. Author", "slides": 8}


@pytest.mark.parametrize(("name", "to"), DECKS)
def test_every_block_is_known_as_unedited(name, to):
    saved = load(FOLDER / name, to)
    assert saved.taken == set()
    assert {"preamble.design", "title", "topic-contribution"} <= saved.draft.blocks.keys()
    assert saved.images
    assert SYNTAXES[to].compose(saved.draft) == (FOLDER / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "to"), DECKS)
def test_a_new_run_keeps_an_edit_and_replaces_the_rest(tmp_path, name, to):
    deck = shutil.copyfile(FOLDER / name, tmp_path / name)
    bullet = b"\\item " if to == "beamer" else b"\n- "
    deck.write_bytes(deck.read_bytes().replace(bullet, bullet + b"My words ", 1))
    slides = save(deck, generated(to, {"title": "anew"}), [], (), force=False).saved.draft.slides
    assert ["Says anew" in slides[0].text, "My words" in slides[1].text, len(slides)] == [True, True, 2]
