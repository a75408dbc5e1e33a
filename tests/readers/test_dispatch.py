import pytest

from paper2beamer.problems import InputError
from tests.readers.latex.papers import article, read_path, text_of, write


def test_endings_match_in_any_case(tmp_path):
    write(tmp_path, {"My Paper (final).TEX": article("Text.")})
    assert text_of(read_path(tmp_path / "My Paper (final).TEX")) == "Text."


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("absent.tex", None, "no such file"),
        ("paper.docx", "PK", "unknown kind of input"),
        ("empty.tex", " \n", "is empty"),
        ("binary.tex", bytes(range(256)), "is a binary file"),
        ("zeros.tex", bytes(256), "is a binary file"),
        ("renamed.tex", "%PDF-1.7\n1 0 obj", "is not LaTeX"),
        ("macros.tex", r"\newcommand{\a}{b}", "has no text"),
        ("talk.tex", "\\documentclass[t]{beamer}\n\\begin{document}Hello\\end{document}", "is a Beamer deck"),
    ],
)
def test_bad_input_is_refused_with_its_name_and_the_cause(tmp_path, name, content, cause):
    write(tmp_path, {} if content is None else {name: content})
    with pytest.raises(InputError, match=cause) as refusal:
        read_path(tmp_path / name)
    assert refusal.value.position.file.endswith(name)
