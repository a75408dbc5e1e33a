"""One paper from the command line. If none of its files has changed, it is not even read."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ..output import cache
from ..output.depfile import check_depfile, write_depfile
from ..output.files import touch
from ..output.receipt import Summary, recall
from ..problems import InputError
from ..request import Request
from ..store import Store
from .outcome import Outcome, Status, Work
from .report import closing_lines, passed_check, warning_lines


def run(request: Request, arguments: Namespace) -> Outcome:
    if arguments.depfile and not arguments.check:
        check_depfile(arguments.depfile, force=request.force)
    with cache.opened(arguments.cache) as store:
        return _run(request, arguments, store)


def _run(request: Request, arguments: Namespace, store: Store) -> Outcome:
    may_skip = request.save and not (request.force or request.refresh or arguments.bundle)
    receipt = recall(request, store) if may_skip else None
    if receipt and receipt.holds:
        summary = receipt.summary
        if arguments.check:
            return passed_check(summary.deck, warning_lines(summary.notices, Path(summary.main)))
        return _finish(Work(summary), request, arguments)

    from . import work

    if arguments.dump_paper:
        return work.dump(request, store)
    if arguments.check:
        return work.check(request, store)
    return _finish(work.convert(request, receipt, arguments, store), request, arguments)


def _finish(done: Work, request: Request, arguments: Namespace) -> Outcome:
    summary = done.summary
    if request.save:
        _satisfy_make(summary, arguments)
    outcome = Outcome(
        printed=done.printed,
        warnings=(*warning_lines((*summary.notices, *summary.talk.notices), Path(summary.main)), *done.warnings),
        closing=(
            *(f"Read {name}" for name in summary.inputs if arguments.verbose),
            *closing_lines(summary, done.verb, done.backup),
            *([f"Bundled it with its figures in {arguments.bundle}."] if arguments.bundle else []),
        ),
    )
    if arguments.fail_on_change and done.verb:
        failure = f"{summary.deck} has changed: look it over, add it and commit again."
        outcome = replace(outcome, status=Status.FOUND, failure=failure)
    return _with_pdf(outcome, summary) if arguments.pdf else outcome


def _with_pdf(outcome: Outcome, summary: Summary) -> Outcome:
    from ..output.build import build_pdf

    deck = Path(summary.deck)
    try:
        notices = build_pdf(deck, summary.to, [Path(name) for name in summary.inputs])
    except InputError as error:
        return replace(outcome, status=Status.REFUSED, failure=str(error))
    closing = (*outcome.closing, f"Built {deck.with_suffix('.pdf')}.")
    return replace(outcome, warnings=(*outcome.warnings, *map(str, notices)), closing=closing)


def _satisfy_make(summary: Summary, arguments: Namespace) -> None:
    """A deck that is older than an input would be made again for ever, so it gets a new time even if it is the same."""
    deck, inputs = Path(summary.deck), [Path(name) for name in summary.inputs]
    if arguments.depfile:
        write_depfile(arguments.depfile, deck, inputs, map(Path, summary.sought))
    made = deck.stat().st_mtime_ns
    if arguments.depfile or any(path.exists() and path.stat().st_mtime_ns > made for path in inputs):
        touch(deck)
