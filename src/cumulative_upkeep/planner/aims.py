"""What a plan aims for, and how far ahead it looks."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import field
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from .. import mana as solver
from ..engine.pools import burns_mana
from ..engine.sources import purse_of, untapped_sources
from ..engine.table import Table
from ..engine.winning import cannot_lose
from ..engine.zones import loses_by_drawing
from ..model import action, event, pile
from ..model.card import Card
from ..model.footprint import Aspect
from ..model.mana import Bill, Symbols
from ..model.position import Entry
from ..model.state import Permanent, State
from ..model.value import Value


class Goal(Value):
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
    """The aims, in order. Higher is better. `mana.budget` prices sources in the same order."""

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

JUDGED = Aspect.LIFE, Aspect.LIBRARY, Aspect.GAME, Aspect.STEPS, Aspect.SOURCES, Aspect.UNSPENT_MANA
"""The aspects of the player whose rules `Aims` consults when an upkeep ends."""
UNSCORED = frozenset({
    Aspect.GRAVEYARD, Aspect.EXILE, Aspect.LIBRARY_ORDER, Aspect.KEYWORDS, Aspect.TOUGHNESS,
    Aspect.UNTAPPING, Aspect.AGE_COUNTERS, Aspect.OTHER_COUNTERS, Aspect.PAYMENT,
})  # fmt: skip
"""A change to one of these is no better or worse, unless something reads it."""


class Standing(NamedTuple):
    """How far a line has come within the plan's turns, and what it has scored so far."""

    in_upkeep: bool = False
    """One of the upkeeps that are being planned is under way."""
    turn: int = 1
    banked: int = 0
    """The value kept in earlier turns."""
    given_up: int = 0
    land_to_play: bool = False


class Aims:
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
        under_way = (start.turn.active, start.turn.step) == (goal.player, "upkeep")
        self.start = Standing(under_way and bool(start.stack or start.turn.extra_upkeeps))
        table = Table(start, [])
        everything = start.permanents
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

    # The horizon

    def next_action(self, standing: Standing, state: State) -> action.Action:
        """What happens where the plan makes no choice."""
        if state.stack:
            return action.Resolve()
        if state.turn.step == "before":
            return action.Begin(self.player)
        if self.goal.land and standing.land_to_play and state.turn.step == "main":
            return action.Enter(Entry(self.goal.land), self.player)
        return action.Advance()

    def opens_upkeep(self, what: action.Action, state: State) -> bool:
        """Whether an action that has led to this state began one of the planned upkeeps."""
        moves_on = isinstance(what, action.Begin | action.Advance)
        return moves_on and (state.turn.active, state.turn.step) == (self.player, "upkeep")

    def after(
        self, standing: Standing, what: action.Action, events: Iterable[event.Event], state: State
    ) -> Standing:
        return standing._replace(
            in_upkeep=standing.in_upkeep or self.opens_upkeep(what, state),
            given_up=standing.given_up + sum(map(self._cards_given_up, events)),
            land_to_play=standing.land_to_play and not isinstance(what, action.Enter),
        )

    def turns_left(self, standing: Standing) -> int:
        """After this one."""
        return self.turns - standing.turn

    def next_turn(self, standing: Standing, score: Score) -> Standing:
        """After an upkeep that came to this score by itself."""
        banked = standing.banked + score.value
        return Standing(False, standing.turn + 1, banked, -score.cards, self.goal.land is not None)

    def total(self, standing: Standing, score: Score) -> Score:
        """The whole plan's, if it ends with this upkeep. A game that is won keeps its value."""
        return score._replace(value=standing.banked + score.value * (self.turns_left(standing) + 1))

    # The aims

    def score(self, standing: Standing, table: Table) -> Score:
        """Of the upkeep that has just ended, whether or not it is within the limits."""
        return Score(
            1, self.value(table), self.life(table), -standing.given_up, -self.tapped(table)
        )

    def _entry(self, permanent: Permanent) -> int:
        if permanent.id in self._worth or not 0 < permanent.id < self.first_new_id:
            return permanent.id
        return self._ids[bisect_right(self._ids, permanent.id) - 1]

    def worth(self, permanent: Permanent) -> int:
        """Of one copy. What enters during the plan is worth nothing."""
        return self._worth.get(self._entry(permanent), 0)

    def is_at_stake(self, permanent: Permanent) -> bool:
        """Whether it has a value or a cumulative upkeep."""
        return self._entry(permanent) in self._at_stake

    def keeps(self, table: Table) -> list[Permanent]:
        everything = (*table.permanents.values(), *table.phased_out.values())
        return sorted(p for p in everything if p.controller == self.player and self.is_at_stake(p))

    def value(self, table: Table) -> int:
        return sum(self.worth(p) * p.copies for p in self.keeps(table))

    def life(self, table: Table) -> int:
        player = table.players[self.player]
        return player.life - self.burns(table) * sum(amount for _, amount in player.pool)

    def burns(self, table: Table) -> bool:
        """Whether mana that floats at the end of the upkeep will cost life."""
        return not (table.over or self.mana_on_trust) and burns_mana(table, self.player)

    def is_card(self, permanent: Permanent) -> bool:
        """Whether its going counts as a card given up."""
        return permanent.owner == self.player and not permanent.token

    def _cards_given_up(self, happened: event.Event) -> int:
        if isinstance(happened, event.Left) and happened.to in ("graveyard", "exile"):
            return happened.permanent.copies * self.is_card(happened.permanent)
        if isinstance(happened, event.CardsMoved) and happened.to in ("graveyard", "exile"):
            mine = happened.player == self.player and happened.source in ("hand", "library")
            return pile.size(happened.cards) * mine
        return 0

    def tapped(self, table: Table) -> int:
        mine = (p for p in table.permanents.values() if p.controller == self.player)
        return sum(p.copies for p in mine if p.tapped)

    # The limits

    def is_new(self, kept: frozenset[int]) -> bool:
        return not any(kept <= known for known in self.known_sets)

    def least_life(self, table: Table) -> int | None:
        if table.over or cannot_lose(table, self.player):
            return self.goal.min_life
        return max(1, self.goal.min_life or 0)

    def is_lost(self, table: Table) -> bool:
        """Now, or in the draw step that follows."""
        draws = self.minds_the_draw and not table.over
        return table.players[self.player].lost or (draws and loses_by_drawing(table, self.player))

    def accepts(self, table: Table) -> bool:
        """Whether an upkeep that has really been played ends within the limits."""
        least = self.least_life(table)
        if self.is_lost(table) or (least is not None and self.life(table) < least):
            return False
        if not self.reserve or table.over:
            return True
        purse = untapped_sources(purse_of(table, self.player, "spell"))
        return solver.cheapest(purse, Bill(self.reserve, purpose="spell")) is not None
