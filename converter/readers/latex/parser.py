"""Expanded tokens to a tree. A mistake in the source costs the text around it, never the rest of the paper."""

import re
from collections.abc import Callable, Sequence

from ...problems import InputError
from ...text import Position
from .. import limits
from .arguments import is_misused, read_arguments, read_code_options
from .commands import COMMANDS, DECLARATIONS, TEXT_IN_MATHS, Role
from .conditionals import is_conditional, unknown_conditional
from .drawing_source import drawing_tokens, inline_drawing
from .environment_definitions import BEGIN, END
from .environments import ENVIRONMENTS, MATHS_SETTINGS, PROSE_SETTINGS, Setting
from .expander import Expander
from .listing_settings import settings_for
from .macros import Alias, Macro, Switch, Takes
from .nodes import Command, Environment, Group, Maths, Node, commands, string
from .packages import is_class, load
from .programming import next_number
from .tokens import CLOSE, COMMAND, DOLLAR, OPEN, PARAGRAPH, SPECIAL, TEXT, UNCLOSED, Token

_NO_SPACE_BEFORE = tuple(",.'/?;:!~-) \n}{’")
_MATHS_CLOSERS = ("$", "$$", "\\)", "\\]")
_SETS_SWITCH = re.compile(r"(.{2,})(true|false)")
_ENDED = "@ended"  # follows the closing code of an environment that the paper defines


