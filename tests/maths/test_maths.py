import pytest
from hypothesis import given
from hypothesis import strategies as st

from paper2beamer import maths


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (r"\foo + 1", r"\foo is not known"),
        (r"\text{a \foo}", r"\foo is not known"),
        ("{x", "a { is not closed"),
        ("x}", "a } closes nothing"),
        (r"\frac{a}", r"\frac lacks an argument"),
        ("x^", "^ lacks an argument"),
        ("x^a^b", "it has a double superscript"),
        ("x^2'", "it has a double superscript"),
        ("x_a^b_c", "it has a double subscript"),
        (r"x\limits_a", r"\limits does not follow an operator"),
        (r"\left( a", r"a \left has no \right"),
        (r"\left( {a \right)}", r"a \right has no \left"),
        (r"\left a \right)", r"\left is not followed by a delimiter"),
        ("a & b", "an & stands outside an alignment"),
        (r"a \\ b", "a line break stands outside an alignment"),
        (r"\begin{cases} a & b & c \end{cases}", "a line of cases has too many columns"),
        (r"\begin{array}{c} a & b \end{array}", "a line of array has too many columns"),
        (r"\begin{matrix} a \end{pmatrix}", "the environment matrix is not closed"),
        (r"\begin{tikzcd} a \end{tikzcd}", "the environment tikzcd is not known"),
        (r"a \over b \over c", r"a second \over is ambiguous"),
        (r"\text{a_b}", "a _ is out of place in text"),
        ("中", "the character 中 is not known"),
        ("{" * 500 + "}" * 500, "it is nested too deeply"),
        (r"\hat" * 500 + " x", "it is nested too deeply"),
    ],
)
def test_a_fault_is_named(source, cause):
    assert maths.fault(source, display=True) == cause


@pytest.mark.parametrize(
    "source",
    [
        r"\input{secret}", r"\immediate\write18{ls}", r"\def\a{b}", r"\newcommand{\a}{b}", r"\csname input\endcsname",
        "^^5cinput{secret}", r"\text{^^5cinput}", r"\href{javascript:a}{b}", r"\require{html}", r"\style{a}{b}",
        "a % b", r"a $ \par $ b", r"\text{$\catcode`a=0$}", r"\end{frame}", "#1", "a\\", "a\x00",
    ],
)  # fmt: skip
def test_maths_that_could_run_something_never_reaches_a_deck(source):
    assert maths.fault(source)
    assert maths.for_beamer(source)[0] == maths.for_marp(source) == r"[\ldots]"


@pytest.mark.parametrize(
    ("source", "written"),
    [
        (r"x_i^2 + \alpha_{j} \leq \frac{a}{b}", r"x_i^2 + \alpha_j \leq \frac{a}{b}"),
        (r"\bm x + {\bf v}_{\rm max}", r"\boldsymbol{x} + {\mathbf{v}}_{\mathrm{max}}"),
        (r"\mathbbm{1} \mathds{R}", r"\mathbf{1} \mathbb{R}"),
        (r"a,\\b", r"a,\;b"),
        (r"{a \over b}", r"{\frac{a}{b}}"),
        (r"x_\max", r"x_{\max}"),
        ("α ≤ 10⁻³", r"\alpha \leq 10^{-3}"),
        (r"\pdv{f}{x}", r"\frac{\partial f}{\partial x}"),
        (r"\text{caf\'e 5\%}", r"\text{café 5\%}"),
        (r"\text{if $x$}", r"{\text{if }{x}}"),
        (r"a\label{\input{x}}\nonumber", "a"),
        (r"\textcolor{papersown}{x}", "{x}"),
        (r"{\color{red} x}", r"{\textcolor{red}{x}}"),
        (r"a\hspace{\input{x}}b\kern-5pt c", r"a\hspace{1em}b\hspace{-0.5em}c"),
        (r"\bm{x_i}_j", r"\boldsymbol{x_i}{}_j"),
        ("a\\ ", "a\\ {}"),
        (
            r"\begin{eqnarray*} a &=& b \\[2pt] [c] \\ \end{eqnarray*}",
            r"\begin{aligned} a & = b \\ {}[c] \end{aligned}",
        ),
    ],
)
def test_maths_is_written_in_forms_that_both_formats_know(source, written):
    assert maths.for_beamer(source) == (written, ())
    assert maths.for_marp(source) == written


def test_a_command_of_a_package_names_it_and_has_a_form_for_mathjax():
    assert maths.for_beamer(r"a \coloneqq b") == (r"a \coloneqq b", (r"\usepackage{mathtools}",))
    assert maths.for_marp(r"a \coloneqq b") == r"a \mathrel{:=} b"


def test_maths_for_marp_cannot_read_as_html():
    assert maths.for_marp("<b>x-->") == "< b>x-- >"


@pytest.mark.parametrize(
    ("source", "text"),
    [(r"\alpha", "α"), ("10^{-3}", "10⁻³"), (r"\mathrm{CO}_2", "CO₂"), (r"30^\circ", "30°"), (r"k \le 5\%", "k ≤ 5%"),
     ("x_i", None), (r"\frac{a}{b}", None), (r"\mathbf{x}", None), (r"\foo", None)],
)  # fmt: skip
def test_only_trivial_maths_has_a_plain_form(source, text):
    assert maths.as_unicode(source) == text


def test_commands_are_known_with_or_without_their_backslash():
    assert all(map(maths.is_command, ["alpha", r"\frac", "left", "text", ",", "rm"]))
    assert not any(map(maths.is_command, ["input", "x", r"\section"]))


PIECES = [
    *"{}[]^_&$'*<% x1é²", "\\", "\\\\", r"\text", r"\frac", r"\sqrt", r"\left", r"\right", r"\bf", r"\color", r"\'",
    r"\begin{array}", r"\end{array}", r"\begin{aligned}", r"\end{aligned}", r"\dv", r"\kern", r"\big", r"\hat",
]  # fmt: skip


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join)))
def test_any_source_gets_an_answer_that_is_itself_sound(source):
    assert maths.fault(maths.for_beamer(source)[0]) is None
    assert min(maths.extent(source, display=True)) >= 0
    assert "\n" not in maths.for_marp(source)
