"""The built-in environments: what each sets, and the signature of its arguments (see `arguments`)."""

from enum import Enum, auto


class Setting(Enum):
    UNKNOWN = auto()
    OWN = auto()  # defined by the paper, and expanded
    INLINE = auto()
    BLOCK = auto()
    BOX = auto()
    HIDDEN = auto()
    LIST = auto()
    ABSTRACT = auto()
    ACKNOWLEDGEMENTS = auto()
    APPENDIX = auto()
    BIBLIOGRAPHY = auto()
    PROOF = auto()
    RESTATABLE = auto()
    FLOAT = auto()
    SUBFLOAT = auto()
    TABULAR = auto()
    DRAWING = auto()
    FOREIGN = auto()  # a picture in a language that we cannot pass on
    OVERLAY = auto()
    PSEUDOCODE = auto()
    CODE = auto()
    DISPLAY = auto()
    INLINE_MATHS = auto()
    INNER_MATHS = auto()
    SUBEQUATIONS = auto()


_CODE = """verbatim Verbatim BVerbatim LVerbatim lstlisting minted spverbatim tcblisting pyconsole Sinput Soutput
    CodeInput CodeOutput code python"""
_UNREAD = "comment CCSXML filecontents luacode pycode sagesilent"

_ROWS = (
    (Setting.INLINE, "", """@group small footnotesize scriptsize tiny normalsize large Large em bfseries itshape
        sloppypar linenomath samepage NoHyper sc"""),
    (Setting.INLINE, "OMM", "CJK"),
    (Setting.INLINE, "M", "otherlanguage hyphenrules"),
    (Setting.BLOCK, "", """quote quotation verse flushleft flushright frontmatter titlepage widetext landscape strip
        singlespace onehalfspace doublespace icmlauthorlist opening ruledtabular fullwidth sideways linenumbers
        trivlist refsection abstractbox mainmatter floatrow subfloatrow"""),
    (Setting.BLOCK, "O", "displayquote quoting framed shaded leftbar mdframed tcolorbox @box"),
    (Setting.BLOCK, "MO", "multicols spacing turn rotate"),
    (Setting.BLOCK, "MM", "adjustwidth changemargin"),
    (Setting.BOX, "O", "center centering threeparttable"),
    (Setting.BOX, "OOOM", "minipage boxedminipage varwidth"),
    (Setting.BOX, "M", "adjustbox"),
    (Setting.HIDDEN, "", f"""{_UNREAD} keywords keyword IEEEkeywords IEEEbiography IEEEbiographynophoto biography
        tablenotes acronym highlights graphicalabstract AMS MSCcodes tocentry lrbox pacs"""),
    (Setting.LIST, "O", """itemize enumerate description compactitem compactenum compactdesc asparaitem asparaenum
        IEEEitemize IEEEenumerate IEEEdescription outline"""),
    (Setting.LIST, "MM", "list"),
    (Setting.INLINE, "O", "inparaenum inparaitem inparadesc"),
    (Setting.ABSTRACT, "O", "abstract Abstract sciabstract onecolabstract"),
    (Setting.ACKNOWLEDGEMENTS, "O", "acknowledgments acknowledgements acknowledgment acknowledgement acks ack credits"),
    (Setting.APPENDIX, "", "appendix appendices subappendices"),
    (Setting.BIBLIOGRAPHY, "G", "thebibliography references mcitethebibliography"),
    (Setting.PROOF, "O", "proof IEEEproof pf proofsketch sketch"),
    (Setting.RESTATABLE, "omM", "restatable"),
    (Setting.FLOAT, "O", """figure table algorithm algorithm2e listing sidewaysfigure sidewaystable teaserfigure
        marginfigure margintable figurehere tablehere scheme procedure function"""),
    (Setting.FLOAT, "OO", "SCfigure SCtable"),
    (Setting.FLOAT, "OMOM", "wrapfigure wraptable"),
    (Setting.FLOAT, "OM", "floatingfigure"),
    (Setting.SUBFLOAT, "OOOM", "subfigure subtable subcaptionblock"),
    (Setting.TABULAR, "Or", "tabular longtable supertabular xtabular deluxetable tblr longtblr booktabs"),
    (Setting.TABULAR, "OrO", "NiceTabular"),
    (Setting.TABULAR, "MOr", "tabularx tabulary xltabular"),
    (Setting.TABULAR, "BOr", "tabu longtabu"),
    (Setting.DRAWING, "", "tikzpicture tikzcd circuitikz"),
    (Setting.FOREIGN, "", "picture pspicture pgfpicture forest quantikz dependency fmffile asy prooftree mathpar"),
    (Setting.OVERLAY, "om", "overpic"),
    (Setting.PSEUDOCODE, "O", "algorithmic"),
    (Setting.CODE, "", f"{_CODE} alltt"),
    (Setting.DISPLAY, "", "equation displaymath align flalign gather multline eqnarray"),
    (Setting.DISPLAY, "O", "dmath"),
    (Setting.DISPLAY, "OM", "alignat IEEEeqnarray empheq"),
    (Setting.INLINE_MATHS, "", "math"),
    (Setting.INNER_MATHS, "", "split cases dcases rcases matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix"),
    (Setting.INNER_MATHS, "L", "aligned gathered multlined"),
    (Setting.INNER_MATHS, "Or", "array alignedat subarray"),
    (Setting.SUBEQUATIONS, "", "subequations"),
)  # fmt: skip

ENVIRONMENTS = {
    name + star: (setting, signature)
    for setting, signature, names in _ROWS
    for name in names.split()
    for star in ("", "*")
} | {"tabular*": (Setting.TABULAR, "MOr"), "itemize*": (Setting.INLINE, "O"), "enumerate*": (Setting.INLINE, "O")}
VERBATIM_ENVIRONMENTS = frozenset(name + star for name in f"{_CODE} {_UNREAD}".split() for star in ("", "*"))
# Redefined only to change their look.
FIXED_ENVIRONMENTS = frozenset(
    """abstract document figure figure* table table* algorithm itemize enumerate description proof thebibliography
    equation align tabular keywords acks ack""".split()  # noqa: SIM905
)
MATHS_SETTINGS = (Setting.DISPLAY, Setting.INLINE_MATHS, Setting.INNER_MATHS)
# A heading may stand inside these; inside any other it shows that the \end is missing.
PROSE_SETTINGS = (
    *(Setting.INLINE, Setting.BLOCK, Setting.BOX, Setting.HIDDEN, Setting.APPENDIX, Setting.ACKNOWLEDGEMENTS),
    *(Setting.PROOF, Setting.ABSTRACT, Setting.LIST, Setting.BIBLIOGRAPHY),
)
