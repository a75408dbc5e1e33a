"""Floats drift when a paper is printed; they belong where the text first speaks of them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...exhibits import Exhibit
from ...paper import Section
from ...text import RunKind


def placed(floats: Iterable[Exhibit], sections: Sequence[Section]) -> list[Exhibit]:
    """A float that was printed in an appendix stays there, and so does one that is never mentioned."""
    first_mention: dict[str, int] = {}
    for index, section in enumerate(sections):
        for run in (run for paragraph in section.paragraphs for run in paragraph.text):
            for target in run.targets if run.kind is RunKind.REFERENCE else ():
                first_mention.setdefault(target, index)
    return [
        exhibit
        if exhibit.section is not None and sections[exhibit.section].appendix
        else replace(exhibit, section=first_mention.get(exhibit.labels[0], exhibit.section))
        for exhibit in floats
    ]
