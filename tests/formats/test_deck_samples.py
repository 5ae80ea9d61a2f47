"""Real deck files, and the same files saved in other ways."""

import json

import pytest

from cumulative_upkeep.formats.deck import read_deck
from cumulative_upkeep.service.deck import describe
from tests.shared import shared

SAVED = {
    "as found": None,
    "UTF-16 with CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252", "replace"),
    "capitals": lambda text: text if text.startswith("<") else text.upper(),
    "a title": lambda text: text if text.startswith("<") else f"North's list\n\n{text}",
    "padding": lambda text: "\n" + text.replace("\n", " \n") + "\n\n",
}


@pytest.mark.parametrize("way", SAVED)
def test_every_sample_reads_as_labelled(way):
    labels = json.loads(shared("decks/expected.json").read_text(encoding="utf-8"))
    results = {}
    for name in labels:
        path = shared(f"decks/{name}")
        save = SAVED[way]
        data = save(path.read_text(encoding="utf-8-sig")) if save else path.read_bytes()
        results[name] = describe(read_deck(data))
    assert results
    assert results == {name: label | {"unknown": []} for name, label in labels.items()}
