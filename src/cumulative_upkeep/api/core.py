"""Finding a request's route, and turning whatever comes of it into a reply."""

from functools import lru_cache
from pathlib import Path

from ..explain.messages import Language
from ..model.errors import UpkeepError
from ..tracker.store import Mark
from ..tracker.tables import Tracker
from . import openapi, questions, tables  # noqa: F401 (they declare the routes)
from .exchange import Host, Reply, Request, json_bytes, json_reply
from .refusals import Refused, refusal, unrouted
from .routing import ROUTES, Route


class Api:
    def __init__(self, folder: Path, host: Host | None = None) -> None:
        """Open the tables in a data folder, which may raise `StoreError`."""
        self.host = host or Host()
        self.tracker = Tracker(folder, self.host.now)
        self.rendered = lru_cache(maxsize=128)(self._render)

    def close(self) -> None:
        self.tracker.close()

    def handle(self, request: Request) -> Reply:
        """It may be called from any thread."""
        route = route_of(request)
        if route is None:
            allowed = [each.method for each in ROUTES if each.pattern.fullmatch(request.path)]
            if allowed:
                return unrouted(405, request.language, ("Allow", ", ".join(allowed)))
            return unrouted(404, request.language)
        try:
            answer = route.answer(self, request)
        except UpkeepError as error:
            return refusal(error, request.language)
        except Refused as refused:
            return refused.reply
        return answer if isinstance(answer, Reply) else json_reply(answer, route.status)

    def _render(self, table: str, language: Language, mark: Mark) -> bytes:
        """Every phone at a table asks for the same version, so each is rendered once."""
        return json_bytes(self.tracker.view(table, language, mark))


def route_of(request: Request) -> Route | None:
    fitting = (each for each in ROUTES if each.method == request.method)
    return next((each for each in fitting if each.pattern.fullmatch(request.path)), None)
