"""What the player wants, and how good an outcome is."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from .. import mana as solver
from ..engine.sources import purse_of
from ..engine.table import Table
from ..engine.zones import draws_left
from ..model import pile, static
from ..model.card import Card
from ..model.mana import Bill, Symbols
from ..model.state import Permanent, State


@dataclass(frozen=True)
class Goal:
    player: str
    values: Mapping[int, float] = field(default_factory=dict)
    """By permanent id. The default is 1 for one with cumulative upkeep, and 0 for any other."""
    turns: int = 1
    min_life: int | None = None
    reserve: Symbols = ()
    """Mana that untapped sources must still be able to make after each upkeep."""
    land: Card | None = None
    """A land to play in each turn's main phase."""


class Score(NamedTuple):
    """Higher is better, field by field."""

    survives: int
    """1 for a line that does not lose the game and keeps within the limits."""
    value: int = 0
    life: int = 0
    cards: int = 0
    """Minus the cards given up."""
    untapped: int = 0
    """Minus the permanents left tapped."""


FAILURE = Score(0)
UNREACHABLE = Score(2)


class Judge:
    """A goal, applied to one board. Values are whole multiples of `unit`, so sums are exact."""

    def __init__(self, goal: Goal, start: State) -> None:
        self.goal = goal
        self.player = goal.player
        self.turns = goal.turns
        self.first_new_id = start.clock
        self.mana_on_trust = "mana" in start.player(goal.player).untracked
        self.reserve = () if self.mana_on_trust else goal.reserve
        self.minds_the_draw = True
        self.known_sets: list[frozenset[int]] = []
        """To find another plan: it must keep something that each of these lacks."""

        table = Table(start, [])
        everything = sorted([*table.permanents.values(), *table.phased_out.values()])
        upkeeps = [bool(table.traits(p).upkeeps) for p in everything]
        values = [
            Fraction(str(goal.values.get(p.id, int(has)))).limit_denominator(10**9)
            for p, has in zip(everything, upkeeps, strict=True)
        ]
        self.unit = Fraction(1, lcm(*(value.denominator for value in values)))
        self._ids = [p.id for p in everything]
        self._worth = {p.id: int(v / self.unit) for p, v in zip(everything, values, strict=True)}
        self._at_stake = {p.id for p, has in zip(everything, upkeeps, strict=True) if has}
        self._at_stake |= {id for id, worth in self._worth.items() if worth}

    def _entry(self, permanent: Permanent) -> int:
        if permanent.id in self._worth or permanent.id >= self.first_new_id:
            return permanent.id
        return self._ids[bisect_right(self._ids, permanent.id) - 1]

    def worth(self, permanent: Permanent) -> int:
        """Of one copy. What enters during the plan is worth nothing."""
        return self._worth.get(self._entry(permanent), 0)

    def keeps(self, table: Table) -> list[Permanent]:
        """The player's permanents that have a value or a cumulative upkeep."""
        everything = sorted([*table.permanents.values(), *table.phased_out.values()])
        mine = (p for p in everything if p.controller == self.player)
        return [p for p in mine if self._entry(p) in self._at_stake]

    def value(self, table: Table) -> int:
        return sum(self.worth(p) * p.copies for p in self.keeps(table))

    def is_new(self, kept: frozenset[int]) -> bool:
        return not any(kept <= known for known in self.known_sets)

    def least_life(self, table: Table) -> int | None:
        if table.held_by(static.YouCantLose, self.player) or table.over:
            return self.goal.min_life
        return max(1, self.goal.min_life or 0)

    def burns(self, table: Table) -> bool:
        """Whether mana that floats at the end of the upkeep will cost life."""
        spared = static.KeepMana, static.LostManaTurnsColorless, static.YourLifeCantChange
        return (
            table.edition.mana_burn
            and not (table.over or self.mana_on_trust)
            and not any(table.held_by(kind, self.player) for kind in spared)
        )

    def life(self, table: Table) -> int:
        player = table.players[self.player]
        return player.life - self.burns(table) * sum(amount for _, amount in player.pool)

    def is_lost(self, table: Table) -> bool:
        """Now, or by drawing from an empty library in the step that follows (CR 704.5b)."""
        player = table.players[self.player]
        if player.lost or table.over or not self.minds_the_draw:
            return player.lost
        limit = draws_left(table, self.player)
        saviours = static.YouCantLose, static.WinInsteadOfEmptyDraw
        return not (
            pile.size(player.library)
            or "library" in player.untracked
            or (limit and not limit[0])
            or any(table.held_by(kind, self.player) for kind in saviours)
        )

    def accepts(self, table: Table) -> bool:
        """Whether an upkeep that has really been played ends within the limits."""
        least = self.least_life(table)
        if self.is_lost(table) or (least is not None and self.life(table) < least):
            return False
        if not self.reserve or table.over:
            return True
        purse = purse_of(table, self.player, "spell")._replace(pool=())
        return solver.cheapest(purse, Bill(self.reserve, purpose="spell")) is not None

    def tapped(self, table: Table) -> int:
        mine = (p for p in table.permanents.values() if p.controller == self.player)
        return sum(p.copies for p in mine if p.tapped)
