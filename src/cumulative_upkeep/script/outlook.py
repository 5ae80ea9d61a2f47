"""What a player's coming upkeeps will ask for, if every permanent is kept."""

from collections.abc import Collection, Coroutine, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

from ..engine.actions import perform
from ..engine.answers import checked
from ..engine.board import Scope
from ..engine.dues import due_of, unit_of, upkeeps
from ..engine.footprints import footprint
from ..engine.payment import price_of
from ..engine.stack import give_priority
from ..engine.table import Table
from ..engine.upkeep import cumulative_upkeep
from ..model import action, cost, event
from ..model.decision import Pay
from ..model.footprint import DOWN, Aspect
from ..model.rules import Rule
from ..model.state import ALL_UNSEEN, StackItem, State
from .choosing import simple_answer

Schedule = list[list[event.UpkeepDue]]

_FREE = cost.PayLife(0)
"""Stands in for a cost that will not be paid, so that no way to pay it is worked out."""


def coming_payments(state: State, names: Sequence[str], turns: int) -> dict[str, Schedule]:
    """For each of these players' next turns, what is due, in its default order.

    Life that a trigger takes is a price too.

    The engine plays those turns, so whatever forbids, doubles or shares counters, and whatever
    skips or adds an upkeep, counts. Nothing is paid, and other abilities have no effect: a choice
    or a shortage must not hide a price. Upkeeps that are on the stack now make the first turn.
    """
    players = tuple(each._replace(untracked=ALL_UNSEEN) for each in state.players)
    table = Table(state._replace(players=players), [])
    counting = {name for name in names if upkeeps(table.stack, name)}
    found: dict[str, Schedule] = {name: [[]] if name in counting else [] for name in names}
    while not table.over:
        if table.stack:
            due = _clear_top(table, names)
            if due and due.player in counting:
                found[due.player][-1].append(due)
            continue
        short = [n for n in names if len(found[n]) < turns and not table.players[n].lost]
        if not (short or (counting and (table.turn.extra_upkeeps or table.turn.later_upkeeps))):
            break
        _play(_move_on(table, short))
        active = table.turn.active
        if table.turn.step != "upkeep" or active not in found:
            counting = counting if table.turn.later_upkeeps else set()
        elif active not in counting:
            found[active].append([])
            counting = {active}
    return {name: schedule[:turns] for name, schedule in found.items()}


def is_for_age(due: event.UpkeepDue) -> bool:
    """Whether it is a cumulative upkeep's."""
    return due.rule not in (Rule.OPTIONAL_COST, Rule.CHANGE_LIFE)


async def _move_on(table: Table, first: Sequence[str]) -> None:
    turn = table.turn
    if turn.step == "before":
        await perform(table, action.Begin(first[0]))
    elif turn.step == "upkeep" and not (turn.extra_upkeeps or turn.later_upkeeps):
        # The steps in between hold an unseen draw, and abilities that would be left out.
        table.turn = turn._replace(step="end", skipped=False, added_after=None)
        await give_priority(table)
    else:
        await perform(table, action.Advance())


def _clear_top(table: Table, names: Collection[str]) -> event.UpkeepDue | None:
    item = table.stack[-1]
    if (unit := unit_of(item.ability)) and item.controller in names:
        table.events.clear()
        _play(cumulative_upkeep(table, table.stack.pop(), _FREE), until=Pay)
        for asked in table.events:
            if isinstance(asked, event.UpkeepDue):  # The counter is on: go on as if it were paid.
                return replace(asked, price=replace(asked.price, unit=unit))
        return None
    payer, price = table.turn.active, _other_price(table, item)
    if any(touch.aspect is Aspect.STEPS for touch in footprint(item.ability).changes):
        _play(perform(table, action.Resolve()))
    else:
        _play(perform(table, action.AffectTrigger("stifle", item.id)))
    rule = Rule.OPTIONAL_COST if due_of(item) else Rule.CHANGE_LIFE
    return event.UpkeepDue(rule, payer, item.source, price) if price else None


def _other_price(table: Table, item: StackItem) -> cost.Repeated | None:
    """What the ability on top of the stack takes from the player whose upkeep it is."""
    payer, does = table.turn.active, footprint(item.ability)
    if table.turn.step != "upkeep" or does.chance:
        return None
    if (due := due_of(item)) and item.controller == payer:
        return price_of(table, Scope(payer, item.source.id), due.unit)
    if due or not (does.may_change(Aspect.LIFE, DOWN) or does.may_change(Aspect.DAMAGE)):
        return None
    trial = table.fork()
    _play(perform(trial, action.Resolve()), until=Pay)
    life = life_lost(trial.events, payer)
    return cost.Repeated(cost.PayLife(life), 1) if life else None


def life_lost(events: Iterable[event.Event], player: str) -> int:
    """To damage too, and before any that is gained."""
    total = 0
    for each in events:
        if isinstance(each, event.LifeChanged) and each.player == player:
            total += max(0, -each.change)
        elif isinstance(each, event.DamageDealt) and each.to == player:
            total += each.amount
    return total


def _play(rule: Coroutine[Any, Any, None], until: type[Pay] | None = None) -> None:
    """Give the simplest answers, and break off at a question of the kind `until`."""
    with closing(rule), suppress(StopIteration):
        decision, _ = rule.send(None)
        while type(decision) is not until:
            decision, _ = rule.send(checked(decision, simple_answer(decision)))
