"""The grammar against every Oracle text and every printing in the reference data."""

import json
import re

import pytest

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.catalog.grammar import find_upkeeps, own_upkeeps, read_upkeeps
from cumulative_upkeep.explain.costs import cost_text
from cumulative_upkeep.model.cost import PayLife, mana
from cumulative_upkeep.model.errors import InputError
from tests.shared import shared

GRANTED = {
    "Balduvian Shaman": mana("{1}"),
    "Breath of Dreams": mana("{1}"),
    "Decomposition": PayLife(1),
    "Dreams of the Dead": mana("{2}"),
    "Mana Chains": mana("{1}"),
    "Splintering Wind": mana("{G}"),
}


def load(name):
    return json.loads(shared(f"data/{name}.json").read_text(encoding="utf-8"))


def defined(name):
    return tuple(upkeep.cost for upkeep in BY_NAME[name].upkeeps)


def printings(language):
    for row in load("printed"):
        if row["language"] == language and (text := row["printed_text"]):
            # The English rows have an "o", and often a line break, before each mana symbol.
            artefact = r"(?:(?<![a-z])|(?<=[0-9WUBRG]))o(?:\n(?=[WUBRG](?![a-np-z]))|(?=[0-9]))"
            yield row, re.sub(artefact, "", text) if language == "English" else text


def test_each_oracle_text_gives_the_cost_of_its_definition():
    read = {card["name"]: own_upkeeps(card["text"]) for card in load("cards")}
    assert read == {name: defined(name) for name in read}
    assert sum(map(bool, read.values())) == 82


def test_a_granted_upkeep_is_read_and_is_not_the_card_s_own():
    granted = {
        card["name"]: instance.cost
        for card in load("cards")
        for instance in find_upkeeps(card["text"])
        if not instance.own
    }
    assert granted == GRANTED


def test_the_english_spelling_is_the_oracle_s():
    for card in load("cards"):
        for cost in read_upkeeps(card["text"]):
            assert cost_text(cost) in card["text"]


@pytest.mark.parametrize("language", ["English", "French", "German"])
@pytest.mark.parametrize("named", [True, False])
def test_every_printed_line_is_read_as_today_s_cost(language, named):
    wrong, lines = {}, 0
    for row, text in printings(language):
        name = row["name"]
        try:
            found = find_upkeeps(text, row["printed_name"] if named else None)
        except InputError as error:
            wrong[name, row["set"]] = error.details
            continue
        own = tuple(instance.cost for instance in found if instance.own)
        granted = {instance.cost for instance in found if not instance.own}
        if own != defined(name) or not granted <= {GRANTED.get(name)}:
            wrong[name, row["set"]] = found
        lines += len(own)
    assert wrong == {}
    assert lines >= 23
