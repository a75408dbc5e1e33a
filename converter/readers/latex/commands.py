"""The built-in commands: what each is for, and its signature (see `arguments`). One more command is one more word."""

from enum import Enum, auto

from ...maths.characters import ACCENTS
from .silent import SILENT
from .symbols import SPACES, STYLE_COMMANDS, STYLE_SWITCHES, SYMBOLS


class Role(Enum):
    UNKNOWN = auto()
    SILENT = auto()  # prints nothing that a slide needs
    CONTENT = auto()  # prints its last argument
    BOX = auto()  # the same, but holds a part of a float together
    SYMBOL = auto()
    SPACE = auto()
    ACCENT = auto()
    STYLE = auto()
    SWITCH = auto()
    SIZE = auto()
    CASE = auto()
    CODE = auto()
    LINK = auto()
    UNPRINTABLE = auto()  # prints something that we cannot show
    MATHS = auto()
    NO_NUMBER = auto()
    TAG = auto()
    INTERTEXT = auto()
    QUANTITY = auto()
    UNIT_DEFINITION = auto()
    CHEMICAL = auto()
    TERM = auto()
    TERM_DEFINITION = auto()
    CITATION = auto()
    BIBLIOGRAPHY = auto()
    BIBLIOGRAPHY_ITEM = auto()
    LABEL = auto()
    REFERENCE = auto()
    COUNTER = auto()
    COUNTER_VALUE = auto()
    FOOTNOTE = auto()
    LINE_BREAK = auto()
    PARAGRAPH = auto()
    SECTION = auto()
    LEAD_IN = auto()
    ITEM = auto()
    APPENDIX = auto()
    ACKNOWLEDGEMENTS = auto()
    PACKAGE = auto()
    DOCUMENT = auto()
    TITLE = auto()
    SHORT_TITLE = auto()
    SUBTITLE = auto()
    AUTHOR = auto()
    AFFILIATION = auto()
    AUTHOR_SEPARATOR = auto()
    ABSTRACT = auto()
    MAKE_TITLE = auto()
    THEOREM_DEFINITION = auto()
    CAPTION = auto()
    SUBFLOAT = auto()
    GRAPHIC = auto()
    GRAPHICS_PATH = auto()
    DRAWING_SETUP = auto()
    CODE_FILE = auto()
    RULE = auto()
    SPAN = auto()
    CELL_SETTING = auto()
    TABLE_PART = auto()
    KEYWORD_DEFINITION = auto()


