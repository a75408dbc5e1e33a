"""Runs the snippets of the README and the docs, page by page and in order, beside a copy of the example paper.

`python` blocks are run, and `toml` blocks are read as settings files. Of `sh` blocks, the lines that start with one of
`PROGRAMS` are run: the others install, train or need a server. `<!-- not run: why -->` above a block skips it.
"""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from paper2beamer.cli import main
from paper2beamer.options import SETTINGS_FILE, load_settings_file
from tests.needs import needs

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRAMS = ("paper2beamer", "cd", "cp", "mkdir", "mv")
BLOCK = re.compile(r"(?ms)^(<!-- not run\b[^\n]*\n+)?```(\w*)\n(.*?)^```$")


def snippets(page):
    for skipped, language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language in ("python", "toml") and not skipped:
            yield language, code
        elif language == "sh" and not skipped:
            for line in code.replace("\\\n", " ").splitlines():
                words = shlex.split(line.removeprefix(".venv/bin/"), comments=True)
                if words and words[0] in PROGRAMS and "--grobid" not in line:
                    yield language, words


def with_snippets():
    for page in PAGES:
        if found := list(snippets(page)):
            builds_a_pdf = any("--pdf" in code or "paper.pdf" in code for _, code in found)
            yield pytest.param(found, id=page.name, marks=needs("latexmk", "marp") if builds_a_pdf else ())


def run_command(words, monkeypatch):
    """In this process, so that the models load once."""
    if ">" in words:
        words = words[: words.index(">")]
    if words[0] == "cd":
        monkeypatch.chdir(words[1])
    elif words[0] != "paper2beamer":
        subprocess.run(words, check=True)
    elif "--help" not in words:
        assert main(words[1:]) == 0, shlex.join(words)


@pytest.mark.parametrize("found", list(with_snippets()))
def test_the_snippets_work(found, tmp_path, monkeypatch):
    # The pages share a cache, so that the example's drawings are typeset once.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path.parent / "cache-of-the-docs"))
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copytree(ROOT / "examples/paper", tmp_path, dirs_exist_ok=True)
    shutil.make_archive(tmp_path / "paper", "zip", ROOT / "examples/paper")
    monkeypatch.chdir(tmp_path)
    if any("paper.pdf" in code for _, code in found):
        subprocess.run(["latexmk", "-norc", "-pdf", "-interaction=batchmode", "-jobname=paper", "main.tex"], check=True)
    for language, code in found:
        if language == "python":
            exec(code, {})
        elif language == "toml":
            Path(SETTINGS_FILE).write_text(code, encoding="utf-8")
            assert load_settings_file(Path(SETTINGS_FILE))
        else:
            run_command(code, monkeypatch)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_that_exist(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_flag_is_on_the_page_of_options(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    documented = set(re.findall(r"--[a-z-]+", (ROOT / "docs/options.md").read_text(encoding="utf-8")))
    assert flags - documented <= {"--help", "--version", "--output", "--quiet", "--verbose"}
