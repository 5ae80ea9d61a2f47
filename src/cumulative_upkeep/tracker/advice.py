"""The planner's advice at a table, with the player's own values and limits."""

from collections.abc import Sequence
from itertools import takewhile

from ..explain.decisions import is_forced
from ..explain.voice import Voice
from ..formats.results import Json
from ..model import action
from ..model.decision import Answer, Flip, Shuffle
from ..model.errors import IllegalMove, InputError
from ..model.rules import Rule
from ..model.state import StackItem
from ..planner import review
from ..planner.aims import Goal
from ..planner.plan import best_plan
from ..planner.verify import Done
from ..script.choosing import simple_answer
from ..service.plan import advise
from . import ordering
from .flow import Flow
from .snapshot import Snapshot

SECONDS = 3.0


def advice(voice: Voice, snapshot: Snapshot, player: str) -> Json:
    """For the upkeep that the player is in, or else their next."""
    flow = Flow(snapshot)
    return advise(flow.game, _goal(flow, player), voice, SECONDS)


def _goal(flow: Flow, player: str) -> Goal:
    preferred = flow.preferences[flow.player(player)]
    listed = {p.id: p.listed for p in flow.game.state.permanents}
    values = {id: flow.values[nth] for id, nth in listed.items() if nth in flow.values}
    min_life = preferred.min_life if preferred.min_life > 1 else None
    return Goal(player, values, 1, min_life, preferred.reserve)


def follow_advice(flow: Flow, player: str) -> None:
    """Carry it out for the player's present upkeep, up to a coin or another player's choice."""
    game, goal = flow.game, _goal(flow, player)
    to_order = ordering.to_order(game.decision)
    if (game.turn.active, game.turn.step) != (player, "upkeep") or not (
        game.stack or game.decision
    ):
        raise InputError("tracker-not-their-upkeep", player=player)
    if game.decision and not (to_order and game.decision.player == player):
        raise IllegalMove("illegal-question-open", Rule.CHOICE)
    plan = best_plan(game, goal, SECONDS)
    steps = review.upkeep_of(plan, 1)
    if to_order:  # The plan began with the action that this question is part of.
        first, *steps = steps
        flow.answer(_order(to_order, first.after.stack))
        later = (
            at
            for at, (asked, _) in enumerate(first.asked, 1)
            if asked.about == "triggers" and asked.player == player
        )
        if not _answered(
            flow, player, [answer for _, answer in first.asked[max(later, default=0) :]]
        ):
            return
    for done in takewhile(_is_in_the_same_step, steps):
        game.do(done.action)
        if not _answered(flow, player, [answer for _, answer in done.asked]):
            return


def _is_in_the_same_step(done: Done) -> bool:
    return not isinstance(done.action, action.Advance)


def _order(items: Sequence[StackItem], stack: Sequence[StackItem]) -> tuple[int, ...]:
    """The answer that puts these triggers as they lie on that stack."""
    wanted = [(item.source.id, item.ability) for item in reversed(stack)]
    places: list[int] = []
    for key in wanted:
        same = (at for at, item in enumerate(items) if (item.source.id, item.ability) == key)
        places += [at for at in same if at not in places][:1]
    return (*places, *(at for at in range(len(items)) if at not in places))


def _answered(flow: Flow, player: str, answers: Sequence[Answer]) -> bool:
    """Give the planned answers. False where a question is not the player's to answer."""
    for answer in answers:
        decision = flow.game.decision
        if decision is None:
            break
        if isinstance(decision, Flip) or not (decision.player == player or is_forced(decision)):
            return False
        flow.answer(
            simple_answer(decision, flow.chance) if isinstance(decision, Shuffle) else answer
        )
    return flow.game.decision is None
