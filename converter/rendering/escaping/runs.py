"""What every format does to a text before it prints it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from urllib.parse import quote

from ... import maths
from ...text import PLACEHOLDER, Run, RunKind, Style, Text, coalesce, strip

# Other schemes, such as javascript: and run:, would make a click on a slide run something.
WEB_ADDRESS = re.compile(r"(?:https?|ftp)://\S|mailto:\S", re.IGNORECASE)
NO_BREAK_SPACES = "\u00a0\u2007\u202f"
UNSHOWABLE_CATEGORIES = frozenset({"Cc", "Cn", "Co", "Cs"})
NOT_PRINTABLE_ASCII = re.compile(r"[^ -~]")


def clean(words: str) -> str:
    """Without invisible characters, and with a placeholder for those that no font has. Spaces are not merged."""
    visible = NOT_PRINTABLE_ASCII.sub(lambda found: _character(found[0]), words)
    return unicodedata.normalize("NFC", visible)


def _character(character: str) -> str:
    if character.isspace():
        return "\u00a0" if character in NO_BREAK_SPACES else " "
    category = unicodedata.category(character)
    if category == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    return PLACEHOLDER if category in UNSHOWABLE_CATEGORIES or character in "\ufffc\ufffd" else character


def stretches(text: Text) -> Iterator[tuple[Style, Text]]:
    """The text on one line as prose, maths, code and links, by style. Spaces at a style's edge stand outside it."""
    runs = strip(coalesce(run for run in map(_simplified, text) if run.text))
    for style, group in groupby(runs, lambda run: run.style):
        whole = tuple(replace(run, text=re.sub(" +", " ", run.text)) for run in group)
        if not style:
            yield style, whole
            continue
        inner = strip(whole)
        if whole[0].kind is RunKind.TEXT and whole[0].text[0].isspace():
            yield Style.PLAIN, (Run(whole[0].text[0]),)
        if inner:
            yield style, inner
        if inner and whole[-1].kind is RunKind.TEXT and whole[-1].text[-1].isspace():
            yield Style.PLAIN, (Run(whole[-1].text[-1]),)


def _simplified(run: Run) -> Run:
    if run.kind is RunKind.MATHS and not maths.fault(run.text):
        return replace(run, text=_emboldened(run) if run.text.strip() else "")
    if run.kind in (RunKind.MATHS, RunKind.UNREADABLE, RunKind.DISPLAY):
        return Run(PLACEHOLDER, style=run.style)
    words = clean(run.text)
    if run.kind is RunKind.LINK and run.targets and WEB_ADDRESS.match(run.targets[0]):
        address = quote(run.targets[0].strip(), safe=":/?#@!&+,;=%", errors="replace")
        return Run(words.strip() or address, RunKind.LINK, run.style, (address,))
    return Run(words, RunKind.CODE if run.kind is RunKind.CODE and words.strip() else RunKind.TEXT, run.style)


def _emboldened(run: Run) -> str:
    """Bold text does not reach into maths. A table's best number must stand out, but a bold x would be a vector."""
    is_number = re.fullmatch(r"[^A-Za-z]*\d[^A-Za-z]*", re.sub(r"\\[A-Za-z]+", "", run.text))
    bold = rf"\boldsymbol{{{run.text}}}"
    return bold if Style.BOLD in run.style and is_number and not maths.fault(bold) else run.text
