"""CR 605: what a player's mana sources can make, with every effect on them worked out."""

from functools import lru_cache
from typing import Literal

from ..model import effect as do
from ..model import limits, static
from ..model.ability import Ability, BecomesTapped, ManaAbility, Triggered
from ..model.card import Card
from ..model.mana import Mana, Pool, Purpose, Purse, Source, Yield, pool_of
from ..model.selector import THIS, Who
from ..model.state import Permanent
from .board import Scope
from .leaving import forbids_sacrifice
from .life import Origin, life_lost_to, origin_of
from .status import summoning_sick
from .table import Table

_CHANGE_MANA = frozenset({static.BonusMana, static.DoubleYourMana, static.ProducesInstead})


def purse_of(table: Table, name: str, purpose: Purpose, without: int | None = None) -> Purse:
    """`without` is a permanent that the cost itself will tap."""
    watchers = table.watchers.get(BecomesTapped, ())
    is_plain = _CHANGE_MANA.isdisjoint(table.statics) and all(
        w.when.what is THIS for w, _ in watchers
    )
    sources = []
    for id in sorted(table.mana_sources[name] - {without}):
        permanent = table.permanents[id]
        yields = _printed_yields(table.traits(permanent)) if is_plain else ()
        if not yields or permanent.tapped or summoning_sick(table, permanent):
            yields = _yields(table, permanent)
        if yields:
            sources.append(Source(id, permanent.copies, yields))
    return Purse(table.players[name].pool, tuple(sources), payable_life(table, name, purpose))


@lru_cache(maxsize=1024)
def _printed_yields(card: Card) -> tuple[Yield, ...]:
    """Those of a card that only taps for fixed mana, as most do. Any other has none here."""
    if card.triggers or any(a != ManaAbility(a.makes, mana=a.mana) for a in card.mana_abilities):
        return ()
    ways = {
        (makes, ability.mana): Yield(makes, ability.mana, ability=nth)
        for nth, ability in enumerate(card.mana_abilities)
        for makes in _pools(ability.makes, 1, "Snow" in card.words, "")
    }
    return tuple(ways.values())


def forbids_paying_life(table: Table, name: str, purpose: Purpose) -> Permanent | None:
    if not table.statics:
        return None
    return table.held_by(static.YourLifeCantChange, name) or limits_costs(table, purpose)


def limits_costs(table: Table, purpose: Purpose) -> Permanent | None:
    """A cost that a resolving ability asks for is neither a spell's nor an activation's."""
    return table.first(
        static.NoLifeOrCreaturesForAbilities, lambda _, __: purpose in ("ability", "spell")
    )


def payable_life(table: Table, name: str, purpose: Purpose) -> int:
    return 0 if forbids_paying_life(table, name, purpose) else max(0, table.players[name].life)


def bonus_mana(table: Table, permanent: Permanent, only_optional: bool = False) -> Pool:
    """CR 605.1b. The trigger's source makes it, so the land's type changers don't touch it."""
    made = []
    for ability, scope in table.active(static.BonusMana):
        if (ability.optional or not only_optional) and table.matches(
            ability.tapped, permanent, scope
        ):
            snow = "Snow" in table.traits(table.permanents[scope.this]).words
            made += [(Mana(kind, snow, ability.only_for), 1) for kind in ability.makes]
    return pool_of(made)


def _yields(table: Table, permanent: Permanent) -> tuple[Yield, ...]:
    card = table.traits(permanent)
    scope = Scope(permanent.controller, permanent.id)
    offered = bonus_mana(table, permanent) if static.BonusMana in table.statics else ()
    is_watched = BecomesTapped in table.watchers
    ways: dict[object, Yield] = {}
    for nth, ability in enumerate(card.mana_abilities):
        if ability.taps and (permanent.tapped or summoning_sick(table, permanent)):
            continue
        if not _can_activate(table, permanent, ability, scope):
            continue
        damage = ability.damage and life_lost_to(
            table, Origin(card, permanent.id), scope.you, ability.damage
        )
        later = _damage_for_tapping(table, permanent) if ability.taps and is_watched else 0
        last_counter = ability.removes is not None and permanent.counters_of(ability.removes) == 1
        uses_up = ability.sacrifices or (last_counter and any(map(_may_sacrifice, ability.then)))
        for own in _produced(table, permanent, ability, scope):
            bonus = offered if ability.taps and own else ()  # CR 106.12a
            makes = pool_of(own + bonus) if bonus else own
            terms = (makes, ability.mana, ability.life, damage, later, uses_up, bonus)
            # Of two abilities that come to the same, the one with no aftermath is offered.
            if terms not in ways or not ability.then:
                ways[terms] = Yield._make((*terms, nth))
    return tuple(ways.values())


