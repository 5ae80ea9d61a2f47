"""Tiny boards of cards that are generated from the vocabulary, and the search with no pruning."""

from math import inf
from random import Random
from time import monotonic

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.model.ability import CumulativeUpkeep
from cumulative_upkeep.model.pile import pile_of
from cumulative_upkeep.model.position import Entry, Position, Seat
from cumulative_upkeep.model.rules import CURRENT, EDITIONS
from cumulative_upkeep.model.state import Player
from cumulative_upkeep.planner.aims import Aims, Goal
from cumulative_upkeep.planner.line import Node
from cumulative_upkeep.planner.pruning import ALL, NONE, RELAXATIONS
from cumulative_upkeep.planner.search import Memo, OutOfTime, Search
from tests.vocabulary import Vocabulary

SOURCES = ["Island", "Forest", "Llanowar Elves", "City of Brass", "Lotus Petal", "Ancient Tomb"]


def generated(seed):
    """A state and a goal: two or three cumulative upkeeps, among cards that may do anything."""
    rng = Random(seed)
    words = Vocabulary(rng)
    turns = rng.choice([1, 1, 1, 2])
    mine = [
        Entry(
            words.card(f"Due {nth}", 0, CumulativeUpkeep(words.cost(1))),
            counters=(("age", rng.choice([0, 0, 1])), ("ice", rng.choice([0, 0, 1]))),
        )
        for nth in range(2 if turns > 1 else rng.choice([2, 2, 3]))
    ]
    mine += [Entry(words.card("Bystander"))] * rng.choice([0, 1, 1])
    mine += [Entry(BY_NAME[name]) for name in rng.choices(SOURCES, k=rng.choice([1, 2]))]
    theirs = [
        Entry(rng.choice([words.card("Theirs"), BY_NAME["Forest"], BY_NAME["Grizzly Bears"]]))
    ]

    def player(name, lives):
        library, hand, graveyard = (
            pile_of([(None, rng.choice(sizes))]) for sizes in ([2, 9, 9], [0, 1, 3], [0, 1, 2])
        )
        return Player(name, rng.choice(lives), library, hand, graveyard)

    seats = (
        Seat(player("North", [2, 3, 5, 9]), (*mine,)),
        Seat(player("South", [2, 9, 9]), (*theirs,)),
    )
    state = new_state(Position(seats, rng.choice([*[CURRENT] * 6, *EDITIONS.values()])))
    values = {p.id: rng.choice([0, 1, 2, 3]) for p in state.permanents if rng.random() < 0.5}
    return state, Goal("North", values, turns)


class Counted(Search):
    """A search that gives up after so many steps, so that a test's verdict needs no clock."""

    steps = 30_000

    def _mind_the_time(self):
        self.steps -= 1
        if self.steps < 0:
            raise OutOfTime


def searched(state, goal, pruning, steps=Counted.steps):
    """The best score, and whether the search vouches for it. Raises OutOfTime."""
    aims = Aims(goal, state)
    search = Counted(aims, monotonic() + inf, Memo(), pruning)
    search.steps = steps
    return search.run(Node(state, aims.start)).score, search.complete


def fault(state, goal, steps=Counted.steps):
    """What the pruning gets wrong on this board, or None."""
    exact, _ = searched(state, goal, NONE, steps)
    plain, _ = searched(state, goal, ALL & ~RELAXATIONS, steps)
    if plain != exact:
        return f"without relaxations {plain}, and unpruned {exact}"
    relaxed, complete = searched(state, goal, ALL, steps)
    return f"bounded by {relaxed}, and unpruned {exact}" if complete and relaxed < exact else None
