"""A talk's order: motivation, contribution, what others did, method, data, baselines, results, and the close."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..exhibits import ExhibitKind
from ..language import Document, Role
from ..text import plain, prose
from .draft import Draft
from .importance import RESULTS
from .titles import is_only_future

OPENING, CONTRIBUTION, OVERVIEW, CONTEXT, BODY, CLOSE, OWN_TOPIC, FUTURE = range(8)
_TOPIC_STAGES = {"contribution": CONTRIBUTION, "dataset": BODY, "baseline": BODY, "future_work": FUTURE}
_DATA = re.compile(r"\bdata ?sets?\b|^data$|\bcorp(?:us|ora)\b", re.IGNORECASE)
_AND_FUTURE = re.compile(r"(\w+),? (?:and|&) (?:future \w+|outlook|perspectives)", re.IGNORECASE)


def in_talk_order(drafts: Sequence[Draft], document: Document) -> list[Draft]:
    """Within the body the paper's order stays, because its sections build on each other."""
    data_place = _place_for_data(drafts, document)
    topics = {draft.slide.topic for draft in drafts}

    def key(draft: Draft) -> tuple[int, float, bool, float]:
        stage = _stage(draft, document)
        if "dataset" in topics and _describes_data(draft):
            return BODY, data_place, False, draft.place
        if draft.slide.topic and stage == BODY:
            return BODY, data_place, draft.slide.topic == "baseline", 0
        # A section's words open it, even if its figure is mentioned in its first sentence.
        opens = not draft.slide.display and "-part-" not in draft.slide.id
        return stage, draft.part.index, not opens, draft.place

    return [_without_future(draft) if "future_work" in topics else draft for draft in sorted(drafts, key=key)]


def _place_for_data(drafts: Sequence[Draft], document: Document) -> float:
    """Just before the results; failing those, by the section on the data, or else before the discussion."""
    parts = document.parts
    results = [part.index - 0.5 for part in parts if part.role is Role.EVALUATION]
    about_data = [
        part.index + 0.5 for part in parts if part.role is Role.METHOD and _DATA.search(plain(part.section.title))
    ]
    homes = [d.part.index - 0.5 for d in drafts if d.slide.topic == "dataset" and d.part.role is Role.METHOD]
    discussion = [part.index - 0.5 for part in parts if part.role is Role.DISCUSSION]
    return [*results, *about_data, *homes, *discussion, len(parts)][0]


def _describes_data(draft: Draft) -> bool:
    """Is it an exhibit from among the experiments that belongs right after the Data slide?"""
    title = plain(draft.slide.title)
    is_about_data = _DATA.search(title) and not re.search(RESULTS, title.lower())
    return bool(draft.slide.display and draft.part.role is Role.EVALUATION and is_about_data)


def _stage(draft: Draft, document: Document) -> int:
    slide, role = draft.slide, document.lineage(draft.part)[-1].role
    if slide.topic:
        return _TOPIC_STAGES.get(slide.topic, OWN_TOPIC)
    if role in (Role.ABSTRACT, Role.INTRODUCTION) and draft.part.role is not Role.RELATED_WORK:
        return OVERVIEW if slide.display and slide.display.exhibit.kind is ExhibitKind.FIGURE else OPENING
    if role in (Role.RELATED_WORK, Role.INTRODUCTION):
        return CONTEXT
    is_last = all(part.role is not Role.METHOD for part in document.parts[draft.part.index :])
    return CLOSE if role is Role.CONCLUSION and is_last and not slide.display else BODY


def _without_future(draft: Draft) -> Draft:
    """When the future has its own slide, "Conclusion and Future Work" is just "Conclusion"."""
    if draft.slide.topic or draft.slide.display:
        return draft
    both = _AND_FUTURE.fullmatch(plain(draft.slide.title))
    title = both[1] if both else "Summary" if is_only_future(draft.part) and draft.part.parent is None else ""
    return replace(draft, slide=replace(draft.slide, title=prose(title))) if title else draft
