"""The most harm that abilities can do: to an opponent, to the player, and to a creature."""

from collections.abc import Mapping, Sequence
from math import inf

from ..engine.owed import Owed
from ..engine.table import Table
from ..model import cost
from ..model import effect as do
from ..model.ability import (
    Ability,
    AtStep,
    BecomesTapped,
    CumulativeUpkeep,
    Dies,
    Leaves,
    Triggered,
    UpkeepUnpaid,
    YouFlip,
)
from ..model.selector import AGE_COUNTERS, THIS, Amount, Count, Scaled, Selector, Who
from ..model.state import Permanent
from . import reading

HURTS = frozenset({do.DamageTargets, do.DealDamage, do.LoseLife})
_SHRINKING = "-1/-1"


class Harm:
    """Within one upkeep, in which only their own upkeeps change the counters of permanents."""

    def __init__(
        self, table: Table, abilities: Sequence[tuple[Ability, Permanent]], due: Mapping[int, int]
    ) -> None:
        """`abilities` may yet resolve, and so many upkeeps are `due` for each permanent."""
        self._table = table
        self._abilities = abilities
        self._due = due

    def outlasts(self, creature: Permanent) -> bool:
        """Whether it lives through all the damage and the -1/-1 counters that may come."""
        table = self._table
        card = table.traits(creature)

        def fits(what: Selector | None, source: Permanent) -> bool:
            return what is not None and reading.may_fit(what, creature, card, source.id)

        wounds: float = creature.damage
        for ability, source in self._abilities:
            target = ability.does.target if isinstance(ability, Triggered) else None
            for part in reading.parts(ability):
                match part:
                    case do.DamageTargets(amount) if not target or fits(target.permanent, source):
                        wounds += self._most(amount, ability, source)
                    case do.DealDamage(amount, _, what) if fits(what, source):
                        wounds += self._most(amount, ability, source)
                    case cost.PutCounters(kind, on, n) if "/-" in kind and fits(on, source):
                        wounds += self._most(n, ability, source) if kind == _SHRINKING else inf
                    case do.AddCounters(kind, on) if "/-" in kind and fits(on, source):
                        return False
        return wounds < self._least_toughness(creature)

    def _least_toughness(self, creature: Permanent) -> int:
        """Without what others lend it, since they may go."""
        table = self._table
        size = table.size(creature)
        if size is None or table.traits(creature).types != creature.card.types:
            return 0
        toughness = size[1]
        for change, scope in table.sizing.get(creature.id, ()):
            grows = at_age(change.toughness, 0) is not None
            if scope.this == creature.id and grows:
                continue
            if not (isinstance(change, do.Gets) and (grows or isinstance(change.toughness, Count))):
                return 0
            toughness -= max(0, table.amount(change.toughness, scope, creature))
        return toughness

    def to_player(self, player: str) -> float:
        """The most life that they can pay and lose, other than to their mana sources."""
        lost: float = 0
        for ability, source in self._abilities:
            if isinstance(ability, CumulativeUpkeep):
                owed = Owed().add(ability.cost, 1)
                lost += inf if owed.choices else self._most(owed.life, ability, source)
                continue
            for part in reading.parts(ability):
                match part:
                    case do.LoseLife(amount) | do.DealDamage(amount) | do.DamageTargets(amount):
                        lost += self._most(amount, ability, source)
                    case cost.PayLife():
                        return inf
        return lost

    def _most(self, amount: Amount | None, ability: Ability, source: Permanent) -> float:
        """What an amount comes to, over all the times that its ability resolves."""
        each: float | None
        if isinstance(amount, Count):
            each = self._most_counted(amount.selector, source)
        else:
            each = None if amount is None else at_age(amount, self._age(source))
        times = self._times(ability, source)
        return inf if each is None else each and times and each * times

    def _age(self, source: Permanent) -> int:
        return (self._table.known(source.id) or source).age + self._due.get(source.id, 0)

    def _most_counted(self, what: Selector, source: Permanent) -> float:
        table = self._table
        for ability, _ in self._abilities:
            for part in reading.parts(ability):
                match part:
                    case do.CreateTokens(token) | cost.OpponentCreates(token):
                        if reading.may_fit(what, source, token, source.id):
                            return inf
                    case do.Search():
                        return inf
        return sum(
            p.copies
            for p in table.permanents.values()
            if p.id in table.changed or reading.may_fit(what, p, p.card, source.id)
        )

    def _times(self, ability: Ability, source: Permanent) -> float:
        if isinstance(ability, CumulativeUpkeep):
            return self._age(source)
        if not isinstance(ability, Triggered):
            return inf
        match ability.when:
            case AtStep():
                return 1
            case Dies(what) | Leaves(what) if what == THIS:
                return 1
            case UpkeepUnpaid():
                return max(1, self._due.get(source.id, 0))
            case YouFlip() if not any(item.ability == ability for item in self._table.stack):
                # A flip is won or lost, so of two triggers that mirror each other only one counts.
                return 0 if reading.mirrors_a_loss(ability, source.card) else self._flips()
        return inf

    def _flips(self) -> float:
        return sum(
            self._most(part.amount if isinstance(part, cost.FlipCoins) else 1, ability, source)
            if isinstance(ability, CumulativeUpkeep) or reading.is_at_a_step(ability)
            else inf
            for ability, source in self._abilities
            for part in reading.parts(ability)
            if isinstance(part, cost.FlipCoins | do.FlipACoin)
        )


