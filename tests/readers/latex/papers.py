"""Small papers for the reader's tests."""

from paper2beamer import readers
from paper2beamer.settings import Settings
from paper2beamer.store import NoStore
from paper2beamer.text import plain


def article(body, preamble=""):
    """The body starts on line 2 if the preamble is one line."""
    return (
        f"\\documentclass{{article}}\\title{{T}}{preamble}\\begin{{document}}\\maketitle\n{body}\n\\end{{document}}\n"
    )


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def read_path(path, **settings):
    return readers.read(path, Settings(**settings), NoStore())


def read(folder, body, preamble="", files=None):
    write(folder, {"main.tex": article(body, preamble), **(files or {})})
    return read_path(folder / "main.tex")


def paragraphs(reading):
    return [paragraph for section in reading.paper.sections for paragraph in section.paragraphs]


def text_of(reading):
    """All prose, with " ¶ " between paragraphs."""
    return " ¶ ".join(plain(paragraph.text) for paragraph in paragraphs(reading))


def warnings(reading):
    return [str(notice) for notice in reading.notices]
