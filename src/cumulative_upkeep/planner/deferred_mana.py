"""Mana that the search has promised, without yet saying which sources make it."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..engine.effects import effects_footprint
from ..engine.life import life_floor
from ..engine.sources import is_counted_in_advance, purse_of
from ..mana.budget import Offer, most_of
from ..model.footprint import Aspect
from ..model.mana import GENERIC, Bill, Pool, Source, Symbols, pool_of
from ..model.selector import THIS
from .dependence import LOWER, RAISE, Access, Variable
from .pending import Pending
from .pruning import Pruning, guard


class Holding(NamedTuple):
    """All the ways in which some copies of a source could have been activated so far."""

    id: int
    copies: int
    offers: frozenset[Offer]


class LifeRange(NamedTuple):
    """Where it matters when life is lost: its lowest and highest total, and any floor under it."""

    lowest: int
    highest: int
    floor: int | None


class Ledger(NamedTuple):
    steps: tuple[Bill | Pool, ...] = ()
    """The bills and the income so far."""
    holdings: tuple[Holding, ...] = ()
    """In order of id. A source stays here when it has left: it could be tapped in response."""
    life: LifeRange | None = None

    def adding(self, step: Bill | Pool) -> "Ledger":
        steps, last = self.steps, next(iter(self.steps[-1:]), Bill())
        if not (isinstance(step, Bill) or isinstance(last, Bill)):
            steps, step = steps[:-1], pool_of(last + step)
        return self._replace(steps=(*steps, step))

    def seeing(self, sources: Iterable[Source]) -> "Ledger":
        """Note what can be activated now. An offer that needs no mana is kept at its earliest."""
        stage = sum(isinstance(step, Bill) for step in self.steps)
        holdings = list(self.holdings)
        for id, copies, yields in sources:
            at = carve(holdings, id, copies)
            offers = holdings[at].offers
            known = {way for _, way in offers if not way.cost}
            if new := [(stage, way) for way in yields if way not in known]:
                holdings[at] = Holding(id, copies, offers.union(new))
        return self._replace(holdings=tuple(holdings))

    def beyond(self, sources: Iterable[Source]) -> int:
        """The most that these can make beyond what is noted for them here."""
        offered = {id: most_offered(offers) for id, _, offers in self.holdings}
        return sum(
            n * max(0, most_of(ways, GENERIC) - offered.get(id, 0)) for id, n, ways in sources
        )

    def room(self, symbol: str = GENERIC) -> int:
        """No more of this symbol can be paid on top of the bills so far."""
        room = sum(most_offered(offers, symbol) * copies for _, copies, offers in self.holdings)
        for step in self.steps:
            if not isinstance(step, Bill):
                room += sum(amount for _, amount in step)
            elif symbol == GENERIC:
                room -= least_mana(step.symbols)
        return room


@lru_cache(1_000)
def most_offered(offers: frozenset[Offer], symbol: str = GENERIC) -> int:
    return most_of([way for _, way in offers], symbol)


def least_mana(symbols: Symbols) -> int:
    return sum(count for symbol, count in symbols if symbol[-1] != "P")


def carve(holdings: list[Holding], id: int, copies: int) -> int:
    """Give these ids a holding of their own, and return its place. Entries only ever split."""
    at = bisect_right(holdings, id, key=lambda holding: holding.id) - 1
    if at < 0 or id >= holdings[at].id + holdings[at].copies:
        holdings.insert(at + 1, Holding(id, copies, frozenset()))
        return at + 1
    start, size, offers = holdings[at]
    if (start, size) != (id, copies):
        pieces = (start, id - start), (id, copies), (id + copies, start + size - id - copies)
        holdings[at : at + 1] = [Holding(first, n, offers) for first, n in pieces if n > 0]
    return at + (id > start)


def noted(ledger: Ledger, now: Pending, later: Pending | None) -> tuple[Ledger, list[Source]]:
    """Enter the pool and the sources that can wait. The others must be activated as moves.

    `later` is what may happen after this upkeep, if anything can.
    """
    table, you = now.table, now.you
    purse = purse_of(table, you, "upkeep")
    waiting = {holding.id for holding in ledger.holdings}
    moves = [s for s in purse.sources if not (s.id in waiting or _can_wait(s, now, later))]
    ledger = ledger.seeing(source for source in purse.sources if source not in moves)
    if purse.pool:
        ledger = ledger.adding(purse.pool)
    rules = now.board.rules_on((Aspect.LIFE, you), (Aspect.DAMAGE, you))
    if ledger.life or (Aspect.LIFE, you) in rules:
        life, floor = table.players[you].life, life_floor(table, you)
        was = ledger.life or LifeRange(life, life, None)
        floor = was.floor if floor is None else floor
        ledger = ledger._replace(
            life=LifeRange(min(was.lowest, life), max(was.highest, life), floor)
        )
    return ledger, moves


def _can_wait(source: Source, now: Pending, later: Pending | None) -> bool:
    if source.id < 0 or any(way.uses for way in source.yields):
        return False  # The ledger knows only permanents, each of which stands alone.
    access = now.board.access(*now.board.mana_abilities[source.id])
    return (
        does_only_what_its_yield_says(source, access, now)
        and nothing_else_looks_at_the_source(source, access, now)
        and (later is None or nothing_else_looks_at_the_source(source, access, later))
        and not (later and later.turns and not _is_as_it_was_next_turn(source, access, later))
    )


def _usual_writes(source: Source, you: str) -> set[Variable]:
    aspects = Aspect.MANA, Aspect.SOURCES, Aspect.LIFE, Aspect.DAMAGE
    return {(Aspect.TAPPED, source.id), *((aspect, you) for aspect in aspects)}


@guard(Pruning.DEFERRED_MANA)
def does_only_what_its_yield_says(source: Source, access: Access, now: Pending) -> bool:
    """It makes mana, costs life, and is tapped or used up. No more comes of that."""
    you, permanent, aims = now.you, now.table.permanents[source.id], now.aims
    expected = _usual_writes(source, you)
    if aims.worth(permanent) >= 0 and (aims.is_card(permanent) or source.yields[0].uses_up):
        expected.add((Aspect.PRESENCE, source.id))
    abilities = now.table.traits(permanent).mana_abilities
    afterwards = effects_footprint(effect for ability in abilities for effect in ability.then)
    triggers = (
        each for each in access.instances if each not in now.board.mana_abilities[source.id]
    )
    wastes = any(least_mana(way.cost) > sum(n for _, n in way.makes) for way in source.yields)
    return (
        not (wastes and now.table.edition.mana_burn)  # Wasting mana would then save life.
        and now.comes_to_nothing(access, expected, ("mana", source.id))
        and all(
            touch.of == THIS and touch.aspect is not Aspect.TAPPED for touch in afterwards.changes
        )
        and all(is_counted_in_advance(each.text.ability) for each in triggers)
        and (Aspect.SOURCES, you) not in access.raises
        and not (now.table.players[you].shields and (Aspect.DAMAGE, you) in access.lowers)
    )


@guard(Pruning.DEFERRED_MANA)
def nothing_else_looks_at_the_source(source: Source, access: Access, now: Pending) -> bool:
    """Nothing pending taps or untaps it, asks if it is tapped, or needs it once it is used up."""
    own = access.writes & {(Aspect.TAPPED, source.id), (Aspect.PRESENCE, source.id)}
    return not (now.unknown or now.looks_at(own, ("mana", source.id)))


def _is_as_it_was_next_turn(source: Source, access: Access, later: Pending) -> bool:
    """It is only tapped, and untaps as usual. If not, the later turns would be overrated."""
    untapping = Aspect.UNTAPPING, source.id
    return (
        access.writes <= _usual_writes(source, later.you)
        and untapping not in later.board.governed | later.whole.writes
    )


@guard(Pruning.DEFERRED_MANA)
def floating_mana_only_pays(now: Pending, later: Pending | None) -> bool:
    """Nothing pending looks at the pool or at what was spent, and no mana lasts to a later turn."""
    mana = Aspect.MANA, now.you
    floating = now.board.access((RAISE, mana), (LOWER, mana))
    sources = (("mana", id) for id in now.board.mana_abilities)
    return (
        mana not in now.whole.reads
        and now.comes_to_nothing(floating, {mana}, *sources)
        and not (
            ((later and later.turns) or now.aims.cast)
            and (Aspect.UNSPENT_MANA, now.you) in now.board.modified
        )
    )


@guard(Pruning.DEFERRED_MANA)
def can_be_made_before_it_is_asked_for(now: Pending, moves: list[Source]) -> bool:
    """No trigger improves a source before it asks for mana, or minds what else a source does."""
    board, mana = now.board, (Aspect.MANA, now.you)
    asking = (each for each in now.whole.instances if each.text.occasion)
    asking_for = [
        each for each in asking if any(w[:2] == (LOWER, mana) for w in board.writes(each))
    ]
    raised = {w[:2] for each in asking_for for w in board.writes(each) if w.use is RAISE}
    effects = {
        write.variable
        for source in moves
        for ability in board.abilities_of(source)
        for write in board.writes(ability)
        if write.variable not in _usual_writes(source, now.you)
    }
    return raised.isdisjoint(board.more_mana_from) and not (
        effects and any(effects & board.access(each).looks_at for each in asking_for)
    )
