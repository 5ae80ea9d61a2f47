"""How long the planner takes to prove a plan for 8 upkeeps and 20 mana sources."""

import sys
from random import Random
from statistics import median
from time import perf_counter

from cumulative_upkeep.cards import UPKEEP_CARDS
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.scenario import scenario_from
from cumulative_upkeep.service.plan import plan

CARDS = [card for card in UPKEEP_CARDS if card.upkeeps]
DUALS = ["Tundra", "Underground Sea", "Bayou", "Taiga", "Savannah", "Volcanic Island"]
OTHERS = [
    "Plains", "Island", "Swamp", "Mountain", "Forest", "Snow-Covered Island", "Snow-Covered Forest",
    "Boreal Shelf", "Adarkar Wastes", "Llanowar Wastes", "City of Brass", "Ancient Tomb",
    "Command Tower", "Sol Ring", "Azorius Signet", "Llanowar Elves", "Mystic Gate",
]  # fmt: skip


def board(seed: int) -> dict[str, object]:
    """8 of all the cards, at ages 0 to 3 and of mixed values, with 20 sources of 8 to 12 kinds."""
    rng = Random(seed)
    kinds = rng.sample(DUALS, 3) + rng.sample(OTHERS, rng.randint(5, 9))
    mine: list[object] = [*kinds, *rng.choices(kinds, k=20 - len(kinds))]
    for card in rng.sample(CARDS, 8):
        entry = {"card": card.name, "age": rng.randint(0, 3), "value": rng.randint(1, 9)}
        if "Aura" in card.subtypes:
            entry["attached_to"] = kinds[0] if card.name == "Mystic Might" else "Hill Giant"
        if card.name == "Illusionary Terrain":
            entry["chosen"] = ["Island", "Swamp"]
        mine.append(entry)
    north = {"hand": 4, "graveyard": 4, "battlefield": mine}
    south = {"graveyard": 4, "battlefield": ["Hill Giant", "3 Mountain", "2 Forest"]}
    return {"players": {"North": north, "South": south}}


def measure(boards: int = 100, first_seed: int = 0) -> dict[str, float]:
    """The seconds are those of the whole use case, with its advice and its other sets."""
    seconds, proven = [], 0
    for seed in range(first_seed, first_seed + boards):
        scenario = scenario_from(board(seed))
        began = perf_counter()
        proven += plan(scenario, Voice())["proven"]
        seconds.append(perf_counter() - began)
    seconds.sort()
    return {
        "boards": boards,
        "proven": proven,
        "median seconds": median(seconds),
        "90th percentile seconds": seconds[boards * 9 // 10],
        "worst seconds": seconds[-1],
    }


def main() -> None:
    for name, figure in measure(*map(int, sys.argv[1:])).items():
        print(f"{name:25}{round(figure, 3)}")


if __name__ == "__main__":
    main()
