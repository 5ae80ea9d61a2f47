"""The answers to a question that are worth trying, the likeliest best first."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from ..cards import BY_NAME
from ..engine.answers import candidates_for
from ..engine.game import Game
from ..engine.stack import mode_of
from ..engine.table import Table
from ..model import cost
from ..model import effect as do
from ..model.ability import Activated, CumulativeUpkeep, Triggered, YouFlip
from ..model.decision import (
    UNTRACKED,
    Answer,
    Assume,
    Decision,
    Distribute,
    Flip,
    Number,
    Option,
    Order,
    Pick,
    Replacer,
)
from ..model.mana import BASIC_LAND_TYPES
from ..model.selector import CardsIn, Count
from ..model.state import CardIn, Permanent, StackItem
from ..script.choosing import simple_answer
from . import reading
from .goal import Judge
from .line import likeness
from .stakes import Stakes

Asked = tuple[tuple[Decision, Answer], ...]
"""The questions of one action so far, with their answers."""

ASSUMABLE = tuple(BY_NAME[name] for name in BASIC_LAND_TYPES)
"""All that a library of unnamed cards is assumed to hold."""


def answers(
    game: Game, decision: Decision, asked: Asked, judge: Judge, alike: Collection[Permanent] = ()
) -> Iterable[Answer]:
    """For any question but a payment and the order of an upkeep's triggers.

    Of the permanents that are `alike`, it does not matter which are sacrificed.
    """
    if decision.item and reading.is_idle(decision.item.ability):
        return [simple_answer(decision)]
    match decision:
        case Flip(coins=coins):
            is_cost = decision.item and isinstance(decision.item.ability, CumulativeUpkeep)
            if (
                is_cost
                and decision.player == judge.player
                and _winning_is_no_worse(game, judge.player)
            ):
                return [0]
            # The order of the results does not matter, so the wins come last.
            won = any(isinstance(earlier, Flip) and wins for earlier, wins in asked)
            return [coins] if won else [0, coins]
        case Order(about="replacements", items=items, amount=amount):
            return _replacement_orders(cast(Sequence[Replacer], items), amount)
        case Number(most=most):
            return range(1, min(most, _most_counters(game)) + 1)
        case Pick():
            return _picks(game, decision, asked, judge)
        case Distribute() if not _cards_are_alike(game, decision):
            return _shares(game, decision, judge, {p.id for p in alike})
        case Distribute() | Order():
            return [simple_answer(decision)]
    return candidates_for(decision)


def _most_counters(game: Game) -> int:
    return max(sum(n for _, n in permanent.counters) for permanent in game.state.permanents)


def _replacement_orders(effects: Sequence[Replacer], amount: int) -> list[Answer]:
    """One order for each number of counters that can come of them, the fewest first."""
    orders: dict[tuple[frozenset[int], int], tuple[int, ...]] = {(frozenset(), amount): ()}
    for _ in effects:
        orders = {
            (used | {at}, effect.ability.applied_to(counters)): (*order, at)
            for (used, counters), order in orders.items()
            for at, effect in enumerate(effects)
            if at not in used
            and not any(
                o.ability == effect.ability for i, o in enumerate(effects[:at]) if i not in used
            )
        }
    return [orders[key] for key in sorted(orders, key=lambda key: key[1])]


def _picks(game: Game, decision: Pick, asked: Asked, judge: Judge) -> list[Answer]:
    item = decision.item
    options = list(decision.options)
    if decision.about == "search":
        fetching = item is not None and isinstance(item.ability, Activated)
        assumed = map(Assume, ASSUMABLE if decision.unseen and fetching else ())
        return [*options, *filter(game.accepts, assumed), None]
    if item and decision.about == "target":
        options = _targets(game, decision, item, asked, judge)
    mine = decision.player == judge.player
    options.sort(key=lambda each: _dearness(each, judge), reverse=not mine)
    return [*options, None] if decision.optional else [*options]


def _targets(
    game: Game, decision: Pick, item: StackItem, asked: Asked, judge: Judge
) -> list[Option]:
    options = list(decision.options)
    if isinstance(item.ability, Activated):
        if not isinstance(mode_of(item).effects[0], do.RemoveCounters):
            return options
        permanents = (each for each in options if isinstance(each, Permanent))
        return [p for p in permanents if sum(n for _, n in p.counters) >= max(item.x, 1)]
    # Equal triggers that go on the stack together can swap their targets.
    picked = [
        answer
        for earlier, answer in asked
        if (earlier.about, earlier.player) == ("target", decision.player)
        and earlier.item
        and earlier.item[1:] == item[1:]
    ]
    if picked:
        options = [each for each in options if _place(each) >= _place(picked[-1])]
    if decision.player != judge.player and judge.player in decision.options:
        return _pings(game, item, options, picked, asked, judge)
    return options


def _pings(
    game: Game,
    item: StackItem,
    options: list[Option],
    picked: list[Answer],
    asked: Asked,
    judge: Judge,
) -> list[Option]:
    """Damage that kills nothing does less harm than the same damage to the player."""
    table = Table(game.state, [])
    flips = [wins for decision, wins in asked if isinstance(decision, Flip)]
    lost = [each for each, _ in table.watchers.get(YouFlip, ()) if not each.when.won]
    coins = cost.FlipCoins, do.FlipACoin
    if table.turn.extra_upkeeps or any(reading.mentions(i.ability, *coins) for i in table.stack):
        return options  # More damage may follow.
    match mode_of(item).effects:
        case (do.DamageTargets(int(damage)),) if flips and not any(flips) and len(lost) == 1:
            left = len(flips) - len(picked)
        case _:
            return options
    stakes = Stakes(table, judge, last_turn=True, any_order=True)

    def missing(creature: Permanent) -> int | None:
        """How many more it takes to kill it. None if something else may help."""
        size = table.size(creature)
        lent = any(
            scope.this != creature.id and (isinstance(change, do.BaseSize) or change.toughness != 0)
            for change, scope in table.sizing.get(creature.id, ())
        )
        lent |= Count in reading.vocabulary(creature.card)
        if size is None or lent or stakes.aimed_at(creature, item.source.id, by_damage=True):
            return None
        aimed = sum(isinstance(each, Permanent) and each.id == creature.id for each in picked)
        return -((creature.damage - size[1]) // damage) - aimed

    last = picked[-1] if picked else None
    if isinstance(last, Permanent) and (missing(table.permanents[last.id]) or 0) > 0:
        return [each for each in options if isinstance(each, Permanent) and each.id == last.id]

    def matters(option: Option) -> bool:
        if not isinstance(option, Permanent):
            return option == item.controller
        return (needed := missing(option)) is None or 0 < needed <= left

    return list(filter(matters, options))


def _winning_is_no_worse(game: Game, player: str) -> bool:
    """Whether a flip that is won does just what a lost one does, with the player's own target."""
    triggers = [
        (each.when.won, each.does)
        for permanent in game.state.permanents
        if permanent.controller == player
        for each in game.characteristics(permanent).all(Triggered)
        if isinstance(each.when, YouFlip)
    ]
    won = [mode for wins, mode in triggers if wins]
    lost = [mode for wins, mode in triggers if not wins]
    return lost == [
        replace(m, target=m.target and replace(m.target, opponent_chooses=True)) for m in won
    ]


