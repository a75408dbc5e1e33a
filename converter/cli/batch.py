"""Many papers in one call: in order, on several processes if asked, and on past those that fail."""

import sys
from argparse import Namespace
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing

from ..problems import InputError
from ..request import Request, stem_of
from ..text import Position
from .outcome import Outcome, Status
from .report import error_line
from .run import run


def outcomes(requests: Sequence[Request], arguments: Namespace) -> Generator[Outcome, None, None]:
    if len(requests) == 1:
        yield attempt(requests[0], arguments)
        return
    from tqdm import tqdm

    runnable, clashes = _apart(requests)
    yield from clashes
    # `disable=None` shows the bar only on a terminal.
    bar = tqdm(total=len(runnable), unit="paper", leave=False, disable=arguments.quiet or None)
    with bar, closing(_results(runnable, arguments)) as results:
        for outcome in results:
            bar.clear()
            yield outcome
            bar.update()
            bar.refresh()


def attempt(request: Request, arguments: Namespace) -> Outcome:
    try:
        return run(request, arguments)
    except InputError as error:
        return _refusal(request, error)
    except OSError as error:
        place = Position(str(error.filename)) if error.filename else None
        return _refusal(request, InputError(error.strerror or str(error), place))
    except MemoryError:
        return _refusal(request, InputError("there is not enough memory for this paper"))
    except Exception as error:
        return _bug(request, error, arguments.verbose)


def _results(requests: Sequence[Request], arguments: Namespace) -> Generator[Outcome, None, None]:
    if arguments.jobs == 1:
        yield from (attempt(request, arguments) for request in requests)
    else:
        yield from _in_parallel(requests, arguments)


def _in_parallel(requests: Sequence[Request], arguments: Namespace) -> Iterator[Outcome]:
    """Each worker loads the models once. A worker that dies takes the pool with it, so the rest get a new one."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    waiting, workers = list(requests), min(arguments.jobs, len(requests))
    while waiting:
        # After a crash the first paper runs alone, which shows whether it was the cause.
        alone = workers == 0
        pool = ProcessPoolExecutor(workers or 1, get_context("spawn"), _leave_interrupts_to_parent)
        try:
            for future in [pool.submit(attempt, each, arguments) for each in (waiting[:1] if alone else waiting)]:
                yield future.result()
                del waiting[0]
        except BrokenProcessPool:
            if not alone:
                workers = 0
                continue
            yield _refusal(waiting.pop(0), InputError("the conversion was killed, perhaps for want of memory"))
        finally:
            pool.shutdown(cancel_futures=True)
        workers = min(arguments.jobs, len(waiting))


def _leave_interrupts_to_parent() -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _apart(requests: Sequence[Request]) -> tuple[list[Request], list[Outcome]]:
    """Of papers whose decks would have the same name, only the first is converted."""
    first: dict[tuple[object, str], Request] = {}
    clashes = []
    for request in requests:
        owner = first.setdefault(((request.output_dir or request.folder).resolve(), stem_of(request.paper)), request)
        if owner is not request:
            message = f"its deck would have the same name as that of {owner.paper}; convert it on its own, with -o"
            clashes.append(_refusal(request, InputError(message)))
    return list(first.values()), clashes


def _refusal(request: Request, error: InputError) -> Outcome:
    return Outcome(Status.REFUSED, failure=error_line(error, request))


def _bug(request: Request, error: Exception, verbose: bool) -> Outcome:
    import traceback

    trace = "".join(traceback.format_exception(error)) if verbose or sys.flags.dev_mode else ""
    message = f"paper2beamer has a bug ({type(error).__name__}: {error}); please report it with the output of -v"
    return Outcome(Status.BUG, failure=trace + error_line(InputError(message), request))
