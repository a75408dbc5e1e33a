"""The whole way from a main file to a paper: expand and parse, number, find the cited works, then set the text."""

import posixpath
from dataclasses import replace

from ...paper import Paper
from ...problems import InputError
from ...text import Position, prose
from ..encoding import BinaryFileError
from .bibliography import Bibliography
from .body import Body
from .commands import DECLARATIONS, Role
from .conditionals import CONDITIONALS
from .context import Context
from .definitions import DEFINITIONS
from .drawings import setups_by_drawing
from .environment_definitions import ENVIRONMENT_DEFINITIONS
from .environments import Setting
from .expander import Expander
from .front_matter import read_front_matter
from .glossary import Glossary
from .includes import INCLUDES
from .listing_settings import LISTING_SETTINGS
from .loops import LOOPS
from .nodes import Environment, Node, children, commands, has_role
from .notices import Notices
from .numbering import Numbering
from .outline import finish, take_abstract
from .parser import Parser
from .programming import PROGRAMMING
from .sources import Sources
from .tokens import Scanner

PRIMITIVES = DEFINITIONS | ENVIRONMENT_DEFINITIONS | CONDITIONALS | PROGRAMMING | INCLUDES | LISTING_SETTINGS | LOOPS


def read_document(sources: Sources, main: str, notices: Notices, trusted: bool) -> Paper:
    expander = Expander(sources, notices, PRIMITIVES)
    expander.stream.open_file(main, "", Scanner(_main_text(sources, main), main, expander.syntax, expander.budget))
    parser = Parser(expander)
    nodes = parser.document()

    declarations = commands(nodes, *DECLARATIONS)
    context = Context(
        sources=sources,
        notices=notices,
        budget=expander.budget,
        packages=expander.packages,
        declarations=declarations,
        drawing_setups=setups_by_drawing(nodes, expander.budget),
        numbering=Numbering(nodes, expander.packages),
        glossary=Glossary(declarations),
        works={},
        trusted=trusted,
        parse=lambda source, position: parser.fragment(expander.tokenise(source, position)),
    )
    expander.in_style_file = True  # a fault in a bibliography entry or a listing is not the paper's
    context = replace(context, works=Bibliography(context).works(nodes, main))

    front = read_front_matter(context, nodes)
    body = Body(context)
    body.read(_printed(nodes))
    abstract = body.abstract or take_abstract(body.drafts)
    sections, exhibits = finish(body.drafts)
    if not (abstract or sections or exhibits):
        raise InputError("has no text to make slides from; give the paper's main file", Position(main))
    if not front.title:
        notices.add("no \\title found, so the file's name is used; add one", Position(main))
    return replace(
        front,
        title=front.title or prose(posixpath.splitext(main)[0]),
        abstract=tuple(abstract),
        sections=sections,
        exhibits=exhibits,
        bibliography=tuple(context.works.values()),
    )


def _main_text(sources: Sources, main: str) -> str:
    try:
        text = sources.text(sources.find([main]) or main)
    except BinaryFileError:
        raise InputError("is a binary file, not LaTeX; give the paper's main .tex file", Position(main)) from None
    if not text.strip():
        raise InputError("is empty; give the paper's main .tex file", Position(main))
    if text.startswith(("%PDF-", "<?xml", "<!DOCTYPE", "<html", "{\\rtf")):
        raise InputError("is not LaTeX, whatever its name says; give it the right ending", Position(main))
    return text


def _printed(nodes: list[Node]) -> list[Node]:
    """The document, and an abstract that the class wants in the preamble. A fragment is all document."""
    start = next((index for index, node in enumerate(nodes) if has_role(node, Role.DOCUMENT)), 0)
    early = [
        node
        for node in nodes[:start]
        if (has_role(node, Role.ABSTRACT) and children(node))
        or (isinstance(node, Environment) and (node.setting is Setting.ABSTRACT or node.name == "teaserfigure"))
    ]
    return early + nodes[start:]
