"""The reader for TEI, as GROBID 0.5 to 0.9 writes it."""

from pathlib import Path

from ...paper import Paper
from ...problems import InputError, Notice
from ...reading import Folder, Reading
from ...text import Position
from ..printed.files import MEGABYTE, load
from ..printed.placing import placed
from . import header
from .exhibits import Exhibits
from .inline import Inline
from .markup import parse
from .original import Original, original_of
from .sections import read_sections

SIZE_LIMIT = 20 * MEGABYTE  # a thesis with coordinates for every sentence takes about 3 MB
_SUFFIXES = (".grobid.tei.xml", ".fulltext.tei.xml", ".tei.xml", ".xml", ".tei")


def read_tei(path: Path) -> Reading:
    """Read a TEI file. Exhibits are cropped from the PDF of the same name, if that stands beside it."""
    content = load(path, SIZE_LIMIT)
    stem = next((path.name[: -len(end)] for end in _SUFFIXES if path.name.lower().endswith(end)), path.stem)
    pdf = path.with_name(f"{stem}.pdf")
    if not pdf.is_file():
        return Reading(paper_from(content, path.name), Folder(path.parent), path, (path,), sought=(pdf,))
    try:
        original = original_of(pdf)
    except InputError as error:
        notice = Notice(f"nothing is cropped from this PDF: {error.message}", error.position)
        return Reading(paper_from(content, path.name), Folder(path.parent), path, (path, pdf), notices=(notice,))
    return Reading(paper_from(content, path.name, original), Folder(path.parent), path, (path, pdf))


def paper_from(content: bytes, name: str, original: Original | None = None) -> Paper:
    root = parse(content, name)
    works = header.bibliography(root)
    inline = Inline(root, name, works)
    exhibits = Exhibits(inline, original)
    sections, formulas = read_sections(root, inline, exhibits)
    paragraphs = map(inline.paragraph, root.iterfind("teiHeader/profileDesc/abstract//p"))
    abstract = tuple(paragraph for paragraph in paragraphs if paragraph.text)
    if not abstract and not any(section.paragraphs for section in sections):
        raise InputError("the TEI holds no text; make it with GROBID's processFulltextDocument", Position(name))
    return Paper(
        title=inline.from_words(header.title(root), root),
        authors=header.authors(root),
        affiliations=header.affiliations(root),
        abstract=abstract,
        sections=tuple(sections),
        exhibits=(*placed(exhibits.floats(root), sections), *formulas),
        bibliography=works,
    )
