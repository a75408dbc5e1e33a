"""With the real make and the real pre-commit."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pre_commit.clientlib import load_manifest

from tests.needs import needs

MANIFEST = Path(__file__).parents[2] / ".pre-commit-hooks.yaml"
DECK = Path("main-slides.tex")

pytestmark = pytest.mark.usefixtures("paper", "installed")


def call(*command):
    return subprocess.run(command, capture_output=True, text=True)


def let_time_pass():
    earlier = time.time() - 60
    for path in Path().iterdir():
        os.utime(path, (earlier, earlier))


@needs("make")
@pytest.mark.parametrize("follows_includes", [True, False])
def test_make_comes_to_rest_even_when_the_deck_stays_the_same(change, follows_includes):
    depfile = " --depfile talk.d\n-include talk.d" if follows_includes else ""
    Path("Makefile").write_text(f"talk.tex: main.tex\n\tpaper2beamer main.tex -o $@{depfile}\n")
    assert (call("make").returncode, call("make", "-q").returncode) == (0, 0)
    first = Path("talk.tex").read_text()

    let_time_pass()
    change("method.tex" if follows_includes else "main.tex", "\\section", "% a remark\n\\section")
    assert [call("make", *options).returncode for options in (["-q"], [], ["-q"])] == [1, 0, 0]
    assert Path("talk.tex").read_text() == first

    let_time_pass()
    Path("paper2beamer.toml").touch()
    assert call("make", "-q").returncode == follows_includes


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
