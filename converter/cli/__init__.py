"""The command. It imports the stages late, so that a run with nothing to do is quick."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from ..problems import InputError
from .arguments import parse, requests
from .batch import outcomes
from .outcome import Outcome, Status

# More would push the closing lines off the screen.
WARNINGS_SHOWN = 20
# What a shell reports for a program that Ctrl-C or a closed pipe has stopped.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parse(argv)
    # Threads make the models' small matrix products slower, and reserve much memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        if arguments.export_templates:
            return _show(_export_templates(arguments), arguments)
        with closing(outcomes(requests(arguments), arguments)) as results:
            return max(_show(outcome, arguments) for outcome in results)
    except InputError as error:
        print(error, file=sys.stderr)
        return Status.REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would try to write what is left once more at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        print(InputError(f"cannot write {error.filename or 'the output'}: {error.strerror}"), file=sys.stderr)
        return Status.REFUSED


def _export_templates(arguments: Namespace) -> Outcome:
    from ..rendering import export_templates

    folder = arguments.export_templates
    export_templates(folder)
    return Outcome(closing=(f"Wrote the templates to {folder}. Keep those you change, and pass --template {folder}.",))


def _show(outcome: Outcome, arguments: Namespace) -> Status:
    if outcome.printed:
        sys.stdout.buffer.write(outcome.printed)
        sys.stdout.buffer.flush()
    lines = [] if arguments.quiet and not arguments.strict else list(outcome.warnings)
    if len(lines) > WARNINGS_SHOWN + 1 and not arguments.verbose:
        lines[WARNINGS_SHOWN:] = [f"... and {len(lines) - WARNINGS_SHOWN} more warnings; -v shows them all"]
    lines += [*(() if arguments.quiet else outcome.closing), outcome.failure]
    for line in filter(None, lines):
        print(line, file=sys.stderr)
    return max(outcome.status, Status.FOUND if arguments.strict and outcome.warnings else Status.DONE)
