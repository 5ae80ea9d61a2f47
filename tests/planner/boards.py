"""Seeded small boards that mix every kind of cost, as scenarios."""

from math import prod
from random import Random

from cumulative_upkeep.cards import UPKEEP_CARDS
from cumulative_upkeep.catalog.names import find
from cumulative_upkeep.model.cost import OneOf, PayMana

WITH_UPKEEP = [card for card in UPKEEP_CARDS if card.upkeeps]
PLAIN = [c.name for c in WITH_UPKEEP if isinstance(c.upkeeps[0].cost, PayMana | OneOf)]
OTHER_COSTS = [card.name for card in WITH_UPKEEP if card.name not in PLAIN]
LIVELY = [
    "Arctic Nishoba", "Breath of Dreams", "Cold Snap", "Heart of Bogardan", "Illusions of Grandeur",
    "Jötun Owl Keeper", "Naked Singularity", "Phyrexian Etchings", "Revered Unicorn",
    "Ritual of Subdual", "Royal Decree", "Snowfall", "Sustaining Spirit", "Tombstone Stairwell",
]  # fmt: skip
SOURCES = [
    "Island", "Island", "Forest", "Swamp", "Plains", "Mountain", "Snow-Covered Island", "Tundra",
    "Bayou", "Adarkar Wastes", "Ancient Tomb", "City of Brass", "Sol Ring", "Azorius Signet",
    "Lotus Petal", "Llanowar Elves", "Flooded Strand", "Mystic Gate", "Adarkar Unicorn",
    "Mana Confluence", "Gaea's Cradle", "Mana Crypt", "Mana Vault", "Treasure", "Treasure",
    "Grim Monolith",
    "Chrome Mox", "Fellwar Stone", "Springleaf Drum", "Lion's Eye Diamond", "Phyrexian Tower",
    "Reflecting Pool", "Bloom Tender",
]  # fmt: skip
BYSTANDERS = [
    "Grizzly Bears", "Grizzly Bears", "Blood Artist", "Doubling Season", "Winding Constrictor",
    "Vampire Hexmage", "Chisei, Heart of Oceans", "Phyrexian Arena", "Platinum Angel", "Solemnity",
    "Power Conduit", "Blood Moon", "Sulfuric Vortex", "Kataki, War's Wage", "Graveborn Muse",
    "The Tabernacle at Pendrell Vale", "Thran Turbine", "Solitary Confinement", "Zuran Orb",
    "Laboratory Maniac", "Crucible of Worlds", "Albino Troll", "The One Ring",
]  # fmt: skip
THEIRS = ["Grizzly Bears", "Savannah Lions", "Forest", "Island"]
HOSTS = {"Mystic Might": "Island", "Mind Harness": "Hill Giant"}
DETAILS = {
    "Albino Troll": {"card": "Albino Troll", "echo": True, "value": 1},
    "The One Ring": {"card": "The One Ring", "counters": {"burden": 2}},
}
RENT = {"card": "Rent", "cost": "{1}", "else": {"life": -2}}
MOST_BREADTH = 400


def breadth(name):
    """Roughly how many times over a card multiplies the work of an exhaustive search."""
    card = find(name)
    ways = sum(len(ability.makes) for ability in card.mana_abilities)
    return (1 + ways) * (1 + 2 * len(card.triggers)) * (1 + 3 * len(card.activated))


def small_board(seed, most_upkeeps=3, most_sources=3):
    rng = Random(seed)
    count = rng.randint(2, most_upkeeps)
    names = {rng.choice(rng.choice([PLAIN, OTHER_COSTS, LIVELY])): None for _ in range(count)}
    mine, theirs = [], rng.sample(THEIRS, rng.randint(0, 2))
    for name in names:
        entry = {"card": name, "age": rng.choice([0, 0, 1, 1, 2])}
        if name == "Karplusan Minotaur":
            entry["age"] = rng.randint(0, 1)
        if rng.random() < 0.6:
            entry["value"] = rng.choice([0, 1, 2, 2.5, 3, 5])
        if "Aura" in next(card for card in WITH_UPKEEP if card.name == name).subtypes:
            host = HOSTS.get(name, "Craw Wurm")
            side = mine if name == "Mystic Might" or rng.random() < 0.5 else theirs
            side.append({"card": host, "id": f"host{len(mine)}{len(theirs)}", "value": 1})
            entry["attached_to"] = side[-1]["id"]
        if name == "Illusionary Terrain":
            entry["chosen"] = ["Island", "Swamp"]
        mine.append(entry)
    extras = rng.sample(BYSTANDERS, rng.choice([0, 0, 1]))
    extras += rng.choices(SOURCES, k=rng.randint(1, most_sources))
    while len(extras) > 1 and prod(map(breadth, [*names, *extras])) > MOST_BREADTH:
        extras.pop()
    mine += [DETAILS.get(name, name) for name in extras]
    north = {
        "life": rng.choice([2, 3, 5, 8, 20, 20, 25]),
        "hand": [rng.randint(0, 3), *rng.choice([[]] * 7 + [["Simian Spirit Guide"]])],
        "owes": rng.choice([[]] * 8 + [["Slaughter Pact"], [RENT]]),
        "library": rng.choice([3, 40, 40]),
        "graveyard": rng.choice([0, 1, 3, ["Grizzly Bears", 2]]),
        "battlefield": mine,
    }
    south = {"graveyard": rng.choice([0, 2]), "battlefield": theirs}
    return {"players": {"North": north, "South": south}}
