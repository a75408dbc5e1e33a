"""The maths commands that take no argument. Beamer itself loads amsmath and amssymb."""

import string

from .tree import Command, Role

GREEK = """alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi rho
    varrho sigma varsigma tau upsilon phi varphi chi psi omega"""
GREEK_CAPITALS = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
# Names that LaTeX and MathJax share, by role and typical width in em.
SHARED = (
    (Role.LETTER, 0.57, GREEK + " ell"),
    (Role.LETTER, 0.76, GREEK_CAPITALS + " infty"),
    (Role.ORDINARY, 0.76, " ".join(f"var{name}" for name in GREEK_CAPITALS.split())),
    (Role.ORDINARY, 0.6, """aleph beth gimel daleth digamma varkappa hbar hslash imath jmath wp partial eth mho forall
        exists nexists emptyset neg lnot flat natural sharp complement Finv Game Bbbk backslash S"""),
    (Role.ORDINARY, 0.8, """nabla Re Im top bot angle measuredangle sphericalangle triangle triangledown surd varnothing
        square Box blacksquare Diamond lozenge blacklozenge blacktriangle blacktriangledown bigstar clubsuit
        diamondsuit heartsuit spadesuit circledS diagup diagdown checkmark maltese yen circledR"""),
    (Role.ORDINARY, 0.3, "prime backprime vert vdots"),
    (Role.ORDINARY, 0.5, "Vert"),
    (Role.ORDINARY, 1.4, "ldots cdots dots dotsb dotsc dotsi dotsm dotso ddots"),
    (Role.ORDINARY, 0.0, "not mathstrut displaystyle textstyle scriptstyle scriptscriptstyle"),
    (Role.BINARY, 0.28, "cdot centerdot wr"),
    (Role.BINARY, 0.5, "ast star circ bullet diamond dagger ddagger setminus intercal triangleleft triangleright"),
    (Role.BINARY, 0.76, """pm mp times div cap cup uplus sqcap sqcup vee lor wedge land oplus ominus otimes oslash odot
        bigcirc amalg bigtriangleup bigtriangledown lhd rhd unlhd unrhd dotplus smallsetminus Cap Cup barwedge veebar
        doublebarwedge boxminus boxplus boxtimes boxdot divideontimes ltimes rtimes leftthreetimes rightthreetimes
        curlywedge curlyvee circleddash circledast circledcirc"""),
    (Role.BINARY, 2.2, "bmod"),
    (Role.RELATION, 0.4, "mid nmid shortmid nshortmid parallel nparallel shortparallel nshortparallel"),
    (Role.RELATION, 0.55, "uparrow downarrow updownarrow Uparrow Downarrow Updownarrow"),
    (Role.RELATION, 0.68, "in notin ni owns vdash dashv vDash Vdash nvdash nvDash therefore because"),
    (Role.RELATION, 0.78, """leq le geq ge neq ne equiv sim simeq approx cong asymp doteq propto prec succ preceq succeq
        subset supset subseteq supseteq sqsubset sqsupset sqsubseteq sqsupseteq perp models smile frown bowtie Join leqq
        geqq leqslant geqslant eqslantless eqslantgtr lesssim gtrsim lessapprox gtrapprox approxeq eqsim lessdot gtrdot
        lessgtr gtrless lesseqgtr gtreqless lesseqqgtr gtreqqless doteqdot risingdotseq fallingdotseq backsim backsimeq
        subseteqq supseteqq Subset Supset preccurlyeq succcurlyeq curlyeqprec curlyeqsucc precsim succsim precapprox
        succapprox vartriangleleft vartriangleright vartriangle trianglelefteq trianglerighteq Vvdash smallsmile
        smallfrown bumpeq Bumpeq eqcirc circeq triangleq thicksim thickapprox between pitchfork varpropto backepsilon
        blacktriangleleft blacktriangleright nless ngtr nleq ngeq nleqslant ngeqslant nleqq ngeqq lneq gneq lneqq gneqq
        lnsim gnsim lnapprox gnapprox nprec nsucc npreceq nsucceq precnsim succnsim precneqq succneqq nsim ncong nVdash
        nVDash ntriangleleft ntriangleright ntrianglelefteq ntrianglerighteq nsubseteq nsupseteq subsetneq supsetneq
        varsubsetneq varsupsetneq subsetneqq supsetneqq upharpoonleft upharpoonright downharpoonleft downharpoonright
        restriction upuparrows downdownarrows Lsh Rsh"""),
    (Role.RELATION, 1.0, """ll gg lll ggg to gets leftarrow rightarrow leftrightarrow Leftarrow Rightarrow
        Leftrightarrow mapsto hookleftarrow hookrightarrow leftharpoonup leftharpoondown rightharpoonup rightharpoondown
        rightleftharpoons leftrightharpoons nearrow searrow swarrow nwarrow leadsto dashrightarrow dashleftarrow
        leftleftarrows rightrightarrows leftrightarrows rightleftarrows Lleftarrow Rrightarrow twoheadleftarrow
        twoheadrightarrow leftarrowtail rightarrowtail looparrowleft looparrowright curvearrowleft curvearrowright
        circlearrowleft circlearrowright multimap rightsquigarrow leftrightsquigarrow nleftarrow nrightarrow nLeftarrow
        nRightarrow nleftrightarrow nLeftrightarrow"""),
    (Role.RELATION, 1.7, """longleftarrow longrightarrow longleftrightarrow Longleftarrow Longrightarrow
        Longleftrightarrow longmapsto"""),
    (Role.RELATION, 2.3, "iff implies impliedby"),
    (Role.OPEN, 0.42, "langle lfloor lceil lbrace lbrack lvert lVert ulcorner llcorner"),
    (Role.CLOSE, 0.42, "rangle rfloor rceil rbrace rbrack rvert rVert urcorner lrcorner"),
    (Role.PUNCTUATION, 0.28, "ldotp cdotp"),
    (Role.PUNCTUATION, 0.55, "colon"),
    (Role.SUM, 1.06, """sum prod coprod bigcap bigcup bigsqcup bigvee bigwedge bigodot bigoplus bigotimes biguplus"""),
    (Role.INTEGRAL, 0.67, "int oint intop smallint"),
    (Role.INTEGRAL, 1.5, "iint iiint iiiint idotsint"),
    (Role.SPACE, 0.17, ", thinspace"),
    (Role.SPACE, 0.22, ":"),
    (Role.SPACE, 0.28, ";"),
    (Role.SPACE, 0.5, "enspace"),
    (Role.SPACE, 1.0, "quad"),
    (Role.SPACE, 2.0, "qquad"),
    (Role.SPACE, -0.17, "! negthinspace negmedspace negthickspace"),
    (Role.PLACEMENT, 0.0, "limits nolimits"),
    (Role.OPEN, 0.5, "{"),
    (Role.CLOSE, 0.5, "}"),
    (Role.ORDINARY, 0.5, "| $ _"),
    (Role.ORDINARY, 0.83, "% # &"),
)  # fmt: skip
FUNCTIONS = "arccos arcsin arctan arg cos cosh cot coth csc deg dim exp hom ker lg ln log sec sin sinh tan tanh"
LIMITS = "det gcd inf lim liminf limsup max min Pr sup injlim projlim varinjlim varprojlim varliminf varlimsup"
# Operators of the physics package and of publishers' classes.
OTHER_FUNCTIONS = "Tr tr rank erf Res sech csch arccot arcsinh arccosh arctanh sgn diag"
FUNCTION_LETTER_WIDTH = 0.48

