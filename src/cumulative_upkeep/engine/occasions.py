"""What came up in a game, in the terms in which unexecuted text says when it matters."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..model import cost
from ..model import event as e
from ..model.ability import Ability, Activated, Step
from ..model.card import PERMANENT_TYPES, SUPERTYPES
from ..model.concern import Occasion
from ..model.decision import Shortfall
from ..model.footprint import DOWN, UP, Aspect
from ..model.mana import BASIC_LAND_TYPES, COLORS, GENERIC
from ..model.rules import Rule
from ..model.selector import Has, Is, IsChosen, Selector
from ..model.state import Permanent
from ..model.value import parts_within
from .costs import cost_footprint
from .owed import Owed
from .table import Table


class Occurrence(NamedTuple):
    occasion: Occasion
    player: str
    permanent: Permanent | None = None


_STEPS: dict[Step, tuple[Occasion, ...]] = {
    "untap": ("untap",),
    "upkeep": ("upkeep",),
    "draw": ("draw-step",),
    "main": ("main",),
    "end": ("combat", "end"),
    "cleanup": ("cleanup",),
}
_STATUSES: dict[str, Occasion] = {
    "tapped": "tapped",
    "untapped": "untapped",
    "phased-out": "phases",
    "phased-in": "phases",
}
_LIFE: dict[str, tuple[Occasion, ...]] = {
    "gained": ("life-gain",),
    "lost": ("life-loss",),
    "burned": ("life-loss",),
    "paid": ("life-loss", "life-payment"),
}
_REPLACED: dict[str, Occasion] = {
    "life-gain": "life-gain",
    "life-floor": "damage",
    "draw": "draw",
    "exile": "graveyard",
}
_TYPE_WORDS = PERMANENT_TYPES | SUPERTYPES | set(BASIC_LAND_TYPES)
_BY_SIZE = Rule.ZERO_TOUGHNESS, Rule.LETHAL_DAMAGE


def _to(player: str, *occasions: Occasion) -> list[Occurrence]:
    return [Occurrence(occasion, player) for occasion in occasions]


def _of(permanent: Permanent, *occasions: Occasion) -> list[Occurrence]:
    return [Occurrence(occasion, permanent.controller, permanent) for occasion in occasions]


def _either(subject: object, *occasions: Occasion) -> list[Occurrence]:
    if isinstance(subject, Permanent):
        return _of(subject, *occasions)
    return _to(subject, *occasions) if isinstance(subject, str) else []


def by_being_there(table: Table, permanent: Permanent) -> Iterator[Occurrence]:
    """Its static abilities apply, and look at the board, for as long as it stays."""
    yield from _of(permanent, "always")
    for ability in table.traits(permanent).statics:
        yield from _using(permanent, ability)


def _using(permanent: Permanent, ability: Ability) -> list[Occurrence]:
    return _of(permanent, "abilities") + _to(permanent.controller, *_looked_at(ability))


@lru_cache(maxsize=1024)
def _looked_at(ability: Ability) -> set[Occasion]:
    atoms = [atom for selector in parts_within(ability, Selector) for atom in selector.atoms()]
    words = {atom.word for atom in atoms if isinstance(atom, Is)}
    picks = any(isinstance(atom, IsChosen) for atom in atoms)
    looks: dict[Occasion, object] = {
        "types": picks or words & _TYPE_WORDS,
        "subtypes": words.difference(_TYPE_WORDS, COLORS),
        "colors": picks or words.intersection(COLORS) or getattr(ability, "among", None),
        "keywords": any(isinstance(atom, Has) for atom in atoms),
    }
    return {occasion for occasion, does in looks.items() if does}


def running_short(table: Table, player: str, part: cost.Cost) -> Iterator[Occurrence]:
    """The player could not pay this, so whatever would have helped came up."""
    does = cost_footprint(part)
    if does.may_change(Aspect.MANA, DOWN):
        yield from _to(player, "mana", "short")
        if Owed().add(part).symbols.keys() - {GENERIC}:
            yield from _to(player, "color-short")
        for permanent in table.battlefield():
            if permanent.controller == player:
                for ability in table.traits(permanent).mana_abilities:
                    yield from _using(permanent, ability)
                    yield from _of(permanent, "summoning-sickness") * permanent.summoning_sick
    if does.may_change(Aspect.LIFE, DOWN):
        yield from _to(player, "life-payment")
    if does.may_change(Aspect.HAND, UP):
        yield from _to(player, "extra-draw", "draw")


def occurrences(table: Table, event: e.Event, before: e.Event | None) -> list[Occurrence]:
    """`table` holds the permanents that were there at the time, and `before` came just before."""
    match event:
        case e.StepBegan(_, player, "untap", True):
            return _to(player, "untap", "extra-turn")
        case e.StepBegan(_, player, step):
            return _to(player, *_STEPS[step])
        case e.PlayerLost(_, player):
            return _to(player, "losing")
        case e.PlayerWon(_, winner):
            return [Occurrence("losing", name) for name in table.players if name != winner]
        case e.Stacked(_, item, _, targets):
            kind: Occasion = "activation" if isinstance(item.ability, Activated) else "trigger"
            aimed = [each for aim, _ in targets for each in _either(aim, "target")]
            return _of(item.source, kind) + _using(item.source, item.ability) + aimed
        case e.CannotPay(_, player, Shortfall(part)):
            return list(running_short(table, player, part))
        case e.OnTrust(_, player, "mana"):
            return _to(player, "mana")
        case e.TappedForMana(_, player, permanent):
            abilities = table.traits(permanent).mana_abilities
            used = [each for ability in abilities for each in _using(permanent, ability)]
            has_cost = any(ability.mana for ability in abilities)
            tapping = _of(permanent, "tapped") * permanent.tapped
            return _to(player, "mana") + used + tapping + _of(permanent, "activation") * has_cost
        case e.PoolChanged(_, player, _, how):
            return _to(player, "mana" if how in ("added", "spent") else "unspent")
        case e.LifeChanged(_, player, _, _, how):
            return _to(player, *_LIFE[how])
        case e.DamageDealt():
            return _damage(table, event)
        case e.DamagePrevented(_, to):
            return _either(to, "damage")
        case e.CountersChanged(_, permanent, counter):
            return _of(permanent, "counters") + _of(permanent, "toughness") * ("/" in counter)
        case e.StatusChanged(rule, permanents, status) if status in _STATUSES:
            changed = [each for p in permanents for each in _of(p, _STATUSES[status])]
            return changed * (rule is not Rule.AS_ENTERS)
        case e.Entered(_, permanent):
            is_played = "Land" in permanent.card.words and not isinstance(before, e.Searched)
            return _of(permanent, "enters") + _to(permanent.controller, "land-play") * is_played
        case e.Left(rule, permanent, to):
            left = _of(permanent, "leaves") + _of(permanent, "toughness") * (rule in _BY_SIZE)
            left += _of(permanent, "sacrifice") * (rule is Rule.SACRIFICE)
            return left + _to(permanent.owner, "graveyard") * (to in ("graveyard", "exile"))
        case e.ControlChanged(_, permanent):
            return _of(permanent, "control") + [Occurrence("control", n) for n in table.players]
        case e.EffectBegan(_, permanent):
            return _of(permanent, "toughness")
        case e.CardsMoved():
            return _to(event.player, *_moving(event))
        case e.DrewFromNothing(_, player):
            return _to(player, "draw")
        case e.Searched(_, player):
            return _to(player, "search")
        case e.Shuffled(_, player):
            return _to(player, "shuffle")
        case e.CoinFlipped(_, player):
            return _to(player, "coin")
        case e.Replaced(_, _, what) if what in _REPLACED:
            return [Occurrence(_REPLACED[what], name) for name in table.players]
    return []


def _damage(table: Table, event: e.DamageDealt) -> list[Occurrence]:
    hurt: Occasion = "toughness" if isinstance(event.to, Permanent) else "life-loss"
    found = _either(event.to, "damage", hurt)
    name = event.source and event.source.name
    for source in (p for p in table.battlefield() if p.name == name):
        may_be_combat = table.turn.step in ("main", "before") and "Creature" in source.card.words
        found += _of(source, "deals-damage") + _of(source, "combat-damage") * may_be_combat
    return found


def _moving(event: e.CardsMoved) -> list[Occasion]:
    drew = event.how == "drew"
    came_up: dict[Occasion, bool] = {
        "draw": drew,
        "extra-draw": drew and event.rule is not Rule.DRAW_STEP,
        "discard": event.how == "discarded",
        "graveyard": event.to in ("graveyard", "exile"),
        "leaves-graveyard": event.source == "graveyard",
    }
    return [occasion for occasion, did in came_up.items() if did]
