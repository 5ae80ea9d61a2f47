"""The vectorised payment, against the engine's solver, on random boards."""

import os
import random

import numpy as np
import pytest

from cumulative_upkeep import mana
from cumulative_upkeep.catalog.names import find
from cumulative_upkeep.engine.game import Game
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.forecast.options import Options
from cumulative_upkeep.forecast.payment import Quote
from cumulative_upkeep.forecast.setup import Setup
from cumulative_upkeep.forecast.table import Table
from cumulative_upkeep.forecast.tally import Tally
from cumulative_upkeep.formats.deck import Deck
from cumulative_upkeep.model.mana import Bill
from cumulative_upkeep.model.position import Entry, Position, Seat
from cumulative_upkeep.model.state import Player

BOARDS = int(os.environ.get("FORECAST_REPLAYS", 3)) * 40
SOURCES = (
    "Island", "Snow-Covered Plains", "Mountain", "Swamp", "Tundra", "Volcanic Island",
    "Adarkar Wastes", "Shivan Reef", "Ancient Tomb", "City of Brass", "Mana Confluence",
    "Mystic Gate", "Skycloud Expanse", "Azorius Signet", "Izzet Signet", "Dimir Signet",
    "Gilded Lotus", "Sol Ring", "Mox Opal", "Cabal Coffers", "Boreal Druid", "Adarkar Unicorn",
)  # fmt: skip


@pytest.mark.parametrize(
    "name",
    ["Mystic Remora", "Firestorm Hellkite", "Mystic Might", "Cover of Winter", "Jötun Owl Keeper"],
)
def test_it_finds_a_payment_exactly_when_the_solver_does(name):
    chance = random.Random(name)
    card = find(name)
    setup = Setup(Deck(tuple((find(source), 4) for source in SOURCES)), card, Options())
    table = Table(setup, BOARDS, np.random.default_rng(0), Tally())
    ages = np.array([chance.randint(1, 9 // setup.price.mana_value) for _ in range(BOARDS)])
    expected = []
    for game, age in enumerate(ages.tolist()):
        kinds = chance.choices(range(2, len(setup.kinds)), k=chance.randint(2, 8))
        np.add.at(table.battlefield[:, game], kinds, 1)
        north = Seat(Player("North"), tuple(Entry(setup.kinds[kind].card) for kind in kinds))
        purse = Game(new_state(Position((north, Seat(Player("South")))))).purse("North", "upkeep")
        bill = Bill(tuple((symbol, count * age) for symbol, count in setup.price.mana))
        expected.append(mana.cheapest(purse, bill) is not None)

    table.pool = table.steady_mana(table.everyone)
    quote = Quote(table, table.everyone, setup.upkeep.times(ages), table.life, "upkeep")
    assert quote.payable.tolist() == expected
    assert 0 < sum(expected) < BOARDS
