"""What there is to say about a plan, beyond its moves."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from .. import mana as solver
from ..engine.footprints import footprint, is_idle, occasion
from ..engine.game import Game
from ..engine.sources import untapped_sources
from ..engine.table import Table
from ..model.ability import Ability, Activated
from ..model.card import Card
from ..model.decision import Assume, Flip, Pay
from ..model.footprint import DOWN, UP, Aspect
from ..model.mana import MANA_TYPES, Mana, Source, Yield
from ..model.selector import THIS
from ..model.state import Permanent, State
from .deferred_mana import least_mana
from .objects import is_searched
from .plan import Plan
from .verify import Done

_ANY_MANA = tuple(Yield(((Mana(kind, snow=True), 1),)) for kind in MANA_TYPES)
_UNMISSED = Aspect.KEYWORDS, Aspect.ABILITIES, Aspect.UNTAPPING


def upkeep_of(plan: Plan, turn: int) -> list[Done]:
    """What is played in the player's upkeep in this turn, counted from 1."""
    player = plan.aims.player
    return [
        done
        for done in plan.played.done
        if done.before.standing.turn == turn
        and (done.after.turn.active, done.after.turn.step) == (player, "upkeep")
    ]


def gone(plan: Plan, before: State, after: State) -> list[Permanent]:
    """What was worth keeping at one time, and is no longer the player's at another."""
    kept = plan.aims.keeps(Table(after, []))

    def left(entry: Permanent) -> int:
        return sum(p.copies for p in kept if entry.id <= p.id < entry.id + entry.copies)

    entries = plan.aims.keeps(Table(before, []))
    return [p._replace(copies=p.copies - n) for p in entries if (n := left(p)) < p.copies]


def mana_left(state: State, player: str) -> int:
    """What the untapped sources can still make for spells. Floating mana will be gone."""
    return solver.most_mana(untapped_sources(Game(state).purse(player, "spell")), "spell")


def mana_missing(declined: Pay, end: State) -> int:
    """How much more mana, of the right kinds, would pay this too once the plan is carried out."""
    purse = Game(end).purse(declined.player)
    bill = declined.bill._replace(life=0)

    def enough(more: int) -> bool:
        sources = (*purse.sources, Source(end.clock, more, _ANY_MANA))
        return solver.cheapest(purse._replace(sources=sources), bill) is not None

    return bisect_left(range(least_mana(bill.symbols)), True, key=enough)


def uncertainties(done: Sequence[Done], player: str) -> dict[tuple[Permanent, bool], None]:
    """The permanents whose coins (True) or whose opponent's choices (False) the plan supposes."""
    found = {}
    for each in done:
        for decision, _ in each.asked:
            coin = isinstance(decision, Flip)
            if decision.item and (coin or decision.player != player):
                source = decision.item.source
                found[source.id, coin] = source
    return {(source, coin): None for (_, coin), source in found.items()}


def assumptions(done: Sequence[Done]) -> list[Assume]:
    return [answer for each in done for _, answer in each.asked if isinstance(answer, Assume)]


def is_plain_to_let_go(card: Card) -> bool:
    """Whether nothing triggers as it goes, and no rule ends with it but one that only shields."""

    def is_plain(ability: Ability) -> bool:
        does, event = footprint(ability), occasion(ability)
        if event is not None:
            follows = event.aspect is Aspect.COINS or (event.direction is DOWN)
            watches = event.aspect is Aspect.TAPPED and event.of != THIS
            return is_idle(ability) or not (follows or watches)
        lasting = [t for t in does.changes if t.of != THIS and t.aspect not in _UNMISSED]
        gains_mana = [t for t in lasting if (t.aspect, t.direction) == (Aspect.SOURCES, UP)]
        rules = [t for t in does.modifies if t.aspect not in (Aspect.DAMAGE, Aspect.TOUGHNESS)]
        return ability not in card.statics or bool(gains_mana) or not (lasting or rules)

    return all(map(is_plain, card.abilities))


def not_searched(state: State, player: str) -> Iterator[tuple[Permanent, Activated]]:
    """The activated abilities that the engine can play, and that no plan uses or guards against."""
    game = Game(state)
    for permanent in state.permanents:
        if not permanent.phased_out:
            for ability in game.characteristics(permanent).activated:
                if permanent.controller != player or not is_searched(ability):
                    yield permanent, ability
