"""One paper from the command line. If none of its files has changed, it is not even read."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..output import cache
from ..output.depfile import check_depfile, write_depfile
from ..output.files import touch
from ..output.receipt import Summary, recall
from ..request import Request
from ..store import Store
from .outcome import Outcome, Status
from .report import closing_lines, warning_lines

if TYPE_CHECKING:
    from .work import Work


def run(request: Request, arguments: Namespace) -> Outcome:
    if arguments.depfile and not arguments.check:
        check_depfile(arguments.depfile, force=request.force)
    with cache.opened(arguments.cache) as store:
        return _run(request, arguments, store)


def _run(request: Request, arguments: Namespace, store: Store) -> Outcome:
    may_skip = request.save and not (request.force or request.refresh or arguments.bundle or arguments.pdf)
    receipt = recall(request, store) if may_skip else None
    if receipt and receipt.holds:
        return _finish(receipt.summary, None, arguments)

    from . import work

    if arguments.dump_paper:
        return work.dump(request, store)
    if arguments.check:
        return work.check(request, store)
    done = work.convert(request, receipt, arguments, store)
    return _finish(done.summary, done, arguments)


def _finish(summary: Summary, done: "Work | None", arguments: Namespace) -> Outcome:
    warnings = warning_lines((*summary.reading_notices, *summary.later_notices), Path(summary.main))
    read = [f"Read {name}" for name in summary.inputs] if arguments.verbose else []
    if done is None or not done.printed:
        _satisfy_make(summary, arguments)
    if done is None:
        return Outcome(warnings=warnings, closing=(*read, *closing_lines(summary, "")))
    stop = arguments.fail_on_change and done.verb
    return Outcome(
        Status.FOUND if stop else Status.DONE,
        done.printed,
        warnings=(*warnings, *done.warnings),
        closing=(*read, *closing_lines(summary, done.verb, done.backup), *done.closing),
        failure=f"{summary.deck} has changed: look it over, add it and commit again." if stop else "",
    )


def _satisfy_make(summary: Summary, arguments: Namespace) -> None:
    """A deck that is older than an input would be made again for ever, so it gets a new time even if it is the same."""
    if arguments.check:
        return
    deck, inputs = Path(summary.deck), [Path(name) for name in summary.inputs]
    if arguments.depfile:
        write_depfile(arguments.depfile, deck, inputs, map(Path, summary.sought))
    made = deck.stat().st_mtime_ns
    if arguments.depfile or any(path.exists() and path.stat().st_mtime_ns > made for path in inputs):
        touch(deck)
