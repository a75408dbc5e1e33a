"""Floats as exhibits. One float may hold panels, several captions, or a table beside a figure."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...exhibits import Exhibit, ExhibitKind, Panel, Picture
from ...text import Steer, plain, strip
from .captions import Content, Piece, Unit, exhibits_of, is_caption, units_of
from .commands import Role
from .context import Context
from .drawings import drawn_picture
from .environments import Setting
from .equations import display_body
from .graphics import images
from .inline import Inline, steer_within, typeset
from .listings import read_code
from .nodes import (
    Command,
    Environment,
    Maths,
    Node,
    children,
    commands,
    descendants,
    is_blank,
    labels_in,
    options,
    string,
)
from .numbering import float_kind
from .pseudocode import read_pseudocode
from .tables import cells_of, read_grid
from .tokens import Token

_LONGEST_PANEL_CAPTION = 20  # words
_PICTURES = (Setting.DRAWING, Setting.FOREIGN, Setting.OVERLAY)


def read_float(context: Context, node: Environment | Command, steer: Steer | None) -> list[Exhibit]:
    """The exhibits of a float, or of a table, picture or listing that stands in the text. They have no ids yet."""
    steer = steer_within([node], context) or steer
    kind = ExhibitKind(float_kind(node.name))
    gatherer = _Gatherer(context)
    pieces = gatherer.with_subcaptions(gatherer.pieces([node]))
    exhibits = [exhibit for unit in units_of(pieces) for exhibit in exhibits_of(context, unit, kind, node.position)]
    return [replace(exhibit, steer=steer) for exhibit in exhibits]


def _holds_other_than_steps(algorithm: Environment) -> bool:
    inner = (node.setting for node in descendants(algorithm.body) if isinstance(node, Environment))
    is_verbatim = Setting.CODE in inner or commands(algorithm.body, Role.CODE_FILE, Role.GRAPHIC)
    return bool(is_verbatim) or len(commands(algorithm.body, Role.CAPTION)) > 1


class _Gatherer:
    def __init__(self, context: Context) -> None:
        self._context = context

    def pieces(self, nodes: Iterable[Node]) -> Iterator[Piece]:
        for node in nodes:
            if isinstance(node, Command):
                yield from self._command(node)
            elif isinstance(node, Environment):
                yield from self._environment(node)
            elif isinstance(node, Maths) and (array := _lone_array(node)):
                yield Content(read_grid(self._context, array))
            elif isinstance(node, Maths) and node.display:
                yield from self._display(node)
            else:
                yield from self.pieces(children(node))

    def _command(self, command: Command) -> Iterator[Piece]:
        if command.role in (Role.CAPTION, Role.LABEL):
            yield from [] if command.starred else [command]
        elif command.role is Role.GRAPHIC:
            found = [Content(Picture((Panel(image),))) for image in images(self._context, command)]
            yield from found or [Content(None)]
        elif command.role is Role.CODE_FILE:
            yield from self._code(command)
        elif command.role is Role.SUBFLOAT:
            caption = next((argument for argument in command.arguments[-2::-1] if argument), [])
            stand_in = Command("subcaption", Role.CAPTION, command.position, [caption])
            yield from self._part([stand_in, *self.pieces(command.last)])
        elif command.name == "floatconts":
            yield from self.pieces(children(command))
            yield Command("label", Role.LABEL, command.position, [command.argument(0)])
        elif command.role is Role.BOX:
            yield from self._box(children(command))
        elif command.role is not Role.FOOTNOTE:
            yield from self.pieces(children(command))

    def _environment(self, environment: Environment) -> Iterator[Piece]:
        context, body = self._context, environment.body
        match environment.setting:
            case Setting.SUBFLOAT:
                yield from self._part(list(self.pieces(body)))
            case Setting.FLOAT:
                yield from self._float(environment)
            case Setting.BOX:
                yield from self._box(body)
            case Setting.TABULAR if not _is_layout(environment):
                yield from (
                    each for each in body if isinstance(each, Command) and each.role in (Role.CAPTION, Role.LABEL)
                )
                yield Content(read_grid(context, environment))
            case Setting.TABULAR:
                yield from self._arrangement(environment)
            case Setting.DRAWING:
                yield Content(drawn_picture(context, environment))
            case Setting.FOREIGN:
                message = f"a drawing made with {environment.name} cannot be shown; include it as a PDF to use it"
                context.notices.add(message, environment.position)
                yield Content(None)
            case Setting.OVERLAY:
                yield from self._command(
                    Command("includegraphics", Role.GRAPHIC, environment.position, environment.arguments)
                )
            case Setting.PSEUDOCODE:
                yield Content(read_pseudocode(context, environment))
            case Setting.CODE:
                yield from self._code(environment)
            case Setting.DISPLAY:
                yield from self._display(environment)
            case setting if setting is not Setting.HIDDEN:
                yield from self.pieces(body)

    def _float(self, environment: Environment) -> Iterable[Piece]:
        """A float may stand inside another, as algorithms do that are set side by side."""
        is_algorithm = float_kind(environment.name) == "algorithm"
        if is_algorithm and not _holds_other_than_steps(environment):
            marks = commands(environment.body, Role.CAPTION, Role.LABEL)
            return units_of([Content(read_pseudocode(self._context, environment)), *marks])
        return units_of(self.with_subcaptions(self.pieces(environment.body)))

    def _arrangement(self, tabular: Environment) -> Iterator[Piece]:
        """Pictures in a tabular, where a row of words captions the row of pictures above it, or else the one below."""
        rows = [[(list(self.pieces(cell)), cell) for cell in row] for row in cells_of(tabular)]
        rows = [row for row in rows if any(string(cell) for _, cell in row)]
        is_words = [not any(pieces or commands(cell, Role.SPAN) for pieces, cell in row) for row in rows]
        offset = -1 if is_words[:1] == [True] else 1
        for index, row in enumerate(rows):
            beside = index + offset
            has_words = 0 <= beside < len(rows) and is_words[beside] and len(rows[beside]) == len(row)
            for column, (pieces, _) in enumerate(row):
                yield from self._captioned(pieces, rows[beside][column][1]) if has_words else pieces

    def _captioned(self, pieces: list[Piece], nodes: Iterable[Node]) -> list[Piece]:
        """A lone picture takes the few plain words beside it as its caption."""
        if len(pieces) == 1 and isinstance(only := pieces[0], Content) and isinstance(only.body, Picture):
            text = typeset(self._context, nodes)
            words = strip(run for run in text if run.text not in ("\\includegraphics", "tikzpicture"))
            if not only.caption and len(plain(words).split()) <= _LONGEST_PANEL_CAPTION:
                only.caption = words
        return pieces

    def _display(self, node: Maths | Environment) -> Iterator[Piece]:
        if source := Inline(self._context).formulas.display(node):
            yield Content(display_body(self._context, node, source))

    def _code(self, node: Environment | Command) -> Iterator[Piece]:
        given = options(node.argument(0))
        content = Content(read_code(self._context, node))
        if caption := given.get("caption") or given.get("title"):
            stand_in = Command("caption", Role.CAPTION, node.position, [caption], number=node.number)
            yield Unit([content], stand_in, [string(given["label"])] if "label" in given else [])
        else:
            yield content

    def _box(self, nodes: Sequence[Node]) -> Iterable[Piece]:
        """A minipage with a caption of its own is an exhibit."""
        pieces = self.with_subcaptions(self.pieces(nodes))
        is_whole = any(map(is_caption, pieces)) and any(isinstance(piece, Content) for piece in pieces)
        return units_of(pieces) if is_whole else self._captioned(pieces, nodes)

    def with_subcaptions(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Give each `\\subcaption` to the content before it, or else to the one after it."""
        kept: list[Piece] = []
        waiting: list[Piece] = []
        for piece in pieces:
            is_subcaption = isinstance(piece, Command) and piece.name == "subcaption"
            if is_subcaption and kept and isinstance(kept[-1], Content) and not kept[-1].caption:
                kept += self._part([kept.pop(), piece])
            elif is_subcaption:
                waiting = [piece]
            elif waiting and isinstance(piece, Content):
                kept += self._part([*waiting, piece])
                waiting = []
            else:
                kept.append(piece)
        return kept

    def _part(self, pieces: list[Piece]) -> Iterator[Piece]:
        contents = [piece for piece in pieces if isinstance(piece, Content)]
        contents += [content for piece in pieces if isinstance(piece, Unit) for content in piece.contents]
        marks = [piece for piece in pieces if isinstance(piece, Command)]
        caption = [node for mark in marks if mark.role is Role.CAPTION for node in mark.last]
        first = contents[0] if contents else Content(None)
        yield Content(first.body, typeset(self._context, caption) or first.caption, first.labels + labels_in(marks))
        yield from contents[1:]


def _lone_array(maths: Maths) -> Environment | None:
    """A table may be set as one `array`."""
    match [node for node in maths.body if not is_blank(node)]:
        case [Environment(name="array") as array]:
            return array
    return None


def _is_layout(tabular: Environment) -> bool:
    """Whether a tabular only arranges pictures or other tables. One with a few icons is still a table."""
    inner = [node for node in descendants(tabular.body) if isinstance(node, Environment)]
    pictures = len(commands(tabular.body, Role.GRAPHIC)) + sum(each.setting in _PICTURES for each in inner)
    tabs = sum(isinstance(node, Token) and node.text == "&" for node in tabular.body)
    holds_tables = any(each.setting is Setting.TABULAR and commands(each.body, Role.RULE) for each in inner)
    holds_code = any(each.setting in (Setting.CODE, Setting.SUBFLOAT, Setting.PSEUDOCODE) for each in inner)
    return pictures * 3 > tabs or holds_code or (holds_tables and tabs < len(inner))
