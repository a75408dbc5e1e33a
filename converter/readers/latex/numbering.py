"""The numbers that LaTeX would print, worked out before any text is set so that references can point forward."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from .commands import Role
from .environments import Setting
from .keywords import starts_numbered_line
from .nodes import Command, Environment, Node, children, commands, has_role, options, string
from .tokens import Token

SECTION_COUNTERS = ("chapter", "section", "subsection", "subsubsection")
# Classes for mathematics and computer science declare these themselves.
_THEOREMS = """theorem lemma proposition corollary definition conjecture claim assumption remark example observation
    problem property hypothesis fact"""
_ABBREVIATED = {"thm": "Theorem", "lem": "Lemma", "prop": "Proposition", "cor": "Corollary", "defn": "Definition"}
_ROMAN = ((100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))
_FORMAT_PART = re.compile(r"\\(arabic|roman|Roman|alph|Alph)\s*\{(\w+)\}|\\the([a-zA-Z]+)|\\[a-zA-Z@]+|[{}]")
_ROMAN_CLASSES = re.compile(r"IEEEtran|ieeeconf|revtex.*")
_ONE_NUMBER = ("equation", "multline", "dmath")
_LONGEST_NUMBER = 40


@dataclass(frozen=True, slots=True)
class Target:
    """What a label stands for: `name` is the printed word for its kind."""

    name: str
    number: str
    title: list[Node] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class TheoremKind:
    name: str
    counter: str | None


def float_kind(environment_name: str) -> str:
    """The counter of a float."""
    name = environment_name.lower()
    if name.startswith(("algorithm", "procedure", "function")):
        return "algorithm"
    return "table" if "tab" in name or "tblr" in name else "listing" if "listing" in name else "figure"


class Numbering:
    """Walks the tree once, sets the `number` of its nodes, and collects the labels."""

    def __init__(self, nodes: list[Node], packages: Iterable[str]) -> None:
        self.targets: dict[str, Target] = {}
        self.theorems = {name: TheoremKind(name.title(), name) for name in _THEOREMS.split()}
        self.theorems |= {name: TheoremKind(word, name) for name, word in _ABBREVIATED.items()}
        self.has_chapters = any(each.name == "chapter" for each in commands(nodes, Role.SECTION))
        self._values: dict[str, int] = {}
        self._parents: dict[str, str] = {}
        self._formats: dict[str, str] = {}
        self._current = Target("Section", "")
        self._float = "figure"
        self._in_appendix = False
        self._within("subsection", "section")
        self._within("subsubsection", "subsection")
        for counter in ("section", "figure", "table", "equation") if self.has_chapters else ():
            self._within(counter, "chapter")
        if any(map(_ROMAN_CLASSES.fullmatch, packages)):
            self._formats |= {"section": r"\Roman{section}", "table": r"\Roman{table}"}
            self._formats["subsection"] = r"\thesection-\Alph{subsection}"
        self._walk(nodes)

    def _within(self, counter: str, parent: str) -> None:
        self._parents[counter] = parent
        self._formats[counter] = rf"\the{parent}.\arabic{{{counter}}}"

    def _step(self, counter: str, name: str, title: list[Node] | None = None) -> str:
        self._values[counter] = self._values.get(counter, 0) + 1
        self._reset_below(counter)
        self._current = Target(name, self._printed(counter), title or [])
        return self._current.number

    def _reset_below(self, counter: str) -> None:
        below = [counter]
        for parent in below:
            below += [child for child, its in self._parents.items() if its == parent and child not in below]
        self._values |= dict.fromkeys(below[1:], 0)

    def _printed(self, counter: str, outer: tuple[str, ...] = ()) -> str:
        def part(found: re.Match[str]) -> str:
            if found[1]:
                return numeral(found[1], self._values.get(found[2], 0))
            return self._printed(found[3], (*outer, counter)) if found[3] else ""

        if counter not in self._formats or counter in outer or len(outer) > len(SECTION_COUNTERS):
            return str(self._values.get(counter, 0))
        return _FORMAT_PART.sub(part, self._formats[counter]).strip()[:_LONGEST_NUMBER]

    def _walk(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if isinstance(node, Token):
                continue
            if isinstance(node, Environment):
                self._environment(node)
                continue
            outer = self._current
            if isinstance(node, Command):
                self._command(node)
            self._walk(children(node))
            if has_role(node, Role.SUBFLOAT, Role.FOOTNOTE):
                self._current = outer

    def _command(self, command: Command) -> None:
        match command.role:
            case Role.LABEL:
                self.targets[string(command.last)] = self._current
            case Role.SECTION if command.name in SECTION_COUNTERS and not command.starred:
                name = "Appendix" if self._in_appendix else "Chapter" if command.name == "chapter" else "Section"
                command.number = self._step(command.name, name, command.last)
            case Role.SECTION | Role.LEAD_IN:
                self._current = Target(self._current.name, self._current.number, command.last)
            case Role.APPENDIX:
                self._start_appendix()
            case Role.CAPTION if not command.starred:
                self._caption(command)
            case Role.SUBFLOAT:
                self._subfloat()
            case Role.BOX if command.name == "floatconts":
                self._walk(command.argument(1))
                self.targets[string(command.argument(0))] = self._current
                self._values[self._float] = self._values.get(self._float, 1) - 1
            case Role.ITEM if self._current.name == "Item":
                self._step("enumi", "Item")
            case Role.COUNTER:
                self._counter(command)
            case Role.COUNTER_VALUE:
                command.number = numeral(command.name, self._values.get(string(command.last), 0))
            case Role.UNKNOWN if command.name.startswith("the") and command.name[3:] in self._values:
                command.role, command.number = Role.COUNTER_VALUE, self._printed(command.name[3:])
            case Role.THEOREM_DEFINITION:
                self._declare_theorem(command)

    def _start_appendix(self) -> None:
        counter = "chapter" if self.has_chapters else "section"
        self._in_appendix = True
        self._values[counter] = 0
        self._formats[counter] = rf"\Alph{{{counter}}}"

    def _caption(self, caption: Command) -> None:
        kind = float_kind(string(caption.argument(0))) if caption.name == "captionof" else self._float
        if caption.name == "subcaption":
            self._subfloat()
        elif kind != "panel":
            caption.number = self._step(kind, kind.title(), caption.last)
            self._values |= {"panel": 0, "captioned": 1}

    def _subfloat(self) -> None:
        """Its float has no number yet if the caption comes last."""
        ahead = 1 - self._values.get("captioned", 0)
        self._values[self._float] = self._values.get(self._float, 0) + ahead
        self._values["panel"] = self._values.get("panel", 0) + 1
        self._current = Target(self._float.title(), self._printed(self._float) + numeral("alph", self._values["panel"]))
        self._values[self._float] -= ahead

    def _counter(self, command: Command) -> None:
        counter, argument = string(command.argument(0)), string(command.last, braces=True)
        amount = int(argument) if re.fullmatch(r"-?\d{1,6}", argument) else None
        match command.name:
            case "stepcounter" | "refstepcounter":
                outer = self._current
                self._step(counter, counter.title())
                self._current = self._current if command.name == "refstepcounter" else outer
            case "setcounter" | "addtocounter" if amount is not None:
                self._values[counter] = amount + self._values.get(counter, 0) * (command.name == "addtocounter")
            case "newcounter":
                self._values[counter] = 0
                self._parents[counter] = argument
            case "numberwithin" | "counterwithin":
                self._within(counter, argument)
            case "counterwithout":
                self._parents.pop(counter, None)
                self._formats.pop(counter, None)
            case "@counterformat":
                self._formats[counter] = argument[: 2 * _LONGEST_NUMBER]

    def _declare_theorem(self, command: Command) -> None:
        if command.name == "declaretheorem":
            name = string(command.argument(1))
            given = {key: string(value) for key, value in options(command.argument(0) + command.argument(2)).items()}
            word = given.get("name") or given.get("title") or name.title()
            shared = given.get("sibling") or given.get("numberlike") or given.get("sharenumber")
            parent = given.get("numberwithin") or given.get("within") or given.get("parent")
        elif command.name == "newtcbtheorem":
            name, word, shared, parent = string(command.argument(0)), string(command.last), None, None
        else:
            name, shared, word, parent = (string(command.argument(index)) for index in range(4))
        counter = self.theorems[shared].counter if shared in self.theorems else shared or name
        word = re.sub(r"\\[a-zA-Z]+\s*", "", word).strip() or name.rstrip("*").title()
        self.theorems[name] = TheoremKind(word, None if command.starred else counter)
        if parent:
            self._within(name, parent)

    def theorem_kind(self, environment: Environment) -> TheoremKind | None:
        if environment.setting is Setting.RESTATABLE:
            return self.theorems.get(string(environment.argument(1)), TheoremKind("Theorem", None))
        return self.theorems.get(environment.name) if environment.setting is Setting.UNKNOWN else None

    def _environment(self, environment: Environment) -> None:
        outer, outer_float = self._current, self._float
        setting, theorem = environment.setting, self.theorem_kind(environment)
        if theorem and theorem.counter:
            environment.number = self._step(theorem.counter, theorem.name, environment.argument(0))
        elif setting is Setting.FLOAT or (setting is Setting.TABULAR and commands(environment.body, Role.CAPTION)):
            self._float = float_kind(environment.name)
            self._values |= {"panel": 0, "captioned": 0}
        elif setting is Setting.SUBFLOAT:
            self._subfloat()
            self._float = "panel"
        elif setting is Setting.LIST and "enum" in environment.name:
            self._values["enumi"] = 0
            self._current = Target("Item", "")
        elif setting is Setting.APPENDIX:
            self._start_appendix()
        elif setting is Setting.CODE and (given := options(environment.argument(0))).get("caption"):
            environment.number = self._step("listing", "Listing")
            self.targets[string(given.get("label"))] = self._current
        if setting is Setting.DISPLAY:
            self._equation(environment)
        elif setting is Setting.SUBEQUATIONS:
            self._subequations(environment)
        elif setting is Setting.PSEUDOCODE:
            self._pseudocode(environment)
        else:
            self._walk(environment.body)
        self._float = outer_float
        if setting not in (Setting.OWN, Setting.INLINE, Setting.BOX, Setting.BLOCK) or theorem:
            self._current = outer

    def _pseudocode(self, environment: Environment) -> None:
        line = 0
        for node in environment.body:
            if isinstance(node, Command) and node.role is Role.UNKNOWN:
                line += starts_numbered_line(node.name)
            self._current = Target("Line", str(line))
            self._walk([node])

    def _subequations(self, environment: Environment) -> None:
        number = self._step("equation", "Equation")
        value, formats = self._values["equation"], dict(self._formats)
        self._values["equation"] = 0
        self._formats["equation"] = rf"{number}\alph{{equation}}"
        self._walk(environment.body)
        self._values["equation"], self._formats = value, formats

    def _equation(self, environment: Environment) -> None:
        rows: list[list[Node]] = [[]]
        for node in environment.body:
            rows[-1].append(node)
            if has_role(node, Role.LINE_BREAK) and not environment.name.startswith(_ONE_NUMBER):
                rows.append([])
        is_numbered = not environment.name.endswith("*") and environment.name != "displaymath"
        for row in rows:
            marks = commands(row, Role.TAG, Role.NO_NUMBER)
            if tags := [mark for mark in marks if mark.role is Role.TAG]:
                self._walk(tags)
                self._current = Target("Equation", _tag_text(tags[0]))
            elif is_numbered and not marks:
                self._step("equation", "Equation")
            else:
                self._walk(row)
                continue
            environment.number = environment.number or self._current.number
            self._walk(row)


def _tag_text(tag: Command) -> str:
    counted = commands(tag.last, Role.COUNTER_VALUE)
    return counted[0].number if counted else string(tag.last).replace("\\", "")


def numeral(style: str, value: int) -> str:
    if style == "arabic" or not 0 < value < 400:
        return str(value)
    if style.lower() == "alph":
        letters = chr(ord("A") + (value - 1) % 26)
    else:
        letters = ""
        for amount, digits in _ROMAN:
            count, value = divmod(value, amount)
            letters += digits * count
    return letters if style[0].isupper() else letters.lower()