class Parser:
    def __init__(self, expander: Expander) -> None:
        self.expander = expander
        self._awaited: list[str] = []  # the closers of what is open in the current argument, the innermost last
        self._depth = 0
        self._documents = 0
        self._postponed: list[tuple[list[Node], Sequence[Token]]] = []
        self._structural: dict[str, Callable[[Token, list[Node]], str | None]] = {
            "begin": self._begin,
            "end": self._end,
            _ENDED: lambda token, nodes: f"\\end{{{self.expander.string()}}}",
            **dict.fromkeys(("(", "["), self._open_maths),
            **dict.fromkeys((")", "]"), lambda token, nodes: f"\\{token.text}"),
            **dict.fromkeys(("bgroup", "begingroup"), self._open_group),
            "egroup": lambda token, nodes: "}",
            "endgroup": lambda token, nodes: "\\endgroup",
            "xspace": self._xspace,
            "ensuremath": self._ensure_maths,
            "tikz": self._tikz,
            "setbox": self._set_box,
            "@count": self._set_count,
        }

    def document(self) -> list[Node]:
        nodes = self._sequence()[0]
        self._catch_up()
        return nodes

    def fragment(self, tokens: Sequence[Token], in_maths: bool | None = None) -> list[Node]:
        """Parse an argument on its own."""
        if all(token.kind is TEXT for token in tokens):
            return list(tokens)
        awaited, self._awaited = self._awaited, []
        with self.expander.reading(tokens):
            nodes, _ = self._nested("", tokens[0].position, in_maths)
        self._awaited = awaited
        return nodes

    def postponed(self, tokens: Sequence[Token]) -> list[Node]:
        """A title or acronym in the preamble may use macros that are defined after it."""
        if self._documents or self._depth:
            return self.fragment(tokens)
        self._postponed.append(([], tokens))
        return self._postponed[-1][0]

    def _catch_up(self) -> None:
        while self._postponed:
            nodes, tokens = self._postponed.pop(0)
            nodes += self.fragment(tokens)

    def one_command(self, token: Token) -> list[Node]:
        """A command with its own arguments, where it stands as the argument of another: `\\hat\\mathbf{x}`."""
        nodes: list[Node] = []
        self._command(token, nodes)
        return nodes

    def _nested(self, closer: str, start: Position, in_maths: bool | None = None) -> tuple[list[Node], bool]:
        """Parse up to `closer`, in a scope of its own. Also says whether the closer came."""
        if self._depth >= limits.NESTING:
            message = f"braces or environments are nested more than {limits.NESTING} deep; look for unclosed ones"
            raise InputError(message, start)
        expander = self.expander
        outer_mode = expander.in_maths
        expander.in_maths = outer_mode if in_maths is None else in_maths
        self._depth += 1
        self._awaited.append(closer)
        expander.open_scope()
        nodes, closed = self._sequence()
        expander.close_scope()
        self._awaited.pop()
        self._depth -= 1
        expander.in_maths = outer_mode
        if closer and not closed and closer not in ("}", "\\endgroup"):
            expander.warn(f"the {closer} for what starts at line {start.line} is missing; add it", start)
        return nodes, closed

    def _sequence(self) -> tuple[list[Node], bool]:
        nodes: list[Node] = []
        expander = self.expander
        while token := expander.next():
            if token.kind is TEXT:
                nodes.append(token)
            elif self._breaks_off(token):
                expander.stream.push([token])
                break
            elif closer := self._step(token, nodes):
                if self._awaited[-1:] == [closer]:
                    return nodes, True
                if closer in self._awaited:
                    expander.stream.push(self._spelling(closer, token))
                    break
        return nodes, False

    def _spelling(self, closer: str, token: Token) -> list[Token]:
        return self.expander.tokenise(closer.replace("\\end{", f"\\{_ENDED}{{"), token.position)

    def _breaks_off(self, token: Token) -> bool:
        """Whether this token cannot be part of what is open, which must then lack its end."""
        if token.kind is PARAGRAPH:
            return bool(self._awaited) and self._awaited[-1] in _MATHS_CLOSERS
        if token.kind is not COMMAND or token.text not in ("section", "subsection", "chapter"):
            return False
        names = [closer[5:-1] for closer in self._awaited if closer.startswith("\\end{")]
        is_exhibit = any(name in ENVIRONMENTS and ENVIRONMENTS[name][0] not in PROSE_SETTINGS for name in names)
        return is_exhibit or any(closer in _MATHS_CLOSERS for closer in self._awaited)

    def _step(self, token: Token, nodes: list[Node]) -> str | None:
        """Add what the token starts to `nodes`. If it closes something instead, return its spelling."""
        if token.kind is COMMAND:
            return self._structural.get(token.text, self._command)(token, nodes)
        if token.kind is CLOSE:
            return "}"
        if token.kind is DOLLAR:
            return self._dollar(token, nodes)
        if token.kind is OPEN:
            self._open_group(token, nodes)
        elif token.kind is UNCLOSED:
            message = f"the brace opened at line {token.position.line} is never closed; add the }}"
            self.expander.warn(message, token.position)
        else:
            nodes.append(token)
        return None

    def _open_group(self, token: Token, nodes: list[Node]) -> None:
        body, _ = self._nested("\\endgroup" if token.text == "begingroup" else "}", token.position)
        nodes.append(Group(body, token.position))

    def _dollar(self, token: Token, nodes: list[Node]) -> str | None:
        if self.expander.in_maths and "$" in self._awaited:
            return "$"
        closer = "$$" if self.expander.stream.comes("$", after_spaces=False) and self.expander.stream.next() else "$"
        if self.expander.in_maths and closer in self._awaited:
            return closer
        body, closed = self._nested(closer, token.position, in_maths=True)
        nodes.append(Maths(body, token.position, closer == "$$", closed))
        return None

    def _open_maths(self, token: Token, nodes: list[Node]) -> None:
        body, closed = self._nested("\\)" if token.text == "(" else "\\]", token.position, in_maths=True)
        nodes.append(Maths(body, token.position, token.text == "[", closed))

    def _ensure_maths(self, token: Token, nodes: list[Node]) -> None:
        tokens = self.expander.stream.argument()
        if self.expander.in_maths and not (nodes and isinstance(nodes[-1], Token) and nodes[-1].kind is SPECIAL):
            self.expander.stream.push(tokens)
        else:
            nodes.append(Maths(self.fragment(tokens, in_maths=True), token.position))

    def _xspace(self, token: Token, nodes: list[Node]) -> None:
        following = self.expander.stream.peek()
        if following is None or self.expander.in_maths:
            return
        is_tight = following.text.startswith(_NO_SPACE_BEFORE) or following.text in ("footnote", "xspace")
        if not is_tight:
            nodes.append(Token(TEXT, " ", token.position))

    def _tikz(self, token: Token, nodes: list[Node]) -> None:
        body: list[Node] = [*drawing_tokens(self.expander, inline_drawing(self.expander.stream))]
        # An overlay takes no room. It marks a place, such as a cell that a box is drawn around.
        if not re.match(r"\[[^]]*\boverlay\b", string(body)):
            nodes.append(Environment("tikzpicture", Setting.DRAWING, token.position, body=body))

    def _set_box(self, token: Token, nodes: list[Node]) -> None:
        """What goes into a box does not print here."""
        while (following := self.expander.next()) and following.kind is not OPEN and following.text != "bgroup":
            if following.kind is PARAGRAPH:
                return
        self._nested("}", token.position)

    def _set_count(self, token: Token, nodes: list[Node]) -> None:
        """Papers switch versions with `\\newcount\\full \\full=1`."""
        name, stream = self.expander.string(), self.expander.stream
        if stream.take("=") or any(stream.comes(digit, after_spaces=False) for digit in "-0123456789"):
            self.expander.counters[name] = next_number(self.expander)

    def _command(self, token: Token, nodes: list[Node]) -> str | None:
        name = token.text
        if name not in COMMANDS or is_misused(name, self.expander.stream):
            return self._unlisted(token, nodes)
        role, signature = COMMANDS[name]
        command = Command(name, role, token.position)
        mode = False if name in TEXT_IN_MATHS else None
        command.starred = read_arguments(self, signature, command.arguments, mode)
        if role is Role.PACKAGE:
            nodes += self._load(command, token)
        elif role is Role.GRAPHIC:
            command.folder = self.expander.folder
        elif role is Role.CODE_FILE:
            command.folder = self.expander.folder
            command.code_settings = settings_for(self.expander, name, string(command.argument(0), braces=True))
        elif role is Role.MAKE_TITLE:
            self._catch_up()
        elif name == "setcounter" and (value := string(command.last)).isdecimal():
            self.expander.counters[string(command.argument(0))] = int(value[:9])
        if role is not Role.SILENT:
            nodes.append(command)
        return None

    def _unlisted(self, token: Token, nodes: list[Node]) -> str | None:
        name = token.text
        if name.startswith("if") and is_conditional(self.expander, token):
            unknown_conditional(self.expander, token)
        elif switch := _SETS_SWITCH.fullmatch(name):
            self.expander.define(f"if{switch[1]}", Switch(switch[2] == "true"))  # one of a class that we have not read
        elif name.startswith("end") and name[3:] in ENVIRONMENTS:
            return f"\\end{{{name[3:]}}}"
        elif name in ENVIRONMENTS and token.depth and self._awaited and not self.expander.in_maths:
            nodes.append(self._environment(name, token))  # \itemize … \enditemize, in a \newenvironment
        else:
            command = Command(name, Role.UNKNOWN, token.position)
            stream = self.expander.stream
            while not self.expander.in_maths and (stream.comes("{", False) or stream.comes("[", False)):
                if (tokens := stream.argument() if stream.comes("{") else stream.optional()) is None:
                    break
                command.arguments.append(self.fragment(tokens))
            nodes.append(command)
        return None

    def _load(self, command: Command, token: Token) -> Sequence[Node]:
        if is_class(command) and self._documents:
            return self._preamble_of_part()
        return load(self.expander, command, token, lambda: Parser(self.expander).document())

    def _preamble_of_part(self) -> list[Node]:
        """An included file that can also be compiled alone has a preamble, which does not print."""
        self._awaited.append("\\begin{document}")
        nodes, _ = self._sequence()
        self._awaited.pop()
        return [*commands(nodes, *DECLARATIONS)]

    def _begin(self, token: Token, nodes: list[Node]) -> str | None:
        name = self.expander.string()
        meaning = self.expander.own_meaning(BEGIN + name)
        if name == "document":
            self._documents += 1
            if self._documents > 1:
                return "\\begin{document}" if self._awaited[-1:] == ["\\begin{document}"] else None
            nodes.append(Command(name, Role.DOCUMENT, token.position))
        elif isinstance(meaning, Macro) and token.depth <= limits.MACRO_DEPTH:
            nodes.append(self._own_environment(meaning, token._replace(text=name)))
        else:
            nodes.append(self._environment(name, token, meaning.name if isinstance(meaning, Alias) else name))
        return None

    def _own_environment(self, macro: Macro, call: Token) -> Environment:
        arguments = macro.arguments(self.expander.stream, call)
        if any(parameter.takes is Takes.BODY for parameter in macro.parameters):
            self.expander.stream.push(self.expander.tokenise(f"\\end{{{call.text}}}", call.position))
        self.expander.insert(macro, arguments, call)
        body, _ = self._nested(f"\\end{{{call.text}}}", call.position)
        return Environment(call.text, Setting.OWN, call.position, body=body)

    def _environment(self, name: str, token: Token, model: str | None = None) -> Environment:
        setting, signature = ENVIRONMENTS.get(model or name, (Setting.UNKNOWN, "o"))
        environment = Environment(name, setting, token.position)
        if setting in (Setting.DRAWING, Setting.FOREIGN):
            if (tokens := self.expander.stream.environment_body(name)) is not None:
                environment.body += drawing_tokens(self.expander, tokens) if setting is Setting.DRAWING else []
                return environment
            environment.setting = Setting.FOREIGN
        read_arguments(self, signature, environment.arguments, None)
        if setting is Setting.CODE:
            read_code_options(self, environment)
        while setting is Setting.UNKNOWN and self.expander.stream.comes("{", after_spaces=False):
            environment.arguments.append(self.fragment(self.expander.stream.argument()))
        in_maths = True if setting in MATHS_SETTINGS else False if setting is Setting.TABULAR else None
        environment.body, environment.closed = self._nested(f"\\end{{{name}}}", token.position, in_maths)
        return environment

    def _end(self, token: Token, nodes: list[Node]) -> str | None:
        name = self.expander.string()
        if name == "document":
            self._end_document()
            return None
        if isinstance(macro := self.expander.own_meaning(END + name), Macro) and token.depth <= limits.MACRO_DEPTH:
            self.expander.stream.push(self._spelling(f"\\end{{{name}}}", token))
            self.expander.insert(macro, (), token)
            return None
        return f"\\end{{{name}}}"

    def _end_document(self) -> None:
        stream = self.expander.stream
        stream.close_file()
        if self._documents > 1:
            self._documents -= 1
            return
        while stream.files:
            stream.close_file()
