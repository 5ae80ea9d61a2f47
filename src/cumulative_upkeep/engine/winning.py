"""CR 104: winning and losing. What a loser takes along is in `leaving`."""

from collections.abc import Mapping

from ..model import event, static
from ..model.rules import Rule
from .table import Table


def cannot_lose(table: Table, name: str) -> bool:
    return table.held_by(static.YouCantLose, name) is not None


def win(table: Table, name: str) -> None:
    if by := table.first(static.YouCantLose, lambda _, scope: scope.you != name):
        table.emit(event.Forbidden(Rule.CANT_WINS, "win", name, by))
        return
    for other in table.living():
        if other != name:
            table.seat(table.players[other]._replace(lost=True))
    table.over = True
    table.emit(event.PlayerWon(Rule.WINS_BY_EFFECT, name))


def lose(table: Table, losers: Mapping[str, Rule]) -> None:
    for name, rule in losers.items():
        table.seat(table.players[name]._replace(lost=True))
        table.emit(event.PlayerLost(rule, name))
    left = table.living()
    table.over = len(left) < 2
    if len(left) == 1:
        table.emit(event.PlayerWon(Rule.LAST_PLAYER_WINS, left[0]))
