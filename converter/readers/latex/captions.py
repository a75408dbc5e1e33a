"""Which of a float's contents belong to which caption, and the exhibits that they make."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ...exhibits import Body, Code, Exhibit, ExhibitKind, Formula, Grid, Picture, Pseudocode
from ...text import Position, Text, prose
from .commands import Role
from .context import Context
from .inline import typeset
from .nodes import Command, labels_in, string
from .numbering import float_kind

_KINDS: dict[type, ExhibitKind] = {
    Formula: ExhibitKind.EQUATION,
    Grid: ExhibitKind.TABLE,
    Code: ExhibitKind.LISTING,
    Pseudocode: ExhibitKind.ALGORITHM,
}


@dataclass(slots=True)
class Content:
    """Something to show, with its own caption if it is a part of a larger float."""

    body: Body | None
    caption: Text = ()
    labels: tuple[str, ...] = ()


@dataclass(slots=True)
class Unit:
    """What belongs to one numbered caption."""

    contents: list[Content] = field(default_factory=list)
    caption: Command | None = None
    labels: list[str] = field(default_factory=list)


Piece = Content | Unit | Command  # a command is a caption or a label


def is_caption(piece: Piece) -> bool:
    return isinstance(piece, Command) and piece.role is Role.CAPTION


def units_of(pieces: list[Piece]) -> list[Unit]:
    """Give each caption its contents: what follows it if the float opens with a caption, or else what precedes it."""
    loose = [piece for piece in pieces if isinstance(piece, Content) or is_caption(piece)]
    captions_lead = bool(loose) and is_caption(loose[0])
    captions_left = sum(map(is_caption, loose))
    current = Unit()
    units = [current]
    for piece in pieces:
        if isinstance(piece, Unit):
            units.append(piece)
            continue
        starts_next = is_caption(piece) or (isinstance(piece, Content) and not captions_lead and captions_left > 0)
        if current.caption and starts_next:
            current = Unit()
            units.append(current)
        if isinstance(piece, Content):
            current.contents.append(piece)
            continue
        current.labels += labels_in([piece])
        if piece.role is Role.CAPTION:
            current.caption = piece
            captions_left -= 1
    return _joined(units)


def _joined(units: list[Unit]) -> list[Unit]:
    """Labels that stand after a box belong to its caption."""
    kept: list[Unit] = []
    for unit in units:
        if unit.contents or unit.caption:
            kept.append(unit)
        elif others := kept or [each for each in units if each.caption]:
            others[-1].labels += unit.labels
    return kept


def exhibits_of(context: Context, unit: Unit, kind: ExhibitKind, position: Position) -> Iterator[Exhibit]:
    caption = typeset(context, unit.caption.last) if unit.caption else ()
    if unit.caption and unit.caption.name == "captionof":
        kind = ExhibitKind(float_kind(string(unit.caption.argument(0))))
    labels = tuple(dict.fromkeys([*unit.labels, *(label for content in unit.contents for label in content.labels)]))
    whole = Exhibit("", kind, None, caption, labels, unit.caption.number if unit.caption else "", position=position)
    shown = [content for content in unit.contents if content.body]
    pictures = [(each.body, each.caption) for each in shown if isinstance(each.body, Picture)]
    others = [each for each in shown if not isinstance(each.body, Picture)]
    if pictures and not (others and kind is not ExhibitKind.FIGURE):
        panels = (replace(panel, caption=words) for picture, words in pictures for panel in picture.panels)
        yield replace(whole, body=Picture(tuple(panels)))
        return
    if not others and (caption or unit.contents):
        yield whole
    for index, content in enumerate(_without_stray_formulas(others)):
        own_kind = _KINDS[type(content.body)]
        words = (*caption, *prose(" "), *content.caption) if caption and content.caption else caption or content.caption
        own_labels = tuple(dict.fromkeys([*(unit.labels if index == 0 else ()), *content.labels]))
        yield replace(whole, kind=own_kind, body=content.body, caption=words, labels=own_labels)


def _without_stray_formulas(contents: list[Content]) -> list[Content]:
    return [each for each in contents if not isinstance(each.body, Formula)] or contents[:1]
