"""What each action in a cost can be paid with, and whether there is enough of it."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ..model import cost, pile, static
from ..model.decision import UNTRACKED, About, Option, Shortfall
from ..model.mana import Purpose
from ..model.rules import Rule
from ..model.selector import THEIRS, YOURS, Selector, Who
from ..model.state import CardIn, Permanent, Unseen
from .board import Scope
from .choices import one_by_one
from .counters import forbids_counters
from .leaving import forbids_sacrifice
from .sources import limits_costs
from .status import summoning_sick
from .table import Table
from .untracked import covers_unseen, unseen_by
from .zones import draws_left


class Menu(NamedTuple):
    """The options for an action that is due `total` times, each usable up to its limit."""

    about: About
    limits: dict[Option, int]
    total: int
    barred_by: Permanent | None = None
    """A permanent that keeps something off the menu."""
    rule: Rule = Rule.CANT_PAY
    used_up: bool = False
    """An option that pays here can't pay for another part of the cost."""


def menu_for(
    table: Table, scope: Scope, part: cost.Cost, times: int, purpose: Purpose
) -> Menu | None:
    """None for an action that involves no choice."""
    you = scope.you
    opponents = table.whom(Who.OPPONENTS, scope)
    match part:
        case cost.Sacrifice(what):

            def forbids(permanent: Permanent) -> Permanent | None:
                creature = "Creature" in table.traits(permanent).words
                by = limits_costs(table, purpose) if creature else None
                return by or forbids_sacrifice(table, permanent, you)

            return _permanents(table, scope, "sacrifice", what & YOURS, times, forbids)
        case cost.GainControl(what):
            return _permanents(table, scope, "gain-control", what & THEIRS, times, lambda _: None)
        case cost.PutCounters(kind, on):
            forbids_them = partial(forbids_counters, table, kind=kind)
            menu = _permanents(table, scope, "put-counters", on, times, forbids_them)
            entries = [option for option in menu.limits if isinstance(option, Permanent)]
            hidden = [_bars_unseen(table, kind, unseen) for unseen in unseen_by(table, on, scope)]
            options: list[Option] = [*one_by_one(entries, times), *[UNTRACKED] * (None in hidden)]
            barred_by = menu.barred_by or next(filter(None, hidden), None)
            return Menu(menu.about, dict.fromkeys(options, times), times, barred_by)
        case cost.RemoveCounter(on, kind):
            held = {
                p: sum(n for each, n in p.counters if kind in (None, each))
                for p in one_by_one(table.select(on, scope), times)
            }
            return Menu("remove-from", {p: n for p, n in held.items() if n}, times)
        case cost.Discard(what=what):
            player = table.players[you]
            hand: dict[Option, int] = {
                CardIn(you, "hand", card): amount
                for card, amount in pile.tally(player.hand).items()
                if table.fits(what, card, scope)
            }
            unseen: dict[Option, int] = {UNTRACKED: times} if "hand" in player.untracked else {}
            return Menu("discard", hand | unseen, times, used_up=True)
        case cost.BottomFromGraveyard(amount):
            batches = {
                name: times
                if "graveyard" in table.players[name].untracked
                else pile.size(table.players[name].graveyard) // amount
                for name in [*opponents, you]
            }
            return Menu(
                "graveyard", {name: n for name, n in batches.items() if n}, times, used_up=True
            )
        case cost.OpponentGainsLife():
            bars = {name: table.held_by(static.YourLifeCantChange, name) for name in opponents}
            free = [name for name in opponents if not bars[name]]
            barred_by = next(filter(None, bars.values()), None)
            return Menu(
                "gain-life", dict.fromkeys(free, times), times, barred_by, Rule.CANT_GAIN_LIFE
            )
        case cost.OpponentCreates():
            return Menu("create-tokens", dict.fromkeys(opponents, times), times)
    return None


def _bars_unseen(table: Table, kind: str, unseen: tuple[str, Unseen]) -> Permanent | None:
    """What keeps these counters off untracked permanents is in plain sight, so it still counts."""
    return table.first(
        static.CantGetCounters,
        lambda bar, scope: (
            bar.kind in (None, kind) and covers_unseen(table, bar.what, scope, unseen)
        ),
    )


def _permanents(
    table: Table,
    scope: Scope,
    about: About,
    what: Selector,
    times: int,
    forbids: Callable[[Permanent], Permanent | None],
) -> Menu:
    bars = {permanent: forbids(permanent) for permanent in table.select(what, scope)}
    options: dict[Option, int] = {p: p.copies for p, by in bars.items() if not by}
    if unseen_by(table, what, scope):
        options[UNTRACKED] = times
    return Menu(about, options, times, next(filter(None, bars.values()), None), used_up=True)


def shortfall_of(
    table: Table, scope: Scope, part: cost.Cost, times: int, menu: Menu | None
) -> Shortfall | None:
    """CR 118.3 and 614.17b. An action that will only be replaced is no shortfall (CR 118.11)."""
    player = table.players[scope.you]
    if menu:
        available = sum(menu.limits.values())
        if available < times:
            rule = menu.rule if menu.barred_by else Rule.NEEDS_RESOURCES
            return Shortfall(part, times, available, rule, menu.barred_by)
    match part:
        case cost.ExileTop() if "library" not in player.untracked:
            if (available := pile.size(player.library)) < times:
                return Shortfall(part, times, available)
        case cost.Draw():  # CR 121.3: an empty library is no obstacle.
            if (cap := draws_left(table, scope.you)) and cap[0] < times:
                return Shortfall(part, times, cap[0], Rule.DRAW_LIMIT, cap[1])
        case cost.TapThis():
            this = table.permanents[scope.this]
            if this.tapped:
                return Shortfall(part, 1, 0)
            if summoning_sick(table, this):
                return Shortfall(part, 1, 0, Rule.SUMMONING_SICKNESS)
    return None


def enough_for(menus: Sequence[Menu], gone: Mapping[Option, int]) -> bool:
    """Whether the menus can all be met without `gone`, no object paying twice (Hall's theorem)."""
    sharing = [menu for menu in menus if menu.used_up and UNTRACKED not in menu.limits]
    for size in range(1, len(sharing) + 1):
        for some in combinations(sharing, size):
            union = {option: limit for menu in some for option, limit in menu.limits.items()}
            left = sum(limit - gone.get(option, 0) for option, limit in union.items())
            if left < sum(menu.total for menu in some):
                return False
    return True


def feasible_answer(menu: Menu, later: Sequence[Menu]) -> tuple[int, ...]:
    """A way to meet one menu that leaves enough for the later ones."""
    taken: dict[Option, int] = {}
    for option, limit in menu.limits.items():
        due = menu.total - sum(taken.values())

        def too_many(amount: int, option: Option = option, due: int = due) -> bool:
            rest = menu._replace(total=due - amount)
            return not enough_for([rest, *later], {**taken, option: amount})

        taken[option] = bisect_left(range(1, min(limit, due) + 1), True, key=too_many)
    return tuple(taken.values())
