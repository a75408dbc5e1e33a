"""The cache in the user's cache folder: one SQLite file, bounded in size, and safe to delete or damage."""

import hashlib
import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from platformdirs import user_cache_path

from ..store import NoStore, Store

# Some hundreds of papers with their converted figures.
MAX_BYTES = 256 << 20
# Eviction goes by the day of last use, so that most hits need no write.
_DAY = 24 * 60 * 60
# Waiting longer for another run's write would cost more than the cache saves.
_PATIENCE_SECONDS = 2
_SCHEMA = "CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE, used INTEGER, checksum BLOB, value BLOB)"


@contextmanager
def opened(enabled: bool = True) -> Iterator[Store]:
    if not enabled:
        yield NoStore()
        return
    with closing(Cache(user_cache_path("paper2beamer", appauthor=False) / "cache.sqlite", installation())) as store:
        yield store


class Cache:
    """A `Store` whose keys hold only within one `namespace`. New entries are written together, on closing."""

    def __init__(self, path: Path, namespace: str, max_bytes: int = MAX_BYTES) -> None:
        self._path, self._namespace, self._max_bytes = path, namespace, max_bytes
        self._today = int(time.time() // _DAY)
        self._pending: dict[bytes, bytes] = {}
        self._connection: sqlite3.Connection | None = None

    def get(self, key: str) -> bytes | None:
        name = self._name(key)
        if name in self._pending:
            return self._pending[name]
        with self._forgiving():
            query = "SELECT used, checksum, value FROM entries WHERE key = ?"
            for used, checksum, value in self._database().execute(query, (name,)).fetchall():
                if isinstance(value, bytes) and checksum == _checksum(name, value):
                    if used != self._today:
                        self._pending[name] = value
                    return value
        return None

    def put(self, key: str, value: bytes) -> None:
        self._pending[self._name(key)] = value

    def close(self) -> None:
        rows = [(name, self._today, _checksum(name, value), value) for name, value in self._pending.items()]
        if rows:
            with self._forgiving(), self._database() as database:
                database.executemany("REPLACE INTO entries VALUES (?, ?, ?, ?)", rows)
                self._evict(database)
        self._pending.clear()
        self._disconnect()

    def _name(self, key: str) -> bytes:
        return hashlib.sha256(f"{self._namespace}\n{key}".encode(errors="backslashreplace")).digest()

    def _database(self) -> sqlite3.Connection:
        if self._connection is None:
            # It holds the text of unpublished papers.
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self._path, timeout=_PATIENCE_SECONDS)
            self._connection.execute("PRAGMA synchronous = OFF")
            if not self._path.stat().st_size:
                self._connection.execute("PRAGMA auto_vacuum = FULL")
            self._connection.execute(_SCHEMA)
        return self._connection

    def _evict(self, database: sqlite3.Connection) -> None:
        """Drop the quarter that was used longest ago, until the rest fits."""
        size = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, "
        oldest = "SELECT rowid FROM entries ORDER BY rowid LIMIT (SELECT count(*) / 4 + 1 FROM entries)"
        while database.execute(size + "pragma_page_size").fetchone()[0] > self._max_bytes:
            if not database.execute(f"DELETE FROM entries WHERE rowid IN ({oldest})").rowcount:
                break

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        """A cache that is busy or out of reach is done without. A damaged one is started afresh."""
        try:
            yield
        except OSError:
            pass
        except (sqlite3.Error, UnicodeError) as error:
            self._disconnect()
            if getattr(error, "sqlite_errorname", "") not in ("SQLITE_BUSY", "SQLITE_LOCKED"):
                with suppress(OSError):
                    self._path.unlink()


def _checksum(name: bytes, value: bytes) -> bytes:
    return hashlib.sha256(name + value).digest()


@cache
def installation() -> str:
    """A digest that changes with this package's code, templates and models, and with any library's version."""
    facts = [sys.version]
    for package in ("..", "..templates"):
        for root in import_module(package, __package__).__path__:
            facts += _stamps(root)
    for folder in filter(None, sys.path):
        with suppress(OSError):
            facts += (name for name in map(str, Path(folder).iterdir()) if name.endswith(".dist-info"))
    return hashlib.sha256("\n".join(sorted(facts)).encode(errors="backslashreplace")).hexdigest()


def _stamps(folder: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield f"{entry.path} {entry.stat().st_size} {entry.stat().st_mtime_ns}"
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _stamps(entry.path)
