"""What a player owes in their next upkeep for a card that is gone, as for a Pact."""

from . import effect as do
from .ability import AtStep, Mode, Triggered
from .card import Card
from .cost import Cost


def delayed_due(cost: Cost, life: int | None = None) -> Triggered:
    """Pay the cost, or lose so much life, or with None lose the game."""
    otherwise = do.LoseTheGame() if life is None else do.LoseLife(life)
    return Triggered(AtStep("upkeep"), Mode((do.MayPay(cost, (), (otherwise,)),)), delayed=True)


def debt_of(card: Card) -> Triggered | None:
    """The delayed trigger that a card leaves behind for its caster's next upkeep."""
    for ability in card.all(Triggered):
        if ability.delayed and ability.when == AtStep("upkeep"):
            return ability
    return None
