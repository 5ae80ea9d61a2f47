"""A table played through the use cases, with no server in between."""

import sqlite3
import time
from contextlib import closing
from random import Random

from cumulative_upkeep.tracker import commands, tables
from cumulative_upkeep.tracker.step import seated, step


def stopped():
    """A clock by which nothing ever takes too long."""
    return 0


def stepped(snapshot, command):
    return step(snapshot, command, Random(command.version), stopped)


def open_tracker(folder):
    return tables.Tracker(folder, time.time)


def holds(now, then):
    """Later releases may add keys, and nothing else."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], part) for key, part in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


class Sitting:
    def __init__(self, tracker, id):
        self.tracker, self.id = tracker, id

    @classmethod
    def new(cls, tracker, *players, **settings):
        new = commands.NewTable(players=list(players or ("North", "South")), **settings)
        return cls(tracker, tracker.open(seated(new, stopped), advice=new.advice))

    @property
    def view(self):
        return self.tracker.view(self.id)

    def do(self, do, **given):
        version = self.tracker.store.mark(self.id).version
        self.tracker.apply(
            self.id, commands.parse({"do": do, "version": version, **given}), stepped
        )
        return self.view

    def has(self, player, card, **given):
        """Add a permanent that is already there, and return its id."""
        self.do("add", player=player, card=card, already_there=True, **given)
        return self.player(player)["permanents"][-1]["id"]

    def stored_blobs(self):
        with closing(sqlite3.connect(self.tracker.store.path)) as db:
            query = "SELECT command, account, board, snapshot FROM log WHERE table_id = ?"
            return db.execute(query, (self.id,)).fetchall()

    def tracks_lands(self, player):
        self.do("seat", player=player, untracked=["hand", "library", "graveyard", "creatures"])

    def player(self, name):
        return next(player for player in self.view["players"] if player["name"] == name)

    def permanent(self, card):
        """None once it is gone."""
        everything = (p for player in self.view["players"] for p in player["permanents"])
        return next((permanent for permanent in everything if permanent["card"] == card), None)

    def coming(self, card):
        return [due["text"] for due in self.permanent(card)["coming"]]

    @property
    def stack(self):
        return [item["card"] for item in self.view["stack"]]

    def choose(self, text):
        options = [option["text"] for option in self.view["question"]["options"]]
        return self.do("answer", answer=next(n for n, o in enumerate(options) if text in o))
