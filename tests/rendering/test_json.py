import json
from dataclasses import replace

from paper2beamer.deck import Bullet, Deck, Source
from paper2beamer.exhibits import Exhibit, ExhibitKind
from paper2beamer.paper import Paper, Paragraph, Section
from paper2beamer.rendering.json import deck_json, paper_json
from paper2beamer.text import Position, prose
from tests.layout.slides import grid, picture, slide, text


def test_a_deck_lists_bullets_with_their_sources_and_the_caption_as_shown():
    source = Source(text("We find that $x$ is damp."), "key", Position("sec/a.tex", 12))
    made = slide(Bullet(text("$x$ is damp"), source), body=picture("4x3"), caption="Moss", notes=["It costs $5"])
    assert json.loads(deck_json(Deck(prose("Walls"), (replace(made, topic="dataset"),), authors=("A. Author",)))) == {
        "version": 1,
        "title": "Walls",
        "authors": ["A. Author"],
        "slides": [
            {
                "id": "walls",
                "kind": "section",
                "topic": "dataset",
                "title": "Damp walls",
                "bullets": [
                    {
                        "text": "$x$ is damp",
                        "children": [],
                        "source": {
                            "file": "sec/a.tex",
                            "line": 12,
                            "page": None,
                            "sentence": "We find that $x$ is damp.",
                        },
                    }
                ],
                "exhibits": [{"kind": "figure", "caption": "Moss", "files": ["4x3.png"]}],
                "notes": ["It costs \\$5"],
            }
        ],
    }


def test_a_paper_is_dumped_with_lead_ins_footnotes_and_cells():
    paragraph = Paragraph(prose("It is damp."), lead_in=prose("Moss."), footnotes=(prose("Mostly."),))
    paper = Paper(
        prose("Névé"),
        abstract=(Paragraph(prose("One.")), Paragraph(prose("Two."))),
        sections=(Section(prose("Walls"), (paragraph,), number="1"),),
        exhibits=(Exhibit("t", ExhibitKind.TABLE, grid("Wall|Water", "Brick|$w$"), prose("Readings")),),
    )
    assert "Névé" in paper_json(paper)
    assert json.loads(paper_json(paper)) == {
        "version": 1,
        "title": "Névé",
        "authors": [],
        "abstract": "One. Two.",
        "sections": [
            {
                "title": "Walls",
                "level": 1,
                "numbered": True,
                "appendix": False,
                "paragraphs": ["Moss. It is damp.", "Mostly."],
            }
        ],
        "exhibits": [{"kind": "table", "caption": "Readings", "text": "Wall Water Brick $w$", "files": []}],
    }
