"""How a line goes through the plan's turns, and what it scores on the way."""

from collections.abc import Iterator, Sequence

from ..engine.table import Table
from ..model import action, event, pile
from ..model.ability import LANDS_FROM_GRAVEYARD, Activated
from ..model.decision import Answer, Decision, Pay
from ..model.mana import Payment
from ..model.position import Entry
from ..model.state import State
from ..script import casting
from .activations import is_for_life
from .aims import FAILURE, Aims, Score, Standing
from .deferred_mana import least_mana

_MOST_BACK = 10
"""Of one entry's copies, more than can come back in a turn."""


def next_action(aims: Aims, standing: Standing, table: Table) -> action.Action:
    """What happens where the plan makes no choice."""
    if table.stack:
        return action.Resolve()
    if table.turn.step == "before":
        return action.Begin(aims.player)
    if aims.goal.land and standing.land_to_play and _has_land_drop(aims, standing, table):
        return action.Enter(Entry(aims.goal.land), aims.player)
    return action.Advance()


def is_main_phase(standing: Standing, table: Table) -> bool:
    return standing.past_upkeep and table.turn.step == "main" and not table.stack


def _has_land_drop(aims: Aims, standing: Standing, table: Table) -> bool:
    is_time = is_main_phase(standing, table)
    return is_time and standing.lands_played < casting.land_drops(table, aims.player)


def lands_from_the_graveyard(
    aims: Aims, standing: Standing, table: Table
) -> Iterator[action.Action]:
    may = aims.replays_lands and casting.count_of(LANDS_FROM_GRAVEYARD, table, aims.player)
    if may and _has_land_drop(aims, standing, table):
        for card in pile.tally(table.players[aims.player].graveyard):
            if card and "Land" in card.types:
                yield action.Enter(Entry(card), aims.player, source="graveyard")


def opens_upkeep(aims: Aims, what: action.Action, state: State) -> bool:
    """Whether an action that has led to this state began one of the planned upkeeps."""
    moves_on = isinstance(what, action.Begin | action.Advance)
    return moves_on and (state.turn.active, state.turn.step) == (aims.player, "upkeep")


def past_upkeep(aims: Aims, standing: Standing) -> Standing:
    plays = aims.goal.land is not None and standing.turn < aims.goal.turns
    return standing._replace(in_upkeep=False, past_upkeep=True, land_to_play=plays)


def is_turn_over(aims: Aims, standing: Standing, table: Table) -> bool:
    is_cut_short = not (aims.to_the_end or aims.turns_left(standing))
    has_ended = table.turn.step in ("end", "cleanup") and not table.stack
    return table.over or (standing.past_upkeep and (is_cut_short or has_ended))


def final_score(aims: Aims, standing: Standing, table: Table) -> Score:
    """Of a line whose last turn is over. One that had no main phase cast nothing."""
    cannot_cast = aims.cast and aims.to_the_end and standing.left is None and not table.over
    if table.players[aims.player].lost or (cannot_cast and standing.turn == aims.goal.turns):
        return FAILURE
    return aims.total(standing, table, aims.score(standing, table))


def next_turn(aims: Aims, standing: Standing, table: Table) -> Standing:
    kept = {name: getattr(standing, name) for name in ("given_up", "one_time", "for_life")}
    return Standing(turn=standing.turn + 1, banked=standing.banked + aims.value(table), **kept)


def after(
    aims: Aims,
    standing: Standing,
    before: Table,
    what: action.Action,
    asked: Sequence[tuple[Decision, Answer]],
    events: Sequence[event.Event],
    state: State,
) -> Standing:
    """The standing once an action has led from `before` to `state`."""
    paid = [
        answer for d, answer in asked if isinstance(answer, Payment) and d.player == aims.player
    ]
    taps = what.taps if isinstance(what, action.TapForMana) else [t for p in paid for t in p.taps]
    if used := sum(tap.copies for tap in taps if tap.way.is_one_time):
        standing = standing._replace(one_time=standing.one_time + used)
    for happened in events:
        standing = _counting_cards(aims, standing, happened)
    match what:
        case action.Enter(source=source):
            to_play = standing.land_to_play and source is not None
            return standing._replace(land_to_play=to_play, lands_played=standing.lands_played + 1)
        case action.Activate():
            return _counting_life(aims, standing, asked, events)
        case action.Advance() if is_main_phase(standing, before) and not aims.turns_left(standing):
            standing = standing._replace(left=aims.mana_left(standing, before))
    if opens_upkeep(aims, what, state):
        return standing._replace(in_upkeep=True, past_upkeep=False)
    return standing


def _counting_cards(aims: Aims, standing: Standing, happened: event.Event) -> Standing:
    given_up, buried = standing.given_up, standing.buried
    match happened:
        case event.Left(_, gone, "graveyard" | "exile") if aims.is_card(gone):
            names = sorted((*buried, *[gone.own_card.name] * min(gone.copies, _MOST_BACK)))
            return standing._replace(given_up=given_up + gone.copies, buried=tuple(names))
        case event.Entered(_, back) if aims.is_card(back) and back.name in buried:
            at = buried.index(back.name)
            return standing._replace(given_up=given_up - 1, buried=buried[:at] + buried[at + 1 :])
        case event.CardsMoved(_, aims.player, cards, _, "hand" | "library", "graveyard" | "exile"):
            return standing._replace(given_up=given_up + pile.size(cards))
    return standing


def _counting_life(
    aims: Aims,
    standing: Standing,
    asked: Sequence[tuple[Decision, Answer]],
    events: Sequence[event.Event],
) -> Standing:
    """An activation for life counts against a line, unless all that it takes is spare."""
    stacked = (each.item.ability for each in events if isinstance(each, event.Stacked))
    if not any(isinstance(ability, Activated) and is_for_life(ability) for ability in stacked):
        return standing
    mana = sum(least_mana(d.bill.symbols) for d, _ in asked if isinstance(d, Pay))
    gone = {(standing.turn, e.permanent.id) for e in events if isinstance(e, event.Left)}
    takes_more = any(isinstance(e, event.CardsMoved | event.StatusChanged) for e in events)
    used = standing.spare_mana_used + mana
    if (
        (mana or gone)
        and used <= aims.spare.mana
        and gone <= aims.spare.permanents
        and not takes_more
    ):
        return standing._replace(spare_mana_used=used)
    return standing._replace(for_life=standing.for_life + 1)
