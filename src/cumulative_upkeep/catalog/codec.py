"""Frozen values as JSON: `{"": "PayLife", "amount": 2}`.

Fields go by name and defaults are left out, so a field added with a default changes nothing stored.
"""

from dataclasses import fields, is_dataclass
from typing import Any

from ..model import ability, card, cost, effect, selector, static
from . import entry

_CLASS = ""
_CLASSES: dict[str, type] = {
    name: member
    for module in (ability, card, cost, effect, entry, selector, static)
    for name, member in vars(module).items()
    if isinstance(member, type) and is_dataclass(member)
}


def encode(thing: object) -> object:
    if isinstance(thing, selector.Who):
        return {_CLASS: "Who", "value": thing.value}
    if isinstance(thing, tuple):
        return [encode(part) for part in thing]
    if is_dataclass(thing):
        given = ((field, getattr(thing, field.name)) for field in fields(thing))
        return {_CLASS: type(thing).__name__} | {
            field.name: encode(part) for field, part in given if part != field.default
        }
    return thing


def decode(data: Any) -> Any:
    """It builds none but the classes above, whatever the data says."""
    if isinstance(data, list):
        return tuple(map(decode, data))
    if not isinstance(data, dict):
        return data
    if data[_CLASS] == "Who":
        return selector.Who(data["value"])
    return _CLASSES[data[_CLASS]](**{key: decode(part) for key, part in data.items() if key})
