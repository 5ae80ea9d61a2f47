"""Random costs, effects and abilities, built from the model's own type hints.

Whatever is added to one of the model's unions is generated from then on, with no change here.
"""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from cumulative_upkeep.model import ability as a
from cumulative_upkeep.model import cost, static
from cumulative_upkeep.model import effect as do
from cumulative_upkeep.model import selector as s
from cumulative_upkeep.model.card import Card, define
from cumulative_upkeep.model.mana import Symbols

SELECTORS = [
    *[s.THIS] * 4, s.ANY, s.CREATURE, s.LAND, s.ARTIFACT, s.YOURS, s.CREATURE & s.YOURS,
    s.CREATURE & s.THEIRS, s.LAND & s.YOURS, s.CREATURE & ~s.THIS, s.YOURS & ~s.THIS, s.TAPPED,
    s.Is("Island"), s.Has("flying"), s.TARGET,
]  # fmt: skip
AMOUNTS = [
    *[1, 2] * 3, s.AGE_COUNTERS, s.Scaled(s.AGE_COUNTERS, 2), s.CountersOn("ice"),
    s.Count(s.CREATURE), s.Count(s.LAND & s.YOURS), s.CardsIn("graveyard"), s.CardsIn("hand"),
    s.Unspent("U"),
]  # fmt: skip
PLAYERS = [*[s.Who.YOU] * 4, s.Who.OPPONENTS, s.Who.EVERYONE, s.Who.THAT_PLAYER, s.Who.TARGET]
COUNTERS = ["age", "age", "ice", "+1/+1", "-1/-1"]
WORDS = {
    "kind": COUNTERS, "removes": COUNTERS, "words": ["Brr"], "old": ["U"], "new": ["G"],
    "land_type": ["Island", "Swamp"], "makes": ["U", "G", "UU"], "type": ["U"], "rows": ["U", "G"],
    "types": ["Creature", "Artifact"], "subtypes": ["Island", "Forest"], "player": ["North"],
}  # fmt: skip
TRIGGERS = [
    *[a.AtStep("upkeep")] * 5, a.AtStep("upkeep", s.Who.EVERYONE), a.AtStep("end"), a.Dies(),
    a.Leaves(), a.Leaves(), a.Dies(s.CREATURE), a.Enters(s.CREATURE), a.BecomesTapped(s.LAND),
    a.UpkeepPaid(), a.UpkeepUnpaid(), a.YouFlip(won=False),
]  # fmt: skip
TARGETS = [
    a.Target(s.CREATURE), a.Target(s.YOURS), a.Target(player=s.Who.EVERYONE),
    a.Target(s.CREATURE, s.Who.EVERYONE, opponent_chooses=True),
]  # fmt: skip
TYPE_LINES = ["Creature — Ox", "Creature — Ox", "Artifact", "Enchantment", "Land"]
DEEPEST = 3


@cache
def hints(kind):
    return get_type_hints(kind, localns={"Card": Card, "Ability": a.Ability})


def nests(kind):
    """Whether values of this class hold costs, effects, abilities or cards."""
    return any(word in str(hints(kind)) for word in ("Sacrifice", "GainLife", "Ability", "Card'"))


