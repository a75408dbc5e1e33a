"""Scratch copies of real papers, as listed in `DATA/latex/manifest.json`."""

import argparse
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds latex/manifest.json")
    parser.add_argument("--papers", type=int, help="use only the first so many papers")
    return parser


@contextmanager
def scratch_copies(data: Path, count: int | None) -> Iterator[tuple[Path, list[Path]]]:
    """A scratch folder, and the main files of the papers copied there. The cache moves there too, and starts empty."""
    entries = json.loads((data / "latex/manifest.json").read_text(encoding="utf-8"))[:count]
    with TemporaryDirectory(prefix="paper2beamer-") as name:
        scratch = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")
        for entry in entries:
            shutil.copytree(data / "latex" / entry["slug"], scratch / entry["slug"], copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(scratch):
            Path(folder).chmod(0o700)
        yield scratch, [scratch / entry["slug"] / entry["main"] for entry in entries]
