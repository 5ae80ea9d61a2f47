"""What is coming on a table, found by having the engine play it on a copy of the game."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..engine.board import Scope
from ..engine.dues import dues
from ..engine.game import Game
from ..engine.table import Table
from ..engine.untracked import unseen_by
from ..model import action
from ..model.ability import Ability, Activated, CumulativeUpkeep, Enters, ManaAbility, Triggered
from ..model.cost import Repeated
from ..model.decision import Pay, Shortfall
from ..model.errors import LimitExceeded
from ..model.event import UpkeepDue
from ..model.mana import Payment
from ..model.selector import Selector
from ..model.state import StackItem, State
from ..model.static import Enchant, Protection
from ..model.value import parts_within
from ..script import outlook
from ..script.choosing import finish, loses_the_game, simple_answer
from ..script.mana_policy import choose_payment, terms_of

TURNS_SHOWN = 4
"""An upkeep that is under way is the first of them."""
TRIED_AHEAD = 12
SECONDS_OF_TRIALS = 0.5
"""Payments are tried out for so many abilities down the stack, or this long."""

Prices = dict[int, list[Repeated]]
"""One turn's cumulative upkeeps, by the id of their permanent."""


class Schedule(NamedTuple):
    now: Prices
    """Those on the stack."""
    coming: list[Prices]


class Trial(NamedTuple):
    """How paying would go."""

    game: Game
    """The board at that moment."""
    payment: Payment | None
    shortfall: Shortfall | None
    fatal: bool


def schedules(state: State, players: Sequence[str]) -> dict[str, Schedule]:
    try:
        payments = outlook.coming_payments(state, players, TURNS_SHOWN)
    except LimitExceeded:
        payments = {player: [] for player in players}
    found = {}
    for player, schedule in payments.items():
        turns = list(map(_by_permanent, schedule))
        now = turns.pop(0) if turns and dues(state.stack, player) else {}
        found[player] = Schedule(now, turns)
    return found


def _by_permanent(turn: list[UpkeepDue]) -> Prices:
    prices: Prices = {}
    for due in turn:
        prices.setdefault(due.permanent.id, []).append(due.price)
    return prices


def trials(state: State, clock: Callable[[], float]) -> dict[int, Trial]:
    """For each cumulative upkeep near the top of the stack, if all that can be paid are."""
    game, found, deadline = Game(state), {}, clock() + SECONDS_OF_TRIALS
    try:
        for _ in range(TRIED_AHEAD):
            if clock() > deadline or not dues(game.stack):
                break
            game.do(action.Resolve())
            while decision := game.decision:
                if not (isinstance(decision, Pay) and decision.item and decision.about == "upkeep"):
                    game.answer(simple_answer(decision))
                    continue
                payment = decision.cheapest and choose_payment(game, terms_of(decision))
                fatal = payment is not None and loses_the_game(game, decision, payment)
                found[decision.item.id] = Trial(
                    Game(game.state), payment, decision.shortfall, fatal
                )
                game.answer(False if fatal or payment is None else payment)
    except LimitExceeded:
        pass  # The command that gets there will say so.
    return found


def rest_of_turn(state: State) -> tuple[bool, str]:
    """Whether something triggers later in this turn, and whose upkeep is the next."""
    if state.over or state.turn.step == "before":
        return False, state.turn.active
    game, triggers = Game(state._replace(stack=(), waiting=())), False
    while not game.over:
        try:
            game.do(action.Advance())
            finish(game)
        except LimitExceeded:
            break
        if game.turn.step == "upkeep":
            break
        triggers = triggers or (bool(game.stack) and game.turn.step != "cleanup")
        if game.stack:
            game = Game(game.state._replace(stack=()))
    return triggers, game.turn.active


def reaching_unseen(state: State) -> dict[int, list[Ability]]:
    """By permanent, the abilities that the engine plays but that may touch untracked things."""
    table = Table(state, [])
    return {
        permanent.id: [
            ability
            for ability in table.traits(permanent).abilities
            if any(
                unseen_by(table, selector, Scope(permanent.controller, permanent.id))
                for selector in _reach(ability)
            )
        ]
        for permanent in table.battlefield()
    }


@lru_cache(maxsize=2048)
def _reach(ability: Ability) -> tuple[Selector, ...]:
    """Costs and activated abilities reach nothing until someone is asked about them."""
    quiet = CumulativeUpkeep | Activated | ManaAbility | Enchant | Protection
    over = isinstance(ability, Triggered) and ability.when == Enters()
    return () if over or isinstance(ability, quiet) else tuple(parts_within(ability, Selector))


def price_of(item: StackItem, stack: list[StackItem], now: Prices) -> Repeated | None:
    """An upkeep's own price, among those of its permanent. None if the permanent is gone."""
    theirs = (due.item for due in dues(stack[::-1], item.controller))
    same = [other.id for other in theirs if other.source.id == item.source.id]
    prices, nth = now.get(item.source.id, []), same.index(item.id)
    return prices[nth] if nth < len(prices) else None
