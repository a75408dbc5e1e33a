"""What the user asks for one paper, and where its deck goes."""

from dataclasses import dataclass, field
from pathlib import Path

from .options import SETTINGS_FILE, Options
from .problems import InputError
from .settings import Format
from .text import Position

EXTENSIONS: dict[Format, str] = {"beamer": ".tex", "marp": ".md", "json": ".json"}
_DOUBLE_EXTENSIONS = (".tei.xml", ".tar.gz", ".tar.bz2", ".tar.xz")


@dataclass(frozen=True, slots=True)
class Request:
    """With neither `output` nor `output_dir` the deck stands beside the paper, unless it is not to be saved."""

    paper: Path
    options: Options = field(default_factory=dict)
    output: Path | None = None
    output_dir: Path | None = None
    save: bool = True
    force: bool = False
    refresh: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return self.paper if self.paper.is_dir() else self.paper.parent

    @property
    def settings_file(self) -> Path:
        return self.folder / SETTINGS_FILE

    def format(self, in_file: Options) -> Format:
        asked: Format | None = self.options.get("to")
        if self.output is None:
            return asked or in_file.get("to", "beamer")
        suffix, where = self.output.suffix.lower(), Position(str(self.output))
        if suffix == ".pdf":
            raise InputError("name the deck's source (.tex or .md) as the output, and add --pdf", where)
        implied = next((name for name, extension in EXTENSIONS.items() if extension == suffix), None)
        if asked and implied and asked != implied:
            raise InputError(f"a {suffix} file cannot hold --to {asked}; end the name in {EXTENSIONS[asked]}", where)
        if (chosen := asked or implied) is None:
            raise InputError("cannot tell the format; end the name in .tex, .md or .json, or give --to", where)
        return chosen

    def deck_path(self, main: Path, to: Format) -> Path | None:
        if not self.save or self.output:
            return self.output
        if self.output_dir:
            # Not named after the main file, which is main.tex in most folders.
            return self.output_dir / f"{stem_of(self.paper)}-slides{EXTENSIONS[to]}"
        return main.with_name(f"{stem_of(main)}-slides{EXTENSIONS[to]}")


def stem_of(paper: Path) -> str:
    if paper.is_dir():
        return paper.resolve().name
    double = next((each for each in _DOUBLE_EXTENSIONS if paper.name.lower().endswith(each)), None)
    return paper.name[: -len(double)] if double else paper.stem
