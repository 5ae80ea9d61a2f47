"""Each action that a cost can ask for: how it scales, its options, its shortfall and its payment.

Mana and life are no actions, and `payment` sees to them.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar, assert_never, cast

from ..model import cost, event, pile, static
from ..model import effect as do
from ..model import footprint as fp
from ..model.decision import UNTRACKED, Option, Shortfall
from ..model.footprint import DOWN, UP, Aspect, Footprint
from ..model.mana import Purpose
from ..model.rules import Rule
from ..model.selector import THEIRS, THIS, YOURS, Selector, Who
from ..model.state import CardIn, Permanent, Unseen, Zone
from .board import Scope
from .choices import arrange, one_by_one, pick_cards
from .coins import flip
from .counters import forbids_counters, put_counters, remove_some, replacers
from .leaving import forbids_sacrifice, sacrifice
from .life import forbids_gaining_life, gain_life
from .menus import Menu, permanents_menu
from .pools import make_mana
from .sources import limits_costs
from .status import apply_changes, set_tapped, summoning_sick
from .table import Table
from .tokens import create_tokens
from .untracked import covers_unseen, trust, unseen_by
from .zones import How, draw, draws_left, move_cards, top_cards

C = TypeVar("C", covariant=True)


class Paying:
    """An action that `scope.you` is to carry out so many `times`, and what they chose for it."""

    def __init__(self, table: Table, scope: Scope, times: int, purpose: Purpose) -> None:
        self.table = table
        self.scope = scope
        self.you = scope.you
        self.times = times
        self.purpose = purpose
        self.chosen: dict[Option, int] = {}

    @property
    def permanents(self) -> list[tuple[Permanent, int]]:
        return [(p, n) for p, n in self.chosen.items() if isinstance(p, Permanent)]

    @property
    def players(self) -> list[tuple[str, int]]:
        return [(name, n) for name, n in self.chosen.items() if isinstance(name, str)]

    def is_unseen(self, what: Unseen) -> bool:
        return what in self.table.players[self.you].untracked

    def trust_unseen(self, what: Selector) -> None:
        """Note it if untracked permanents were chosen."""
        if UNTRACKED in self.chosen:
            trust(self.table, self.scope, *unseen_by(self.table, what, self.scope)[0])


class CostRule(ABC, Generic[C]):
    """The behaviour of one kind of action. Each repeat of it has a choice of its own."""

    place = 0
    """CR 601.2h lets the parts be paid in any order. What others might make impossible is early."""

    def __init__(self, part: C) -> None:
        self.part = part

    def unit(self) -> tuple[C, int]:
        """The single action that this is made of, and how many of those it is."""
        return self.part, 1

    def scaled(self, times: int) -> C | None:
        """The one cost that so many repeats come to, if there is one."""
        return None

    def menu(self, paying: Paying) -> Menu | None:
        """What it can be paid with. None if there is nothing to choose."""
        return None

    def shortfall(self, paying: Paying) -> Shortfall | None:
        """Why it can't be paid, other than that its menu is too short (CR 118.3, 614.17b)."""
        return None

    @abstractmethod
    async def pay(self, paying: Paying) -> None:
        """Carry out the unit `paying.times` times."""

    @abstractmethod
    def footprint(self) -> Footprint: ...


class CountedRule(CostRule[C]):
    """An action whose `amount` only says how often it is done: `paying.times` includes it."""

    def unit(self) -> tuple[C, int]:
        part: Any = self.part
        return replace(part, amount=1), part.amount

    def scaled(self, times: int) -> C | None:
        single, amount = self.unit()
        return cast(C, replace(cast(Any, single), amount=amount * times))


def rule_for(part: cost.ActionCost) -> CostRule[cost.ActionCost]:
    match part:
        case cost.Sacrifice():
            return _Sacrifice(part)
        case cost.GainControl():
            return _GainControl(part)
        case cost.PutCounters():
            return _PutCounters(part)
        case cost.RemoveCounter():
            return _RemoveCounter(part)
        case cost.TapThis():
            return _TapThis(part)
        case cost.Discard():
            return _Discard(part)
        case cost.Draw():
            return _Draw(part)
        case cost.ExileTop():
            return _FromTheTop(part, "exile", "exiled", Rule.EXILE)
        case cost.Mill():
            return _FromTheTop(part, "graveyard", "milled", Rule.MILL)
        case cost.BottomFromGraveyard():
            return _BottomFromGraveyard(part)
        case cost.AddMana():
            return _AddMana(part)
        case cost.FlipCoins():
            return _FlipCoins(part)
        case cost.OpponentGainsLife():
            return _OpponentGainsLife(part)
        case cost.OpponentCreates():
            return _OpponentCreates(part)
        case cost.Say():
            return _Say(part)
        case _:
            assert_never(part)


