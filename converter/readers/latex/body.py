"""The body of a paper: its paragraphs, lists and headings, and the exhibits between them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ...exhibits import Exhibit, ExhibitKind
from ...paper import Paragraph, Section
from ...text import Position, RunKind, Steer, Style, Text, plain, prose, strip
from .commands import Role
from .context import Context
from .drawing_source import circled_number
from .environments import Setting
from .equations import closing_stop, parts_of, read_equation
from .floats import read_float
from .identifiers import Identifiers
from .inline import Font, Inline, steer_of, typeset
from .nodes import (
    Command,
    Environment,
    Maths,
    Node,
    children,
    commands,
    descendants,
    has_role,
    is_display,
    is_tab,
    labels_in,
    string,
)
from .numbering import SECTION_COUNTERS
from .outline import Draft, is_keyword_list, with_lead_in
from .theorems import PROSE_THEOREMS, read_theorem
from .tokens import PARAGRAPH, Token

_LEVELS = {name: level for level, name in enumerate(SECTION_COUNTERS)} | {"addchap": 0}
_EXHIBITS = (
    Setting.FLOAT,
    Setting.TABULAR,
    Setting.CODE,
    Setting.PSEUDOCODE,
    Setting.OVERLAY,
    Setting.DRAWING,
    Setting.FOREIGN,
)
_ITEM_MARK = re.compile(r"(?i)\W*(?:\w|[ivx]+|\d+|\$.*\$)?\W*")
_ENDS_A_SENTENCE = re.compile(r"(?:^|[.:!?])[\s)”]*$")


class Body(Inline):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.drafts = [Draft(Section(()))]
        self.abstract: list[Paragraph] = []
        self._target = self.drafts[0]  # where paragraphs go: a section, its proofs, or the abstract
        self._identifiers = Identifiers()
        self._lead_in: Text = ()
        self._footnotes: list[Text] = []
        self._depth = 0
        self._in_appendix = False
        self._notices_mark = context.notices.mark()  # where the warnings about the title page start
        self._in_abstract = False
        self._has_title = False
        self._labels_heading = False

    def read(self, nodes: Iterable[Node]) -> None:
        self.walk(nodes, Font())
        self._end_paragraph()

    def steer(self, token: Token) -> None:
        self.runs.steer = steer_of(token, self.context)

    def _take_steer(self) -> Steer | None:
        steer, self.runs.steer = self.runs.steer, None
        return steer

    def paragraph_break(self, position: Position) -> None:
        self._end_paragraph()

    def _end_paragraph(self) -> None:
        text = self.runs.take()
        if not any(
            (run.kind is not RunKind.UNREADABLE and run.text.strip()) or run.kind is RunKind.DISPLAY for run in text
        ):
            return
        paragraph = with_lead_in(Paragraph(text, self._lead_in, self._depth, footnotes=tuple(self._footnotes)))
        self._lead_in, self._footnotes = () if paragraph.text else paragraph.lead_in, []
        if plain(paragraph.lead_in).startswith("Proof") and paragraph.text:
            self._target.proof_draft().paragraphs.append(paragraph)
        elif paragraph.text and not is_keyword_list(paragraph):
            self._target.paragraphs.append(paragraph)

    def command(self, command: Command, font: Font) -> None:
        match command.role:
            case Role.SECTION if self._in_abstract:
                self._start_lead_in(command)
            case Role.SECTION:
                self._section(command)
            case Role.ACKNOWLEDGEMENTS:
                self._start(Section(prose("Acknowledgements"), position=command.position))
            case Role.APPENDIX:
                self._in_appendix = True
            case Role.LEAD_IN | Role.ITEM if self._depth or command.role is Role.LEAD_IN:
                self._start_lead_in(command)
            case Role.LINE_BREAK if _ENDS_A_SENTENCE.search(self.runs.tail()) or self.runs.is_all(Style.BOLD):
                self._end_paragraph()
            case Role.UNPRINTABLE if command.name == "@gap" and _ENDS_A_SENTENCE.search(self.runs.tail()):
                self._end_paragraph()  # a missing file between sentences spoils none of them
            case Role.BIBLIOGRAPHY:
                self._after_references()
            case Role.LABEL if self._labels_heading and not self.runs and not self._target.paragraphs:
                draft = self.drafts[-1]
                draft.heading = replace(draft.heading, labels=(*draft.heading.labels, string(command.last)))
            case Role.FOOTNOTE:
                self._footnotes += filter(None, [typeset(self.context, command.last)])
            case Role.ABSTRACT:
                self._abstract([node for part in command.arguments for node in (*(part or ()), _space(command))])
            case Role.MAKE_TITLE if self._has_title:
                self._end_paragraph()
                self._in_appendix |= len(self.drafts) > 2  # a supplement's own title
            case Role.MAKE_TITLE | Role.DOCUMENT:
                self._drop_title_page()
                self._has_title = command.role is Role.MAKE_TITLE
            case Role.GRAPHIC | Role.CODE_FILE | Role.SUBFLOAT:
                self._unfloated(command)
            case Role.BOX if commands([command], Role.CAPTION):
                self._float(command)
            case Role.CAPTION:
                self._late_caption(command)
            case Role.UNKNOWN if _holds_blocks(command):
                self.unknown(command, font)
                self.walk(children(command), font)
            case _:
                super().command(command, font)

    def _start_lead_in(self, command: Command) -> None:
        self._end_paragraph()
        label = typeset(self.context, command.last)
        self._lead_in = () if command.role is Role.ITEM and _ITEM_MARK.fullmatch(plain(label)) else label

    def _after_references(self) -> None:
        """What follows the references is an appendix, whether or not it says so. A book has them after any chapter."""
        self._in_appendix |= len(self.drafts) > 2 and not self.context.numbering.has_chapters

    def _section(self, command: Command) -> None:
        self._end_paragraph()
        title = strip(typeset(self.context, command.last), ".:")
        level = _LEVELS.get(command.name, 1)
        steer = self._take_steer()
        self._start(
            Section(
                title, (), level, command.number, self._in_appendix, labels_in(command.last), steer, command.position
            )
        )

    def _start(self, heading: Section) -> None:
        self._end_paragraph()
        self._target = Draft(heading)
        self.drafts.append(self._target)
        self._lead_in, self._depth, self._labels_heading = (), 0, True

    def _drop_title_page(self) -> None:
        """What stands before the title or the abstract is front matter."""
        self._end_paragraph()
        if len(self.drafts) == 1:
            self.context.notices.withdraw(self._notices_mark, "unknown macro")
            self.drafts[0].paragraphs.clear()
            self.drafts[0].exhibits[:] = [exhibit for exhibit in self.drafts[0].exhibits if exhibit.caption]
            self._lead_in = ()

    def _abstract(self, nodes: list[Node], closed: bool = True) -> None:
        if not string(nodes):
            self._start(Section(prose("Abstract")))  # \abstract used as a heading
            return
        if not self.abstract:
            self._drop_title_page()
        self._end_paragraph()
        outer, inner = self._target, Draft(Section(()))
        self._target, self._in_abstract = inner, closed
        self.read(nodes)
        self._in_abstract = False
        self._notices_mark = self.context.notices.mark()
        self.abstract = self.abstract or inner.paragraphs
        outer.exhibits += inner.exhibits
        self._target = outer if self._target is inner else self._target

    def environment(self, environment: Environment, font: Font) -> None:
        setting = environment.setting
        if theorem := self.context.numbering.theorem_kind(environment):
            self._theorem(environment, theorem.name, font)
        elif setting is Setting.FLOAT or (setting in (Setting.BOX, Setting.UNKNOWN) and _has_own_caption(environment)):
            self._float(environment)
        elif setting in _EXHIBITS:
            self._unfloated(environment)
        elif setting is Setting.ABSTRACT:
            self._abstract(environment.body, environment.closed)
        elif setting is Setting.PROOF or (
            setting in (Setting.OWN, Setting.UNKNOWN) and "proof" in environment.name.lower()
        ):
            self._proof(environment, font)
        elif setting is Setting.UNKNOWN and any(map(is_tab, environment.body)):
            warning = f"unknown environment {environment.name} has columns, so it is left out; use tabular or align"
            self.unreadable(environment.name, environment.position, warning)
        elif setting is Setting.LIST or (setting is Setting.UNKNOWN and _has_items(environment)):
            self._list(environment, font)
        elif setting in (Setting.BLOCK, Setting.BOX, Setting.UNKNOWN, Setting.APPENDIX, Setting.ACKNOWLEDGEMENTS):
            self._block(environment, font)
        elif setting is Setting.BIBLIOGRAPHY:
            self._after_references()
        else:
            super().environment(environment, font)

    def _block(self, environment: Environment, font: Font) -> None:
        self._end_paragraph()
        self._in_appendix |= environment.setting is Setting.APPENDIX
        if environment.setting is Setting.ACKNOWLEDGEMENTS:
            self._start(Section(prose("Acknowledgements"), position=environment.position))
        self.walk(environment.body, font)
        self._end_paragraph()
        if environment.name == "titlepage":
            self._drop_title_page()

    def _list(self, environment: Environment, font: Font) -> None:
        self._end_paragraph()
        outer, self._depth = self._depth, self._depth + 1
        self.walk(environment.body, font)
        self._end_paragraph()
        self._depth = outer

    def _proof(self, environment: Environment, font: Font) -> None:
        self._end_paragraph()
        outer = self._target
        self._target = outer.proof_draft()
        self.walk(environment.body, font)
        self._end_paragraph()
        self._lead_in = ()
        self._target = outer if self._target is outer.proofs else self._target

    def _theorem(self, environment: Environment, name: str, font: Font) -> None:
        self._end_paragraph()
        self._labels_heading = False
        if name.lower().startswith(PROSE_THEOREMS):
            self._lead_in = prose(f"{name}.", environment.position)
            self._block(environment, font)
        elif "proof" in name.lower():
            self._proof(environment, font)
        else:
            exhibit, others = read_theorem(self.context, environment, name, self._take_steer())
            self._add(exhibit, environment, self.drafts[-1])
            self.walk(others, font)

    def _add(self, exhibit: Exhibit, node: Node, draft: Draft) -> str:
        identifier = self._identifiers.new(exhibit, "".join(string([node]).split()))
        draft.exhibits.append(replace(exhibit, id=identifier))
        return identifier

    def _float(self, node: Environment | Command) -> None:
        for exhibit in read_float(self.context, node, self._take_steer()):
            self._add(exhibit, node, self.drafts[-1])

    def _unfloated(self, node: Environment | Command) -> None:
        """A picture, table or listing in the text. In the middle of a sentence it is a part of that sentence."""
        is_picture = isinstance(node, Command) or node.setting in (Setting.DRAWING, Setting.FOREIGN)
        is_in_sentence = not _ENDS_A_SENTENCE.search(self.runs.tail())
        if isinstance(node, Environment) and is_picture and (is_in_sentence or circled_number(node)):
            self.picture_in_text(node, Font())
            return
        if is_in_sentence:
            self.unreadable(node.name, node.position)
            if is_picture:
                return
        self._end_paragraph()
        self._float(node)

    def _late_caption(self, caption: Command) -> None:
        """A `\\captionof` with no box around it belongs to the picture or table before it."""
        exhibits = self.drafts[-1].exhibits
        if exhibits and not exhibits[-1].caption and exhibits[-1].kind is not ExhibitKind.EQUATION:
            exhibits[-1] = replace(exhibits[-1], caption=typeset(self.context, caption.last), number=caption.number)

    def maths(self, node: Maths | Environment, font: Font) -> None:
        if not is_display(node):
            super().maths(node, font)
            return
        for part in parts_of(node):
            if isinstance(part, Command):
                self.walk([_space(part), *part.last, _space(part)], font)
            elif source := self.formulas.display(part):
                exhibit = read_equation(self.context, part, source, self._take_steer())
                self.write(" ", Font(), part.position)
                self.runs.add("", RunKind.DISPLAY, Style.PLAIN, part.position, [self._add(exhibit, part, self._target)])
                self.write(f"{closing_stop(source)} ", Font(), part.position)


def _space(command: Command) -> Command:
    return Command(" ", Role.SPACE, command.position)


def _holds_blocks(command: Command) -> bool:
    """Whether an unknown macro wraps more than a phrase, so that what follows its first sentence is worth reading."""
    return any(
        (isinstance(node, Token) and node.kind is PARAGRAPH)
        or (isinstance(node, Command) and node.role in (Role.SECTION, Role.ABSTRACT))
        or (isinstance(node, Environment) and node.setting in (Setting.FLOAT, Setting.ABSTRACT, Setting.LIST))
        for node in children(command)
    )


def _has_items(environment: Environment) -> bool:
    return any(has_role(node, Role.ITEM) for node in environment.body)


def _has_own_caption(box: Environment) -> bool:
    floats = [node for node in descendants(box.body) if isinstance(node, Environment) and node.setting is Setting.FLOAT]
    return not floats and not commands(box.body, Role.SECTION) and bool(commands(box.body, Role.CAPTION))
