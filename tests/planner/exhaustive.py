"""An oracle that shares nothing with the planner: plain minimax over all that the engine allows.

It tries every order, every answer, every way to pay, every mana ability at every moment of
priority, and every fetch and counter removal.
"""

from fractions import Fraction
from functools import cache

from cumulative_upkeep import mana
from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.engine.game import Game
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.model import action, event
from cumulative_upkeep.model.decision import Assume, Flip, Pick
from cumulative_upkeep.model.errors import IllegalMove
from cumulative_upkeep.model.mana import Bill, Purse, Tap
from cumulative_upkeep.model.pile import pile_of

LOSS = (0, 0, 0, 0, 0)
BASICS = [BY_NAME[name] for name in ("Plains", "Island", "Swamp", "Mountain", "Forest")]
ACTIVATED = {"Flooded Strand", "Evolving Wilds", "Vampire Hexmage", "Power Conduit"}


class TooLarge(Exception):
    pass


def tidied(state):
    """Let equal positions meet: a graveyard's order and old triggers' ids don't count."""
    players = tuple(
        p._replace(graveyard=pile_of(sorted(p.graveyard, key=repr)), exile=())
        for p in state.players
    )
    newest = max(
        [0]
        + [p.id + p.copies for p in (*state.permanents, *(last[0] for last in state.departed))]
        + [effect.timestamp for p in state.permanents for effect in p.effects]
        + [item.id for item in state.stack]
        + [p.listed for p in state.permanents]
    )
    return state._replace(players=players, clock=max(newest + 1, 100))


def best_outcome(position, you="North", turns=1, min_life=1, reserve=(), most_states=20_000):
    """(1, value, life, -cards given up, -permanents tapped), or LOSS."""
    start = new_state(position)
    entries = [entry for seat in position.seats for entry in seat.battlefield]
    worth = {}
    for permanent in start.permanents:
        given = entries[permanent.listed].value
        default = int(bool(Game(start).characteristics(permanent).upkeeps))
        worth[permanent.listed] = Fraction(str(default if given is None else given))

    def judged(state, turn):
        player = state.player(you)
        mine = [p for p in state.permanents if p.controller == you]
        value = sum(worth.get(p.listed, 0) * p.copies for p in mine)
        if player.life < min_life and min_life > 1:
            return LOSS
        if not state.over and not player.library:
            drawing = Game(state)
            drawing.do(action.Advance())
            if drawing.player(you).lost:
                return LOSS
        if not state.over and reserve:
            purse = Game(state).purse(you, "spell")._replace(pool=())
            if not mana.cheapest(purse, Bill(reserve, purpose="spell")):
                return LOSS
        if turn == turns or state.over:
            tapped = sum(p.copies for p in mine if p.tapped and not p.phased_out)
            return 1, value * (turns - turn + 1), player.life, 0, -tapped
        return shifted(attempt(state, turn + 1, (action.Advance(),)), value=value)

    def shifted(outcome, value=0, cards=0):
        if outcome in (LOSS, None):
            return outcome
        return 1, outcome[1] + value, outcome[2], outcome[3] - cards, outcome[4]

    @cache
    def with_priority(state, turn):
        if with_priority.cache_info().misses > most_states:
            raise TooLarge
        if state.player(you).lost:
            return LOSS
        if state.over:
            return judged(state, turn)
        if (state.turn.active, state.turn.step) != (you, "upkeep"):
            return attempt(state, turn, (action.Resolve() if state.stack else action.Advance(),))
        actions = [
            action.Activate(p.id)
            for p in state.permanents
            if p.controller == you and p.name in ACTIVATED
        ]
        if state.stack:
            actions.append(action.Resolve())
            purse = Game(state).purse(you)
            for source in purse.sources:
                for way in source.yields:
                    for feed in mana.ways(Purse(purse.pool), Bill(way.cost, purpose="ability")):
                        actions.append(
                            action.TapForMana(you, (Tap(source.id, way, 1, feed.spend),))
                        )
        outcomes = [attempt(state, turn, (each,)) for each in actions]
        return max(filter(None, outcomes if state.stack else [*outcomes, judged(state, turn)]))

    def attempt(state, turn, moves):
        try:
            game = Game.restored(state, moves)
        except IllegalMove:
            return None
        decision = game.decision
        if decision is None:
            return shifted(with_priority(tidied(game.state), turn), cards=given_up(game.events))
        answers = list(game.legal_answers())
        if isinstance(decision, Pick) and decision.unseen:
            answers += [Assume(card) for card in BASICS if decision.item.source.name in ACTIVATED]
        if decision.about == "target" and decision.item.source.name == "Vampire Hexmage":
            answers = [permanent for permanent in answers if permanent.counters]
        outcomes = filter(None, (attempt(state, turn, (*moves, each)) for each in answers))
        mine = decision.player == you and not isinstance(decision, Flip)
        return (max if mine else min)(outcomes, default=None)

    def given_up(events):
        cards = 0
        for each in events:
            if getattr(each, "to", None) not in ("graveyard", "exile"):
                continue
            if isinstance(each, event.Left):
                gone = each.permanent
                cards += gone.copies if gone.owner == you and not gone.token else 0
            elif each.player == you and each.source != "graveyard":
                cards += sum(amount for _, amount in each.cards)
        return cards

    return attempt(start, 1, (action.Begin(you),))
