"""What an opponent can be sure of doing when an upkeep's coins are all lost."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..engine.board import Scope
from ..model import cost, static
from ..model import effect as do
from ..model.ability import CumulativeUpkeep, Mode, Target, Triggered, YouFlip
from ..model.selector import AGE, Who
from ..model.state import Permanent
from . import reading
from .stakes import Stakes

_SAFE = frozenset({"hexproof", "shroud", "indestructible"})


class Volley(NamedTuple):
    """If `flipper` is to stay, the `victim` dies, or else the player takes the damage."""

    flipper: int | None = None
    victim: int | None = None
    damage: int = 0

    def spares(self, dropped: frozenset[int]) -> bool:
        """Whether all but these can be kept in spite of it."""
        return self.victim is None or self.flipper in dropped or self.victim in dropped

    def to_player(self, dropped: frozenset[int]) -> int:
        return 0 if self.flipper in dropped else self.damage


def volleys(stakes: Stakes, creatures: Iterable[Permanent]) -> list[Volley]:
    """Each bounds the player's result by itself, since the opponent may choose it."""
    table, you = stakes.table, stakes.you
    shielded = table.players[you].shields or any(
        kind in table.statics for kind in (static.PreventDamage, static.YouHaveHexproof)
    )
    for flipper, target, damage in () if shielded else _flippers(stakes):
        scope = Scope(you, flipper.id)
        kills = [
            Volley(flipper.id, each.id)
            for each in creatures
            if target.permanent
            and table.matches(target.permanent, each, scope)
            and _dies_of(stakes, each, damage)
        ]
        return [*kills, Volley(flipper.id, None, damage * (target.player is Who.EVERYONE))]
    return [Volley()]


def _flippers(stakes: Stakes) -> Iterator[tuple[Permanent, Target, int]]:
    """With the least damage that an opponent may aim once the upkeep is paid."""
    table = stakes.table
    for item in table.stack:
        flipper = table.permanents.get(item.source.id)
        unit = item.ability.cost if isinstance(item.ability, CumulativeUpkeep) else None
        if not (flipper and flipper.controller == item.controller == stakes.you):
            continue
        for ability in table.traits(flipper).all(Triggered):
            match unit, ability:
                case cost.FlipCoins(coins), Triggered(
                    YouFlip(won=False),
                    Mode((do.DamageTargets(int(damage)),), Target(opponent_chooses=True) as aim),
                    None,
                ):
                    yield flipper, aim, damage * coins * (flipper.age + 1)


def _dies_of(stakes: Stakes, creature: Permanent, damage: int) -> bool:
    table = stakes.table
    card, size = table.traits(creature), table.size(creature)
    may_grow = any(
        isinstance(part, cost.PutCounters | do.AddCounters)
        and "/+" in part.kind
        and reading.may_fit(part.on, creature, card, source.id)
        for ability, source in stakes.abilities
        for part in reading.parts(ability)
    )
    steady = all(
        isinstance(change, do.Gets) and change.toughness == 0
        for change, _ in table.sizing.get(creature.id, ())
    )
    return (
        size is not None
        and size[1] <= damage
        and steady
        and not (may_grow or card.all(static.Protection))
        and _SAFE.isdisjoint(card.keywords)
        and all(kind == AGE for kind, _ in creature.counters)
    )
