"""CR 705: flipping coins."""

from ..model import event, limits, static
from ..model.decision import Flip, Word
from ..model.rules import Rule
from . import triggers
from .board import Scope
from .choices import pick_word
from .table import Table


async def flip(table: Table, scope: Scope, flips: int = 1) -> bool:
    """Flip so many times, and return whether the last flip was won."""
    player = scope.you
    doublers = sum(held.you == player for _, held in table.active(static.FlipTwoKeepOne))
    coins = 2**doublers
    limits.COINS.check(flips * coins)
    won = False
    for left in range(flips, 0, -1):
        wins = await table.ask(Flip(player, "coin", scope.item, coins, left))
        won = wins > 0
        if 0 < wins < coins:
            results = (Word("coin", "win"), Word("coin", "lose"))
            won = await pick_word(table, scope, "keep-coin", results) == "win"
        table.emit(event.CoinFlipped(Rule.COIN, player, won, coins))
        triggers.coin_flipped(table, player, won)
    return won