# Commands that are written as something that both formats know: role, width, form.
REWRITTEN = (
    (Role.ORDINARY, 0.0, "", """nonumber notag relax protect allowbreak nobreak displaybreak centering hfill hfil xspace
        qedhere boldmath unboldmath strut noindent displaylimits tiny scriptsize footnotesize small normalsize large
        Large LARGE huge Huge normalfont upshape mdseries medskip smallskip bigskip ignorespaces unskip / - @
        linebreak nolinebreak leavevmode nonscript"""),
    (Role.SPACE, 0.22, r"\:", "> medspace"),
    (Role.SPACE, 0.28, r"\;", "thickspace"),
    (Role.SPACE, 0.33, "\\ ", "space nobreakspace"),
    (Role.SPACE, 0.5, r"\enspace", "enskip"),
    (Role.LETTER, 0.5, "o", "omicron"),
    (Role.RELATION, 0.78, "<", "lt textless"),
    (Role.RELATION, 0.78, ">", "gt textgreater"),
    (Role.RELATION, 0.78, r"\lesssim", "la"),
    (Role.RELATION, 0.78, r"\gtrsim", "ga"),
    (Role.RELATION, 1.06, r"\mathrel{:=}", "coloneq colonequals"),
    (Role.RELATION, 1.06, r"\mathrel{=:}", "equalscolon"),
    (Role.RELATION, 1.1, r"\mathrel{\perp\!\!\!\perp}", "Perp upmodels"),
    (Role.RELATION, 0.78, r"\not\equiv", "nequiv"),
    (Role.RELATION, 0.78, r"\not\approx", "napprox"),
    (Role.RELATION, 0.78, r"\not\subset", "nsubset"),
    (Role.RELATION, 0.78, r"\not", "centernot"),
    (Role.ORDINARY, 0.5, r"{{}^{\circ}}", "degree textdegree arcdeg degr"),
    (Role.ORDINARY, 0.3, r"{{}^{\prime}}", "arcmin"),
    (Role.ORDINARY, 0.5, r"{{}^{\prime\prime}}", "arcsec"),
    (Role.ORDINARY, 1.2, r"{{}^{\circ}\mathrm{C}}", "celsius textcelsius"),
    (Role.ORDINARY, 0.78, r"{\odot}", "sun Sun astrosun"),
    (Role.ORDINARY, 0.78, r"{\oplus}", "earth Earth"),
    (Role.ORDINARY, 0.75, r"\mathring{\mathrm{A}}", "AA"),
    (Role.ORDINARY, 0.72, r"\Omega", "ohm textohm"),
    (Role.ORDINARY, 0.6, r"\mu", "micro textmu"),
    (Role.ORDINARY, 0.5, r"{\dagger}", "dag textdagger"),
    (Role.ORDINARY, 0.5, r"{\ddagger}", "ddag textdaggerdbl"),
    (Role.ORDINARY, 0.5, "/", "slash"),
    (Role.ORDINARY, 0.5, r"\backslash", "textbackslash"),
    (Role.ORDINARY, 0.5, r"\_", "textunderscore"),
    (Role.ORDINARY, 0.3, "|", "textbar"),
    (Role.ORDINARY, 0.78, r"{\sim}", "textasciitilde"),
    (Role.ORDINARY, 1.4, r"\ldots", "textellipsis mathellipsis"),
    (Role.ORDINARY, 1.4, r"\cdots", "hdots"),
    (Role.ORDINARY, 0.56, r"\mathrm{d}", "dd differential"),
    (Role.ORDINARY, 0.83, r"\nabla", "grad gradient"),
    (Role.ORDINARY, 1.6, r"\nabla\times", "curl"),
    (Role.ORDINARY, 1.3, r"{\nabla^2}", "laplacian"),
    (Role.BINARY, 0.78, r"\times", "cross texttimes"),
    (Role.BINARY, 0.78, r"\pm", "textpm"),
    (Role.BINARY, 0.78, "-", "textminus"),
    (Role.BINARY, 0.28, r"\cdot", "vdot dotproduct"),
    (Role.LIMIT, 3.5, r"\operatorname*{arg\,max}", "argmax"),
    (Role.LIMIT, 3.3, r"\operatorname*{arg\,min}", "argmin"),
)  # fmt: skip