def cost_footprint(part: cost.Cost) -> Footprint:
    match part:
        case cost.PayMana(symbols):
            phyrexian = sum(n for symbol, n in symbols if symbol.endswith("/P"))
            life = fp.changes(Aspect.LIFE, Who.YOU, DOWN, 2 * phyrexian)
            return fp.changes(Aspect.MANA, Who.YOU, DOWN) | (life if phyrexian else fp.NOTHING)
        case cost.PayLife(amount):
            return fp.changes(Aspect.LIFE, Who.YOU, DOWN, amount)
        case cost.AllOf(parts) | cost.OneOf(parts):
            return fp.joined(map(cost_footprint, parts))
        case cost.Repeated(unit, times):
            return cost_footprint(unit).repeated(times)
    return rule_for(part).footprint()


# Permanents


class _Sacrifice(CountedRule[cost.Sacrifice]):
    place = 1

    def scaled(self, times: int) -> cost.Sacrifice | None:
        return None if self.part.what == THIS else super().scaled(times)

    def menu(self, paying: Paying) -> Menu:
        table, what = paying.table, self.part.what

        def forbids(permanent: Permanent) -> Permanent | None:
            creature = "Creature" in table.traits(permanent).words
            by = limits_costs(table, paying.purpose) if creature else None
            return by or forbids_sacrifice(table, permanent, paying.you)

        menu = permanents_menu(
            table, paying.scope, "sacrifice", what & YOURS, paying.times, forbids
        )
        return menu._replace(forced=what == THIS)

    async def pay(self, paying: Paying) -> None:
        paying.trust_unseen(self.part.what & YOURS)
        table = paying.table
        sacrifice(table, paying.you, [table.split(p.id, n) for p, n in paying.permanents])

    def footprint(self) -> Footprint:
        return fp.changes(Aspect.PRESENCE, self.part.what & YOURS, DOWN, self.part.amount)


class _GainControl(CountedRule[cost.GainControl]):
    def menu(self, paying: Paying) -> Menu:
        what = self.part.what & THEIRS
        return permanents_menu(paying.table, paying.scope, "gain-control", what, paying.times)

    async def pay(self, paying: Paying) -> None:
        paying.trust_unseen(self.part.what & THEIRS)
        taken = [paying.table.split(p.id, n) for p, n in paying.permanents]
        apply_changes(paying.table, taken, (do.Control(paying.you),))

    def footprint(self) -> Footprint:
        return fp.changes(Aspect.CONTROL, self.part.what & THEIRS, amount=self.part.amount)


class _PutCounters(CostRule[cost.PutCounters]):
    place = -1

    def scaled(self, times: int) -> cost.PutCounters | None:
        return replace(self.part, amount=self.part.amount * times) if self.part.on == THIS else None

    def menu(self, paying: Paying) -> Menu:
        table, scope, times, on = paying.table, paying.scope, paying.times, self.part.on
        forbids = partial(forbids_counters, table, kind=self.part.kind)
        menu = permanents_menu(table, scope, "put-counters", on, times, forbids)
        entries = [option for option in menu.limits if isinstance(option, Permanent)]
        hidden = [self._bars_unseen(table, unseen) for unseen in unseen_by(table, on, scope)]
        options: list[Option] = [*one_by_one(entries, times), *[UNTRACKED] * (None in hidden)]
        barred_by = menu.barred_by or next(filter(None, hidden), None)
        return Menu(menu.about, dict.fromkeys(options, times), times, barred_by, forced=on == THIS)

    def _bars_unseen(self, table: Table, unseen: tuple[str, Unseen]) -> Permanent | None:
        """What keeps these counters off untracked permanents is in plain sight, so it counts."""
        return table.first(
            static.CantGetCounters,
            lambda bar, scope: (
                bar.kind in (None, self.part.kind) and covers_unseen(table, bar.what, scope, unseen)
            ),
        )

    async def pay(self, paying: Paying) -> None:
        table, kind = paying.table, self.part.kind
        paying.trust_unseen(self.part.on)
        for permanent, times in paying.permanents:
            if paying.purpose == "upkeep" and replacers(table, permanent, kind, paying.you):
                table.emit(event.Reading(Rule.MODIFIED_COST, "cost-is-one-event"))
            id = table.single(permanent.id).id
            await put_counters(table, paying.scope, id, kind, self.part.amount * times)

    def footprint(self) -> Footprint:
        return fp.changes_counters(self.part.kind, self.part.on, UP, self.part.amount)


