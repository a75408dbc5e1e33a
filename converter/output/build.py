"""Builds a deck's PDF with latexmk or marp-cli. By-products go to a temporary folder."""

import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ..problems import InputError, Notice
from ..rendering.assets.programs import TEX_ENVIRONMENT, TEX_ERROR, TEX_OPTIONS, Outcome, run, tex_error
from ..settings import Format
from ..text import Position
from .build_frames import Frame, copy_to_build, frame_at, frames_of
from .files import read_if_present, refuse_inputs, write_if_changed

BUILD_SECONDS = 600  # a deck full of plots takes a minute or two
JOB = "paper2beamer-build"  # unlike the deck's own name, it meets no stale by-products of the author's runs
ENGINES = {"pdflatex": "-pdf", "xelatex": "-pdfxe", "lualatex": "-pdflua"}
ENGINE_COMMENT = re.compile(r"^%\s*!TeX\s+(?:TS-)?program\s*=\s*(\w+)", re.IGNORECASE | re.MULTILINE)
INSTALL = {
    "latexmk": "TeX Live or MiKTeX",
    "marp": "marp-cli (npm install -g @marp-team/marp-cli)",
    **dict.fromkeys(ENGINES, "that engine of TeX Live or MiKTeX"),
}
OVERFLOW = re.compile(r"^Overfull \\[hv]box \((\d+)[\d.]*pt too (high|wide)", re.MULTILINE)
UNSEEN_OVERFLOW_POINTS = 3  # the margin takes this much


def build_pdf(deck_path: Path, to: Format, inputs: Sequence[Path] = ()) -> tuple[Notice, ...]:
    """Write the PDF beside the deck, unless that would replace one of the paper's `inputs`."""
    if to == "json":
        raise InputError("JSON has no PDF; use --pdf with --to beamer or --to marp", Position(str(deck_path)))
    target = deck_path.with_suffix(".pdf")
    refuse_inputs([target], inputs)
    with TemporaryDirectory(prefix="paper2beamer-") as name:
        notices = (_build_beamer if to == "beamer" else _build_marp)(deck_path, Path(name))
        write_if_changed(target, (Path(name) / f"{JOB}.pdf").read_bytes())
    return notices


def _build_beamer(deck_path: Path, scratch: Path) -> tuple[Notice, ...]:
    deck = read_if_present(deck_path).decode(errors="surrogateescape")
    frames, engine = frames_of(deck), _engine(deck)
    for program in ("latexmk", engine):
        _program(program, deck_path)
    copy, log_path = scratch / f"{JOB}.tex", scratch / f"{JOB}.log"
    command = ["latexmk", "-norc", "-g", ENGINES[engine], *TEX_OPTIONS, f"-outdir={scratch}", str(copy)]
    broken: dict[Frame, Notice] = {}
    while True:
        copy.write_bytes(copy_to_build(deck, frames, broken).encode(errors="surrogateescape"))
        outcome = _run(command, deck_path, TEX_ENVIRONMENT)
        log = read_if_present(log_path).decode(errors="replace") or outcome.output
        if outcome.succeeded and copy.with_suffix(".pdf").exists():
            return (*broken.values(), *_overflows(log, frames, deck_path))
        frame, position = _culprit(log, frames, deck_path)
        cause = tex_error(log)
        if frame is None or frame in broken or not frame.has_exhibit:
            subject = frame.name if frame else "the deck"
            raise InputError(f"{subject} does not compile ({cause}); mend it there, and build again", position)
        message = f"the exhibit on {frame.name} does not compile ({cause}), so the PDF shows a note in its place"
        broken[frame] = Notice(message, position)


def _engine(deck: str) -> str:
    """The one that the author's editor would take."""
    if (named := ENGINE_COMMENT.search(deck)) and named[1].lower() in ENGINES:
        return named[1].lower()
    needs_unicode = re.search(r"^\\usepackage(?:\[.*\])?\{(?:fontspec|unicode-math|xeCJK)\}", deck, re.MULTILINE)
    return "xelatex" if needs_unicode else "pdflatex"


def _culprit(log: str, frames: Sequence[Frame], deck_path: Path) -> tuple[Frame | None, Position]:
    """TeX names a frame's last line, or a line of another file, so a fault in a frame is put at its first."""
    error = TEX_ERROR.search(log)
    frame = frame_at(log, error.start() if error else 0, frames)
    line = int(error["line"]) if error and (error["file"] or "").endswith(f"{JOB}.tex") else None
    if frame and (line is None or line <= frame.last_line):
        return frame, Position(str(deck_path), frame.first_line)
    return None, Position(str(deck_path), line)


def _overflows(log: str, frames: Sequence[Frame], deck_path: Path) -> Iterator[Notice]:
    seen: set[Frame] = set()
    for found in OVERFLOW.finditer(log):
        frame = frame_at(log, found.start(), frames)
        if frame and frame not in seen and int(found[1]) > UNSEEN_OVERFLOW_POINTS:
            seen.add(frame)
            message = f"{frame.name} is {found[1]} pt too {found[2]}; shorten or split it"
            yield Notice(message, Position(str(deck_path), frame.first_line))


def _build_marp(deck_path: Path, scratch: Path) -> tuple[Notice, ...]:
    # A configuration file is a script. Without --no-stdin marp waits on a pipe.
    options = ["--no-stdin", "--no-config", "--allow-local-files", "--pdf", "--output", str(scratch / f"{JOB}.pdf")]
    outcome = _run(["marp", *options, "--", str(deck_path.absolute())], deck_path, {"NO_COLOR": "1"})
    said = [(level, " ".join(words.split())) for level, words in re.findall(r"\[ *(\w+) \]([^[]*)", outcome.output)]
    position = Position(str(deck_path))
    if not outcome.succeeded or not (scratch / f"{JOB}.pdf").exists():
        cause = next((words for level, words in said if level == "ERROR"), "it gave no reason")
        raise InputError(
            f"marp could not build the PDF ({cause}); it needs Chrome, Chromium, Edge or Firefox", position
        )
    is_missing = any(level == "WARN" and "missing" in words for level, words in said)
    return (Notice("an image of the deck is missing from the PDF; check the paths in it", position),) * is_missing


def _run(command: Sequence[str], deck_path: Path, environment: Mapping[str, str]) -> Outcome:
    """In the deck's folder, from which its paths are written."""
    try:
        return run([_program(command[0], deck_path), *command[1:]], deck_path.parent, BUILD_SECONDS, environment)
    except OSError as error:
        raise InputError(f"the PDF was not built: {error}", Position(str(deck_path))) from error


def _program(name: str, deck_path: Path) -> str:
    if path := shutil.which(name):
        return path
    message = f"the deck is written, but --pdf needs {name}, which is not on the PATH; install {INSTALL[name]}"
    raise InputError(message, Position(str(deck_path)))
