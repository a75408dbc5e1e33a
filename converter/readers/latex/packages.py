"""Classes and packages whose commands are in our tables, so that a local copy of one is not worth reading."""

import posixpath
import re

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


def is_standard(file_name: str) -> bool:
    name = posixpath.splitext(posixpath.basename(file_name))[0]
    return name in _STANDARD or bool(_FAMILIES.fullmatch(name))
