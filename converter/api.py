"""The Python interface."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypedDict, Unpack

from .deck import Deck
from .job import prepare
from .options import checked
from .output.cache import opened
from .output.saved import decode
from .paper import Paper
from .pipeline import produce
from .request import Request
from .settings import Algorithm, Aspect, BulletStyle, Extractor, Format


class Options(TypedDict, total=False):
    to: Format | None
    minutes: float | None
    slides: int | None
    ratio: float | None
    bullets: BulletStyle | None
    algorithm: Algorithm | None
    extractor: Extractor | None
    topics: Sequence[str] | None
    custom_topics: Sequence[Mapping[str, str | Sequence[str]]] | None
    backup_slides: bool | None
    theme: str | None
    template: str | PathLike[str] | None
    aspect: Aspect | None
    presenter: str | None
    venue: str | None
    date: str | None
    parser: str | PathLike[str] | None
    grobid: str | None
    trust: bool | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Conversion:
    """`deck` is the talk as generated. `text` is the deck's source, with any edits of the author's in it."""

    paper: Paper
    deck: Deck
    text: str
    warnings: tuple[str, ...]


def convert(
    paper: str | PathLike[str],
    output: str | PathLike[str] | None = None,
    *,
    force: bool = False,
    refresh: Iterable[str] = (),
    cache: bool = True,
    **options: Unpack[Options],
) -> Conversion:
    """Draft a talk from a paper. With `output`, write it there and keep the edits made to that file.

    The options are those of the command line, and None leaves one unset. Nothing is printed.
    Raises `InputError` for a bad paper, option or output.
    """
    request = Request(
        Path(paper),
        checked({name: value for name, value in options.items() if value is not None}),
        output=None if output is None else Path(output),
        save=output is not None,
        force=force,
        refresh=(refresh,) if isinstance(refresh, str) else tuple(refresh),
    )
    with opened(cache) as store:
        job = prepare(request, store)
        product = produce(job, store)
    notices = (*job.reading.notices, *product.notices, *product.update.notices)
    return Conversion(
        paper=job.reading.paper,
        deck=product.deck,
        text=decode(product.update.saved.content),
        warnings=tuple(map(str, notices)),
    )
