from dataclasses import replace

import pytest

from paper2beamer.deck import Deck, SlideKind
from paper2beamer.exhibits import Code, Formula
from paper2beamer.problems import InputError
from paper2beamer.text import prose
from tests.layout.slides import CLAIM, bullet, grid, picture, slide, text
from tests.rendering.gallery import MERGED, rendered

both_formats = pytest.mark.parametrize("to", ["beamer", "marp"])
PLAIN = slide(bullet("Moss is 90% water", "So is $x$"), notes=["Moss is wet."])


def block(made, **options):
    return rendered(made, **options).slides[0]


def test_a_frame_is_what_an_author_would_write():
    assert block(PLAIN).text.splitlines() == [
        '% Source: main.tex, section "Walls"',
        r"\begin{frame}{Damp walls}",
        r"  \begin{itemize}\large",
        r"    \item Moss is 90\% water",
        r"    \begin{itemize}",
        r"      \item So is $x$",
        r"    \end{itemize}",
        r"  \end{itemize}",
        r"  \note[item]{Moss is wet.}",
        r"\end{frame}",
    ]


def test_a_marp_slide_is_plain_markdown():
    assert block(PLAIN, to="marp").text == (
        '<!-- Source: main.tex, section "Walls" -->\n<!-- _class: large -->\n\n## Damp walls\n\n'
        "- Moss is 90% water\n  - So is $x$\n\n<!--\nNotes\n• Moss is wet.\n-->\n"
    )


@both_formats
def test_a_block_does_not_depend_on_the_other_slides(to):
    others = (slide(body=MERGED), slide(CLAIM, kind=SlideKind.BACKUP), slide(body=picture("400x300")))
    together = [each.text for each in rendered(*others, PLAIN, to=to).slides]
    assert together == [block(each, to=to).text for each in (*others, PLAIN)]


def test_a_frame_needs_only_the_packages_that_it_uses():
    def packages(made):
        return [line for line in block(made).needs if line.startswith(r"\usepackage")]

    assert packages(PLAIN) == packages(slide(body=Formula("x"))) == []
    assert packages(slide(body=grid("A|B", "1|2"))) == [r"\usepackage{booktabs}"]
    assert packages(slide(body=MERGED)) == [r"\usepackage{booktabs}", r"\usepackage{multirow}"]


def test_a_table_keeps_its_merged_and_bold_cells_in_beamer():
    source = block(slide(body=MERGED)).text
    assert r"\multicolumn{2}{c}{\textbf{Summer}}" in source
    assert r"\cmidrule(lr){4-5}" in source
    assert r"\multirow{2}{*}{Brick} & 1.5 & \textbf{2.5} & $3 \pm 1$ & 4 \\" in source


def test_marp_gets_html_only_for_a_table_that_needs_it():
    assert "| A | B |\n| :-- | --: |\n| 1 | **2** |\n" in block(slide(body=grid("A|B", "1|*2*")), to="marp").text
    source = block(slide(body=MERGED), to="marp").text
    assert '<td rowspan="2" align="left">Brick</td>' in source
    assert 'colspan="2" align="center">Summer</th>' in source
    assert "\n\n$3 \\pm 1$\n\n</td>" in source


def test_a_listing_makes_its_frame_fragile_and_keeps_its_indentation():
    source = block(slide(CLAIM, body=Code("if wet:\n    dry()"))).text
    assert r"\begin{frame}[fragile]" in source
    assert "\nif wet:\n    dry()\n\\end{verbatim}" in source


@pytest.mark.parametrize(("to", "mark"), [("beamer", "[noframenumbering]"), ("marp", "_paginate: skip")])
def test_a_backup_slide_is_not_counted(to, mark):
    assert mark in block(replace(PLAIN, kind=SlideKind.BACKUP), to=to).text
    assert mark not in block(PLAIN, to=to).text


def test_neither_a_note_nor_a_heading_can_end_a_marp_comment():
    source = block(replace(slide(CLAIM, notes=["a --> <script>"]), section="b -->\n# c"), to="marp").text
    assert source.count("-->") == source.count("<!--") == 3
    assert "\n# c" not in source


@pytest.mark.parametrize(
    ("to", "theme", "line"), [("beamer", "Madrid", r"\usetheme{Madrid}"), ("marp", "gaia", "theme: gaia")]
)
def test_a_theme_replaces_the_look(to, theme, line):
    design = rendered(to=to, theme=theme).design.text
    assert line in design.splitlines()
    assert "accent" not in design


def test_a_theme_name_cannot_carry_code():
    with pytest.raises(InputError, match="not the name of a theme"):
        rendered(theme=r"x}\input{y")


def test_the_title_is_quoted_in_the_front_matter():
    metadata = rendered(deck=Deck(text(r'Névé: "$\alpha$"'), (), short_title=prose("A: b")), to="marp").metadata.text
    assert metadata == 'title: "Névé: \\"α\\""\nfooter: "A: b"\n'


@both_formats
def test_a_slide_that_cannot_fit_is_written_whole_with_a_warning(to):
    result = rendered(slide(*[CLAIM] * 12, body=picture("missing")), to=to)
    assert result.slides[0].text.count(CLAIM) == 12
    assert "See the paper" in result.slides[0].text
    assert str(result.notices[-1]).startswith("main.tex: warning: slide walls may not fit")


def test_characters_that_latex_cannot_print_get_one_warning():
    slides = (slide("Moss is 苔"), slide("苔 again"))
    assert ["such as 苔," in notice.message for notice in rendered(*slides).notices] == [True]
    assert rendered(*slides, to="marp").notices == ()


def test_a_lead_in_is_never_taken_for_a_subtitle():
    assert "{Damp walls}\n  \\noindent{[}1] gives\n" in block(slide(body=Formula("x"), lead_in="[1] gives")).text
