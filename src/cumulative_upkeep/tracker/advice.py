"""The planner's advice at a table, with the player's own values and limits."""

from ..explain.voice import Voice
from ..formats.results import Json
from ..service.plan import advise
from .flow import Flow
from .snapshot import Snapshot

SECONDS = 3.0


def advice(voice: Voice, snapshot: Snapshot, player: str) -> Json:
    """For the upkeep that the player is in, or else their next."""
    flow = Flow(snapshot)
    preferred = flow.preferences[flow.player(player)]
    permanents = flow.game.state.permanents
    return advise(
        flow.game,
        player,
        voice,
        values={p.id: flow.values[p.listed] for p in permanents if p.listed in flow.values},
        min_life=preferred.min_life if preferred.min_life > 1 else None,
        reserve=preferred.reserve,
        seconds=SECONDS,
    )
