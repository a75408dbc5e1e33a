"""Finding and running templates: the user's first, then ours, always in Jinja's sandbox."""

import json
import traceback
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from ..problems import InputError, Notice
from ..text import Position

SUFFIXES = {"beamer": ".tex.j2", "marp": ".md.j2"}


def default_folder() -> Path:
    return Path(str(files("paper2beamer.templates")))


def export_templates(folder: Path) -> None:
    """Copy the default templates into `folder/beamer` and `folder/marp`, never over a file that differs."""
    defaults = default_folder()
    contents = {
        folder / path.relative_to(defaults): path.read_bytes()
        for name, suffix in SUFFIXES.items()
        for path in sorted((defaults / name).glob(f"*{suffix}"))
    }
    try:
        for target, content in contents.items():
            if target.exists() and target.read_bytes() != content:
                raise InputError("this template differs from the default; export to another folder", _at(target))
        for target, content in contents.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
    except OSError as error:
        raise InputError(f"cannot write the templates here: {error.strerror}", _at(folder)) from error


class Templates:
    """The templates of one format. A user's folder may hold them directly, or in a subfolder named after it."""

    def __init__(self, to: str, folder: str | None) -> None:
        from jinja2 import FileSystemLoader, StrictUndefined
        from jinja2.sandbox import ImmutableSandboxedEnvironment

        self._suffix = SUFFIXES[to]
        self._own = [Path(folder) / to, Path(folder)] if folder else []
        self._defaults = default_folder() / to
        if folder and not Path(folder).is_dir():
            raise InputError("no such folder of templates; make one with --export-templates", _at(Path(folder)))
        # Jinja's usual delimiters are everyday LaTeX.
        self._jinja = ImmutableSandboxedEnvironment(
            loader=FileSystemLoader([*self._own, self._defaults], encoding="utf-8-sig"),
            undefined=StrictUndefined,
            block_start_string="<%",
            block_end_string="%>",
            variable_start_string="<<",
            variable_end_string=">>",
            comment_start_string="<#",
            comment_end_string="#>",
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # each is run a few times only, and compiles much faster so
        )
        # A JSON string is a YAML string too. Jinja's own `tojson` would hide every accent behind an escape.
        self._jinja.filters["quoted"] = lambda value: json.dumps(str(value), ensure_ascii=False)

    @property
    def notices(self) -> tuple[Notice, ...]:
        names = sorted(path.name for path in self._defaults.glob(f"*{self._suffix}"))
        if not self._own or any((folder / name).is_file() for folder in self._own for name in names):
            return ()
        message = f"no template here replaces a default; name each file like one of {', '.join(names)}"
        return (Notice(message, _at(self._own[-1])),)

    def render(self, name: str, variables: Mapping[str, object]) -> str:
        """Whole lines, with no blank ones around them."""
        try:
            text = self._jinja.get_template(name + self._suffix).render(variables)
        except Exception as error:  # a template is a program, and may raise anything
            raise self._explained(error, name + self._suffix) from error
        return "".join(f"{line.rstrip()}\n" for line in text.strip("\n").split("\n"))

    def _explained(self, error: Exception, name: str) -> InputError:
        from jinja2 import TemplateNotFound

        # Jinja puts the template's own file and line into the traceback.
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
        position = _at(Path(frames[-1].filename), frames[-1].lineno) if frames else Position(name)
        cause = f"there is no template {error.name}" if isinstance(error, TemplateNotFound) else str(error)
        return InputError(f"error in the template: {cause}", position)


def _at(path: Path, line: int | None = None) -> Position:
    return Position(path.as_posix(), line)