def at_age(amount: Amount, age: int) -> int | None:
    """None unless it is fixed, or grows with its own permanent's age counters."""
    if isinstance(amount, Scaled) and amount.times >= 0:
        inner = at_age(amount.amount, age)
        return None if inner is None else max(0, inner * amount.times + amount.plus)
    return amount if isinstance(amount, int) else age if amount == AGE_COUNTERS else None


def may_win(table: Table, player: str, turns: int) -> bool:
    """Whether every opponent may run out of life within so many of the player's upkeeps."""
    sources = [*table.permanents.values(), *(last[0] for last in table.departed.values())]
    hurting = (p for p in sources if not reading.vocabulary(p.card).isdisjoint(HURTS))
    harm = sum(_most_harm(permanent, turns, table) for permanent in hurting)
    lives = [p.life for p in table.players.values() if p.name != player and not p.lost]
    return harm >= max(lives, default=0)


def _most_harm(permanent: Permanent, turns: int, table: Table) -> int:
    """The most life that a permanent's abilities can take from an opponent in so many turns."""
    largest = max([permanent.age + turns, *(n + turns for _, n in permanent.counters)])
    crowd = sum(p.copies for p in table.permanents.values()) + turns
    harm = 0
    for ability in permanent.card.all(Triggered):
        for part in reading.parts(ability):
            match part:
                case do.LoseLife(_, Who.YOU) | do.DealDamage(_, Who.YOU | None):
                    continue
                case do.LoseLife(amount) | do.DealDamage(amount) | do.DamageTargets(amount):
                    harm += _size_of(amount, largest, crowd) * _times(
                        ability, largest, crowd, turns
                    )
    return harm


def _size_of(amount: Amount | None, largest: int, crowd: int) -> int:
    match amount:
        case int():
            return amount
        case Scaled(inner, times, plus):
            return _size_of(inner, largest, crowd) * times + plus
        case Count():
            return crowd
    return largest


def _times(ability: Triggered, largest: int, crowd: int, turns: int) -> int:
    match ability.when:
        case AtStep():
            return turns - 1  # It is the player's own upkeep, and an opponent's comes between two.
        case YouFlip():
            return largest * turns
        case Dies(what) | Leaves(what) if what != THIS:
            return crowd
        case BecomesTapped():
            return crowd * (turns - 1)
    return 1
