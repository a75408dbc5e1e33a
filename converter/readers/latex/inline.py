"""Nodes to runs of text: everything that can stand in a sentence, a title, a caption or a cell."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ... import maths
from ...text import Position, RunKind, Steer, Style, Text, has_kind, plain
from . import references, symbols, units
from .commands import Role
from .context import Context
from .drawing_source import circled_number
from .environments import Setting
from .formulas import FormulaWriter, as_prose
from .nodes import (
    Command,
    Environment,
    Group,
    Maths,
    Node,
    descendants,
    has_role,
    is_backspace,
    is_blank,
    is_display,
    keys,
    string,
)
from .notes import is_written_note
from .runs import Runs
from .tokens import PARAGRAPH, SPECIAL, STEER, TEXT, VERBATIM, Token

_NOT_INLINE = (Setting.HIDDEN, Setting.FLOAT, Setting.BIBLIOGRAPHY)
_LONGEST_TITLE = 20  # nodes
_TERM_COST = 20  # tokens that take as long as one term, which may hold others
_ICON = re.compile(r"fa[A-Z]")
_PICTURES = (Setting.DRAWING, Setting.FOREIGN, Setting.OVERLAY)


class Font(NamedTuple):
    style: Style = Style.PLAIN
    kind: RunKind = RunKind.TEXT  # or CODE, in typewriter type

    def switched(self, name: str) -> "Font":
        if name in ("tt", "ttfamily"):
            return Font(self.style, RunKind.CODE)
        if name in ("rm", "normalfont"):
            return Font()
        lost = {"upshape": Style.ITALIC | Style.SMALL_CAPS, "mdseries": Style.BOLD}.get(name, Style.PLAIN)
        return Font((self.style | symbols.STYLE_SWITCHES[name]) & ~lost, self.kind)


def typeset(context: Context, nodes: Iterable[Node], font: Font = Font()) -> Text:  # noqa: B008
    writer = Inline(context)
    writer.walk(nodes, font)
    return writer.runs.take()


class Inline:
    """Writes to `runs`. Whatever would start a new block is a space here; subclasses do more with it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.runs = Runs()
        self.formulas = FormulaWriter(lambda nodes: typeset(context, nodes))

    def walk(self, nodes: Iterable[Node], font: Font) -> None:
        for node in nodes:
            if isinstance(node, Token):
                self.token(node, font)
            elif isinstance(node, Command):
                if node.role is Role.SWITCH:
                    font = font.switched(node.name)
                else:
                    self.command(node, font)
            elif isinstance(node, Group):
                self._unless_note(node.body, font)
            elif isinstance(node, Maths):
                self.maths(node, font)
            else:
                self.environment(node, font)

    def write(self, text: str, font: Font, position: Position) -> None:
        self.runs.write(text, font.style, position, font.kind)

    def token(self, token: Token, font: Font) -> None:
        if token.kind is TEXT and '"' in token.text and self.context.packages.get("babel", "").endswith("german"):
            self.write(symbols.with_german_shorthands(token.text), font, token.position)
        elif token.kind is TEXT:
            self.runs.write(token.text, font.style, token.position, font.kind)
        elif token.kind is PARAGRAPH:
            self.paragraph_break(token.position)
        elif token.kind is VERBATIM:
            self.runs.write(token.text, font.style, token.position, RunKind.CODE)
        elif token.kind is STEER:
            self.steer(token)
        else:
            is_tie = token.kind is SPECIAL and token.text == "~"
            self.write(symbols.NO_BREAK_SPACE if is_tie else token.text, font, token.position)

    def steer(self, token: Token) -> None:
        """Only the body of the paper can be steered."""

    def paragraph_break(self, position: Position) -> None:
        self.write(" ", Font(), position)

    def command(self, command: Command, font: Font) -> None:
        if handler := _HANDLERS.get(command.role):
            handler(self, command, font)

    def environment(self, environment: Environment, font: Font) -> None:
        setting = environment.setting
        if setting in (Setting.DISPLAY, Setting.INLINE_MATHS, Setting.INNER_MATHS):
            self.maths(environment, font)
        elif setting in _PICTURES:
            self.picture_in_text(environment, font)
        elif setting is Setting.TABULAR:
            self.walk([_tab_as_space(node) for node in environment.body], font)
        elif setting not in _NOT_INLINE:
            self.walk(environment.body, font.switched(environment.name) if environment.name == "em" else font)

    def picture_in_text(self, picture: Environment, font: Font) -> None:
        if number := circled_number(picture):
            self.write(f"({number})", font, picture.position)
        else:
            self.unreadable(picture.name, picture.position)

    def unreadable(self, source: str, position: Position, warning: str = "") -> None:
        self.runs.add(source, RunKind.UNREADABLE, Style.PLAIN, position)
        if warning:
            self.context.notices.add(warning, position)

    def maths(self, node: Maths | Environment, font: Font) -> None:
        is_inner = isinstance(node, Environment) and node.setting is Setting.INNER_MATHS
        unbroken = (child for child in node.body if not has_role(child, Role.LINE_BREAK))
        source = (
            self.formulas.display(node) if is_display(node) else self.formulas.inline([node] if is_inner else unbroken)
        )
        if not node.closed:
            self.unreadable(source, node.position)
        elif words := as_prose(node.body, source):
            self.walk(words, Font(font.style & Style.BOLD))
        elif source.strip("{} ") and self.is_printable(source, node.position):
            self.runs.add(source, RunKind.MATHS, font.style & Style.BOLD, node.position)
        elif source.strip("{} "):
            self.unreadable(source, node.position)

    def is_printable(self, source: str, position: Position) -> bool:
        if cause := maths.fault(source):
            unknown = cause.removesuffix(" is not known")
            warning = unknown_macro(unknown) if unknown[0] == "\\" and unknown != cause else None
            self.context.notices.add(warning or f"maths is left out because {cause}; simplify it to show it", position)
        return cause is None

    def _unless_note(self, nodes: Sequence[Node], font: Font) -> None:
        if not is_written_note(nodes):
            self.walk(nodes, font)

    def _content(self, command: Command, font: Font) -> None:
        self._unless_note(command.last, font)

    def _space(self, command: Command, font: Font) -> None:
        if not is_backspace(command):
            self.write(symbols.SPACES.get(command.name, " "), font, command.position)

    def _paragraph(self, command: Command, font: Font) -> None:
        self.paragraph_break(command.position)

    def _symbol(self, command: Command, font: Font) -> None:
        symbol = symbols.DINGBATS.get(string(command.last)) if command.arguments else symbols.SYMBOLS[command.name]
        self._write_or_mark(symbol, command, font)

    def _write_or_mark(self, text: str | None, command: Command, font: Font, warning: str = "") -> None:
        if text is None:
            self.unreadable(f"\\{command.name}", command.position, warning)
        else:
            self.write(text, font, command.position)

    def _accent(self, command: Command, font: Font) -> None:
        letters = typeset(self.context, command.last)
        is_plain = all(run.kind is RunKind.TEXT for run in letters)
        self._write_or_mark(symbols.accented(command.name, plain(letters)) if is_plain else None, command, font)

    def _style(self, command: Command, font: Font) -> None:
        if is_written_note(command.last):
            self._unprintable(command, font)  # the note may go on after the bold "TODO:"
            return
        style = symbols.STYLE_COMMANDS[command.name]
        self.walk(command.last, Font(font.style ^ style if command.name == "emph" else font.style | style, font.kind))

    def _code(self, command: Command, font: Font) -> None:
        self.walk(command.last, Font(font.style, RunKind.CODE))

    def _case(self, command: Command, font: Font) -> None:
        change = str.upper if "upper" in command.name.lower() else str.lower
        self._copy(typeset(self.context, command.last, font), command.position, change)

    def _copy(self, text: Text, position: Position, change: Callable[[str], str] = str) -> None:
        """Write text that was set elsewhere as if it stood at `position`."""
        self.context.budget.spend(len(text) + 1, position, sum(len(run.text) for run in text))
        for run in text:
            if run.kind is RunKind.TEXT:
                self.runs.write(change(run.text), run.style, position)
            else:
                self.runs.add(run.text, run.kind, run.style, position, run.targets)

    def _link(self, command: Command, font: Font) -> None:
        address = string(command.argument(0))
        words = typeset(self.context, command.last) if len(command.arguments) > 1 else None
        if words is not None and (command.name == "hyperref" or has_kind(words, RunKind.MATHS, RunKind.UNREADABLE)):
            self._copy(words, command.position)
        elif shown := address if words is None else " ".join("".join(run.text for run in words).split()):
            self.runs.add(shown, RunKind.LINK, font.style, command.position, [address])

    def _unprintable(self, command: Command, font: Font) -> None:
        self.unreadable(f"\\{command.name}", command.position)

    def _quantity(self, command: Command, font: Font) -> None:
        arguments = [self.formulas.inline(argument or ()) for argument in command.arguments]
        text: str | None
        if command.name == "ion":
            text = units.ion(*(plain(typeset(self.context, argument or ())) for argument in command.arguments))
        elif command.role is Role.CHEMICAL:
            text = units.chemical(arguments[0])
        else:
            text = units.quantity(command.name, arguments, units.declared_units(self.context.declarations))
        warning = f"cannot read \\{command.name}{{{arguments[-1]}}}, so its sentence is not used; write it as text"
        self._write_or_mark(text, command, font, warning)

    def _term(self, command: Command, font: Font) -> None:
        nodes = self.context.glossary.use(command)
        if nodes is None:
            key = string(command.last)
            self.unreadable(key, command.position, f"the term {key} is not declared, so its sentences are not used")
            return
        self.context.budget.spend(_TERM_COST, command.position)
        with self.context.glossary.setting(command):
            text = typeset(self.context, nodes, font)
        if text and text[0].kind is RunKind.TEXT and command.name[0].isupper():
            text = (replace(text[0], text=text[0].text[0].upper() + text[0].text[1:]), *text[1:])
        if command.name.lower() == "iac":
            self.write(command.name[0].replace("i", "a").replace("I", "A"), font, command.position)
            self.write("n " if plain(text)[:1].lower() in "aeiou" else " ", font, command.position)
        self._copy(text, command.position, str.upper if command.name.startswith("GLS") else str)

    def _citation(self, command: Command, font: Font) -> None:
        cited = [key for argument in command.arguments for key in keys(argument)]
        before = self.runs.tail()
        text = references.citation(command.name, cited, self.context.works, before)
        if not text and references.is_noun(command.name, before):
            self.unreadable(f"\\{command.name}", command.position)
        else:
            self.runs.add(text, RunKind.CITATION, Style.PLAIN, command.position, cited)

    def _reference(self, command: Command, font: Font) -> None:
        known = self.context.numbering.targets
        labels = [
            key for each in command.arguments for key in ([string(each)] if string(each) in known else keys(each))
        ]
        targets = [known[label] for label in labels if label in known]
        if targets and command.name.lower() == "nameref":
            words = [node for node in targets[0].title[:_LONGEST_TITLE] if isinstance(node, Token)]
            text = plain(typeset(self.context, words)) if len(words) == len(targets[0].title) else ""
        else:
            is_whole = len(targets) == len(labels) and all(target.number for target in targets)
            text = references.reference(command.name, targets) if targets and is_whole else ""
        if text:
            self.runs.add(text, RunKind.REFERENCE, font.style, command.position, labels)
        else:
            self.unreadable(f"\\{command.name}", command.position)
            self.context.notices.add_missing("label", [each for each in labels if each not in known], command.position)

    def _counter_value(self, command: Command, font: Font) -> None:
        self.write(command.number, font, command.position)

    def _maths_in_text(self, command: Command, font: Font) -> None:
        self.maths(Maths([command], command.position), font)

    def _item(self, command: Command, font: Font) -> None:
        self.write(" ", font, command.position)
        self.walk(command.last, font)
        self.write(" ", font, command.position)

    def unknown(self, command: Command, font: Font) -> None:
        if _ICON.match(command.name):
            return
        is_bare = all(is_blank(node) for argument in command.arguments for node in argument or ())
        if is_bare and (symbol := symbols.rare_symbol(command.name)):
            self.write(symbol, font, command.position)
        else:
            self.unreadable(f"\\{command.name}", command.position, unknown_macro(f"\\{command.name}"))


