import json
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from paper2beamer import pipeline
from paper2beamer.version import VERSION
from tests.needs import needs

DECK = Path("main-slides.tex")
FIGURE = r"""Figure~\ref{f} shows the network of gauges.
\begin{figure}\includegraphics{map.png}\caption{The gauges form a chain along the river.}\label{f}\end{figure}
"""


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def add_figure():
    Image.new("RGB", (600, 300), "blue").save("map.png")
    Path("method.tex").write_text(Path("method.tex").read_text() + FIGURE)


def test_a_run_writes_one_file_and_says_how_many_slides_it_has(run):
    done = run("main.tex")
    frames = DECK.read_text().count("\\begin{frame}")
    assert (done.status, done.out, done.err) == (0, "", f"Wrote main-slides.tex: {frames} slides.\n")
    assert frames >= 4
    assert sorted(files()) == ["main-slides.tex", "main.tex", "method.tex"]


@pytest.mark.parametrize(
    ("arguments", "name", "start"),
    [
        (["-t", "marp"], "main-slides.md", "---\n"),
        (["-o", "talks/new/talk.JSON"], "talks/new/talk.JSON", "{"),
        (["-o", "talk.ltx", "--to", "beamer"], "talk.ltx", "%"),
        (["--output-dir", "out", "-t", "json"], "out/main-slides.json", "{"),
    ],
)
def test_the_name_and_the_format_follow_each_other(run, arguments, name, start):
    assert run("main.tex", "-q", *arguments).err == ""
    assert Path(name).read_text().startswith(start)


def test_standard_output_gets_the_same_bytes_as_the_file_in_any_folder(run, tmp_path_factory):
    twin = shutil.copytree(".", tmp_path_factory.mktemp("twin") / "another name")
    before = files()
    printed = run("main.tex", "-o", "-", "--no-cache").out
    assert files() == before
    run(twin)
    assert (twin / DECK).read_text() == printed


def test_dump_paper_prints_the_paper_and_writes_nothing(run):
    paper = json.loads(run("main.tex", "--dump-paper").out)
    assert [section["title"] for section in paper["sections"]] == ["Introduction", "Shared Readings", "Results"]
    assert not DECK.exists()


def test_help_fits_two_screens_and_version_is_printed(run):
    assert len(run("--help").out.splitlines()) <= 60
    assert run("--version").out == f"paper2beamer {VERSION}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "name a paper"),
        (["absent.tex"], "absent.tex: error: no such file"),
        (["main.tex", "-o", "talk.pdf"], "add --pdf"),
        (["main.tex", "-o", "talk"], "cannot tell the format"),
        (["main.tex", "-o", "talk.md", "-t", "beamer"], "cannot hold --to beamer"),
        (["main.tex", "-o", "method.tex", "--force"], "never overwritten"),
        (["main.tex", "-o", "main.tex/talk.tex"], "cannot make it"),
        (["main.tex", "-o", ".", "-t", "marp"], "not an ordinary file"),
        (["main.tex", "--depfile", "method.tex"], "did not write"),
        (["main.tex", "--depfile", "method.tex", "--force"], "never overwritten"),
        (["main.tex", "--depfile", "main-slides.tex"], "the deck itself"),
        (["main.tex", "--minutes", "-3"], "above 0"),
        (["main.tex", "--minutes", "5", "--slides", "5"], "not allowed with"),
        (["main.tex", "--topics", "datasets"], "did you mean 'dataset'"),
        (["main.tex", "--template", "absent"], "no such template folder"),
        (["main.tex", "--refresh", "title"], "deck that exists"),
        (["main.tex", "-t", "json", "--pdf"], "need slides"),
        (["main.tex", "-o", "-", "--check"], "needs a deck in a file"),
        (["main.tex", "--check", "--force"], "writes nothing"),
        (["main.tex", "method.tex", "-o", "talk.tex"], "use --output-dir"),
        (["main.tex", "-j", "0"], "at least 1"),
    ],
)
def test_bad_usage_is_explained_and_nothing_is_touched(run, arguments, message):
    before = files()
    done = run(*arguments)
    assert (done.status, files()) == (2, before)
    assert message in done.err


def test_a_flag_beats_the_settings_file_which_beats_what_the_deck_remembers(run):
    def venue(*arguments):
        assert run("main.tex", *arguments).status == 0
        return re.findall(r"Hall \w+", DECK.read_text().partition("\\begin{document}")[0])

    assert venue("--venue", "Hall One") == venue() == venue("--force") == ["Hall One"]
    Path("paper2beamer.toml").write_text('venue = "Hall Two"')
    assert venue("--venue", "Hall Three") == ["Hall Three"]
    assert venue() == ["Hall Two"]
    Path("paper2beamer.toml").unlink()
    assert venue() == []


@pytest.mark.parametrize("options", ['{"grobid": "http://localhost:8070"}', '{"trust": true}'])
def test_a_deck_cannot_name_a_server_or_grant_trust(run, change, options):
    run("main.tex")
    change(DECK, "options {}", f"options {options}")
    done = run("main.tex")
    assert done.status == 2
    assert "cannot be set in a file" in done.err


