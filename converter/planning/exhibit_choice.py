"""Which exhibits the talk shows, and which wait on backup slides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..deck import SlideKind
from ..exhibits import ExhibitKind, Statement
from ..problems import Notice
from ..text import Steer, plain
from .draft import Draft, distinct, slug
from .exhibit_slides import exhibit_slide
from .importance import FLOATS, importance
from .mentions import Mentioned, find_mentions
from .script import Script

LEAST_IMPORTANCE = 0.2
# Each exhibit that is shown makes the next of its kind, and the next of its section, this much less wanted.
SAME_KIND = {ExhibitKind.FIGURE: 0.88, ExhibitKind.TABLE: 0.7, ExhibitKind.THEOREM: 0.85}
SAME_OTHER_KIND = 0.75
SAME_SECTION = 0.7
MOST_BACKUPS = 24


@dataclass(frozen=True, slots=True, eq=False)
class Candidate:
    mentioned: Mentioned
    slide_id: str
    importance: float

    @property
    def kind(self) -> ExhibitKind:
        return self.mentioned.exhibit.kind

    @property
    def is_pinned(self) -> bool:
        return self.mentioned.exhibit.steer is Steer.PIN


class Gallery:
    """The exhibits that are not yet on a slide."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self.notices: list[Notice] = []
        self.left_out: Counter[ExhibitKind] = Counter(
            each.kind for each in script.document.paper.exhibits if not each.body and each.kind in FLOATS
        )
        found = find_mentions(script.document)
        peers = {kind: [each for each in found if each.exhibit.kind is kind] for kind in ExhibitKind}
        ids: set[str] = set()
        self._waiting = [
            Candidate(each, distinct(_slide_id(each), ids), importance(each, peers[each.exhibit.kind]))
            for each in found
        ]

    @property
    def spare(self) -> int:
        """How many more it could show."""
        return sum(map(_is_worth_showing, self._waiting))

    def show(self, count: int, speaks: bool = True) -> list[Draft]:
        """Up to `count` slides, and any more that are pinned."""
        drafts: list[Draft] = []
        shown: list[Candidate] = []
        while self._waiting:
            best = max(self._waiting, key=lambda each: _claim(each, shown))
            if not best.is_pinned and (len(shown) >= count or not _is_worth_showing(best)):
                break
            if draft := self._slide(best, SlideKind.SECTION, speaks):
                drafts.append(draft)
                shown.append(best)
        return drafts

    def backups(self, wanted: bool) -> list[Draft]:
        """The remaining exhibits that make sense without the text around them, in the paper's order."""
        rest = [each for each in self._waiting if _stands_alone(each)]
        best = sorted(_unrepeated(rest), key=lambda each: (not each.mentioned.part.is_body, -each.importance))
        kept = best[: MOST_BACKUPS if wanted else 0]
        self.left_out.update(each.kind for each in rest if each not in kept)
        return list(filter(None, (self._slide(each, SlideKind.BACKUP, False) for each in rest if each in kept)))

    def _slide(self, candidate: Candidate, kind: SlideKind, speaks: bool) -> Draft | None:
        self._waiting.remove(candidate)
        draft = exhibit_slide(self._script, candidate.mentioned, candidate.slide_id, kind, speaks)
        if draft is None and _stands_alone(candidate):
            self.left_out[candidate.kind] += 1
        if draft is None and candidate.is_pinned:
            message = f"this pinned {candidate.kind} cannot be shown legibly on one slide; add it by hand"
            self.notices.append(Notice(message, candidate.mentioned.exhibit.position))
        return draft


def _unrepeated(candidates: Sequence[Candidate]) -> Iterator[Candidate]:
    """One float can hold a dozen listings or tables under one caption; a slide for each would drown the rest."""
    seen: set[str] = set()
    for candidate in candidates:
        if not (caption := plain(candidate.mentioned.exhibit.caption)) or caption not in seen:
            yield candidate
        seen.add(caption)


def _slide_id(each: Mentioned) -> str:
    name, kind = slug(each.exhibit.id), each.exhibit.kind
    prefix, _, rest = name.partition("-")
    return f"{kind}-{rest if rest and (kind.startswith(prefix) or prefix in ('thm', 'tbl', 'eqn', 'lst')) else name}"


def _is_worth_showing(candidate: Candidate) -> bool:
    is_float = candidate.kind in FLOATS
    return candidate.mentioned.part.is_body and (is_float or candidate.importance >= LEAST_IMPORTANCE)


def _stands_alone(candidate: Candidate) -> bool:
    exhibit = candidate.mentioned.exhibit
    if isinstance(exhibit.body, Statement):
        return exhibit.body.name.lower() == "theorem"
    return candidate.kind is ExhibitKind.FIGURE or bool(exhibit.caption)


def _claim(candidate: Candidate, shown: Sequence[Candidate]) -> tuple[bool, bool, bool, float]:
    """Pins first; then the best figure and the best table; then by importance, with an eye to variety."""
    same_kind = sum(each.kind is candidate.kind for each in shown)
    same_section = sum(each.mentioned.part is candidate.mentioned.part for each in shown)
    value = candidate.importance * SAME_KIND.get(candidate.kind, SAME_OTHER_KIND) ** same_kind
    first_float = candidate.kind in FLOATS and not same_kind and _stands_alone(candidate)
    return candidate.is_pinned, _is_worth_showing(candidate), first_float, value * SAME_SECTION**same_section
