"""What is filled in for a permanent that someone names without its details."""

from collections.abc import Sequence
from dataclasses import replace

from ..model import static
from ..model.ability import ManaAbility, NotExecuted
from ..model.card import Card
from ..model.position import Entry
from ..model.selector import YOURS, Is
from ..model.value import parts_within


def with_its_counters(entry: Entry) -> Entry:
    """It has the counters that it enters with, of each kind for which no number is given."""
    given = dict(entry.counters)
    own = (entry.copy_of or entry.card).all(static.EntersWithCounters)
    more = {each.kind: each.amount for each in own if each.kind not in given}
    if not more:
        return entry
    counters = tuple(sorted((given | more).items()))
    return replace(entry, counters=counters, assumed=(*entry.assumed, "counters"))


def land_for(aura: Card, cards: Sequence[Card]) -> int | None:
    """The place of the first land that fits, if this is an Aura for one's own land."""
    for what in (enchant.what for enchant in aura.all(static.Enchant) if enchant.what):
        words = {atom.word for atom in what.atoms() if isinstance(atom, Is)}
        adds_mana = (
            aura.all(static.BonusMana)
            or any(parts_within(aura.abilities, ManaAbility))
            or any(unread.mana for unread in aura.all(NotExecuted))
        )
        if words and (adds_mana or YOURS in what.atoms()):
            fitting = (at for at, card in enumerate(cards) if {"Land", *words} <= card.words)
            return next(fitting, None)
    return None
