import zipfile

import pytest

from paper2beamer.output.bundle import write_bundle
from paper2beamer.problems import InputError
from paper2beamer.rendered import Asset

PLOT, PHOTO = Asset("talk-figures/plot.pdf", lambda: b"plot"), Asset("talk-figures/photo.png", lambda: b"photo")


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def test_a_zip_holds_the_deck_and_its_figures_and_is_repeatable(tmp_path):
    write_bundle(tmp_path / "a.zip", "talk.tex", "old", [])
    write_bundle(tmp_path / "a.zip", "talk.tex", "é", [PLOT, PHOTO, PLOT])
    write_bundle(tmp_path / "b.zip", "talk.tex", "é", [PHOTO, PLOT])
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        members = [(name, archive.read(name)) for name in archive.namelist()]
    assert members == [(PHOTO.path, b"photo"), (PLOT.path, b"plot"), ("talk.tex", "é".encode())]
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()


@pytest.mark.parametrize("was_ours", [True, False])
def test_a_zip_with_anything_of_the_authors_is_not_replaced(tmp_path, was_ours):
    target = tmp_path / "a.zip"
    if was_ours:
        write_bundle(target, "talk.tex", "deck", [])
    with zipfile.ZipFile(target, "a") as archive:
        archive.writestr("notes.txt", "mine")
    before = target.read_bytes()
    with pytest.raises(InputError, match="so it stays"):
        write_bundle(target, "talk.tex", "deck", [])
    assert target.read_bytes() == before


def test_a_folder_is_brought_up_to_date_around_the_authors_files(tmp_path):
    write_bundle(tmp_path, "talk.tex", "old", [PLOT, PHOTO])
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / PHOTO.path).write_text("retouched")
    write_bundle(tmp_path, "talk.tex", "new", [])
    assert contents(tmp_path) == {"talk.tex": b"new", "notes.txt": b"mine", PHOTO.path: b"retouched"}


def test_an_edited_file_in_a_folder_stops_the_bundle_before_anything_is_written(tmp_path):
    write_bundle(tmp_path, "talk.tex", "old", [])
    (tmp_path / "talk.tex").write_text("edited")
    with pytest.raises(InputError, match="so it stays"):
        write_bundle(tmp_path, "talk.tex", "new", [PLOT])
    assert contents(tmp_path) == {"talk.tex": b"edited"}


@pytest.mark.parametrize("asset", [Asset("../a.png", bytes), Asset("a.png")])
def test_a_figure_that_would_stay_outside_is_refused(tmp_path, asset):
    with pytest.raises(InputError, match="cannot be put in the bundle"):
        write_bundle(tmp_path / "bundle", "talk.tex", "deck", [asset])
    assert contents(tmp_path) == {}
