"""What the repository itself must keep true."""

import shutil
import tomllib
from pathlib import Path

import pytest

from paper2beamer import convert
from tests.needs import needs

ROOT = Path(__file__).parents[1]


@needs("pdflatex")
@pytest.mark.parametrize("name", ["slides.tex", "slides.md"])
def test_the_example_decks_are_current(name, tmp_path):
    shutil.copytree(ROOT / "examples/paper", tmp_path / "paper")
    (tmp_path / "decks").mkdir()
    made = convert(tmp_path / "paper/main.tex", tmp_path / "decks" / name)
    assert made.text == (ROOT / "examples/decks" / name).read_text(encoding="utf-8"), "run `make examples`"
    for picture in (tmp_path / "decks").glob("*/*"):
        assert (ROOT / "examples" / picture.relative_to(tmp_path)).exists()


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["packages"]
    folders = (path.parent.relative_to(ROOT / "converter") for path in (ROOT / "converter").rglob("__init__.py"))
    assert {".".join(("paper2beamer", *folder.parts)) for folder in folders} <= set(listed)