def unknown_macro(name: str) -> str:
    return f"unknown macro {name}: sentences with it are not used; define it with \\providecommand to have them read"


def steer_of(token: Token, context: Context) -> Steer | None:
    if token.text in tuple(Steer):
        return Steer(token.text)
    context.notices.add(f'unknown instruction "{token.text}" in a comment; write pin or exclude', token.position)
    return None


def steer_within(nodes: Iterable[Node], context: Context) -> Steer | None:
    comments = [node for node in descendants(nodes) if isinstance(node, Token) and node.kind is STEER]
    return steer_of(comments[-1], context) if comments else None


def _tab_as_space(node: Node) -> Node:
    return node._replace(kind=TEXT, text=" ") if isinstance(node, Token) and node.text == "&" else node


_ROWS: Sequence[tuple[Callable[[Inline, Command, Font], None], Sequence[Role]]] = (
    (Inline._content, (Role.CONTENT, Role.BOX, Role.SPAN, Role.LEAD_IN, Role.INTERTEXT)),
    (Inline._space, (Role.SPACE, Role.LINE_BREAK, Role.AUTHOR_SEPARATOR)),
    (Inline._paragraph, (Role.PARAGRAPH,)),
    (Inline._symbol, (Role.SYMBOL,)),
    (Inline._accent, (Role.ACCENT,)),
    (Inline._style, (Role.STYLE,)),
    (Inline._code, (Role.CODE,)),
    (Inline._case, (Role.CASE,)),
    (Inline._link, (Role.LINK,)),
    (Inline._unprintable, (Role.UNPRINTABLE, Role.GRAPHIC, Role.CODE_FILE)),
    (Inline._quantity, (Role.QUANTITY, Role.CHEMICAL)),
    (Inline._term, (Role.TERM,)),
    (Inline._citation, (Role.CITATION,)),
    (Inline._reference, (Role.REFERENCE,)),
    (Inline._counter_value, (Role.COUNTER_VALUE,)),
    (Inline._maths_in_text, (Role.MATHS,)),
    (Inline._item, (Role.ITEM,)),
    (Inline.unknown, (Role.UNKNOWN,)),
)
_HANDLERS = {role: handler for handler, roles in _ROWS for role in roles}
