"""Bring a draft up to date with newly generated blocks, and lose nothing that the author did."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from .draft import Draft, Piece, lines_of
from .markers import PACKAGES, Comment, Marker
from .order import arrange
from .record import GONE, Entry, Record, fingerprint


@dataclass(frozen=True, slots=True)
class Fresh:
    """A block as it is generated today, with what the record will say of it."""

    piece: Piece
    entry: Entry


def fresh(name: str, text: str, comment: Comment, keys: Sequence[str] = (), images: Sequence[str] = ()) -> Fresh:
    marked = comment.mark(name, text)
    piece = Piece(marked, comment, comment.read(lines_of(marked)[0]))
    return Fresh(piece, Entry(fingerprint(piece.body), tuple(keys), tuple(images)))


def merge(
    draft: Draft, blocks: Mapping[str, Fresh], needs: Sequence[str], record: Record, refresh: Collection[str] = ()
) -> Draft:
    """`blocks` holds the preamble's blocks but for the packages, which are made of `needs`, and then the slides."""
    standing = draft.blocks
    kept = [each for piece in draft.slides if (each := _slide(piece, standing, draft.record, blocks, refresh))]
    in_preamble = {piece.id for piece in draft.preamble}
    now = [name for name in blocks if name not in in_preamble]
    absent = [name for name in now if name not in standing]
    new = {name: blocks[name].piece for name in absent if name not in draft.record.made or name in refresh}
    before = [name for name, entry in draft.record.made.items() if entry.fingerprint != GONE]
    slides = arrange(kept, new, before, now)

    preamble = [_updated(piece, blocks.get(piece.id or ""), refresh) for piece in draft.preamble]
    made = _entries(draft.record, standing, blocks, {piece.id: piece for piece in (*preamble, *slides)})
    if PACKAGES in standing:
        authored = not all(piece.is_untouched for piece in slides)
        packages, entry = _packages(standing[PACKAGES], draft.record, needs, authored, PACKAGES in refresh)
        preamble = [packages if piece.id == PACKAGES else piece for piece in preamble]
        made = {PACKAGES: entry, **made}
    return replace(draft, preamble=tuple(preamble), slides=tuple(slides), record=replace(record, made=made))


def renamed(draft: Draft, names: Mapping[str, str]) -> Draft:
    """The draft with new ids for the slides of renamed sections."""
    slides = tuple(
        piece.marked(Marker(names[piece.marker.id], piece.marker.fingerprint))
        if piece.marker and piece.marker.id in names
        else piece
        for piece in draft.slides
    )
    made = {names.get(name, name): entry for name, entry in draft.record.made.items()}
    return replace(draft, slides=slides, record=replace(draft.record, made=made))


def _slide(
    piece: Piece, standing: Mapping[str, Piece], record: Record, blocks: Mapping[str, Fresh], refresh: Collection[str]
) -> Piece | None:
    """What becomes of one piece of the body: None if it goes."""
    if piece.id is None:
        return piece
    # A copy, or a slide from another deck, is the author's own. With its marker it could later pass for ours.
    if standing[piece.id] is not piece or (piece.id not in record.made and piece.id not in blocks):
        return piece.unmarked()
    if piece.id not in blocks and (piece.is_untouched or piece.id in refresh):
        return None
    return _updated(piece, blocks.get(piece.id), refresh)


def _updated(piece: Piece, block: Fresh | None, refresh: Collection[str]) -> Piece:
    if block is None or (name := piece.id) is None:
        return piece
    if fingerprint(piece.body) == block.entry.fingerprint:
        return piece if piece.is_untouched else piece.marked(Marker(name, block.entry.fingerprint))
    return replace(block.piece, gap=piece.gap) if piece.is_untouched or piece.id in refresh else piece


def _entries(
    old: Record, before: Mapping[str, Piece], blocks: Mapping[str, Fresh], after: Mapping[str | None, Piece]
) -> dict[str, Entry]:
    """An edited or deleted slide holds on to its sentences, and is remembered even when the paper drops it."""
    made = {}
    for name, block in blocks.items():
        made[name] = block.entry
        if name in old.made and not (name in after and after[name].is_untouched):
            made[name] = replace(block.entry, keys=tuple(dict.fromkeys(old.made[name].keys + block.entry.keys)))
    for name, entry in old.made.items():
        if name not in blocks and name != PACKAGES and (name in after or name not in before):
            made[name] = Entry(GONE, entry.keys)
    return made


def _packages(piece: Piece, old: Record, needs: Sequence[str], authored: bool, refresh: bool) -> tuple[Piece, Entry]:
    """Lines are only added once the author has a hand in the deck, since any slide of theirs may rely on any line."""
    keys = [fingerprint(need) for need in needs]
    if refresh or (piece.is_untouched and not authored):
        block = fresh(PACKAGES, "\n".join(needs), piece.comment, keys)
        return _updated(piece, block, [PACKAGES]), block.entry
    # A line that was given once and is not there now was changed or removed on purpose.
    given = old.made.get(PACKAGES, Entry(GONE))
    added = "".join(f"{need}\n" for need in needs if fingerprint(need) not in given.keys and need not in piece.text)
    entry = replace(given, keys=tuple(dict.fromkeys((*given.keys, *keys))))
    if not piece.is_untouched:
        return replace(piece, text=piece.text + added), entry
    block = fresh(PACKAGES, piece.body + added, piece.comment)
    return _updated(piece, block, ()), replace(entry, fingerprint=block.entry.fingerprint)
