"""Tell phones of a table's changes: wake those that wait, and render each version only once."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from fastapi.responses import Response

from ..explain.messages import Language
from ..service.tracker.store import Mark
from ..service.tracker.tables import Tracker
from .wire import json_bytes


class Changes:
    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._waiting: dict[str, set[asyncio.Event]] = {}
        self._rendered = lru_cache(maxsize=128)(self._render)

    def latest(self, table: str, language: Language, unless: int | None = None) -> Response:
        """The table as it stands, or 204 if its version is `unless`."""
        mark = self._tracker.store.mark(table)
        if mark.version == unless:
            return Response(status_code=204)
        return Response(self._rendered(table, language, mark), media_type="application/json")

    def _render(self, table: str, language: Language, mark: Mark) -> bytes:
        return json_bytes(self._tracker.view(table, language, mark))

    @contextmanager
    def watching(self, table: str) -> Iterator[asyncio.Event]:
        """Enter this before reading the version, so that no change falls in between."""
        changed = asyncio.Event()
        watchers = self._waiting.setdefault(table, set())
        watchers.add(changed)
        try:
            yield changed
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._waiting[table]

    def announce(self, table: str) -> None:
        for changed in self._waiting.get(table, ()):
            changed.set()

    def release_all(self) -> None:
        for table in self._waiting:
            self.announce(table)
