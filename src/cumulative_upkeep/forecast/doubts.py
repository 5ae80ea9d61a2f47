"""The cards of a deck whose text the games leave out, though it could change a forecast."""

from collections.abc import Iterable, Iterator

from ..engine.doubts import Doubt
from ..engine.footprints import is_idle
from ..model.ability import AtStep, Enters, NotExecuted, Triggered
from ..model.card import Card
from ..model.concern import Concern
from ..model.deck import Deck, FactsOf
from ..model.selector import THIS, Who
from ..model.static import SkipDraw
from .abilities import moment_of
from .kinds import BLANK, kinds_of, not_understood
from .price import price_of

_EVERY_TURN = ("untap", "upkeep", "draw-step", "main", "end", "land-play", "mana", "always")


def deck_doubts(deck: Deck, forecast: Iterable[Card], facts: FactsOf) -> list[Doubt]:
    """A card that the games never play is in doubt only if it could have made mana."""
    kinds = (kinds_of(deck, card, price_of(card), facts)[BLANK + 1 :] for card in forecast)
    played = {kind.card.name: kind.card for each in kinds for kind in each}
    found = [Doubt(card, "mana", "short", 0) for card in not_understood(deck, facts)]
    for card, _ in deck.main:
        is_ritual = card.name in played and not card.is_permanent
        concerns = (concern for each in card.all(NotExecuted) for concern in each.concerns or ())
        if Concern("short", Who.YOU) in concerns and not is_ritual:
            found.append(Doubt(card, "mana", "short", 0))
    found += (doubt for card in played.values() if card.is_permanent for doubt in _left_out(card))
    return list({doubt.card.name: doubt for doubt in reversed(found)}.values())[::-1]


def _left_out(card: Card) -> Iterator[Doubt]:
    if card.all(SkipDraw):
        yield Doubt(card, "other", "draw-step", 0)
    for trigger in card.all(Triggered):
        has_occasion = isinstance(trigger.when, AtStep) or trigger.when == Enters(THIS)
        if has_occasion and not (is_idle(trigger) or moment_of(trigger, forecast=False)):
            yield Doubt(card, "trigger", "enters" if trigger.when == Enters(THIS) else "upkeep", 0)
    for ability in card.all(NotExecuted):
        for concern in (Concern("always"),) if ability.concerns is None else ability.concerns:
            is_its_own = concern.occasion in ("enters", "tapped") and ability.reported_as
            if (is_its_own or concern.occasion in _EVERY_TURN) and concern.who is not Who.OPPONENTS:
                yield Doubt(card, ability.form, concern.occasion, 0)
