"""Alpha-beta over the engine: the player takes the best line, coins and opponents the worst.

A *lazy* search takes the player's mana on trust, keeps a ledger, and solves for it at the end of
each upkeep. It can only overrate a line. A search that is not lazy taps every source itself.
"""

from collections.abc import Generator, Hashable, Iterable, Iterator, Sequence
from itertools import islice, permutations
from time import monotonic
from typing import Any, NamedTuple, cast

from .. import mana as solver
from ..engine.answers import candidates_for
from ..engine.game import Game
from ..engine.sources import purse_of
from ..engine.table import Table
from ..model import action, cost, event, static
from ..model.ability import CumulativeUpkeep
from ..model.decision import Answer, Decision, Flip, Order, Pay
from ..model.errors import IllegalMove, LimitExceeded
from ..model.mana import Bill, Purse, Source, Tap
from ..model.position import Entry
from ..model.selector import AGE
from ..model.state import Permanent, StackItem, State
from ..script.choosing import finish, simple_answer
from . import options, reading
from .ceiling import Ceiling
from .debts import Debt, debts_of, goes_first
from .endings import Budgets, Ending, Endings
from .goal import FAILURE, UNREACHABLE, Judge, Score
from .ledger import Ledger, least_mana
from .line import Act, Line, Node, Settlement, cards_given_up, intent_of, sacrificed
from .options import Asked
from .stakes import ODD_LIFE, Stakes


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


