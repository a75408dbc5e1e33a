"""Options from the command line, the settings file and the deck: their checks, and which of them wins."""

import math
import os
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, get_args

from .problems import InputError
from .settings import BUILT_IN_TOPICS, Algorithm, Aspect, BulletStyle, CustomTopic, Extractor, Format, Settings
from .text import Position

# Checked values, by the names of the fields of `Settings`. A template folder is absolute.
Options = Mapping[str, Any]

SETTINGS_FILE = "paper2beamer.toml"
LENGTHS = ("minutes", "slides", "ratio")
# Files arrive with other people's papers, so none may send the paper to a server or let its raw LaTeX through.
NEVER_FROM_A_FILE = ("grobid", "trust")
# A day's lecturing. It keeps a slip of the finger from asking the planner for millions of slides.
LONGEST_TALK = 1000


def load_settings_file(path: Path) -> Options:
    if not path.is_file():
        return {}
    import tomllib

    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"cannot read the settings: {error}", Position(str(path))) from error
    return from_file(values, path)


def from_file(values: Mapping[str, object], path: Path) -> Options:
    """Check the options that stand in a settings file or a deck. Their paths start at that file's folder."""
    where = Position(str(path))
    for name in NEVER_FROM_A_FILE:
        if name in values:
            raise InputError(f"'{name}' cannot be set in a file; remove it, and pass --{name} yourself", where)
    options = checked(values, path.parent, where)
    if options.get("parser") and not _is_installed_pipeline(options["parser"]):
        raise InputError(f"no spaCy pipeline '{options['parser']}' is installed; install it, or remove 'parser'", where)
    return options


def checked(values: Mapping[str, object], folder: Path = Path(), where: Position | None = None) -> Options:
    options: dict[str, Any] = {}
    for key, value in values.items():
        name = key.replace("-", "_")
        if name not in _CHECKS:
            raise InputError(f"unknown option '{key}'; {suggestion(name, _CHECKS)}", where)
        try:
            options[name] = _CHECKS[name](value)
        except ValueError as error:
            raise InputError(f"'{key}' {error}", where) from error
    if len(lengths := [name for name in LENGTHS if name in options]) > 1:
        raise InputError(f"'{lengths[0]}' and '{lengths[1]}' both set the length; keep one", where)
    if options.get("template"):
        options["template"] = os.path.normpath((folder / options["template"]).absolute())
    return options


def overlay(*layers: Options) -> Options:
    """Later layers win. The three ways to give a length count as one option."""
    options: dict[str, Any] = {}
    for layer in layers:
        options = {**_not_set_by(layer, options), **layer}
    return options


def settings_from(options: Options) -> Settings:
    values = {"backup" if name == "backup_slides" else name: value for name, value in options.items()}
    settings = Settings(**values)
    if settings.template and not Path(settings.template).is_dir():
        raise InputError("no such template folder; name another with --template", Position(settings.template))
    return settings


def to_remember(given: Options, in_file: Options, remembered: Options, deck_folder: Path) -> dict[str, Any]:
    """The flags that a deck keeps. What the settings file says is left to it, so that deleting a line there works."""
    options = overlay(_not_set_by(in_file, remembered), given)
    kept = {name: value for name, value in options.items() if name not in ("to", *NEVER_FROM_A_FILE)}
    if kept.get("template"):
        kept["template"] = Path(os.path.relpath(kept["template"], deck_folder)).as_posix()
    if kept.get("parser") and not _is_installed_pipeline(kept["parser"]):
        del kept["parser"]
    if "custom_topics" in kept:
        kept["custom_topics"] = [{key: getattr(topic, key) for key in _TOPIC_KEYS} for topic in kept["custom_topics"]]
    return {name: value for name, value in kept.items() if value not in (None, "")}


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    known = list(known)
    close = get_close_matches(word, known, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(known)}"


def _not_set_by(winner: Options, options: Options) -> Options:
    hidden = {*winner, *(LENGTHS if any(name in winner for name in LENGTHS) else ())}
    return {name: value for name, value in options.items() if name not in hidden}


def _is_installed_pipeline(name: str) -> bool:
    """spaCy imports whatever package or folder it is given, so a file may name only a registered pipeline."""
    from importlib.metadata import entry_points

    return name in entry_points(group="spacy_models").names


def _one_of(choices: tuple[str, ...]) -> Callable[[object], object]:
    def check(value: object) -> object:
        if value not in choices:
            raise ValueError(f"cannot be {value!r}; {suggestion(str(value), choices)}")
        return value

    return check


def _number(largest: int, *, whole: bool = False) -> Callable[[object], float]:
    def check(value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= largest:
            raise ValueError(f"must be a number above 0 and at most {largest}, not {value!r}")
        if value == math.floor(value):
            return int(value)
        if whole:
            raise ValueError(f"must be a whole number, not {value!r}")
        return value

    return check


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError(f"must be true or false, not {value!r}")
    return value


def _line(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"must be text in quotes, not {value}")
    line = " ".join(value.split())
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise ValueError(f"holds a character that cannot be printed: {value!r}")
    return line


def _name(value: object) -> str | None:
    """A name or a path. An empty one stands for the default."""
    name = str(value) if isinstance(value, os.PathLike) else value
    return str(name) if _line(name) else None


def _words(value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise ValueError(f"must be a list, not {value!r}")
    return tuple(map(_line, value))


def _topics(value: object) -> tuple[str, ...]:
    names = [name.replace("-", "_") for name in _words(value)]
    for name in names:
        if name not in BUILT_IN_TOPICS:
            raise ValueError(f"has no topic '{name}'; {suggestion(name, BUILT_IN_TOPICS)}")
    return tuple(name for name in BUILT_IN_TOPICS if name in names)


def _custom_topics(value: object) -> tuple[CustomTopic, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(table, Mapping) for table in value):
        raise ValueError("must be a list of tables: start each topic with [[custom_topics]]")
    topics = tuple(map(_custom_topic, value))
    if len({topic.title.casefold() for topic in topics}) < len(topics):
        raise ValueError("has two topics with the same title")
    return topics


def _custom_topic(table: Mapping[str, object]) -> CustomTopic:
    for key in table:
        if key not in _TOPIC_KEYS:
            raise ValueError(f"has an unknown key '{key}'; {suggestion(key, _TOPIC_KEYS)}")
    topic = CustomTopic(
        _line(table.get("title", "")), _words(table.get("keywords", ())), _words(table.get("section_keywords", ()))
    )
    if not topic.title or not any(topic.keywords + topic.section_keywords):
        raise ValueError("needs a title for each topic, and keywords or section_keywords")
    return topic


_TOPIC_KEYS = ("title", "keywords", "section_keywords")
_CHECKS: dict[str, Callable[[object], object]] = {
    "to": _one_of(get_args(Format)),
    "minutes": _number(LONGEST_TALK),
    "slides": _number(LONGEST_TALK, whole=True),
    "ratio": _number(1),
    "bullets": _one_of(get_args(BulletStyle)),
    "algorithm": _one_of(get_args(Algorithm)),
    "extractor": _one_of(get_args(Extractor)),
    "topics": _topics,
    "custom_topics": _custom_topics,
    "backup_slides": _switch,
    "theme": _name,
    "template": _name,
    "aspect": _one_of(get_args(Aspect)),
    "presenter": _line,
    "venue": _line,
    "date": _line,
    "parser": _name,
    "grobid": _name,
    "trust": _switch,
}
OPTION_NAMES = tuple(_CHECKS)
