import re

import pytest

from paper2beamer import maths
from tests.maths.programs import typeset
from tests.needs import needs

FORMULAS = [
    r"f(x) = \alpha x_i^2 + \beta \leq -1",
    r"\sum_{i=1}^{N} \log p(y_i \mid x_i; \theta)",
    r"\int_0^\infty \frac{\sin t}{\sqrt{1 + t^2}} \, \mathrm{d}t",
    r"\left( \frac{a + b}{c} \right)^2 \quad \text{for all gauges } c",
    r"\underbrace{a + b + c}_{\text{drift}} \times \max_{k \in K} w_k",
    r"\begin{aligned} u &= \frac{1}{2} m v^2 \\ w &= m g h \\ e &= u + w \end{aligned}",
    r"g(x) = \begin{cases} 1 & \text{if } x > 0 \\ 0 & \text{otherwise} \end{cases}",
    r"M = \begin{pmatrix} a & b & c \\ d & e & f \\ g & h & i \end{pmatrix}",
]


@needs("pdflatex")
@pytest.mark.parametrize(("display", "style"), [(True, r"\displaystyle"), (False, "")])
def test_the_estimate_is_close_to_what_tex_sets(tmp_path, display, style):
    report = r"\typeout{box \the\wd0, \the\dimexpr\ht0+\dp0, \csname f@size\endcsname}"
    log = typeset(tmp_path, "\n".join(rf"\setbox0\hbox{{${style} {formula}$}}{report}" for formula in FORMULAS))
    boxes = [tuple(map(float, box)) for box in re.findall(r"box (\S+)pt, (\S+)pt, (\S+)", log)]
    for formula, (width, height, em) in zip(FORMULAS, boxes, strict=True):
        estimate = maths.extent(formula, display)
        assert estimate[0] == pytest.approx(width / em, rel=0.12), formula
        assert 0.85 < estimate[1] / (height / em) < 1.3, formula  # every letter is taken to be tall and deep
