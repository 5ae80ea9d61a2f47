"""The two indexes: the built-in one, and the user's, whose entries hide those of the same name."""

from functools import cache, lru_cache
from pathlib import Path

from .entry import Entry
from .folders import data_folder
from .index import Index
from .spelling import fold
from .stored import OLDEST_READINGS

BUILT_IN = Path(__file__).with_name("cards.index")


@cache
def built_in() -> Index:
    return Index(BUILT_IN)


def imported_path() -> Path:
    return _index_in(data_folder())


@lru_cache(maxsize=1)
def _index_in(folder: Path) -> Path:
    return folder / "cards.index"


def indexes() -> tuple[Index, ...]:
    """The built-in one first. A running server sees an import as soon as it is complete."""
    path = imported_path()
    try:
        status = path.stat()
    except OSError:
        return (built_in(),)
    return (built_in(), _opened(path, (status.st_ino, status.st_mtime_ns, status.st_size)))


@lru_cache(maxsize=1)
def _opened(path: Path, _version: tuple[int, ...]) -> Index:
    return Index(path)


def answering(key: str, among: tuple[Index, ...]) -> list[Entry]:
    """The entries with a name that folds to `key`."""
    found = (up_to_date(entry, index) for index in among for entry in index.answering(key))
    return list({entry.name: entry for entry in found}.values())


def up_to_date(entry: Entry, index: Index) -> Entry:
    """For a card that the built-in index knows, an old one gives only its names."""
    if index.format < OLDEST_READINGS and index is not built_in():
        for known in built_in().answering(fold(entry.name)):
            if known.name == entry.name:
                return known.updated(entry, keep_facts=True)
    return entry
