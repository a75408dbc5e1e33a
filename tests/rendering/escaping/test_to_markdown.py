import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paper2beamer.rendering.escaping import html, html_comment, markdown
from paper2beamer.text import Run, RunKind, Style, prose
from tests.maths.programs import marp_slides
from tests.needs import needs
from tests.rendering.escaping.samples import random_texts, squeezed


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("naïve snake_case, R&D 5% (α)", "naïve snake_case, R&D 5% (α)"),
        ("costs $5 or $6", r"costs \$5 or \$6"),
        ("1. first", r"1\. first"),
        ("1.5 times", "1.5 times"),
        ("- item", r"\- item"),
        ("---", r"\---"),
        (":smile: at 10:30:00", ":<wbr>smile: at 10:30:00"),
        ("one\ntwo", "one two"),
        ("<script>", r"\<script\>"),
    ],
)
def test_only_what_markdown_would_read_is_escaped(words, expected):
    assert markdown(prose(words)) == expected


def test_emphasis_uses_stars_with_the_spaces_outside():
    assert markdown((Run("a"), Run(" bold ", style=Style.BOLD), Run("word"))) == "a **bold** word"


def test_a_digit_after_maths_does_not_keep_it_open():
    assert markdown((Run(r" \times ", RunKind.MATHS), Run("2"))) == r"$\times$<wbr>2"


def test_a_link_that_would_run_a_script_is_only_its_words():
    text = (Run("click", RunKind.LINK, targets=("javascript:alert(1)",)),)
    assert markdown(text) == html(text) == "click"


def test_html_shows_trivial_maths_as_characters():
    assert html((Run("a<b ", style=Style.BOLD), Run(r"\alpha^2", RunKind.MATHS))) == "<strong>a&lt;b</strong> α²"


@given(st.text(st.characters(categories=["L", "N", "P", "S"], max_codepoint=0x24F), min_size=1))
def test_html_reads_back_as_the_same_text(words):
    assert lxml.html.fromstring(f"<p>{html(prose(words))}</p>").text_content() == words


@given(st.text("-<>! a"))
def test_a_note_cannot_end_its_comment(words):
    note = html_comment(prose(words))
    assert "-->" not in note and "--!>" not in note and "<!--" not in note
    assert squeezed(note) == squeezed(words)


def seen(element):
    """Each character that shows, with whether it is italic and bold. A formula is one ∎."""
    for formula in element.xpath(".//mjx-container"):
        formula.clear(keep_tail=True)
        formula.text = "∎"
    found = []
    for piece in element.xpath(".//text()"):
        holder = piece.getparent().getparent() if piece.is_tail else piece.getparent()
        tags = {each.tag for each in (holder, *holder.iterancestors())}
        found += [(character, "em" in tags, "strong" in tags) for character in squeezed(piece)]
    return found


def meant(text):
    return [
        (character, Style.ITALIC in run.style, Style.BOLD in run.style)
        for run in text
        for character in ("∎" if run.kind is RunKind.MATHS else squeezed(run.text))
    ]


@needs("marp")
def test_any_text_shows_as_itself_in_marp(tmp_path):
    texts = random_texts(250, with_maths=True)
    sources = [
        f"## {markdown(t)}\n\n{markdown(t)}\n\n- {markdown(t)}\n\n| |\n|-|\n| {markdown(t, True)} |" for t in texts
    ]
    slides = marp_slides(tmp_path, sources)
    assert len(slides) == len(texts)
    wrong = [
        markdown(text)
        for text, slide in zip(texts, slides, strict=True)
        if slide.xpath(".//img") or [seen(place) for place in slide.xpath("h2|p|ul/li|table//td")] != [meant(text)] * 4
    ]
    assert wrong == []
