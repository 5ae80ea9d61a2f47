"""An oracle that shares nothing with the planner: plain minimax over all that the engine allows.

It tries every order, every answer, every way to pay, every mana ability at every moment of
priority, every activated ability, and every land that may be played from the graveyard.
"""

from fractions import Fraction
from functools import cache

from cumulative_upkeep import mana
from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.engine.game import Game
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.model import action, event
from cumulative_upkeep.model.ability import Activated
from cumulative_upkeep.model.decision import Assume, Flip, Pick
from cumulative_upkeep.model.errors import IllegalMove
from cumulative_upkeep.model.mana import Bill, Payment, Purse, Tap
from cumulative_upkeep.model.pile import pile_of
from cumulative_upkeep.model.position import Entry

LOSS, WIN = (0,) * 9, (2,) + (0,) * 8
BASICS = [BY_NAME[name] for name in ("Plains", "Island", "Swamp", "Mountain", "Forest")]
FOR_LIFE = {"Zuran Orb", "Juju Bubble", "Prismatic Circle", "Thought Lash"}
MOST_FOR_LIFE = 2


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
    """LOSS, WIN, or 1 and then the contract's aims, with activations for life after the value."""
    start = new_state(position)
    entries = [entry for seat in position.seats for entry in seat.battlefield]
    worth = {}
    for permanent in start.permanents:
        given = entries[permanent.listed].value
        default = int(bool(Game(start).characteristics(permanent).upkeeps))
        worth[permanent.listed] = Fraction(str(default if given is None else given))

    lands = {p.name: worth[p.listed] for p in start.permanents if "Land" in p.card.types}

    def mine(state):
        return [p for p in state.permanents if p.controller == you]

    def replays(state):
        return any(p.name == "Crucible of Worlds" for p in mine(state))

    def value_of(state):
        back = lands if replays(start) else {}
        return sum(worth.get(p.listed, back.get(p.name, 0)) * p.copies for p in mine(state))

    def untapped(state):
        purse = Game(state).purse(you, "spell")
        return purse._replace(pool=(), sources=tuple(s for s in purse.sources if s.id > 0))

    def is_within_limits(state):
        if state.player(you).life < min_life and min_life > 1:
            return False
        return (
            state.over
            or not reserve
            or mana.cheapest(untapped(state), Bill(reserve, purpose="spell"))
        )

    def shifted(outcome, *changes):
        if outcome in (LOSS, WIN, None):
            return outcome
        return tuple(part + change for part, change in zip(outcome, (0, *changes), strict=True))

    @cache
    def with_priority(state, turn, for_life, has_played_land):
        if with_priority.cache_info().misses > most_states:
            raise TooLarge
        step, life = state.turn.step if state.turn.active == you else None, state.player(you).life

        def doing(what, turn=turn, has_played_land=has_played_land):
            is_for_life = (
                isinstance(what, action.Activate)
                and state.entry_of(what.permanent).name in FOR_LIFE
            )
            if is_for_life and for_life == MOST_FOR_LIFE:
                return None
            outcome = attempt(state, (turn, for_life + is_for_life, has_played_land), (what,))
            return shifted(outcome, 0, -is_for_life, 0, 0, 0, 0, 0, 0)

        if state.player(you).lost:
            return LOSS
        if state.over:
            return WIN if step != "upkeep" or is_within_limits(state) else LOSS
        if step == "end" and not state.stack:
            if turn == turns:
                return 1, value_of(state), 0, min(life, 10), 0, life, 0, 0, 0
            return shifted(doing(action.Advance(), turn + 1, False), value_of(state), *[0] * 7)
        if step not in ("upkeep", "main") or (step == "main" and state.stack):
            return doing(action.Resolve() if state.stack else action.Advance())
        if step == "main":
            graveyard = state.player(you).graveyard * (replays(state) and not has_played_land)
            plays = [
                action.Enter(Entry(c), you, source="graveyard")
                for c, _ in graveyard
                if c and "Land" in c.types
            ]
            purse = untapped(state)
            left = mana.most_mana(purse, "spell") * (turn == turns)
            colors = {
                m.type
                for s in purse.sources
                for way in s.yields
                for m, _ in way.makes
                if m.only_for in ("", "spell")
            } - {"C"}
            on = shifted(doing(action.Advance()), *[0] * 6, left, len(colors) * bool(left))
            return max(filter(None, [on, *(doing(each, has_played_land=True) for each in plays)]))
        game = Game(state)
        actions = [
            action.Activate(p.id, nth)
            for p in mine(state)
            for nth, _ in enumerate(game.characteristics(p).activated)
            if not any(isinstance(item.ability, Activated) for item in state.stack)
        ]
        if state.stack or actions:
            purse = game.purse(you)
            for source in purse.sources:
                for way in source.yields:
                    for feed in mana.ways(Purse(purse.pool), Bill(way.cost, purpose="ability")):
                        actions.append(
                            action.TapForMana(you, (Tap(source.id, way, 1, feed.spend),))
                        )
        if state.stack or is_within_limits(state):
            actions.append(action.Resolve() if state.stack else action.Advance())
        return max(filter(None, map(doing, actions)), default=LOSS)

    def attempt(state, so_far, moves):
        try:
            game = Game.restored(state, moves)
        except IllegalMove:
            return None
        decision = game.decision
        if decision is None:
            taps = [
                t
                for move in moves
                if isinstance(move, Payment | action.TapForMana)
                for t in move.taps
            ]
            own = (
                t for t in taps if state.source(t.source).controller == you and t.way.is_one_time
            )
            outcome = with_priority(tidied(game.state), *so_far)
            return shifted(
                outcome, 0, 0, 0, -sum(t.copies for t in own), 0, -given_up(game.events), 0, 0
            )
        answers = list(game.legal_answers())
        if isinstance(decision, Pick) and decision.unseen:
            answers += [
                Assume(card) for card in BASICS if isinstance(decision.item.ability, Activated)
            ]
        outcomes = filter(None, (attempt(state, so_far, (*moves, each)) for each in answers))
        is_mine = decision.player == you and not isinstance(decision, Flip)
        return (max if is_mine else min)(outcomes, default=None)

    def given_up(events):
        cards = 0
        for each in events:
            if isinstance(each, event.Entered) and each.permanent.name in lands and is_main(events):
                cards -= 1
            if getattr(each, "to", None) not in ("graveyard", "exile"):
                continue
            if isinstance(each, event.Left):
                gone = each.permanent
                cards += gone.copies if gone.owner == you and not gone.token else 0
            elif each.player == you and each.source != "graveyard":
                cards += sum(amount for _, amount in each.cards)
        return cards

    def is_main(events):
        return not any(isinstance(each, event.Resolving) for each in events)

    return attempt(start, (1, 0, False), (action.Begin(you),))
