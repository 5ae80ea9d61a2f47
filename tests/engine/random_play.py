"""Random boards of the supported cards, played at random, with the invariants checked throughout.

`python -m tests.engine.random_play 100000` plays that many cumulative upkeeps.
"""

import sys
from collections import Counter
from functools import cache
from itertools import count, islice
from random import Random

from cumulative_upkeep.cards import BY_NAME, COMPANIONS, UPKEEP_CARDS
from cumulative_upkeep.catalog.names import find
from cumulative_upkeep.catalog.shelf import built_in
from cumulative_upkeep.engine.doubts import doubts
from cumulative_upkeep.engine.game import Game
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.explain.events import narrate
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.words import is_token
from cumulative_upkeep.model import action, cost, event, pile, static
from cumulative_upkeep.model.ability import Keyword, NotExecuted
from cumulative_upkeep.model.decision import Distribute, Order, Pay
from cumulative_upkeep.model.errors import IllegalMove, LimitExceeded
from cumulative_upkeep.model.mana import BASIC_LAND_TYPES, COLORS, Mana, Payment
from cumulative_upkeep.model.position import Entry, Position, Seat
from cumulative_upkeep.model.rules import CURRENT, EDITIONS
from cumulative_upkeep.model.state import ALL_UNSEEN, Player
from cumulative_upkeep.script.mana_policy import default_answer

NAMES = ("North", "East", "South", "West")
EVERY_CARD = tuple(BY_NAME.values())
PERMANENTS = tuple(card for card in EVERY_CARD if card.is_permanent)
NONSENSE = ("nobody", -1, (-1,), (0, 0), 10**6, Payment(spend=((Mana("W"), 10**6),)))
VERBS = ("destroy", "sacrifice", "exile", "bounce", "blink", "phase_out", "tap", "untap")


OFTEN_PLAYED = (
    "Treasure", "Powerstone", "Chrome Mox", "Mox Amber", "Fellwar Stone", "Exotic Orchard",
    "Reflecting Pool", "Gemstone Caverns", "Lion's Eye Diamond", "Springleaf Drum", "Bloom Tender",
    "Phyrexian Tower", "Ashnod's Altar", "Kinnan, Bonder Prodigy", "Utopia Sprawl", "Urza's Tower",
    "Urza, Lord High Artificer", "Null Rod", "Leyline Tyrant", "The Tabernacle at Pendrell Vale",
    "Kataki, War's Wage", "The One Ring", "Thran Turbine", "Solitary Confinement", "Albino Troll",
    "Parallax Wave", "Thespian's Stage", "Zuran Orb", "Phantasmal Image", "Everlasting Torment",
)  # fmt: skip


@cache
def read_permanents():
    """The cards of the index that have an executed ability beyond their types and keywords."""
    idle = NotExecuted | Keyword | static.Enchant | static.EntersTapped
    cards = (entry.card() for entry in built_in())
    return [
        c for c in cards if c.is_permanent and not all(isinstance(a, idle) for a in c.abilities)
    ]


def random_entry(rng, card, hosts, names):
    chosen = ()
    for choice in card.all(static.ChooseAsEnters):
        words = COLORS if choice.kind == "color" else list(BASIC_LAND_TYPES)
        chosen = tuple(rng.sample(words, choice.amount))
    counters = {"age": rng.randrange(4) if card.upkeeps else 0}
    counters |= {c.kind: rng.randint(1, c.amount) for c in card.all(static.EntersWithCounters)}
    host = None
    if "Aura" in card.words or "Equipment" in card.words:
        hosts = [name for name in hosts if name != card.name]
        host = rng.choice(names if static.Enchant(None) in card.abilities else hosts or names)
    return Entry(
        card,
        copies=rng.choice((1, 1, 1, 2, 3)) if card.mana_abilities else 1,
        counters=tuple(counters.items()),
        tapped=rng.random() < 0.1,
        phased_out=rng.random() < 0.02,
        owner=rng.choice(names) if rng.random() < 0.1 else None,
        attached_to=host,
        chosen=chosen,
        token=is_token(card),
        echo=rng.random() < 0.5,
        makes=tuple(rng.sample(COLORS, 2)) if rng.random() < 0.2 else None,
        copy_of=rng.choice(UPKEEP_CARDS) if card.all(static.EntersAsCopy) else None,
    )


