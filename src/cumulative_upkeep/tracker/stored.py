"""How the store holds a snapshot, and the migrations from its earlier formats."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

from ..catalog.names import lookup
from ..codec import Codec, format_1_keys, layout_of
from ..engine.game import Game
from ..model.ability import Ability
from ..model.card import Card
from ..model.selector import Who
from ..model.state import Permanent, State
from . import ordering
from .snapshot import PlayUntil, Preferences, Settling, Snapshot

TAGS: dict[type, str] = {
    Preferences: "snapshot.Habit player order min_life reserve",
    PlayUntil: "snapshot.Heading player step under_way then",
    Settling: "snapshot.Settling items pay",
    Snapshot: "snapshot.Snapshot state moves asked heading settling habits values",
}


def rename_saved_orders(snapshot: Any) -> Any:
    """Format 1 named a trigger in a saved order by a checksum of how Python printed it."""
    habits = snapshot.get("habits", [])
    if not any(habit.get("order") for habit in habits):
        return snapshot
    names = {
        f"{source.listed}:{crc32(_printed(ability).encode()):x}": ordering.key(source, ability)
        for source, ability in _triggers(CODEC.decode(snapshot, 2).state)
    }
    orders = ([names[old] for old in habit.get("order", []) if old in names] for habit in habits)
    renamed = [habit | {"order": order} for habit, order in zip(habits, orders, strict=True)]
    return snapshot | {"habits": renamed}


def _triggers(state: State) -> Iterator[tuple[Permanent, Ability]]:
    """All that may trigger from now on, also once what is phased out has come back."""
    phased_in = tuple(permanent._replace(phased_out="") for permanent in state.permanents)
    for game in Game(state), Game(state._replace(permanents=phased_in)):
        for permanent in state.permanents:
            for card in permanent.card, game.characteristics(permanent):
                yield from ((permanent, ability) for ability in card.triggers)


def _printed(thing: object) -> str:
    """What `repr` gave for a part of an ability in the release of format 1."""
    match thing:
        case Card():
            return f"<Card {thing.name}>"
        case Who():
            return f"<Who.{thing.value.upper().replace('-', '_')}: '{thing.value}'>"
        case tuple() if type(thing) is tuple:
            return f"({', '.join(map(_printed, thing))}{',' * (len(thing) == 1)})"
        case None | int() | str():
            return repr(thing)
    layout = layout_of(type(thing))
    known = format_1_keys().get(layout.tag, ())
    parts = (f"{key}={_printed(part)}" for key, part in layout.parts(thing) if key in known)
    return f"{layout.tag.partition('.')[2]}({', '.join(parts)})"


CODEC = Codec(TAGS, migrations={1: rename_saved_orders}, lookup=lookup)
