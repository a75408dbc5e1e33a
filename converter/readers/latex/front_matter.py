"""The title, authors and affiliations, from the class's commands or from a title set by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...paper import Paper
from ...text import RunKind, Style, Text, plain, prose, strip
from .authors import Credits
from .commands import Role
from .context import Context
from .environments import Setting
from .inline import typeset
from .nodes import Command, Environment, Node, children, commands, has_role, options, string

_SIZES = ("large", "Large", "LARGE", "huge", "Huge")
_MARKS = ("*", "†", "\\star", "\\dagger", "\\ast")
_REACH = 60  # nodes that a title or an author block set by hand can span
_ROLES = (Role.TITLE, Role.SUBTITLE, Role.SHORT_TITLE, Role.AUTHOR, Role.AFFILIATION)


def read_front_matter(context: Context, nodes: Sequence[Node]) -> Paper:
    """A paper with nothing but its front matter; the title is empty if there is none."""
    found = list(_front_commands(nodes))
    last = {command.role: command for command in found if string(command.last)}
    credits = Credits(context)
    for command in found:
        _credit(credits, command)
    title: Text = ()
    short_title: Text = ()
    if Role.TITLE in last:
        title = _title(context, last[Role.TITLE].last)
        short_title = _title(
            context, last[Role.SHORT_TITLE].last if Role.SHORT_TITLE in last else last[Role.TITLE].argument(0)
        )
    elif by_hand := _title_by_hand(nodes):
        title = _title(context, by_hand[0])
        credits.add_authors([] if credits.authors else by_hand[1])
    if title and Role.SUBTITLE in last and (subtitle := _title(context, last[Role.SUBTITLE].last)):
        short_title = short_title or title
        title = (*title, *prose(" " if plain(title).endswith((":", "?", ".")) else ": "), *subtitle)
    return Paper(title, credits.people(), credits.places(), short_title=short_title)


def _front_commands(nodes: Sequence[Node]) -> Iterator[Command]:
    """Up to the heading or `\\maketitle` after the title, so that a supplement's title does not replace it."""
    pending = list(nodes)[::-1]
    has_title = False
    while pending:
        node = pending.pop()
        if has_title and has_role(node, Role.SECTION, Role.MAKE_TITLE):
            return
        if isinstance(node, Command) and node.role in _ROLES:
            has_title |= node.role is Role.TITLE
            yield node
        elif not (isinstance(node, Environment) and node.setting in (Setting.HIDDEN, Setting.BIBLIOGRAPHY)):
            pending += reversed(children(node))


def _credit(credits: Credits, command: Command) -> None:
    if command.role is Role.AFFILIATION:
        credits.add_affiliations(options(command.last).get("organization") or command.last)
    elif command.name in ("author", "oneauthor", "multauthor"):
        credits.add_authors(command.argument(0))
        credits.add_affiliations(command.argument(1))
    elif command.role is Role.AUTHOR:
        for argument in command.arguments:
            credits.add_authors(argument or ())


def _title(context: Context, nodes: list[Node]) -> Text:
    """Without the logos and footnote marks that decorate it, and the bold that every title has."""
    runs = [
        replace(run, style=run.style & ~Style.BOLD)
        for run in typeset(context, nodes)
        if not (run.kind is RunKind.UNREADABLE and run.text in ("\\includegraphics", "tikzpicture"))
        and not (run.text.strip("^{} ") in _MARKS and (run.style & Style.SUPERSCRIPT or "^" in run.text))
    ]
    return strip(runs)


def _title_by_hand(nodes: Sequence[Node]) -> tuple[list[Node], list[Node]] | None:
    """The largest text before the first heading, and what follows it in its box."""
    opening = []
    for node in nodes:
        if commands([node], Role.SECTION):
            break
        opening.append(node)
    candidates = list(_large_texts(opening, []))
    return max(candidates, key=lambda each: each[0])[1:] if candidates else None


def _large_texts(nodes: Sequence[Node], after: list[Node]) -> Iterator[tuple[int, list[Node], list[Node]]]:
    for index, node in enumerate(nodes):
        if isinstance(node, Command) and node.name in _SIZES:
            rest = list(nodes[index + 1 : index + _REACH])
            end = next((i for i, each in enumerate(rest) if has_role(each, Role.SIZE) and string(rest[:i])), len(rest))
            if string(rest[:end]):
                yield _SIZES.index(node.name), rest[:end], rest[end:] or after
        elif children(node) and not (
            isinstance(node, Environment) and node.setting in (Setting.FLOAT, Setting.ABSTRACT)
        ):
            yield from _large_texts(
                children(node),
                [] if isinstance(node, Environment) else list(nodes[index + 1 : index + _REACH]) or after,
            )
