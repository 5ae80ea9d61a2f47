"""A turn of every game in a batch."""

import numpy as np

from ..model.selector import AGE, Count
from ..model.static import EntersTapped, EntersWithCounters
from .abilities import needed_by
from .effects import enter, repeats, trigger
from .kinds import CARD, DISCARD_A_LAND
from .lands import Drops, make_way
from .options import LAST_CAST_TURN
from .payment import Quote, mana_for_spells
from .pool import Ints
from .setup import Setup
from .table import Games
from .upkeep import cumulative_upkeep

HAND_SIZE = 7  # CR 402.2


class Pilot:
    """Plays a land each turn, the card as soon as it may, and mana spells with what is left."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.drops = Drops.from_hand(setup)
        self.searches = {
            index: Drops.from_library(setup, search)
            for index in setup.spells
            if (search := setup.kinds[index].search)
        }

    def take_turn(self, table: Games) -> None:
        options = self.setup.options
        table.turn += 1
        table.note("turn", table.everyone, table.turn)
        if table.turn > 1 and options.damage_per_turn:
            table.damage(table.everyone, options.damage_per_turn)
        self._check_life(table)
        self._untap(table)
        paid = self._upkeep(table)
        if table.turn > 1 or options.draws_first:
            table.draw(table.everyone)
            trigger(table, "draw-if-tapped", table.kept)
            self._check_life(table)
        self._main_phase(table, paid)
        self._end(table)

    def _check_life(self, table: Games) -> None:
        table.lose(np.flatnonzero(table.life <= 0), "life")  # CR 704.5a

    def _untap(self, table: Games) -> None:
        table.sick[:] = 0
        table.has_spent[:] = False
        for index, kind in enumerate(self.setup.kinds):
            if kind.untaps == "always":
                table.tapped[index] = 0
            elif kind.untaps == "before-the-card":
                table.tapped[index] *= table.kept
            elif kind.untaps == "returns":
                for games in repeats(table.everyone, table.tapped[index]):
                    table.bounce([index], games, "return")
        table.pool = table.steady_mana(table.everyone)

    def _upkeep(self, table: Games) -> Ints:
        """Returns the games in which the card's upkeep was paid."""
        setup = self.setup
        due = table.kept.copy()
        if "phasing" in setup.card.keywords:  # CR 702.26a: it is away every other turn.
            due &= (table.turn - table.cast_on) % 2 == 0
        paid = cumulative_upkeep(table, np.flatnonzero(due))
        age = table.counters[AGE]
        # A game that has paid every upkeep in question is over, whatever happens next.
        table.kept &= age < setup.options.upkeeps
        if setup.card.toughness is not None and setup.price.own_counters:
            shrunk = table.counters_of("-1/-1") >= setup.card.toughness
            table.lose(np.flatnonzero(shrunk), "itself")  # CR 704.5f
        trigger(table, "upkeep", due)
        self._check_life(table)
        if setup.price.sacrifice:
            table.pool = np.minimum(table.pool, table.steady_mana(table.everyone))
        table.note("upkeep-over", table.everyone, table.life)
        return paid

    def _main_phase(self, table: Games, paid: Ints) -> None:
        setup = self.setup
        table.land_drops[:] = 1  # CR 305.2
        for index in setup.where(lambda kind: kind.extra_lands):
            table.land_drops += setup.kinds[index].extra_lands * table.battlefield[index]
        if setup.kinds[CARD].is_land:
            self._cast_card(table, table.everyone)
        self._play_lands(table, table.everyone)
        left = np.bincount(table.counters[AGE][paid], mana_for_spells(table, paid))
        table.tally.mana_left.update(dict(enumerate(map(int, left))))

        free = [index for index in setup.spells if not setup.kinds[index].card.mana_value]
        for index in free:
            self._cast_copies(table, index)
        self._cast_card(table, table.everyone)
        for index in setup.spells[len(free) :]:
            self._cast_copies(table, index)

    def _end(self, table: Games) -> None:
        table.note("end", table.everyone)
        trigger(table, "end", table.kept)
        excess = table.hand.sum(axis=0, dtype=np.int16) - HAND_SIZE
        for games in repeats(table.everyone, excess):
            table.discard(games, "cleanup")  # CR 514.1
        if table.turn >= (self.setup.options.cast_turn or LAST_CAST_TURN):
            table.waiting[:] = False
        table.note("turn-over", table.everyone, table.life)

    def _play_lands(self, table: Games, games: Ints) -> None:
        while (games := games[table.land_drops[games] > 0]).size:
            games = self.drops.play(table, games)
            table.land_drops[games] -= 1

    def _able(self, table: Games, index: int, games: Ints) -> Ints:
        """The games in which nothing but mana could keep this card from being played."""
        card = self.setup.kinds[index].card
        if needed := needed_by(card):
            games = games[table.amount(Count(needed), games) > 0]
        if "Legendary" in card.supertypes:  # CR 704.5j
            games = games[table.battlefield[index, games] == 0]
        if DISCARD_A_LAND in card.abilities:
            games = games[table.count(table.hand, self.setup.lands, games) > 0]
        return games

    def _cast_card(self, table: Games, games: Ints) -> None:
        setup = self.setup
        games = games[table.waiting[games]]
        if not games.size or setup.options.cast_turn not in (None, table.turn):
            return
        games = self._able(table, CARD, games)
        if setup.kinds[CARD].is_land:
            games = games[table.land_drops[games] > 0]
            table.land_drops[games] -= 1
        else:
            table.note("try", games)
            life = table.life[games] - setup.least_life
            games = Quote(table, games, setup.demands[CARD], life, "card").pay()
        table.note("cast", games, CARD)
        table.hand[CARD, games] = 0
        table.waiting[games] = False
        table.kept[games] = True
        table.cast_on[games] = table.turn
        table.tally.cast_on[table.turn] += len(games)
        for counters in setup.card.all(EntersWithCounters):
            table.counters_of(counters.kind)[games] += counters.amount
        self._enter(table, CARD, games)
        if setup.kinds[CARD].is_land:
            make_way(table, games)

    def _cast_copies(self, table: Games, index: int) -> None:
        """Cast every copy in hand that the spare mana pays for."""
        setup = self.setup
        kind = setup.kinds[index]
        games = np.flatnonzero(table.hand[index] > 0)
        while (games := self._able(table, index, games[table.hand[index][games] > 0])).size:
            # Life that the upkeep will need is not spent on other spells.
            life = (table.life[games] - setup.least_life) * (not setup.price.life)
            games = Quote(table, games, setup.demands[index], life, "spell").pay()
            if not games.size:
                break
            self._resolve(table, index, games)
            if kind.gives_at_once and kind.card.mana_value:
                self._cast_card(table, games)

    def _resolve(self, table: Games, index: int, games: Ints) -> None:
        kind = self.setup.kinds[index]
        table.note("cast", games, index)
        table.hand[index, games] -= 1
        if kind.stays:
            self._enter(table, index, games)
        else:
            table.graveyard[games] += 1
        if DISCARD_A_LAND in kind.card.abilities:
            table.discard(games, "discard-to-enter", self.setup.lands)
        if kind.search:
            for _ in range(kind.search.sacrifices):
                table.sacrifice(self.setup.lands, games)
            for _ in range(kind.search.amount):
                self.searches[index].play(table, games)
            for _ in range(kind.search.to_hand):
                self.searches[index].take_in_hand(table, games)
        if kind.search or kind.extra_lands:
            table.land_drops[games] += kind.extra_lands
            self._play_lands(table, games)

    def _enter(self, table: Games, index: int, games: Ints) -> None:
        tapped = bool(self.setup.kinds[index].card.all(EntersTapped))
        enter(table, np.full(len(games), index), games, np.full(len(games), tapped))
