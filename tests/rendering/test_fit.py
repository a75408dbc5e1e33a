"""What the layout says will fit must fit in TeX and in a browser."""

import json
import re
import subprocess
from functools import cache

import pytest

from paper2beamer.layout import Canvas
from tests.layout.slides import Pictures
from tests.needs import needs
from tests.rendering.gallery import gallery, rendered, write

# For each slide: how far its content reaches into the footer or the margin, and whether its maths or pictures failed.
PROBE = """<script>addEventListener("load", () => { document.title = JSON.stringify(
  [...document.querySelectorAll("section")].map(slide => {
    const style = getComputedStyle(slide), page = slide.getBoundingClientRect(), zoom = page.height / 720;
    const boxes = [...slide.querySelectorAll("h1,h2,li,p,table,img,pre")].map(each => each.getBoundingClientRect());
    const past = (side, padding) => Math.max(...boxes.map(box => box[side] - page[side])) / zoom + parseFloat(padding);
    return [Math.max(past("bottom", style.paddingBottom), past("right", style.paddingRight)),
      !!slide.querySelector("[data-mjx-error]") || [...slide.querySelectorAll("img")].some(each => !each.naturalWidth)];
  })) })</script>"""


@cache
def full_deck(aspect):
    return gallery(Canvas(Pictures(), aspect))


def written(folder, to, aspect, **options):
    blocks = rendered(deck=full_deck(aspect), to=to, aspect=aspect, **options)
    assert blocks.notices == ()
    return write(blocks, to, folder)


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout.decode(errors="replace")


@pytest.mark.parametrize(
    ("engine", "aspect"),
    [
        pytest.param(engine, aspect, marks=needs(engine))
        for engine, aspect in [("pdflatex", "16:9"), ("pdflatex", "4:3"), ("xelatex", "16:9"), ("lualatex", "4:3")]
    ],
)
def test_full_slides_compile_and_fit(tmp_path, engine, aspect):
    deck = written(tmp_path, "beamer", aspect)
    run(engine, "-interaction=nonstopmode", deck.name, folder=tmp_path)
    log = deck.with_suffix(".log").read_text(errors="replace")
    assert re.findall(r"(?:Overfull|Missing character).*", log) == []
    assert f"({len(full_deck(aspect).slides)} pages" in log


@needs("pdflatex")
def test_every_layout_compiles_under_another_theme(tmp_path):
    deck = written(tmp_path, "beamer", "16:9", theme="Madrid")
    assert "beamerthemeMadrid" in run("pdflatex", "-interaction=nonstopmode", deck.name, folder=tmp_path).replace(
        "\n", ""
    )


@needs("marp", "chromium")
@pytest.mark.parametrize("aspect", ["16:9", "4:3"])
def test_full_slides_fit_in_a_browser(tmp_path, aspect):
    deck, page = written(tmp_path, "marp", aspect), tmp_path / "deck.html"
    run("marp", "--no-stdin", "--no-config", "--template", "bare", deck.name, folder=tmp_path)
    page.write_text(page.read_text().replace("</body>", PROBE + "</body>"))
    options = ("--headless", "--no-sandbox", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND")
    dom = run(
        "chromium", *options, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", page.as_uri(), folder=tmp_path
    )
    slides = json.loads(re.search(r"<title>(.*?)</title>", dom)[1])
    assert len(slides) == len(full_deck(aspect).slides)
    assert [(number, past, broken) for number, (past, broken) in enumerate(slides) if past > 1 or broken] == []