class _RemoveCounter(CostRule[cost.RemoveCounter]):
    place = -1

    def menu(self, paying: Paying) -> Menu:
        on = self.part.on
        held: dict[Option, int] = {
            p: amount
            for p in one_by_one(paying.table.select(on, paying.scope), paying.times)
            if (amount := sum(n for kind, n in p.counters if self.part.kind in (None, kind)))
        }
        return Menu("remove-from", held, paying.times, forced=on == THIS)

    async def pay(self, paying: Paying) -> None:
        for permanent, times in paying.permanents:
            single = paying.table.single(permanent.id)
            await remove_some(paying.table, paying.scope, single, self.part.kind, times, times)

    def footprint(self) -> Footprint:
        return fp.changes_counters(self.part.kind, self.part.on, DOWN, 1)


class _TapThis(CostRule[cost.TapThis]):
    place = -1

    def shortfall(self, paying: Paying) -> Shortfall | None:
        this = paying.table.permanents.get(paying.scope.this)
        if this is None or this.tapped or paying.times > 1:
            return Shortfall(self.part, paying.times, int(this is not None and not this.tapped))
        if summoning_sick(paying.table, this):
            return Shortfall(self.part, 1, 0, Rule.SUMMONING_SICKNESS)
        return None

    async def pay(self, paying: Paying) -> None:
        set_tapped(paying.table, paying.table.select(THIS, paying.scope), True)

    def footprint(self) -> Footprint:
        return fp.changes(Aspect.TAPPED, THIS, UP) | fp.reads(Aspect.ABILITIES, THIS)


# Cards


class _Discard(CountedRule[cost.Discard]):
    def menu(self, paying: Paying) -> Menu:
        table, you = paying.table, paying.you
        options: dict[Option, int] = {
            CardIn(you, "hand", card): amount
            for card, amount in pile.tally(table.players[you].hand).items()
            if table.fits(self.part.what, card, paying.scope)
        }
        if paying.is_unseen("hand"):
            options[UNTRACKED] = paying.times
        return Menu("discard", options, paying.times, used_up=True)

    async def pay(self, paying: Paying) -> None:
        if UNTRACKED in paying.chosen:
            trust(paying.table, paying.scope, paying.you, "hand")
        cards = pile.pile_of((c.card, n) for c, n in paying.chosen.items() if isinstance(c, CardIn))
        move_cards(paying.table, paying.you, cards, "hand", "graveyard", "discarded", Rule.DISCARD)

    def footprint(self) -> Footprint:
        moved = fp.moves_cards(Aspect.HAND, Aspect.GRAVEYARD, Who.YOU, self.part.amount)
        return moved | fp.reads(Aspect.HAND, Who.YOU, self.part.what)


class _Draw(CountedRule[cost.Draw]):
    place = 1

    def shortfall(self, paying: Paying) -> Shortfall | None:
        cap = draws_left(paying.table, paying.you)  # CR 121.3: an empty library is no obstacle.
        if cap and cap[0] < paying.times:
            return Shortfall(self.part, paying.times, cap[0], Rule.DRAW_LIMIT, cap[1])
        return None

    async def pay(self, paying: Paying) -> None:
        if paying.is_unseen("library"):
            trust(paying.table, paying.scope, paying.you, "library")
        draw(paying.table, paying.you, paying.times)

    def footprint(self) -> Footprint:
        return fp.moves_cards(Aspect.LIBRARY, Aspect.HAND, Who.YOU, self.part.amount)


class _FromTheTop(CountedRule[cost.ExileTop | cost.Mill]):
    """Cards go from the top of the library to another zone."""

    def __init__(self, part: cost.ExileTop | cost.Mill, to: Zone, how: How, rule: Rule) -> None:
        super().__init__(part)
        self.to, self.how, self.rule = to, how, rule

    def shortfall(self, paying: Paying) -> Shortfall | None:
        available = pile.size(paying.table.players[paying.you].library)
        enough = available >= paying.times or paying.is_unseen("library")  # CR 118.3, 701.17b
        return None if enough else Shortfall(self.part, paying.times, available)

    async def pay(self, paying: Paying) -> None:
        if paying.is_unseen("library"):
            trust(paying.table, paying.scope, paying.you, "library")
        else:
            cards = top_cards(paying.table, paying.you, paying.times)
            move_cards(paying.table, paying.you, cards, "library", self.to, self.how, self.rule)

    def footprint(self) -> Footprint:
        to = Aspect.EXILE if self.to == "exile" else Aspect.GRAVEYARD
        return fp.moves_cards(Aspect.LIBRARY, to, Who.YOU, self.part.amount)


