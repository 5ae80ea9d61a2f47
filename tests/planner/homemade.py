"""Short ways to write a board of real and home-made cards."""

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.model.ability import AtStep, CumulativeUpkeep, when
from cumulative_upkeep.model.card import define
from cumulative_upkeep.model.pile import pile_of
from cumulative_upkeep.model.position import Entry, Position, Seat
from cumulative_upkeep.model.rules import EDITIONS
from cumulative_upkeep.model.state import Player
from cumulative_upkeep.planner.aims import Goal


def real(name, age=0, **more):
    return Entry(BY_NAME[name], counters=(("age", age),), **more)


def card(*abilities, line="Enchantment", age=0, **more):
    size = (1, 1) if "Creature" in line else (None, None)
    made = define("Home-made", "{1}", line, *abilities, size=size)
    return Entry(made, counters=(("age", age),), **more)


def due(cost, *abilities, **more):
    return card(CumulativeUpkeep(cost), *abilities, **more)


def each_upkeep(*effects, **more):
    return card(when(AtStep("upkeep"), *effects), **more)


def board(*north, south=(), life=20, hand=(), graveyard=(), rules="current", **goal):
    """A state and North's goal. A permanent is an entry, or the name of a real card."""

    def seat(name, life, entries, *zones):
        piles = (pile_of((BY_NAME[card], 1) for card in zone) for zone in zones)
        battlefield = tuple(real(each) if isinstance(each, str) else each for each in entries)
        return Seat(Player(name, life, pile_of([(None, 40)]), *piles), battlefield)

    seats = seat("North", life, north, hand, graveyard), seat("South", 20, south, (), ())
    state = new_state(Position(seats, EDITIONS[rules]))
    entries = [entry for each in seats for entry in each.battlefield]
    values = {p.id: v for p in state.permanents if (v := entries[p.listed].value) is not None}
    return state, Goal("North", values, **goal)
