"""Acronyms and terms of the glossaries, acronym and acro packages."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from .commands import Role
from .nodes import Command, Node, options, string
from .tokens import TEXT, Token

_FORMS = (
    ("short", re.compile(r".*short.*|acs[pu]?|gls(?:entry|fmt)?(?:text|name|plural)|glssymbol")),
    ("long", re.compile(r".*long.*|acl[pu]?|glsdesc")),
    ("full", re.compile(r".*full.*|acf[pi]?|glsfirst")),
)


@dataclass(slots=True)
class _Term:
    short: list[Node]
    long: list[Node]  # empty for a term that is not an acronym
    short_plural: list[Node] | None = None
    long_plural: list[Node] | None = None


class Glossary:
    def __init__(self, declarations: Iterable[Command]) -> None:
        self._terms: dict[str, _Term] = {}
        self._used: set[str] = set()
        for declaration in declarations:
            if declaration.role is Role.TERM_DEFINITION:
                self._declare(declaration)

    def _declare(self, command: Command) -> None:
        key = string(command.argument(0))
        if command.name in ("newacronym", "newabbreviation"):
            given = options(command.argument(0))
            term = _Term(command.argument(2), command.last, given.get("shortplural") or given.get("plural"))
            term.long_plural = given.get("longplural")
            self._terms[string(command.argument(1))] = term
        elif command.name in ("newglossaryentry", "DeclareAcronym"):
            given = options(command.last)
            short = given.get("short") or given.get("text") or given.get("name") or []
            self._terms[key] = _Term(short, given.get("long", []), given.get("plural"), given.get("long-plural-form"))
        elif not command.name.endswith("plural"):
            self._terms[key] = _Term(command.argument(1) or command.argument(0), command.last)
        elif key in self._terms:
            self._terms[key].short_plural, self._terms[key].long_plural = command.arguments[1], command.last

    def use(self, command: Command) -> list[Node] | None:
        """What a command such as `\\gls` prints at this point of the paper; None if the term is not declared."""
        name, key = command.name.lower(), string(command.last)
        if "reset" in name or name in ("glsunset", "acused"):
            self._used = set() if not key else self._used - {key} if "reset" in name else self._used | {key}
            return []
        if key not in self._terms:
            return None
        form = next((form for form, pattern in _FORMS if pattern.fullmatch(name)), None)
        if form is None:
            form = "short" if key in self._used else "full"
            self._used.add(key)
        return self._printed(self._terms[key], form, name.endswith(("pl", "p", "plural")), command)

    @contextmanager
    def setting(self, command: Command) -> Iterator[None]:
        """Hide a term while its words are set, so that one that is defined by itself comes to an end."""
        key = string(command.last)
        term = self._terms.pop(key, None)
        yield
        if term:
            self._terms[key] = term

    @staticmethod
    def _printed(term: _Term, form: str, plural: bool, command: Command) -> list[Node]:
        ending, opening, closing = (Token(TEXT, text, command.position) for text in ("s", " (", ")"))
        short = (term.short_plural or [*term.short, ending]) if plural else term.short
        long = (term.long_plural or [*term.long, ending]) if plural else term.long
        if form == "short" or not term.long:
            return short
        return long if form == "long" else [*long, opening, *short, closing]
