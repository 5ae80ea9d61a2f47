"""Whether the rest of an upkeep is plain enough for a close bound."""

from ..model import cost
from ..model import effect as do
from ..model.ability import Ability, CumulativeUpkeep, Triggered
from ..model.state import Permanent
from . import reading
from .stakes import Stakes

_FORESEEN = frozenset({
    do.GainLife, do.LoseLife, do.DealDamage, do.DamageTargets, do.DrawCards, do.DiscardCards,
    do.ExileAll, do.Shuffle, do.Search, do.CreateTokens, do.AddCounters, do.RemoveCounters,
    do.Destroy, do.SacrificeThis, do.SacrificeOne, do.GiveControl, do.FlipACoin, do.May, do.If,
    do.ForEachPlayer,
})  # fmt: skip


def is_foreseeable(stakes: Stakes) -> bool:
    table, judge = stakes.table, stakes.judge
    return (
        not (judge.reserve or judge.burns(table) or stakes.activations)
        and not (table.turn.extra_upkeeps or table.players[stakes.you].untracked - {"mana"})
        and all(_is_ordinary(stakes, permanent) for permanent in table.permanents.values())
        and all(_is_foreseen(stakes, *pair) for pair in stakes.abilities)
    )


def _is_ordinary(stakes: Stakes, permanent: Permanent) -> bool:
    """Its going brings the player nothing, it can't come to them, and its mana is steady."""
    card, you = stakes.table.traits(permanent), stakes.you
    if not reading.acts_alike(card, permanent.card):  # It may get its abilities back.
        return False
    if permanent.controller != you:
        at_home = permanent.owner != you and permanent.controller == permanent.default_controller
        return at_home and not reading.hampers_mana(card)
    return (
        stakes.judge.worth(permanent) >= 0
        and (permanent.owner != you or permanent.default_controller == you)
        and (permanent.attached_to is None or "Aura" in card.words)
        and reading.has_steady_mana(card)
        and reading.has_steady_mana(permanent.card)
    )


def _is_foreseen(stakes: Stakes, ability: Ability, source: Permanent) -> bool:
    if reading.is_idle(ability):
        return True
    for part in reading.parts(ability):
        match part:
            case cost.AddMana():
                return False
            case cost.GainControl() if not _is_the_only_upkeep(stakes, ability, source, part):
                return False
            case do.GiveControl(what) if not reading.only_borrowed(what):
                return False
            case do.Search() if not isinstance(ability, Triggered) or any(
                card for card, _ in stakes.table.players[stakes.you].library
            ):
                return False
            case do.CreateTokens(token) | cost.OpponentCreates(token):
                if not reading.is_inert(token) or token.mana_abilities:
                    return False
            case _ if isinstance(part, do.Effect) and type(part) not in _FORESEEN:
                return False
    return True


def _is_the_only_upkeep(
    stakes: Stakes, ability: Ability, source: Permanent, unit: cost.Cost
) -> bool:
    is_upkeep = isinstance(ability, CumulativeUpkeep) and ability.cost == unit
    permanent = stakes.table.permanents.get(source.id)
    mine = permanent is not None and permanent.controller == stakes.you
    return is_upkeep and mine and stakes.upkeeps[source.id] == 1
