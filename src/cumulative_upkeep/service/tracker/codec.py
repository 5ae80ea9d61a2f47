"""A snapshot as JSON that later releases can read: `{"": "cost.PayLife", "amount": 2}`.

Fields go by name and defaults are left out, so a new class, or a new field with a default, changes
nothing that is stored. To rename or drop either, raise `store.FORMAT` and translate in `decode`;
tests/tracker/format-1.json lists the names in use.

A real card is stored by its name alone, so a fix to its definition reaches tables that exist.
"""

from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from functools import lru_cache
from typing import Any

from ...catalog.names import lookup
from ...model import ability, action, card, cost, decision, effect, mana, position, selector, static
from ...model import state as game_state
from ...model.errors import InputError
from ...model.rules import EDITIONS, Edition
from . import snapshot

_TAG = ""
_MODULES = (
    ability, action, card, cost, decision, effect, game_state, mana, position, selector, snapshot,
    static,
)  # fmt: skip


def _classes() -> Iterator[tuple[type, str, tuple[tuple[str, object], ...]]]:
    """Each class that may be stored, its tag, and its fields with their defaults."""
    for module in _MODULES:
        for name, kind in vars(module).items():
            if not isinstance(kind, type) or kind.__module__ != module.__name__:
                continue
            tag = f"{module.__name__.rpartition('.')[2]}.{name}"
            if is_dataclass(kind) and not issubclass(kind, decision.Decision):
                yield kind, tag, tuple((field.name, field.default) for field in fields(kind))
            elif issubclass(kind, tuple):
                named: Any = kind
                defaults = named._field_defaults
                yield kind, tag, tuple((key, defaults.get(key, MISSING)) for key in named._fields)


LAYOUTS = {kind: (tag, parts) for kind, tag, parts in _classes()}
_BY_TAG = {tag: kind for kind, (tag, _) in LAYOUTS.items()}


def encode(thing: object) -> Any:
    if thing is None or type(thing) in (str, int, bool, float):
        return thing
    match thing:
        case card.Card() if is_real(thing):
            return {_TAG: "card", "name": thing.name}
        case _ if type(thing) in LAYOUTS:
            tag, parts = LAYOUTS[type(thing)]
            given = ((name, getattr(thing, name), default) for name, default in parts)
            return {_TAG: tag} | {name: encode(it) for name, it, default in given if it != default}
        case tuple():
            return [encode(part) for part in thing]
        case frozenset():
            return {_TAG: "set", "of": sorted(thing)}
        case selector.Who():
            return {_TAG: "who", "name": thing.value}
        case Edition():
            return {_TAG: "rules", "name": thing.name}
        case str():
            return str(thing)
    raise TypeError(f"cannot be stored: {thing!r}")


def decode(data: Any) -> Any:
    """It builds none but the classes of `LAYOUTS`, whatever the data says."""
    if isinstance(data, list):
        return tuple(map(decode, data))
    if not isinstance(data, dict):
        return data
    match data[_TAG]:
        case "card":
            if found := lookup(data["name"]):
                return found
            raise InputError("tracker-card-gone", name=data["name"])
        case "set":
            return frozenset(data["of"])
        case "who":
            return selector.Who(data["name"])
        case "rules":
            return EDITIONS[data["name"]]
    return _BY_TAG[data[_TAG]](**{name: decode(part) for name, part in data.items() if name})


@lru_cache(maxsize=4096)
def is_real(given: card.Card) -> bool:
    try:
        return lookup(given.name) == given
    except InputError:
        return False
