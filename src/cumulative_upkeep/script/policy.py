"""The default answers: what is assumed when a script leaves a question open."""

from random import Random

from ..engine.game import Game
from ..model.decision import Answer, Pay
from ..model.mana import Payment
from .choosing import loses_the_game, simple_answer
from .mana_policy import choose_payment, terms_of


def default_answer(game: Game, chance: Random | None = None) -> Answer:
    """An answer to `game.decision`. Without `chance`, every coin is lost."""
    decision = game.decision
    if isinstance(decision, Pay) and decision.cheapest is not None:
        return unless_fatal(game, decision, choose_payment(game, terms_of(decision)))
    return simple_answer(decision, chance)


def unless_fatal(game: Game, decision: Pay, payment: Payment) -> Answer:
    """Pay, in this way or else the cheapest, unless that by itself loses the game."""
    for way in dict.fromkeys((payment, decision.cheapest or payment)):
        if not (decision.optional and loses_the_game(game, decision, way)):
            return way
    return False
