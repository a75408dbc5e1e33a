"""Each folder in cases/ is a small paper that shows one fault, with what must and must not be read from it."""

import json
import re
from pathlib import Path

import pytest

from paper2beamer import maths
from paper2beamer.rendering.json import paper_json
from paper2beamer.text import RunKind
from tests.readers.latex.papers import read_path, warnings

CASES = sorted(path.parent for path in Path(__file__).with_name("cases").glob("*/expect.json"))


def printed(text):
    return "".join((maths.as_unicode(run.text) if run.kind is RunKind.MATHS else None) or run.text for run in text)


@pytest.mark.parametrize("folder", CASES, ids=lambda folder: folder.name)
def test_case(folder):
    expected = json.loads((folder / "expect.json").read_text(encoding="utf-8"))
    reading = read_path(folder / "main.tex")
    paper = reading.paper
    dump = re.sub(r'"files": \[.*?\]', "", json.dumps(json.loads(paper_json(paper)), ensure_ascii=False))
    assert printed(paper.title).split() == expected["title"].split()
    assert [printed(each.title) for each in paper.sections if each.level == 1 and each.number] == expected["sections"]
    assert [words for words in expected["present"] if words not in dump] == []
    assert [words for words in expected["absent"] if words in dump] == []
    assert [name for exhibit in paper.exhibits for name in exhibit.files] == expected.get("files", [])
    assert warnings(reading) == []
