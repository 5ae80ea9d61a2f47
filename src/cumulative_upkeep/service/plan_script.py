"""Planning a scenario's position, as a script that is seen to replay."""

from contextlib import suppress
from dataclasses import replace
from typing import get_args

from ..engine.footprints import footprint
from ..engine.game import Game
from ..engine.setup import new_state
from ..engine.table import Table
from ..formats.results import Json
from ..formats.scenario.scripts import read_script
from ..formats.script_writer import Style, script_of
from ..model.errors import UpkeepError
from ..model.footprint import Aspect
from ..model.position import Entry, Position
from ..model.state import State
from ..planner.aims import Aims, Goal
from ..planner.plan import Plan, best_plan
from ..script.runner import run


def plan_position(
    position: Position, goal: Goal, seconds: float, seed: int
) -> tuple[Plan, list[Json]]:
    """The goal's values are taken from the position's entries."""
    start = new_state(position.with_handles(_namesakes(position)))
    entries = [entry for seat in position.seats for entry in seat.battlefield]
    values = {p.id: v for p in start.permanents if (v := entries[p.listed].value) is not None}
    plan = best_plan(Game(start), replace(goal, values=values), seconds)
    for style in get_args(Style):
        script = script_of(plan.played.done, goal.player, style)
        with suppress(UpkeepError):
            end = run(start, read_script(script, start), seed).game.state
            if _outcome(end, plan.aims) == _outcome(plan.end, plan.aims):
                return plan, script
    return replace(plan, proven=False, is_searched_out=False, replays=False), script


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


def _outcome(state: State, aims: Aims) -> object:
    table = Table(state, [])
    kept = sorted(
        (p.listed, aims.worth(p)) for p in aims.keeps(table) for _ in range(min(p.copies, 100))
    )
    return kept, aims.score(aims.start, table), state.player(aims.player).lost, aims.accepts(table)
