"""Each of the 82 cards, paid, declined and unpayable, in its second upkeep."""

import json
import re

import pytest

from cumulative_upkeep import play
from cumulative_upkeep.cards import UPKEEP_CARDS
from tests.shared import shared

NAMES = [card.name for card in UPKEEP_CARDS if card.upkeeps]
ALWAYS_PAYABLE = {
    "Braid of Fire",
    "Karplusan Minotaur",
    "Toy Boat",
    "Varchild's War-Riders",
}
# What two counters' worth of each cost that is not mana changes, as the JSON shows it.
EFFECTS = {
    "Aboroth": lambda north, south: find(north, "Aboroth")["power"] == 7,
    "Braid of Fire": lambda north, south: north["pool"] == {"R": 2},
    "Herald of Leshrac": lambda north, south: find(north, "Wastes")["count"] == 2,
    "Jötun Grunt": lambda north, south: (south["graveyard"], south["library"]) == ([], 44),
    "Karplusan Minotaur": lambda north, south: north["life"] + south["life"] < 40,
    "Phyrexian Soulgorger": lambda north, south: north["graveyard"] == ["Ornithopter"] * 2,
    "Polar Kraken": lambda north, south: north["graveyard"] == ["Snow-Covered Wastes"] * 2,
    "Psychic Vortex": lambda north, south: north["hand"] == 4,
    "Sheltering Ancient": lambda north, south: find(south, "Craw Wurm")["power"] == 8,
    "Thought Lash": lambda north, south: north["library"] == 38,
    "Toy Boat": lambda north, south: find(north, "Toy Boat")["counters"] == {"age": 2},
    "Varchild's War-Riders": lambda north, south: find(south, "Survivor Token")["count"] == 2,
    "Vexing Sphinx": lambda north, south: north["hand"] == 0,
    "Wall of Shards": lambda north, south: south["life"] == 22,
}


def find(player, name):
    return next((row for row in player["battlefield"] if row["card"] == name), None)


def listed(name):
    entry = {"card": name, "age": 1, "id": "it"}
    if name == "Old Fogey":  # It phases in for this upkeep.
        return entry | {"phased_out": True, "counters": {"fade": 2}}
    aura = next(card for card in UPKEEP_CARDS if card.name == name).subtypes == ("Aura",)
    return entry | {"attached_to": "host"} if aura else entry


def host(name):
    if "attached_to" not in listed(name):
        return []
    return [{"card": "Maze of Ith" if name == "Mystic Might" else "Hill Giant", "id": "host"}]


def well_supplied(name, step):
    """Birds of Paradise make the colours, since no card here changes a creature's mana."""
    snow = "Boreal Druid" if name != "Polar Kraken" else "Snow-Covered Wastes"
    north = [listed(name), *host(name), "2 Ornithopter", "6 Birds of Paradise", f"2 {snow}"]
    return play(
        {
            "players": {
                "North": {"hand": 2, "battlefield": north},
                "South": {"graveyard": 4, "battlefield": ["Craw Wurm", "2 Wastes"]},
            },
            "script": [{"upkeep": "North"}, {step: "it"}],
        }
    )


def outcome(result, name):
    (own,) = (upkeep for upkeep in result["upkeeps"] if upkeep["card"] == name)
    assert own["age"] == 2
    return own["outcome"]


@pytest.fixture(scope="module")
def printed_costs():
    rows = json.loads(shared("data/cards.json").read_text("utf-8"))
    found = {r["name"]: re.search(r"umulative upkeep[ —]([^(,\n]*)", r["text"]) for r in rows}
    return {name: match[1] for name, match in found.items() if match}


@pytest.mark.parametrize("name", NAMES)
def test_paid_it_stays_and_costs_twice_what_is_printed(name, printed_costs):
    result = well_supplied(name, "pay")
    north, south = result["players"]["North"], result["players"]["South"]
    assert outcome(result, name) == "paid"
    assert find(north, name)["counters"]["age"] == 2
    if name in EFFECTS:
        assert EFFECTS[name](north, south)
        return
    unit = printed_costs[name].split(" or ")[0]
    mana = sum(int(s) if s.isdigit() else 1 for s in re.findall(r"\{(\w+)\}", unit))
    life = sum(map(int, re.findall(r"(\d+) life", unit)))
    paid = [line["text"] for line in result["log"] if line["rule"] == "119.4"]
    assert [re.search(r"\d+", text)[0] for text in paid] == ([str(2 * life)] if life else [])
    tapped = sum(row["count"] for row in north["battlefield"] if row["tapped"])
    assert tapped == 2 * mana or name == "Breath of Dreams"  # Its Birds have upkeeps too.


@pytest.mark.parametrize("name", NAMES)
def test_declined_it_is_sacrificed(name):
    result = well_supplied(name, "decline")
    assert outcome(result, name) == "declined"
    assert name in result["players"]["North"]["graveyard"]


@pytest.mark.parametrize("name", NAMES)
def test_with_nothing_to_pay_with_it_is_unpayable_where_it_can_be(name):
    bars = ["Platinum Emperion", "Spirit of the Labyrinth"] if name != "Sheltering Ancient" else []
    melira = ["Melira, Sylvok Outcast"] if name == "Aboroth" else []
    result = play(
        {
            "players": {
                "North": {
                    "life": 1,
                    "library": 1,
                    "battlefield": [listed(name), *host(name), *melira],
                },
                "South": {"battlefield": bars},
            },
            "script": [{"upkeep": "North", "order": ["it"]}],
        }
    )
    assert outcome(result, name) == ("paid" if name in ALWAYS_PAYABLE else "unpayable")
