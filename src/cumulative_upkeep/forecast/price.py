"""A cumulative upkeep cost, sorted by what its footprint says that it draws on."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.costs import cost_footprint
from ..engine.owed import Owed
from ..model.card import Card
from ..model.errors import InputError
from ..model.footprint import Aspect, Direction, Footprint, Touch
from ..model.mana import Symbols
from ..model.selector import ANY, CREATURE, LAND, THEIRS, THIS, Selector, Who
from ..model.value import Value
from .selectors import is_printed


class Victims(NamedTuple):
    what: Selector
    amount: int


class Price(Value):
    """What one age counter costs."""

    mana: Symbols = ()
    life: int = 0
    sacrifice: Victims | None = None
    discards: int = 0
    draws: int = 0
    from_library: int = 0
    """The cards that leave the library and are not drawn."""
    to_graveyard: int = 0
    """How many of those end up in the graveyard."""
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
    owed = Owed().add(card.upkeeps[0].cost)
    price: Price | None = Price(tuple(owed.symbols.items()), owed.life)
    for action, times in owed.actions.items():
        price = price and _with(price, cost_footprint(action), times)
    if price is None or owed.choices or len(card.upkeeps) > 1:
        raise InputError("forecast-cost-unknown", card=card)
    if card.mana_cost is None and "Land" not in card.types:  # CR 118.6
        raise InputError("forecast-no-mana-cost", card=card)
    return price


def _with(price: Price, footprint: Footprint, times: int) -> Price | None:
    """None if the games keep no count of what the action needs."""
    changes = [touch for touch in footprint.changes if not _is_always_possible(touch)]
    for_others = all(product.to is Who.OPPONENTS for product in footprint.produces)
    if footprint.unknown or not for_others or any(each.cards != ANY for each in footprint.reads):
        return None
    if not changes:
        return price
    first, *rest = changes
    if not isinstance(first.amount, int):
        return None
    amount = first.amount * times
    match first, [touch.aspect for touch in rest]:
        case Touch(Aspect.PRESENCE, Selector() as what, Direction.DOWN), [] if is_printed(what):
            return None if price.sacrifice else replace(price, sacrifice=Victims(what, amount))
        case Touch(Aspect.HAND, Who.YOU), [Aspect.GRAVEYARD]:
            return replace(price, discards=price.discards + amount)
        case Touch(Aspect.LIBRARY, Who.YOU), [Aspect.HAND]:
            return replace(price, draws=price.draws + amount)
        case Touch(Aspect.LIBRARY, Who.YOU), [(Aspect.EXILE | Aspect.GRAVEYARD) as to]:
            buried = price.to_graveyard + amount * (to is Aspect.GRAVEYARD)
            return replace(price, from_library=price.from_library + amount, to_graveyard=buried)
        case Touch(Aspect.GRAVEYARD, Who.EVERYONE), [Aspect.LIBRARY]:
            return replace(price, from_graveyard=amount)
        case Touch(Aspect.CONTROL, what), [] if what == LAND & THEIRS:
            return replace(price, opposing_lands=amount)
        case Touch(of=on, direction=Direction.UP, kinds=(kind,)), _ if on == THIS:
            return replace(price, own_counters=(kind, amount))
        case Touch(of=on, direction=Direction.UP, kinds=(_,)), _ if on == CREATURE & THEIRS:
            return replace(price, needs_opposing_creature=True)
    return None


def _is_always_possible(touch: Touch) -> bool:
    gains = (Aspect.MANA, Who.YOU), (Aspect.COINS, Who.YOU), (Aspect.LIFE, Who.OPPONENTS)
    return touch.direction is Direction.UP and (touch.aspect, touch.of) in gains
