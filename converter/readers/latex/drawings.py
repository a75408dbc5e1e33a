"""A TikZ picture with just the packages, libraries, colours and styles that it needs."""

import re
from collections import Counter
from collections.abc import Iterator

from ...exhibits import Drawing, Panel, Picture
from ...text import Position, plain
from .budget import Budget
from .commands import COMMANDS, Role
from .context import Context
from .environments import Setting
from .graphics import find_image
from .inline import typeset
from .nodes import Command, Environment, Node, descendants
from .tokens import TEXT, Token, entries, source_of

# A package, and the sign that a picture needs it.
_PACKAGES = {
    "pgfplots": r"\\begin\{(?:\w*axis|groupplot)\}|\\pgfplots|\\usepgfplotslibrary",
    "pgfplotstable": r"\\pgfplotstable",
    "tikz-cd": r"\\begin\{tikzcd\}",
    "circuitikz": r"\\begin\{circuitikz\}",
    "tikz-3dplot": r"\\tdplot",
    "tikz-qtree": r"\\Tree\b",
    "amsmath": r"\$|\\text\b",
    "amssymb": r"\$|\\checkmark",
    "mathtools": r"\\coloneqq|\\math[clr]lap",
    "mathrsfs": r"\\mathscr",
    "makecell": r"\\makecell",
    "contour": r"\\contour",
    "bm": r"\\bm\b",
    "siunitx": r"\\(?:SI|si|num|qty|unit)\b",
    "ifthen": r"\\ifthenelse",
    "pifont": r"\\ding\b",
    "booktabs": r"\\(?:top|mid|bottom)rule",
    "url": r"\\url\b",
}
# Libraries that a picture needs only if it shows this sign. Any other that the paper loads is kept.
_LIBRARIES = {
    "external": r"(?!)",
    "positioning": r"=\s*[^,\]]*\bof\b|(?:above|below|left|right)\s*=|on grid",
    "calc": r"\(\s*\$|\blet\b",
    "fit": r"\bfit\b",
    "backgrounds": r"background|framed|gridded",
    "patterns": r"pattern",
    "matrix": r"matrix",
    "automata": r"\bstate\b|initial|accepting",
    "chains": r"chain",
    "shadows": r"shadow",
    "spy": r"\bspy\b",
    "intersections": r"intersection|name path",
    "mindmap": r"mindmap|concept",
    "decorations": r"decorat|snake",
    "groupplots": r"groupplot",
    "fillbetween": r"fill ?between|name path|soft clip",
    "statistics": r"boxplot|hist",
}
_COLOUR_SETS = {"dvipsnames": "dvipsnam.def", "svgnames": "svgnam.def", "x11names": "x11nam.def"}
_TEXT_COMMAND = re.compile(r"\\([a-zA-Z]+)\*?(?:\[[^\]]*\])*\{([^{}]*)\}")
_DATA_FILE = re.compile(r"(?:\btable|\bfile|\\pgfplotstableread)\s*(?:\[[^\]]*\])?\s*\{([^{}\n\\]+\.\w+)\}")
_PICTURE_FILE = re.compile(r"((?:\\includegraphics|\bgraphics)\s*(?:\[[^\]]*\])?\s*)\{([^{}]+)\}")
_STYLE_NAME = re.compile(r"\s*([^/=]+?)\s*/\.(?:style|pic|code|append style|initial|default|tip|n args|store in)")


def setups_by_drawing(nodes: list[Node], budget: Budget) -> dict[int, list[Command]]:
    """Plotting tools declare the same colour names anew for each figure, so the order matters."""
    setups: dict[int, list[Command]] = {}
    so_far: list[Command] = []
    for node in descendants(nodes):
        if isinstance(node, Command) and node.role is Role.DRAWING_SETUP:
            so_far.append(node)
        elif isinstance(node, Environment) and node.setting is Setting.DRAWING:
            budget.spend(len(so_far), node.position)
            setups[id(node)] = list(so_far)
    return setups


def drawn_picture(context: Context, picture: Environment) -> Picture | None:
    drawing = _drawing(context, picture)
    return Picture((Panel(drawing),)) if drawing else None


def _drawing(context: Context, picture: Environment) -> Drawing | None:
    if not context.trusted:
        message = "TikZ from an archive can run any TeX command, so it is left out; pass --trust if you trust the paper"
        context.notices.add(message, picture.position)
        return None
    body = _printed(context, _source(picture.body), picture.position)
    source = f"\\begin{{{picture.name}}}{body}\\end{{{picture.name}}}"
    declared = context.drawing_setups.get(id(picture), [])
    setup = _setup(declared, source)
    whole = "\n".join([*(line for _, line in setup), source])
    files = _files(context, whole, picture.position)
    if files is None:
        return None
    source = _PICTURE_FILE.sub(lambda found: f"{found[1]}{{{files[found[2]]}}}", source)
    # What the paper declares more than once goes with the picture, or two figures would clash in the deck.
    counts = Counter(
        name for each in context.declarations if each.role is Role.DRAWING_SETUP for name, _ in _declared(each)
    )
    local = [line for name, line in setup if name and counts[name] > 1 and "newlength" not in line]
    packages = ["tikz", *(name for name, sign in _PACKAGES.items() if re.search(sign, whole))]
    preamble = [
        *(f"\\usepackage{{{name}}}" for name in packages),
        *_libraries(declared, whole, "pgfplots" in packages),
        *_colour_names(context, whole),
        *(line for _, line in setup if line not in local),
    ]
    source = "%\n".join(["{", *local, source + "}"]) if local else source
    return Drawing(source, tuple(dict.fromkeys(preamble)), tuple(dict.fromkeys(files.values())))


