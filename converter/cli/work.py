"""The runs that have to read the paper. Only those that also have to plan it load the models."""

import hashlib
import time
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..deck import SlideKind
from ..job import Job, prepare
from ..options import load_settings_file, overlay
from ..output.files import refuse_inputs
from ..output.receipt import Receipt, Said, Summary, Talk, keep, stamps_of
from ..output.record import write_record
from ..output.saved import Saved
from ..problems import InputError, Notice
from ..request import Request
from ..store import Store
from ..text import Position
from .outcome import Outcome, Status, Work
from .report import as_said, passed_check, warning_lines


def dump(request: Request, store: Store) -> Outcome:
    from ..rendering.json import paper_json

    reading = prepare(request, store).reading
    warnings = warning_lines(as_said(reading.notices), reading.main)
    return Outcome(printed=paper_json(reading.paper).encode(errors="backslashreplace"), warnings=warnings)


def check(request: Request, store: Store) -> Outcome:
    job = prepare(request, store)
    warnings = warning_lines(as_said(job.reading.notices), job.reading.main)
    if job.is_current:
        return passed_check(str(job.path), warnings)
    state = "out of date" if job.saved.record else "missing"
    return Outcome(Status.FOUND, warnings=warnings, failure=f"{job.path} is {state}; run paper2beamer without --check.")


def convert(request: Request, receipt: Receipt | None, arguments: Namespace, store: Store) -> Work:
    started = time.time_ns()
    if receipt is None and request.paper.exists():
        # A paper that is new to the cache will need the parser, which can load while the paper is being read.
        _start_parser(overlay(load_settings_file(request.settings_file), request.options).get("parser"))
    job = prepare(request, store)
    _refuse_extras(job, arguments)
    if receipt and (talk := _still_standing(receipt, job)):
        saved, done = job.saved, Work(_summary(job, job.saved, talk))
    else:
        _start_parser(job.settings.parser)
        saved, done = _regenerate(job, arguments, store)
    if job.path:
        folders = [path for path in (request.paper, Path(job.settings.template or request.paper)) if path.is_dir()]
        images = [job.path.parent / name for name in saved.images]
        stamps = stamps_of((*job.inputs, *job.sought, *folders), job.path, saved.content, images, started)
        keep(Receipt(done.summary, stamps, _state(saved), list(map(str, _landmarks(job)))), request, store)
    return done


def _refuse_extras(job: Job, arguments: Namespace) -> None:
    if job.settings.to == "json" and (arguments.pdf or arguments.bundle):
        raise InputError("--pdf and --bundle need slides; use --to beamer or --to marp")
    refuse_inputs(filter(None, (arguments.depfile, arguments.bundle)), job.inputs)
    if job.path and arguments.depfile and arguments.depfile.resolve() == job.path.resolve():
        raise InputError("--depfile names the deck itself; give it a name of its own", Position(str(job.path)))


def _start_parser(name: str | None) -> None:
    from ..language.parser import warm_up

    warm_up(name)


def _regenerate(job: Job, arguments: Namespace, store: Store) -> tuple[Saved, Work]:
    from ..pipeline import bundle, produce

    product = produce(job, store)
    update, slides = product.update, product.deck.slides
    backup_ids = [slide.id for slide in slides if slide.kind is SlideKind.BACKUP]
    talk = Talk([slide.id for slide in slides], backup_ids, product.left_out, as_said(product.notices))
    done = Work(_summary(job, update.saved, talk), backup=update.backup, warnings=tuple(map(str, update.notices)))
    if job.path is None:
        unwritten = Notice("some images of this deck are written only with it; save it with -o FILE to get them")
        warnings = (str(unwritten),) if update.assets else ()
        return update.saved, replace(done, verb="Printed", printed=update.saved.content, warnings=warnings)
    if arguments.bundle:
        bundle(job, product, arguments.bundle, store)
    return update.saved, replace(done, verb="" if not update.changed else "Updated" if job.saved.draft else "Wrote")


def _summary(job: Job, saved: Saved, talk: Talk) -> Summary:
    shown = saved.draft.whole_slides if saved.draft else []
    ids = [piece.id for piece in shown] if saved.draft else talk.ids
    backup_slides = sum(name in talk.backup_ids for name in ids)
    return Summary(
        deck=str(job.path or "the deck"),
        to=job.settings.to,
        main=str(job.reading.main),
        slides=len(ids) - backup_slides,
        backup_slides=backup_slides,
        edited=sum(not piece.is_untouched for piece in shown),
        behind=saved.behind,
        inputs=list(map(str, job.inputs)),
        sought=list(map(str, job.sought)),
        notices=as_said(job.reading.notices),
        talk=talk,
    )


def _still_standing(receipt: Receipt, job: Job) -> Talk | None:
    """If the deck needs no change: the last run's talk, with its warnings at today's lines."""
    if not job.is_current or _state(job.saved) != receipt.state:
        return None
    moved = dict(zip(receipt.landmarks, _landmarks(job), strict=False))
    notices: list[Said] = []
    for message, file, line, page in receipt.summary.talk.notices:
        if line is not None:
            if (position := moved.get(f"{file}:{line}")) is None:
                return None
            line = position.line
        notices.append((message, file, line, page))
    return replace(receipt.summary.talk, notices=notices)


def _landmarks(job: Job) -> Iterable[Position | None]:
    paper = job.reading.paper
    return [*(section.position for section in paper.sections), *(exhibit.position for exhibit in paper.exhibits)]


def _state(saved: Saved) -> str:
    lines = write_record(saved.record) if saved.record else ()
    return hashlib.sha256("\n".join(lines).encode(errors="surrogateescape")).hexdigest()
