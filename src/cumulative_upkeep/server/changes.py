"""Waking the phones that wait for a table to change."""

import asyncio
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self._waiting: dict[str, set[asyncio.Event]] = {}

    async def wait(self, table: str, seconds: int) -> None:
        changed = asyncio.Event()
        watchers = self._waiting.setdefault(table, set())
        watchers.add(changed)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await changed.wait()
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
