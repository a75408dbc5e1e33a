"""Text as Marp's Markdown, and as HTML for the places where Markdown is not read."""

import re
from dataclasses import replace
from html import escape

from ... import maths
from ...text import Run, RunKind, Style, Text, plain
from .runs import clean, stretches

TAGS = {
    Style.ITALIC: "em",
    Style.BOLD: "strong",
    Style.UNDERLINE: "u",
    Style.SUPERSCRIPT: "sup",
    Style.SUBSCRIPT: "sub",
}
STARS = {Style.ITALIC: "*", Style.BOLD: "**", Style.ITALIC | Style.BOLD: "***"}
MARKUP = re.compile(
    r"""[\\`*\[\]<>$~\#]
    | (?<![^\W_])_ | _(?![^\W_])  # inside a word an underscore is only that
    | &(?=\#?\w*(?:;|$))          # an entity
    | :(?=//)                     # a bare address would become a link, and swallow our escapes
    | !$                          # before a link it would make an image
    """,
    re.VERBOSE,
)
BLOCK_START = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=](?![\w.]))")
# Marp turns emoji into images from the web, but not when they are written as entities.
EMOJI = re.compile(
    "[\u00a9\u00ae\u203c\u2049\u20e3\u2122\u2139\u2194-\u2199\u21a9\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935"
    "\u2b05-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
)
# :smile: becomes such an image even if it is escaped. The minutes of 10:30:00 do not.
SHORTCODE = re.compile(r"(?<=:)(?!\d\d:)(?=[\w+-]+:)")
SEPARATOR = "<wbr>"  # prints nothing


def markdown(text: Text, in_table: bool = False) -> str:
    """One line of Markdown."""
    # Markdown has no small capitals, and prose must be escaped together with its neighbours.
    text = tuple(replace(run, style=run.style & ~Style.SMALL_CAPS) for run in text)
    pieces = [(style, _runs(runs)) for style, runs in stretches(text)]
    source = ""
    for index, (style, inner) in enumerate(pieces):
        following = "".join(piece for _, piece in pieces[index + 1 : index + 2])
        source = _joined(source, _styled(style, inner, source[-1:], following[:1]))
    source = BLOCK_START.sub(r"\1\\\2", source)
    # A table is split into cells before anything else is read, so this holds inside maths and code too.
    return source.replace("|", r"\|") if in_table else source


def html(text: Text) -> str:
    """One line of HTML. Marp does not typeset maths there, so it is shown as plain characters or as its source."""
    return "".join(_tagged(style, "".join(map(_html_run, runs))) for style, runs in stretches(text))


def html_comment(text: Text) -> str:
    """One line for a presenter note, which cannot end the comment that holds it."""
    return re.sub(r"(?<=--)(?=!?>)|(?<=<!)(?=--)", " ", clean(plain(text)).replace("\\$", "$"))


def _styled(style: Style, inner: str, before: str, after: str) -> str:
    stars = STARS.get(style)
    # Stars open and close only at the edge of a word, so tags stand in elsewhere.
    opens = before in ("", " ") or (inner[0].isalnum() and before != "*")
    closes = after in ("", " ", ".", ",", ";", ":", ")") or inner[-1].isalnum()
    is_trimmed = inner == inner.strip()
    return f"{stars}{inner}{stars}" if stars and opens and closes and is_trimmed else _tagged(style, inner)


def _tagged(style: Style, inner: str) -> str:
    for flag, tag in TAGS.items():
        if flag in style:
            inner = f"<{tag}>{inner}</{tag}>"
    return inner


def _runs(runs: Text) -> str:
    source = ""
    for run in runs:
        source = _joined(source, _run(run))
    return source


def _joined(left: str, right: str) -> str:
    """A `$` before a digit does not close a formula, and two delimiters in a row would read as one."""
    clashes = re.fullmatch(r"\$[\d$]|``", left[-1:] + right[:1])
    return left + SEPARATOR + right if clashes else left + right


def _run(run: Run) -> str:
    if run.kind is RunKind.MATHS:
        return f"${maths.for_marp(run.text)}$"
    if run.kind is RunKind.CODE:
        return _code(run.text)
    if run.kind is RunKind.LINK:
        address = run.targets[0]
        return f"<{address}>" if run.text == address and "%" not in address else f"[{_words(run.text)}]({address})"
    return _words(run.text)


def _words(words: str) -> str:
    escaped = SEPARATOR.join(MARKUP.sub(r"\\\g<0>", piece) for piece in SHORTCODE.split(words))
    return EMOJI.sub(lambda found: f"&#x{ord(found[0]):x};", escaped)


def _code(words: str) -> str:
    ticks = "`" * (max(map(len, re.findall("`+", words)), default=0) + 1)
    padding = " " if words[0] in "` " or words[-1] in "` " else ""
    return f"{ticks}{padding}{words}{padding}{ticks}"


def _html_run(run: Run) -> str:
    if run.kind is RunKind.MATHS:
        return escape(maths.as_unicode(run.text) or maths.for_marp(run.text))
    if run.kind is RunKind.CODE:
        return f"<code>{escape(run.text)}</code>"
    if run.kind is RunKind.LINK:
        return f'<a href="{escape(run.targets[0])}">{escape(run.text)}</a>'
    return escape(run.text, quote=False)
