import contextlib
from itertools import pairwise
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paper2beamer.exhibits import Grid, Image
from paper2beamer.problems import InputError
from paper2beamer.readers import tei
from paper2beamer.readers.tei import paper_from, read_tei
from paper2beamer.text import RunKind, plain
from tests.readers.tei_documents import document, person, work
from tests.readers.typeset import Sheet, body, crop_of, outline, paragraphs, runs, saved, titled


def read(content, **parts):
    return paper_from(document(content, **parts), "paper.tei.xml")


def division(head, number="", text="Floats drift."):
    return f'<div><head n="{number}">{head}</head>{f"<p>{text}</p>" if text else ""}</div>'


def with_pdf(folder, content, *sheets):
    saved(folder, *sheets)
    (folder / "paper.grobid.tei.xml").write_bytes(document(content))
    return read_tei(folder / "paper.grobid.tei.xml")


def test_header_gives_title_authors_and_abstract():
    institution = '<affiliation><orgName type="institution">Invented University</orgName></affiliation>'
    authors = person("A", "Writer", institution) + f"<author>{institution}</author>" + person("B", "Second")
    paper = read(division("Floats"), title="Gauges That Drift A. WRITER, Invented University", authors=authors)
    assert plain(paper.title) == "Gauges That Drift"
    assert (paper.authors, paper.affiliations) == (("A. Writer", "B. Second"), ("Invented University",))
    assert [plain(each.text) for each in paper.abstract] == ["Gauges drift in the cold."]


def test_marked_sentences_are_kept_and_dollars_stay_text():
    [paragraph] = paragraphs(read("<div><p><s>It costs $x$ or less</s><s>see Fig. 2.</s><s>Done.</s></p></div>"))
    bounds = [*paragraph.sentence_starts, None]
    sentences = [plain(paragraph.text[start:end]) for start, end in pairwise(bounds)]
    assert sentences == [r"It costs \$x\$ or less", "see Fig. 2.", "Done."]


def test_levels_come_from_numbers_and_merged_heads_are_split():
    content = division("Introduction", "1.") + division("Model 2.1 Overview", "2") + division("Sites")
    assert outline(read(content + division("Conclusion", "3") + division("A Proofs"))) == [
        ("1", "Introduction", 1, False),
        ("2", "Model", 1, False),
        ("2.1", "Overview", 2, False),
        ("", "Sites", 3, False),
        ("3", "Conclusion", 1, False),
        ("A", "Proofs", 1, True),
    ]


def test_without_numbers_headings_stand_under_the_usual_parts():
    paper = read(division("METHODS") + division("Sites") + division("dIscussIon"))
    assert [(title, level) for _, title, level, _ in outline(paper)] == [
        ("Methods", 1),
        ("Sites", 2),
        ("Discussion", 1),
    ]


@pytest.mark.parametrize("head", ["Article", "right).", "Lemma 4.3 (Drift).", "Table 2. Drift in winter"])
def test_a_false_heading_continues_the_section_before(head):
    [section] = read(division("Floats") + division(head, text="Cork drifts most.")).sections
    assert [plain(each.text) for each in section.paragraphs] == ["Floats drift.", "Cork drifts most."]


def test_a_heading_with_a_full_stop_is_a_lead_in():
    assert plain(paragraphs(read(division("Floats") + division("Contributions.")))[1].lead_in) == "Contributions"


def test_captions_footnotes_and_back_matter_stay_out_of_the_text():
    content = division("Floats", text='Floats<ref type="foot">1</ref> drift.</p><p>Figure 1: A weir.')
    content += division("Table 2", text="Drift in winter.") + '<note place="foot">Of cork.</note>'
    back = f'<div type="acknowledgement">{division("Thanks")}</div>'
    back += f'<div type="annex">{division("Competing interests")}</div>'
    assert body(read(content, back=back)) == "Floats drift."


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("known <b0>[1,</b0> <b1>2]</b1>.", "known (Writer et al., 2001; Other, 1999)."),
        ("known.<b1>2</b1> Next", "known (Other, 1999). Next"),
        ("by Writer et al. <b0>[1]</b0> too", "by Writer et al. (2001) too"),
        ('by Writer <hi rend="italic">et al</hi>. <b0>[1]</b0> too', "by Writer et al. (2001) too"),
        ("known <b0>(Writer et al., 2001;</b0><b1>Other, 1999)</b1>.", "known (Writer et al., 2001; Other, 1999)."),
        ("known (see <b1>Other, 1999)</b1>.", "known (see Other, 1999)."),
        (
            "known <b0>[1]</b0> and <b1>[2]</b1>; <b1>(2)</b1> next",
            "known (Writer et al., 2001) and (Other, 1999); (2) next",
        ),
    ],
)
def test_citations_print_authors_and_years(marked, expected):
    for key in ("b0", "b1"):
        marked = marked.replace(f"<{key}>", f'<ref type="bibr" target="#{key}">').replace(f"</{key}>", "</ref>")
    works = work("b0", "2001-04", "Writer", "Second", "Third") + work("b1", "1999", "Other")
    paper = read(division("Floats", text=marked), back=f'<div type="references"><listBibl>{works}</listBibl></div>')
    assert body(paper) == expected
    assert all(run.targets for run in runs(paper, RunKind.CITATION))


def test_a_garbled_formula_leaves_a_gap_in_its_sentence():
    paper = read("<div><p>The drift is</p><formula>d ¼ 2t<label>(4)</label></formula><p>where t is time.</p></div>")
    [equation] = paper.exhibits
    assert [plain(each.text) for each in paragraphs(paper)] == ["The drift is […] where t is time."]
    assert (equation.body, equation.number, runs(paper, RunKind.DISPLAY)[0].targets) == (None, "4", (equation.id,))


