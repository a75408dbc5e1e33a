"""Maths back to source: macros expanded, and labels, colours and spacing tricks left out."""

import re
from collections.abc import Callable, Iterable, Sequence

from ...text import RunKind, Text
from .commands import COMMANDS, TEXT_IN_MATHS, Role
from .environments import Setting
from .nodes import Command, Environment, Group, Maths, Node, has_role, is_backspace, is_blank, is_tab, string
from .tokens import PARAGRAPH, VERBATIM, Token, join_source, token_source

SetText = Callable[[Sequence[Node]], Text]

_LEFT_OUT = (Role.LABEL, Role.NO_NUMBER, Role.TAG, Role.SIZE, Role.FOOTNOTE, Role.COUNTER, Role.PARAGRAPH)
_PRINTED_AS_TEXT = (Role.REFERENCE, Role.CITATION, Role.QUANTITY, Role.TERM, Role.CHEMICAL, Role.COUNTER_VALUE)
_TEXT_FONTS = frozenset({"text", "textrm", "textsf", "textnormal", "textup", "mbox"})
_WORD_FONTS = {"mathrm": "textrm", "mathsf": "textsf", "mathbf": "textbf", "mathit": "textit", "mathtt": "texttt"}
_NUMBER = re.compile(r"[\d.,]*\d(?:\\%)?|\\%")
_SHORTEST_NAME = 3  # shorter upright letters are symbols, not words


class FormulaWriter:
    def __init__(self, set_text: SetText) -> None:
        self._set_text = set_text

    def inline(self, nodes: Iterable[Node]) -> str:
        source = " ".join(self._source(nodes, False).split())
        return source + " " if re.search(r"(?<!\\)(?:\\\\)*\\$", source) else source

    def display(self, node: Maths | Environment) -> str:
        """Source that is valid between `\\[` and `\\]`."""
        rows: list[list[Node]] = [[]]
        for child in node.body:
            if has_role(child, Role.LINE_BREAK):
                rows.append([])
            else:
                rows[-1].append(child)
        if isinstance(node, Environment) and "eqnarray" in node.name:
            rows = [_without_second_tab(row) for row in rows]
        lines = [line for row in rows if (line := self.inline(row)).strip("& ")]
        # After \\, a bracket would be read as a length.
        source = r" \\ ".join("{}" + line if index and line[0] in "[*" else line for index, line in enumerate(lines))
        inner = "aligned" if any(map(is_tab, node.body)) else "gathered" if len(lines) > 1 else None
        return f"\\begin{{{inner}}} {source} \\end{{{inner}}}" if inner and source else source

    def _source(self, nodes: Iterable[Node], in_text: bool) -> str:
        return join_source(self._node(node, in_text) for node in nodes)

    def _node(self, node: Node, in_text: bool) -> str:
        if isinstance(node, Token):
            return " " if node.kind is PARAGRAPH else _text(node.text) if node.kind is VERBATIM else token_source(node)
        if isinstance(node, Group):
            return f"{{{self._source(node.body, in_text)}}}"
        if isinstance(node, Maths):
            inner = self._source(node.body, False)
            return f"${inner}$" if in_text and inner.strip() else f"{{{inner}}}"
        if isinstance(node, Command):
            return self._command(node, in_text)
        body = self._source(node.body, in_text)
        if node.setting in (Setting.OWN, Setting.INLINE):
            return body
        arguments = "".join(f"{{{string(each, braces=True)}}}" for each in node.arguments if each is not None)
        return f"\\begin{{{node.name}}}{arguments} {body} \\end{{{node.name}}}"

    def _command(self, command: Command, in_text: bool) -> str:
        name, role = command.name, command.role
        if role in _LEFT_OUT or name == "boldmath":
            return ""
        if name == "slash":
            return "/"
        if role in _PRINTED_AS_TEXT:
            return self._printed(command)
        if role is Role.SPACE and name in ("hspace", "hskip", "hfill", "hfil", "break", "space"):
            return "" if is_backspace(command) else "\\ "
        is_text = name in TEXT_IN_MATHS or (in_text and role is not Role.MATHS)
        if role in (Role.CONTENT, Role.BOX, Role.LINK) and name not in _TEXT_FONTS:
            visible = [node for node in command.last if not is_blank(node)]
            if len(visible) == 1 and isinstance(visible[0], Maths):
                return self._node(visible[0], in_text)
            return ("\\text" if name in TEXT_IN_MATHS else "") + f"{{{self._source(command.last, is_text)}}}"
        letters = [letter for letter in COMMANDS.get(name, (role, ""))[1] if letter.islower() and letter != "s"]
        letters += "m" * (len(command.arguments) - len(letters))
        arguments = [
            ("[{}]" if letter == "o" else "{{{}}}").format(self._source(argument, is_text))
            for letter, argument in zip(letters, command.arguments, strict=False)
            if argument is not None
        ]
        return f"\\{name}{''.join(arguments)}"

    def _printed(self, command: Command) -> str:
        pieces = []
        for run in self._set_text([command]):
            is_source = run.kind in (RunKind.MATHS, RunKind.UNREADABLE)
            pieces.append(f"{{{run.text}}}" if is_source else _text(run.text))
        return "".join(pieces)


def _text(words: str) -> str:
    escaped = re.sub(r"([%&#_${}])", r"\\\1", words.replace("\\", "/")).replace("\u00a0", " ")
    return f"\\text{{{escaped}}}" if words else ""


def _without_second_tab(row: list[Node]) -> list[Node]:
    tabs = [index for index, node in enumerate(row) if is_tab(node)]
    return row[: tabs[1]] + row[tabs[1] + 1 :] if len(tabs) > 1 else row


def as_prose(nodes: Sequence[Node], source: str) -> list[Node] | None:
    """Maths that is only a number or a name, such as `$\\textsc{Name}$`, as the text that it prints."""
    visible = [node for node in nodes if not is_blank(node)]
    if _NUMBER.fullmatch(source):
        return visible
    if len(visible) != 1:
        return None
    only = visible[0]
    if isinstance(only, Group | Maths):
        return as_prose(only.body, source[1:-1])
    if not isinstance(only, Command):
        return None
    if only.role is Role.QUANTITY or (only.name in TEXT_IN_MATHS and only.arguments):
        return visible
    words = string(only.last)
    is_name = re.fullmatch(r"[A-Za-z][A-Za-z\d]*", words) and len(words) >= _SHORTEST_NAME
    if only.name in ("bm", "boldsymbol", *_WORD_FONTS) and (is_name or re.fullmatch(r"\d+\.\d+%?|\d\d+%?", words)):
        font = _WORD_FONTS.get(only.name, "textbf")
        return [Command(font, COMMANDS[font][0], only.position, [only.last])]
    return None
