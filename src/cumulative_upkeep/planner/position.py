"""Planning a position, as a script that `play` replays."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from ..engine.game import Game
from ..engine.setup import new_state
from ..engine.table import Table
from ..model.errors import IllegalMove
from ..model.position import Position
from ..model.state import State
from ..script.runner import run_from
from ..script.steps import Step
from .goal import Goal
from .plan import SECONDS, Plan, best_plan
from .scripting import Style, script_of


def plan_position(
    position: Position, goal: Goal, seconds: float = SECONDS, seed: int = 0
) -> tuple[Plan, list[Step]]:
    """The goal's values are taken from the position's entries."""
    start = new_state(position)
    entries = [entry for seat in position.seats for entry in seat.battlefield]
    values = {p.id: v for p in start.permanents if (v := entries[p.listed].value) is not None}
    plan = best_plan(Game(start), replace(goal, values=values), seconds)
    for style in get_args(Style):
        script = script_of(plan.played.done, goal.player, style)
        if replays(start, script, plan, seed):
            return plan, script
    return replace(plan, proven=False, replays=False), script


def replays(start: State, script: Sequence[Step], plan: Plan, seed: int) -> bool:
    """Whether the script comes to what the plan states."""
    try:
        end = run_from(start, script, seed).game.state
    except IllegalMove:
        return False
    return _outcome(end, plan) == _outcome(plan.end, plan)


def _outcome(state: State, plan: Plan) -> object:
    table, judge = Table(state, []), plan.judge
    kept = sorted(
        (p.listed, judge.worth(p)) for p in judge.keeps(table) for _ in range(min(p.copies, 100))
    )
    player = table.players[judge.player]
    return (
        kept,
        judge.value(table),
        player.lost,
        judge.life(table),
        judge.tapped(table),
        judge.accepts(table),
    )
