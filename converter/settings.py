"""The options that shape a deck."""

from dataclasses import dataclass
from typing import Literal

Format = Literal["beamer", "marp", "json"]
BulletStyle = Literal["statements", "phrases"]
Algorithm = Literal["relation-first", "saliency-first"]
Extractor = Literal["default", "log-linear", "neural"]
Aspect = Literal["16:9", "4:3"]

BUILT_IN_TOPICS = ("contribution", "dataset", "baseline", "future_work")
DEFAULT_MINUTES = 15


@dataclass(frozen=True, slots=True)
class CustomTopic:
    title: str
    keywords: tuple[str, ...] = ()
    section_keywords: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    """At most one of `minutes`, `slides` and `ratio` is set."""

    to: Format = "beamer"
    minutes: float | None = None
    slides: int | None = None
    ratio: float | None = None
    bullets: BulletStyle = "statements"
    algorithm: Algorithm = "relation-first"
    extractor: Extractor = "default"
    topics: tuple[str, ...] = BUILT_IN_TOPICS
    custom_topics: tuple[CustomTopic, ...] = ()
    backup: bool = True
    theme: str | None = None
    template: str | None = None
    aspect: Aspect = "16:9"
    presenter: str = ""
    venue: str = ""
    date: str = ""
    parser: str | None = None
    grobid: str | None = None
    trust: bool = False