class Move(NamedTuple):
    action: action.Action
    item: StackItem | None = None
    only_declining: bool = False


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
        self.best = Result(FAILURE)
        """The best line so far that no coin or opponent can make worse."""
        self.met_adversary = False
        self.complete = True
        """False once a line was passed over that might have been better."""

    def run(self, node: Node, alpha: Score = FAILURE, beta: Score = UNREACHABLE) -> Result:
        """Raises OutOfTime."""
        if self._lazy:
            node = node._replace(state=_on_trust(node.state, self._you))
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

    def _worst_of(self, tasks: Iterable[Task], window: Window) -> Task:
        worst = Result(window.beta)
        self._adversaries += 1
        self.met_adversary = True
        for task in tasks:
            result = yield task
            if result.score < window.beta:
                worst, window.beta = result, result.score
                if result.score <= window.alpha:
                    break
        self._adversaries -= 1
        return worst

    def _visit(self, node: Node, alpha: Score, beta: Score) -> Task:
        if node.state.player(self._you).lost:
            return Result(FAILURE)
        table = Table(node.state, [])
        last_turn = node.turn == self._judge.turns
        stakes = Stakes(table, self._judge, last_turn=last_turn, any_order=bool(node.loose))
        loud: list[Source] = []
        if node.in_upkeep and not table.over:
            node, loud = self._noted(node, table, stakes)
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

    def _noted(self, node: Node, table: Table, stakes: Stakes) -> tuple[Node, list[Source]]:
        """Enter the sources in the ledger. Those that are left must be activated as moves."""
        if self._judge.mana_on_trust:
            return node, []
        purse = Purse(table.players[self._you].pool)
        if not node.sources_known:
            purse = purse_of(table, self._you, "upkeep")
        if not self._lazy:
            return node, list(purse.sources)
        quiet, loud = [], []
        for source in purse.sources:
            permanent = table.permanents[source.id]
            ways = tuple([way for way in source.yields if stakes.is_loud(permanent, way)])
            if ways:
                loud.append(source._replace(yields=ways))
                source = source._replace(yields=tuple(w for w in source.yields if w not in ways))
            if source.yields:
                quiet.append(source)
        ledger, state = node.ledger.seeing(quiet), node.state
        if purse.pool:
            ledger, state = ledger.adding(purse.pool), _with_player(state, self._you, pool=())
        if ledger.odd_life or any(kind in table.statics for kind in ODD_LIFE):
            life = table.players[self._you].life
            lowest, highest, floor = ledger.odd_life or (life, life, None)
            floors = [
                a.life for a, scope in table.active(static.LifeFloor) if scope.you == self._you
            ]
            odd_life = min(lowest, life), max(highest, life), max(floors, default=floor)
            ledger = ledger._replace(odd_life=odd_life)
        if any(way.cost for source in loud for way in source.yields) or stakes.pool_matters:
            self.complete = False
        return node._replace(state=state, ledger=ledger, sources_known=not loud), loud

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
            yield self._play(node, self._next_move(node, table), window)
            return
        top = table.stack[-1:]
        able = (
            [i for i in table.stack if i.id in node.loose]
            if top and top[0].id in node.loose
            else top
        )
        first = next((i for i in able if goes_first(stakes, i)), None) if len(able) > 1 else None
        if first:
            yield self._play(node, Move(action.Resolve(), first), window)
            return
        moves, debts = self._resolutions(node, table, stakes, able)
        if debts is not None and table.turn.extra_upkeeps:
            moves.append(Move(action.Advance()))
        elif debts is not None:
            yield from self._endings(node, table, debts, ceiling, window)
        moves += [Move(action.Activate(p.id, nth)) for p, nth, _ in stakes.activations]
        if table.stack:
            moves += [
                Move(action.TapForMana(self._you, taps)) for taps in _floats(table, loud, self._you)
            ]
        for move in moves:
            yield self._play(node, move, window)

    def _next_move(self, node: Node, table: Table) -> Move:
        land = self._judge.goal.land
        if table.stack:
            return Move(action.Resolve(), table.stack[-1])
        if table.turn.step == "before":
            return Move(action.Begin(self._you))
        if land and node.land_to_play and table.turn.step == "main":
            return Move(action.Enter(Entry(land), self._you))
        return Move(action.Advance())

    def _resolutions(
        self, node: Node, table: Table, stakes: Stakes, able: list[StackItem]
    ) -> tuple[list[Move], list[Debt] | None]:
        """What may resolve now, and the debts if nothing else is left on the stack."""
        debts = debts_of(stakes) if self._lazy else {}
        if all(item.id in node.loose for item in table.stack):
            moves = [Move(action.Resolve(), item) for item in able if item.id not in debts]
            moves += [
                Move(action.Resolve(), item, only_declining=True)
                for item in able
                if item.id in debts and not debts[item.id].optional
            ]
            only_debts = len(debts) == len(table.stack)
        else:
            optional = [debt for debt in debts.values() if debt.optional and len(debt.bills) == 1]
            only_debts = not node.loose and len(optional) == len(table.stack)
            moves = [] if only_debts else [Move(action.Resolve(), item) for item in able]
        return moves, list(
            {d.bills[0][0].id: d for d in debts.values()}.values()
        ) if only_debts else None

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
            game = Game(_on_top(state, [act.item for act in ending.acts if act.item]))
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
            _with_player(state, self._you, life=life),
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
            node = node._replace(state=_on_top(node.state, [move.item]))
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
        mine = self._is_mine(decision)
        choices = self._answers(node, move, game, decision, asked)
        tasks = (
            self._answer(
                node, move, (*asked, (decision, answer)), None if nth else game,
                window.alpha, window.beta,
            )
            for nth, answer in enumerate(islice(choices, 1) if self._hasty and not mine else choices)
        )  # fmt: skip
        return (yield self._best_of(tasks, window) if mine else self._worst_of(tasks, window))

    def _is_mine(self, decision: Decision) -> bool:
        return decision.player == self._you and not isinstance(decision, Flip)

    def _answers(
        self, node: Node, move: Move, game: Game, decision: Decision, asked: Asked
    ) -> Iterable[Answer]:
        if isinstance(decision, Pay):
            declining = [False] if decision.optional else []
            if decision.cheapest is None or (move.only_declining and decision.item == move.item):
                return declining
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
            if not (_begins_upkeep(move, game) and decision.player == game.turn.active):
                self.complete &= not options.order_matters(decision)
            elif decision.player == self._you:
                return [usual] if self._any_order else permutations(usual)
            elif not all(map(_is_plain_upkeep, cast(Sequence[StackItem], decision.items))):
                return permutations(usual)
            return [usual]
        return options.answers(game, decision, asked, self._judge)

    def _after(self, node: Node, move: Move, asked: Asked, game: Game) -> Node:
        you = self._you
        opens = _begins_upkeep(move, game) and game.turn.active == you
        while game.stack and reading.is_pain(game.stack[-1]) and not opens:
            game.do(action.Resolve())
        events = game.events
        act = Act(
            move.action,
            move.item,
            tuple(intent_of(*each) for each in asked if not (opens and self._is_loose(each[0]))),
            tuple(e.permanent for e in events if isinstance(e, event.Entered)),
            opens,
            any(not self._is_mine(decision) for decision, _ in asked),
            len(node.ledger.steps),
        )
        ledger, loose = node.ledger, node.loose
        if self._lazy and node.in_upkeep and not self._judge.mana_on_trust:
            for decision, paid in asked:
                mine = decision.player == you
                if isinstance(decision, Pay) and mine and paid and decision.bill.symbols:
                    ledger = ledger.adding(decision.bill._replace(life=0))
            for permanent in sacrificed(events):
                ledger = ledger.without(permanent.id, permanent.copies, only_using_up=True)
            for permanent in _tapped(events):
                ledger = ledger.without(permanent.id, permanent.copies)
        if opens and self._any_order:
            loose = frozenset(item.id for item in game.stack if item.controller == you)
        return node.then(act)._replace(
            state=game.state,
            in_upkeep=node.in_upkeep or opens,
            given_up=node.given_up + cards_given_up(events, you),
            land_to_play=node.land_to_play and not isinstance(move.action, action.Enter),
            loose=loose.intersection(item.id for item in game.stack),
            ledger=ledger,
            sources_known=node.sources_known
            and ledger.steps == node.ledger.steps
            and not any(_changes_sources(each, ledger) for each in events),
        )

    def _is_loose(self, decision: Decision) -> bool:
        return self._any_order and decision.about == "triggers" and decision.player == self._you


