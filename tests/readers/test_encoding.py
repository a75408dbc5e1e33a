import unicodedata

import pytest

from paper2beamer.readers.encoding import decode
from tests.readers.latex.papers import article, read, text_of

TEXT = "A “naïve” gauge\n\ncosts 5 €.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_usual_encoding_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_decomposed_accents_are_composed():
    assert decode(unicodedata.normalize("NFD", TEXT).encode()) == TEXT


def test_one_stray_byte_does_not_garble_the_rest():
    assert decode("naïve ".encode() + "“".encode("cp1252")) == "naïve “"


def test_the_declared_encoding_holds_for_included_files_too(tmp_path):
    main = article(r"Łódź \input{part}", r"\usepackage[latin2]{inputenc}")
    reading = read(tmp_path, "", files={"main.tex": main.encode("latin2"), "part.tex": "Plzeň".encode("latin2")})
    assert text_of(reading) == "Łódź Plzeň"
