"""The topic slides that the talk has time for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from .. import topics
from ..deck import SlideKind
from ..settings import Settings
from ..text import prose
from .draft import Draft, blank, slug
from .script import Script, words_in

# When time is short, the last of these go first. A user's own topics come right after the first.
PRIORITY = {"contribution": 0, "dataset": 2, "future_work": 3, "baseline": 4}


def topic_slides(
    script: Script, settings: Settings, withheld: Mapping[str, Sequence[str]], most_slides: int, most_words: float
) -> list[Draft]:
    if not script.english:
        return []
    elsewhere = frozenset(key for name, keys in withheld.items() if not name.startswith("topic-") for key in keys)
    found = topics.extract(script.document, settings, elsewhere)
    drafts: list[Draft] = []
    for topic in sorted(found, key=lambda each: PRIORITY.get(each.topic, 1)):
        slide_id = f"topic-{slug(topic.topic)}"
        bullets = tuple(
            bullet
            for bullet in topic.bullets
            if all(script.is_free(each.source.key, slide_id) for each in bullet if each.source)
        )
        while bullets and words_in((*script.said, *bullets)) > most_words:
            bullets = bullets[:-1]
        if not bullets or len(drafts) == most_slides:
            continue
        first = topic.sentences[0]
        part = script.document.parts[first.part]
        slide = replace(blank(slide_id, prose(topic.title), part, SlideKind.TOPIC), bullets=bullets, topic=topic.topic)
        if (slide := script.trimmed(slide)).bullets:
            drafts.append(Draft(script.say(slide), part, first.index))
    return drafts
