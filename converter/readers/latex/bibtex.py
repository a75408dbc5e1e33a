"""The fields of BibTeX entries. Only cited entries are parsed, since a shared .bib file can hold many thousands."""

import re
from collections.abc import Collection

_ENTRY = re.compile(r"@\s*(\w+)\s*[{(]\s*([^\s,={}]+)\s*([,=])")
_FIELD = re.compile(r"(?:[\s,]|%.*)*+([\w-]+)\s*=\s*")
_WORD = re.compile(r"[\w.:-]*")
_JOIN = re.compile(r"\s*#\s*")
_MARK = re.compile(r'\\.|[{}"]')
_LONGEST_VALUE = 200_000  # a physics collaboration's author list

Fields = dict[str, str]


def entries(source: str, keys: Collection[str]) -> dict[str, Fields]:
    """Keys match in any case, as in BibTeX."""
    wanted = {key.lower(): key for key in keys}
    strings: Fields = {}
    found: dict[str, Fields] = {}
    starts = list(_ENTRY.finditer(source))
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        kind, key, mark = start[1].lower(), start[2].lower(), start[3]
        end = following.start() if following else len(source)
        if kind == "string" and mark == "=":
            strings |= _fields(source[start.start(2) : end], strings)
        elif key in wanted and kind != "comment":
            found.setdefault(wanted[key], _fields(source[start.end() : end], strings))
    return found


def _fields(source: str, strings: Fields) -> Fields:
    fields: Fields = {}
    index = 0
    while field := _FIELD.match(source, index):
        value, index = _part(source, field.end(), strings)
        while (join := _JOIN.match(source, index)) and len(value) < _LONGEST_VALUE:
            part, index = _part(source, join.end(), strings)
            value += part
        fields[field[1].lower()] = " ".join(value[:_LONGEST_VALUE].split())
    return fields


def _part(source: str, start: int, strings: Fields) -> tuple[str, int]:
    """One braced, quoted or bare piece of a value, and where it ends."""
    opening = source[start : start + 1]
    if opening not in ("{", '"'):
        word = found[0] if (found := _WORD.match(source, start)) else ""
        return strings.get(word.lower(), word), start + len(word)
    depth = 0
    for mark in _MARK.finditer(source, start + 1):
        if depth == 0 and mark[0] == ("}" if opening == "{" else '"'):
            return source[start + 1 : mark.start()], mark.end()
        depth += (mark[0] == "{") - (mark[0] == "}")
    return "", len(source)


def family_names(authors: str, count: int) -> list[str]:
    """The family names, as LaTeX, of the first `count` people in an `author` field."""
    people: list[list[str]] = [[]]
    for word in _words(authors):
        if word.lower() != "and":
            people[-1].append(word)
        elif len(people) == count:
            break
        else:
            people.append([])
    return [_family_name(words) for words in people if words]


def _words(names: str) -> list[str]:
    """Words and commas, with whatever is in braces kept whole."""
    words = [""]
    depth = 0
    for piece in re.findall(r"\\.|[{},~\s]|[^\\{},~\s]+", names[:2000]):
        depth += (piece == "{") - (piece == "}")
        if depth == 0 and piece in ",~ ":
            words += [",", ""] if piece == "," else [""]
        else:
            words[-1] += piece
    return list(filter(None, words))


def _family_name(words: list[str]) -> str:
    if "," in words:
        return " ".join(words[: words.index(",")])
    particle = next((index for index, word in enumerate(words) if index and word[0].islower()), -1)
    return " ".join(words[particle:])
