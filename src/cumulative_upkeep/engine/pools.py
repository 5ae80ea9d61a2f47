"""CR 106.4: mana pools."""

from ..model import event, limits, static
from ..model.mana import Mana, Pool, Restriction, Symbols, pool_of
from ..model.rules import Rule
from ..model.state import Permanent
from .board import Scope
from .life import lose_life
from .table import Table


def set_pool(table: Table, name: str, pool: Pool) -> None:
    table.seat(table.players[name]._replace(pool=pool))
    table.suspects |= table.sized_by_mana


def add_mana(table: Table, name: str, mana: Pool, by: Permanent | None = None) -> None:
    if mana:
        pool = pool_of(table.players[name].pool + mana)
        limits.MANA.check(max(amount for _, amount in pool))
        set_pool(table, name, pool)
        table.emit(event.PoolChanged(Rule.MANA_POOL, name, mana, "added", by))


def make_mana(table: Table, scope: Scope, symbols: Symbols, only_for: Restriction = "") -> None:
    """The mana of an ability that is no mana ability."""
    this = table.known(scope.this)
    snow = this is not None and "Snow" in table.known_traits(this).words  # CR 107.4h
    add_mana(table, scope.you, pool_of((Mana(k, snow, only_for), n) for k, n in symbols), this)


def burns_mana(table: Table, name: str) -> bool:
    """Whether each unspent mana surely costs the player 1 life."""
    if not table.edition.mana_burn:
        return False
    kept = table.first(
        static.KeepMana, lambda ability, scope: table.means(ability.who, name, scope)
    )
    spared = static.LostManaTurnsColorless, static.YourLifeCantChange
    return not (kept or any(table.held_by(kind, name) for kind in spared))


def empty_pools(table: Table, phase_ends: bool) -> None:
    """CR 500.5. Under mana burn only the end of a phase does it."""
    burn = table.edition.mana_burn
    holders = [name for name, player in table.players.items() if player.pool]
    if not holders or (burn and not phase_ends):
        return
    table.emit(event.PoolsEmpty(Rule.POOL_EMPTIES, table.turn.step))
    for name in holders:
        kept, lost = _kept_and_lost(table, name)
        if lost and (by := table.held_by(static.LostManaTurnsColorless, name)):
            table.emit(event.PoolChanged(Rule.REPLACEMENT, name, lost, "turned-colorless", by))
            kept += tuple((mana._replace(type="C"), amount) for mana, amount in lost)
        elif lost:
            rule = Rule.POOL_EMPTIES if burn else Rule.MANA_POOL
            table.emit(event.PoolChanged(rule, name, lost, "lost"))
            if burn:
                lose_life(table, name, sum(amount for _, amount in lost), burn=True)
        set_pool(table, name, pool_of(kept))


def _kept_and_lost(table: Table, name: str) -> tuple[Pool, Pool]:
    kept: Pool = ()
    lost = table.players[name].pool
    for ability, scope in table.active(static.KeepMana):
        stays = tuple(held for held in lost if ability.type in (None, held[0].type))
        if stays and table.means(ability.who, name, scope):
            by = table.permanents[scope.this]
            table.emit(event.PoolChanged(Rule.CANT_WINS, name, stays, "kept", by))
            kept, lost = kept + stays, tuple(held for held in lost if held not in stays)
    return kept, lost
