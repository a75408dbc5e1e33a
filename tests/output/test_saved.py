import json

import pytest

from paper2beamer.output.record import Record
from paper2beamer.output.saved import load
from paper2beamer.output.sealed import seal
from paper2beamer.output.update import save
from paper2beamer.problems import InputError
from tests.output.drafts import FORMATS, Author, generated

TALK = {"a": "ant", "b": "bee"}
DAMAGE = {
    "a garbled marker": (lambda text: text.replace("paper2beamer: b ", "paper2beamer: b oops"), "marker is damaged"),
    "a lost preamble marker": (lambda text: text.replace("paper2beamer: preamble.design", ""), "'preamble.design' is"),
    "a garbled record": (lambda text: text.replace("options {}", "options {"), "record is damaged"),
    "a lost record": (lambda text: text.replace("paper2beamer.paper", ""), "'paper2beamer.paper'"),
    "a conflict": (lambda text: text.replace("Says bee.", "\n<<<<<<< HEAD\nx\n=======\ny\n>>>>>>> main"), "conflict"),
    "a later format": (lambda text: text.replace("format 1", "format 2"), "needs a newer paper2beamer"),
    "half a file": (lambda text: text[: text.index("paper2beamer.options")], "missing|front matter"),
    "a stranger's file": (lambda text: "Written by hand.\n", "did not write"),
}


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_deck_is_refused_untouched_and_force_keeps_a_backup(tmp_path, to, kind):
    damage, cause = DAMAGE[kind]
    deck, sound = tmp_path / "talk", Author(to, TALK).text
    deck.write_text(damage(sound))
    with pytest.raises(InputError, match=cause):
        save(deck, generated(to, TALK, images={"a": ["figures/a.png"]}), [], (), force=False)
    assert [path.name for path in tmp_path.iterdir()] == ["talk"]
    assert deck.read_text() == damage(sound)

    save(deck, generated(to, TALK), [], (), force=True)
    assert deck.read_text() == sound
    assert (tmp_path / "talk.bak").read_text() == damage(sound)


def test_a_refusal_names_the_damaged_line(tmp_path):
    lines = Author("beamer", TALK).text.split("\n")
    lines.insert(3, "% paper2beamer: ???")
    (tmp_path / "talk").write_text("\n".join(lines))
    with pytest.raises(InputError, match=r"talk:4: error"):
        load(tmp_path / "talk", "beamer")


def test_an_empty_file_is_no_obstacle(tmp_path):
    (tmp_path / "talk").touch()
    assert save(tmp_path / "talk", generated("marp", TALK), [], (), force=False).changed


def test_an_edit_in_another_encoding_keeps_its_bytes(tmp_path):
    deck = tmp_path / "talk"
    deck.write_bytes(Author("beamer", TALK).text.encode().replace(b"Says ant", b"Says caf\xe9"))
    save(deck, generated("beamer", {"a": "ant", "b": "bat"}), [], (), force=False)
    assert b"Says caf\xe9" in deck.read_bytes()
    assert b"Says bat" in deck.read_bytes()


def test_refreshing_an_edited_slide_keeps_a_backup(tmp_path):
    deck = tmp_path / "talk"
    deck.write_text(Author("beamer", TALK).text.replace("Says ant", "Says mine"))
    assert "Says mine" in save(deck, generated("beamer", TALK), [], ["a"], force=False).backup.read_text()


def test_images_are_written_only_when_they_differ_and_outlive_an_edited_slides_section(tmp_path):
    deck, image = tmp_path / "talk", tmp_path / "figures/a.png"
    new = generated("marp", TALK, images={"a": ["figures/a.png"]})
    save(deck, new, [], (), force=False)
    first = image.stat()
    assert not save(deck, new, [], (), force=False).changed
    assert image.stat().st_ino == first.st_ino
    image.unlink()
    assert save(deck, new, [], (), force=False).changed
    deck.write_text(deck.read_text().replace("Says ant", "Says mine"))
    save(deck, generated("marp", {"b": "bee"}), [], (), force=False)
    assert image.read_bytes() == b"figures/a.png"


def test_an_image_is_not_written_through_a_link_or_over_an_input(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    (tmp_path / "a.png").symlink_to(notes)
    save(tmp_path / "talk", generated("marp", TALK, images={"a": ["a.png"]}), [], (), force=False)
    with pytest.raises(InputError, match="paper's own files"):
        save(tmp_path / "talk", generated("marp", TALK, images={"a": ["notes.txt"]}), [notes], (), force=True)
    assert notes.read_text() == "mine"


def test_json_may_be_reformatted_but_not_edited(tmp_path):
    deck = tmp_path / "talk.json"
    content = json.loads(seal('{"title": "Gauges"}', Record("abc", {"minutes": 5})))
    deck.write_text(json.dumps(content, sort_keys=True))
    assert load(deck, "json").record == Record("abc", {"minutes": 5})
    for text in (json.dumps(content | {"title": "Mine"}), '{"title": "Gauges"}', "[1]", "not JSON"):
        deck.write_text(text)
        with pytest.raises(InputError, match="--force"):
            load(deck, "json")
