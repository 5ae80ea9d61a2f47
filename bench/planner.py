"""How long the planner takes to prove a plan, on real boards and on crowded ones.

python -m bench.planner [BOARDS [FIRST_SEED [KIND ...]]]
"""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

from ruamel.yaml import YAML

import cumulative_upkeep as upkeep
from cumulative_upkeep.cards import UPKEEP_CARDS
from cumulative_upkeep.formats.scenario.scripts import read_script
from cumulative_upkeep.script.runner import run

from . import played

CARDS = [card for card in UPKEEP_CARDS if card.upkeeps]
DUALS = ["Tundra", "Underground Sea", "Bayou", "Taiga", "Savannah", "Volcanic Island"]
OTHERS = [
    "Plains", "Island", "Swamp", "Mountain", "Forest", "Snow-Covered Island", "Snow-Covered Forest",
    "Boreal Shelf", "Adarkar Wastes", "Llanowar Wastes", "City of Brass", "Ancient Tomb",
    "Command Tower", "Sol Ring", "Azorius Signet", "Llanowar Elves", "Mystic Gate",
]  # fmt: skip


def board(seed: int, *more: str) -> dict[str, object]:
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
    north = {"hand": 4, "graveyard": 4, "battlefield": [*mine, *more]}
    south = {"graveyard": 4, "battlefield": ["Hill Giant", "3 Mountain", "2 Forest"]}
    return {"players": {"North": north, "South": south}}


def _crowded(seed: int, more: tuple[str, ...] = (), turns: int = 1) -> dict[str, Any]:
    return {"source": board(seed, *more), "turns": turns}


KINDS: dict[str, Callable[[int], dict[str, Any]]] = {
    "real": played.board,
    "crowded": _crowded,
    "fetch-lands": partial(_crowded, more=("Flooded Strand", "Wooded Foothills")),
    "counter-removal": partial(_crowded, more=("Power Conduit",)),
    "three-turns": partial(_crowded, turns=3),
    "five-turns": partial(_crowded, turns=5),
}


def measure(kind: str, boards: int = 100, first_seed: int = 0) -> dict[str, float]:
    """The seconds are those of the whole use case. A plan with a doubt counts if that is all."""
    seconds, proven = [], 0
    upkeep.plan(**played.board(0))
    for seed in range(first_seed, first_seed + boards):
        question = KINDS[kind](seed)
        began = perf_counter()
        result = upkeep.plan(**question)
        seconds.append(perf_counter() - began)
        proven += result["proven"] or "in doubt" in result["certainty"]
    seconds.sort()
    return {
        "proven, per cent": 100 * proven / boards,
        "median seconds": median(seconds),
        "90th percentile seconds": seconds[boards * 9 // 10],
        "worst seconds": seconds[-1],
    }


def slow_plans() -> dict[str, tuple[float, bool]]:
    """For each of the reference boards: its seconds, start-up included, and whether it passes."""
    found = {}
    for case in YAML(typ="safe").load_all(Path(played.DATA.parent / "cases/slow-plans.yaml")):
        flags = [str(flag) for flag in case["flags"]]
        command = [sys.executable, "-m", "cumulative_upkeep", "plan", "--json", "--board"]
        began = perf_counter()
        done = subprocess.run([*command, case["board"], *flags], capture_output=True, check=True)
        seconds, result = perf_counter() - began, json.loads(done.stdout)
        least = case.get("at_least", {"value": 0, "life": 0})
        found[case["title"].partition(";")[0].partition(":")[0]] = (
            seconds,
            (
                seconds <= case["within"]
                and all(result[key] == value for key, value in case.get("plan", {}).items())
                and (result["value"], result["life"]) >= (least["value"], least["life"])
                and _replays(case["board"], result, flags)
            ),
        )
    return found


def _replays(text: str, result: dict[str, Any], flags: list[str]) -> bool:
    life = int(flags[flags.index("--life") + 1]) if "--life" in flags else 20
    start = upkeep.new_game(text, life=life).state
    end = run(start, read_script([*result["script"], {"until": "end"}], start)).game.state
    tapped = sum(permanent.copies for permanent in end.permanents if permanent.tapped)
    return bool((end.players[0].life, tapped) == (result["life"], result["tapped"]))


def main(boards: str = "100", first_seed: str = "0", *kinds: str) -> None:
    for kind in kinds or (*KINDS, "slow-plans"):
        print(kind)
        if kind in KINDS:
            for name, figure in measure(kind, int(boards), int(first_seed)).items():
                print(f"  {name:32}{round(figure, 3):12}", flush=True)
            continue
        for title, (seconds, passes) in slow_plans().items():
            print(f"  {title:60}{seconds:6.2f} s  {'passes' if passes else 'FAILS'}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
