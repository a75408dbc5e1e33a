"""Names and affiliations out of author blocks, which every class and every author lays out differently."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ...text import Position, RunKind, Style
from .commands import Role
from .context import Context
from .environments import Setting
from .inline import Font, Inline
from .nodes import Command, Environment, Maths, Node, string
from .notices import Notices
from .tokens import Token

_PLACE = re.compile(
    r"(?i)univ|institut|istitut|department|dept\b|depart[ae]ment|dipartimento|school\b|college|facult|laborat|\blabs?\b"
    r"|cent(?:er|re|ro)\b|research|academy|observator|\b(?:inc|ltd|llc|gmbh|corp|usa|uk)\b|corporation|hospital"
    r"|google|microsoft|deepmind|facebook|\bmeta\W*$|amazon|nvidia|inria|cnrs|epfl|technolog"
    r"|scien(?:ce|tific\b|tifique)|engineering|mathemat|physics|division|foundation|[ée]cole|polytech"
    r"|\d.*(?:street|\broad\b)|avenue|united |(?-i:\b(?:AI|MIT|ETH|IBM)\b)|\.ai\b"
)
_NOT_A_NAME = re.compile(
    r"(?i)[@\d=/]|https?:|e-?mail|contribut|correspond|member\b|fellow\b|\bieee\b|submi(?:tted|ssion)|paper id|review\b"
)
_NAME_SEPARATOR = re.compile(r"[,;&·•|\t]|\band\b")
_MARKS = re.compile(r"[*∗†‡§¶⋆★♠♣♦♥✉¹²³⁴⁵⁶⁷⁸⁹⁰]|\([^()]*\)|(?<=[a-z])\d\b")
_SUFFIX = re.compile(r"(?:Jr|Sr|II|III)\.?")
_DEGREE = re.compile(r"(?:Ph\.? ?D|M\.?D|M\.?Sc?|B\.?Sc|D\.?Phil|MPH|MBA|MBBS|RN)\.?")
_LONGEST_NAME = 6  # words
_WIDE_SPACES = ("quad", "qquad", "hspace", "hskip", "hfill", "enspace", "enskip")
_MARK = "\u2063"  # an invisible separator, written where a name has a superscript


class Credits:
    def __init__(self, context: Context) -> None:
        # Whatever cannot be read in an author block is a mark or an icon, and not worth a warning.
        self._context = replace(context, notices=Notices())
        self.authors: list[str] = []
        self.affiliations: list[str] = []

    def people(self) -> tuple[str, ...]:
        """A paper may still have the "Anonymous" of its submission beside the real names."""
        named = [name for name in self.authors if not name.lower().startswith("anonym")]
        return tuple(dict.fromkeys(named or self.authors))

    def places(self) -> tuple[str, ...]:
        """Springer's address block repeats the names, often with initials."""
        people = set(map(_initial_and_family, self.authors))
        places = (
            place for place in self.affiliations if not _is_name(place) or _initial_and_family(place) not in people
        )
        return tuple(dict.fromkeys(places))

    def add_authors(self, nodes: Iterable[Node]) -> None:
        lines = _Lines(self._context)
        lines.walk(nodes, Font())
        for block in lines.finished():
            self._add_block(block)
        for affiliation in lines.affiliations:
            self.add_affiliations(affiliation)

    def _add_block(self, lines: list[str]) -> None:
        """The first line has names. Later ones do too if they go on with its list or look just like it."""
        rest = list(lines)
        previous = ""
        while rest and (not previous or _continues(previous, rest[0])):
            previous = rest.pop(0)
            parts = [_tidy(part) for part in _NAME_SEPARATOR.split(_MARKS.sub(_MARK, previous).replace(_MARK, ","))]
            for part in filter(None, parts):
                if _SUFFIX.fullmatch(part) and self.authors:
                    self.authors[-1] += f" {part}"
                elif _is_name(part):
                    self.authors.append(part)
                elif _PLACE.search(part) and not _NOT_A_NAME.search(part):
                    self.affiliations.append(part)
                    break
        self._add_places(rest)

    def add_affiliations(self, nodes: Iterable[Node]) -> None:
        lines = _Lines(self._context)
        lines.walk(nodes, Font())
        for block in lines.finished():
            self._add_places(block)

    def _add_places(self, lines: list[str]) -> None:
        """A mark starts a new affiliation; otherwise the lines of a block are one address."""
        lines = [line for line in lines if not re.search(r"(?i)@|https?:|www\.|contribut|correspond", line)]
        for place in re.split(f"[{_MARK}\t]", ", ".join(line.strip(" ,;") for line in lines)):
            if re.search(r"[^\W\d]{2}", place := _tidy(re.sub(r"(?:\s*,)+", ",", place))):
                self.affiliations.append(place.removesuffix(" and").rstrip(",."))


