"""The works that a paper cites, from .bib files, a .bbl file or `thebibliography`."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...paper import Work
from ...text import Position, RunKind, Text, plain, prose, strip
from . import bibtex
from .commands import Role
from .context import Context
from .inline import typeset
from .nodes import Command, Environment, Node, children, descendants, has_role, keys, string
from .notices import Notices

_YEAR = re.compile(r"(?<![\d.:/–-])(?:1[6-9]|20)\d\d(?![\d–]|\.\d)")
_NATBIB_LABEL = re.compile(r"(.+?)[\s,]*\(?((?:1[6-9]|20)\d\d)[a-z]?(?:\)|$)")
_INITIALS = re.compile(r"(?<![\w’'])(?:[A-ZÀ-Þ]\.(?:-[a-zA-Z]\.)?[\s-]*)+|\b[A-Z]{1,3}\b(?=[,.:]|$)")
_END_OF_NAMES = re.compile(r"(?<=\w\w)\.\s|[:“\"(]|\d")
_BIBLATEX_ENTRY = re.compile(r"\\entry\{([^{}]*)\}(.*?)(?=\\endentry|\\entry\{|\Z)", re.DOTALL)
_FILE_CONTENTS = re.compile(r"(?:\[[^\]]*\])?\s*\{([^{}]*)\}(.*)", re.DOTALL)
_BRACED = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
_VENUE_FIELDS = ("booktitle", "journal", "journaltitle", "school", "institution", "publisher")
_LONGEST_NAME = 4  # words; anything longer in a list of authors is the title


class Bibliography:
    def __init__(self, context: Context) -> None:
        # An unknown journal macro is not worth a warning.
        self._quiet = replace(context, notices=Notices())
        self._context = context

    def works(self, nodes: Sequence[Node], main: str) -> dict[str, Work]:
        everything = list(descendants(nodes))
        cited: dict[str, Position] = {}
        for node in everything:
            if isinstance(node, Command) and node.role is Role.CITATION:
                cited |= {key: cited.get(key, node.position) for each in node.arguments for key in keys(each)}
        found = {work.key: work for node in everything if isinstance(node, Environment) for work in self._items(node)}
        stem = posixpath.splitext(main)[0]
        written = {name.replace("\\jobname", stem): text for name, text in _written_files(everything)}
        missing_files = []
        for name, position in _bib_files(everything) if cited else ():
            path = self._context.sources.find([name, posixpath.join("..", name), posixpath.basename(name)])
            if (source := self._context.sources.text_if_readable(path) or written.get(name)) is None:
                missing_files.append((name, position))
            for key, fields in bibtex.entries(source or "", cited.keys() - found.keys()).items():
                found[key] = self._work(key, fields, position)
        if cited.keys() - found.keys():
            found = self._compiled(main) | found
        self._warn({key: place for key, place in cited.items() if key not in found}, missing_files)
        return {key: found[key] for key in cited if key in found and found[key].short}

    def _warn(self, unresolved: dict[str, Position], missing_files: list[tuple[str, Position]]) -> None:
        notices = self._context.notices
        for name, position in missing_files if unresolved else ():
            notices.add(f"cannot find the bibliography {name}; its citations are left out", position)
        for key, position in () if missing_files else unresolved.items():
            notices.add_missing("citation", [key], position)

    def _compiled(self, main: str) -> dict[str, Work]:
        name = self._context.sources.find([posixpath.splitext(main)[0] + ".bbl"])
        source, position = self._context.sources.text_if_readable(name) or "", Position(name or main, 1)
        if "\\bibitem" not in source:
            entries = _BIBLATEX_ENTRY.findall(source)
            return {key: self._work(key, _biblatex_fields(entry), position) for key, entry in entries}
        nodes = descendants(self._context.parse(source, position))
        return {work.key: work for node in nodes if isinstance(node, Environment) for work in self._items(node)}

    def _text(self, source: str, position: Position) -> Text:
        if not re.search(r"[\\{}$~`-]", source):
            return prose(source)
        return typeset(self._quiet, self._context.parse(re.sub(r"(?<!\\)%", r"\\%", source), position))

    def _words(self, source: str, position: Position) -> str:
        return _readable(self._text(source, position))

    def _work(self, key: str, fields: bibtex.Fields, position: Position) -> Work:
        people = bibtex.family_names(fields.get("author") or fields.get("editor") or "", 3)
        names = [self._words(name, position) for name in people]
        title = self._text(fields.get("title", ""), position)
        year = _YEAR.search(fields.get("year") or fields.get("date", "")[:4])
        venue = self._words(next((fields[name] for name in _VENUE_FIELDS if name in fields), ""), position)
        who = _credit(names) or " ".join(_readable(title).split()[:_LONGEST_NAME]).rstrip(",:")
        # Reference managers escape a journal's macro, as in {\textbackslash}aap.
        return Work(key, _short(who, year[0] if year else ""), title, "" if venue.startswith("\\") else venue)

    def _items(self, environment: Environment) -> Iterator[Work]:
        starts = [index for index, node in enumerate(environment.body) if has_role(node, Role.BIBLIOGRAPHY_ITEM)]
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            item, *rest = environment.body[start:end]
            if isinstance(item, Command):
                yield self._item(item, rest)

    def _item(self, item: Command, nodes: list[Node]) -> Work:
        blocks: list[list[Node]] = [[]]
        for node in nodes:
            if isinstance(node, Command) and node.name == "newblock":
                blocks.append([])
            else:
                blocks[-1].append(node)
        texts = [typeset(self._quiet, block) for block in blocks]
        whole = " ".join(map(_readable, texts))
        if label := _NATBIB_LABEL.match(_readable(typeset(self._quiet, item.argument(0)))):
            short = _short(label[1].replace(" & ", " and "), label[2])
        else:
            short = _short(_credit(_family_names(whole)), next(reversed(_YEAR.findall(whole)), ""))
        quoted = re.search(r"“([^“”]+?)[,.]?”", whole)
        title = strip(texts[1], ".,") if len(texts) > 1 else prose(quoted[1] if quoted else "")
        venue = re.split(r"[,(]|\.$", _readable(texts[2]).removeprefix("In "))[0].strip() if len(texts) > 2 else ""
        return Work(string(item.last), short, title, venue)


def _bib_files(nodes: Sequence[Node]) -> Iterator[tuple[str, Position]]:
    for node in nodes:
        if isinstance(node, Command) and node.role is Role.BIBLIOGRAPHY:
            yield from ((name.removesuffix(".bib") + ".bib", node.position) for name in keys(node.last))


def _written_files(nodes: Sequence[Node]) -> Iterator[tuple[str, str]]:
    """The name and the text of each `filecontents`."""
    for node in nodes:
        is_file = isinstance(node, Environment) and node.name.startswith("filecontents")
        if is_file and (found := _FILE_CONTENTS.match(string(children(node)))):
            yield found[1], found[2]


def _biblatex_fields(entry: str) -> bibtex.Fields:
    fields = dict(re.findall(r"\\field\{(\w+)\}" + _BRACED, entry))
    names = re.findall(r"family=" + _BRACED, entry.partition("\\name{editor}")[0] or entry)
    return fields | {"author": " and ".join("{" + re.sub(r"\\bibnamedelim\w\s*", " ", name) + "}" for name in names)}


def _readable(text: Text) -> str:
    return plain(run for run in text if run.kind is not RunKind.UNREADABLE)


def _family_names(entry: str) -> list[str]:
    """From the start of a formatted entry. What follows the names shows by lacking the initials that they have."""
    names: list[str] = []
    has_initials = bool(_INITIALS.match(entry))
    for part in re.split(r"[,;&]|\band\b", _END_OF_NAMES.split(entry, 1)[0].replace(" et al", ", others")):
        words = _INITIALS.sub("", part).split()
        is_title = len(words) > 2 and words[-1].islower()
        lacks_initials = has_initials and words not in ([], ["others"]) and not _INITIALS.search(part)
        if len(words) > _LONGEST_NAME or (names and (is_title or lacks_initials)):
            break
        names += [word.strip(".") for word in words[-1:]]
    return names


def _credit(names: list[str]) -> str:
    if len(names) > 2 or names[1:] == ["others"]:
        return f"{names[0]} et al."
    return " and ".join(names)


def _short(who: str, year: str) -> str:
    return f"{who}, {year}" if who and year else who
