"""Where the slides stand after a merge: in the talk's order, but for what the author has placed."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from .draft import Piece


def arrange(kept: Sequence[Piece], new: Mapping[str, Piece], before: Sequence[str], now: Sequence[str]) -> list[Piece]:
    """Order the `kept` pieces and add the `new`. `before` and `now` are the ids as generated last time and this time.

    A slide that the author moved or added stays behind the one that it follows, or at the very start or end.
    """
    ranks = {name: rank for rank, name in enumerate(now)}
    steady = _unmoved([piece.id for piece in kept if piece.id and piece.id in ranks], before)
    last = max((index for index, piece in enumerate(kept) if piece.id in steady), default=len(kept) - 1)
    groups: dict[str | None, list[Piece]] = {None: []}
    for piece in kept[: last + 1]:
        if piece.id in steady:
            groups[piece.id] = []
        groups[next(reversed(groups))].append(piece)

    leaders = [name for name in groups if name]
    if not any(piece.loose and not piece.is_untouched for piece in kept):
        leaders.sort(key=ranks.__getitem__)

    followers: dict[str | None, list[Piece]] = {name: [] for name in groups}
    leader = None
    for name in now:
        if name in steady:
            leader = name
        elif name in new:
            followers[leader].append(new[name])
    arranged = [piece for name in (None, *leaders) for piece in _insert(groups[name], followers[name], name)]
    return [*arranged, *kept[last + 1 :]]


def _insert(group: list[Piece], new: list[Piece], leader: str | None) -> list[Piece]:
    """New slides go before loose text, which is mostly a heading or a switch for the slide after it."""
    at = next((index for index, piece in enumerate(group) if piece.loose and piece.id != leader), len(group))
    return [*group[:at], *new, *group[at:]]


def _unmoved(present: Sequence[str], generated: Sequence[str]) -> set[str]:
    """The most slides that still stand in their generated order: a longest increasing subsequence."""
    ranks = {name: rank for rank, name in enumerate(generated)}
    chains: list[tuple[str, ...]] = []
    for name in present:
        if name in ranks:
            length = bisect_left(chains, ranks[name], key=lambda chain: ranks[chain[-1]])
            chains[length : length + 1] = [(*(chains[length - 1] if length else ()), name)]
    return set(chains[-1]) if chains else set()