def test_a_figure_is_found_by_its_number_and_stray_prose_is_none():
    content = division("Floats") + division("Weirs", text='See Figure <ref type="figure">1</ref>.')
    content += "<figure><head>Fig. 1 .</head><figDesc>Fig. 1. A weir.</figDesc></figure>"
    [figure] = read(content + "<figure><head>Lemma 4 . 6</head><figDesc>Floats drift.</figDesc></figure>").exhibits
    assert (plain(figure.caption), figure.section) == ("A weir.", 1)


def table(*rows):
    cells = "".join("<row>" + "".join(f"<cell>{cell}</cell>" for cell in row) + "</row>" for row in rows)
    caption = "<head>Table 1 :</head><figDesc>Drift.</figDesc>"
    return f'{division("Floats")}<figure type="table">{caption}<table>{cells}</table></figure>'


def test_a_table_gets_back_its_empty_corner():
    grid = read(table(["Drift"], ["Cork", "4.1"], ["Radar", "0.2"])).exhibits[0].body
    assert isinstance(grid, Grid)
    assert [[plain(cell.text) for cell in row.cells] for row in grid.rows] == [
        ["", "Drift"],
        ["Cork", "4.1"],
        ["Radar", "0.2"],
    ]


def test_a_ragged_table_is_not_shown():
    assert read(table(["Gauge", "Day", "Night"], ["Cork", "4.1", "5.0"], ["Radar", "0.2"])).exhibits[0].body is None


def test_graphics_and_formulas_are_cropped_from_the_pdf_beside(tmp_path):
    content = '<div><p>So</p><formula coords="1,10,20,30,10;1,15,32,45,10">d ¼ 2t</formula></div>'
    content += '<figure coords="2,50,400,300,9"><head>Figure 1</head><graphic coords="2,50,100,300,200"/></figure>'
    content += '<figure><head>Figure 2</head><graphic coords="7,50,100,300,200"/></figure>'
    reading = with_pdf(tmp_path, content, Sheet(), Sheet())
    figure, beyond_the_end, formula = reading.paper.exhibits
    assert figure.body.panels[0].graphic == Image("paper.pdf", 2, (48, 98, 352, 302))
    assert crop_of(formula) == (8, 18, 62, 44)
    assert beyond_the_end.body is None
    assert tmp_path / "paper.pdf" in reading.inputs


def test_a_figure_with_no_coordinates_is_found_in_the_pdf(tmp_path):
    page = titled().block(100, 240, 260, 330).line(72, 350, "Figure 1: A weir.", size=9)
    [figure] = with_pdf(tmp_path, division("Floats") + "<figure><head>Figure 1</head></figure>", page).paper.exhibits
    assert (crop_of(figure), plain(figure.caption)) == (pytest.approx((100, 240, 260, 330), abs=4), "A weir.")


def test_a_missing_pdf_is_sought_and_a_broken_one_is_a_warning(tmp_path):
    path = tmp_path / "paper.tei.xml"
    path.write_bytes(document(division("Floats")))
    assert read_tei(path).sought == (tmp_path / "paper.pdf",)
    (tmp_path / "paper.pdf").write_bytes(b"%PDF-1.7")
    assert "damaged" in read_tei(path).notices[0].message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "empty"),
        (document(division("Floats"))[:90], "not well-formed"),
        (b"<html><body>Hello</body></html>", "not TEI .*<html>"),
        (b"<TEI/>", "no text"),
        (b'<!DOCTYPE TEI [<!ENTITY x "inner">]>' + document(division("Floats", text="&x;")), "entities"),
        (b'<!DOCTYPE TEI [<!ENTITY x SYSTEM "notes.txt">]>' + document(division("Floats", text="&x;")), "entities"),
        (document("<div>" * 1000 + "</div>" * 1000), "not well-formed"),
    ],
    ids=["empty", "cut short", "web page", "no text", "inner entity", "outer entity", "too deep"],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, content, cause):
    (tmp_path / "bad.xml").write_bytes(content)
    with pytest.raises(InputError, match=f"^bad.xml(:1)?: error: .*{cause}"):
        read_tei(tmp_path / "bad.xml")


def test_the_size_limit_is_held(tmp_path, monkeypatch):
    monkeypatch.setattr(tei, "SIZE_LIMIT", 100)
    (tmp_path / "big.xml").write_bytes(document(division("Floats")))
    with pytest.raises(InputError, match="larger than the limit"):
        read_tei(tmp_path / "big.xml")


TAGS = "div head p s ref figure figDesc formula label table row cell list item hi note graphic"
ATTRIBUTES = [
    "",
    'type="bibr" target="#b0"',
    'type="table"',
    'n="2.1"',
    'n="."',
    'cols="0"',
    'coords="1,nan,2"',
    'type="url"',
]
scraps = st.sampled_from(["Figure 1", "Table 2:", "• ", "(", "A Proofs", "𝜔 ∈", "[1]", " "]) | st.text(
    "ab .,;()", max_size=6
)
elements = st.recursive(
    scraps.map(escape),
    lambda inner: st.builds(
        lambda tag, attributes, children: f"<{tag} {attributes}>{''.join(children)}</{tag}>",
        st.sampled_from(TAGS.split()),
        st.sampled_from(ATTRIBUTES),
        st.lists(inner, max_size=4),
    ),
)


@given(elements, elements, elements)
def test_any_tree_of_elements_is_read_or_refused(outside, head, inside):
    with contextlib.suppress(InputError):
        paper = read(f"{outside}<div><head>{head}</head><p>{inside}</p>{outside}<p>{inside}{head}</p></div>")
        assert all(0 <= start < len(each.text) for each in paragraphs(paper) for start in each.sentence_starts)
        assert all(each.section is None or each.section < len(paper.sections) for each in paper.exhibits)
