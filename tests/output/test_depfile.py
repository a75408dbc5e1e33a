"""The rules are judged by the real make."""

import os
import subprocess
from pathlib import Path

import pytest

from paper2beamer.output.depfile import check_depfile, write_depfile
from paper2beamer.problems import InputError
from tests.needs import needs

pytestmark = needs("make")

NAMES = ["a b", "a#b", "a$b", "a:b", "a=b", "a;b", "a%b", "a*b", "a[1]b", "a|b", "a,b", "a (1).tex", "névé", "a\\b"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Makefile").write_text("talk.tex:\n\ttouch $@\n-include talk.d\n")
    make_file("talk.tex", 2000)


def make_file(name, time):
    Path(name).touch()
    os.utime(name, (time, time))


def make(*options):
    done = subprocess.run(["make", *options], capture_output=True, text=True, env={"PATH": os.environ["PATH"]})
    return done.returncode, done.stderr


@pytest.mark.parametrize("name", NAMES)
def test_make_follows_an_input_of_any_name_and_survives_its_deletion(name):
    make_file(name, 1000)
    make_file("a1b", 3000)
    write_depfile(Path("talk.d"), Path("talk.tex"), [Path(name)], [])
    assert make("-q") == (0, "")
    make_file(name, 3000)
    assert make("-q") == (1, "")
    Path(name).unlink()
    assert make() == (0, "")


@pytest.mark.parametrize("name", [*NAMES, "a)b"])
def test_a_missing_file_counts_once_it_appears(name):
    write_depfile(Path("talk.d"), Path("talk.tex"), [], [Path(name)])
    assert make("-q") == (0, "")
    make_file(name, 1000)
    assert make("-q") == (1, "")


def test_make_does_not_delete_the_deck_after_a_failure():
    Path("Makefile").write_text(".DELETE_ON_ERROR:\ntalk.tex:\n\ttouch $@; false\n-include talk.d\n")
    make_file("main.tex", 3000)
    write_depfile(Path("talk.d"), Path("talk.tex"), [Path("main.tex")], [])
    assert make()[0] == 2
    assert Path("talk.tex").exists()


def test_a_makefile_is_not_taken_for_a_depfile():
    with pytest.raises(InputError, match="did not write"):
        check_depfile(Path("Makefile"), force=False)
