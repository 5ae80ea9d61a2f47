"""Finding the best plan, and saying honestly how sure that is."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from time import monotonic

from ..engine.game import Game
from ..engine.table import Table
from ..model import cost
from ..model import effect as do
from ..model.errors import IllegalMove
from ..model.state import Permanent, State
from . import reading
from .endings import Budgets
from .goal import FAILURE, Goal, Judge, Score
from .line import Node, steps_of
from .rehearsal import Played, rehearse
from .search import OutOfTime, Search

SECONDS = 5.0
MOST_ALTERNATIVES = 3
_FOR_ALTERNATIVES = 0.5
"""The most seconds that go into the other sets."""
_FOR_A_HASTY_TURN, _FOR_A_HASTY_PLAN = 0.1, 0.4
"""The largest shares of the time that go into a plan to fall back on."""


@dataclass(frozen=True)
class Alternative:
    keeps: tuple[Permanent, ...]
    value: Fraction
    life: int


@dataclass(frozen=True)
class Plan:
    judge: Judge
    played: Played
    proven: bool
    """No better plan exists. If the plan loses: every line does."""
    out_of_time: bool = False
    loses_in: int | None = None
    """The turn, from 1, in which the game is lost. The plan is then for the turns before it."""
    alternatives: tuple[Alternative, ...] = ()
    replays: bool = True
    """False if its script can't tell apart permanents that share a name and have no id."""

    @property
    def start(self) -> State:
        return self.played.done[0].before.state

    @property
    def end(self) -> State:
        return self.played.ends[-1]

    @property
    def keeps(self) -> list[Permanent]:
        return self.judge.keeps(Table(self.end, []))

    @property
    def value(self) -> Fraction:
        return self.played.score.value * self.judge.unit


def best_plan(game: Game, goal: Goal, seconds: float = SECONDS) -> Plan:
    """Plan the player's next upkeep, or the rest of the one that is under way.

    The action that an open question belongs to is planned afresh. Triggers that are on the stack
    stay in their order. Raises IllegalMove if a plan exists, but none within the goal's limits.
    """
    state, _ = game.saved()
    if state.over or state.player(goal.player).lost:
        raise IllegalMove("plan-game-over", player=goal.player)
    planning = _Planning(state, monotonic() + seconds)
    plan = planning.attempt(goal)
    if plan.played.score > FAILURE:
        return replace(plan, alternatives=planning.alternatives(plan))
    return planning.salvage(goal, plan)


