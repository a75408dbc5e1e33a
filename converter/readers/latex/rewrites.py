"""Built-in commands that are simplest said in LaTeX: each has an xparse argument specification and a body."""

Rewrite = tuple[str, str]

REWRITES: dict[str, Rewrite] = {
    # LaTeX's programming tools
    "@firstoftwo": ("m m", "#1"),
    "@secondoftwo": ("m m", "#2"),
    "@firstofone": ("m", "#1"),
    "@gobble": ("m", ""),
    "@gobbletwo": ("m m", ""),
    "empty": ("", ""),
    "@empty": ("", ""),
    "unexpanded": ("m", "#1"),
    "detokenize": ("m", "#1"),
    "string": ("m", "#1"),
    "AtBeginDocument": ("m", "#1"),
    "AtEndPreamble": ("m", "#1"),
    "afterpage": ("m", "{#1}"),
    "InputIfFileExists": ("m m m", r"\IfFileExists{#1}{#2\input{#1}}{#3}"),
    "texorpdfstring": ("m m", "#1"),
    "symbol": ("m", r"\char#1 "),
    "@startsection": ("m m m m m m", r"\csname #1\endcsname"),
    "mintinline": ("o m m", r"\texttt{#3}"),
    "lstinline": ("o m", r"\texttt{#2}"),
    "discretionary": ("m m m", "#3"),
    "@onedot": ("", r"\onedot"),
    "onedot": ("", r"\@ifnextchar.{}{.\xspace}"),
    # Maths
    "delimsize": ("", ""),
    **dict.fromkeys(("eqno", "leqno"), ("d()", r"\IfValueTF{#1}{\tag{#1}}{\tag}")),
    # Text
    "enquote": ("s m", r"\IfBooleanTF{#1}{‘#2’}{“#2”}"),
    "textquote": ("s o o m", "“#4”"),
    "blockquote": ("o o m", "“#3”"),
    "say": ("m", "“#1”"),
    "textcircled": ("m", "(#1)"),
    "nth": ("m", r"#1\ifnum#1=1 st\else\ifnum#1=2 nd\else\ifnum#1=3 rd\else th\fi\fi\fi"),
    "nicefrac": ("o m m", r"\TextOrMath{#2/#3}{{#2}/{#3}}"),
    "sfrac": ("o m m", r"\TextOrMath{#2/#3}{{#2}/{#3}}"),
    "ul": ("m", r"\underline{#1}"),
    "doi": ("m", r"\href{https://doi.org/#1}{doi:#1}"),
    "glsdisp": ("o m m", "#3"),
    "glslink": ("o m m", "#3"),
    "citetext": ("m", "(#1)"),
    "IEEEPARstart": ("m m", "#1#2"),
    "PARstart": ("m m", "#1#2"),
    "lettrine": ("o m m", "#2#3"),
    "dropcap": ("m", "#1"),
    "newthought": ("m", "#1"),
    "natexlab": ("m", "#1"),
    "etalchar": ("m", ""),
    "citeauthoryear": ("m m g", r"\IfValueTF{#3}{#2(#3)}{#1(#2)}"),
    # The abbreviations and references of the vision and learning conferences
    **{name: ("", rf"\emph{{{words}}}\onedot") for name, words in (("eg", "e.g"), ("ie", "i.e"), ("cf", "cf"))},
    **{name: ("", rf"\emph{{{words}}}\onedot") for name, words in (("Eg", "E.g"), ("Ie", "I.e"), ("Cf", "Cf"))},
    **{name: ("", rf"\emph{{{words}}}\onedot") for name, words in (("etc", "etc"), ("vs", "vs"), ("etal", "et al"))},
    **{name: ("", rf"{words}\onedot") for name, words in (("wrt", "w.r.t"), ("dof", "d.o.f"), ("iid", "i.i.d"))},
    **{f"{kind}ref": ("m", r"\Cref{#1}") for kind in ("figure", "table", "section", "equation", "theorem", "lemma")},
    **{f"{kind}ref": ("m", r"\Cref{#1}") for kind in ("appendix", "algorithm")},
    # Tables and figures
    "diagbox": ("o m m", "#2 / #3"),
    "backslashbox": ("o m m", "#2 / #3"),
    "slashbox": ("o m m", "#2 / #3"),
    "twocolhead": ("m", r"\multicolumn{2}{c}{#1}"),
    "dcolhead": ("m", "$#1$"),
    "nodata": ("", "…"),
    "cutinhead": ("m", r"\hline #1\\"),
    "sidehead": ("m", r"#1\\"),
    "tbl": ("m m", r"\caption{#1}#2"),
    "fig": ("m m m", r"\subfloat[#3]{\includegraphics{#1}}"),
    **dict.fromkeys(("adjincludegraphics", "pgfimage"), ("O{} m", r"\includegraphics[#1]{#2}")),
    "adjustimage": ("m m", r"\includegraphics[#1]{#2}"),
    "stackunder": ("o m m", r"\subfloat[#3]{#2}"),
    "Figure": ("o d() o m m", r"\begin{figure}\includegraphics{#4}\caption{#5}\end{figure}"),
    **dict.fromkeys(("phn", "phd", "phs"), ("", "")),
    # Astronomy journals
    "object": ("o m", "#2"),
    "objectname": ("o m", "#2"),
    "dataset": ("o m", "#2"),
    **{
        name: ("", rf"\ensuremath{{{maths}}}")
        for name, maths in {
            **{"arcsec": "''", "arcmin": "'", "arcdeg": r"^\circ", "degr": r"^\circ", "farcs": r".\!''"},
            **{"farcm": r".\!'", "fdg": r".\!^\circ", "sun": r"\odot", "earth": r"\oplus", "la": r"\lesssim"},
            **{"ga": r"\gtrsim", "micron": r"\mu\mathrm{m}"},
        }.items()
    },
}

# Commands that have this meaning only when their package is loaded.
PACKAGE_REWRITES: dict[str, dict[str, Rewrite]] = {
    "physics": {
        "qty": ("g", r"\IfValueT{#1}{\left\{#1\right\}}"),
        "qq": ("s m", r"\quad\text{#2}\quad"),
    },
    "units": {"unit": ("o m", r"\IfValueT{#1}{#1\,}\TextOrMath{#2}{\mathrm{#2}}")},
    "changes": {"comment": ("o m", "")},
    "easyReview": {"remove": ("m", ""), "add": ("m", "#1"), "replace": ("m m", "#2"), "comment": ("m m", "#1")},
    "trackchanges": {"remove": ("o m", ""), "add": ("o m", "#2"), "change": ("o m m", "#3"), "note": ("o m", "")},
}
