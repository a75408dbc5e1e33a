"""Running TeX and other outside programs: never with a shell or a terminal, and never for ever."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

TEX_OPTIONS = ("-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "-file-line-error")
# TeX otherwise breaks the lines of its log at 79 characters.
TEX_ENVIRONMENT = {"max_print_line": "10000", "openout_any": "p"}
TEX_ERROR = re.compile(r"^(?:! ?|(?P<file>[^\n:]+\.\w+):(?P<line>\d+): )(?P<message>.+)", re.MULTILINE)


class ConversionError(Exception):
    """The message gives the cause and, where there is one, the way forward."""


@dataclass(frozen=True, slots=True)
class Outcome:
    succeeded: bool
    output: str


def run(command: Sequence[str], folder: Path, seconds: int, environment: Mapping[str, str] | None = None) -> Outcome:
    """Raises TimeoutError, once the program and all that it started have been stopped."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, **(environment or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        try:
            output, _ = process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            raise TimeoutError(f"{Path(command[0]).name} did not finish in {seconds} seconds") from None
        finally:
            if process.returncode is None:
                _stop(process)
    return Outcome(process.returncode == 0, output.decode(errors="replace"))


def _stop(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def tex_error(log: str) -> str:
    """TeX's first complaint, with the command that it did not know."""
    if not (found := TEX_ERROR.search(log)):
        return "TeX gave no reason"
    message = found["message"].strip().rstrip(".")
    culprit = re.match(r"\n.*(\\[A-Za-z@]+) *\n", log[found.end() :])
    return f"{message} {culprit[1]}" if culprit and message == "Undefined control sequence" else message
