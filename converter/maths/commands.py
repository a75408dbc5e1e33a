"""The maths commands that take arguments, and the environments.

A variant is a row of its own: `name*` is starred, `name[` has an optional argument, and `name+` has one more group.
Packages that stock TeX Live lacks (bbm, dsfont) or that redefine much else (physics, bm) are written out instead.
"""

from .symbols import SYMBOLS
from .tree import Command, Environment, Role

# Names that LaTeX and MathJax share: role, signature, package, added width in em.
SHARED = (
    (Role.ACCENT, "m", "", 0.0, """hat check tilde acute grave dot ddot breve bar vec mathring widehat widetilde
        overline underline overrightarrow overleftarrow overleftrightarrow underrightarrow underleftarrow
        underleftrightarrow dddot ddddot"""),
    (Role.GROUP, "m", "", 0.0, """mathrm mathit mathbf mathsf mathtt mathcal mathbb mathfrak mathnormal boldsymbol pmb
        mathord phantom hphantom smash"""),
    (Role.GROUP, "m", "mathrsfs", 0.15, "mathscr"),
    (Role.GROUP, "m", "cancel", 0.1, "cancel bcancel xcancel"),
    (Role.GROUP, "m", "", 0.6, "boxed"),
    (Role.ORDINARY, "m", "", 0.3, "mathinner"),
    (Role.ORDINARY, "m", "", 3.5, "pmod"),
    (Role.ORDINARY, "m", "", 1.3, "pod"),
    (Role.BINARY, "m", "", 0.0, "mathbin"),
    (Role.RELATION, "m", "", 0.0, "mathrel"),
    (Role.OPEN, "m", "", 0.0, "mathopen"),
    (Role.CLOSE, "m", "", 0.0, "mathclose"),
    (Role.PUNCTUATION, "m", "", 0.0, "mathpunct"),
    (Role.FUNCTION, "m", "", 0.0, "operatorname"),
    (Role.LIMIT, "m", "", 0.0, "operatorname* mathop"),
    (Role.BRACE, "m", "", 0.0, "overbrace underbrace"),
    (Role.BRACE, "m", "mathtools", 0.0, "overbracket underbracket"),
    (Role.OVERLAP, "m", "", 0.0, "vphantom"),
    (Role.OVERLAP, "m", "mathtools", 0.0, "mathclap mathllap mathrlap"),
    (Role.ROOT, "m", "", 0.85, "sqrt"),
    (Role.FRACTION, "mm", "", 0.24, "frac tfrac"),
    (Role.FRACTION, "mm", "", 1.2, "binom tbinom"),
    (Role.DISPLAY_FRACTION, "mm", "", 0.24, "dfrac cfrac"),
    (Role.DISPLAY_FRACTION, "mm", "", 1.5, "dbinom"),
    (Role.STACK, "mm", "", 0.56, "overset underset stackrel"),
    (Role.RELATION, "m", "", 0.6, "xrightarrow xleftarrow"),
    (Role.RELATION, "m", "mathtools", 0.6, """xleftrightarrow xRightarrow xLeftarrow xLeftrightarrow xmapsto
        xhookrightarrow xhookleftarrow xrightleftharpoons"""),
    (Role.SPACE, "d", "", 0.0, "hspace"),
)  # fmt: skip

