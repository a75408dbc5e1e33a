"""The embedded PDF reader, which needs no server: it goes by type, place and numbering."""

from pathlib import Path

from ...problems import InputError
from ...reading import Folder, Reading
from ...text import Position
from .assembly import assemble
from .columns import arrange
from .furniture import remove_furniture
from .ink import inked
from .legibility import check_legible
from .opening import opened
from .pages import read_pages
from .typography import measure, remove_picture_text


def read_pdf(path: Path) -> Reading:
    where = Position(path.name)
    with opened(path) as document:
        pages = read_pages(document, where)
        remove_furniture(pages)
        notices = check_legible(pages, where)
        typography = measure(pages)
        remove_picture_text(pages, typography)
        arrange(pages, typography.size)
        stated_title = document.get_metadata_value("Title")
        paper = assemble(path.name, pages, typography, stated_title, lambda page, box: inked(document[page - 1], box))
    if not paper.abstract and not any(section.paragraphs for section in paper.sections):
        raise InputError("no running text was found in the PDF; give a paper, not slides, a poster or a form", where)
    return Reading(paper, Folder(path.parent), path, (path,), notices=notices)
