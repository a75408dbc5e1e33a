"""The commands that bring in other files."""

import posixpath
import re

from ...problems import InputError
from .. import limits
from .expander import Expander, Primitive
from .tokens import COMMAND, TEXT, Scanner, Token

# Files that papers \input from the TeX distribution, and that hold no text.
_SYSTEM_FILES = re.compile(
    r"glyphtounicode|pdf-trans|epsf|psfig|xy|xypic|amssym|binhex|colordvi|.*\.(?:sty|def|fd|cfg)"
)


def open_file(expander: Expander, name: str, folder: str, call: Token, at_letter: bool = False) -> None:
    """Go on reading in a file that has been found."""
    open_files = expander.open_files
    expander.included.append(name)
    if name in open_files:
        expander.warn(f"{name} includes itself; it is read once", call.position)
    elif len(open_files) >= limits.INCLUDE_DEPTH or len(expander.included) > limits.INCLUDES:
        message = f"files are included more than {limits.INCLUDE_DEPTH} deep or {limits.INCLUDES:,} times"
        raise InputError(f"{message}; join some of them", call.position)
    elif (text := expander.sources.text_if_readable(name)) is None:
        expander.warn(f"{name} is not readable text, so it is left out; check the file", call.position)
    else:
        # TeX ends the last line like any other, so a file that holds "204" prints a space after it.
        lines = text.removesuffix("\n") + "\n" if text else ""
        expander.stream.open_file(name, folder, Scanner(lines, name, expander.syntax, expander.budget, at_letter))


def search_folders(expander: Expander, call: Token) -> list[str]:
    """TeX's own places, then those that are right if the paper is built from another folder."""
    return list(dict.fromkeys([expander.folder, "", posixpath.dirname(call.position.file), ".."]))


def _include(expander: Expander, name: str, folder: str | None, call: Token) -> None:
    name = name.replace('"', "").strip()
    spellings = [name] if name.lower().endswith(".tex") else [f"{name}.tex", name]
    places = search_folders(expander, call)
    found = expander.sources.find(posixpath.join(place, each) for place in places for each in spellings)
    if found and found.endswith((".pgf", ".pdf_tex", ".eps_tex", ".pdf_t", ".pstex_t")):
        expander.stream.push(expander.tokenise(f"\\@overlaid{{{found}}}", call.position))
    elif found:
        open_file(expander, found, expander.folder if folder is None else folder, call, expander.in_style_file)
    elif not _SYSTEM_FILES.fullmatch(name.removesuffix(".tex")):
        expander.warn(f"cannot find the included file {name}; its text is left out", call.position)
        expander.stream.push([call._replace(text="@gap")])


def _input(expander: Expander, call: Token) -> None:
    if call.text == "loadglsentries":
        expander.stream.optional()
    _include(expander, expander.string() if expander.stream.comes("{") else _bare_name(expander), None, call)


def _bare_name(expander: Expander) -> str:
    name = ""
    expander.stream.skip_spaces()
    while token := expander.stream.next():
        if token.kind is COMMAND and expander.own_meaning(token.text) and not expander.expand(token):
            continue
        if token.kind is not TEXT and token.text != "_":
            expander.stream.push([token])
            break
        word, *rest = re.split(r"\s", token.text, maxsplit=1)
        name += word
        if rest:
            expander.stream.push([token._replace(text=rest[0])] if rest[0] else [])
            break
    return name


def _include_page(expander: Expander, call: Token) -> None:
    name = expander.string()
    if expander.only_included is None or name in expander.only_included:
        expander.stream.push([call._replace(text="par")])
        _include(expander, name, None, call)
        expander.stream.push([call._replace(text="par")])


def _include_only(expander: Expander, call: Token) -> None:
    expander.only_included = [name.strip() for name in expander.string().split(",")]


def _import(expander: Expander, call: Token) -> None:
    expander.stream.take("*")
    folder, name = expander.string(), expander.string()
    base = expander.folder if call.text.startswith("sub") else ""
    _include(expander, posixpath.join(folder, name), posixpath.join(base, folder), call)


def _subfile(expander: Expander, call: Token) -> None:
    expander.stream.optional()
    name = expander.string()
    _include(expander, name, posixpath.join(expander.folder, posixpath.dirname(name)), call)


def _end_input(expander: Expander, call: Token) -> None:
    """TeX still reads the rest of the line, where an include guard has its `\\fi`; that has no effect here."""
    expander.stream.close_file()


INCLUDES: dict[str, Primitive] = {
    **dict.fromkeys(("input", "@input", "@@input", "expandableinput", "loadglsentries"), _input),
    **dict.fromkeys(("import", "subimport", "inputfrom", "subinputfrom", "includefrom", "subincludefrom"), _import),
    **dict.fromkeys(("subfile", "subfileinclude", "includestandalone"), _subfile),
    "include": _include_page,
    "includeonly": _include_only,
    "endinput": _end_input,
}