def _colour_names(context: Context, source: str) -> list[str]:
    """Beamer has loaded xcolor by now, so its sets of names cannot be asked for as options."""
    asked = ",".join(context.packages.values())
    is_used = re.search(r"(?:[=\[,!]|color\{)\s*[A-Z][a-z]{2,}[A-Za-z]*\d?\s*[],!}]", source)
    return [f"\\input{{{file}}}" for option, file in _COLOUR_SETS.items() if is_used and option in asked]


def _source(nodes: list[Node] | None) -> str:
    source = source_of(node for node in nodes or () if isinstance(node, Token))
    return re.sub(r"\n\s*\n", "\n", source)


def _printed(context: Context, source: str, position: Position) -> str:
    """Put their text in the place of references, citations and terms, which the deck could not resolve."""

    def text(found: re.Match[str]) -> str:
        role = COMMANDS.get(found[1], (Role.UNKNOWN, ""))[0]
        if role not in (Role.REFERENCE, Role.CITATION, Role.TERM, Role.LABEL):
            return found[0]
        command = Command(found[1], role, position, [[Token(TEXT, found[2], position)]])
        return (
            "{" + re.sub(r"([%&#_])", r"\\\1", plain(typeset(context, [command]))) + "}"
            if role is not Role.LABEL
            else ""
        )

    # A stock TeX Live has neither these fonts nor the icons.
    source = re.sub(r"\\fa[A-Z]\w*", "{}", re.sub(r"\\math(?:bbm|ds)\b", r"\\mathbf", source))
    return _TEXT_COMMAND.sub(text, source)


def _files(context: Context, source: str, position: Position) -> dict[str, str] | None:
    """Where each file that the picture names is; None if one is missing."""
    files = {name: context.sources.find([name]) for name in _DATA_FILE.findall(source)}
    for _, name in _PICTURE_FILE.findall(source):
        files[name] = find_image(context, name, Command("includegraphics", Role.GRAPHIC, position))
    for name in (name for name, path in files.items() if not path):
        context.notices.add(f"cannot find {name}, so the drawing that uses it is left out", position)
        return None
    return {name: path for name, path in files.items() if path}


def _libraries(declared: list[Command], source: str, has_plots: bool) -> Iterator[str]:
    for command in declared:
        if command.name.endswith("library") and (has_plots or "plots" not in command.name):
            for name in filter(None, map(str.strip, _source(command.last).split(","))):
                is_needed = re.search(_LIBRARIES.get(name.split(".")[0], ""), source)
                if is_needed and (has_plots or "pgfplots" not in name):
                    yield f"\\{command.name}{{{name}}}"


def _setup(declared: list[Command], source: str) -> list[tuple[str, str]]:
    """The declarations that the picture uses, directly or through one another, in the paper's order."""
    has_plots = bool(re.search(_PACKAGES["pgfplots"], source))
    own_lengths = {_source(command.last) for command in declared if command.name == "@newlength"}
    candidates = [
        each
        for command in declared
        if (has_plots or "plots" not in command.name)
        and (command.name != "setlength" or _source(command.argument(0)) in own_lengths)
        for each in _declared(command)
    ]
    chosen: set[int] = set()
    searched = source
    while added := [
        index for index, (name, _) in enumerate(candidates) if index not in chosen and _mentions(searched, name)
    ]:
        chosen.update(added)
        searched = "\n".join(candidates[index][1] for index in added)
    # Of several values for one colour or length, the last holds.
    last = {
        line.partition("}")[0] if line.startswith(("\\definecolor", "\\setlength")) else line: (name, line)
        for name, line in map(candidates.__getitem__, sorted(chosen))
    }
    return list(last.values())


def _mentions(source: str, name: str) -> bool:
    start = "" if name.startswith("\\") else "(?<![a-zA-Z])"
    return not name or (name in source and bool(re.search(f"{start}{re.escape(name)}(?![a-zA-Z])", source)))


def _declared(command: Command) -> Iterator[tuple[str, str]]:
    """Preamble lines, each with the name that it declares, or none if it affects every picture."""
    name = command.name
    arguments = [" ".join(_source(argument).split()) for argument in command.arguments]
    if name.endswith(("set", "keys")):
        for entry in entries(arguments[0]):
            style = _STYLE_NAME.match(entry)
            is_general = not style or style[1].startswith("every ")
            if "external" not in entry:
                yield "" if is_general or not style else style[1], f"\\{name}{{{entry}}}"
    elif name == "@newlength":
        yield arguments[0], f"\\newlength{{{arguments[0]}}}"
    elif name == "tikzstyle":
        yield (
            "" if arguments[0].startswith("every ") else arguments[0],
            f"\\tikzset{{{arguments[0]}/.style={{{arguments[1]}}}}}",
        )
    elif name == "pgfplotstableread":
        yield arguments[2], f"\\{name}[{arguments[0]}]{{{_source(command.argument(1))}}}{arguments[2]}"
    elif not name.endswith("library"):
        yield (
            "pgfonlayer" if "layer" in name else arguments[0],
            f"\\{name}" + "".join(f"{{{each}}}" for each in arguments),
        )
