"""How likely a speaker is to show an exhibit."""

import re
from collections.abc import Sequence

from .. import maths
from ..exhibits import ExhibitKind, Formula, Picture, Statement
from ..language import Role
from ..language.terms import terms_of
from ..text import RunKind, plain
from .formulas import lead_in_of, legend_of, name_of, runs_on
from .mentions import Mentioned

FLOATS = (ExhibitKind.FIGURE, ExhibitKind.TABLE)

RESULTS = r"result|performance|compar|accurac|\bscores?\b|\berror|evaluation|\bf1\b|\bbleu\b"
# What the opening of a caption adds to a figure's and to a table's importance.
CAPTION_CUES = (
    (r"overview|architecture|framework|pipeline|schematic|illustrat|diagram|workflow|\bour model", 0.2, 0.0),
    (RESULTS, 0.03, 0.12),
    (r"hyper.?param|notation|symbols|settings|configuration|statistics|list of", -0.15, -0.15),
    (r"^same as|^as (?:in )?fig|^similar to|continued", -0.3, -0.3),
)
CAPTION_OPENING = 160  # characters
_DEFINING = re.compile(r"defin|objective|\bloss\b|model|minimi[sz]|maximi[sz]|propos|estimator|update|\bour\b")
_DERIVING = re.compile(
    r"\b(?:thus|hence|therefore|substitut|follows|then|similarly|note|recall|gives|yields|where|and$)"
)
_BACK_REFERENCE = re.compile(r"^(?:that|it|which|if|since|because)\b|\b(?:this|these|above|previous|latter|later)\b")
_STATEMENT_WEIGHTS = {"theorem": 0.55, "proposition": 0.4, "definition": 0.3, "corollary": 0.3, "lemma": 0.22}
CROWDED_PANELS = 6  # more than these are too small to read from the back of a room
EQUATION_WIDTHS = (7, 34)  # em: narrower is a scrap of a derivation, wider cannot be taken in


def importance(each: Mentioned, peers: Sequence[Mentioned]) -> float:
    """From 0 to about 1. `peers` are the paper's exhibits of the same kind, in order."""
    exhibit, body = each.exhibit, each.exhibit.body
    referred = 0.06 * min(len(each.sentences), 3)
    if exhibit.kind in FLOATS:
        return _float_importance(each, peers, referred)
    if exhibit.kind is ExhibitKind.EQUATION:
        return _equation_importance(each, referred)
    if isinstance(body, Statement):
        return _STATEMENT_WEIGHTS.get(body.name.lower(), 0.1) + referred + 0.05 * bool(exhibit.caption)
    return (0.4 if exhibit.kind is ExhibitKind.ALGORITHM else 0.25) * (1 if exhibit.caption else 0.5) + referred


def _opening(each: Mentioned) -> str:
    return plain(each.exhibit.caption)[:CAPTION_OPENING].lower()


def _float_importance(each: Mentioned, peers: Sequence[Mentioned], referred: float) -> float:
    is_figure = each.exhibit.kind is ExhibitKind.FIGURE
    caption = _opening(each)
    value = (0.55 if is_figure else 0.4) + referred + 0.08 * (each.part.role is Role.EVALUATION)
    value += sum(figure if is_figure else table for cue, figure, table in CAPTION_CUES if re.search(cue, caption))
    # The main result comes first; those after it are mostly variations.
    main_result = next((peer for peer in peers if re.search(RESULTS, _opening(peer))), None)
    value += 0.15 * (each is main_result) + 0.08 * (is_figure and each is peers[0])
    crowded = isinstance(each.exhibit.body, Picture) and len(each.exhibit.body.panels) > CROWDED_PANELS
    return value * (0.6 if crowded else 1) * (1 if caption else 0.4)


def _equation_importance(each: Mentioned, referred: float) -> float:
    lead_in = lead_in_of(each)
    words = plain(lead_in).lower()
    if len(terms_of(lead_in)) < 2 or _BACK_REFERENCE.search(words):  # "We know that", "This gives"
        return 0.0
    value = (
        0.12 + 0.1 * bool(name_of(each)) + referred + 0.12 * bool(_DEFINING.search(words)) + 0.1 * bool(legend_of(each))
    )
    value += 0.06 * (each.part.role is Role.METHOD) - 0.1 * bool(_DERIVING.search(words))
    value -= 0.15 * runs_on(each) + 0.15 * any(run.kind is RunKind.REFERENCE for run in lead_in)
    if isinstance(body := each.exhibit.body, Formula):
        width, _ = maths.extent(body.source, display=True)
        value -= 0.15 * (not EQUATION_WIDTHS[0] <= width <= EQUATION_WIDTHS[1])
    return value
