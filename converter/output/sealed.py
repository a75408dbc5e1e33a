"""A deck as a JSON file. It cannot be merged, so it carries a seal that shows whether anybody changed it."""

import json
from typing import Any

from .record import FORMAT, Record, UnreadableError, check_format, fingerprint

_KEY = "paper2beamer"


def seal(text: str, record: Record) -> bytes:
    content = json.loads(text)
    facts = {"format": FORMAT, "tool": record.tool, "paper": record.digest, "options": record.options}
    sealed = {**content, _KEY: {**facts, "fingerprint": _fingerprint(content)}}
    # A file name that is not UTF-8 comes out as an escape, which is one in JSON too.
    return (json.dumps(sealed, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


def unseal(text: str) -> Record:
    try:
        content = json.loads(text)
        facts = content.pop(_KEY)
        check_format(facts["format"])
        if facts["fingerprint"] != _fingerprint(content):
            raise UnreadableError("this file was edited, and edits of JSON cannot be merged")
        return Record(str(facts["paper"]), dict(facts["options"]), tool=str(facts["tool"]))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableError("this is not the JSON that paper2beamer wrote") from error


def _fingerprint(content: Any) -> str:
    return fingerprint(json.dumps(content, sort_keys=True))
