"""The tracker's use cases: open a table, look at it, give it a command, read its history.

Each command is stored with what happened and with the board that it left, worded in every
language, so that only a new command ever runs the rules.
"""

import secrets
import time
from collections.abc import Callable
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from ...catalog.names import find, search
from ...engine.setup import new_state
from ...explain.events import narrate
from ...explain.messages import LANGUAGES, Language
from ...explain.voice import Voice
from ...formats.results import FORMAT, Json
from ...model.errors import InputError
from ...model.position import Entry, Position, Seat
from ...model.rules import EDITIONS
from ...model.state import ALL_UNSEEN, Player
from ..voices import voice
from . import commands
from .flow import Flow
from .playing import Title, perform
from .snapshot import NAME_LENGTH, PERMANENTS, Snapshot
from .store import Mark, NoSuchTable, Row, Store
from .stored import CODEC
from .views import Scene

_ID_BYTES = 16
_LINES_KEPT = 300
_LIGHT_BOARD = 40


class Conflict(InputError):
    """The table has moved on since the command was made."""


class NoAdvice(InputError):
    """The table is in no-advice mode."""


class Outcome(NamedTuple):
    """A command's result, in the form in which it is stored."""

    account: Json
    board: Json
    snapshot: Json


def seated(new: commands.NewTable) -> Outcome:
    """An empty table, at which nothing but life is tracked yet."""
    names = [" ".join(name.split()) for name in new.players]
    if not all(names) or len({name.casefold() for name in names}) < len(names):
        raise InputError("tracker-names")
    seats = tuple(Seat(Player(name, new.life, untracked=ALL_UNSEEN)) for name in names)
    return laid_out(Position(seats, EDITIONS[new.rules]))


def laid_out(position: Position) -> Outcome:
    """A table with this position, before anybody's turn."""
    entries = [entry for seat in position.seats for entry in seat.battlefield]
    PERMANENTS.check(len(entries))
    for seat in position.seats:
        NAME_LENGTH.check(len(seat.player.name))
    state = new_state(position)
    PERMANENTS.check(len(state.permanents))
    # A file's ids would be printed after the names, and nothing on the page explains them.
    state = state._replace(permanents=tuple(p._replace(handle=None) for p in state.permanents))
    values = tuple((nth, float(e.value)) for nth, e in enumerate(entries) if e.value is not None)
    flow = Flow(Snapshot(state, values=values), SystemRandom())
    return _outcome(flow, lambda words: words.say("tracker-did-open"))


def played(snapshot: Snapshot, command: commands.Play) -> Outcome:
    flow = Flow(snapshot, SystemRandom())
    title = perform(flow, command) if flow.fits else _asked_afresh
    flow.carry_on()
    return _outcome(flow, title)


def _asked_afresh(words: Voice) -> str:
    return words.say("tracker-did-ask-afresh")


Referee = Callable[[Snapshot, commands.Play], Outcome]
"""`played`, or something that has it done elsewhere."""


def is_light(snapshot: Snapshot, command: commands.Play) -> bool:
    """Whether a command is sure to be quick: the board is small, and no mana has to be solved."""
    state = snapshot.state
    trusted = all("mana" in player.untracked for player in state.players)
    added = command.count if isinstance(command, commands.Add) else 0
    return trusted and sum(p.copies for p in state.permanents) + added <= _LIGHT_BOARD


def warm_up() -> None:
    """Play one upkeep, so that nobody's first tap waits for the index and the messages to load."""
    card = find(search("Mystic Remora", 1)[0])
    seats = (Seat(Player("North", untracked=ALL_UNSEEN), (Entry(card),)), Seat(Player("South")))
    snapshot = CODEC.decode(laid_out(Position(seats)).snapshot, CODEC.version)
    played(snapshot, commands.Upkeep(do="upkeep", version=0, player="North"))


def _outcome(flow: Flow, title: Title) -> Outcome:
    scene, events = Scene(flow), flow.events
    account: Json = {}
    board: Json = {}
    for language in LANGUAGES:
        words = voice(language)
        lines = narrate(events, scene.state.edition, words)[-_LINES_KEPT:]
        account[language] = {
            "title": title(words),
            "log": [line._asdict() for line in lines],
        }
        board[language] = scene.worded(words).model_dump()
    return Outcome(account, board, CODEC.encode(flow.snapshot()))


