"""What a player's coming upkeeps will ask for, if every permanent is kept."""

from collections.abc import Collection, Sequence

from ..engine.game import Game
from ..engine.stack import mode_of
from ..model import action, event
from ..model import effect as do
from ..model.ability import CumulativeUpkeep
from ..model.state import ALL_UNSEEN, StackItem, State
from .choosing import finish, simple_answer

Schedule = list[list[event.UpkeepDue]]


def coming_payments(state: State, player: str, turns: int) -> Schedule:
    """For each of the player's next turns, the cumulative upkeeps in their default order.

    The engine plays those turns, so whatever forbids, doubles or shares counters, and whatever
    skips or adds an upkeep, counts. Nothing is paid, and other abilities are left out: a choice
    or a shortage must not hide a price. Upkeeps that are on the stack now make the first turn.
    """
    return schedules(state, [player], turns)[player]


def schedules(state: State, names: Sequence[str], turns: int) -> dict[str, Schedule]:
    """`coming_payments` for several players, from one pass through the turns."""
    players = tuple(each._replace(untracked=ALL_UNSEEN) for each in state.players)
    game = Game(state._replace(players=players))
    counting = {item.controller for item in game.stack if _is_upkeep_of(item, names)}
    found: dict[str, Schedule] = {name: [[]] if name in counting else [] for name in names}
    while not game.over:
        if game.stack:
            game, due = _clear_top(game, names)
            if due and due.player in counting:
                found[due.player][-1].append(due)
            continue
        short = [name for name in names if len(found[name]) < turns and not game.player(name).lost]
        if not (short or (counting and game.turn.extra_upkeeps)):
            break
        game.do(action.Begin(short[0]) if game.turn.step == "before" else action.Advance())
        finish(game)
        active = game.turn.active
        if game.turn.step != "upkeep" or active not in found:
            counting = set()
        elif active not in counting:
            found[active].append([])
            counting = {active}
    return {name: schedule[:turns] for name, schedule in found.items()}


def _is_upkeep_of(item: StackItem, names: Collection[str]) -> bool:
    return isinstance(item.ability, CumulativeUpkeep) and item.controller in names


def _clear_top(game: Game, names: Collection[str]) -> tuple[Game, event.UpkeepDue | None]:
    item = game.stack[-1]
    if not (_is_upkeep_of(item, names) or do.ExtraUpkeep() in mode_of(item).effects):
        game.do(action.AffectTrigger("stifle", item.id))
        finish(game)
        return game, None
    seen = len(game.events)
    game.do(action.Resolve())
    while game.decision:
        for each in game.events[seen:]:
            if isinstance(each, event.UpkeepDue):
                return Game(game.state), each  # The counter is on: go on as if it were paid.
        game.answer(simple_answer(game.decision))
    return game, None