def _tidy(words: str) -> str:
    return " ".join(words.split()).strip(" ,;:")


def _initial_and_family(name: str) -> tuple[str, str]:
    return name[:1], name.rpartition(" ")[2]


def _is_name(words: str) -> bool:
    is_short = len(words.split()) <= _LONGEST_NAME and len(words) > 2
    is_person = not (_PLACE.search(words) or _NOT_A_NAME.search(words) or _DEGREE.fullmatch(words))
    return is_short and is_person and not words.islower()


def _continues(previous: str, line: str) -> bool:
    parts = [part for each in _NAME_SEPARATOR.split(line.replace(_MARK, ",")) if (part := _tidy(_MARKS.sub("", each)))]
    if line.lstrip().startswith(_MARK) or not parts or not all(_is_name(part) and " " in part for part in parts):
        return False
    is_open = re.search(r"(?:,|\band|&)$", previous.replace(_MARK, "").strip()) or line.lstrip().startswith("and ")
    return bool(is_open) or _MARK in line or (len(parts) > 1 and bool(_NAME_SEPARATOR.search(previous)))


class _Lines(Inline):
    """Plain lines in blocks, with a tab for a wide space and `_MARK` for a superscript."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.affiliations: list[list[Node]] = []
        self._blocks: list[list[str]] = [[""]]

    def finished(self) -> list[list[str]]:
        self._put("")
        return [kept for block in self._blocks if (kept := [line for line in block if line.strip(f" \t{_MARK}")])]

    def _put(self, separator: str) -> None:
        runs = self.runs.take(stripped=False)
        words = "".join(run.text for run in runs if run.kind not in (RunKind.UNREADABLE, RunKind.MATHS))
        self._blocks[-1][-1] += words.replace("\u00a0", " ") + separator

    def paragraph_break(self, position: Position) -> None:
        self._put("")
        self._blocks[-1].append("")

    def token(self, token: Token, font: Font) -> None:
        if token.text == "&":
            self._put("\t")
        else:
            super().token(token, font)

    def maths(self, node: Maths | Environment, font: Font) -> None:
        self._put(_MARK if re.search(r"\^|dagger|star|ast", string(node.body)) else "\t")

    def environment(self, environment: Environment, font: Font) -> None:
        if environment.setting in (Setting.TABULAR, Setting.BOX):
            self._new_block()
            self.walk(environment.body, font)
            self.paragraph_break(environment.position)
        else:
            super().environment(environment, font)

    def _new_block(self) -> None:
        self._put("")
        self._blocks.append([""])

    def command(self, command: Command, font: Font) -> None:
        if command.role is Role.AUTHOR_SEPARATOR or command.name == "at":
            self._new_block()
        elif command.role is Role.AUTHOR:
            self._new_block()
            self.walk(command.argument(0), font)
        elif command.role is Role.AFFILIATION and command.arguments:
            self.affiliations.append(command.last)
        elif command.role in (Role.LINE_BREAK, Role.AFFILIATION) or command.name == "email":
            self.paragraph_break(command.position)
        elif command.name in _WIDE_SPACES:
            self._put("\t")
        elif command.name == "textsuperscript":
            self._put(_MARK)
        elif command.name in ("institution", "department", "city", "country", "state", "orgname", "orgdiv"):
            self.walk(command.last, font)
            self.write(", ", Font(Style.PLAIN), command.position)
        else:
            super().command(command, font)
