"""How an index stores an entry, and the migrations from its earlier formats."""

from functools import cache
from typing import Any

from ..codec import TAG, Codec, format_1_keys
from ..model.deck import Facts, LandSearch
from .entry import Entry, Face

TAGS: dict[type, str] = {
    Entry: "index.Entry faces layout",
    Face: "index.Face name type_line cost colors power toughness abilities facts fr de aliases",
    Facts: "index.Facts ritual extra_lands land_search back_land commander partner companion",
    LandSearch: "index.LandSearch what amount tapped to_hand sacrifices",
}


def qualify_tags(data: Any) -> Any:
    """Format 1 tagged a value with its bare class name, which two classes may share."""
    if isinstance(data, list):
        return [qualify_tags(part) for part in data]
    if not isinstance(data, dict):
        return data
    if data[TAG] == "Who":
        return {TAG: "who", "name": data["value"]}
    return {key: qualify_tags(part) for key, part in data.items()} | {TAG: _tags()[data[TAG]]}


@cache
def _tags() -> dict[str, str]:
    own = ("index.Entry", "index.Face", "index.Facts", "index.LandSearch")
    return {tag.partition(".")[2]: tag for tag in (*format_1_keys(), *own)}


CODEC = Codec(TAGS, migrations={1: qualify_tags})
