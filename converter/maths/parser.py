"""Reads a formula into a tree, and refuses whatever TeX or MathJax would."""

import re
from dataclasses import replace

from . import commands
from .characters import TEXT_CHARACTERS, maths_for
from .commands import COMMANDS, GROUP, INFIXES, SCRIPTS, SWITCHES
from .rules import check_nested_accents, check_scripts, has_only_capitals
from .symbols import DELIMITERS
from .tokens import LENGTH, LONGEST_LENGTH_TOKENS, Tokens, column_list, length_in_em
from .tree import Array, Atom, Environment, Line, MathsError, Node, Nodes, Role, visible
from .words import Words, is_text_command

LONGEST_SOURCE = 10_000  # characters: several slides' worth
LINE_ENDS = ("\\\\", r"\cr", r"\newline")
LINE_GAP = re.compile(rf" ?\[(?:{LENGTH.pattern}|[-\d.]*\\\w+(?:skip|amount)|[-\d.]*\\jot)\]")
# Each ends a list of atoms. Met where nothing is waiting for it, it is a fault.
CLOSINGS = {
    "": "a { is not closed",
    "}": "a } closes nothing",
    "&": "an & stands outside an alignment",
    "$": "a $ stands inside maths",
    r"\)": r"a \) stands inside maths",
    r"\right": r"a \right has no \left",
    r"\middle": r"a \middle has no \left",
    r"\end": r"an \end has no \begin",
    **dict.fromkeys(LINE_ENDS, "a line break stands outside an alignment"),
}
STRUCTURE = frozenset({r"\left", r"\begin", r"\substack", r"\color", *CLOSINGS, *SWITCHES, *INFIXES, *commands.RULES})
SYNONYMS = {r"\mleft": r"\left", r"\mright": r"\right", r"\sp": "^", r"\sb": "_"}


def parse(source: str, display: bool = False) -> Nodes:
    if len(source) > LONGEST_SOURCE:
        raise MathsError("it is too long for a slide")
    tidy = re.sub(r"\\[A-Za-z]+|\\.", lambda found: SYNONYMS.get(found[0], found[0]), source)
    return _Parser(Tokens(tidy)).whole(display)


