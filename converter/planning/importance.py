"""How likely a speaker is to show an exhibit."""

import json
import math
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from .. import maths
from ..exhibits import ExhibitKind, Formula, Picture, Statement
from ..language import Role
from ..text import RunKind, plain
from .formulas import lead_in_of, legend_of
from .mentions import Mentioned

WEIGHTS_FILE = Path(__file__).parent.parent / "models" / "exhibits" / "weights.json"
FLOATS = (ExhibitKind.FIGURE, ExhibitKind.TABLE)

CAPTION_CUES = {
    "overview": r"overview|architecture|framework|pipeline|schematic|illustrat|diagram|workflow|\bour model",
    "results": r"result|performance|compar|accurac|\bscores?\b|\berror|evaluation|state.of.the.art|\bf1\b|\bbleu\b",
    "example": r"example|sample|case study|qualitative",
    "detail": r"hyper.?param|notation|symbols|settings|configuration|statistics|list of",
    "ablation": r"ablation|effect of|impact of|varying",
}
_CUES = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in CAPTION_CUES.items()}
_DEFINING = re.compile(r"defin|objective|\bloss\b|model|minimi[sz]|maximi[sz]|propos|estimator|update|\bour\b")
_DERIVING = re.compile(
    r"\b(?:thus|hence|therefore|substitut|follows|then|similarly|note|recall|gives|yields|where|and$)"
)
_STATEMENT_WEIGHTS = {"theorem": 0.55, "proposition": 0.4, "definition": 0.3, "corollary": 0.3, "lemma": 0.22}
CROWDED_PANELS = 6  # more than these are too small to read from the back of a room
EQUATION_WIDTHS = (7, 34)  # em: narrower is a scrap of a derivation, wider cannot be taken in


def float_features(each: Mentioned, peers: Sequence[Mentioned]) -> dict[str, float]:
    """`peers` are the paper's exhibits of the same kind, in order."""
    caption = plain(each.exhibit.caption)[:160]
    cues = {name: float(bool(pattern.search(caption))) for name, pattern in _CUES.items()}
    rank = next(index for index, peer in enumerate(peers) if peer is each)
    earlier_results = any(_CUES["results"].search(plain(peer.exhibit.caption)[:160]) for peer in peers[:rank])
    features = cues | {
        "bias": 1.0,
        "mentions": math.log1p(len(each.sentences)),
        "first": float(rank == 0),
        "lateness": rank / len(peers),
        "peers": math.log(len(peers)),
        "first results": cues["results"] * (not earlier_results),
        "in evaluation": float(each.part.role is Role.EVALUATION),
    }
    return {f"{each.exhibit.kind} {name}": value for name, value in features.items()}


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


def chance_of_showing(each: Mentioned, peers: Sequence[Mentioned]) -> float:
    """A logistic regression on what authors showed."""
    logit = sum(_weights()[name] * value for name, value in float_features(each, peers).items())
    return 1 / (1 + math.exp(-logit))


def importance(each: Mentioned, peers: Sequence[Mentioned]) -> float:
    """From 0 to about 1. There is no data on equations, theorems and code, so those go by rule of thumb."""
    exhibit, body = each.exhibit, each.exhibit.body
    referred = 0.08 * min(len(each.sentences), 3)
    if exhibit.kind in FLOATS:
        crowded = isinstance(body, Picture) and len(body.panels) > CROWDED_PANELS
        # The data are talks on language, which favour tables; on a slide a figure is the better of the two.
        value = chance_of_showing(each, peers) + 0.25 * (exhibit.kind is ExhibitKind.FIGURE) + referred / 2
        return value * (0.6 if crowded else 1) * (1 if exhibit.caption else 0.4)
    if exhibit.kind is ExhibitKind.EQUATION:
        return _equation_importance(each, referred)
    if isinstance(body, Statement):
        return _STATEMENT_WEIGHTS.get(body.name.lower(), 0.1) + referred + 0.05 * bool(exhibit.caption)
    return (0.4 if exhibit.kind is ExhibitKind.ALGORITHM else 0.25) * (1 if exhibit.caption else 0.5) + referred


def _equation_importance(each: Mentioned, referred: float) -> float:
    lead_in = lead_in_of(each)
    if not lead_in:
        return 0.0
    words = plain(lead_in).lower()
    value = 0.2 + referred + 0.12 * bool(_DEFINING.search(words)) + 0.1 * bool(legend_of(each))
    value += 0.06 * (each.part.role is Role.METHOD) - 0.1 * bool(_DERIVING.search(words))
    value -= 0.15 * any(run.kind is RunKind.REFERENCE for run in lead_in)
    if isinstance(body := each.exhibit.body, Formula):
        width, _ = maths.extent(body.source, display=True)
        value -= 0.15 * (not EQUATION_WIDTHS[0] <= width <= EQUATION_WIDTHS[1])
    return value