def random_position(rng):
    names = NAMES[: rng.choice((2, 2, 3, 4))]
    seats = []
    for name in names:
        groups = (UPKEEP_CARDS, 4), (COMPANIONS["mana"], 6), (COMPANIONS["interaction"], 2)
        cards = [c for group, most in groups for c in rng.sample(group, rng.randint(0, most))]
        cards += rng.sample(PERMANENTS, 2) + rng.sample(read_permanents(), 2)
        cards += map(find, rng.sample(OFTEN_PLAYED, rng.randint(0, 4)))
        rng.shuffle(cards)
        hosts = [card.name for card in cards if card.words & {"Creature", "Land"}]

        def some_cards(unnamed):
            named = [(card, 1) for card in rng.sample(EVERY_CARD, rng.randrange(5))]
            named += [(find("Simian Spirit Guide"), 1)] * rng.choice((0, 0, 1, 2))
            return pile.pile_of([*named, (None, rng.randrange(unnamed))])

        unseen = rng.sample(sorted(ALL_UNSEEN), rng.choice((0, 0, 0, 0, 2, 6)))
        player = Player(
            name,
            rng.choice((3, 20, 40, 40)),
            some_cards(60),
            some_cards(5),
            some_cards(6),
            untracked=frozenset(unseen),
        )
        seats.append(Seat(player, tuple(random_entry(rng, c, hosts, names) for c in cards)))
    return Position(tuple(seats), rng.choice((CURRENT, CURRENT, *EDITIONS.values())))


def random_action(rng, game):
    state = game.state
    if rng.random() < 0.75 or not state.permanents:
        return action.Resolve() if state.stack else action.Advance()
    permanent, name = rng.choice(state.permanents), rng.choice(list(game.players))
    able = [p for p in state.permanents if game.characteristics(p).activated] or [permanent]
    items = [item.id for item in state.stack + state.missed] or [0]
    return rng.choice(
        (
            action.Activate(rng.choice(able).id),
            action.Activate(rng.choice(able).id),
            action.Activate(rng.choice(able).id, rng.randrange(2)),
            action.Affect(rng.choice(VERBS), permanent.id + rng.randrange(permanent.copies)),
            action.Affect(rng.choice(VERBS), permanent.id),
            action.Give(permanent.id, name),
            action.Enter(Entry(rng.choice(PERMANENTS), rng.choice((1, 1, 2))), name),
            action.ChangeCounters(
                permanent.id, ((rng.choice(("age", "+1/+1", "-1/-1")), rng.randint(-2, 2)),), name
            ),
            action.Proliferate(((permanent.id, 1),), name),
            action.Damage(rng.choice((name, permanent.id)), 2, rng.choice((None, permanent.id))),
            action.ChangeLife(name, rng.randint(-4, 4)),
            action.AddMana(name, ((Mana(rng.choice(COLORS)), 2),)),
            action.Spend(name, cost.mana("{1}{U}").symbols),
            action.MoveCards(rng.choice(("draw", "discard", "mill")), name, 2),
            action.AffectTrigger(rng.choice(("stifle", "copy", "miss", "late")), rng.choice(items)),
            action.ExtraUpkeeps(name),
            action.Owe(name, find("Slaughter Pact")),
            action.Concede(name) if rng.random() < 0.1 else action.ExtraTurn(name),
        )
    )


def cards_owned(state):
    """How many cards each player has, over all zones, where all of them can be seen."""
    totals = Counter()
    for player in state.players:
        zones = player.library, player.hand, player.graveyard, player.exile
        totals[player.name] = sum(map(pile.size, zones))
    for permanent in state.permanents:
        totals[permanent.owner] += 0 if permanent.token else permanent.copies
    return {p.name: totals[p.name] for p in state.players if not (p.lost or p.untracked)}


