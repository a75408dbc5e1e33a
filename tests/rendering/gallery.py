"""A deck with every layout, each filled until the layout would take no more."""

from dataclasses import replace
from pathlib import Path

from paper2beamer.deck import Deck, Slide, SlideKind
from paper2beamer.exhibits import Cell, Code, Formula, Pseudocode, Statement, Step
from paper2beamer.layout import fits, fitted
from paper2beamer.rendering import render
from paper2beamer.settings import Settings
from paper2beamer.store import NoStore
from paper2beamer.text import Run, RunKind, prose
from tests.layout.slides import CLAIM, Pictures, bullet, grid, picture, scores, slide, text

LONG_TITLE = "Why moss on a north wall stays damp for days, and what a hundred cheap sensors can tell a mason about it"
ADDRESS = "https://example.org/lists/little/listing.html"
SUM = r"\sum_{i=1}^{n} \frac{w_i - \bar w}{\sigma_i^2}"
MERGED = grid(
    [Cell(text("Wall"), rows=2), Cell(text("Summer"), 2), Cell(text("Winter"), 2)],
    "|Wet|Dry|Wet|Dry",
    [Cell(text("Brick"), rows=2), *(Cell(text(each)) for each in ("1.5", "*2.5*", r"$3 \pm 1$", "4"))],
    "|5|6|7|8",
    "Stone|9|10|11|*12*",
    header_rows=2,
    rules=(4,),
)
WORDY = grid("Wall|What we saw|What we did", *[f"Brick|{CLAIM}, {CLAIM}|{CLAIM}"] * 9, alignments="lll")
THEOREM = Statement("Theorem", (text(f"Let $w > 0$. {CLAIM}, so"), Formula(f"D = {SUM}"), text(CLAIM), text(CLAIM)))


def steps(count, words):
    return Pseudocode(tuple(Step(text(f"*for* $i < {line}$ *do* {words}"), line % 3) for line in range(count)))


def drafts():
    yield slide(bullet(CLAIM, CLAIM, "Lichen does not"), notes=["title: Moss --> wall", CLAIM])
    yield slide(f"{CLAIM} when $x^2 < {SUM}$ holds", title=CLAIM)
    yield slide("Walls", kind=SlideKind.OUTLINE)
    yield slide(f"Author et al., 2020. {LONG_TITLE}", kind=SlideKind.REFERENCES)
    yield slide(body=picture("900x250"), caption=CLAIM)
    yield slide(body=picture("800x374"), notes=[CLAIM, CLAIM])
    yield slide(body=picture("400x400"), caption=LONG_TITLE)
    yield slide(body=picture("200x500"), kind=SlideKind.BACKUP)
    yield slide(body=picture(*["400x300"] * 4, caption="(a) Moss after three days of rain"), caption=CLAIM)
    yield slide(body=picture("400x300", "300x300", "500x300"))
    yield slide(body=MERGED, caption=CLAIM)
    yield slide(CLAIM, body=grid(*scores(30, 20), rules=(4,)), caption=CLAIM)
    yield slide(body=grid(*scores(12, 2), rules=(4, 9)))
    yield slide(body=grid(*[r"Wall|$\begin{pmatrix} a & b \\ c & d \end{pmatrix}$"] * 2))
    yield slide(body=grid(*["|".join([r"$(-\infty, +\infty)$"] * 12)] * 3))
    address = (Run(ADDRESS, RunKind.LINK, targets=(ADDRESS,)),)
    yield slide(body=grid("Wall|Where", [Cell(text(CLAIM)), Cell(address)]))
    yield slide(body=WORDY, caption=CLAIM)
    yield slide(body=Formula(f"D = {SUM}"), lead_in="The dampness is", legend="where $w_i$ is a reading")
    yield slide(body=Formula(" + ".join([SUM] * 6)), lead_in=CLAIM)
    yield slide(body=Formula(r"\begin{aligned}" + r"\\".join([f"D &= {SUM}"] * 3) + r"\end{aligned}"))
    yield slide(body=THEOREM, caption="Drying")
    yield slide(body=steps(40, LONG_TITLE), caption=CLAIM)
    yield slide(body=steps(22, "read"), caption=CLAIM)
    yield slide(body=Code("def dry(wall):\n    return wall.water - 1  # '%' {\n" * 20, "python"), caption=CLAIM)
    yield slide(body=Code("naïve = 1\n\\end{frame}\n---\n  x = '" + "long " * 30 + "'"))


def filled(draft, canvas):
    full = fitted(draft, canvas)
    more = full.bullets[0] if full.bullets else bullet(CLAIM)
    while fits(fuller := replace(full, bullets=(*full.bullets, more)), canvas):
        full = fuller
    return full


def gallery(canvas):
    slides = [replace(filled(draft, canvas), id=f"slide-{number}") for number, draft in enumerate(drafts())]
    return Deck(
        text(f"{LONG_TITLE} in $O(n^2)$"),
        (Slide("title", SlideKind.TITLE, prose(LONG_TITLE)), *slides),
        authors=tuple(f"{chr(65 + number)}. Author-Écrivain" for number in range(20)),
        affiliations=("Institute of Walls, Example University", "Moss & Lichen Laboratory"),
        presenter="A. Author",
        venue="Walls Workshop",
        date="May",
    )


def write(blocks, to, folder):
    """The blocks as one file, with their pictures."""
    for asset in (asset for block in blocks.slides for asset in block.assets):
        (folder / asset.path).parent.mkdir(exist_ok=True)
        (folder / asset.path).write_bytes(asset.make())
    design, metadata, slides = blocks.design.text, blocks.metadata.text, [block.text for block in blocks.slides]
    if to == "marp":
        path, parts = folder / "deck.md", ["---\n", design, metadata, "---\n\n", "\n---\n\n".join(slides)]
    else:
        needs = dict.fromkeys(f"{line}\n" for block in (blocks.metadata, *blocks.slides) for line in block.needs)
        path, parts = folder / "deck.tex", [design, *needs, metadata, "\\begin{document}\n", *slides, "\\end{document}"]
    path.write_text("".join(parts), encoding="utf-8")
    return path


def rendered(*slides, deck=None, **options):
    deck = deck or Deck(prose("Walls"), slides)
    return render(deck, Settings(**options), Pictures(), Path("deck.tex"), NoStore())