class Tracker:
    """Every table in one data folder. Its methods may be called from any thread."""

    def __init__(self, folder: Path) -> None:
        self.store = Store(folder)

    def close(self) -> None:
        self.store.close()

    def open(self, start: Outcome, *, advice: bool = True) -> str:
        """Store a new table, and return its id: the only way to reach it."""
        table = secrets.token_urlsafe(_ID_BYTES)
        row = Row(0, time.time(), {"do": "open"}, False, start.account)
        mark = Mark(0, 0, None, None, advice)
        self.store.append(table, mark, row, board=start.board, snapshot=start.snapshot)
        return table

    def view(self, table: str, language: Language = "en", mark: Mark | None = None) -> Json:
        """The table as `shapes.Table` describes it."""
        mark = mark or self.store.mark(table)
        board = self.store.board(table, mark.shows)
        return {
            "format": FORMAT,
            "id": table,
            "version": mark.version,
            "advice": mark.advice,
            "can_undo": mark.undo is not None,
            "can_redo": mark.redo is not None,
            **board.get(language, board["en"]),
            "last": _entry(self._row(table, mark.version), language),
        }

    def history(
        self, table: str, language: Language = "en", before: int | None = None, most: int = 50
    ) -> Json:
        latest = self.store.mark(table).version
        rows = self.store.rows(table, latest if before is None else before - 1, most)
        return {
            "entries": [_entry(row, language) for row in rows],
            "before": rows[-1].version if rows and rows[-1].version else None,
        }

    def snapshot(self, table: str, mark: Mark | None = None) -> Snapshot:
        return self.store.snapshot(table, (mark or self.store.mark(table)).shows)

    def for_advice(self, table: str) -> tuple[int, Snapshot]:
        """The version and the snapshot, unless the table forbids advice."""
        mark = self.store.mark(table)
        if not mark.advice:
            raise NoAdvice("tracker-no-advice")
        return mark.version, self.snapshot(table, mark)

    def apply(self, table: str, command: commands.Command, referee: Referee = played) -> None:
        """When this returns, the command has taken effect exactly once, and is on disk."""
        mark = self.store.mark(table)
        if command.version == mark.version and self._append(table, mark, command, referee):
            return
        self.store.mark(table)  # It may have been deleted meanwhile.
        earlier = command.request and self.store.command(table, command.request)
        if earlier != command.model_dump(exclude_defaults=True):
            raise Conflict("tracker-request-used" if earlier else "tracker-stale")

    def _append(self, table: str, mark: Mark, command: commands.Command, referee: Referee) -> bool:
        version, given = mark.version + 1, command.model_dump(exclude_defaults=True)

        def row(account: Json) -> Row:
            return Row(version, time.time(), given, False, account)

        match command:
            case commands.SetAdvice(allowed=allowed):
                key = "tracker-did-advice-on" if allowed else "tracker-did-advice-off"
                after = mark._replace(version=version, advice=allowed)
                return self.store.append(table, after, row(_titled(key)))
            case commands.Travel(do=verb):
                back = verb == "undo"
                if (goal := mark.undo if back else mark.redo) is None:
                    raise InputError("tracker-no-undo" if back else "tracker-no-redo")
                after = self.store.mark(table, goal)._replace(version=version, advice=mark.advice)
                after = after._replace(redo=mark.version) if back else after
                subject = self._row(table, mark.shows if back else after.shows)
                account = _titled(f"tracker-did-{verb}", subject)
                return self.store.append(table, after, row(account), undone=(subject.version, back))
        account, board, snapshot = referee(self.snapshot(table, mark), command)
        after = Mark(version, version, mark.version, None, mark.advice)
        return self.store.append(table, after, row(account), board=board, snapshot=snapshot)

    def _row(self, table: str, version: int) -> Row:
        rows = self.store.rows(table, version, 1)
        if not rows:
            raise NoSuchTable("tracker-no-table")
        return rows[0]


def _titled(key: str, subject: Row | None = None) -> Json:
    account: Json = {}
    for language in LANGUAGES:
        what = _entry(subject, language)["title"] if subject else ""
        account[language] = {"title": voice(language).say(key, what=what), "log": []}
    return account


def _entry(row: Row, language: Language) -> Json:
    return {
        "version": row.version,
        "time": row.time,
        "do": row.command["do"],
        **row.account.get(language, row.account["en"]),
        "undone": row.undone,
    }
