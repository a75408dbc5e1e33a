"""Content words, and how alike two texts are by them."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

import Stemmer

from ..text import Run, RunKind

STOP_WORDS = frozenset(
    """a about above across after again against all almost along already also although always am among an and another
    any are around as at be because been before being below besides between both but by can cannot could did do does
    doing done down due during e each eg either else enough et al etc even ever every few for from further g had has
    have having he hence her here him his how however i ie if in indeed into is it its itself just least less made
    many may me might more moreover most much must my namely neither nevertheless next no nor not now of off often on
    once one only onto or other others otherwise our ours out over own per perhaps rather s same several she should
    since so some still such than that the their them themselves then there thereby therefore these they this those
    though through throughout thus to together too toward towards under until up upon us very via was we well were
    what when where whereas whether which while who whom whose why will with within without would yet you your
    """.split()  # noqa: SIM905
)
_WORD = re.compile(r"[^\W_]+")
_STEMMER = Stemmer.Stemmer("english", 0)
_WORDY = (RunKind.TEXT, RunKind.CODE, RunKind.LINK)


@cache
def stem(word: str) -> str:
    return str(_STEMMER.stemWord(word.lower()))


def terms(words: str) -> tuple[str, ...]:
    """The stems of the content words, in order."""
    return tuple(stem(word) for word in _WORD.findall(words.lower()) if word not in STOP_WORDS)


def terms_of(text: Iterable[Run]) -> tuple[str, ...]:
    return terms("".join(run.text if run.kind in _WORDY else " " for run in text))


def cosine(left: Iterable[str], right: Iterable[str]) -> float:
    a, b = Counter(left), Counter(right)
    shared = sum(count * b[term] for term, count in a.items() if term in b)
    return shared / math.sqrt(sum(n * n for n in a.values()) * sum(n * n for n in b.values())) if shared else 0.0
