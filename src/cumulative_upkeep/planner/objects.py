"""Every permanent that is on a board or may come to be, and which of them a word may mean."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from ..cards import BY_NAME
from ..engine.effects.continuous import change_footprint
from ..engine.footprints import footprint, occasion
from ..engine.table import Table
from ..model import footprint as fp
from ..model import selector as s
from ..model.ability import Ability, Activated, AtStep, Step
from ..model.card import Card
from ..model.footprint import NOTHING, UP, Aspect, Footprint, Touch
from ..model.mana import BASIC_LAND_TYPES
from ..model.selector import THIS, Selector, Who
from ..model.state import Aim, Permanent, StackItem
from .aims import Aims

ASSUMABLE = tuple(BY_NAME[name] for name in BASIC_LAND_TYPES)
"""All that a library of unnamed cards is assumed to hold."""


class Text:
    """An ability, or what resolved abilities have left on a permanent, with its footprint."""

    def __init__(self, ability: Ability | None, does: Footprint) -> None:
        self.ability = ability
        self.does = does
        self.occasion = occasion(ability) if ability else None


@lru_cache(maxsize=4096)
def text_of(ability: Ability) -> Text:
    return Text(ability, footprint(ability))


@lru_cache(maxsize=4096)
def _texts(card: Card) -> tuple[Text, ...]:
    return tuple(text_of(ability) for ability in card.abilities if footprint(ability) != NOTHING)


class Instance(NamedTuple):
    """The text of one permanent, with as much as is known of whom it is about."""

    text: Text
    source: int
    you: str | None
    that_player: str | None = None
    targets: tuple[Aim, ...] | None = None


def instance_of(item: StackItem) -> Instance:
    targets = tuple(aim for aim, _ in item.targets) if item.targets else None
    return Instance(
        text_of(item.ability), item.source.id, item.controller, item.that_player, targets
    )


def step_of(instance: Instance) -> Step | None:
    when = getattr(instance.text.ability, "when", None)
    return when.step if isinstance(when, AtStep) else None


class Objects:
    """A test gives None where it may come out either way, as the board changes."""

    def __init__(self, table: Table, aims: Aims) -> None:
        self.you = you = aims.player
        self._activates = aims.activates
        self.players = table.living()
        self._table = table
        self.all: dict[int, Permanent] = {}
        """Those that may yet arrive have negative ids, and each stands for any number."""
        self._texts: dict[int, list[Text]] = {}
        """All that each has, or may gain or get back."""
        self._arrivals: dict[tuple[Card, str], int] = {}
        self._changing_words: set[str] = set()
        self._changing_hands: set[int] = set()
        self._refills_library = False
        for permanent in (*table.permanents.values(), *table.phased_out.values()):
            self._add(permanent)
        for card, _ in table.players[you].hand + table.players[you].library:
            if card and card.hand_mana_abilities:
                self._arrival(card, you)
        self.land = aims.goal.land and self._arrival(aims.goal.land, you)
        own = [p.own_card for id, p in self.all.items() if id > 0 and p.owner == you]
        own += [card for card, _ in table.players[you].graveyard if card]
        lands = (card for card in dict.fromkeys(own) if aims.replays_lands and "Land" in card.types)
        self.replayable = [self._arrival(card, you) for card in lands]
        stacked = [instance_of(item) for item in table.stack]
        self._stacked = {each[:2] for each in stacked}
        size = None
        while size != (size := self._size()):
            for instance in [*self.instances(), *stacked]:
                self._grow(instance)

    def instances(self) -> list[Instance]:
        return [
            Instance(text, id, self.controller(id)) for id in self.all for text in self._texts[id]
        ]

    def has_seen(self, stack: Iterable[StackItem]) -> bool:
        """Whether all that these abilities can lead to is among the objects."""
        new = {(text_of(item.ability), item.source.id) for item in stack} - self._stacked
        return all(text in self._texts.get(id, ()) or text.does == NOTHING for text, id in new)

    def controller(self, id: int) -> str | None:
        return None if id in self._changing_hands else self.all[id].controller

    def may_be(self, id: int, *words: str) -> bool:
        return any(w in self.all[id].card.words or w in self._changing_words for w in words)

    def holders(self, touch: Touch, instance: Instance) -> list[int] | list[str]:
        """The players or the permanents that a touch may be of."""
        if isinstance(touch.of, Who):
            return self._whom(touch.of, instance)
        if touch.aspect in (Aspect.LIFE, Aspect.DAMAGE):  # Of the target, if that is a player.
            return [n for n in self.players if instance.targets is None or n in instance.targets]
        return self.fitting(touch.of, instance)

    def fitting(self, selector: Selector, instance: Instance) -> list[int]:
        if selector is THIS:
            return [instance.source] if instance.source in self.all else []
        verdicts = ((id, self.verdict(selector, p, instance)) for id, p in self.all.items())
        return [id for id, fits in verdicts if fits is not False]

    def arrivals(self, product: fp.Product, instance: Instance) -> list[int]:
        return [
            self._arrival(card, name)
            for name in self._whom(product.to, instance)
            for card in self._cards(product.what, name, instance)
        ]

    # Finding all that may come to be

    def _size(self) -> tuple[int, ...]:
        abilities = sum(map(len, self._texts.values()))
        changing = len(self._changing_words), len(self._changing_hands), self._refills_library
        return len(self.all), abilities, *changing

    def _add(self, permanent: Permanent) -> None:
        self.all[permanent.id] = permanent
        if permanent.controller != permanent.default_controller and not permanent.effects:
            self._changing_hands.add(permanent.id)  # The ability that took it may end.
        texts = self._texts[permanent.id] = list(filter(self._is_played, _texts(permanent.card)))
        if changes := [change for effect in permanent.effects for change in effect.changes]:
            texts.append(
                Text(None, fp.joined(change_footprint(change, THIS) for change in changes))
            )

    def _is_played(self, text: Text) -> bool:
        is_used = not isinstance(text.ability, Activated) or text.ability in self._activates
        return is_used and text.does != NOTHING

    def _arrival(self, card: Card, name: str) -> int:
        if (card, name) not in self._arrivals:
            id = self._arrivals[card, name] = -1 - len(self._arrivals)
            self._add(Permanent(id, card, name, name, name, 0, id))
        return self._arrivals[card, name]

    def _grow(self, instance: Instance) -> None:
        does = instance.text.does
        for product in does.produces:
            self.arrivals(product, instance)
        for to, ability in does.grants:
            for id in self.fitting(to, instance):
                if self._is_played(text_of(ability)) and text_of(ability) not in self._texts[id]:
                    self._texts[id].append(text_of(ability))
        for touch in does.changes:
            if touch.aspect is Aspect.TYPES:
                self._changing_words.update(touch.kinds)
            elif touch.aspect is Aspect.CONTROL and isinstance(touch.of, Selector):
                self._changing_hands.update(self.fitting(touch.of, instance))
            elif touch.aspect is Aspect.LIBRARY and touch.direction is UP:
                self._refills_library = True

    def _cards(self, what: Card | Selector, name: str, instance: Instance) -> list[Card]:
        if isinstance(what, Card):
            return [what]
        player = self._table.players[name]
        cards = [card for card, _ in player.library]
        if self._refills_library:
            cards += [card for card, _ in player.hand + player.graveyard]
            cards += [p.card for id, p in self.all.items() if id > 0 and p.owner == name]
        if isinstance(instance.text.ability, Activated):
            cards += ASSUMABLE
        named = (
            Permanent(0, card, name, name, name, 0, 0) for card in dict.fromkeys(cards) if card
        )
        return [p.card for p in named if self.verdict(what, p, instance) is not False]

    # Three-valued tests

    def _whom(self, who: Who, instance: Instance) -> list[str]:
        return [name for name in self.players if self._means(who, name, instance) is not False]

    def _means(self, who: Who, player: str | None, instance: Instance) -> bool | None:
        if who is Who.EVERYONE:
            return True
        of_you = instance.you if who in (Who.YOU, Who.OPPONENTS) else None
        known = instance.that_player if who is Who.THAT_PLAYER else of_you
        if player is None or known is None:
            return None
        return (player == known) != (who is Who.OPPONENTS)

    def verdict(self, selector: Selector, it: Permanent, instance: Instance) -> bool | None:
        return selector.verdict(partial(self._fits, it, instance))

    def _fits(self, it: Permanent, instance: Instance, atom: Selector) -> bool | None:
        match atom:
            case s.Is(word):
                loses_it = fp.ANY_SUBTYPE in self._changing_words and word in it.card.subtypes
                return None if loses_it or word in self._changing_words else word in it.card.words
            case s.ControlledBy(who):
                return self._means(who, self.controller(it.id) if it.id else None, instance)
            case s.OwnedBy(who):
                return self._means(who, it.owner, instance)
            case s.Role("any"):
                return True
            case s.Role("this"):
                return it.id == instance.source and ((it.id > 0 and it.copies == 1) or None)
            case s.Role("target") if instance.targets is not None:
                return it.id in instance.targets
            case s.Role("attached") if source := self._table.known(instance.source):
                return source.attached_to == it.id
            case s.Role("made-by-this") if it.id > 0:
                return it.made_by == instance.source
        return None
