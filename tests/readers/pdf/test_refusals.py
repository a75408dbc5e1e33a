"""Any file gives a paper or a clear answer."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paper2beamer.problems import InputError
from paper2beamer.readers.pdf import opening, pages, read_pdf
from tests.readers.typeset import FILLER, FONTS, Sheet, pdf_of, saved, titled

LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >> /ID [<01> <01>]"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<html>Access denied</html>", "not a PDF"),
        (b"%PDF-1.7\nand nothing more", "damaged"),
        (pdf_of(titled(), trailer=LOCK), "encrypted.*qpdf"),
        (pdf_of(Sheet().photograph(), Sheet().photograph()), "scanned.*ocrmypdf"),
        (pdf_of(Sheet().photograph().line(72, 780, "Downloaded from a library")), "scanned.*ocrmypdf"),
        (pdf_of(Sheet().lines(72, 200, *["!#$ %&' ()* +,- 123 456"] * 9)), "fonts.*force-ocr"),
        (pdf_of(Sheet().heading(72, 300, "Only a Cover", 30)), "no running text"),
    ],
    ids=["empty", "web page", "cut short", "encrypted", "scan", "stamped scan", "unmapped fonts", "cover"],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, content, cause):
    (tmp_path / "bad.pdf").write_bytes(content)
    with pytest.raises(InputError, match=f"^bad.pdf: error: .*{cause}"):
        read_pdf(tmp_path / "bad.pdf")


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (opening, "SIZE_LIMIT", "larger than"),
        (opening, "PAGE_LIMIT", "pages"),
        (pages, "CHARACTER_LIMIT", "characters"),
    ],
)
def test_limits_are_held(tmp_path, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InputError, match=cause):
        read_pdf(saved(tmp_path, titled(), Sheet()))


def test_one_scanned_page_is_a_warning(tmp_path):
    [notice] = read_pdf(saved(tmp_path, titled(), Sheet().photograph(), Sheet().filler(72, 300))).notices
    assert "only a picture were not read (2)" in notice.message


def test_a_scan_with_a_text_layer_is_read(tmp_path):
    reading = read_pdf(saved(tmp_path, titled().photograph()))
    assert (len(reading.paper.sections), reading.notices) == (1, ())


def read_or_refuse(path):
    """Every exhibit of whatever is read can be shown: its id is its own, and its crop is not empty."""
    with contextlib.suppress(InputError):
        exhibits = read_pdf(path).paper.exhibits
        assert len({each.id for each in exhibits}) == len(exhibits)
        for left, top, right, bottom in (each.body.panels[0].graphic.crop for each in exhibits if each.body):
            assert left < right
            assert top < bottom


SCRAPS = (
    "Abstract|References|Appendix|Appendix A|1 Introduction|2|2.1 A|A|I."
    "|Figure 1:|Table 2|Algorithm 1|(3)|[1]|•|-|x|=|,|—|´"
)
words = st.sampled_from([*SCRAPS.split("|"), *FILLER]) | st.text("ab1 .-()[]", min_size=1, max_size=9)
pieces = st.tuples(
    st.sampled_from(list(FONTS)), words, st.sampled_from([10, 10, 7, 14, 0.2, 90]), st.sampled_from([0, 0, 4, -2])
)
places = st.tuples(st.sampled_from([72, 72, 87, 160, 300, -20]), st.integers(0, 40).map(lambda row: 12 * row + 136))
lines = st.lists(st.tuples(places, st.lists(pieces, min_size=1, max_size=4)), max_size=14)
blocks = st.lists(st.tuples(places, st.sampled_from([0.5, 30, 230]), st.sampled_from([0.5, 60])), max_size=3)


@settings(max_examples=300)
@given(st.booleans(), lines, blocks)
def test_any_arrangement_of_text_is_read_or_refused(tmp_path_factory, is_titled, lines, blocks):
    page = titled() if is_titled else Sheet()
    for place, own in lines:
        page.line(*place, *own)
    for (left, top), width, height in blocks:
        page.block(left, top, left + width, top + height)
    read_or_refuse(saved(tmp_path_factory.getbasetemp(), page, name="arranged.pdf"))


@given(st.lists(st.tuples(st.integers(0, 2500), st.sampled_from(b"09-. /<>\x00\xffe")), max_size=12))
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, changes):
    content = bytearray(pdf_of(titled().block(100, 240, 260, 330).line(72, 350, "Figure 1: A weir.", size=9)))
    for place, byte in changes:
        content[place % len(content)] = byte
    path = tmp_path_factory.getbasetemp() / "damaged.pdf"
    path.write_bytes(content)
    read_or_refuse(path)
