"""Finding the picture files of `\\includegraphics` and its older relatives."""

import posixpath
import re
from collections.abc import Iterator

from ...exhibits import Image
from .commands import Role
from .context import Context
from .nodes import Command, Group, options, string

# In pdfTeX's order of preference.
_ENDINGS = (".pdf", ".png", ".jpg", ".jpeg", ".eps", ".ps")
_POINTS = {"": 1.0, "bp": 1.0, "px": 1.0, "pt": 72 / 72.27, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4, "em": 10.0}
_LENGTH = re.compile(r"(-?(?:\d{1,6}\.?\d*|\.\d+))\s*(bp|px|pt|in|cm|mm|em|)(?:\s+|$)")


def images(context: Context, command: Command) -> Iterator[Image]:
    """Warns of each file that is missing."""
    takes_keys = command.name in ("epsfig", "psfig")
    given = options(command.argument(0)) if takes_keys or command.name.startswith("include") else {}
    settings = {key: string(value) for key, value in given.items()}
    if takes_keys:
        names = [settings.get("file") or settings.get("figure", "")]
    else:
        names = list(map(string, command.arguments if command.name == "plottwo" else [command.last]))
    for name in names:
        name = re.sub(r"_(?:tex|t)$", "", name) if command.name == "@overlaid" else name.replace('"', "")
        if path := find_image(context, name, command):
            page, angle = (re.match(r"-?\d{1,4}", settings.get(key, "")) for key in ("page", "angle"))
            turn = int(angle[0]) % 360 if angle else 0
            yield Image(path, max(int(page[0]), 1) if page else 1, trim=_trim(settings), angle=turn)
        else:
            context.notices.add(
                f"cannot find the picture {name} as PDF, PNG, JPEG or EPS; it is left out", command.position
            )


def find_image(context: Context, name: str, command: Command) -> str | None:
    declared = [each for each in context.declarations if each.role is Role.GRAPHICS_PATH]
    paths = [string(node.body) for each in declared[::-1] for node in each.last if isinstance(node, Group)]
    paths += [string(each.last) for each in declared if not any(isinstance(node, Group) for node in each.last)]
    folders = [command.folder, "", *paths, *(posixpath.join(command.folder, path) for path in paths)]
    folders += [posixpath.dirname(command.position.file), "..", *(posixpath.join("..", path) for path in paths)]
    stem, ending = posixpath.splitext(name)
    if ending.lower() in _ENDINGS:
        groups = [[name], [f"{stem}-eps-converted-to.pdf", *(stem + other for other in _ENDINGS)]]
    else:
        stem = stem if ending in (".svg", ".pgf") else name
        groups = [[stem + other for other in _ENDINGS], [f"{stem}-eps-converted-to.pdf"]]
    searches = (
        [posixpath.join(folder, each) for each in group] for group in groups for folder in dict.fromkeys(folders)
    )
    return next(filter(None, map(context.sources.find, searches)), None)


def _trim(settings: dict[str, str]) -> tuple[float, float, float, float] | None:
    """Without `clip` the trimmed margins still print, so nothing is cut."""
    lengths = [round(float(size) * _POINTS[unit], 2) for size, unit in _LENGTH.findall(settings.get("trim", ""))]
    if len(lengths) != 4 or settings.get("clip", "false") == "false":
        return None
    left, bottom, right, top = (max(length, 0.0) for length in lengths)
    return left, bottom, right, top