# Commands that are written as something that both formats know: role, signature, added width, form.
REWRITTEN = (
    (Role.GROUP, "m", 0.05, r"\boldsymbol{#1}", "bm hm mathbold mathbfit symbfit"),
    (Role.GROUP, "m", 0.0, r"\mathbf{#1}", "vb vectorbold symbf mathbfup bold"),
    (Role.GROUP, "m", 0.0, r"\mathrm{#1}", "mathup symup"),
    (Role.GROUP, "m", 0.0, r"\mathsf{#1}", "mathsfit mathsfbf symsf"),
    (Role.GROUP, "m", 0.0, r"\mathfrak{#1}", "frak"),
    (Role.GROUP, "m", 0.0, r"\mathcal{#1}", "EuScript mathpzc mathdutchcal symcal"),
    (Role.GROUP, "m", 0.0, r"\mathbb{#1}", "mathbbm mathbbmss mathds Bbb symbb vmathbb"),
    (Role.GROUP, "m", 0.0, "{#1}", "ensuremath lefteqn shoveleft shoveright mathlarger mathsmaller cramped vcenter"),
    (Role.GROUP, "xm", 0.0, r"\smash{#2}", "smash["),
    (Role.GROUP, "m", 0.0, "{#1}", "smashoperator"),
    (Role.ORDINARY, "m", 3.1, r"{\mod{#1}}", "mod"),
    (Role.GROUP, "miii", 0.0, "{#1}", "mathchoice"),
    (Role.GROUP, "mi", 0.0, "{#1}", "texorpdfstring"),
    (Role.GROUP, "m", 0.0, r"{\not{#1}}", "slashed"),
    (Role.ACCENT, "m", 0.0, r"\overline{#1}", "widebar overbar"),
    (Role.ACCENT, "m", 0.0, r"\underline{#1}", "underbar uline"),
    (Role.ACCENT, "m", 0.0, r"\check{#1}", "widecheck Check"),
    (Role.ACCENT, "m", 0.0, r"\hat{#1}", "Hat"),
    (Role.ACCENT, "m", 0.0, r"\tilde{#1}", "Tilde"),
    (Role.ACCENT, "m", 0.0, r"\bar{#1}", "Bar"),
    (Role.ACCENT, "m", 0.0, r"\dot{#1}", "Dot"),
    (Role.ACCENT, "m", 0.0, r"\vec{#1}", "Vec vv va overrightharpoon"),
    (Role.ACCENT, "m", 0.0, r"\hat{\mathbf{#1}}", "vu"),
    (Role.STACK, "mm", 0.0, r"\overset{#1}{#2}", "accentset"),
    (Role.ROOT, "om", 0.85, r"\sqrt[#1]{#2}", "sqrt["),
    (Role.RELATION, "om", 0.6, r"\xrightarrow[#1]{#2}", "xrightarrow["),
    (Role.RELATION, "om", 0.6, r"\xleftarrow[#1]{#2}", "xleftarrow["),
    (Role.ORDINARY, "mmm", 0.0, r"{{}^{#1}_{#2}{#3}}", "prescript"),
    (Role.ORDINARY, "m", 0.0, r"{{}^{\mathrm{#1}}}", "textsuperscript"),
    (Role.ORDINARY, "m", 0.0, r"{{}_{\mathrm{#1}}}", "textsubscript"),
    (Role.LIMIT, "mmm", 0.0, r"\mathop{{}#1{#3}#2}", "sideset"),
    (Role.ORDINARY, "mm", 0.5, r"{{#1}/{#2}}", "flatfrac"),
    (Role.FENCE, "m", 0.6, r"\left\lvert #1\right\rvert", "abs abs* absolutevalue vqty"),
    (Role.FENCE, "m", 1.0, r"\left\lVert #1\right\rVert", "norm norm*"),
    (Role.FENCE, "m", 0.7, r"\left\langle #1\right\rvert", "bra bra* Bra"),
    (Role.FENCE, "m", 0.7, r"\left\lvert #1\right\rangle", "ket ket* Ket"),
    (Role.FENCE, "m", 0.8, r"\left\langle #1\right\rangle", "braket Braket expval ev"),
    (Role.FENCE, "mm", 1.1, r"\left\langle #1\middle| #2\right\rangle", "braket+ innerproduct"),
    (Role.FENCE, "mm", 1.4, r"\left\lvert #1\middle\rangle\middle\langle #2\right\rvert", "ketbra outerproduct"),
    (Role.FENCE, "mmm", 1.4, r"\left\langle #1\middle| #2\middle| #3\right\rangle", "mel matrixel"),
    (Role.FENCE, "mm", 1.0, r"\left[#1, #2\right]", "comm commutator"),
    (Role.FENCE, "mm", 1.4, r"\left\{#1, #2\right\}", "acomm anticommutator poissonbracket"),
    (Role.FENCE, "m", 0.8, r"\left(#1\right)", "pqty"),
    (Role.FENCE, "m", 0.6, r"\left[#1\right]", "bqty"),
    (Role.FENCE, "m", 1.0, r"\left\{#1\right\}", "Set set Bqty"),
    (Role.FENCE, "m", 1.6, r"\mathcal{O}\left(#1\right)", "order"),
    (Role.FRACTION, "m", 0.8, r"\frac{\mathrm{d}}{\mathrm{d}#1}", "dv"),
    (Role.FRACTION, "mm", 0.8, r"\frac{\mathrm{d}#1}{\mathrm{d}#2}", "dv+"),
    (Role.FRACTION, "wmm", 1.2, r"\frac{\mathrm{d}^{#1}#2}{\mathrm{d}{#3}^{#1}}", "dv["),
    (Role.FRACTION, "m", 0.8, r"\frac{\partial}{\partial #1}", "pdv"),
    (Role.FRACTION, "mm", 0.8, r"\frac{\partial #1}{\partial #2}", "pdv+"),
    (Role.FRACTION, "mmm", 2.0, r"\frac{\partial^2{#1}}{\partial #2\,\partial #3}", "pdv++"),
    (Role.FRACTION, "wmm", 1.2, r"\frac{\partial^{#1}#2}{\partial{#3}^{#1}}", "pdv["),
    (Role.FRACTION, "mm", 0.8, r"\frac{\delta #1}{\delta #2}", "fdv"),
    (Role.ORDINARY, "w", 1.0, r"{\mathrm{d}^{#1}}", "dd["),
    (Role.SPACE, "d", 0.0, r"\hspace{#1}", "hspace* mspace"),
    (Role.SPACE, "k", 0.0, r"\hspace{#1}", "kern mkern hskip mskip"),
    (Role.ORDINARY, "i", 0.0, "", "label tag tag* vspace vspace* noalign cline mathversion"),
    (Role.ORDINARY, "x", 0.0, "", "displaybreak[ linebreak[ nolinebreak["),
    (Role.GROUP, "cm", 0.0, r"\textcolor{#1}{#2}", "textcolor mathcolor"),
)  # fmt: skip

