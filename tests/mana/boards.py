"""Mana sources as the engine would describe them, and seeded boards of them."""

from cumulative_upkeep.model.mana import Bill, Mana, Purse, Source, Yield, parse_symbols, pool_of


def pool(types, **kind):
    return pool_of((Mana(letter, **kind), 1) for letter in types)


def makes(types, cost="", *, snow=False, only_for="", **harm):
    return Yield(
        pool(types, snow=snow, only_for=only_for), (cost and parse_symbols(cost)) or (), **harm
    )


def either(types, **how):
    return tuple(makes(letter, **how) for letter in types)


def filter_land(a, b):
    return (makes("C"), *(makes(two, f"{{{a}/{b}}}") for two in (a + a, a + b, b + b)))


TAP_BEARS, TAP_ELVES, SACRIFICE_BEARS = ("tap", 100), ("tap", 101), ("sacrifice", 100)
LIMITS = (SACRIFICE_BEARS, 1), (TAP_BEARS, 1), (TAP_ELVES, 2)
SOURCES = {
    "Plains": either("W"),
    "Island": either("U"),
    "Swamp": either("B"),
    "Mountain": either("R"),
    "Forest": either("G"),
    "Wastes": either("C"),
    "Snow-Covered Island": either("U", snow=True),
    "Boreal Druid": either("C", snow=True),
    "Tundra": either("WU"),
    "Bayou": either("BG"),
    "Underground Sea": either("UB"),
    "Savannah": either("GW"),
    "Command Tower": either("WUBRG"),
    "Adarkar Wastes": (makes("C"), *either("WU", damage=1)),
    "City of Brass": either("WUBRG", damage_later=1),
    "Mana Confluence": either("WUBRG", life=1),
    "Ancient Tomb": (makes("CC", damage=2),),
    "Sol Ring": (makes("CC"),),
    "Azorius Chancery": (makes("WU"),),
    "Tundra under Mana Flare": (makes("WW"), makes("UU")),
    "Gilded Lotus": tuple(makes(letter * 3) for letter in "WUBRG"),
    "Black Lotus": tuple(makes(letter * 3, uses_up=True) for letter in "WUBRG"),
    "Lotus Petal": either("WUBRG", uses_up=True),
    "Azorius Signet": (makes("WU", "{1}"),),
    "Dimir Signet": (makes("UB", "{1}"),),
    "Golgari Signet": (makes("BG", "{1}"),),
    "Mystic Gate": filter_land("W", "U"),
    "Sunken Ruins": filter_land("U", "B"),
    "Twilight Mire": filter_land("B", "G"),
    "Prismatic Lens": (makes("C"), *either("WUBRG", cost="{1}")),
    "Cabal Coffers": (makes("BBBB", "{2}"),),
    "Adarkar Unicorn": (makes("U", only_for="upkeep"), makes("CU", only_for="upkeep")),
    "Mishra's Workshop": (makes("CCC", only_for="spell"),),
    "Powerstone": (makes("C", only_for="nonspell"),),
    "Chrome Mox of no known colour": (makes("C", only_for="generic"),),
    "Grim Monolith": (makes("CCC", stays_tapped=True),),
    "Simian Spirit Guide": (makes("R", uses_up=True),),
    "Bloom Tender": (makes("WUG"),),
    "a Forest with Utopia Sprawl": (makes("GU"),),
    "Springleaf Drum": (*either("WUBRG", uses=(TAP_BEARS,)), *either("WUBRG", uses=(TAP_ELVES,))),
    "the Elves that it can tap": (makes("G", uses=(TAP_ELVES,)),),
    "Phyrexian Tower": (makes("C"), makes("BB", uses_up=True, uses=(SACRIFICE_BEARS,))),
    "Ashnod's Altar": (makes("CC", uses_up=True, uses=(SACRIFICE_BEARS,)),),
    "a Signet that costs life": (makes("RG", "{1}", life=1),),
    "a land that costs life and hurts": (makes("GG", life=1, damage=1),),
}
SYMBOLS = ["generic"] * 4 + [*"WUUBGCS", "W/U", "G/W", "W/U/B", "2/W", "2/B", "B/P", "G/W/P"]


def purse(*entries, floating="", life=20):
    """Entries are names, or pairs of a count and a name. Ids count from 0."""
    pairs = [(1, entry) if isinstance(entry, str) else entry for entry in entries]
    sources = tuple(Source(i, n, SOURCES[name]) for i, (n, name) in enumerate(pairs))
    shares = any(way.uses for source in sources for way in source.yields)
    return Purse(pool(floating), sources, life, LIMITS if shares else ())


def bill(text, times=1, **rest):
    return Bill(tuple((symbol, n * times) for symbol, n in parse_symbols(text)), **rest)


def random_purse(rng, kinds, copies=1):
    names = rng.choices(list(SOURCES), k=kinds)
    return purse(
        *((rng.randint(1, copies), name) for name in names),
        floating=rng.choices("WUBRC", k=rng.choice([0, 0, 1, 2])),
        life=rng.choice([0, 1, 2, 3, 5, 20, 20]),
    )


def random_bill(rng, most):
    symbols = {rng.choice(SYMBOLS): rng.randint(1, most) for _ in range(rng.randint(1, 3))}
    purpose = rng.choice(["upkeep", "upkeep", "upkeep", "ability", "spell"])
    return Bill(tuple(symbols.items()), rng.choice([0, 0, 0, 1, 2]), purpose)
