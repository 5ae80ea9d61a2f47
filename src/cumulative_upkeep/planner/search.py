"""Alpha-beta over the engine: the player takes the best line, coins and opponents the worst.

A *lazy* search takes the player's mana on trust, keeps a ledger, and solves for it at the end of
each upkeep. It can only overrate a line. A search that is not lazy taps every source itself.
"""

from collections.abc import Generator, Hashable, Iterable, Iterator, Sequence
from itertools import islice, permutations
from time import monotonic
from typing import Any, NamedTuple, cast

from ..engine.answers import candidates_for
from ..engine.game import Game
from ..engine.sources import purse_of
from ..engine.table import Table
from ..model import action, cost, event
from ..model.ability import CumulativeUpkeep, Triggered
from ..model.decision import Answer, Decision, Flip, Order, Pay, Pick
from ..model.errors import IllegalMove, LimitExceeded
from ..model.mana import Source
from ..model.state import Permanent, StackItem
from ..script.choosing import finish, simple_answer
from . import books, options, reading
from .ceiling import Ceiling
from .debts import Debt
from .endings import Budgets, Ending, Endings
from .goal import FAILURE, UNREACHABLE, Judge, Score
from .ledger import least_mana
from .line import Act, Line, Node, Settlement, cards_given_up, intent_of
from .moves import Move, begins_upkeep, choices, next_move, on_top
from .options import Asked
from .prospects import Prospects
from .stakes import Stakes


class Result(NamedTuple):
    score: Score
    line: Line | None = None
    """None unless the score lies strictly within the window."""


Task = Generator[Any, Result, Result]
"""It yields the tasks whose results it needs, so that a long line needs no deep recursion."""


class Window:
    """The best that each side is sure of so far."""

    def __init__(self, alpha: Score, beta: Score) -> None:
        self.alpha = alpha
        self.beta = beta


class OutOfTime(Exception):
    pass


