"""CR 115: choosing targets, and checking them again on resolution."""

from functools import partial

from ..model import pile, static
from ..model.ability import Activated, Mode, Target
from ..model.card import Card
from ..model.decision import UNTRACKED, Answer, Assume, Distribute, Option, Pick
from ..model.errors import IllegalMove
from ..model.rules import Rule
from ..model.selector import ANY, Selector
from ..model.state import Aim, CardIn, OnStack, Permanent, StackItem
from .board import Scope
from .choices import one_by_one
from .life import origin_of, protected
from .table import Table
from .untracked import unseen_by

Aims = tuple[tuple[Aim, int], ...]


def candidates(table: Table, scope: Scope, target: Target) -> list[Option]:
    options: list[Option] = []
    if target.player:
        options += [name for name in table.apnap() if _legal(table, scope, target, name)]
    if target.permanent:
        options += [p for p in table.battlefield() if _legal(table, scope, target, p.id)]
        if unseen_by(table, target.permanent, scope):
            options.append(UNTRACKED)
    if target.graveyard_card:
        cards = (
            CardIn(scope.you, "graveyard", card)
            for card in pile.tally(table.players[scope.you].graveyard)
        )
        options += [card for card in cards if _legal(table, scope, target, card)]
        if "graveyard" in table.players[scope.you].untracked:
            options.append(UNTRACKED)
    if target.trigger:
        options += [i for i in reversed(table.stack) if _can_copy(i, scope)]
    return options


def has_targets(table: Table, scope: Scope, mode: Mode) -> bool:
    """CR 601.2c: whether every target that the mode needs can be chosen."""
    needed = (t for t in (mode.target, mode.second) if t and t.divide is None)
    return all(candidates(table, scope, target) for target in needed)


async def choose_targets(table: Table, scope: Scope, mode: Mode) -> Aims:
    aims: Aims = ()
    for target in filter(None, (mode.target, mode.second)):
        options = candidates(table, scope, target)
        if target.divide is not None:
            aims += await _divide(table, scope, options, table.amount(target.divide, scope))
            continue
        chooser = await _chooser(table, scope) if target.opponent_chooses else scope.you
        unseen = target.graveyard_card if UNTRACKED in options else None
        decision = Pick(chooser, "target", scope.item, tuple(options), unseen=unseen)
        picked = await table.ask(decision, partial(vet_assumed, table, scope, unseen))
        aims += ((_aim(table, scope, picked), 1),)
    return aims


def vet_assumed(table: Table, scope: Scope, wanted: Selector | None, answer: Answer) -> None:
    if isinstance(answer, Assume) and not table.fits(wanted or ANY, answer.card, scope):
        raise IllegalMove("illegal-does-not-fit", Rule.CHOICE, card=answer.card)


def still_legal(table: Table, scope: Scope, mode: Mode, aims: Aims) -> Aims:
    """CR 608.2b."""
    return tuple(
        (aim, share)
        for at, (aim, share) in enumerate(aims)
        if (target := _target_at(mode, at)) and _legal(table, scope, target, aim)
    )


def shown(
    table: Table, aims: Aims
) -> tuple[tuple[Permanent | str | Card | StackItem | None, int], ...]:
    """Targets as an event shows them."""

    def show(aim: Aim) -> Permanent | str | Card | StackItem | None:
        if isinstance(aim, OnStack):
            return on_stack(table, aim.id)
        if isinstance(aim, CardIn):
            return aim.card
        return table.known(aim) if isinstance(aim, int) else aim

    return tuple((show(aim), share) for aim, share in aims)


def on_stack(table: Table, id: int) -> StackItem | None:
    return next((item for item in reversed(table.stack) if item.id == id), None)


async def _chooser(table: Table, scope: Scope) -> str:
    opponents = tuple(name for name in table.apnap() if name != scope.you)
    if len(opponents) == 1:
        return opponents[0]
    return str(await table.ask(Pick(scope.you, "chooser", scope.item, opponents)))


async def _divide(table: Table, scope: Scope, options: list[Option], amount: int) -> Aims:
    """CR 601.2d: all of the amount, or with no target none of it."""
    singles = one_by_one((o for o in options if isinstance(o, Permanent)), amount)
    options = [*singles, *(o for o in options if not isinstance(o, Permanent))]
    if not (options and amount):
        return ()

    def vet(counts: tuple[int, ...]) -> None:
        if sum(counts) not in (0, amount):
            raise IllegalMove(
                "illegal-total", Rule.TARGETS, given=sum(counts), least=amount, most=amount
            )

    room = (amount,) * len(options)
    decision = Distribute(scope.you, "divide", scope.item, tuple(options), room, 0, amount)
    counts = await table.ask(decision, vet)
    return tuple((_aim(table, scope, o), n) for o, n in zip(options, counts, strict=True) if n)


def _aim(table: Table, scope: Scope, picked: Option | Assume) -> Aim:
    match picked:
        case Permanent():
            return table.single(picked.id).id
        case StackItem():
            return OnStack(picked.id)
        case Assume(card):
            return CardIn(scope.you, "graveyard", card)
        case str() | CardIn():
            return picked
    return None


def _can_copy(item: StackItem, scope: Scope) -> bool:
    return item.controller == scope.you and not isinstance(item.ability, Activated)


def _legal(table: Table, scope: Scope, target: Target, aim: Aim) -> bool:
    match aim:
        case str():
            hexproof = aim != scope.you and table.held_by(static.YouHaveHexproof, aim)
            named = target.player is not None and table.means(target.player, aim, scope)
            return named and not hexproof and not table.players[aim].lost
        case int():
            permanent = table.permanents.get(aim)
            if permanent is None or target.permanent is None:
                return False
            keywords = table.traits(permanent).keywords
            return (
                table.matches(target.permanent, permanent, scope)
                and "shroud" not in keywords
                and ("hexproof" not in keywords or permanent.controller == scope.you)
                and not protected(table, permanent, origin_of(table, scope.this).card)
            )
        case CardIn(owner, zone, card):
            player = table.players[owner]
            there = zone in player.untracked or card in pile.tally(player.pile(zone))
            return there and table.fits(target.graveyard_card or ANY, card, scope)
        case OnStack(id):
            return on_stack(table, id) is not None
    return True


async def choose_new_targets(table: Table, scope: Scope, mode: Mode, aims: Aims) -> Aims:
    """CR 115.7: the number of targets and their shares stay as they are."""
    chosen: Aims = ()
    for at, (aim, share) in enumerate(aims):
        taken = [each for each, _ in chosen + aims[at + 1 :]]
        target = _target_at(mode, at)
        options = tuple(
            option
            for option in (candidates(table, scope, target) if target else ())
            if not (isinstance(option, Permanent) and option.id in taken)
        )
        if options:
            picked = await table.ask(Pick(scope.you, "target", scope.item, options))
            aim = _aim(table, scope, picked)
        chosen += ((aim, share),)
    return chosen


def _target_at(mode: Mode, at: int) -> Target | None:
    return mode.second if at and mode.second else mode.target
