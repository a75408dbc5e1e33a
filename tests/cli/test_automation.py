"""With the real make and the real pre-commit."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pre_commit.clientlib import load_config, load_manifest

from tests.needs import needs

MANIFEST = Path(__file__).parents[2] / ".pre-commit-hooks.yaml"
EXAMPLE = MANIFEST.parent / "examples/paper"
DECK = Path("main-slides.tex")

pytestmark = pytest.mark.usefixtures("paper", "installed")


def call(*command):
    return subprocess.run(command, capture_output=True, text=True)


def let_time_pass():
    earlier = time.time() - 60
    for path in Path().iterdir():
        os.utime(path, (earlier, earlier))


@needs("make")
def test_the_examples_makefile_follows_every_file_and_comes_to_rest(change):
    shutil.copy(EXAMPLE / "Makefile", ".")
    assert (call("make").returncode, call("make", "-q").returncode) == (0, 0)
    first = DECK.read_text()

    let_time_pass()
    change("method.tex", "\\section", "% a remark\n\\section")
    assert [call("make", *options).returncode for options in (["-q"], [], ["-q"])] == [1, 0, 0]
    assert DECK.read_text() == first

    Path("paper2beamer.toml").touch()
    assert call("make", "-q").returncode == 1


def test_without_a_depfile_the_deck_gets_a_new_time_only_if_it_is_older_than_the_paper(run):
    run("main.tex")
    let_time_pass()
    before = DECK.stat().st_mtime
    run("main.tex")
    assert DECK.stat().st_mtime == before
    Path("main.tex").touch()
    run("main.tex")
    assert DECK.stat().st_mtime >= Path("main.tex").stat().st_mtime


def test_the_examples_hook_is_the_published_one():
    (local,) = load_config(str(EXAMPLE / ".pre-commit-config.yaml"))["repos"][0]["hooks"]
    published = load_manifest(str(MANIFEST))[0]
    assert all(local[key] == published[key] for key in ("id", "entry", "exclude", "pass_filenames"))


@pytest.fixture
def hook(monkeypatch, tmp_path_factory):
    """Runs a hook of the manifest on what is staged. It takes the installed command, where users get a fresh one."""
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path_factory.mktemp("pre-commit")))
    hooks = [each | {"language": "system", "args": ["main.tex"]} for each in load_manifest(str(MANIFEST))]
    Path(".pre-commit-config.yaml").write_text(json.dumps({"repos": [{"repo": "local", "hooks": hooks}]}))
    call("git", "init")

    def hook(name, *options):
        call("git", "add", "--all")
        return call(sys.executable, "-m", "pre_commit", "run", name, *options)

    return hook


@needs("git")
def test_the_hook_stops_a_commit_only_when_it_created_or_changed_the_draft(hook, change):
    assert [hook("paper2beamer").returncode for _ in range(2)] == [1, 0]
    change("method.tex", "median", "average")
    assert hook("paper2beamer", "--files", "method.tex").returncode == 1
    assert "average" in DECK.read_text()
    assert "Skipped" in hook("paper2beamer", "--files", DECK, "main-slides-figures/a.png").stdout


@needs("git")
def test_the_checking_hook_writes_nothing(hook, run):
    assert (hook("paper2beamer-check").returncode, DECK.exists()) == (1, False)
    run("main.tex")
    assert "Passed" in hook("paper2beamer-check").stdout


def test_runs_at_once_leave_one_whole_deck(run):
    runs = [subprocess.Popen(["paper2beamer", "main.tex", "-q"]) for _ in range(2)]
    assert [each.wait() for each in runs] == [0, 0]
    assert DECK.read_text() == run("main.tex", "-o", "-").out
    assert len(list(Path().iterdir())) == 3


def test_a_closed_pipe_ends_the_run_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(["paper2beamer", "main.tex", "--dump-paper"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
