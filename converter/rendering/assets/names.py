"""Names for the files that are made for a deck. They depend on what is shown, never on order or place."""

import hashlib
import re
import unicodedata
from pathlib import Path, PurePosixPath

# What every TeX engine and every system takes in a path.
SAFE_PATH = re.compile(r"(?!.*--)[A-Za-z0-9_./+-]+")
LONGEST_STEM = 40


def figure_folder(deck_path: Path | None) -> str:
    return f"{_slug(deck_path.stem if deck_path else '') or 'slides'}-figures"


def file_name(original: str, identity: object, extension: str) -> str:
    """The digest tells apart files of one name in two folders, and two crops of one file."""
    digest = hashlib.sha256(repr(identity).encode()).hexdigest()[:6]
    return f"{_slug(PurePosixPath(original).stem)[:LONGEST_STEM] or 'figure'}-{digest}.{_slug(extension) or 'dat'}"


def cache_key(purpose: str, *contents: bytes) -> str:
    digests = b"".join(hashlib.sha256(content).digest() for content in contents)
    return f"{purpose}-{hashlib.sha256(digests).hexdigest()}"


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return re.sub(r"\W+", "-", letters).strip("-")
