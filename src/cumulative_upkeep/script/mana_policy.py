"""Which mana to pay with, so that the cumulative upkeeps still on the stack stay payable."""

from collections.abc import Callable, Collection
from functools import cache
from itertools import islice
from typing import NamedTuple, cast

from .. import mana as solver
from ..engine.game import Game
from ..model import action, cost, event
from ..model.ability import CumulativeUpkeep
from ..model.decision import Answer, Pay
from ..model.errors import IllegalMove
from ..model.event import Outcome
from ..model.mana import Bill, Payment, Pool, Purse, pool_of
from ..model.state import StackItem
from .choosing import loses_the_game, simple_answer

LOOK_AHEAD = 32
"""How many abilities down the stack the choice of mana looks."""
MOST_TRIALS = 160
"""How many resolutions are spent on other ways to pay, when the obvious ones strand an upkeep."""


class _Due(NamedTuple):
    """A later cumulative upkeep's bill, or (with no item) mana that arrives before the next."""

    item: int | None
    step: Bill | Pool


def careful_payment(
    game: Game,
    decision: Pay,
    declining: Collection[int] = (),
    purse: Purse | None = None,
    bill: Bill | None = None,
) -> Payment:
    """The pool first, then the least life, but never at a later upkeep's expense.

    `purse` and `bill` narrow the decision's own; the narrowed bill must be payable.
    """
    narrowed = purse is not None or bill is not None
    purse, bill = purse or decision.purse, bill or decision.bill
    cheapest = solver.cheapest(purse, bill) if narrowed else decision.cheapest
    assert cheapest is not None
    waiting = any(_is_wanted(item, decision.player, declining) for item in game.stack)
    if decision.on_trust or not (bill.symbols and waiting and _has_choice(purse)):
        return cheapest

    later = _payable_together(purse, bill, _later_bills(game, decision.player, declining))
    joint = solver.together(purse, [bill, *(due.step for due in later)])

    @cache
    def rank(payment: Payment) -> tuple[object, ...]:
        stranded = _stranded(game, decision.player, payment, later, declining)
        return stranded, -_from_pool(purse, payment), solver.life_cost(payment)

    best = min([joint[0], cheapest] if joint else [cheapest], key=rank)
    if True in cast(tuple[bool, ...], rank(best)[0]):
        trials = MOST_TRIALS // min(len(game.stack), LOOK_AHEAD)
        best = min([best, *islice(solver.ways(purse, bill), trials)], key=rank)
    return best


def _is_wanted(item: StackItem | None, player: str, declining: Collection[int]) -> bool:
    return (
        item is not None
        and isinstance(item.ability, CumulativeUpkeep)
        and item.controller == player
        and item.id not in declining
    )


def _has_choice(purse: Purse) -> bool:
    ways = {way for source in purse.sources for way in source.yields}
    kinds = {mana for way in ways for mana, _ in way.makes} | {mana for mana, _ in purse.pool}
    return len(kinds) > 1 or len(ways) > 1 or len(purse.sources) in range(2, LOOK_AHEAD)


def _from_pool(purse: Purse, payment: Payment) -> int:
    held = dict(purse.pool)
    used = pool_of([*payment.spend, *(fed for tap in payment.taps for fed in tap.feed)])
    return sum(min(amount, held.get(mana, 0)) for mana, amount in used)


def _play_on(trial: Game, answer: Callable[[Pay], Answer]) -> None:
    """Finish the action under way, and resolve what lies below it."""
    floor = max(0, len(trial.stack) - LOOK_AHEAD)
    for _ in range(4 * LOOK_AHEAD):
        while decision := trial.decision:
            trial.answer(answer(decision) if isinstance(decision, Pay) else simple_answer(decision))
        if len(trial.stack) <= floor:
            return
        trial.do(action.Resolve())


def _affordable(
    trial: Game, decision: Pay, payment: Payment | None, declining: Collection[int]
) -> Answer:
    declined = decision.item is not None and decision.item.id in declining
    if payment is None or (
        decision.optional and (declined or loses_the_game(trial, decision, payment))
    ):
        return False
    return payment


def _later_bills(game: Game, player: str, declining: Collection[int]) -> list[_Due]:
    """What the rest of the stack will ask for and add, were mana no object."""
    state = game.state
    rich = tuple(
        p._replace(untracked=p.untracked | {"mana"}) if p.name == player else p
        for p in state.players
    )
    trial = Game(state._replace(players=rich))
    dues: list[_Due] = []
    seen = 0

    def answer(decision: Pay) -> Answer:
        nonlocal seen
        for each in trial.events[seen:]:
            if isinstance(each, event.PoolChanged) and (each.player, each.how) == (player, "added"):
                dues.append(_Due(None, each.mana))
        seen = len(trial.events)
        payment = _affordable(trial, decision, decision.cheapest, declining)
        bill = decision.bill
        if payment and decision.item and _is_wanted(decision.item, player, declining):
            dues.append(_Due(decision.item.id, bill))
        return payment

    _play_on(trial, answer)
    return dues


def _payable_together(purse: Purse, bill: Bill, dues: list[_Due]) -> list[_Due]:
    """Each in its turn, as long as those before it can be paid too."""
    if solver.together(purse, [bill, *(due.step for due in dues)]):
        return dues
    kept: list[_Due] = []
    for due in dues:
        if due.item is None or solver.together(purse, [bill, *(d.step for d in kept), due.step]):
            kept.append(due)
    return kept


def _stranded(
    game: Game, player: str, payment: Payment, later: list[_Due], declining: Collection[int]
) -> tuple[bool, ...]:
    """For each wanted upkeep below, whether the engine leaves it unpaid after this payment."""
    trial = game.copy()
    wanted = [i.id for i in reversed(trial.stack[-LOOK_AHEAD:]) if _is_wanted(i, player, declining)]
    try:
        trial.answer(payment)
    except IllegalMove:
        return (True,) * (len(wanted) + 1)
    places = {due.item: at for at, due in enumerate(later)}

    def answer(decision: Pay) -> Answer:
        at = places.get(decision.item.id) if decision.item else None
        chosen = decision.cheapest
        if (
            chosen
            and at is not None
            and decision.bill.symbols
            and not isinstance(decision.price.unit, cost.AllOf)
        ):
            rest = (due.step for due in later[at + 1 :])
            chosen = (solver.together(decision.purse, [decision.bill, *rest]) or (chosen,))[0]
        return _affordable(trial, decision, chosen, declining)

    _play_on(trial, answer)
    paid = {
        each.item.id
        for each in trial.events
        if isinstance(each, event.UpkeepEnded) and each.outcome in (Outcome.PAID, Outcome.GONE)
    }
    return tuple(id not in paid for id in wanted)
