"""From the names in a script to the permanents and triggers of a game."""

from collections.abc import Callable, Iterable, Sequence

from ..engine.dues import asks_for_payment, is_cumulative
from ..engine.game import Game
from ..model.ability import Activated
from ..model.card import Card
from ..model.decision import Distribute, Option, Pick, Word
from ..model.errors import IllegalMove
from ..model.rules import Rule
from ..model.state import CardIn, Permanent, StackItem
from .choosing import default_place
from .steps import Name, Settle, TriggerName


def called(name: Name, handle: str | None, card: Card | None) -> bool:
    if name.text == handle:
        return True
    return name.card is not None and card is not None and name.card.name == card.name


def is_called(name: Name, permanent: Permanent) -> bool:
    """A copy answers to the name that it has, and to its own card's."""
    return any(called(name, permanent.handle, c) for c in (permanent.card, permanent.own_card))


def in_listed_order(permanent: Permanent, acting: str) -> tuple[bool, int, int]:
    return permanent.controller != acting, permanent.listed, permanent.id


def permanents_called(game: Game, name: Name, acting: str) -> list[Permanent]:
    """The acting player's first, phased-out ones last. An id hides a card of the same name."""
    permanents = game.state.permanents
    found = [p for p in permanents if p.handle == name.text]
    found = found or [p for p in permanents if is_called(name, p)]
    if not found:
        raise IllegalMove("script-no-permanent", Rule.NEW_OBJECT, name=name)
    return sorted(found, key=lambda p: (bool(p.phased_out), in_listed_order(p, acting)))


def permanent_called(
    game: Game, name: Name, acting: str, usable: Callable[[Permanent], object] = bool
) -> Permanent:
    """The first that the step can use, or else the first, for the engine to judge."""
    found = permanents_called(game, name, acting)
    return next((p for p in found if usable(p) and not p.phased_out), found[0])


def fits_trigger(name: TriggerName, item: StackItem) -> bool:
    if isinstance(item.ability, Activated) or not is_called(name.card, item.source):
        return False
    if name.other and is_cumulative(item):
        return False
    if name.granted_by is None:
        return True
    giver = item.giver
    return giver is not None and called(name.granted_by, giver.handle, giver.card)


def topmost_trigger(game: Game, name: TriggerName, among: Sequence[StackItem]) -> StackItem | None:
    """The topmost of the first permanent that has one.

    A bare name means a cumulative upkeep, or else another trigger that asks for a payment.
    """
    present = {p.id for p in game.state.permanents if not p.phased_out}
    return min(
        (
            i
            for i in reversed(among)
            if fits_trigger(name, i) and (name.other or asks_for_payment(i))
        ),
        key=lambda i: (
            not is_cumulative(i),
            i.source.id not in present,
            in_listed_order(i.source, game.turn.active),
        ),
        default=None,
    )


def resolution_order(
    items: Sequence[StackItem], order: Iterable[TriggerName], settles: Iterable[Settle]
) -> tuple[int, ...]:
    """Those that `order` names, then those that the script pays or declines, then the rest."""
    places = sorted(range(len(items)), key=lambda at: default_place(items[at]))
    placed: dict[int, int] = {}
    for name in order:
        at = next((at for at in places if at not in placed and fits_trigger(name, items[at])), None)
        if at is None:
            raise IllegalMove("script-no-trigger", Rule.TRIGGER_ORDER, name=name.card)
        placed[at] = len(placed)
    unsettled = [at for at in places if asks_for_payment(items[at])]
    for settle in settles:
        at = min(
            (at for at in unsettled if fits_trigger(settle.trigger, items[at])),
            key=lambda at: (default_place(items[at])[:3], placed.get(at, len(items))),
            default=None,
        )
        if at is not None:
            unsettled.remove(at)
            placed.setdefault(at, len(placed))
    return (*placed, *(at for at in places if at not in placed))


def options_called(decision: Pick | Distribute, name: Name) -> list[int]:
    """The places of the options that a name can mean, the likeliest first."""
    acting = decision.item.controller if decision.item else decision.player

    def fits(option: Option) -> bool:
        match option:
            case Permanent():
                return is_called(name, option)
            case StackItem(source=source):
                return is_called(name, source)
            case CardIn(card=card):
                return called(name, None, card) if card else name.text == ""
            case Word("color", color):
                return name.color == color
            case Word("land-type", land_type):
                return land_type in (name.text, name.card and name.card.name)
            case Word("coin", result):
                return name.text == result
        return option == name.text

    def place(at: int) -> tuple[bool, int, int]:
        option = decision.options[at]
        if isinstance(option, StackItem):  # A bare name means the cumulative upkeep first.
            return not is_cumulative(option), option.source.listed, at
        return in_listed_order(option, acting) if isinstance(option, Permanent) else (False, -1, at)

    return sorted((at for at, option in enumerate(decision.options) if fits(option)), key=place)
