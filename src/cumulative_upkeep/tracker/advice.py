"""The planner's advice at a table, with the player's own values and limits."""

from ..explain.voice import Voice
from ..formats.results import Json
from ..planner.aims import Goal
from ..service.plan import advise
from .flow import Flow
from .snapshot import Snapshot

SECONDS = 3.0


def advice(voice: Voice, snapshot: Snapshot, player: str) -> Json:
    """For the upkeep that the player is in, or else their next."""
    flow = Flow(snapshot)
    preferred = flow.preferences[flow.player(player)]
    listed = {p.id: p.listed for p in flow.game.state.permanents}
    values = {id: flow.values[nth] for id, nth in listed.items() if nth in flow.values}
    min_life = preferred.min_life if preferred.min_life > 1 else None
    return advise(flow.game, Goal(player, values, 1, min_life, preferred.reserve), voice, SECONDS)