# Rows of role, signature and names. A paper's own definition of one of these commands replaces ours.
_OPEN = (
    (Role.CONTENT, "m", """mbox fbox text centerline leftline rightline llap rlap clap ovalbox shadowbox doublebox
        nohyphens textnormal textrm textsf textup textmd NoCaseChange hl so caps
        reflectbox seqsplit textsmaller textlarger IEEEraisesectionheading IEEEtitleabstractindextext
        IEEEcompsoctitleabstractindextext
        colhead fnm sur spfx sfx pfx fnms snm givenname surname orgname orgdiv orgaddress institution department
        city country state latin textlatin textenglish"""),
    (Role.CONTENT, "Om", "added highlight anon shortstack makecell thead Gape rotcell textls tcbox"),
    (Role.CONTENT, "Om", "Centerstack Shortstack Longstack Shortunderstack Longunderstack"),
    (Role.CONTENT, "OmM", "replaced"),
    (Role.CONTENT, "OMm", """textcolor colorbox rotatebox foreignlanguage hypertarget hyperlink contour
        mathcolor pbox multirowcell multirowthead"""),
    (Role.CONTENT, "OMMm", "fcolorbox"),
    (Role.CONTENT, "OOm", "makebox framebox"),
    (Role.CONTENT, "MOOm", "raisebox"),
    (Role.CONTENT, "MOm", "scalebox"),
    (Role.CONTENT, "sMMm", "resizebox"),
    (Role.CONTENT, "sMm", "adjustbox clipbox trimbox bibinfo bibfield"),
    (Role.CONTENT, "mM", "pdftooltip"),
    (Role.CONTENT, "Bm", "hbox vbox vtop vcenter"),
    (Role.CONTENT, "w", "twocolumn"),
    (Role.CONTENT, "m", "DIFadd DIFaddFL usebox"),
    (Role.BOX, "OOOMm", "parbox"),
    (Role.BOX, "OOOmm", "ffigbox ttabbox capbtabbox"),
    (Role.BOX, "mmm", "floatconts"),
    (Role.BOX, "m", "gridline"),
    (Role.SYMBOL, "", " ".join(SYMBOLS)),
    (Role.SYMBOL, "m", "ding"),
    (Role.SWITCH, "", "em it sl bf sc rm sf tt"),
    (Role.SPACE, "", " ".join(SPACES)),
    (Role.SPACE, "sr", "hspace"),
    (Role.SPACE, "D", "hskip"),
    (Role.ACCENT, "m", " ".join(ACCENTS)),
    (Role.CASE, "m", "MakeUppercase MakeLowercase uppercase lowercase MakeTextUppercase MakeTextLowercase"),
    (Role.CODE, "m", "texttt path code pkg proglang env cmd"),
    (Role.UNPRINTABLE, "", "@missing @gap today thepage"),
    (Role.UNPRINTABLE, "OG", "email lipsum blindtext"),
    (Role.UNPRINTABLE, "sM", "pageref cpageref Cpageref vpageref autopageref"),
    (Role.MATHS, "m", """hat tilde bar vec dot ddot check breve acute grave widehat widetilde overline overrightarrow
        mathbf mathrm mathit mathsf mathtt mathcal mathbb mathfrak mathscr mathbbm mathds boldsymbol bm pmb
        underbrace overbrace mathop"""),
    (Role.MATHS, "om", "sqrt"),
    (Role.MATHS, "mm", "frac dfrac tfrac binom overset underset stackrel"),
    (Role.NO_NUMBER, "", "nonumber notag"),
    (Role.TAG, "sm", "tag"),
    (Role.INTERTEXT, "m", "intertext shortintertext"),
    (Role.QUANTITY, "Om", "num si unit numlist ang numproduct tablenum numprint"),
    (Role.QUANTITY, "Omm", "qty numrange SIlist qtylist qtyproduct"),
    (Role.QUANTITY, "Omom", "SI"),
    (Role.QUANTITY, "Ommm", "SIrange qtyrange"),
    (Role.UNIT_DEFINITION, "Orr", "DeclareSIUnit"),
    (Role.CHEMICAL, "Om", "ce ch"),
    (Role.CHEMICAL, "mm", "ion"),
    (Role.TERM, "sOm", """gls Gls GLS glspl Glspl GLSpl glstext Glstext glsfirst Glsfirst glsplural glsname Glsname
        glsdesc glssymbol glsentryshort glsentrylong Glsentrylong glsentryfull glsentrytext glsentryname
        glsentryshortpl glsentrylongpl glsentryplural glsfmtshort glsfmtlong glsfmttext glsxtrshort glsxtrlong
        glsxtrfull glsxtrshortpl glsxtrlongpl acrshort Acrshort acrlong Acrlong acrfull Acrfull acrshortpl
        Acrshortpl acrlongpl Acrlongpl acrfullpl Acrfullpl ac Ac acp Acp acs acsp acl Acl aclp Aclp acf Acf acfp
        Acfp acfi acsu aclu iac Iac cgls cglspl glsreset glsunset acreset acused"""),
    (Role.TERM, "O", "glsresetall acresetall"),
    (Role.TERM_DEFINITION, "olll", "newacronym newabbreviation"),
    (Role.TERM_DEFINITION, "ll", "newglossaryentry DeclareAcronym"),
    (Role.TERM_DEFINITION, "mol", "acro acrodef newacro acroplural acrodefplural"),
    (Role.REFERENCE, "sm", """cref Cref autoref Autoref eqref vref Vref labelcref subref nameref Nameref namecref
        nameCref fref Fref prettyref thref zcref"""),
    (Role.REFERENCE, "smm", "crefrange Crefrange"),
    (Role.COUNTER, "m", "stepcounter refstepcounter"),
    (Role.COUNTER, "mm", "setcounter addtocounter"),
    (Role.LEAD_IN, "m", "parttitle minisec runinhead subsubsubsection"),
    (Role.COUNTER, "mo", "newcounter"),
    (Role.COUNTER, "sOmm", "numberwithin counterwithin counterwithout"),
    (Role.COUNTER, "mr", "@counterformat"),
    (Role.COUNTER_VALUE, "m", "arabic roman Roman alph Alph"),
    (Role.LINE_BREAK, "", "newline tabularnewline cr crcr authorcr"),
    (Role.LINE_BREAK, "O", "linebreak"),
    (Role.PARAGRAPH, "", "endgraf newpage clearpage cleardoublepage"),
    (Role.SECTION, "sOm", "chapter addsec addchap bmhead"),
    (Role.ACKNOWLEDGEMENTS, "", "acknowledgments acknowledgements acks ack acknowledgment acknowledgement"),
    (Role.SHORT_TITLE, "l", "shorttitle titlerunning runningtitle"),
    (Role.SUBTITLE, "Ol", "subtitle"),
    (Role.AUTHOR, "l", "authors Author AUTHOR"),
    (Role.AUTHOR, "Og", "name Name"),
    (Role.TITLE, "sol", "Title TITLE"),
    (Role.ABSTRACT, "g", "Abstract ABSTRACT abst"),
    (Role.AFFILIATION, "sOl", "address affil institute affiliations affaddr"),
    (Role.AFFILIATION, "", "addr"),
    (Role.AUTHOR_SEPARATOR, "", "and And AND alignauthor newauthor"),
    (Role.GRAPHIC, "m", "plotone epsfig psfig epsfbox epsffile @overlaid"),
    (Role.GRAPHIC, "mm", "plottwo"),
    (Role.GRAPHICS_PATH, "m", "graphicspath"),
    (Role.DRAWING_SETUP, "x", """usetikzlibrary usepgfplotslibrary usepgflibrary tikzset pgfplotsset pgfdeclarelayer
        pgfsetlayers pgfkeys tikzcdset ctikzset"""),
    (Role.DRAWING_SETUP, "Oxxx", "definecolor providecolor"),
    (Role.DRAWING_SETUP, "xx", "colorlet pgfplotscreateplotcyclelist pgfdeclareplotmark pgfmathsetmacro"),
    (Role.DRAWING_SETUP, "rx", "setlength"),
    (Role.DRAWING_SETUP, "r", "@newlength"),
    (Role.DRAWING_SETUP, "xxx", "pgfmathdeclarefunction"),
    (Role.DRAWING_SETUP, "yxr", "pgfplotstableread"),
    (Role.DRAWING_SETUP, "xEy", "tikzstyle"),
    (Role.CODE_FILE, "om", "lstinputlisting verbatiminput VerbatimInput"),
    (Role.CODE_FILE, "omm", "inputminted"),
    (Role.RULE, "L", "hline toprule midrule bottomrule tableline colrule botrule Hline"),
    (Role.RULE, "O", "hdashline"),
    (Role.RULE, "M", "Xhline hlineB hhline"),
    (Role.RULE, "MMM", "specialrule"),
    (Role.RULE, "OPm", "cmidrule cline cdashline"),
    (Role.SPAN, "mMm", "multicolumn"),
    (Role.SPAN, "OmOMOm", "multirow"),
    (Role.CELL_SETTING, "oM", "SetCell"),
    (Role.TABLE_PART, "", "endhead endfirsthead endfoot endlastfoot startdata enddata"),
    (Role.TABLE_PART, "m", "tablehead"),
    (Role.KEYWORD_DEFINITION, "mm", """SetKw SetKwInOut SetKwInput SetKwData SetKwFunction SetKwArray"""),
    (Role.KEYWORD_DEFINITION, "mmMM", "SetKwProg SetKwFor"),
    (Role.KEYWORD_DEFINITION, "mmM", "SetKwBlock SetKwRepeat SetKwComment"),
)  # fmt: skip

