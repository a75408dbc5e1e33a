"""The cache saves work, and never changes the answer."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from paper2beamer import job, pipeline
from paper2beamer.language import parser
from paper2beamer.problems import Notice

DECK = Path("main-slides.tex")


def modules_of_a_run(*arguments):
    script = "import sys; from paper2beamer.cli import main; status = main(); print(*sys.modules); sys.exit(status)"
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    return set(done.stdout.split())


def test_an_unchanged_paper_is_not_read_and_a_comment_loads_no_model(run, change):
    models = {"spacy", "numpy", "paper2beamer.language"}
    subprocess.run([sys.executable, "-m", "paper2beamer", "main.tex", "-q"], check=True)
    assert not modules_of_a_run("main.tex") & {*models, "paper2beamer.readers", "jinja2"}
    change("method.tex", "\\section", "% a remark\n\\section")
    assert not modules_of_a_run("main.tex") & models
    assert not modules_of_a_run("main.tex", "--check", "--no-cache") & models


def test_an_edit_parses_only_its_new_sentence(run, change, monkeypatch):
    run("main.tex")
    asked, ask = [], parser._ask
    monkeypatch.setattr(parser, "_ask", lambda sentences, name: asked.extend(sentences) or ask(sentences, name))
    change("main.tex", "twelve", "thirteen")
    run("main.tex")
    assert len(asked) == 1
    assert "thirteen" in asked[0]


def test_a_change_is_seen_though_size_and_time_are_the_same(run, change):
    run("main.tex")
    before = Path("main.tex").stat()
    change("main.tex", "twelve", "eleven")
    os.utime("main.tex", ns=(before.st_atime_ns, before.st_mtime_ns))
    run("main.tex")
    assert "eleven" in DECK.read_text()


def test_a_file_that_was_missing_is_read_once_it_appears(run):
    Path("method.tex").rename("later")
    assert "warning" in run("main.tex").err
    Path("later").rename("method.tex")
    assert run("main.tex").err.startswith("Updated")
    assert "median" in DECK.read_text()


def test_a_paper_that_is_saved_during_a_run_is_read_again_by_the_next(run, change, monkeypatch):
    def read_and_then_save(*arguments):
        reading = read(*arguments)
        change("main.tex", "twelve", "thirteen")
        os.utime("main.tex", ns=(time.time_ns(),) * 2)
        return reading

    read = job.read
    with monkeypatch.context() as patch:
        patch.setattr(job, "read", read_and_then_save)
        run("main.tex")
    run("main.tex")
    assert "thirteen" in DECK.read_text()


def test_a_deck_that_was_removed_or_put_back_to_an_old_version_is_made_again(run, change):
    run("main.tex")
    old = DECK.read_text()
    change("main.tex", "twelve", "thirteen")
    run("main.tex")
    new = DECK.read_text()
    for undo in (DECK.unlink, lambda: DECK.write_text(old)):
        undo()
        run("main.tex")
        assert DECK.read_text() == new


def test_a_warning_from_the_last_plan_moves_with_its_line(run, change, monkeypatch):
    def plan_with_a_warning(paper, *rest):
        return replace(plan(paper, *rest), notices=(Notice("look", paper.sections[1].position),))

    plan = pipeline.plan
    monkeypatch.setattr(pipeline, "plan", plan_with_a_warning)
    assert run("main.tex").err.startswith("method.tex:1: warning: look")
    monkeypatch.delattr(pipeline, "plan")
    change("method.tex", "\\section", "% a remark\n\\section")
    assert run("main.tex").err.startswith("method.tex:2: warning: look")


def test_no_cache_writes_none_and_a_ruined_one_changes_nothing(run, monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    monkeypatch.setattr("paper2beamer.output.cache.user_cache_path", lambda *_, **__: folder)
    expected = run("main.tex", "-o", "-", "--no-cache").out
    assert not any(folder.iterdir())
    for _ in range(2):
        assert run("main.tex", "-o", "-").out == expected
        (stored,) = folder.iterdir()
        stored.write_bytes(stored.read_bytes()[::-1])