class _Planning:
    def __init__(self, state: State, deadline: float) -> None:
        self._state = state
        self._deadline = deadline
        self._budgets: Budgets = {}
        words = set[type]().union(*(reading.vocabulary(p.card) for p in state.permanents))
        self._has_coins = not words.isdisjoint((cost.FlipCoins, do.FlipACoin))

    def _start(self, judge: Judge) -> Node:
        turn = self._state.turn
        under_way = (turn.active, turn.step) == (judge.player, "upkeep")
        return Node(self._state, under_way and bool(self._state.stack or turn.extra_upkeeps))

    def attempt(self, goal: Goal, *, minds_the_draw: bool = True) -> Plan:
        judge = Judge(goal, self._state)
        judge.minds_the_draw = minds_the_draw
        start = self._start(judge)
        fallback = self._turn_by_turn(judge) if self._has_coins or goal.turns > 1 else None
        floor = fallback.score if fallback and not _has_chance(fallback) else FAILURE
        search = Search(judge, self._deadline, self._budgets)
        bound = None
        with suppress(OutOfTime):
            bound = max(search.run(start, floor).score, floor)
        played = fallback
        if search.best.line or played is None:
            played = rehearse(judge, start, steps_of(search.best.line))
        if fallback and floor > played.score:
            played = fallback
        if bound is None:
            return Plan(judge, played, proven=False, out_of_time=True)
        if bound == FAILURE and search.complete:
            return Plan(judge, played._replace(score=FAILURE), proven=True)
        try:
            played = self._without_hindsight(judge, played)
            if played.score == bound and search.complete:
                return Plan(judge, played, proven=True)
        except OutOfTime:
            return Plan(judge, played, proven=False, out_of_time=True)
        return self._thoroughly(judge, played, bound if search.complete else None)

    def _turn_by_turn(self, judge: Judge) -> Played:
        """A quick plan to fall back on: each turn on its own, against the likeliest worst case."""
        node, played = self._start(judge), Played(FAILURE, (), ())
        share = (self._deadline - monotonic()) * min(
            _FOR_A_HASTY_TURN, _FOR_A_HASTY_PLAN / judge.turns
        )
        for turn in range(1, judge.turns + 1):
            myopic = copy(judge)
            myopic.turns = turn
            search = Search(myopic, monotonic() + share, self._budgets, hasty=True)
            with suppress(OutOfTime):
                search.run(node)
            score, done, ends = rehearse(myopic, node, steps_of(search.best.line))
            played = Played(score, played.done + done, played.ends + ends)
            if score == FAILURE:
                break
            if ends[-1].over:
                more = judge.value(Table(ends[-1], [])) * (judge.turns - turn)
                return played._replace(score=score._replace(value=score.value + more))
            lands = judge.goal.land is not None
            node = Node(ends[-1], False, turn + 1, score.value, -score.cards, lands)
        return played

    def _without_hindsight(self, judge: Judge, played: Played) -> Played:
        """The search chose the order and the sources knowing how chance would fall. With those
        fixed, see at each point of chance whether there is now a worse case."""
        at = 0
        while played.score > FAILURE and at < len(played.done):
            done = played.done[at]
            if done.uncertain and done.before.in_upkeep:
                search = Search(judge, self._deadline, self._budgets)
                # Whether there is one is far quicker to tell than how bad it is.
                just_worse = played.score._replace(untapped=played.score.untapped - 1)
                if search.run(done.before, just_worse, played.score).score < played.score:
                    search = Search(judge, self._deadline, self._budgets)
                    result = search.run(done.before, FAILURE, played.score)
                    rest = rehearse(judge, done.before, steps_of(result.line))
                    ends = played.ends[: done.before.turn - 1] + rest.ends
                    played = Played(
                        min(rest.score, result.score), played.done[:at] + rest.done, ends
                    )
            at += 1
        return played

    def _thoroughly(self, judge: Judge, played: Played, bound: Score | None) -> Plan:
        """The lazy search overrated its line. Try every order and every source instead."""
        start = self._start(judge)
        uncertain = self._has_coins or _has_chance(played)
        search = Search(judge, self._deadline, self._budgets, lazy=False, any_order=not uncertain)
        out_of_time = False
        try:
            search.run(start, played.score)
        except OutOfTime:
            out_of_time = True
        best = max(played.score, search.best.score)
        if search.best.line:
            found = rehearse(judge, start, steps_of(search.best.line))
            played = max(played, found, key=lambda each: each.score)
        elif played.score == FAILURE:
            played = rehearse(judge, start, [])._replace(score=FAILURE) if uncertain else played
        searched = search.complete and not out_of_time and played.score == best
        proven = searched or played.score == bound
        return Plan(judge, played, proven, out_of_time and not proven)

    def salvage(self, goal: Goal, failed: Plan) -> Plan:
        """No line was found that keeps within the limits. Say why, or hold out for longest."""
        if goal.min_life is not None or goal.reserve:
            free = self.attempt(replace(goal, min_life=None, reserve=()))
            if free.played.score > FAILURE or not failed.proven:
                raise _beyond_limits(goal, failed.proven)
            if not free.proven:
                raise _beyond_limits(goal, True)
            raise IllegalMove("plan-limits-and-loses", player=goal.player)
        proven = failed.proven
        for turns in range(goal.turns, 0, -1):
            shorter = replace(goal, turns=turns)
            plans = [self.attempt(shorter)] if turns < goal.turns else []
            if not plans or plans[0].played.score == FAILURE:
                plans.append(self.attempt(shorter, minds_the_draw=False))
            for plan in plans:
                proven &= plan.proven
                if plan.played.score > FAILURE:
                    loses_in = turns + plan.judge.minds_the_draw
                    return replace(plan, proven=proven, loses_in=loses_in, out_of_time=not proven)
        judge = Judge(replace(goal, turns=1), self._state)
        played = rehearse(judge, self._start(judge), [])
        return Plan(judge, played, proven, not proven, loses_in=1)

    def alternatives(self, plan: Plan) -> tuple[Alternative, ...]:
        """Each is the best set that is no part of the plan's, or of one before it."""
        judge = Judge(plan.judge.goal, self._state)
        start = self._start(judge)
        at_stake = {p.id for p in judge.keeps(Table(self._state, []))}
        deadline = min(self._deadline, monotonic() + _FOR_ALTERNATIVES)
        found: list[Alternative] = []
        keeps: Sequence[Permanent] = plan.keeps
        while judge.turns == 1 and len(found) < MOST_ALTERNATIVES:
            judge.known_sets.append(frozenset(p.id for p in keeps))
            if not judge.is_new(frozenset(at_stake)):
                break
            try:
                result = Search(judge, deadline, self._budgets).run(start)
            except OutOfTime:
                break
            if result.line is None:
                break
            played = rehearse(judge, start, steps_of(result.line))
            keeps = judge.keeps(Table(played.ends[-1], []))
            if played.score != result.score or not judge.is_new(frozenset(p.id for p in keeps)):
                break
            found.append(
                Alternative(tuple(keeps), played.score.value * judge.unit, played.score.life)
            )
        return tuple(found)


def _has_chance(played: Played) -> bool:
    return any(done.uncertain for done in played.done)


def _beyond_limits(goal: Goal, proven: bool) -> IllegalMove:
    which = (
        "both" if goal.reserve and goal.min_life is not None else "mana" if goal.reserve else "life"
    )
    return IllegalMove(
        "plan-limits" if proven else "plan-limits-unproven",
        player=goal.player,
        which=which,
        life=goal.min_life or 0,
        reserve=cost.PayMana(goal.reserve),
    )
