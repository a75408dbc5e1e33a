"""What cross-references and citations print."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from ...paper import Work
from .numbering import Target

_BARE = frozenset({"ref", "labelcref", "subref", "vref"})
_TEXTUAL = re.compile(r"(?i)citet|citealt|textcites?|newcite|(?:short)?cite[AN]|citeasnoun|citetalias|fullcite")
# Before these words' object, a plain \cite is a noun: "as shown in [3]".
_TAKES_A_NOUN = re.compile(
    r"(?i)(?:^|[.!?:] |\b(?:in|by|of|from|see|following|follow|to|with|than|like|unlike|and|as|on|cf\.|e\.g\.,?"
    r"|i\.e\.,?|refs?\.|references?|however,|recently,|example,|instance,|while|whereas|although)|\()\s*$"
)
_ENDS_IN_ABBREVIATION = re.compile(r"(?:\bal|etc)\.\s*$")
_NAMED_WORKS = 3  # more names than this are a wall of text on a slide


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def reference(command: str, targets: Sequence[Target]) -> str:
    if command in _BARE:
        return listed([target.number for target in targets])
    if command == "eqref":
        return listed([f"({target.number})" for target in targets])
    if command.lower() == "namecref":
        return targets[0].name
    parts = []
    for name, group in groupby(targets, lambda target: target.name):
        numbers = [f"({target.number})" if name == "Equation" else target.number for target in group]
        word = name if len(numbers) == 1 else _plural(name)
        parts.append(f"{word}\u00a0{' to '.join(numbers) if command.endswith('range') else listed(numbers)}")
    return listed(parts)


def _plural(name: str) -> str:
    return "Appendices" if name == "Appendix" else re.sub(r"y$", "ie", name) + "s"


def is_noun(command: str, before: str) -> bool:
    """Whether a citation is a part of its sentence, and so cannot be left out. `before` is the text up to it."""
    if command in ("cite", "Cite", "onlinecite", "citenum", "citen"):
        return bool(_TAKES_A_NOUN.search(before)) and not _ENDS_IN_ABBREVIATION.search(before)
    return bool(_TEXTUAL.fullmatch(command)) or "author" in command or command == "citeyear"


def citation(command: str, keys: Sequence[str], works: Mapping[str, Work], before: str) -> str:
    """Short author and year, whatever the paper's own style. Empty if no key is in the bibliography."""
    shorts = [works[key].short for key in keys if key in works]
    names = [short.rpartition(", ")[0] or short for short in shorts]
    years = [short.rpartition(", ")[2] if ", " in short else "" for short in shorts]
    if not shorts:
        return ""
    if "author" in command:
        return listed(names)
    if command in ("citeyear", "citeyearNP"):
        return ", ".join(years)
    is_named = len(shorts) == 1 and years[0] and " ".join(before.split()).endswith(names[0])
    if is_named or command in ("citeyearpar", "yrcite"):
        return f"({', '.join(years)})"
    is_enclosed = command == "cite" and before.endswith("(")
    if is_noun(command, before) and not is_enclosed:
        return listed([f"{name} ({year})" if year else name for name, year in zip(names, years, strict=True)])
    joined = "; ".join(shorts[:_NAMED_WORKS])
    return joined if is_enclosed or command.lower() in ("citealp", "citenp") else f"({joined})"