def _may_sacrifice(effect: do.Effect) -> bool:
    return isinstance(effect, do.If) and do.SacrificeThis() in effect.then


def _can_activate(table: Table, permanent: Permanent, ability: ManaAbility, scope: Scope) -> bool:
    if ability.life and ability.life > payable_life(table, scope.you, "ability"):
        return False
    if ability.removes and not permanent.counters_of(ability.removes):
        return False
    if ability.sacrifices:
        creature = "Creature" in table.traits(permanent).words
        if forbids_sacrifice(table, permanent, scope.you) or (
            creature and limits_costs(table, "ability")
        ):
            return False
    return ability.condition is None or table.holds(ability.condition, scope)


def _produced(table: Table, permanent: Permanent, ability: ManaAbility, scope: Scope) -> list[Pool]:
    """The mana of each alternative, after the replacement effects (CR 106.12b)."""
    runs = ability.makes
    if ability.limited_to:
        commander = table.players[scope.you].commander_colors
        colors = commander if ability.limited_to == "commander" else permanent.chosen
        runs = tuple(run for run in runs if run[0] in colors)
        if ability.limited_to == "chosen" and not colors:
            runs = ("C",)  # The position does not say which colour, so none is claimed.
    times = ability.times if type(ability.times) is int else table.amount(ability.times, scope)
    if ability.taps and static.DoubleYourMana in table.statics:
        times <<= sum(held.you == scope.you for _, held in table.active(static.DoubleYourMana))
    if ability.taps and static.ProducesInstead in table.statics:
        # CR 616.1: the player orders the effects, so any one of them can have the last word.
        instead = [
            kind
            for changer, held in table.active(static.ProducesInstead)
            for lands, kind in changer.rows
            if table.matches(lands, permanent, held)
        ]
        if instead:
            runs = tuple(kind * len(run) for run in runs for kind in instead)
    snow = "Snow" in table.traits(permanent).words  # CR 107.4h
    return _pools(runs, times, snow, ability.only_for)


@lru_cache(maxsize=1024)
def _pools(
    runs: tuple[str, ...], times: int, snow: bool, only_for: Literal["", "upkeep", "spell"]
) -> list[Pool]:
    if not limits.MANA.check(times):
        return [()] if runs else []
    return [
        tuple([(Mana(kind, snow, only_for), run.count(kind) * times) for kind in sorted({*run})])
        for run in runs
    ]


def is_counted_in_advance(ability: Ability | None) -> bool:
    """Whether it only deals fixed damage to players for a tap, all of which a `Yield` counts."""
    if not (isinstance(ability, Triggered) and isinstance(ability.when, BecomesTapped)):
        return False
    return not (ability.condition or ability.does.target) and all(
        isinstance(effect, do.DealDamage) and type(effect.amount) is int and not effect.permanents
        for effect in ability.does.effects
    )


def _damage_for_tapping(table: Table, permanent: Permanent) -> int:
    """The life that tapping it will cost its controller once the triggers resolve."""
    total = 0
    for ability, id in table.watchers.get(BecomesTapped, ()):
        if id != permanent.id and ability.when.what is THIS:
            continue
        scope = Scope(table.permanents[id].controller, id)
        scope.that_player = victim = permanent.controller
        if not table.matches(ability.when.what, permanent, scope):
            continue
        for effect in ability.does.effects:
            match effect:
                case do.DealDamage(amount, Who() as who) if table.means(who, victim, scope):
                    dealt = table.amount(amount, scope)
                    total += life_lost_to(table, origin_of(table, id), victim, dealt)
    return total
