"""Parses, from the cache or from spaCy in a second process.

Importing spaCy takes longer than reading a paper. In a process of its own, the two happen side by side.
"""

import atexit
import contextlib
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterable

from ..problems import InputError
from ..store import Store
from . import server as parser_server
from .sentence import Parse

# Threads make small matrix products slower, and their results depend on the number of cores.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

# By process as well as by name, because a forked worker must not share its parent's pipes.
_servers: dict[tuple[int, str | None], "subprocess.Popen[str]"] = {}
_turn = threading.Lock()


def warm_up(name: str | None = None) -> None:
    """Start loading the parser, and return at once."""
    key = (os.getpid(), name)
    if key not in _servers:
        _servers[key] = subprocess.Popen(
            # -P keeps this folder's modules from shadowing others of the same name.
            [sys.executable, "-P", parser_server.__file__, *([name] if name else [])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env=os.environ | _ONE_THREAD,
        )


@atexit.register
def _stop_servers() -> None:
    for key in [key for key in _servers if key[0] == os.getpid()]:
        server = _servers.pop(key)
        server.kill()
        with contextlib.suppress(OSError):
            server.communicate()


def parse(sentences: Iterable[str], name: str | None, store: Store, shelf: str) -> dict[str, Parse]:
    """Parse those sentences that are not yet stored. One paper's parses are kept together, on one `shelf`."""
    key = f"parses {name} {shelf}"
    known: dict[str, Parse] = json.loads(store.get(key) or b"{}")
    wanted = list(dict.fromkeys(sentences))
    new = [sentence for sentence in wanted if sentence not in known]
    if new:
        known.update(zip(new, _ask(new, name), strict=True))
        store.put(key, json.dumps({each: known[each] for each in wanted}, separators=(",", ":")).encode())
    return known


def _ask(sentences: list[str], name: str | None) -> list[Parse]:
    with _turn:
        warm_up(name)
        server = _servers[os.getpid(), name]
        assert server.stdin and server.stdout
        try:
            with contextlib.suppress(OSError):
                print(json.dumps(sentences), file=server.stdin, flush=True)
            answer = json.loads(server.stdout.readline() or '{"error": "it stopped without an answer"}')
            if "parses" in answer:
                return list(answer["parses"])
            advice = "name an installed English spaCy pipeline" if name else "install paper2beamer again"
            raise InputError(f"the parser {name or 'that is built in'} cannot be used: {answer['error']}; {advice}")
        except BaseException:
            # An answer that is still on its way would be taken for the next question's.
            _stop_servers()
            raise
