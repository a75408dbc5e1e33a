"""The next version of a deck file, and putting it on disk."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..deck import Deck
from ..problems import Notice
from ..rendered import Asset, Rendered
from ..settings import Format
from ..text import Position
from .draft import Draft, Syntax, lines_of
from .files import back_up, locked, refuse_inputs, write_if_changed
from .markers import DESIGN, METADATA
from .merge import Fresh, fresh, merge, renamed
from .record import GONE, Record
from .saved import SYNTAXES, Saved, decode, load
from .sealed import seal


@dataclass(frozen=True, slots=True)
class Generated:
    """A deck as the paper gives it today, before the author's edits. `rendered` is a string for JSON."""

    deck: Deck
    rendered: Rendered | str
    to: Format
    record: Record
    renames: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Update:
    """The deck as it now is. `changed` tells whether the file or one of its images was written."""

    saved: Saved
    assets: tuple[Asset, ...] = ()
    notices: tuple[Notice, ...] = ()
    changed: bool = False
    backup: Path | None = None


def update(old: Saved, new: Generated, refresh: Collection[str] = (), path: Path | None = None) -> Update:
    """Merge, and write nothing."""
    if isinstance(new.rendered, str):
        return Update(Saved(seal(new.rendered, new.record), new.record))
    syntax = SYNTAXES[new.to]
    before = renamed(old.draft, new.renames) if old.draft else syntax.blank()
    blocks = (new.rendered.design, new.rendered.metadata, *new.rendered.slides)
    needs = list(dict.fromkeys(need for block in blocks for need in block.needs))
    refresh = [new.renames.get(name, name) for name in refresh]
    draft = merge(before, _fresh_blocks(new.deck, new.rendered, syntax), needs, new.record, refresh)
    saved = Saved(old.encode(syntax.compose(draft)), draft.record, draft)
    shown = set(saved.images)
    assets = {asset.path: asset for block in blocks for asset in block.assets if asset.make and asset.path in shown}
    return Update(saved, tuple(assets.values()), tuple(_warnings(before, saved, new.deck, path)))


def save(path: Path, new: Generated, inputs: Sequence[Path], refresh: Collection[str], *, force: bool) -> Update:
    with locked(path.parent):
        # Read again: the author, or another run, may have saved the deck while this one was planning.
        old = load(path, new.to, force=force)
        result = update(old, new, refresh, path)
        refuse_inputs([path.parent / asset.path for asset in result.assets], inputs)
        # Images go first, so that a run that is killed leaves no deck without them.
        written = [_write_asset(asset, path.parent) for asset in result.assets]
        discards_edits = force or not old.taken.isdisjoint(refresh)
        differs = old.content.strip() and old.content != result.saved.content
        backup = back_up(path, old.content) if discards_edits and differs else None
        written.append(write_if_changed(path, result.saved.content))
    return replace(result, changed=any(written), backup=backup)


def _write_asset(asset: Asset, folder: Path) -> bool:
    # Nothing shows that an image is ours, so a link in its place must not lead the write to some other file.
    return asset.make is not None and write_if_changed(folder / asset.path, asset.make(), follow_link=False)


def _fresh_blocks(deck: Deck, rendered: Rendered, syntax: Syntax) -> dict[str, Fresh]:
    blocks = {
        name: fresh(name, block.text, syntax.PREAMBLE, images=[asset.path for asset in block.assets])
        for name, block in ((DESIGN, rendered.design), (METADATA, rendered.metadata))
    }
    keys = {slide.id: slide.sentence_keys for slide in deck.slides}
    for block in rendered.slides:
        images = list(dict.fromkeys(asset.path for asset in block.assets))
        blocks[block.id] = fresh(block.id, block.text, syntax.SLIDES, keys[block.id], images)
    return blocks


def _warnings(before: Draft, saved: Saved, deck: Deck, path: Path | None) -> Iterator[Notice]:
    """One for each edited block under which the paper has changed since the last run."""
    made = saved.record.made if saved.record else {}
    origins = {slide.id: ", ".join(filter(None, (slide.file, slide.section))) for slide in deck.slides}
    lines = lines_of(decode(saved.content))
    for name in saved.behind:
        if name in before.record.made and before.record.made[name].fingerprint == made[name].fingerprint:
            continue
        if made[name].fingerprint == GONE:
            message = f"the talk no longer has '{name}', but you edited it, so it stays; --refresh {name} removes it"
        else:
            origin = f" ({origins[name]})" if origins.get(name) else ""
            message = (
                f"'{name}' has a new version{origin}, but you edited it, so yours stays; --refresh {name} takes it"
            )
        line = next((number for number, text in enumerate(lines, 1) if f"paper2beamer: {name} " in text), None)
        yield Notice(message, Position(str(path), line))
