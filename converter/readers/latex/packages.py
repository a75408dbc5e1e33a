"""Classes and packages: a local one is read for its macros and declarations, and nothing in it prints."""

import posixpath
import re
from collections.abc import Callable

from ...problems import InputError
from .commands import DECLARATIONS
from .expander import Expander
from .includes import open_file
from .main_file import SLIDE_CLASSES
from .nodes import Command, Node, commands, keys, string
from .tokens import Token

# Their commands are in our tables, so a local copy of one is not worth reading.
_NAMES = """article report book memoir scrartcl scrreprt scrbook standalone subfiles llncs mnras aa emulateapj
    natbib biblatex cite apacite fancyhdr cleveref hyperref url xurl breakurl nameref varioref algorithm algorithmic
    algorithmicx algpseudocode algorithm2e graphicx graphics epsfig epstopdf xcolor color colortbl booktabs multirow
    makecell array tabularx longtable threeparttable deluxetable caption subcaption subfig subfigure wrapfig float
    picins placeins rotating adjustbox listings minted fancyvrb verbatim comment todonotes changes soul ulem siunitx
    glossaries acronym acro mhchem physics tikz pgfplots xspace xparse xargs ifthen etoolbox import geometry setspace
    titlesec enumitem paralist microtype inputenc fontenc babel csquotes times lmodern helvet courier lineno eso-pic
    everyshi balance flushend authblk appendix mathtools bm bbm dsfont nicefrac pifont textcomp tcolorbox mdframed
    thmtools thm-restate ntheorem multicol footmisc orcidlink"""
_STANDARD = frozenset(_NAMES.split())
_FAMILIES = re.compile(r"ams.*|acmart|ieeetran|elsarticle|revtex.*|aastex\d*|svjour\d*|lipics.*", re.IGNORECASE)


def is_class(command: Command) -> bool:
    return command.name in ("documentclass", "documentstyle", "LoadClass")


def load(expander: Expander, command: Command, call: Token, parse: Callable[[], list[Node]]) -> list[Command]:
    """The declarations of the files that a command such as `\\usepackage` names."""
    declarations: list[Command] = []
    for name in keys(command.last):
        if is_class(command) and name in SLIDE_CLASSES and not expander.in_style_file:
            raise InputError("this is a Beamer deck, not a paper; give the paper's main file", call.position)
        if name in expander.packages:
            continue
        expander.use_package(name, string(command.argument(0)))
        if not _is_standard(name) and (
            found := expander.sources.find([name + (".cls" if is_class(command) else ".sty")])
        ):
            with expander.style_file(name):
                open_file(expander, found, "", call, at_letter=True)
                declarations += commands(parse(), *DECLARATIONS)
    return declarations


def _is_standard(package: str) -> bool:
    name = posixpath.basename(package)
    return name in _STANDARD or bool(_FAMILIES.fullmatch(name))
