"""Whatever a file holds, the answer is a deck or a clear refusal."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cumulative_upkeep.explain.errors import error_text
from cumulative_upkeep.explain.messages import LANGUAGES
from cumulative_upkeep.formats.deck import read_cards, read_deck
from cumulative_upkeep.model.errors import InputError
from cumulative_upkeep.service.voices import voice

ENTITIES = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><d>&b;</d>'
REFUSED = {
    "nothing": ("", "deck-empty", None),
    "comments": ("// Sideboard\n# none yet", "deck-empty", None),
    "a maybeboard": ("Maybeboard\n1 Island", "deck-empty", None),
    "a typo": ("\n4 Mystic Remorra", "deck-empty-close", 2),
    "other JSON": ('{"a": null}', "deck-empty-unknown", 1),
    "cut XML": ("<Deck>\n<Cards Name=", "deck-xml", 2),
    "entities": (ENTITIES, "deck-xml-entities", 1),
    "cut JSON": ('{"mainBoard":\n[', "deck-json", 2),
    "size": ("1" * 5_000_001, "deck-bytes", None),
    "lines": ("1 Island\n" * 20_001, "deck-lines", None),
    "entries on one line": ("1 Island, " * 20_002, "deck-lines", None),
    "elements": ("<a>" + "<b/>" * 20_000, "deck-lines", None),
    "unknown lines": ("1 Island\n" + "1 Qzx\n" * 5001, "deck-unknown", 2002),
    "containers": ("[" + "[]," * 200_000, "deck-containers", None),
    "nested JSON": ("[" * 100_000, "deck-nesting", None),
    "nested XML": ("<a>" * 1000, "deck-nesting", None),
    "a count": (f"1 Swamp\n{10**18} Island", "deck-cards", 2),
    "many digits": ('[{"name": "Island", "count": 1' + "0" * 9000 + "}]", "deck-cards", 1),
    "a sum": ("60000 Island\n60000 Swamp", "deck-cards", 2),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_file_the_line_and_the_cause(case):
    text, cause, line = REFUSED[case]
    with pytest.raises(InputError) as refusal:
        read_deck(text, "list.txt")
    error = refusal.value
    assert (error.details.get("what", error.key), error.file, error.line) == (
        cause,
        "list.txt",
        line,
    )
    for language in LANGUAGES:
        assert error.key not in error_text(error, voice(language))


def test_many_unknown_lines_are_all_listed_but_not_all_searched():
    deck = read_deck("1 Island\n" + "".join(f"1 Mystic Remorra{n}\n" for n in range(1500)))
    assert [line.line for line in deck.unknown] == list(range(2, 1502))
    assert deck.unknown[0].suggestions and not deck.unknown[-1].suggestions


PIECES = st.sampled_from(
    [
        *"\n\n\n\n ,;\t|\"'#*[](){}<>/:-x²٣\ud800",
        *("1 ", "99 ", "0 ", "Island", "1 Island\n", "1 Brago, King Eternal", "Bird Token"),
        *("SB: ", "Sideboard", "Commander", "Companion", "Tokens", "Lands", "About", "Name,Qty\n"),
        *("<Deck>", "</Deck>", '<card name="Island" number="', '"/>', "&", "*CMDR*", "//"),
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=3), max_size=25).map("".join)
KEYS = st.sampled_from(["data", "name", "count", "mainBoard", "commander", "cards", "card", "x"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.just("Island") | PIECES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@settings(max_examples=300)
@given(TEXTS | st.binary() | VALUES.map(json.dumps))
def test_any_file_gives_a_deck_or_a_refusal(data):
    try:
        deck = read_deck(data, "list.txt")
    except InputError as error:
        assert error.file == "list.txt"
    else:
        assert deck.main or deck.sideboard or deck.commanders
        assert all(count > 0 for _, count in deck.main + deck.sideboard)


@given(TEXTS)
def test_any_edit_gives_cards_or_a_refusal(text):
    with suppress(InputError):
        assert read_cards(text)
