"""Tiny boards of cards that are generated from the vocabulary, and the search with no pruning."""

from math import inf
from random import Random
from time import monotonic

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.engine.game import Game
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.model.ability import (
    Activated,
    AtStep,
    CumulativeUpkeep,
    ManaAbility,
    Triggered,
)
from cumulative_upkeep.model.action import Begin
from cumulative_upkeep.model.cost import Cost, Sacrifice, generic
from cumulative_upkeep.model.errors import IllegalMove
from cumulative_upkeep.model.pile import pile_of
from cumulative_upkeep.model.position import Entry, Position, Seat
from cumulative_upkeep.model.rules import CURRENT, EDITIONS
from cumulative_upkeep.model.state import Player
from cumulative_upkeep.model.value import parts_within
from cumulative_upkeep.planner.aims import FAILURE, Aims, Goal
from cumulative_upkeep.planner.line import Node
from cumulative_upkeep.planner.plan import best_plan
from cumulative_upkeep.planner.pruning import ALL, NONE, RELAXATIONS
from cumulative_upkeep.planner.search import Memo, OutOfTime, Search
from cumulative_upkeep.script.choosing import finish
from tests.vocabulary import Vocabulary

SOURCES = [*["Island"] * 3, "Forest", "Llanowar Elves", "Ancient Tomb", "Sol Ring", "Lotus Petal"]
MOST_MOVES = {1: 4, 2: 3}
"""For a plan of so many turns. The unpruned search tries the moves in every order."""


def moves(entry):
    """How many things a permanent gives its controller to do in an upkeep."""
    return entry.copies * sum(
        isinstance(each, CumulativeUpkeep | ManaAbility | Activated)
        or (isinstance(each, Triggered) and isinstance(each.when, AtStep))
        for each in entry.card.abilities
    )


def battlefield(rng, words):
    """A cumulative upkeep or two, among cards that may do anything."""
    usual = [words.cost(1)] * 5 + [words.value(Sacrifice), words.of_type(Cost, depth=1)]
    dues = [
        Entry(
            words.card(f"Due {nth}", 0, CumulativeUpkeep(cost)),
            counters=(("age", rng.choice([0, 0, 1])), ("ice", rng.choice([0, 0, 1]))),
        )
        for nth, cost in enumerate([rng.choice(usual), generic(1), words.cost(1)])
        if nth == 0 or rng.random() < 0.4
    ]
    others = [
        Entry(words.card(f"Bystander {nth}", 0, words.ability(1)))
        for nth in range(rng.choice([0, 1, 1, 2]))
    ]
    others += [Entry(BY_NAME[name]) for name in rng.choices(SOURCES, k=rng.choice([0, 1, 1, 2]))]
    if rng.random() < 0.2:
        token = words.card("Token", 1, *rng.choice([[], [ManaAbility(("U",))]]))
        others.append(Entry(token, rng.choice([1, 2]), token=True))
    return dues + others


def with_triggers_stacked(state):
    game = Game(state)
    game.do(Begin("North"))
    finish(game)
    return game.state if game.state.stack and not game.state.over else state


def generated(seed, most_moves=MOST_MOVES):
    """A state and a goal."""
    rng = Random(seed)
    words = Vocabulary(rng)
    turns = rng.choice([1, 1, 1, 2])
    mine = []
    while not most_moves[turns] - 1 <= sum(map(moves, mine)) <= most_moves[turns]:
        mine = battlefield(rng, words)
    theirs = [
        Entry(rng.choice([words.card("Theirs", 1), BY_NAME["Forest"], BY_NAME["Grizzly Bears"]]))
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
    if rng.random() < 0.15:
        state = with_triggers_stacked(state)
    values = {p.id: rng.choice([-1, 0, 0, 1, 2, 3]) for p in state.permanents if rng.random() < 0.5}
    limits = rng.choice(
        [*[{}] * 9, {"min_life": 2}, {"reserve": generic(1).symbols}, {"land": BY_NAME["Island"]}]
    )
    return state, Goal("North", values, turns, **limits)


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
    aims.activates = frozenset(
        parts_within(tuple(p.card.abilities for p in state.permanents), Activated)
    )
    search = Counted(aims, monotonic() + inf, Memo(), pruning)
    search.steps = steps
    return search.run(Node(state, aims.start)).score, search.complete


def planned(state, goal):
    """The score of the best plan, and whether it is said to be proven."""
    try:
        plan = best_plan(Game(state), goal, inf)
    except IllegalMove as refusal:
        if not refusal.key.startswith("plan-limits"):
            raise
        return FAILURE, refusal.key != "plan-limits-unproven"
    return FAILURE if plan.loses_in else plan.played.score, plan.is_searched_out


def fault(state, goal, steps=Counted.steps):
    """What the pruning gets wrong on this board, or None. Raises OutOfTime."""
    exact, _ = searched(state, goal, NONE, steps)
    plain, _ = searched(state, goal, ALL & ~RELAXATIONS, steps)
    if plain != exact:
        return f"without relaxations {plain}, and unpruned {exact}"
    relaxed, complete = searched(state, goal, ALL, steps)
    if complete and relaxed < exact:
        return f"bounded by {relaxed}, and unpruned {exact}"
    score, proven = planned(state, goal)
    return f"proved {score}, and unpruned {exact}" if proven and score != exact else None
