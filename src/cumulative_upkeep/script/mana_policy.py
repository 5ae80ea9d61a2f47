"""Which mana to pay with, so that the cumulative upkeeps still on the stack stay payable."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from .. import mana as solver
from ..engine.game import Game
from ..model import action, cost, event
from ..model.ability import CumulativeUpkeep
from ..model.decision import Answer, Pay
from ..model.event import Outcome
from ..model.mana import Bill, Payment, Pool, Purse, pool_of
from ..model.state import StackItem
from .choosing import loses_the_game, simple_answer

LOOK_AHEAD = 32
"""How many abilities down the stack the engine plays ahead, to choose the mana."""
MOST_TRIALS = 160
"""How many resolutions are spent on other ways to pay, when the obvious ones strand an upkeep."""
_AS_ASKED = attrgetter("bill")


class _Due(NamedTuple):
    """A later cumulative upkeep's bill, or (with no item) mana that arrives before the next."""

    item: int | None
    step: Bill | Pool


class _Trial(NamedTuple):
    stranded: tuple[bool, ...]
    """For each wanted upkeep down the stack, whether it went unpaid."""
    surprising: bool
    """Something was stranded, and the solver could not foresee what the board would be."""


def careful_payment(
    game: Game,
    decision: Pay,
    declining: Collection[int] = (),
    purse: Purse | None = None,
    bill: Bill | None = None,
    bill_of: Callable[[Pay], Bill] = _AS_ASKED,
) -> Payment:
    """The pool first, then the least life, but never at a later upkeep's expense.

    `purse` and `bill` narrow the decision's own; the narrowed bill must be payable.
    `bill_of` narrows those of the later upkeeps.
    """
    narrowed = purse is not None or bill is not None
    purse, bill = purse or decision.purse, bill or decision.bill
    cheapest = solver.cheapest(purse, bill) if narrowed else decision.cheapest
    assert cheapest is not None
    waiting = any(_is_wanted(item, decision.player, declining) for item in game.stack)
    if decision.on_trust or not (bill.symbols and waiting and _has_choice(purse)):
        return cheapest
    if len(game.stack) > LOOK_AHEAD:
        at_once = solver.together(purse, [bill, _rough_total(game, decision.player, declining)])
        return at_once[0] if at_once and game.accepts(at_once[0]) else cheapest

    dues = _later_bills(game, decision.player, declining, bill_of)
    later = _payable_together(purse, bill, dues)
    joint = solver.together(purse, [bill, *(due.step for due in later)])

    @cache
    def trial(payment: Payment) -> _Trial:
        return _try(game, decision.player, decision.purse, payment, later, declining)

    def rank(payment: Payment) -> tuple[tuple[bool, ...], int, int]:
        return trial(payment).stranded, -_from_pool(purse, payment), solver.life_cost(payment)

    best = min([joint[0], cheapest] if joint else [cheapest], key=rank)
    if trial(best).surprising:
        trials = MOST_TRIALS // min(len(game.stack), LOOK_AHEAD)
        best = min([best, *islice(solver.ways(purse, bill), trials)], key=rank)
    return best


def careful_tapping(
    game: Game,
    player: str,
    bill: Bill,
    first: Payment,
    others: Iterable[Payment],
    declining: Collection[int] = (),
) -> Payment:
    """Of the ways to use the sources that a script names, one that spares the later upkeeps.

    It answers the open question, or with none, the mana is only to float.
    """
    if not any(_is_wanted(item, player, declining) for item in game.stack):
        return first
    trials = MOST_TRIALS // min(len(game.stack), LOOK_AHEAD)
    ways = islice((way for way in others if way != first), trials)
    if (second := next(ways, None)) is None:
        return first
    purse = game.purse(player)
    later = _payable_together(purse, bill, _later_bills(game, player, declining))
    ranks = {}
    for way in chain((first, second), ways):
        trial, life = _try(game, player, purse, way, later, declining), solver.life_cost(way)
        ranks[way] = trial.stranded, -_from_pool(purse, way), life
        if not trial.surprising and ranks[way][1:] <= ranks[first][1:]:
            break
    return min(ranks, key=ranks.__getitem__)


def _is_wanted(item: StackItem | None, player: str, declining: Collection[int]) -> bool:
    return (
        item is not None
        and isinstance(item.ability, CumulativeUpkeep)
        and item.controller == player
        and item.id not in declining
    )


def _rough_total(game: Game, player: str, declining: Collection[int]) -> Bill:
    """The plain mana costs down a stack too deep to play, with one more counter on each."""
    total: Counter[str] = Counter()
    for item in game.stack:
        if isinstance(item.ability, CumulativeUpkeep) and _is_wanted(item, player, declining):
            unit = item.ability.cost
            for symbol, amount in unit.symbols if isinstance(unit, cost.PayMana) else ():
                total[symbol] += amount * (item.source.age + 1)
    return Bill(tuple(total.items()))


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


def _later_bills(
    game: Game, player: str, declining: Collection[int], bill_of: Callable[[Pay], Bill] = _AS_ASKED
) -> list[_Due]:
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
        if payment and decision.item and _is_wanted(decision.item, player, declining):
            dues.append(_Due(decision.item.id, bill_of(decision)))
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


def _try(
    game: Game,
    player: str,
    purse: Purse,
    payment: Payment,
    later: list[_Due],
    declining: Collection[int],
) -> _Trial:
    """Let the engine play the rest of the stack after this payment."""
    trial = game.copy()
    below = reversed(trial.stack[-LOOK_AHEAD:])
    wanted = [item.id for item in below if _is_wanted(item, player, declining)]
    if trial.decision is None:
        trial.do(action.TapForMana(player, payment.taps))
    elif trial.accepts(payment):
        trial.answer(payment)
    else:
        return _Trial((True,) * (len(wanted) + 1), surprising=True)
    places = {due.item: at for at, due in enumerate(later)}
    known = {source.yields for source in purse.sources}
    new_mana = False

    def answer(decision: Pay) -> Answer:
        nonlocal new_mana
        new_mana = new_mana or any(each.yields not in known for each in decision.purse.sources)
        at = places.get(decision.item.id) if decision.item else None
        chosen = decision.cheapest
        if chosen and at is not None and decision.bill.symbols:
            bills = [decision.bill, *(due.step for due in later[at + 1 :])]
            joint = solver.together(decision.purse, bills)
            chosen = joint[0] if joint and trial.accepts(joint[0]) else chosen
        return _affordable(trial, decision, chosen, declining)

    _play_on(trial, answer)
    paid = {
        each.item.id
        for each in trial.events
        if isinstance(each, event.UpkeepEnded) and each.outcome in (Outcome.PAID, Outcome.GONE)
    }
    surprising = any(new_mana or id in places for id in wanted if id not in paid)
    return _Trial(tuple(id not in paid for id in wanted), surprising)