def check_payments(events):
    """Between a cost falling due and its outcome, all of it is paid, or nothing happens."""
    for at, due in enumerate(events):
        if not isinstance(due, event.UpkeepDue):
            continue
        assert due.price.times == due.permanent.age
        end = next(n for n in count(at) if isinstance(events[n], event.UpkeepEnded))
        between = events[at + 1 : end]
        unit, times = due.price.unit, due.price.times
        if events[end].outcome != "paid":
            assert all(isinstance(each, event.CannotPay) for each in between)
        elif any(isinstance(each, event.OnTrust) for each in between):
            continue
        elif isinstance(unit, cost.PayMana):
            spent = [e for e in between if isinstance(e, event.PoolChanged) and e.how == "spent"]
            total = sum(amount for _, amount in spent[-1].mana) if spent else 0
            assert total == unit.mana_value * times
        elif isinstance(unit, cost.PayLife):
            assert sum(each.change for each in between) == -unit.amount * times
        elif isinstance(unit, cost.Sacrifice):
            assert sum(e.permanent.copies for e in between if isinstance(e, event.Left)) == times
        elif isinstance(unit, cost.Discard | cost.ExileTop | cost.BottomFromGraveyard):
            moved = sum(pile.size(e.cards) for e in between if isinstance(e, event.CardsMoved))
            assert moved == unit.amount * times
        elif isinstance(unit, cost.FlipCoins):
            assert sum(isinstance(each, event.CoinFlipped) for each in between) == times


def answer_at_random(rng, game):
    decision, before = game.decision, game.state
    wrong = rng.choice(NONSENSE)
    if not game.accepts(wrong):
        try:
            game.answer(wrong)
        except IllegalMove:
            assert (game.state, game.decision) == (before, decision)
        else:
            raise AssertionError(f"{wrong} was not accepted, and yet was taken")
    offered = list(islice(game.legal_answers(), 12))
    assert offered, decision
    if rng.random() < 0.05:
        for answer in offered:
            game.copy().answer(answer)
    if rng.random() < 0.1:
        return default_answer(game, rng)
    if isinstance(decision, Order):
        return tuple(rng.sample(range(len(decision.items)), len(decision.items)))
    if isinstance(decision, Pay) and decision.cheapest and rng.random() < 0.6:
        return True
    if isinstance(decision, Distribute) and decision.feasible:
        assert game.accepts(decision.feasible)
    return rng.choice(offered)


def play(seed, actions=60):
    """Play one game, and return its events and edition."""
    rng = Random(seed)
    start = new_state(random_position(rng))
    game, moves, states = Game(start), [], [start]
    for _ in range(actions):
        if game.over:
            break
        before, seen, what = game.state, len(game.events), random_action(rng, game)
        try:
            game.do(what)
        except (IllegalMove, LimitExceeded):
            assert game.state == before
            assert len(game.events) == seen
            continue
        moves.append(what)
        states.append(game.state)
        while game.decision:
            moves.append(answer_at_random(rng, game))
            game.answer(moves[-1])
            states.append(game.state)
        after, expected = game.state, cards_owned(before)
        if isinstance(what, action.Enter) and what.player in expected:
            expected[what.player] += what.entry.copies
        assert all(expected[name] == n for name, n in cards_owned(after).items()), what
        assert all(n > 0 for player in after.players for _, n in player.pool)
        assert Game(after).state == after
        hash(after)
        check_payments(game.events[seen:])
        if rng.random() < 0.2:  # A checkpoint alone is enough to go on from.
            begun = max(at for at, move in enumerate(moves) if move is what)
            resumed = Game.restored(before, moves[begun:])
            assert (resumed.state, resumed.events) == (after, game.events[seen:])

    events = list(game.events)
    replayed = Game.restored(start, moves)
    assert (replayed.state, replayed.events) == (game.state, events)
    for state in reversed(states[-8:-1]):
        replayed.undo()
        assert replayed.state == state
    assert all(doubt.card.name for doubt in doubts(start, events))
    voice = Voice(rng.choice(("en", "fr", "de")), str)
    assert all(line.text for line in narrate(events[-40:], start.edition, voice))
    return events, start.edition


def soak(upkeeps, first_seed=0):
    played, seed = 0, first_seed
    while played < upkeeps:
        try:
            events, _ = play(seed)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        played += sum(isinstance(each, event.UpkeepEnded) for each in events)
        seed += 1
    return f"{played} cumulative upkeeps in {seed - first_seed} games, and no fault"


if __name__ == "__main__":
    print(soak(*map(int, sys.argv[1:])))
