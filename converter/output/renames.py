"""Plan a talk around the author's edits, and know a slide by its sentences when its heading has changed."""

from collections.abc import Callable, Collection, Mapping

from ..deck import Deck
from ..planning import Plan
from .saved import Saved

Sentences = Mapping[str, tuple[str, ...]]

# Two slides are the same one if they share this much of the shorter one's sentences.
SAME_SLIDE = 0.5


def plan_around_edits(
    plan: Callable[[Sentences], Plan], saved: Saved, refresh: Collection[str]
) -> tuple[Plan, dict[str, str]]:
    """The plan, and the new id of each slide that was renamed."""
    known = {name: entry.keys for name, entry in saved.draft.record.made.items()} if saved.draft else {}
    withheld = {name: keys for name, keys in known.items() if name in saved.taken and name not in refresh}
    planned = plan(withheld)
    ids = {slide.id for slide in planned.deck.slides}
    lost = [name for name, keys in withheld.items() if keys and name not in ids]
    if not lost:
        return planned, match_renamed(known, planned.deck)
    # A renamed slide was denied its own sentences, so it shows only in a plan that lets them go.
    trial = plan({name: keys for name, keys in withheld.items() if name not in lost})
    if found := {old: new for old, new in match_renamed(known, trial.deck).items() if old in lost}:
        planned = plan({found.get(name, name): keys for name, keys in withheld.items()})
    known = {found.get(name, name): keys for name, keys in known.items()}
    return planned, found | {old: new for old, new in match_renamed(known, planned.deck).items() if old not in lost}


def match_renamed(known: Sentences, deck: Deck) -> dict[str, str]:
    """Pair ids that have gone with ids that are new, best match first."""
    slides = {slide.id: set(slide.sentence_keys) for slide in deck.slides}
    shares = [
        (len(sentences.intersection(keys)) / min(len(keys), len(sentences)), old, new)
        for old, keys in known.items()
        for new, sentences in slides.items()
        if keys and sentences and old not in slides and new not in known
    ]
    names: dict[str, str] = {}
    for share, old, new in sorted(shares, key=lambda each: -each[0]):
        if share >= SAME_SLIDE and old not in names and new not in names.values():
            names[old] = new
    return names
