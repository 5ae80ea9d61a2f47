"""A position in the search, and the line of play that led to it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple, cast

from ..mana.budget import Offer
from ..model import event, pile
from ..model.action import Action
from ..model.decision import About, Answer, Decision, Distribute, Option
from ..model.mana import Bill, Pool
from ..model.state import Permanent, Player, StackItem, State
from .ledger import Ledger, StandIns


class Intent(NamedTuple):
    """An answer, in a form that still holds where other lands are tapped and ids have shifted."""

    about: About
    item: StackItem | None
    answer: Answer


def intent_of(decision: Decision, answer: Answer) -> Intent:
    if isinstance(decision, Distribute) and isinstance(answer, tuple):
        counts = cast(tuple[int, ...], answer)
        answer = {option: n for option, n in zip(decision.options, counts, strict=True) if n}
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
    stand_ins: StandIns | None = None
    really_sacrificed: Mapping[Option, int] | None = None

    def corrected(self, act: Act) -> Act:
        """The act, with the sources that really go in the place of those that stood in."""
        if not (self.stand_ins and act.item and act.item.source.id == self.stand_ins.taker):
            return act
        intents = list(act.intents)
        for at, (about, item, answer) in enumerate(intents):
            if about == "sacrifice" and isinstance(answer, Mapping):
                others = {p: n for p, n in answer.items() if p not in self.stand_ins.among}
                intents[at] = Intent(about, item, {**others, **(self.really_sacrificed or {})})
        return act._replace(intents=tuple(intents))


class Line(NamedTuple):
    """The latest step, and all before it."""

    step: Act | Settlement
    earlier: "Line | None"


def steps_of(line: Line | None) -> list[Act | Settlement]:
    steps = []
    while line:
        steps.append(line.step)
        line = line.earlier
    return steps[::-1]


class Node(NamedTuple):
    state: State
    in_upkeep: bool = False
    """One of the upkeeps that are being planned is under way."""
    turn: int = 1
    banked: int = 0
    """The value kept in earlier turns."""
    given_up: int = 0
    land_to_play: bool = False
    loose: frozenset[int] = frozenset()
    """The player's upkeep triggers whose order is still open."""
    ledger: Ledger = Ledger()
    sources_known: bool = False
    """The ledger has all that can be activated now."""
    line: Line | None = None

    def then(self, *steps: Act | Settlement) -> "Node":
        line = self.line
        for step in steps:
            line = Line(step, line)
        return self._replace(line=line)

    def key(self, first_new_id: int) -> Hashable:
        """Equal for nodes that differ only in their past, in timestamps and in new ids."""
        state = self.state
        named = {item.source.id for item in state.stack}
        named.update(aim for item in state.stack for aim, _ in item.targets if type(aim) is int)
        new = {p.id for p in state.permanents if p.id >= first_new_id} - named
        offers = {id: offers for id, _, offers in self.ledger.holdings if id in new}
        return (
            self[1:6],
            state.turn,
            tuple(map(_player_key, state.players)),
            _bag(
                ((offers.get(p.id), p.made_by) if p.id in new else p.id, p.copies, likeness(p))
                for p in state.permanents
            ),
            tuple([_item_key(item) for item in state.stack if item.id not in self.loose]),
            _bag(_item_key(item) for item in state.stack if item.id in self.loose),
            tuple([(last.permanent.id, last.permanent.counters) for last in state.departed]),
            self.ledger._replace(
                holdings=tuple(h for h in self.ledger.holdings if h.id not in new)
            ),
        )


def likeness(p: Permanent) -> Hashable:
    return (
        p.card.name, p.owner, p.controller, p.counters, p.tapped, p.token, p.phased_out,
        p.attached_to, p.chosen, p.damage, p.summoning_sick, p.new_since_upkeep,
        p.activated_this_turn, tuple([effect[1:] for effect in p.effects]),
    )  # fmt: skip


def _bag(things: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(things).items())


def _item_key(item: StackItem) -> Hashable:
    return item.source.id, item.ability, item[3:]


def _player_key(player: Player) -> Hashable:
    hand, graveyard = (frozenset(pile.tally(z).items()) for z in (player.hand, player.graveyard))
    return player._replace(hand=(), graveyard=(), exile=()), hand, graveyard


def cards_given_up(events: Iterable[event.Event], player: str) -> int:
    """The player's cards that went from the battlefield, hand or library to graveyard or exile."""
    cards = 0
    for happened in events:
        match happened:
            case event.Left(permanent=gone, to="graveyard" | "exile"):
                cards += gone.copies * (gone.owner == player and not gone.token)
            case event.CardsMoved(source="hand" | "library", to="graveyard" | "exile"):
                cards += pile.size(happened.cards) * (happened.player == player)
    return cards