def _begins_upkeep(move: Move, game: Game) -> bool:
    return game.turn.step == "upkeep" and isinstance(move.action, action.Begin | action.Advance)


def _is_plain_upkeep(item: StackItem) -> bool:
    ability = item.ability
    plain = cost.PayMana, cost.PayLife, cost.OneOf
    return isinstance(ability, CumulativeUpkeep) and isinstance(ability.cost, plain)


def _changes_sources(happened: event.Event, ledger: Ledger) -> bool:
    """Whether some source may now be activated in a way that it could not be before."""
    match happened:
        case event.Left(permanent=gone):
            return bool(gone.card.statics or reading.reactions(gone.card))
        case event.LifeChanged(change=change):
            return change > 0 or ledger.odd_life is not None
        case event.DamageDealt():
            return ledger.odd_life is not None
        case event.CountersChanged(kind=kind):
            return kind != AGE
    return isinstance(
        happened, event.Entered | event.ControlChanged | event.StatusChanged | event.EffectBegan
    )


def _tapped(events: Iterable[event.Event]) -> Iterator[Permanent]:
    for happened in events:
        if isinstance(happened, event.TappedForMana):
            yield happened.permanent
        elif isinstance(happened, event.StatusChanged) and happened.status == "tapped":
            yield from happened.permanents


def _floats(table: Table, sources: Iterable[Source], player: str) -> Iterator[tuple[Tap, ...]]:
    """Each way to activate one of these sources, fed from the pool."""
    pool = table.players[player].pool
    for source in sources:
        for way in source.yields:
            feeds = solver.ways(Purse(pool), Bill(way.cost, purpose="ability"))
            yield from ((Tap(source.id, way, 1, feed.spend),) for feed in feeds)


def _on_top(state: State, items: Sequence[StackItem]) -> State:
    """The state in which these resolve next, the first one first."""
    ids = {item.id for item in items}
    return state._replace(stack=(*(i for i in state.stack if i.id not in ids), *items[::-1]))


def _with_player(state: State, name: str, **changes: Any) -> State:
    players = tuple(p._replace(**changes) if p.name == name else p for p in state.players)
    return state._replace(players=players)


def _on_trust(state: State, name: str) -> State:
    return _with_player(state, name, untracked=state.player(name).untracked | {"mana"})
