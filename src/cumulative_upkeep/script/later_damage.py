"""What a mana source costs later in the turn for having been tapped."""

from ..engine.board import Scope
from ..engine.life import life_lost_to, origin_of
from ..engine.table import Table
from ..model import effect as do
from ..model.ability import AtStep, Triggered
from ..model.mana import Yield
from ..model.selector import TAPPED, THIS, Who, exists
from ..model.state import permanent_behind


def with_later_damage(table: Table, source: int, way: Yield) -> Yield:
    """With the damage that it deals its controller after the upkeep, as Mana Vault does."""
    id = permanent_behind(source)
    if id is None or id not in table.permanents or not way.stays_tapped:
        return way
    permanent, damage = table.permanents[id], 0
    for trigger in table.traits(permanent).all(Triggered):
        if isinstance(trigger.when, AtStep) and trigger.condition == exists(THIS & TAPPED):
            for each in trigger.does.effects if trigger.when.step != "upkeep" else ():
                if isinstance(each, do.DealDamage) and each.players is Who.YOU:
                    dealt = table.amount(each.amount, Scope(permanent.controller, id))
                    damage += life_lost_to(table, origin_of(table, id), permanent.controller, dealt)
    return way._replace(damage_later=way.damage_later + damage)
