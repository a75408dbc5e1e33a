import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from paper2beamer.problems import InputError
from paper2beamer.rendering import export_templates, variables
from tests.layout.slides import CLAIM, grid, slide
from tests.rendering.gallery import rendered

SLIDES = (slide(CLAIM), slide(body=grid("A|B", "1|2")))
MANUAL = Path(__file__).parents[2] / "docs" / "templates.md"


@pytest.mark.parametrize("name", ["bullets.tex.j2", "beamer/bullets.tex.j2"])
def test_one_template_can_be_replaced_alone(tmp_path, name):
    (tmp_path / "beamer").mkdir()
    (tmp_path / name).write_text('<< need("\\\\usepackage{soul}") >>Mine: << slide.title >>')
    own, other = rendered(*SLIDES, template=str(tmp_path)).slides
    assert (own.text, own.needs) == ("Mine: Damp walls\n", (r"\usepackage{soul}",))
    assert other == rendered(*SLIDES).slides[1]


@pytest.mark.parametrize("to", ["beamer", "marp"])
def test_exported_templates_give_the_default_deck(tmp_path, to):
    export_templates(tmp_path)
    assert rendered(*SLIDES, to=to, template=str(tmp_path)) == rendered(*SLIDES, to=to)


def test_exporting_never_overwrites_a_changed_template(tmp_path):
    export_templates(tmp_path)
    (changed := tmp_path / "marp" / "table.md.j2").write_text("mine")
    with pytest.raises(InputError, match=r"table\.md\.j2: error"):
        export_templates(tmp_path)
    assert changed.read_text() == "mine"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("<< slide.heading >>", "heading"),
        ("<% iff slide %>", "iff"),
        ("<< 1 / 0 >>", "division by zero"),
        ("<< slide.__class__.__mro__ >>", "unsafe"),
        ('<% include "../secret.txt" %>', "there is no template"),
    ],
)
def test_an_error_names_the_template_and_the_line(tmp_path, line, cause):
    (tmp_path / "frame.tex.j2").write_text(f"Fine\n{line}\n")
    with pytest.raises(InputError, match=rf"frame\.tex\.j2:2: error: .*{cause}"):
        rendered(*SLIDES, template=str(tmp_path))


def test_a_missing_folder_is_refused_and_a_useless_one_gets_a_warning(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        rendered(template=str(tmp_path / "gone"))
    (tmp_path / "bulets.tex.j2").touch()
    assert "bullets.tex.j2" in rendered(template=str(tmp_path)).notices[0].message


def test_the_manual_names_every_variable():
    named = set(re.findall(r"`(\w+)`", MANUAL.read_text()))
    assert {field.name for each in vars(variables).values() if is_dataclass(each) for field in fields(each)} <= named


def test_the_manuals_template_works(tmp_path):
    (tmp_path / "bullets.tex.j2").write_text(re.search(r"(?s)```jinja\n(.*?)```", MANUAL.read_text())[1])
    assert f"  \\item<+-> {CLAIM}\n" in rendered(*SLIDES, template=str(tmp_path)).slides[0].text
