"""A position in the search, and the line of play that led to it."""

from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from ..mana.budget import Offer
from ..model import pile
from ..model.action import Action
from ..model.decision import About, Answer, Decision, Distribute, Option
from ..model.effect import Gets
from ..model.mana import Bill, Pool
from ..model.state import Applied, Permanent, Player, StackItem, State
from .aims import Standing
from .deferred_mana import Ledger
from .deferred_payments import Deferred

Asked = tuple[tuple[Decision, Answer], ...]
"""The questions of one action so far, with their answers."""


class Intent(NamedTuple):
    """An answer, in a form that still holds where other lands are tapped and ids have shifted."""

    about: About
    item: StackItem | None
    answer: Answer


def intent_of(decision: Decision, answer: Answer) -> Intent:
    if isinstance(decision, Distribute) and isinstance(answer, tuple):
        answer = decision.shares(answer)
    return Intent(decision.about, decision.item, answer)


class Act(NamedTuple):
    action: Action
    item: StackItem | None = None
    """What resolves."""
    intents: tuple[Intent, ...] = ()
    entered: tuple[Permanent, ...] = ()
    opens: bool = False
    """It begins one of the player's upkeeps."""
    ledger_steps: int | None = None
    """How many of the upkeep's bills and incomes come before it, if the last act does not tell."""


class Tapping(NamedTuple):
    """Activate `copies` of the `among` permanents from `id` upwards."""

    id: int
    among: int
    copies: int
    offer: Offer


class Settlement(NamedTuple):
    """The end of a turn's upkeep, with the sources that pay for it if they were left open."""

    steps: tuple[Bill | Pool, ...] = ()
    tappings: tuple[Tapping, ...] = ()
    sacrifices: tuple[tuple[StackItem, dict[Option, int]], ...] = ()


Line = tuple[Act | Settlement, ...]


class Node(NamedTuple):
    state: State
    standing: Standing
    unordered: frozenset[int] = frozenset()
    """The player's upkeep triggers whose order is still open."""
    ledger: Ledger = Ledger()
    line: Line = ()
    sacrifices: tuple[Deferred, ...] = ()
    """Dues that have been paid, with permanents that are still to be chosen."""

    def key(self, first_new_id: int) -> Hashable:
        """Equal for nodes that differ only in their past, and in the ids of what has entered."""
        state = self.state
        named: set[object] = {aim for i in state.stack for aim in (i.source.id, *dict(i.targets))}
        named.update(p.attached_to for p in state.permanents)
        new = {p.id for p in state.permanents if p.id >= first_new_id} - named
        offers = {id: offers for id, _, offers in self.ledger.holdings if id in new}
        effects = [(p.timestamp, p.card) for p in state.permanents if p.card.statics]
        effects += [
            (effect.timestamp, p.card)
            for p in state.permanents
            for effect in p.effects
            if _is_minded(effect)
        ]
        is_settled = not any(stage for each in self.ledger.holdings for stage, _ in each.offers)
        return (
            self.standing,
            self.sacrifices,
            state.turn,
            tuple(map(_player_key, state.players)),
            _bag(
                (offers.get(p.id) if p.id in new else p.id, p.copies, likeness(p))
                for p in state.permanents
            ),
            tuple([card for _, card in sorted(effects, key=itemgetter(0))]),
            tuple([_item_key(item) for item in state.stack if item.id not in self.unordered]),
            _bag(_item_key(item) for item in state.stack if item.id in self.unordered),
            tuple([(last.permanent.id, likeness(last.permanent)) for last in state.departed]),
            self.ledger._replace(
                holdings=tuple(h for h in self.ledger.holdings if h.id not in new), steps=()
            ),
            # Where every source was there from the first, bills in a row may come in any order.
            tuple(
                _bag(run) if is_bill and is_settled else tuple(run)
                for is_bill, run in groupby(self.ledger.steps, lambda step: isinstance(step, Bill))
            ),
        )


def likeness(p: Permanent) -> Hashable:
    return (
        p.card, p.owner, p.controller, p.counters, p.tapped, p.token, p.phased_out,
        p.attached_to, p.chosen, p.damage, p.summoning_sick, p.new_since_upkeep,
        p.activated_this_turn, p.made_by, tuple([e[1:] for e in p.effects if _is_minded(e)]),
    )  # fmt: skip


def _is_minded(effect: Applied) -> bool:
    """Nothing that is played reads power."""
    return any(not isinstance(change, Gets) or change.toughness for change in effect.changes)


def _bag(things: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(things).items())


def _item_key(item: StackItem) -> Hashable:
    return item.source.id, item.ability, item[3:]


def _player_key(player: Player) -> Hashable:
    hand, graveyard = (frozenset(pile.tally(z).items()) for z in (player.hand, player.graveyard))
    return player._replace(hand=(), graveyard=(), exile=()), hand, graveyard
