"""What the actions in a cost can be paid with, and whether there is enough for all of them."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ..model.decision import UNTRACKED, About, Distribute, Option
from ..model.errors import IllegalMove
from ..model.mana import Purpose
from ..model.rules import Rule
from ..model.selector import Selector
from ..model.state import Permanent
from .board import Scope
from .table import Table
from .untracked import unseen_by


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
    forced: bool = False
    """The cost names the very object, so nobody is asked."""


def permanents_menu(
    table: Table,
    scope: Scope,
    about: About,
    what: Selector,
    times: int,
    forbids: Callable[[Permanent], Permanent | None] = lambda _: None,
) -> Menu:
    bars = {permanent: forbids(permanent) for permanent in table.select(what, scope)}
    options: dict[Option, int] = {p: p.copies for p, by in bars.items() if not by}
    if unseen_by(table, what, scope):
        options[UNTRACKED] = times
    return Menu(about, options, times, next(filter(None, bars.values()), None), used_up=True)


async def choose(
    table: Table, scope: Scope, menu: Menu, later: Sequence[Menu], purpose: Purpose
) -> dict[Option, int]:
    """CR 702.24a: each counter's choice is its own, and they are all asked at once."""
    options = tuple(menu.limits)
    if menu.forced:
        return dict.fromkeys(options, menu.total)
    rivals = [other for other in later if menu.used_up and other.about == menu.about]

    def vet(counts: tuple[int, ...]) -> None:
        if not enough_for(rivals, dict(zip(options, counts, strict=True))):
            raise IllegalMove("illegal-pays-twice", Rule.NEEDS_RESOURCES)

    decision = Distribute(
        scope.you,
        menu.about,
        scope.item,
        options,
        tuple(menu.limits.values()),
        menu.total,
        menu.total,
        per_counter=purpose == "upkeep",
        feasible=_feasible_answer(menu, rivals) if rivals else None,
    )
    counts = await table.ask(decision, vet)
    return decision.shares(counts)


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


def _feasible_answer(menu: Menu, later: Sequence[Menu]) -> tuple[int, ...]:
    """A way to meet one menu that leaves enough for the later ones."""
    taken: dict[Option, int] = {}
    for option, limit in menu.limits.items():
        due = menu.total - sum(taken.values())

        def too_many(amount: int, option: Option = option, due: int = due) -> bool:
            rest = menu._replace(total=due - amount)
            return not enough_for([rest, *later], {**taken, option: amount})

        taken[option] = bisect_left(range(1, min(limit, due) + 1), True, key=too_many)
    return tuple(taken.values())
