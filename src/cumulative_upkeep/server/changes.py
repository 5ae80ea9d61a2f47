"""Wake the requests that are waiting for a table to change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Changes:
    def __init__(self) -> None:
        self._waiting: dict[str, set[asyncio.Event]] = {}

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