class _BottomFromGraveyard(CostRule[cost.BottomFromGraveyard]):
    def menu(self, paying: Paying) -> Menu:
        table, times = paying.table, paying.times
        batches: dict[Option, int] = {}
        for name in [*table.whom(Who.OPPONENTS, paying.scope), paying.you]:
            player = table.players[name]
            unseen = "graveyard" in player.untracked
            if number := times if unseen else pile.size(player.graveyard) // self.part.amount:
                batches[name] = number
        return Menu("graveyard", batches, times, used_up=True)

    async def pay(self, paying: Paying) -> None:
        table, scope = paying.table, paying.scope
        for name, times in paying.players:
            if "graveyard" in table.players[name].untracked:
                trust(table, scope, name, "graveyard")
                continue
            held, where = table.players[name].graveyard, CardIn(name, "graveyard", None)
            amount = min(self.part.amount * times, pile.size(held))
            cards = await pick_cards(table, scope, scope.you, "bottom", where, held, amount, amount)
            cards = await arrange(table, scope, name, cards)
            move_cards(table, name, cards, "graveyard", "library", "bottomed", Rule.PAY_COST)

    def footprint(self) -> Footprint:
        return fp.moves_cards(Aspect.GRAVEYARD, Aspect.LIBRARY, Who.EVERYONE, self.part.amount)


# Players


class _AddMana(CostRule[cost.AddMana]):
    def scaled(self, times: int) -> cost.AddMana:
        return cost.AddMana(tuple((kind, n * times) for kind, n in self.part.symbols))

    async def pay(self, paying: Paying) -> None:
        make_mana(paying.table, paying.scope, self.scaled(paying.times).symbols)

    def footprint(self) -> Footprint:
        return fp.changes(Aspect.MANA, Who.YOU, UP, sum(n for _, n in self.part.symbols))


class _FlipCoins(CountedRule[cost.FlipCoins]):
    async def pay(self, paying: Paying) -> None:
        await flip(paying.table, paying.scope, paying.times)

    def footprint(self) -> Footprint:
        return fp.changes(Aspect.COINS, Who.YOU, UP, self.part.amount) | Footprint(chance=True)


class _OpponentGainsLife(CostRule[cost.OpponentGainsLife]):
    def menu(self, paying: Paying) -> Menu:
        opponents = paying.table.whom(Who.OPPONENTS, paying.scope)
        bars = {name: forbids_gaining_life(paying.table, name) for name in opponents}
        free: dict[Option, int] = {name: paying.times for name in opponents if not bars[name]}
        barred_by = next(filter(None, bars.values()), None)
        return Menu("gain-life", free, paying.times, barred_by, Rule.CANT_GAIN_LIFE)

    async def pay(self, paying: Paying) -> None:
        for name, times in paying.players:
            gain_life(paying.table, name, self.part.amount * times)

    def footprint(self) -> Footprint:
        return fp.changes(Aspect.LIFE, Who.OPPONENTS, UP, self.part.amount)


class _OpponentCreates(CostRule[cost.OpponentCreates]):
    def menu(self, paying: Paying) -> Menu:
        opponents = paying.table.whom(Who.OPPONENTS, paying.scope)
        return Menu("create-tokens", dict.fromkeys(opponents, paying.times), paying.times)

    async def pay(self, paying: Paying) -> None:
        table = paying.table
        for name, times in paying.players:
            if table.held_by(static.DoubleYourTokens, name):
                table.emit(event.Reading(Rule.MODIFIED_COST, "cost-is-one-event"))
            create_tokens(table, paying.scope, self.part.token, self.part.amount * times, name)

    def footprint(self) -> Footprint:
        return fp.produces(self.part.token, Who.OPPONENTS, self.part.amount)


class _Say(CostRule[cost.Say]):
    async def pay(self, paying: Paying) -> None:
        paying.table.emit(event.Said(Rule.PAY_COST, paying.you, self.part.words, paying.times))

    def footprint(self) -> Footprint:
        return fp.NOTHING
