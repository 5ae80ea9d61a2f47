"""Lands that make or find mana."""

from collections.abc import Iterator

from ..model import cost
from ..model import effect as do
from ..model.ability import BecomesTapped, Enters, ManaAbility, Target, activated, when
from ..model.card import Card, define
from ..model.mana import BASIC_LAND_TYPES, COLORS, parse_symbols
from ..model.selector import (
    ARTIFACT,
    BASIC,
    CREATURE,
    ENCHANTMENT,
    LAND,
    TARGET,
    THIS,
    YOURS,
    Condition,
    Count,
    CountersOn,
    Is,
    Who,
)
from ..model.static import EntersTapped, EntersWithCounters
from .vocabulary import FOREST, ISLAND, LEAVES_FOR_A_LAND, MOUNTAIN, PLAINS, SWAMP

LAND_TYPE = {color: land_type for land_type, color in BASIC_LAND_TYPES.items()}
COLORLESS = ManaAbility(("C",))
ANY_COLOR = ManaAbility(COLORS)

# The colours, the original dual, the shock land, the pain land.
PAIRS = (
    ("WU", "Tundra", "Hallowed Fountain", "Adarkar Wastes"),
    ("UB", "Underground Sea", "Watery Grave", "Underground River"),
    ("BR", "Badlands", "Blood Crypt", "Sulfurous Springs"),
    ("RG", "Taiga", "Stomping Ground", "Karplusan Forest"),
    ("GW", "Savannah", "Temple Garden", "Brushland"),
    ("WB", "Scrubland", "Godless Shrine", "Caves of Koilos"),
    ("UR", "Volcanic Island", "Steam Vents", "Shivan Reef"),
    ("BG", "Bayou", "Overgrown Tomb", "Llanowar Wastes"),
    ("RW", "Plateau", "Sacred Foundry", "Battlefield Forge"),
    ("GU", "Tropical Island", "Breeding Pool", "Yavimaya Coast"),
)
SNOW_DUALS = {
    "Arctic Flats": "GW",
    "Boreal Shelf": "WU",
    "Frost Marsh": "UB",
    "Highland Weald": "RG",
    "Tresserhorn Sinks": "BR",
}
FETCH_LANDS = {
    "Bloodstained Mire": SWAMP | MOUNTAIN,
    "Flooded Strand": PLAINS | ISLAND,
    "Polluted Delta": ISLAND | SWAMP,
    "Windswept Heath": FOREST | PLAINS,
    "Wooded Foothills": MOUNTAIN | FOREST,
}
BOUNCE_LANDS = {"Azorius Chancery": "WU", "Simic Growth Chamber": "GU"}


def _cycles() -> Iterator[Card]:
    for name in BASIC_LAND_TYPES:
        yield define(name, None, f"Basic Land — {name}")
        yield define(f"Snow-Covered {name}", None, f"Basic Snow Land — {name}")
    for colors, dual, shock, pain in PAIRS:
        type_line = "Land — " + " ".join(LAND_TYPE[color] for color in colors)
        yield define(dual, None, type_line)
        yield define(shock, None, type_line, EntersTapped(unless=cost.PayLife(2)))
        yield define(pain, None, "Land", COLORLESS, ManaAbility(tuple(colors), damage=1))
    for name, colors in SNOW_DUALS.items():
        yield define(name, None, "Snow Land", EntersTapped(), ManaAbility(tuple(colors)))
    for name, finds in FETCH_LANDS.items():
        price = cost.all_of(cost.TAP, cost.PayLife(1), cost.Sacrifice(THIS))
        yield define(name, None, "Land", activated(price, do.Search(finds)))
    for name, colors in BOUNCE_LANDS.items():
        bounce = when(Enters(), do.ReturnOne(LAND))
        yield define(name, None, "Land", EntersTapped(), bounce, ManaAbility((colors,)))


# fmt: off
CARDS = (
    *_cycles(),
    define("Wastes", None, "Basic Land", COLORLESS),
    define("Snow-Covered Wastes", None, "Basic Snow Land", COLORLESS),
    define("Ancient Tomb", None, "Land", ManaAbility(("CC",), damage=2)),
    define("Cabal Coffers", None, "Land",
        ManaAbility(("B",), times=Count(SWAMP & YOURS), mana=parse_symbols("{2}"))),
    define("City of Brass", None, "Land",
        when(BecomesTapped(), do.DealDamage(1, Who.YOU)), ANY_COLOR),
    define("City of Traitors", None, "Land",
        LEAVES_FOR_A_LAND, ManaAbility(("CC",))),
    define("Command Tower", None, "Land", ManaAbility(COLORS, limited_to="commander")),
    define("Dryad Arbor", None, "Land Creature — Forest Dryad", size=(1, 1), colors="G"),
    define("Evolving Wilds", None, "Land",
        activated(cost.all_of(cost.TAP, cost.Sacrifice(THIS)),
            do.Search(BASIC & LAND, tapped=True))),
    define("Gaea's Cradle", None, "Legendary Land",
        ManaAbility(("G",), times=Count(CREATURE & YOURS))),
    define("Gemstone Mine", None, "Land",
        EntersWithCounters("mining", 3),
        ManaAbility(COLORS, removes="mining",
            then=(do.If(Condition(CountersOn("mining"), most=0), (do.SacrificeThis(),)),))),
    define("Mana Confluence", None, "Land", ManaAbility(COLORS, life=1)),
    define("Mishra's Factory", None, "Land",
        COLORLESS,
        activated(cost.generic(1), do.Apply(THIS,
            (do.AddTypes(("Artifact", "Creature"), ("Assembly-Worker",)), do.BaseSize(2, 2)))),
        activated(cost.TAP, do.Apply(TARGET, (do.Gets(1, 1),)),
            target=Target(Is("Assembly-Worker") & CREATURE))),
    define("Mishra's Workshop", None, "Land", ManaAbility(("CCC",), only_for="spell")),
    define("Mystic Gate", None, "Land",
        COLORLESS, ManaAbility(("WW", "WU", "UU"), mana=parse_symbols("{W/U}"))),
    define("Rishadan Port", None, "Land",
        COLORLESS,
        activated(cost.all_of(cost.generic(1), cost.TAP), do.SetTapped(TARGET, True),
            target=Target(LAND))),
    define("Serra's Sanctum", None, "Legendary Land",
        ManaAbility(("W",), times=Count(ENCHANTMENT & YOURS))),
    define("Skycloud Expanse", None, "Land", ManaAbility(("WU",), mana=parse_symbols("{1}"))),
    define("Tolarian Academy", None, "Legendary Land",
        ManaAbility(("U",), times=Count(ARTIFACT & YOURS))),
    define("Undiscovered Paradise", None, "Land",
        ManaAbility(COLORS,
            then=(do.Apply(THIS, (do.ReturnsAtUntap(),), until_end_of_turn=False),))),
    define("Wasteland", None, "Land",
        COLORLESS,
        activated(cost.all_of(cost.TAP, cost.Sacrifice(THIS)), do.Destroy(TARGET),
            target=Target(LAND & ~BASIC))),
)