SIZES = {"big": 1.2, "Big": 1.8, "bigg": 2.4, "Bigg": 3.0}  # the height of each in em


def _commands() -> dict[str, Command]:
    table = dict(SYMBOLS)
    for role, signature, package, width, names in SHARED:
        slots = "".join(f"{{#{number + 1}}}" for number in range(len(signature)))
        for name in names.split():
            table[f"\\{name}"] = Command(f"\\{name}{slots}", f"\\{name}{slots}", role, signature, package, width)
    for role, signature, width, form, names in REWRITTEN:
        table |= {f"\\{name}": Command(form, form, role, signature, width=width) for name in names.split()}
    for size, height in SIZES.items():
        for name in (f"\\{size}{side}" for side in ("", "l", "r", "m")):
            table[name] = Command(f"{name}#1", f"{name}#1", Role.SIZED, "f", width=height / 9)
    for name in (r"\nicefrac", r"\sfrac"):
        table[name] = Command(r"\nicefrac{#1}{#2}", r"{{}^{#1}\!/_{#2}}", Role.ORDINARY, "mm", "nicefrac", 0.1)
    table[r"\cancelto"] = Command(r"\cancelto{#1}{#2}", r"\cancelto{#1}{#2}", Role.ORDINARY, "mm", "cancel", 0.5)
    return table


COMMANDS = _commands()

GROUP = Command("{#1}", "{#1}", Role.GROUP, "m")
SCRIPTS = {
    "^": Command("^{#1}", "^{#1}", Role.SUPERSCRIPT, "m"),
    "_": Command("_{#1}", "_{#1}", Role.SUBSCRIPT, "m"),
}
LEFT_RIGHT = Command(r"\left#1#2\right#3", r"\left#1#2\right#3", Role.FENCE, "fmf")
MIDDLE = Command(r"\middle#1", r"\middle#1", Role.ORDINARY, "f")