# Commands of other packages: name, package, role, width, and the form for MathJax.
FROM_PACKAGES = (
    ("coloneqq", "mathtools", Role.RELATION, 1.0, r"\mathrel{:=}"),
    ("eqqcolon", "mathtools", Role.RELATION, 1.0, r"\mathrel{=:}"),
    ("Coloneqq", "mathtools", Role.RELATION, 1.3, r"\mathrel{::=}"),
    ("eqcolon", "mathtools", Role.RELATION, 1.0, r"\mathrel{-:}"),
    ("vcentcolon", "mathtools", Role.RELATION, 0.3, ":"),
    ("dblcolon", "mathtools", Role.RELATION, 0.6, r"\mathrel{::}"),
    ("bigtimes", "mathtools", Role.SUM, 1.1, r"\mathop{\Large\times}"),
    ("llbracket", "stmaryrd", Role.OPEN, 0.42, r"\mathopen{[\![}"),
    ("rrbracket", "stmaryrd", Role.CLOSE, 0.42, r"\mathclose{]\!]}"),
    ("llparenthesis", "stmaryrd", Role.OPEN, 0.42, r"\mathopen{(\!|}"),
    ("rrparenthesis", "stmaryrd", Role.CLOSE, 0.42, r"\mathclose{|\!)}"),
    ("mapsfrom", "stmaryrd", Role.RELATION, 1.0, r"\mathrel{↤}"),
    ("longmapsfrom", "stmaryrd", Role.RELATION, 1.7, r"\mathrel{⟻}"),
    ("Mapsto", "stmaryrd", Role.RELATION, 1.0, r"\mathrel{⤇}"),
    ("shortrightarrow", "stmaryrd", Role.RELATION, 0.8, r"\rightarrow"),
    ("shortleftarrow", "stmaryrd", Role.RELATION, 0.8, r"\leftarrow"),
    ("lightning", "stmaryrd", Role.ORDINARY, 0.6, "↯"),
    ("sslash", "stmaryrd", Role.BINARY, 0.7, r"\mathbin{/\!/}"),
    ("fatsemi", "stmaryrd", Role.BINARY, 0.45, r"\mathbin{⨟}"),
    ("interleave", "stmaryrd", Role.BINARY, 0.7, r"\mathbin{|\!|\!|}"),
    ("bigsqcap", "stmaryrd", Role.SUM, 0.9, r"\mathop{\Large\sqcap}"),
    ("iddots", "mathdots", Role.ORDINARY, 1.4, "⋰"),
    *((f"up{name}", "upgreek", Role.ORDINARY, 0.6, rf"\up{name}") for name in GREEK.split()),
    *((f"Up{name.lower()}", "upgreek", Role.ORDINARY, 0.75, rf"\{name}") for name in GREEK_CAPITALS.split()),
)

