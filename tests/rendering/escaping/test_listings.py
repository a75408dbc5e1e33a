import subprocess

import pytest

from paper2beamer.exhibits import Code
from paper2beamer.rendering.escaping import latex_listing, markdown_listing
from tests.maths.programs import complaints, marp_slides, typeset
from tests.needs import needs
from tests.rendering.escaping.samples import squeezed

SOURCES = [
    "def f(x):\n\treturn x % 2  # 'odd' $a_b & {c}",
    "a\n\\end{verbatim}\n\\end{frame}\n\n[b] \\input{secret}",
    "```\n---\n<!-- a -->\n````\n<b>b</b>",
    "% paper2beamer: intro 01234567\nx -- y",
    "λ → é",
]


def test_plain_code_stays_verbatim_with_its_indent():
    listing = latex_listing(Code("if a:\n\tb\n"))
    assert listing.source == "\\begin{verbatim}\nif a:\n    b\n\\end{verbatim}"
    assert listing.fragile


@pytest.mark.parametrize(("language", "fence"), [("Python", "```python"), ("a\n<b>", "```")])
def test_a_fence_names_only_a_plain_language(language, fence):
    assert markdown_listing(Code("a", language)) == f"{fence}\na\n```"


@needs("pdflatex", "pdftotext")
def test_nothing_breaks_out_of_a_frame(tmp_path):
    listings = [latex_listing(Code(source)) for source in SOURCES]
    body = "\n".join(
        f"\\begin{{frame}}[plain{',fragile' * each.fragile}]\n{each.source}\n\\end{{frame}}" for each in listings
    )
    assert complaints(typeset(tmp_path, body, [line for each in listings for line in each.needs])) == []
    printed = subprocess.run(
        ["pdftotext", "-raw", "deck.pdf", "-"], cwd=tmp_path, capture_output=True, text=True
    ).stdout
    assert list(map(squeezed, printed.split("\f")[:-1])) == list(map(squeezed, SOURCES))


@needs("marp")
def test_nothing_breaks_out_of_a_fence(tmp_path):
    slides = marp_slides(tmp_path, [markdown_listing(Code(source)) for source in SOURCES])
    assert [slide.find(".//code").text_content() for slide in slides] == [f"{s.expandtabs(4)}\n" for s in SOURCES]