@pytest.mark.parametrize("deck", ["talk.tex", "talk.md"])
def test_edits_outlive_a_renamed_section_and_a_change_under_them_is_told(run, change, deck):
    run("main.tex", "-o", deck)
    change(deck, "running median", "MY median")
    change("method.tex", "Shared Readings", "Gossip")
    change("main.tex", "twelve", "thirteen")
    done = run("main.tex", "-o", deck)
    text = Path(deck).read_text()
    assert re.match(rf"{deck}:\d+: warning: 'section-gossip' has a new version \(method.tex, Gossip\)", done.err)
    assert ("MY median" in text, "thirteen" in text, text.count("method.tex")) == (True, True, 1)

    assert "did you mean 'section-gossip'" in run("main.tex", "-o", deck, "--refresh", "section-gosip").err
    run("main.tex", "-o", deck, "--refresh", "section-gossip")
    assert Path(deck).read_text() == run("main.tex", "-o", "-", "-t", "marp" if "md" in deck else "beamer").out
    assert Path(f"{deck}.bak").read_text() == text


@pytest.mark.parametrize("cache", [[], ["--no-cache"]])
def test_check_follows_the_paper_the_settings_and_the_images_but_not_edits(run, change, cache):
    def status(*arguments):
        before = files()
        done = run("main.tex", "-o", "talk.md", "--check", *cache, *arguments)
        assert files() == before
        return done.status

    add_figure()
    Image.open("map.png").save("map.pdf")
    change("method.tex", "map.png", "map.pdf")
    assert status() == 1
    run("main.tex", "-o", "talk.md", "--slides", 8)
    change("talk.md", "running median", "MY median")
    change("main.tex", "\\maketitle", "% a remark\n\\maketitle")
    assert (status(), status("--slides", 9)) == (0, 1)
    shutil.rmtree("talk-figures")
    assert status() == 1
    run("main.tex", "-o", "talk.md")
    assert status() == 0
    change("main.tex", "twelve", "thirteen")
    assert status() == 1


def test_strict_fails_on_a_warning_each_time_and_names_the_file_from_here(run, change, monkeypatch, paper):
    assert run("main.tex", "--strict").status == 0
    change("method.tex", "two neighbours", "\\unheardof{} neighbours")
    monkeypatch.chdir(paper.parent)
    for _ in range(2):
        done = run(f"{paper.name}/main.tex", "--strict", "-q")
        assert done.status == 1
        assert done.err.startswith(f"{paper.name}/method.tex:2: warning: ")


def test_exported_templates_can_be_changed_and_the_deck_follows_them(run, change):
    assert run("--export-templates", "look").status == 0
    run("main.tex", "--template", "look")
    change("look/beamer/title.tex.j2", "\\titlepage", "\\titlepage MY LOGO")
    run("main.tex")
    assert "MY LOGO" in DECK.read_text()


def test_a_bundle_has_the_authors_edits_and_every_picture(run, change):
    add_figure()
    Image.new("RGB", (9, 9), "red").save("logo.png")
    run("main.tex", "-o", "talks/talk.tex")
    change("talks/talk.tex", "\\end{document}", "\\begin{frame}\\includegraphics{../logo}\\end{frame}\n\\end{document}")
    assert run("main.tex", "-o", "talks/talk.tex", "--bundle", "talk.zip").status == 0
    with zipfile.ZipFile("talk.zip") as bundle:
        shown = re.findall(r"\\includegraphics(?:\[.*?\])?\{(.*?)\}", bundle.read("talk.tex").decode())
        assert [bundle.read(name) for name in shown] == [Path(name).read_bytes() for name in ("map.png", "logo.png")]
    assert "{../map.png}" in Path("talks/talk.tex").read_text()


@needs("latexmk")
def test_pdf_is_built_beside_the_deck(run):
    assert run("main.tex", "--pdf").err.endswith("Built main-slides.pdf.\n")
    assert Path("main-slides.pdf").read_bytes().startswith(b"%PDF")


def test_the_deck_is_written_even_if_its_pdf_cannot_be(run, monkeypatch):
    monkeypatch.setenv("PATH", os.devnull)
    done = run("main.tex", "--pdf")
    assert (done.status, DECK.exists()) == (2, True)
    assert "not on the PATH" in done.err


def test_a_bug_shows_its_traceback_only_when_asked(run, monkeypatch):
    monkeypatch.setattr(pipeline, "render", lambda *arguments: 1 / 0)
    brief, full = run("main.tex"), run("main.tex", "-v")
    assert (brief.status, len(brief.err.splitlines()), "Traceback" in full.err) == (3, 1, True)


@pytest.mark.parametrize("jobs", [1, 2])
def test_many_papers_go_on_past_a_bad_one_and_never_share_a_deck(run, jobs):
    Path("empty.tex").touch()
    Path("old").mkdir()
    shutil.copy("main.tex", "old")
    done = run("empty.tex", "main.tex", "old/main.tex", "--output-dir", "out", "-j", jobs)
    clash, bad, good = done.err.splitlines()
    assert done.status == 2
    assert clash.startswith("old/main.tex: error: its deck would have the same name")
    assert bad.startswith("empty.tex: error")
    assert good.startswith("Wrote out/main-slides.tex")
    assert [path.name for path in Path("out").iterdir()] == ["main-slides.tex"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf_8_reaches_the_json_and_the_depfile(run):
    name = os.fsdecode(b"caf\xe9.tex")
    Path("main.tex").rename(name)
    assert run(name, "-o", "talk.json", "--depfile", "talk.d").status == 0
    assert b"caf\xe9.tex:" in Path("talk.d").read_bytes()
    slides = json.loads(Path("talk.json").read_text())["slides"]
    assert name in {bullet["source"]["file"] for slide in slides for bullet in slide["bullets"]}


def test_a_picture_that_is_only_a_pointer_to_one_gets_a_warning(run):
    add_figure()
    Path("map.png").write_text("oid sha256:00\nsize 12345\n")
    result = run("main.tex")
    assert result.status == 0
    assert "method.tex:5: warning: map.png is damaged or not a picture" in result.err
