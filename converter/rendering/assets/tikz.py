"""TikZ drawings: their source as a deck needs it, and a trial run of TeX."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from ...exhibits import Drawing
from ...store import Store
from .names import cache_key
from .programs import TEX_ENVIRONMENT, TEX_OPTIONS, ConversionError, run, tex_error

TIKZ = r"\usepackage{tikz}"
TRIAL_SECONDS = 40  # a plot of some thousand points takes ten
# The class and encoding are the deck's, so that what passes here compiles there. The page is cut to the drawing.
TRIAL = r"""\documentclass[aspectratio=169]{beamer}
\usepackage[T1]{fontenc}
\usepackage{lmodern}
\usefonttheme[onlymath]{serif}
%s
\newsavebox\drawingbox
\begin{document}
\sbox\drawingbox{\fboxsep=2pt\fboxrule=0pt\fbox{%s}}
\hoffset=-1in \voffset=-1in \pdfhorigin=1in \pdfvorigin=1in
\pdfpagewidth=\wd\drawingbox \pdfpageheight=\dimexpr\ht\drawingbox+\dp\drawingbox\relax
\shipout\box\drawingbox
\end{document}
"""
# These change their meaning inside a frame or a command's argument, but not in a file that is read from there.
NEEDS_OWN_FILE = re.compile(r"(?<!\\)[#&]|\\verb\b|\\lstinline|\\end\{frame\}|\btable\b[^;]*?\{[^{}]*\n")
COLOUR = re.compile(r"\\(?:definecolor|providecolor|colorlet)\{([^{}]*)\}")
DECK_COLOURS = frozenset({"accent", "ink", "muted"})  # those of templates/beamer/design.tex.j2
FAILED = b"!"


def have_tex() -> bool:
    return shutil.which("pdflatex") is not None


def source_of(drawing: Drawing, paths: Mapping[str, str]) -> str:
    """Without blank lines, which end a command's argument, and with the new paths of its data files."""
    source = drawing.source
    if colours := _clashing_colours(drawing):
        source = "%\n".join(["{", *colours, source, "}"])
    lines = [line.rstrip() for line in _relocated(source, paths).splitlines() if line.strip()]
    return "\n".join(lines) + ("\n" if lines and re.search(r"(?<!\\)%", lines[-1]) else "")


def preamble_of(drawing: Drawing, paths: Mapping[str, str]) -> tuple[str, ...]:
    local = _clashing_colours(drawing)
    return tuple(dict.fromkeys((TIKZ, *(_relocated(line, paths) for line in drawing.preamble if line not in local))))


def _clashing_colours(drawing: Drawing) -> list[str]:
    """All the drawing's colours, which may build on each other, if one of them would repaint the deck."""
    colours = {line: found[1] for line in drawing.preamble if (found := COLOUR.match(line))}
    return [] if DECK_COLOURS.isdisjoint(colours.values()) else list(colours)


def _relocated(source: str, paths: Mapping[str, str]) -> str:
    """A file may be named without its extension, or without a folder that was on the search path."""

    def replacement(found: re.Match[str]) -> str:
        written = "/" + found[2].strip().removeprefix("./")
        names = [
            name for name in paths if f"/{name}".endswith(written) or f"/{name}".rpartition(".")[0].endswith(written)
        ]
        return f"{found[1]}{{{paths[min(names, key=len)]}}}" if names else found[0]

    reader = r"(?:\\includegraphics|\\input|\\pgfimage|\\pgfplotstableread|\b(?:table|file|graphics))"
    return re.sub(rf"({reader}\s*(?:\[[^\]]*\]\s*)?)\{{([^{{}}\n]+)\}}", replacement, source)


def typeset(drawing: Drawing, data: Mapping[str, bytes], store: Store) -> bytes:
    """The drawing as a PDF. Raises ConversionError with TeX's complaint."""
    paths = {name: f"data{number}{PurePosixPath(name).suffix}" for number, name in enumerate(data)}
    source = source_of(drawing, paths)
    body = r"\input{drawing.tikz}" if NEEDS_OWN_FILE.search(source) else source
    document = TRIAL % ("\n".join(preamble_of(drawing, paths)), body)
    contents = {"trial.tex": document.encode(), "drawing.tikz": source.encode()}
    contents |= {paths[name]: content for name, content in data.items()}
    key = cache_key("tikz", *contents.values())
    if (result := store.get(key)) is None:
        result = _compile(contents)
        store.put(key, result)
    if result.startswith(FAILED):
        raise ConversionError(result.removeprefix(FAILED).decode())
    return result


def _compile(contents: Mapping[str, bytes]) -> bytes:
    """Raises what may be different next time, and so must not be remembered: a slow run, a missing package."""
    with TemporaryDirectory(prefix="paper2beamer-") as name:
        folder = Path(name)
        for path, content in contents.items():
            (folder / path).write_bytes(content)
        try:
            outcome = run(
                ["pdflatex", *TEX_OPTIONS, "trial.tex"], folder, TRIAL_SECONDS, TEX_ENVIRONMENT | {"openin_any": "p"}
            )
        except TimeoutError as error:
            raise ConversionError(str(error)) from error
        if outcome.succeeded and (folder / "trial.pdf").exists():
            return (folder / "trial.pdf").read_bytes()
    cause = tex_error(outcome.output)
    if re.search(r"\.(?:sty|cls)' not found", cause):
        raise ConversionError(cause)
    return FAILED + cause.encode()
