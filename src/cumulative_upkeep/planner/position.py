"""Planning a position, as a script that `play` replays."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from ..engine.footprints import footprint
from ..engine.game import Game
from ..engine.setup import new_state
from ..engine.table import Table
from ..model.errors import IllegalMove
from ..model.footprint import Aspect
from ..model.position import Entry, Position
from ..model.state import State
from ..script.runner import run_from
from ..script.steps import Step
from .aims import Goal
from .plan import SECONDS, Plan, best_plan
from .scripting import Style, script_of


def plan_position(
    position: Position, goal: Goal, seconds: float = SECONDS, seed: int = 0
) -> tuple[Plan, list[Step]]:
    """The goal's values are taken from the position's entries."""
    start = new_state(position.with_handles(_namesakes(position)))
    entries = [entry for seat in position.seats for entry in seat.battlefield]
    values = {p.id: v for p in start.permanents if (v := entries[p.listed].value) is not None}
    plan = best_plan(Game(start), replace(goal, values=values), seconds)
    for style in get_args(Style):
        script = script_of(plan.played.done, goal.player, style)
        if replays(start, script, plan, seed):
            return plan, script
    return replace(plan, proven=False, replays=False), script


def _namesakes(position: Position) -> set[str]:
    """The numbered names of the entries that a card's name would not tell apart."""
    cards: dict[tuple[str, int | None], dict[str, tuple[int, Entry]]] = {}
    upkeeps = (
        u for seat in position.seats for entry in seat.battlefield for u in entry.card.upkeeps
    )
    lands_stay = not any(footprint(upkeep).may_change(Aspect.CONTROL) for upkeep in upkeeps)
    for name, (seat, nth) in position.numbered().items():
        entry = position.seats[seat].battlefield[nth]
        # Two players' lands are not mixed up unless they can change hands.
        key = entry.card.name, seat if lands_stay and "Land" in entry.card.types else None
        cards.setdefault(key, {})[name] = seat, replace(entry, copies=1, tapped=False)
    return {name for alike in cards.values() if len({*alike.values()}) > 1 for name in alike}


def replays(start: State, script: Sequence[Step], plan: Plan, seed: int) -> bool:
    """Whether the script comes to what the plan states."""
    try:
        end = run_from(start, script, seed).game.state
    except IllegalMove:
        return False
    return _outcome(end, plan) == _outcome(plan.end, plan)


def _outcome(state: State, plan: Plan) -> object:
    table, aims = Table(state, []), plan.aims
    kept = sorted(
        (p.listed, aims.worth(p)) for p in aims.keeps(table) for _ in range(min(p.copies, 100))
    )
    player = table.players[aims.player]
    return (
        kept,
        aims.value(table),
        player.lost,
        aims.life(table),
        aims.tapped(table),
        aims.accepts(table),
    )