class _Parser:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self._words = Words(tokens, self.enclosed, self._atom)

    def whole(self, display: bool) -> Nodes:
        """Inline, \\\\ only breaks the paper's line, which a slide does not have."""
        nodes = self._list()
        while not display and self._tokens.accept("\\\\"):
            nodes += (Atom(COMMANDS[r"\;"]), *self._list())
        return nodes + self.enclosed("")

    def enclosed(self, closing: str) -> Nodes:
        nodes = self._list(closing)
        if (token := self._tokens.take()) != closing:
            raise MathsError(CLOSINGS[token])
        return nodes

    def _list(self, closing: str = "") -> Nodes:
        nodes = self._sequence(closing)
        if self._tokens.peek() in INFIXES:
            nodes = (Atom(INFIXES[self._tokens.take()], (nodes, self._sequence(closing))),)
        if self._tokens.peek() in INFIXES:
            raise MathsError(f"a second {self._tokens.peek()} is ambiguous")
        return nodes

    def _sequence(self, closing: str) -> Nodes:
        nodes: list[Node] = []
        with self._tokens:
            while (token := self._tokens.peek()) not in CLOSINGS and token not in INFIXES and token != closing:
                if token in SWITCHES:
                    self._tokens.take()
                    self._tokens.skip_space()
                    nodes.append(Atom(COMMANDS[SWITCHES[token]], (self._sequence(closing),)))
                elif self._tokens.accept(r"\color"):
                    nodes.append(_coloured(self._colour(), self._sequence(closing)))
                else:
                    nodes += self._atom()
        return check_scripts(nodes)

    def _atom(self) -> Nodes:
        token = self._tokens.peek()
        if not token.isascii() and (form := maths_for(token[-1])) and len(token) == 1:
            return self._character(form)
        if token not in COMMANDS and (is_text_command(token) or token in TEXT_CHARACTERS):
            return (self._words.read(),)
        self._tokens.take()
        if token == "{":
            return (Atom(GROUP, (self.enclosed("}"),)),)
        if token in SCRIPTS:
            return (Atom(SCRIPTS[token], (self._maths_argument(token),)),)
        if token == r"\left":
            return (self._fence(),)
        if token == r"\begin":
            return (self._environment(),)
        if token == r"\substack":
            return (self._substack(),)
        return self._call(token)

    def _character(self, form: str) -> Nodes:
        """A run of raised or lowered characters is one script, as in 10⁻³."""
        self._tokens.take()
        if form[0] not in SCRIPTS:
            return parse(form)
        while (token := self._tokens.peek()) and (following := maths_for(token[-1]) or " ")[0] == form[0]:
            form = form[:-1] + " " * (form[-2].isalpha() and following[2].isalpha()) + following[2:]
            self._tokens.take()
        return parse(form)

    def _call(self, name: str) -> Nodes:
        if name not in COMMANDS:
            raise MathsError(f"{name} is not known" if name.startswith("\\") else f"the character {name} is not known")
        command = COMMANDS[self._variant(name)]
        with self._tokens:
            arguments = tuple(self._argument(kind, name) for kind in command.signature)
        if command.signature == "cm":
            return (_coloured(*arguments),)
        if command.role is Role.ACCENT:
            check_nested_accents(arguments[0])
        if command.beamer in commands.CAPITALS_ONLY and not has_only_capitals(arguments[0]):
            command = commands.CAPITALS_ONLY[command.beamer]
        return (Atom(command, arguments),) if command.beamer else ()

    def _variant(self, name: str) -> str:
        if name + "*" in COMMANDS and self._tokens.accept("*"):
            return name + "*"
        if name + "[" in COMMANDS and self._tokens.ahead(2).lstrip().startswith("["):
            return name + "["
        while name + "+" in COMMANDS and self._tokens.groups_ahead() > len(COMMANDS[name].signature):
            name += "+"
        return name

    def _argument(self, kind: str, name: str) -> Nodes | str:
        tokens = self._tokens
        match kind:
            case "m":
                return self._maths_argument(name)
            case "o":
                tokens.skip_space()
                tokens.take()
                return self.enclosed("]")
            case "f":
                return self._delimiter(name)
            case "d":
                return length_in_em(tokens.raw())
            case "k":
                return tokens.bare_length()
            case "c":
                return self._colour()
            case "w":
                if not re.fullmatch(r"[A-Za-z0-9]+", word := tokens.raw("[", "]")):
                    raise MathsError(f"the order of {name} is not a plain number or letter")
                return word
        tokens.raw(*"[]" if kind == "x" else "{}")
        return ""

    def _maths_argument(self, name: str) -> Nodes:
        self._tokens.skip_space()
        if self._tokens.accept("{"):
            return self.enclosed("}")
        token = self._tokens.peek()
        if token in SWITCHES:  # x_\rm{max}
            self._tokens.take()
            self._tokens.push(SWITCHES[token])
        elif token in CLOSINGS or token in SCRIPTS or token in INFIXES:
            raise MathsError(f"{name} lacks an argument")
        with self._tokens:
            return check_scripts(self._atom())

    def _colour(self) -> str:
        has_model = self._tokens.peek() == "[" and self._tokens.raw("[", "]")
        name = self._tokens.raw().strip()
        return name if name in commands.COLOURS and not has_model else ""

    def _delimiter(self, name: str) -> Nodes:
        token = self._tokens.raw().strip()
        if token not in DELIMITERS:
            raise MathsError(f"{name} is not followed by a delimiter")
        return (Atom(DELIMITERS[token]),)

    def _fence(self) -> Atom:
        with self._tokens:
            left, body = self._delimiter(r"\left"), self._list()
        while self._tokens.accept(r"\middle"):
            body += (Atom(commands.MIDDLE, (self._delimiter(r"\middle"),)), *self._list())
        self._tokens.expect(r"\right", r"a \left has no \right")
        return Atom(commands.LEFT_RIGHT, (left, body, self._delimiter(r"\right")))

    def _substack(self) -> Array:
        self._tokens.skip_space()
        self._tokens.expect("{", r"\substack lacks an argument")
        lines = self._lines(commands.SUBSTACK)
        self._tokens.expect("}", CLOSINGS[""])
        return _checked(Array(commands.SUBSTACK, lines))

    def _environment(self) -> Array:
        tokens = self._tokens
        written = tokens.raw()
        name = written.removesuffix("*")
        if name not in commands.ENVIRONMENTS or written.endswith("cases*"):
            raise MathsError(f"the environment {written} is not known")
        if re.match(r" ?\[[tbclr]\]", tokens.ahead(4)) and (written != name or not name.endswith("matrix")):
            tokens.raw("[", "]")
        if name in commands.WITH_IGNORED_GROUP:
            tokens.raw()
        columns = column_list(tokens.raw()) if name == "array" else ""
        environment = commands.ENVIRONMENTS[name]
        if name == "array":
            environment = replace(environment, columns=min(len(columns.replace("|", "")), environment.columns))
        with tokens:
            lines = self._lines(environment)
        if not tokens.accept(r"\end") or tokens.raw() != written:
            raise MathsError(f"the environment {written} is not closed")
        if name in commands.WITH_RELATION_COLUMN:
            lines = tuple(map(_without_relation_column, lines))
        return _checked(Array(environment, lines, columns))

    def _lines(self, environment: Environment) -> tuple[Line, ...]:
        lines = [self._line(environment)]
        while self._tokens.peek() in LINE_ENDS:
            self._tokens.take()
            self._tokens.accept("*")
            if LINE_GAP.match(self._tokens.ahead(LONGEST_LENGTH_TOKENS)):
                self._tokens.raw("[", "]")
            lines.append(self._line(environment))
        is_empty = len(lines[-1].cells) == 1 and not visible(lines[-1].cells[0]) and not lines[-1].rule_above
        return tuple(lines[:-1] if is_empty and lines[1:] else lines)

    def _line(self, environment: Environment) -> Line:
        has_rule = False
        while self._tokens.peek() == " " or self._tokens.peek() in commands.RULES:
            has_rule |= self._tokens.take() != " "
        cells = [self._list()]
        while self._tokens.accept("&"):
            cells.append(self._list())
        return Line(tuple(cells), has_rule and environment.name == "array")


def _coloured(colour: Nodes | str, body: Nodes | str) -> Atom:
    return Atom(COMMANDS[r"\textcolor"], (colour, body)) if colour else Atom(GROUP, (body,))


def _checked(array: Array) -> Array:
    if any(len(line.cells) > array.environment.columns for line in array.lines):
        raise MathsError(f"a line of {array.environment.name} has too many columns")
    return array


def _without_relation_column(line: Line) -> Line:
    if len(line.cells) < 3:
        return line
    left, relation, right, *rest = line.cells
    return Line((left, check_scripts(relation + right), *rest))
