"""Build the built-in card index: `python tools/build_index.py ../shared/data`.

Today's Oracle file gives the facts. The older AllPrintings gives what that lacks: translations,
second faces and colour indicators. The same files give the same index.
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cumulative_upkeep.catalog.entry import Entry
from cumulative_upkeep.catalog.importer.collect import Collection
from cumulative_upkeep.catalog.index import pack
from cumulative_upkeep.catalog.shelf import BUILT_IN


def read(path: Path) -> dict[str, Entry]:
    with path.open("rb") as file:
        return {entry.name: entry for entry, _ in Collection(file) if entry.faces[0].type_line}


def with_colors(new: Entry, old: Entry) -> Entry:
    """The Oracle file states no colours, and a cost does not show a colour indicator."""
    faces = (
        replace(face, colors=was.colors) if was.type_line and was.cost == face.cost else face
        for face, was in zip(new.faces, old.faces, strict=True)
    )
    return replace(new, faces=tuple(faces))


def combine(oracle: dict[str, Entry], printings: dict[str, Entry]) -> Iterator[Entry]:
    for name, entry in oracle.items():
        old = printings.get(name)
        yield with_colors(entry, old).updated(old, keep_facts=True) if old else entry
    yield from (entry for name, entry in printings.items() if name not in oracle)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds oracle-YYYY-MM* and AllPrintings*")
    parser.add_argument("--out", type=Path, default=BUILT_IN)
    arguments = parser.parse_args()
    oracle = max(arguments.data.glob("oracle-????-??*"), default=None)
    printings = max(arguments.data.glob("AllPrintings*"), default=None)
    if oracle is None or printings is None:
        parser.error(f"{arguments.data} lacks oracle-YYYY-MM* or AllPrintings*")
    entries = list(combine(read(oracle), read(printings)))
    data = pack(entries, date=re.findall(r"\d{4}-\d\d", oracle.name)[0])
    partial = arguments.out.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(arguments.out)
    print(f"{arguments.out}: {len(entries):,} cards, {len(data):,} bytes")


if __name__ == "__main__":
    main()