def _place(option: object) -> tuple[int, str]:
    return (option.id, "") if isinstance(option, Permanent) else (-1, str(option))


def _dearness(option: Option, judge: Judge) -> tuple[int, ...]:
    """How much it would hurt the player to have this picked for something bad."""
    if isinstance(option, Permanent) and option.controller == judge.player:
        is_card = option.owner == judge.player and not option.token
        return 1, judge.worth(option), is_card, not option.tapped
    return (2,) if option == judge.player else (-1,) if option == UNTRACKED else (0,)


def _cards_are_alike(game: Game, decision: Distribute) -> bool:
    """Which cards go to or from a graveyard matters only to an ability that counts them."""
    if not all(isinstance(option, CardIn) for option in decision.options):
        return False
    return not any(CardsIn in reading.vocabulary(p.card) for p in game.state.permanents)


def _shares(game: Game, decision: Distribute, judge: Judge, alike: set[int]) -> Iterator[Answer]:
    """Of permanents that are alike, the first ones are taken first."""
    state = game.state
    special: set[object] = {p.attached_to for p in state.permanents} | {
        i.source.id for i in state.stack
    }
    special |= {aim for item in state.stack for aim, _ in item.targets}
    options = decision.options
    places = sorted(range(len(options)), key=lambda at: _dearness(options[at], judge))
    classes: dict[Hashable, list[int]] = {}
    for at in places:
        option = options[at]
        key: Hashable = at
        taken = decision.about in ("sacrifice", "gain-control")
        if taken and isinstance(option, Permanent) and option.id not in special:
            key = None if option.id in alike else (likeness(option), judge.worth(option))
        classes.setdefault(key, []).append(at)
    groups = list(classes.values())
    limits = tuple(sum(decision.limits[at] for at in group) for group in groups)
    least = decision.most if decision.about == "counter-kind" else decision.least
    for counts in candidates_for(replace(decision, limits=limits, least=least)):
        answer = [0] * len(options)
        for group, left in zip(groups, cast(tuple[int, ...], counts), strict=True):
            for at in group:
                answer[at] = min(left, decision.limits[at])
                left -= answer[at]
        yield tuple(answer)


def order_matters(decision: Order) -> bool:
    """Whether one of the triggers gains life that another may need."""
    items = [i for i in cast(Sequence[StackItem], decision.items) if not reading.is_pain(i)]
    gaining = [reading.mentions(item.ability, do.GainLife) for item in items]
    return any(gaining) and any(
        reading.mentions(item.ability, do.LoseLife, do.DealDamage) and not gains
        for item, gains in zip(items, gaining, strict=True)
    )
