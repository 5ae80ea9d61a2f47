"""A position as people describe it, before the engine gives it ids and timestamps."""

from .card import Card
from .rules import CURRENT, Edition
from .state import Player
from .value import value


@value
class Entry:
    """One line of a battlefield."""

    card: Card
    copies: int = 1
    handle: str | None = None
    counters: tuple[tuple[str, int], ...] = ()
    """Age counters among them."""
    tapped: bool = False
    phased_out: bool = False
    token: bool = False
    owner: str | None = None
    attached_to: str | None = None
    """A handle, a player's name, or a card's English name, tried in that order."""
    chosen: tuple[str, ...] = ()
    value: float | None = None
    """What keeping it is worth to the planner."""


@value
class Seat:
    player: Player
    battlefield: tuple[Entry, ...] = ()


@value
class Position:
    """Two to six seats in turn order. The nth entry, over all seats, gets `listed` = n."""

    seats: tuple[Seat, ...]
    edition: Edition = CURRENT
