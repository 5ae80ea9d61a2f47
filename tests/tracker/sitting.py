"""A table played through the use cases, with no server in between."""

from pydantic import TypeAdapter

from cumulative_upkeep.service.tracker import commands, tables

COMMAND = TypeAdapter(commands.Command)


class Sitting:
    def __init__(self, tracker, id):
        self.tracker, self.id = tracker, id

    @classmethod
    def new(cls, tracker, *players, **settings):
        new = commands.NewTable(players=list(players or ("North", "South")), **settings)
        return cls(tracker, tracker.open(tables.seated(new), advice=new.advice))

    @property
    def view(self):
        return self.tracker.view(self.id)

    def do(self, do, **given):
        version = self.tracker.store.mark(self.id).version
        self.tracker.apply(
            self.id, COMMAND.validate_python({"do": do, "version": version, **given})
        )
        return self.view

    def has(self, player, card, **given):
        """Add a permanent that is already there, and return its id."""
        self.do("add", player=player, card=card, already_there=True, **given)
        return self.player(player)["permanents"][-1]["id"]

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
