"""Tables on disk: one SQLite file, in which each table is a log of commands.

A row is committed and synced before its command is acknowledged. A table's version is its number
of commands, and the primary key lets only one command be the next.

A row stays in the format that it was written in, and is migrated each time that it is read.
"""

import json
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..model.errors import InputError
from ..model.limits import Limit
from .snapshot import Snapshot
from .stored import CODEC

FORMAT = CODEC.version
FILE_NAME = "tables.sqlite3"
TABLES = Limit("tables", 10_000)
COMMANDS = Limit("table-commands", 100_000)

_APPLICATION = int.from_bytes(b"UPKP")
_SCHEMA: dict[int, str] = {}
"""The SQL that brings a file to each format from the one before, where their columns differ."""
_SCHEMA[1] = f"""
CREATE TABLE tables (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE log (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    version INTEGER NOT NULL,
    shows INTEGER NOT NULL,
    undo INTEGER,
    redo INTEGER,
    advice INTEGER NOT NULL,
    time REAL NOT NULL,
    request TEXT,
    command TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    account BLOB NOT NULL,
    board BLOB,
    snapshot BLOB,
    PRIMARY KEY (table_id, version),
    UNIQUE (table_id, request)
);
PRAGMA application_id = {_APPLICATION};
"""
_SCHEMA[2] = "ALTER TABLE log ADD COLUMN format INTEGER NOT NULL DEFAULT 1;"


class StoreError(InputError):
    """The store can't be read or written."""


class NoSuchTable(InputError):
    """There never was one, or it has been deleted."""


class Mark(NamedTuple):
    """Where a table stands after a command. Undo and redo are commands that point backwards."""

    version: int
    shows: int
    """The command that made the present board and snapshot."""
    undo: int | None
    """The command whose mark undo returns to."""
    redo: int | None
    advice: bool


class Row(NamedTuple):
    """A command as the history tells it."""

    version: int
    time: float
    command: dict[str, Any]
    undone: bool
    account: dict[str, Any]
    """Its title and what happened, by language."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._writing, self._reading = threading.Lock(), threading.Lock()
        with self._guarded(self._writing):
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600) if not self.path.exists() else self._inspect()
            self._db = sqlite3.connect(self.path, check_same_thread=False)
            self._db.executescript(
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA journal_mode = WAL;"
            )
            self._upgrade()
            # With a connection of their own, reads never wait for the disk to sync.
            self._reader = sqlite3.connect(self.path, check_same_thread=False)

    def close(self) -> None:
        with self._writing, self._reading:
            self._reader.close()
            self._db.close()

    def _upgrade(self) -> None:
        """Bring the file to today's format in one transaction. Its rows keep their own."""
        (found,) = self._db.execute("PRAGMA user_version").fetchone()
        if found < FORMAT:
            changes = "".join(_SCHEMA.get(newer, "") for newer in range(found + 1, FORMAT + 1))
            with self._db:
                self._db.executescript(f"BEGIN; {changes} PRAGMA user_version = {FORMAT};")

    def _inspect(self) -> None:
        """Refuse a file that is not ours to write to, without writing to it."""
        with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (format,) = db.execute("PRAGMA user_version").fetchone()
            if application == _APPLICATION and format > FORMAT:
                raise StoreError("tracker-store-newer", found=format, known=FORMAT).at(
                    str(self.path)
                )
            names = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            if not names and (application, format) == (0, 0):
                return
            ours = application == _APPLICATION and format > 0 and {"tables", "log"} <= names
            if not ours or db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError

    @contextmanager
    def _guarded(self, lock: AbstractContextManager[object]) -> Iterator[None]:
        try:
            with lock:
                yield
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise StoreError("tracker-store-unusable", cause=cause).at(str(self.path)) from None
        except (sqlite3.DatabaseError, zlib.error, json.JSONDecodeError, UnicodeDecodeError):
            raise StoreError("tracker-store-damaged").at(str(self.path)) from None

    # Reading

    def _one(self, query: str, *arguments: object) -> Any:
        row = self._reader.execute(query, arguments).fetchone()
        if row is None:
            raise NoSuchTable("tracker-no-table")
        return row

    def mark(self, table: str, version: int = COMMANDS.most) -> Mark:
        """By default the latest."""
        with self._guarded(self._reading):
            latest, shows, undo, redo, advice = self._one(
                "SELECT version, shows, undo, redo, advice FROM log"
                " WHERE table_id = ? AND version <= ? ORDER BY version DESC LIMIT 1",
                table,
                version,
            )
        return Mark(latest, shows, undo, redo, bool(advice))

    def board(self, table: str, version: int) -> Any:
        with self._guarded(self._reading):
            query = "SELECT board FROM log WHERE table_id = ? AND version = ?"
            return _unpacked(*self._one(query, table, version))

    def snapshot(self, table: str, version: int) -> Snapshot:
        with self._guarded(self._reading):
            query = "SELECT snapshot, format FROM log WHERE table_id = ? AND version = ?"
            blob, format = self._one(query, table, version)
            data = _unpacked(blob)
        try:
            snapshot: Snapshot = CODEC.decode(data, format)
        except InputError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError):
            raise StoreError("tracker-store-damaged").at(str(self.path)) from None
        return snapshot

    def rows(self, table: str, latest: int, most: int) -> list[Row]:
        """The commands from `latest` backwards."""
        with self._guarded(self._reading):
            found = self._reader.execute(
                "SELECT version, time, command, undone, account FROM log"
                " WHERE table_id = ? AND version <= ? ORDER BY version DESC LIMIT ?",
                (table, latest, most),
            ).fetchall()
            return [
                Row(version, time, json.loads(command), bool(undone), _unpacked(account))
                for version, time, command, undone, account in found
            ]

    def command(self, table: str, request: str) -> Any:
        """The command that was stored under this request id, or None."""
        with self._guarded(self._reading):
            query = "SELECT command FROM log WHERE table_id = ? AND request = ?"
            row = self._reader.execute(query, (table, request)).fetchone()
            return row and json.loads(row[0])

    # Writing

    def append(
        self,
        table: str,
        mark: Mark,
        row: Row,
        *,
        board: object = None,
        snapshot: object = None,
        undone: tuple[int, bool] | None = None,
    ) -> bool:
        """Store a command, and at version 0 its table. False if another command got there first."""
        COMMANDS.check(mark.version)
        request, command = row.command.get("request"), json.dumps(row.command)
        blobs = [None if part is None else _packed(part) for part in (row.account, board, snapshot)]
        with self._guarded(self._writing):
            try:
                with self._db:
                    if mark.version == 0:
                        TABLES.check(
                            self._db.execute("SELECT count(*) + 1 FROM tables").fetchone()[0]
                        )
                        self._db.execute("INSERT INTO tables VALUES (?)", (table,))
                    self._db.execute(
                        "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)",
                        (table, *mark, row.time, request, command, *blobs, FORMAT),
                    )
                    if undone:
                        self._db.execute(
                            "UPDATE log SET undone = ? WHERE table_id = ? AND version = ?",
                            (undone[1], table, undone[0]),
                        )
            except sqlite3.IntegrityError:
                return False
        return True

    def delete(self, table: str) -> None:
        with self._guarded(self._writing):
            with self._db:
                if not self._db.execute("DELETE FROM tables WHERE id = ?", (table,)).rowcount:
                    raise NoSuchTable("tracker-no-table")
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # No copy stays in the journal.


def _packed(data: object) -> bytes:
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 3)


def _unpacked(blob: object) -> Any:
    if not isinstance(blob, bytes):
        raise sqlite3.DatabaseError
    return json.loads(zlib.decompress(blob))