class Vocabulary:
    def __init__(self, rng):
        self.rng = rng

    def pick(self, options):
        return self.rng.choice(options)

    def value(self, kind, depth=0):
        """A value of one class, with about half of its optional fields given."""
        given = {
            field.name: self.of_type(hints(kind)[field.name], field.name, depth + 1)
            for field in fields(kind)
            if field.default is MISSING or self.rng.random() < 0.5
        }
        if kind is cost.AddMana:
            given["symbols"] = ((self.pick("UG"), self.pick([1, 2])),)
        return kind(**given)

    def of_type(self, hint, name="", depth=0):
        options = get_args(hint)
        if hint == Symbols:
            return cost.mana(self.pick(["{1}", "{1}", "{U}", "{G}", "{2}"])).symbols
        if get_origin(hint) is Literal:
            return self.pick(options)
        if get_origin(hint) is tuple:
            if options[-1] is not ...:
                return tuple(self.of_type(each, name, depth) for each in options)
            width = 2 if name in ("parts", "options") else self.pick([1, 1, 2])
            return tuple(self.of_type(options[0], name, depth) for _ in range(width))
        if get_origin(hint) in (Union, UnionType):
            return self.one_of(options, name, depth)
        makers = {
            int: lambda: self.pick([1, 1, 2]),
            bool: lambda: self.pick([True, False]),
            str: lambda: self.pick(WORDS[name]),
            s.Selector: lambda: self.pick(SELECTORS),
            s.Who: lambda: self.pick(PLAYERS),
            s.Condition: lambda: s.Condition(self.pick(AMOUNTS[6:]), self.pick([1, 2])),
            a.Ability: lambda: self.ability(depth),
            Card: lambda: self.card(f"Token {self.rng.randrange(10**6)}", depth),
        }
        return makers[hint]() if hint in makers else self.value(hint, depth)

    def one_of(self, options, name, depth):
        if NoneType in options and self.rng.random() < 0.3:
            return None
        if s.CountersOn in options:
            return self.pick(AMOUNTS)
        kinds = [kind for kind in options if kind is not NoneType]
        if name == "land_type":
            kinds = [str]
        if depth >= DEEPEST:
            kinds = [kind for kind in kinds if not (is_dataclass(kind) and nests(kind))] or kinds
        return self.of_type(self.pick(kinds), name, depth)

    def cost(self, depth=0):
        usual = self.pick([cost.PayMana, cost.PayMana, cost.PayLife, cost.Cost, cost.Cost])
        return self.of_type(usual, depth=depth)

    def mode(self, depth=0):
        effects = self.of_type(tuple[do.Effect, ...], depth=depth)
        aims = any(word in repr(effects) for word in ("target", "Target"))
        return a.Mode(effects, self.pick(TARGETS) if aims or self.rng.random() < 0.1 else None)

    def ability(self, depth=0):
        match self.pick(["mana", "keyword"] if depth > DEEPEST else [
            "trigger", "trigger", "trigger", "static", "static", "mana", "activated", "upkeep",
        ]):  # fmt: skip
            case "trigger":
                condition = self.of_type(s.Condition) if self.rng.random() < 0.15 else None
                return a.Triggered(self.pick(TRIGGERS), self.mode(depth + 1), condition)
            case "static":
                kind = self.pick([static.Static, static.Static, static.Continuous])
                return self.of_type(kind, depth=depth + 1)
            case "mana":
                plain = depth > DEEPEST or self.rng.random() < 0.5
                return a.ManaAbility((self.pick("UG"),)) if plain else self.mana_ability(depth)
            case "activated":
                removing = do.RemoveCounters(self.pick(SELECTORS[:-1]), self.pick([None, "age"]))
                effect = self.pick([removing, do.Search(s.LAND)])
                return a.activated(cost.all_of(cost.TAP, self.cost(DEEPEST)), effect)
            case "upkeep":
                return a.CumulativeUpkeep(self.cost(depth + 1))
        return a.Keyword(self.pick(["flying", "haste", "indestructible", "hexproof"]))

    def mana_ability(self, depth):
        name = self.pick([
            "times", "condition", "sacrifices", "mana", "life", "damage", "then", "taps_other",
            "sacrifices_other", "discards_hand", "as_instant",
        ])  # fmt: skip
        part = self.of_type(hints(a.ManaAbility)[name], name, DEEPEST + depth)
        return a.ManaAbility((self.pick(WORDS["makes"]),), **{name: part})

    def card(self, name, depth=0, *abilities):
        line = self.pick(TYPE_LINES)
        more = [
            self.ability(depth + 1) for _ in range(self.pick([0, 1, 1, 2] if not depth else [0, 1]))
        ]
        size = (1, self.pick([1, 2])) if "Creature" in line else (None, None)
        return define(name, "{1}", line, *abilities, *more, size=size, colors=self.pick("UG"))