# Widths in em. Letters are the wider of Beamer's sans serif and the italic of MathJax.
CHARACTERS = (
    (Role.LETTER, 0.5, string.digits + "abcdeghkopquvxyzs"),
    (Role.LETTER, 0.33, "ijlt"),
    (Role.LETTER, 0.45, "fr"),
    (Role.LETTER, 0.55, "nI"),
    (Role.LETTER, 0.8, "mw"),
    (Role.LETTER, 0.74, "ABCDEFGHJKLNOPQRSTUVXYZ"),
    (Role.LETTER, 1.0, "MW"),
    (Role.BINARY, 0.78, "+-"),
    (Role.BINARY, 0.5, "*"),
    (Role.RELATION, 0.78, "=<>"),
    (Role.RELATION, 0.28, ":"),
    (Role.OPEN, 0.39, "("),
    (Role.OPEN, 0.28, "["),
    (Role.CLOSE, 0.39, ")!?"),
    (Role.CLOSE, 0.28, "]"),
    (Role.PUNCTUATION, 0.28, ",;"),
    (Role.ORDINARY, 0.28, ".|"),
    (Role.ORDINARY, 0.5, "/"),
    (Role.ORDINARY, 0.78, "@"),
    (Role.PRIME, 0.28, "'"),
    (Role.SPACE, 0.33, "~"),
    (Role.BLANK, 0.0, " "),
)


def _same(form: str, role: Role, width: float) -> Command:
    return Command(form, form, role, width=width)


def _symbols() -> dict[str, Command]:
    table = {character: _same(character, role, width) for role, width, group in CHARACTERS for character in group}
    table["\\ "] = _same("\\ ", Role.SPACE, 0.33)
    for role, width, names in SHARED:
        table |= {f"\\{name}": _same(f"\\{name}", role, width) for name in names.split()}
    for role, template, names in (
        (Role.FUNCTION, "\\%s", FUNCTIONS),
        (Role.LIMIT, "\\%s", LIMITS),
        (Role.FUNCTION, "\\operatorname{%s}", OTHER_FUNCTIONS),
    ):
        table |= {
            f"\\{name}": _same(template % name, role, FUNCTION_LETTER_WIDTH * len(name)) for name in names.split()
        }
    for role, width, form, names in REWRITTEN:
        table |= {f"\\{name}": _same(form, role, width) for name in names.split()}
    for name, package, role, width, marp in FROM_PACKAGES:
        table[f"\\{name}"] = Command(f"\\{name}", marp, role, package=package, width=width)
    return table


SYMBOLS = _symbols()

# What may follow \left, \right, \middle and \big.
_DELIMITER_NAMES = r"""( ) [ ] | / . \{ \} \| \lbrace \rbrace \lbrack \rbrack \langle \rangle \lfloor \rfloor \lceil
    \rceil \vert \Vert \lvert \rvert \lVert \rVert \backslash \uparrow \downarrow \updownarrow \Uparrow \Downarrow
    \Updownarrow"""
DELIMITERS = {name: SYMBOLS[name] for name in _DELIMITER_NAMES.split()} | {
    "<": SYMBOLS[r"\langle"],
    ">": SYMBOLS[r"\rangle"],
    "⟨": SYMBOLS[r"\langle"],
    "⟩": SYMBOLS[r"\rangle"],
    r"\slash": SYMBOLS["/"],
    r"\mid": SYMBOLS["|"],
    r"\llbracket": Command(r"\llbracket", r"[\![", Role.OPEN, package="stmaryrd", width=0.42),
    r"\rrbracket": Command(r"\rrbracket", r"]\!]", Role.CLOSE, package="stmaryrd", width=0.42),
}
