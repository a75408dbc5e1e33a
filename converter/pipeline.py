"""The whole way from a paper to its deck.

    read ── Paper ── plan ── Deck ── render ── merge with the author's edits ── write

`job.prepare` does the reading, because the way ends there for a paper that has not changed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .deck import Deck
from .exhibits import Image
from .job import Job
from .layout.graphics import size_of
from .output.bundle import write_bundle
from .output.portable import portable
from .output.renames import plan_around_edits
from .output.update import Generated, Update, save, update
from .planning import plan
from .problems import Notice
from .reading import Reading
from .rendering import render
from .rendering.json import deck_json
from .store import Store


@dataclass(frozen=True, slots=True)
class Product:
    """`notices` are those of planning and rendering. `left_out` says what of the paper is not in the talk."""

    deck: Deck
    update: Update
    notices: tuple[Notice, ...]
    left_out: str


def produce(job: Job, store: Store) -> Product:
    paper, files, settings, request = job.reading.paper, job.reading.files, job.settings, job.request

    planned, renames = plan_around_edits(partial(plan, paper, files, settings, store), job.saved, request.refresh)
    deck = planned.deck

    rendered = deck_json(deck) if settings.to == "json" else render(deck, settings, files, job.path, store)
    generated = Generated(deck, rendered, settings.to, job.record, renames)

    if job.path:
        result = save(job.path, generated, job.inputs, request.refresh, force=request.force)
    else:
        result = update(job.saved, generated)

    notices = (*planned.notices, *_broken_pictures(job.reading, deck))
    return Product(deck, result, notices + (() if isinstance(rendered, str) else rendered.notices), planned.left_out)


def _broken_pictures(reading: Reading, deck: Deck) -> Iterator[Notice]:
    """The plan passes over these figures, so no renderer gets to complain of them."""
    shown = {slide.display.exhibit.id for slide in deck.slides if slide.display}
    for exhibit in reading.paper.exhibits:
        for path in () if exhibit.id in shown else dict.fromkeys(exhibit.files):
            if size_of(Image(path), reading.files) is None:
                message = f"{path} is damaged or not a picture, so its figure is left out; export or fetch it again"
                yield Notice(message, exhibit.position)


def bundle(job: Job, product: Product, target: Path, store: Store) -> None:
    """Copy the saved deck, edits and all, with paths that stay inside the bundle."""
    assert job.path is not None
    rendered = render(product.deck, job.settings, job.reading.files, job.path, store, bundle=True)
    merged = update(product.update.saved, Generated(product.deck, rendered, job.settings.to, job.record))
    write_bundle(target, job.path.name, *portable(merged, job.settings.to, job.path))
