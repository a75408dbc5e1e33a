from dataclasses import replace
from pathlib import Path

from paper2beamer.exhibits import Exhibit, ExhibitKind, Image, Panel, Picture
from paper2beamer.output.digest import digest_of
from paper2beamer.paper import Paper, Paragraph
from paper2beamer.reading import Folder, Reading
from paper2beamer.settings import Settings
from paper2beamer.text import Position, Run, Steer, Style

WHOLE = Run("Gauges drift in winter.", position=Position("main.tex", 3))


def digest(*runs, folder=Path(), exhibits=(), **settings):
    paper = Paper((), abstract=(Paragraph(runs),), exhibits=exhibits)
    return digest_of(Reading(paper, Folder(folder), folder / "main.tex"), Settings(**settings), [])


def test_line_breaks_and_line_numbers_count_only_for_json():
    broken = (Run("Gauges drift ", position=Position("main.tex", 8)), Run("in winter."))
    assert digest(WHOLE) == digest(*broken)
    assert digest(WHOLE, to="json") != digest(replace(WHOLE, position=Position("main.tex", 4)), to="json")


def test_words_emphasis_steering_and_settings_count():
    changed = [replace(WHOLE, text="Gauges."), replace(WHOLE, style=Style.BOLD), replace(WHOLE, steer=Steer.PIN)]
    assert len({digest(WHOLE), digest(WHOLE, minutes=5), *map(digest, changed)}) == 5


def test_a_server_that_was_not_needed_does_not_count():
    assert digest(WHOLE) == digest(WHOLE, grobid="http://localhost:8070", trust=True)


def test_a_figure_counts_by_its_content(tmp_path):
    figure = Exhibit("plot", ExhibitKind.FIGURE, Picture((Panel(Image("plot.png")),)))
    digests = []
    for content in (b"one", b"two", b"one"):
        (tmp_path / "plot.png").write_bytes(content)
        digests.append(digest(WHOLE, folder=tmp_path, exhibits=(figure,)))
    assert digests[0] == digests[2] != digests[1]
