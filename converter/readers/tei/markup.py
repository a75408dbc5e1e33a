"""Parsing TEI safely."""

from typing import TypeAlias

from lxml import etree

from ...problems import InputError
from ...text import Position
from ..printed.symbols import tidy

Element: TypeAlias = etree._Element

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_NAMESPACE = "{http://www.tei-c.org/ns/1.0}"


def parse(content: bytes, name: str) -> Element:
    """The root of the document, with the TEI namespace taken off its tags."""
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True, collect_ids=False
    )
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        cause = error.msg.split(", line ")[0].strip()
        message = f"this is not well-formed XML ({cause}); give GROBID's complete output, or the PDF"
        raise InputError(message, Position(name, error.lineno or None)) from error
    if next(root.iter(etree.Entity), None) is not None:
        raise InputError("the XML uses entities, which are never expanded; write their text out", Position(name))
    for element in root.iter():
        element.tag = str(element.tag).removeprefix(_NAMESPACE)
    if root.tag != "TEI":
        found = root.tag.rpartition("}")[2]
        message = f"this XML is not TEI (its root is <{found}>); give GROBID's output, the PDF or the LaTeX source"
        raise InputError(message, Position(name))
    return root


def words(element: Element | None) -> str:
    return "" if element is None else tidy("".join(map(str, element.itertext()))).strip()
