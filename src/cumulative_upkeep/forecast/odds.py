"""The figures that need no simulation."""

from math import comb, sqrt

OPENING_HAND = 7
_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. Unlike the usual one, it holds at 0% and 100%."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((centre + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return (low if successes else 0.0), (high if successes < trials else 1.0)


def drawn_by(turn: int, copies: int, deck: int, *, draws_first: bool) -> float:
    """The chance of having seen a copy by this turn's draw, with no mulligan."""
    seen = min(deck, OPENING_HAND + turn - (not draws_first))
    return 1 - comb(deck - copies, seen) / comb(deck, seen)
