"""A cumulative upkeep cost, sorted by what it draws on."""

from collections import Counter
from dataclasses import dataclass, replace

from ..model import cost
from ..model.card import Card
from ..model.errors import InputError
from ..model.mana import Symbols
from ..model.selector import ANY, CREATURE, LAND, THEIRS, THIS, Selector
from .selectors import is_printed


@dataclass(frozen=True)
class Price:
    """What one age counter costs."""

    mana: Symbols = ()
    life: int = 0
    sacrifice: cost.Sacrifice | None = None
    discards: int = 0
    draws: int = 0
    exiles: int = 0
    from_graveyard: int = 0
    opposing_lands: int = 0
    needs_opposing_creature: bool = False
    own_counters: tuple[str, int] | None = None

    @property
    def mana_value(self) -> int:
        return sum(count for _, count in self.mana)

    @property
    def sacrificed(self) -> Selector | None:
        return self.sacrifice.what if self.sacrifice else None


def price_of(card: Card) -> Price:
    """Raises `InputError` for a card that can't be forecast."""
    if not card.upkeeps:
        raise InputError("forecast-no-upkeep", card=card)
    price = _with(Price(), card.upkeeps[0].cost) if len(card.upkeeps) == 1 else None
    if price is None:
        raise InputError("forecast-cost-unknown", card=card)
    if card.mana_cost is None and "Land" not in card.types:  # CR 118.6
        raise InputError("forecast-no-mana-cost", card=card)
    return price


def _with(price: Price, part: cost.Cost) -> Price | None:
    match part:
        case cost.AllOf(()):
            return price
        case cost.AllOf((first, *rest)):
            so_far = _with(price, first)
            return so_far and _with(so_far, cost.AllOf(tuple(rest)))
        case cost.PayMana(symbols):
            together = Counter(dict(price.mana)) + Counter(dict(symbols))
            return replace(price, mana=tuple(together.items()))
        case cost.OneOf() if part.symbol:
            return _with(price, cost.PayMana(((part.symbol, 1),)))
        case cost.PayLife(amount):
            return replace(price, life=price.life + amount)
        case cost.Sacrifice(what) if is_printed(what) and not price.sacrifice:
            return replace(price, sacrifice=part)
        case cost.Discard(amount, what) if what == ANY:
            return replace(price, discards=price.discards + amount)
        case cost.Draw(amount):
            return replace(price, draws=price.draws + amount)
        case cost.ExileTop(amount):
            return replace(price, exiles=price.exiles + amount)
        case cost.BottomFromGraveyard(amount):
            return replace(price, from_graveyard=amount)
        case cost.GainControl(what, amount) if what == LAND:
            return replace(price, opposing_lands=amount)
        case cost.PutCounters(kind, on, amount) if on == THIS:
            return replace(price, own_counters=(kind, amount))
        case cost.PutCounters(on=on) if on == CREATURE & THEIRS:
            return replace(price, needs_opposing_creature=True)
        case (
            cost.AddMana()
            | cost.FlipCoins()
            | cost.OpponentGainsLife()
            | cost.OpponentCreates()
            | cost.Say()
        ):
            return price  # It can always be paid.
    return None
