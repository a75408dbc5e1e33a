"""Which of a project's .tex files is the paper."""

import posixpath
import re
from collections.abc import Collection, Mapping

from ...problems import InputError
from ...text import Position

SLIDE_CLASSES = frozenset({"beamer", "ctexbeamer", "powerdot", "prosper", "ltx-talk"})
_PART_CLASSES = frozenset({"standalone", "subfiles", "letter", "scrlttr2", "a0poster", "tikzposter", "baposter"})
_USUAL_NAMES = frozenset({"main", "ms", "paper", "manuscript", "article", "thesis", "root"})
_SIDE_DOCUMENT = re.compile(
    r"supp|appendi|response|rebuttal|reply|review|cover|letter|template|sample|example|poster|diff|backup|highlights"
    r"|(?<![a-z])(?:old|copy|si)(?![a-z])"
)
_COMMENT = re.compile(r"(?<!\\)%.*")
_CLASS = re.compile(r"\\document(?:class|style)\s*(?:\[[^\]]{0,2000}\])?\s*\{\s*([^{}\s]*)")
_INCLUDED = re.compile(r"\\(?:input|include|subfile)\s*\{([^{}]{1,200})\}")
_PAPER_PARTS = (
    r"\\\w*title\b",
    r"\\begin\{abstract\}|\\abstract\b|\\input|\\include\b",
    r"\\section|\\input|\\include\b",
)


def choose_main(texts: Mapping[str, str], names: Collection[str], project: str) -> str:
    """`texts` holds the .tex files, and `names` all files. Raises `InputError` rather than guess between equals."""
    texts = {name: _COMMENT.sub("", text) for name, text in texts.items()}
    classes = {name: found[1] if (found := _CLASS.search(text)) else None for name, text in texts.items()}
    papers = [name for name in texts if classes[name] not in SLIDE_CLASSES]
    candidates = [name for name in papers if classes[name] or "\\begin{document}" in texts[name]]
    if not candidates and len(papers) == 1 and "\\section" in texts[papers[0]]:
        return papers[0]
    if not candidates:
        cause = "only Beamer decks" if texts and not papers else "no .tex file with a \\documentclass"
        raise InputError(f"no main file: it holds {cause}; give the paper's main .tex file", Position(project))
    included = {
        _stem(target) for name in papers for target in _INCLUDED.findall(texts[name]) if _stem(target) != _stem(name)
    }
    ranks = {name: _rank(name, texts[name], classes[name], included, names) for name in candidates}
    highest = max(ranks.values())
    best = sorted(name for name, rank in ranks.items() if rank == highest)
    if len(best) > 1:
        message = f"several files could be the paper ({', '.join(best[:6])}); give the one that you mean"
        raise InputError(message, Position(project))
    return best[0]


def _rank(name: str, text: str, kind: str | None, included: set[str], names: Collection[str]) -> tuple[int, ...]:
    """The signs of a main file, the most telling first."""
    return (
        kind not in _PART_CLASSES,
        _stem(name) not in included,
        not _SIDE_DOCUMENT.search(name.lower()),
        -name.count("/"),
        _stem(name).lower() in _USUAL_NAMES,
        posixpath.splitext(name)[0] + ".bbl" in names,
        sum(bool(re.search(part, text)) for part in _PAPER_PARTS),
    )


def _stem(name: str) -> str:
    return posixpath.basename(name).removesuffix(".tex")
