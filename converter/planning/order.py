"""A talk's order: motivation, contribution, what others did, method, data, baselines, results, and the close."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..exhibits import ExhibitKind
from ..language import Document, Role
from ..text import plain, prose
from .draft import Draft
from .importance import RESULTS

OPENING, CONTRIBUTION, OVERVIEW, CONTEXT, BODY, CLOSE, OWN_TOPIC, FUTURE = range(8)
_TOPIC_STAGES = {"contribution": CONTRIBUTION, "dataset": BODY, "baseline": BODY, "future_work": FUTURE}
_DATA = re.compile(r"\bdata ?sets?\b|\bcorp(?:us|ora)\b", re.IGNORECASE)
_AND_FUTURE = re.compile(r"(\w+),? (?:and|&) (?:future \w+|outlook|perspectives)", re.IGNORECASE)


def in_talk_order(drafts: Sequence[Draft], document: Document) -> list[Draft]:
    """Within the body the paper's order stays, because its sections build on each other."""
    body = [draft for draft in drafts if not draft.slide.topic and _stage(draft, document) == BODY]
    results = [draft.part.index for draft in body if draft.part.role is Role.EVALUATION]
    # With no section of results, data and baselines go where the body first speaks of them.
    homes = (draft.part for draft in drafts if draft.slide.topic and _stage(draft, document) == BODY)
    first_data = min((part.index for part in homes if part.role is Role.METHOD), default=len(document.parts))
    has_future = any(draft.slide.topic == "future_work" for draft in drafts)
    has_data = any(draft.slide.topic == "dataset" for draft in drafts)

    def key(draft: Draft) -> tuple[int, float, bool, float]:
        stage = _stage(draft, document)
        if has_data and _describes_data(draft):
            return BODY, min(results or [first_data]) - 0.5, False, draft.place
        if draft.slide.topic and stage == BODY:
            return stage, min(results or [first_data]) - 0.5, draft.slide.topic == "baseline", 0
        # A section's words open it, even if its figure is mentioned in its first sentence.
        opens = not draft.slide.display and "-part-" not in draft.slide.id
        return stage, draft.part.index, not opens, draft.place

    return [_without_future(draft) if has_future else draft for draft in sorted(drafts, key=key)]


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
    """ "Conclusion and Future Work" is just "Conclusion" when the future has its own slide."""
    both = _AND_FUTURE.fullmatch(plain(draft.slide.title))
    return replace(draft, slide=replace(draft.slide, title=prose(both[1]))) if both else draft
