"""What a player's coming upkeeps will ask for, if every permanent is kept."""

from ..engine.game import Game
from ..engine.stack import mode_of
from ..model import action, event
from ..model import effect as do
from ..model.ability import CumulativeUpkeep
from ..model.state import ALL_UNSEEN, StackItem, State
from .choosing import finish, simple_answer


def coming_payments(state: State, player: str, turns: int) -> list[list[event.UpkeepDue]]:
    """For each of the player's next turns, the cumulative upkeeps in their default order.

    The engine plays those turns, so whatever forbids, doubles or shares counters, and whatever
    skips or adds an upkeep, counts. Nothing is paid, and other abilities are left out: a choice
    or a shortage must not hide a price. Upkeeps that are on the stack now make the first turn.
    """
    players = tuple(each._replace(untracked=ALL_UNSEEN) for each in state.players)
    game = Game(state._replace(players=players))
    schedule: list[list[event.UpkeepDue]] = []
    counting = False
    if any(_is_upkeep_of(item, player) for item in game.stack):
        schedule.append([])
        counting = True
    while not (game.over or game.player(player).lost):
        if game.stack:
            game, due = _clear_top(game, player)
            if due and counting:
                schedule[-1].append(due)
            continue
        if len(schedule) >= turns and not (counting and game.turn.extra_upkeeps):
            break
        before = game.turn
        game.do(action.Begin(player) if before.step == "before" else action.Advance())
        finish(game)
        if game.turn.step != "upkeep" or game.turn.active != player:
            counting = False
        elif not counting:
            schedule.append([])
            counting = True
    return schedule[:turns]


def _is_upkeep_of(item: StackItem, player: str) -> bool:
    return isinstance(item.ability, CumulativeUpkeep) and item.controller == player


def _clear_top(game: Game, player: str) -> tuple[Game, event.UpkeepDue | None]:
    item = game.stack[-1]
    if not (_is_upkeep_of(item, player) or do.ExtraUpkeep() in mode_of(item).effects):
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
