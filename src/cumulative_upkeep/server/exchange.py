"""What every route shares: the language, and the server's parts."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request

from ..explain.messages import LANGUAGES, Language
from ..service.tracker.tables import Tracker
from .changes import Changes
from .settings import Settings
from .workers import Workers


@dataclass(frozen=True)
class Parts:
    settings: Settings
    tracker: Tracker
    changes: Changes
    heavy: Workers
    """For commands at tables with large boards, or with mana to solve."""
    quick: Workers
    slow: Workers
    """For plans and forecasts, so that they keep nothing else waiting."""

    def stop_workers(self) -> None:
        for workers in (self.heavy, self.quick, self.slow):
            workers.stop()


async def _parts(request: Request) -> Parts:
    parts: Parts = request.app.state.parts
    return parts


Server = Annotated[Parts, Depends(_parts)]
Lang = Annotated[Language, Query(description="The language of every text in the answer.")]


def language_of(request: Request) -> Language:
    asked = request.query_params.get("lang")
    return next((language for language in LANGUAGES if language == asked), "en")
