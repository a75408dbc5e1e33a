import pytest

from tests.readers.latex.papers import read, text_of


@pytest.mark.parametrize(
    "assignment",
    [
        r"\sfcode 42 1000 \sfcode 63 1000 ",
        r"\sfcode`\.=1000 ",
        r"\catcode`_=12 ",
        r"\catcode`\~\active ",
        r'\mathcode`\,="8000 ',
        r"\chardef\tick=`\a",
        r"\font\big=cmr10 at 12pt\relax ",
        r"\spaceskip 1em ",
    ],
)
def test_a_primitive_assignment_takes_no_words_with_it(tmp_path, assignment):
    reading = read(tmp_path, r"We apply \term{ops} twice.", rf"\newcommand{{\term}}[1]{{\emph{{{assignment}{{}}#1}}}}")
    assert text_of(reading) == "We apply ops twice."


def test_words_right_after_an_assignment_stay(tmp_path):
    assert text_of(read(tmp_path, r"We apply {\sfcode 42 1000 \itshape ops} twice.")) == "We apply ops twice."
