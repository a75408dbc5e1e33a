"""What every way of setting an exhibit in a box has to say for itself."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar


@dataclass(frozen=True, slots=True)
class Fit:
    """`merit` is about 1 for an exhibit at its full size, and falls in step with the size of its lettering."""

    fits: bool
    merit: float


AnyFit = TypeVar("AnyFit", bound=Fit)


def best(choices: Iterable[AnyFit]) -> AnyFit:
    """The first of the best that fit. If none does, the last, which by convention is the most compact."""
    choices = list(choices)
    return max((choice for choice in choices if choice.fits), key=lambda choice: choice.merit, default=choices[-1])
