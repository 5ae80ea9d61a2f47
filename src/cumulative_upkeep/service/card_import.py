"""Use cases: add the cards in a file, or Scryfall's newest, to the user's index."""

import time
from collections.abc import Callable
from typing import IO, Any

from ..cards import BY_NAME
from ..catalog.importer.collect import Collection
from ..catalog.importer.merge import Merged, last_download, merge
from ..catalog.shelf import imported_path
from ..model.ability import CumulativeUpkeep
from ..model.errors import InputError
from ..model.value import parts_within

Progress = Callable[[int, int | None], None]
"""Told the bytes read so far, and how many there are if that is known."""


def import_cards(
    file: IO[bytes], name: str, size: int | None = None, progress: Progress = lambda *_: None
) -> dict[str, Any]:
    """Nothing is written until the whole file has been read."""
    try:
        collection = Collection(file, lambda done: progress(done, size))
    except InputError as error:
        raise error.at(name) from None
    return _result(collection, merge(collection))


def update_cards(
    base_url: str,
    *,
    translations: bool = False,
    force: bool = False,
    progress: Progress = lambda *_: None,
    on_wait: Callable[[int], None] = lambda _: None,
    sleep: Callable[[float], None] = time.sleep,
) -> dict[str, Any]:
    """Download and import Scryfall's bulk file, unless it is the one that was fetched last."""
    from ..catalog.importer.scryfall import Scryfall

    previous = last_download()
    scryfall = Scryfall(base_url, sleep, on_wait)
    bulk = scryfall.bulk_file("all_cards" if translations else "oracle_cards")
    version = f"{bulk.updated_at} {bulk.url}"
    if version == previous and not force:
        return _result(None, Merged()) | {"downloaded": False, "updated_at": bulk.updated_at}
    with scryfall.open(bulk.url) as body:
        collection = Collection(body, lambda done: progress(done, bulk.size))
    result = _result(collection, merge(collection, downloaded=version))
    return result | {"downloaded": True, "updated_at": bulk.updated_at}


def _result(collection: Collection | None, merged: Merged) -> dict[str, Any]:
    unread = collection.unread_upkeeps if collection else set()
    upkeeps = {
        entry.card_name(nth)
        for entry in merged.added + merged.changed
        for nth in range(len(entry.faces))
        if any(parts_within(entry.card(nth).abilities, CumulativeUpkeep))
    }
    return {
        "read": len(collection or ()),
        "added": len(merged.added),
        "changed": len(merged.changed),
        "cumulative_upkeep": sorted(upkeeps - BY_NAME.keys()),
        "unread_upkeep": sorted(unread - BY_NAME.keys()),
        "index": str(imported_path()),
        "damaged_index": str(merged.set_aside) if merged.set_aside else None,
    }
