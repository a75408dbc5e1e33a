import os
import threading

import pytest

from paper2beamer.output.files import back_up, locked, refuse_inputs, write_if_changed
from paper2beamer.output.update import save
from paper2beamer.problems import InputError
from tests.output.drafts import Author, generated


@pytest.mark.parametrize("accident", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_write_that_is_cut_short_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, accident):
    def fail(descriptor):
        raise accident

    (tmp_path / "talk").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((KeyboardInterrupt, InputError)):
        write_if_changed(tmp_path / "talk", b"new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"talk": "old"}


def test_a_write_keeps_the_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_if_changed(link, b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_a_backup_never_replaces_an_earlier_one(tmp_path):
    names = [back_up(tmp_path / "talk.tex", content).name for content in (b"first", b"second")]
    assert names == ["talk.tex.bak", "talk.tex.2.bak"]
    assert (tmp_path / "talk.tex.bak").read_bytes() == b"first"


def test_an_input_is_known_under_any_name(tmp_path):
    (tmp_path / "main.tex").touch()
    (tmp_path / "talk.tex").hardlink_to(tmp_path / "main.tex")
    with pytest.raises(InputError, match="never overwritten"):
        refuse_inputs([tmp_path / "talk.tex"], [tmp_path / "main.tex"])


def test_a_run_waits_for_the_lock_and_then_sees_what_was_saved_meanwhile(tmp_path):
    deck = tmp_path / "talk"
    new = generated("beamer", {"a": "ant", "b": "bat"})
    second_run = threading.Thread(target=lambda: save(deck, new, [], (), force=False))
    with locked(tmp_path):
        second_run.start()
        second_run.join(0.2)
        assert not deck.exists()
        deck.write_text(Author("beamer", {"a": "ant", "b": "bee"}).text.replace("Says ant", "Says mine"))
    second_run.join()
    assert "Says mine" in deck.read_text()
    assert "Says bat" in deck.read_text()
    assert [path.name for path in tmp_path.iterdir()] == ["talk"]


def test_a_link_to_itself_is_refused(tmp_path):
    (tmp_path / "talk").symlink_to("talk")
    with pytest.raises(InputError, match="cannot read it"):
        write_if_changed(tmp_path / "talk", b"new")
