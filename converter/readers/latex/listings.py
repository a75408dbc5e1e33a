"""Program code, from verbatim environments and from files."""

import posixpath
import re
import textwrap

from ...exhibits import Code
from ...text import plain
from .context import Context
from .inline import typeset
from .listing_escapes import printed
from .nodes import Command, Environment, Node, options, string
from .tokens import VERBATIM, Token

_TAB = 4


def read_code(context: Context, node: Environment | Command) -> Code | None:
    given = {key: string(value) for key, value in options(node.argument(0)).items()}
    if isinstance(node, Environment):
        source = "".join(each.text for each in node.body if isinstance(each, Token) and each.kind is VERBATIM)
        source = source or _alltt(context, node)
        language = string(node.argument(1))
    else:
        name = string(node.last)
        found = context.sources.find([posixpath.join(node.folder, name), name, f"{name}.tex"])
        if (text := context.sources.text_if_readable(found)) is None:
            context.notices.add(f"cannot find the listing {name}; it is left out", node.position)
        source = _excerpt(text or "", given)
        language = string(node.argument(1)) if len(node.arguments) > 2 else ""
    source = printed(context, source, node.code_settings, node.position)
    lines = [line.rstrip() for line in source.expandtabs(_TAB).split("\n")]
    source = textwrap.dedent("\n".join(lines)).strip("\n")
    return (
        Code(source, re.sub(r"\[.*\]", "", language or node.code_settings.get("language", "")).lower())
        if source
        else None
    )


def _alltt(context: Context, environment: Environment) -> str:
    lines: dict[int | None, list[Node]] = {}
    for node in environment.body:
        lines.setdefault(node.position.line, []).append(node)
    return "\n".join(plain(typeset(context, line)) for line in lines.values())


def _excerpt(source: str, given: dict[str, str]) -> str:
    bounds = given.get("linerange") or f"{given.get('firstline', '')}-{given.get('lastline', '')}"
    found = re.match(r"(\d{0,9})-(\d{0,9})", bounds)
    first, last = (int(number or 0) for number in found.groups()) if found else (0, 0)
    return "\n".join(source.split("\n")[max(first - 1, 0) : last or None])