# Papers and style files redefine these only to change their look, so their definitions are ignored.
_FIXED = (
    (Role.STYLE, "m", " ".join(STYLE_COMMANDS)),
    (Role.SWITCH, "", " ".join(name for name in STYLE_SWITCHES if len(name) > 2)),
    (Role.SIZE, "", "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"),
    (Role.LINK, "m", "url nolinkurl"),
    (Role.LINK, "Omm", "href"),
    (Role.LINK, "om", "hyperref"),
    (Role.CITATION, "sOOm", """cite citep citet citealp citealt citeauthor citeyear citeyearpar Citep Citet Citealp
        Citealt Citeauthor Cite parencite Parencite textcite Textcite autocite Autocite footcite smartcite supercite
        fullcite shortcite newcite citeA citeN citeNP citeyearNP citenum onlinecite citen yrcite citetalias
        citepalias citefullauthor citeasnoun citetitle footfullcite shortciteA"""),
    (Role.CITATION, "OOmOOgOOgOOg", "cites parencites textcites autocites"),
    (Role.BIBLIOGRAPHY, "Om", "bibliography addbibresource"),
    (Role.BIBLIOGRAPHY, "O", "printbibliography"),
    (Role.BIBLIOGRAPHY_ITEM, "om", "bibitem"),
    (Role.LABEL, "Om", "label"),
    (Role.REFERENCE, "sm", "ref"),
    (Role.FOOTNOTE, "Om", "footnote footnotetext endnote sidenote tablefootnote"),
    (Role.LINE_BREAK, "sL", "\\"),
    (Role.PARAGRAPH, "", "par"),
    (Role.SECTION, "sOm", "section subsection subsubsection"),
    (Role.LEAD_IN, "sOm", "paragraph subparagraph"),
    (Role.ITEM, "o", "item"),
    (Role.APPENDIX, "", "appendix appendices"),
    (Role.PACKAGE, "omL", "documentclass documentstyle LoadClass"),
    (Role.PACKAGE, "om", "usepackage RequirePackage"),
    (Role.TITLE, "sol", "title icmltitle aistatstitle mlsystitle sysmltitle"),
    (Role.SHORT_TITLE, "l", "icmltitlerunning"),
    (Role.AUTHOR, "sOlOg", "author"),
    (Role.AUTHOR, "l", "aistatsauthor coltauthor midlauthor clearauthor IEEEauthorblockN authorblockN"),
    (Role.AUTHOR, "lM", "icmlauthor mlsysauthor sysmlauthor"),
    (Role.AUTHOR, "lg", "oneauthor multauthor"),
    (Role.AUTHOR, "lMlMGG", "twoauthors"),
    (Role.AUTHOR, "lMlMlM", "threeauthors"),
    (Role.AUTHOR, "lMM", "authorinfo"),
    (Role.AFFILIATION, "sOl", "affiliation aistatsaddress IEEEauthorblockA authorblockA"),
    (Role.AFFILIATION, "Ml", "icmlaffiliation mlsysaffiliation altaffiltext"),
    (Role.ABSTRACT, "ggggg", "abstract"),
    (Role.MAKE_TITLE, "", "maketitle"),
    (Role.THEOREM_DEFINITION, "smomo", "newtheorem"),
    (Role.THEOREM_DEFINITION, "smomoMM", "spnewtheorem"),
    (Role.THEOREM_DEFINITION, "Omomo", "newmdtheoremenv"),
    (Role.THEOREM_DEFINITION, "omo", "declaretheorem"),
    (Role.THEOREM_DEFINITION, "OmmMM", "newtcbtheorem"),
    (Role.CAPTION, "sOm", "caption subcaption tablecaption figcaption tabcaption topcaption bottomcaption"),
    (Role.CAPTION, "smOm", "captionof"),
    (Role.SUBFLOAT, "oom", "subfigure subfloat subtable subtop subbottom"),
    (Role.SUBFLOAT, "sOmOOm", "subcaptionbox"),
    (Role.GRAPHIC, "soOm", "includegraphics includesvg"),
)  # fmt: skip

COMMANDS: dict[str, tuple[Role, str]] = {
    **{name: (Role.SILENT, signature) for signature, names in SILENT for name in names.split()},
    **{name: (role, signature) for role, signature, names in (*_OPEN, *_FIXED) for name in names.split()},
    " ": (Role.SPACE, ""),
}
FIXED_COMMANDS = frozenset(name for _, _, names in _FIXED for name in names.split()) | {
    *("begin", "end", "input", "include", "xspace", "ensuremath", "relax", "thanks", "keywords", "newcommand"),
    *("bibliographystyle", "icmlkeywords", "printAffiliationsAndNotice", "And", "AND", "and", "left", "right"),
}
# What is kept of a style file, besides its macros.
DECLARATIONS = (
    *(Role.THEOREM_DEFINITION, Role.TERM_DEFINITION, Role.UNIT_DEFINITION, Role.KEYWORD_DEFINITION),
    *(Role.GRAPHICS_PATH, Role.DRAWING_SETUP, Role.BIBLIOGRAPHY),
)
# Their argument is text even inside maths.
TEXT_IN_MATHS = frozenset(
    {name for name in COMMANDS if name.startswith("text") or name.endswith(("box", "intertext"))} | {"emph", "tag"}
) - {"textcolor"}