# Switches act on the rest of their group, and are written as the command with that as its argument.
SWITCHES = {
    r"\rm": r"\mathrm", r"\bf": r"\mathbf", r"\it": r"\mathit", r"\sf": r"\mathsf", r"\tt": r"\mathtt",
    r"\cal": r"\mathcal", r"\mit": r"\mathnormal", r"\sc": r"\mathrm", r"\sl": r"\mathit", r"\em": r"\mathit",
    r"\bfseries": r"\mathbf", r"\itshape": r"\mathit",
}  # fmt: skip
INFIXES = {
    r"\over": COMMANDS[r"\frac"],
    r"\choose": COMMANDS[r"\binom"],
    r"\atop": Command(r"\genfrac{}{}{0pt}{}{#1}{#2}", r"\genfrac{}{}{0pt}{}{#1}{#2}", Role.FRACTION, "mm"),
}
# These fonts have capitals only. Other letters and digits, such as the indicator 1, take the second font.
CAPITALS_ONLY = {r"\mathbb{#1}": COMMANDS[r"\mathbf"], r"\mathscr{#1}": COMMANDS[r"\mathit"]}
# The colours that xcolor and browsers both know. Any other is the paper's own, and is left out.
COLOURS = frozenset(
    [
        "black",
        "blue",
        "brown",
        "cyan",
        "darkgray",
        "gray",
        "green",
        "lightgray",
        "lime",
        "magenta",
        "olive",
        "orange",
        "pink",
        "purple",
        "red",
        "teal",
        "violet",
    ]
)

MATRIX_COLUMNS = 10  # amsmath's MaxMatrixCols
ANY_COLUMNS = 40
_ALIGNED = Environment("aligned", ANY_COLUMNS, 0.5, display=True)
_GATHERED = Environment("gathered", 1, display=True)
SUBSTACK = Environment("substack", 1)
# An environment that makes a display of its own is written as its twin that can stand inside one.
ENVIRONMENTS = {
    **dict.fromkeys(
        ["aligned", "split", "align", "flalign", "alignat", "alignedat", "eqnarray", "IEEEeqnarray"], _ALIGNED
    ),
    **dict.fromkeys(["gathered", "gather", "multline", "multlined", "equation", "displaymath", "lgathered"], _GATHERED),
    "array": Environment("array", ANY_COLUMNS),
    "subarray": SUBSTACK,
    "matrix": Environment("matrix", MATRIX_COLUMNS),
    "pmatrix": Environment("pmatrix", MATRIX_COLUMNS, left="(", right=")"),
    "bmatrix": Environment("bmatrix", MATRIX_COLUMNS, left="[", right="]"),
    "Bmatrix": Environment("Bmatrix", MATRIX_COLUMNS, left="{", right="}"),
    "vmatrix": Environment("vmatrix", MATRIX_COLUMNS, left="|", right="|"),
    "Vmatrix": Environment("Vmatrix", MATRIX_COLUMNS, left="‖", right="‖"),
    "smallmatrix": Environment("smallmatrix", ANY_COLUMNS, 0.3),
    "psmallmatrix": Environment("psmallmatrix", ANY_COLUMNS, 0.3, left="(", right=")", package="mathtools"),
    "bsmallmatrix": Environment("bsmallmatrix", ANY_COLUMNS, 0.3, left="[", right="]", package="mathtools"),
    "cases": Environment("cases", 2, left="{"),
    "dcases": Environment("dcases", 2, display=True, left="{", package="mathtools"),
    "rcases": Environment("rcases", 2, right="}", package="mathtools"),
}
# Their first group counts or aligns the columns.
WITH_IGNORED_GROUP = frozenset({"alignat", "alignedat", "subarray", "IEEEeqnarray"})
# They have a column for the relation, which `aligned` does not.
WITH_RELATION_COLUMN = frozenset({"eqnarray", "IEEEeqnarray"})
RULES = frozenset({r"\hline", r"\toprule", r"\midrule", r"\bottomrule", r"\hdashline"})
