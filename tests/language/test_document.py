import pytest

from paper2beamer.language import Role, analyse, parser
from paper2beamer.language.projection import project
from paper2beamer.language.roles import roles_of
from paper2beamer.paper import Paper, Paragraph, Section
from paper2beamer.problems import InputError
from paper2beamer.text import Run, RunKind, Steer, Style, plain, prose

CITED = Run("(Ng, 2020)", RunKind.CITATION, targets=("ng",))


class Shelf(dict):
    put = dict.__setitem__


def runs(*parts):
    return tuple(Run(part) if isinstance(part, str) else part for part in parts)


def paper_saying(*parts):
    return Paper(prose("T"), abstract=(Paragraph(runs(*parts)),))


def sentence(*parts):
    return analyse(paper_saying(*parts)).sentences[0]


@pytest.mark.parametrize(
    ("parts", "seen"),
    [
        (("Gauges drift ", CITED, " in winter."), "Gauges drift in winter."),
        (("It was proposed in ", CITED, "."), "It was proposed in Smith."),
        (("We use ", CITED, " which lists gauges."), "We use Smith which lists gauges."),
        ((CITED, " shows a drift."), "Smith shows a drift."),
        (("We use ", Run("k", RunKind.MATHS), "-means on ", Run("10^3", RunKind.MATHS), "."), "We use X-means on 10."),
        (("See ", Run("Section 2.1", RunKind.REFERENCE), "."), "See Figure."),
    ],
)
def test_the_parser_sees_placeholders_and_no_bracketed_citations(parts, seen):
    assert project(runs(*parts)).string == seen


def test_the_shipped_parser_finds_subject_verb_and_object():
    parsed = sentence("The new filter reduces ", Run("\\sigma^2", RunKind.MATHS), ".")
    found = {token.dep: token for token in parsed.children(parsed.root)}
    assert (found["nsubj"].text, parsed.root.text, found["dobj"].kind) == ("filter", "reduces", RunKind.MATHS)


def test_an_excerpt_brings_back_maths_emphasis_and_citations():
    emphasised = Run("cheap", style=Style.ITALIC)
    parsed = sentence("However, ", emphasised, " old gauges ", CITED, " drift by ", Run("x_i", RunKind.MATHS), ".")
    kept = [token.index for token in parsed.tokens if token.text not in ("However", ",", "old", ".")]
    assert plain(parsed.excerpt(kept)) == "cheap gauges drift by $x_i$"
    assert plain(parsed.excerpt(kept, citations=True)) == "cheap gauges (Ng, 2020) drift by $x_i$"
    assert parsed.excerpt(kept)[0] == emphasised


def test_a_sentence_with_a_hole_is_not_usable():
    unresolved = Run("", RunKind.CITATION)
    assert not sentence("It gains ", Run("\\gain", RunKind.UNREADABLE), " points.").is_usable
    assert not sentence("It was proposed by ", unresolved, ".").is_usable
    assert sentence("Gauges drift ", unresolved, ".").is_usable


def test_an_edit_parses_only_its_new_sentences(monkeypatch):
    store, asked, ask = Shelf(), [], parser._ask
    analyse(paper_saying("Gauges drift. Rain falls."), store=store)
    monkeypatch.setattr(parser, "_ask", lambda sentences, name: asked.extend(sentences) or ask(sentences, name))
    edited = analyse(paper_saying("Gauges drift. Snow falls."), store=store)
    assert asked == ["Snow falls."]
    assert [[token.text for token in each.tokens][:2] for each in edited.sentences] == [
        ["Gauges", "drift"],
        ["Snow", "falls"],
    ]


def test_a_parser_that_is_not_installed_is_named_in_the_error():
    with pytest.raises(InputError, match="no_such_pipeline"):
        analyse(paper_saying("Gauges drift."), parser="no_such_pipeline")


def test_roles_follow_headings_then_parents_then_place():
    headings = [
        ("Why Rivers Rise", 1, Role.INTRODUCTION),
        ("Prior Work", 2, Role.RELATED_WORK),
        ("The Filter", 1, Role.METHOD),
        ("Summary", 2, Role.METHOD),
        ("Experiments", 1, Role.EVALUATION),
        ("Winter Floods", 1, Role.EVALUATION),
        ("Conclusions and Outlook", 1, Role.CONCLUSION),
        ("Acknowledgements", 1, Role.BOILERPLATE),
    ]
    assert roles_of([Section(prose(title), level=level) for title, level, _ in headings]) == [h[2] for h in headings]


def test_excluding_a_section_excludes_its_subsections():
    sections = (Section(prose("A"), steer=Steer.EXCLUDE), Section(prose("B"), level=2), Section(prose("C")))
    assert [part.is_body for part in analyse(Paper((), sections=sections)).parts[1:]] == [False, False, True]


def test_many_sentences_come_back_in_order():
    document = analyse(
        paper_saying(" ".join(f"Gauge {number} drifts{' far' * (number % 5)}." for number in range(150)))
    )
    found = [(each.tokens[1].text, len(each.tokens)) for each in document.sentences]
    assert found == [(str(number), 4 + number % 5) for number in range(150)]
