"""What the migrations from format 1 need to know about the cards of that release."""

import json
from functools import cache
from importlib.resources import files


@cache
def card_keys() -> dict[str, list[str]]:
    """Each tag that could stand within a card, with the keys that it had then."""
    rows = json.loads((files(__package__) / "format-1.json").read_bytes())
    return {tag: keys.split() for tag, keys in rows.items()}
