"""The runs that have to read the paper. Only those that also have to plan it load the models."""

import hashlib
import time
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from ..job import Job, prepare
from ..options import load_settings_file, overlay
from ..output.receipt import Receipt, Said, Summary, keep, stamps_of
from ..output.record import write_record
from ..output.saved import Saved
from ..request import Request
from ..store import Store
from ..text import Position
from .outcome import Outcome, Status
from .report import as_said, warning_lines


@dataclass(frozen=True, slots=True)
class Work:
    """`verb` says what happened to the deck, and is empty if nothing did. `warnings` are not repeated next time."""

    summary: Summary
    verb: str = ""
    backup: Path | None = None
    printed: bytes = b""
    warnings: tuple[str, ...] = ()
    closing: tuple[str, ...] = ()


def dump(request: Request, store: Store) -> Outcome:
    from ..rendering.json import paper_json

    reading = prepare(request, store).reading
    warnings = warning_lines(as_said(reading.notices), reading.main)
    return Outcome(printed=paper_json(reading.paper).encode(), warnings=warnings)


def check(request: Request, store: Store) -> Outcome:
    job = prepare(request, store)
    warnings = warning_lines(as_said(job.reading.notices), job.reading.main)
    if job.is_current:
        return Outcome(warnings=warnings, closing=(f"{job.path} is up to date.",))
    state = "out of date" if job.saved.record else "missing"
    return Outcome(Status.FOUND, warnings=warnings, failure=f"{job.path} is {state}; run paper2beamer without --check.")


def convert(request: Request, receipt: Receipt | None, arguments: Namespace, store: Store) -> Work:
    started = time.time_ns()
    if receipt is None and request.paper.exists():
        _start_parser(request)
    job = prepare(request, store)
    if receipt and (later_notices := _still_standing(receipt, job)) is not None:
        saved = job.saved
        done = Work(replace(receipt.summary, later_notices=later_notices))
    else:
        saved, done = _regenerate(job, arguments, store)
    done = replace(done, summary=_brought_up_to_date(done.summary, job, saved))
    if job.path:
        folders = [path for path in (request.paper, Path(job.settings.template or request.paper)) if path.is_dir()]
        images = [job.path.parent / name for name in saved.images]
        stamps = stamps_of((*job.inputs, *job.sought, *folders), job.path, saved.content, images, started)
        keep(Receipt(done.summary, stamps, _state(saved), list(map(str, _landmarks(job)))), request, store)
    return done


def _start_parser(request: Request) -> None:
    """A paper that is new to the cache will need it, and it can load while the paper is being read."""
    from ..language.parser import warm_up

    warm_up(overlay(load_settings_file(request.settings_file), request.options).get("parser"))


def _regenerate(job: Job, arguments: Namespace, store: Store) -> tuple[Saved, Work]:
    from ..pipeline import produce

    product = produce(job, store)
    update = product.update
    backup_ids = {slide.id for slide in product.deck.slides if slide.kind == "backup"}
    summary = Summary(
        deck=str(job.path or "the deck"),
        main=str(job.reading.main),
        slides=len(product.deck.slides) - len(backup_ids),
        backup_slides=len(backup_ids),
        edited=0,
        behind=[],
        left_out=product.left_out,
        inputs=[],
        sought=[],
        reading_notices=[],
        later_notices=as_said(product.notices),
    )
    warnings = tuple(map(str, update.notices))
    if job.path is None:
        return update.saved, Work(summary, "Printed", printed=update.saved.content, warnings=warnings)
    verb = "" if not update.changed else "Updated" if job.saved.draft else "Wrote"
    return update.saved, Work(summary, verb, update.backup, warnings=warnings)


def _brought_up_to_date(summary: Summary, job: Job, saved: Saved) -> Summary:
    return replace(
        summary,
        behind=saved.behind,
        inputs=list(map(str, job.inputs)),
        sought=list(map(str, job.sought)),
        reading_notices=as_said(job.reading.notices),
    )


def _still_standing(receipt: Receipt, job: Job) -> list[Said] | None:
    """If the deck needs no change: the last run's warnings from planning and rendering, at today's lines."""
    if not job.is_current or _state(job.saved) != receipt.state:
        return None
    moved = dict(zip(receipt.landmarks, _landmarks(job), strict=False))
    said: list[Said] = []
    for message, file, line, page in receipt.summary.later_notices:
        if line is not None:
            if (position := moved.get(f"{file}:{line}")) is None:
                return None
            line = position.line
        said.append((message, file, line, page))
    return said


def _landmarks(job: Job) -> Iterable[Position | None]:
    paper = job.reading.paper
    return [*(section.position for section in paper.sections), *(exhibit.position for exhibit in paper.exhibits)]


def _state(saved: Saved) -> str:
    lines = write_record(saved.record) if saved.record else ()
    return hashlib.sha256("\n".join(lines).encode(errors="surrogateescape")).hexdigest()