class Search:
    def __init__(
        self,
        judge: Judge,
        deadline: float,
        budgets: Budgets,
        *,
        lazy: bool = True,
        any_order: bool = True,
        hasty: bool = False,
    ) -> None:
        """`any_order` leaves the order of triggers open until they resolve, which overrates a
        line if chance comes between. `hasty` tries only the likeliest worst case."""
        self._judge = judge
        self._you = judge.player
        self._deadline = deadline
        self._budgets = budgets
        self._lazy = lazy
        self._any_order = any_order
        self._hasty = hasty
        self._known: dict[Hashable, tuple[Score, Score]] = {}
        self._adversaries = 0
        self._worst: dict[Hashable, object] = {}
        self.best = Result(FAILURE)
        """The best line so far that no coin or opponent can make worse."""
        self.complete = True
        """False once a line was passed over that might have been better."""

    def run(self, node: Node, alpha: Score = FAILURE, beta: Score = UNREACHABLE) -> Result:
        """Raises OutOfTime."""
        if self._lazy:
            node = node._replace(state=books.on_trust(node.state, self._you))
        tasks = [self._visit(node, alpha, beta)]
        result: Any = None
        while tasks:
            self._mind_the_time()
            try:
                tasks.append(tasks[-1].send(result))
                result = None
            except StopIteration as done:
                tasks.pop()
                result = done.value
        return cast(Result, result)

    def _mind_the_time(self) -> None:
        if monotonic() > self._deadline:
            raise OutOfTime

    # Alpha-beta

    def _best_of(self, tasks: Iterable[Task], window: Window, enough: Score = UNREACHABLE) -> Task:
        best = Result(window.alpha)
        for task in tasks:
            result = yield task
            if result.score > window.alpha:
                best, window.alpha = result, result.score
                if result.line and not self._adversaries and result.score > self.best.score:
                    self.best = result
                if result.score >= min(window.beta, enough):
                    break
        return best

    def _visit(self, node: Node, alpha: Score, beta: Score) -> Task:
        if node.state.player(self._you).lost:
            return Result(FAILURE)
        table = Table(node.state, [])
        last_turn = node.turn == self._judge.turns
        stakes = Stakes(table, self._judge, last_turn=last_turn, any_order=bool(node.loose))
        loud: list[Source] = []
        if node.in_upkeep and not (table.over or self._judge.mana_on_trust):
            if self._lazy:
                node, loud = books.noted(node, stakes)
                fed = any(way.cost for source in loud for way in source.yields)
                self.complete &= not (fed or stakes.pool_matters)
            else:
                loud = list(purse_of(table, self._you, "upkeep").sources)
        key = node.key(self._judge.first_new_id)
        low, high = self._known.get(key, (FAILURE, UNREACHABLE))
        if low >= beta:
            return Result(low)
        if high <= alpha:
            return Result(high)
        ceiling = Ceiling(table, node, self._judge, loud)
        if not table.over:
            high = min(high, ceiling.score())
        window = Window(alpha, beta)
        result = Result(high)
        if high > alpha:
            tasks = self._continuations(node, table, stakes, loud, ceiling, window)
            result = yield self._best_of(tasks, window, high)
        if result.score > alpha:
            low = min(result.score, beta)
        if result.score < beta:
            high = min(high, result.score)
        self._known[key] = low, high
        return result

    # Between actions

    def _continuations(
        self,
        node: Node,
        table: Table,
        stakes: Stakes,
        loud: list[Source],
        ceiling: Ceiling,
        window: Window,
    ) -> Iterator[Task]:
        if table.over:
            yield from self._endings(node, table, [], ceiling, window)
            return
        if not node.in_upkeep:
            yield self._play(node, next_move(node, table, self._judge), window)
            return
        moves, debts = choices(node, stakes, loud, lazy=self._lazy)
        if debts is not None:
            yield from self._endings(node, table, debts, ceiling, window)
        prospects = None
        bounded = self._lazy and stakes.last_turn and not (loud or self._judge.mana_on_trust)
        forced = len(moves) == 1 and moves[0].item and moves[0].item.id not in node.loose
        if bounded and not (forced and isinstance(table.stack[-1].ability, Triggered)):
            prospects = Prospects(node, stakes, ceiling, self._budgets, self._mind_the_time)
        for move in moves:
            going = move.item.source.id if move.item and move.only_declining else None
            if prospects is None or prospects.may_beat(window.alpha, going):
                yield self._play(node, move._replace(prospects=prospects), window)

    def _endings(
        self, node: Node, table: Table, debts: list[Debt], ceiling: Ceiling, window: Window
    ) -> Iterator[Task]:
        judge = self._judge
        if judge.is_lost(table):
            return
        if not self._lazy:
            if judge.accepts(table):
                value, life = judge.value(table), judge.life(table)
                score = Score(1, value, life, -node.given_up, -judge.tapped(table))
                yield self._close(node, Ending(score, [], Settlement(), 0), window)
            return

        def wanted(bound: Score) -> bool:
            self._mind_the_time()
            return bound > window.alpha

        endings = Endings(table, node, debts, judge, self._budgets)
        for dropped in endings.promising(ceiling, wanted):
            if ending := endings.ending(dropped):
                yield self._close(node, ending, window)

    def _close(self, node: Node, ending: Ending, window: Window) -> Task:
        """Finish a turn's upkeep, and go on to the next if there is one."""
        score, state = ending.score, node.state
        node = node.then(*ending.acts, ending.settlement)
        turns_left = self._judge.turns - node.turn
        if state.over or not turns_left:
            value = node.banked + score.value * (turns_left + 1)
            return Result(score._replace(value=value), node.line)
        if ending.acts:
            game = Game(on_top(state, [act.item for act in ending.acts if act.item]))
            for act in ending.acts:
                while game.stack and game.stack[-1] != act.item:
                    game.do(action.Resolve())
                    finish(game)
                game.do(act.action)
                if isinstance(game.decision, Pay):
                    game.answer(act.intents[0].answer)
                finish(game)
            state = game.state
        life = state.player(self._you).life - ending.life_for_mana
        following = Node(
            books.with_player(state, self._you, life=life),
            turn=node.turn + 1,
            banked=node.banked + score.value,
            given_up=-score.cards,
            land_to_play=self._judge.goal.land is not None,
            line=node.line,
        )
        return (yield self._visit(following, window.alpha, window.beta))

    # Within an action

    def _play(self, node: Node, move: Move, window: Window) -> Task:
        if move.item and move.item != node.state.stack[-1]:
            node = node._replace(state=on_top(node.state, [move.item]))
        return self._answer(node, move, (), None, window.alpha, window.beta)

    def _answer(
        self, node: Node, move: Move, asked: Asked, game: Game | None, alpha: Score, beta: Score
    ) -> Task:
        """Give the last answer to `game`, or else play the action afresh with all of them."""
        try:
            if game is None:
                game = Game.restored(node.state, [move.action, *(answer for _, answer in asked)])
            else:
                game.answer(asked[-1][1])
        except (IllegalMove, LimitExceeded) as error:
            self.complete &= isinstance(error, IllegalMove)
            if isinstance(error, LimitExceeded) and not asked:
                raise
            return Result(beta if asked and not self._is_mine(asked[-1][0]) else FAILURE)
        decision = game.decision
        if decision is None:
            return (yield self._visit(self._after(node, move, asked, game), alpha, beta))
        window = Window(alpha, beta)
        answers = self._answers(node, move, game, decision, asked)
        if not self._is_mine(decision):
            return (yield self._worst_answer(node, move, asked, game, answers, window))
        tasks = (
            self._answer(
                node, move, (*asked, (decision, answer)), None if nth else game,
                window.alpha, window.beta,
            )
            for nth, answer in enumerate(answers)
            if not nth or _is_promising(move, decision, answer, window.alpha)
        )  # fmt: skip
        return (yield self._best_of(tasks, window))

    def _worst_answer(
        self,
        node: Node,
        move: Move,
        asked: Asked,
        game: Game,
        answers: Iterable[Answer],
        window: Window,
    ) -> Task:
        """What was worst in one line is likely so in the next, and is tried first."""
        decision = game.decision
        assert decision
        question = decision.about, decision.item and decision.item.source.id, len(asked)
        if isinstance(decision, Pick) and question in self._worst:
            answers = sorted(answers, key=lambda each: _named(each) != self._worst[question])
        worst = Result(window.beta)
        self._adversaries += 1
        for nth, answer in enumerate(islice(answers, 1 if self._hasty else None)):
            result = yield self._answer(
                node, move, (*asked, (decision, answer)), None if nth else game,
                window.alpha, window.beta,
            )  # fmt: skip
            if result.score < window.beta:
                worst, window.beta = result, result.score
                self._worst[question] = _named(answer)
                if result.score <= window.alpha:
                    break
        self._adversaries -= 1
        return worst

    def _is_mine(self, decision: Decision) -> bool:
        return decision.player == self._you and not isinstance(decision, Flip)

    def _answers(
        self, node: Node, move: Move, game: Game, decision: Decision, asked: Asked
    ) -> Iterable[Answer]:
        if isinstance(decision, Pay):
            declining = [False] if decision.optional else []
            if decision.cheapest is None or (move.only_declining and decision.item == move.item):
                return declining
            if isinstance(decision.price.unit, cost.FlipCoins) and decision.player == self._you:
                return [*declining, True]  # The sure result sets a bar that cuts the coins short.
            if decision.player != self._you or not decision.bill.symbols:
                return [True, *declining]
            if not self._lazy:
                return candidates_for(decision)
            if not (node.in_upkeep or self._judge.mana_on_trust):
                self.complete = False
                return declining
            fits = least_mana(decision.bill.symbols) <= node.ledger.room()
            return [True, *declining] if fits or self._judge.mana_on_trust else declining
        if isinstance(decision, Order) and decision.about == "triggers":
            usual = cast(tuple[int, ...], simple_answer(decision))
            if not (begins_upkeep(move, game) and decision.player == game.turn.active):
                self.complete &= not options.order_matters(decision)
            elif decision.player == self._you:
                return [usual] if self._any_order else permutations(usual)
            elif not all(map(_is_plain_upkeep, cast(Sequence[StackItem], decision.items))):
                return permutations(usual)
            return [usual]
        alike = move.stand_ins.among if move.stand_ins else ()
        return options.answers(game, decision, asked, self._judge, alike)

    def _after(self, node: Node, move: Move, asked: Asked, game: Game) -> Node:
        you = self._you
        opens = begins_upkeep(move, game) and game.turn.active == you
        while game.stack and reading.is_pain(game.stack[-1]) and not opens:
            game.do(action.Resolve())
        loose = node.loose
        decided = asked
        if opens and self._any_order:
            loose = frozenset(item.id for item in game.stack if item.controller == you)
            decided = tuple(
                pair for pair in asked if (pair[0].about, pair[0].player) != ("triggers", you)
            )
        act = Act(
            move.action,
            move.item,
            tuple(intent_of(*pair) for pair in decided),
            tuple(each.permanent for each in game.events if isinstance(each, event.Entered)),
            opens,
            len(node.ledger.steps),
        )
        if self._lazy and node.in_upkeep and not self._judge.mana_on_trust:
            node = books.updated(node, asked, game.events, you, move.stand_ins)
        return node.then(act)._replace(
            state=game.state,
            in_upkeep=node.in_upkeep or opens,
            given_up=node.given_up + cards_given_up(game.events, you),
            land_to_play=node.land_to_play and not isinstance(move.action, action.Enter),
            loose=loose.intersection(item.id for item in game.stack),
        )


def _named(answer: Answer) -> object:
    return answer.id if isinstance(answer, Permanent) else answer


def _is_promising(move: Move, decision: Decision, answer: Answer, alpha: Score) -> bool:
    declines = decision.about == "upkeep" and answer is False
    going = decision.item.source.id if decision.item and declines else None
    return move.prospects is None or move.prospects.may_beat(alpha, going)


def _is_plain_upkeep(item: StackItem) -> bool:
    ability = item.ability
    plain = cost.PayMana, cost.PayLife, cost.OneOf
    return isinstance(ability, CumulativeUpkeep) and isinstance(ability.cost, plain)
