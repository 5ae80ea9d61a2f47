"""The definitions against the Oracle data."""

import json

import pytest

from cumulative_upkeep.cards import BY_NAME, COMPANIONS, UPKEEP_CARDS
from cumulative_upkeep.model.cost import mana
from tests.shared import shared


@pytest.fixture(scope="module")
def oracle():
    files = (shared(f"data/{name}.json") for name in ("cards", "companions"))
    return {row["name"]: row for file in files for row in json.loads(file.read_text("utf-8"))}


def test_each_group_has_exactly_the_listed_cards(oracle):
    groups = {None: UPKEEP_CARDS, **COMPANIONS}
    defined = {card.name: group for group, cards in groups.items() for card in cards}
    assert defined == {name: row.get("group") for name, row in oracle.items()}


def test_costs_types_and_sizes_are_the_printed_ones(oracle):
    def number(text):
        return int(text) if text and text.isdigit() else None

    for name, row in oracle.items():
        card = BY_NAME[name]
        types = row["type"].replace("Summon", "Creature").replace("—", "").split()
        assert card.mana_cost == (mana(row["manaCost"]) if row["manaCost"] else None), name
        assert [*card.supertypes, *card.types, *card.subtypes] == types, name
        assert (card.power, card.toughness) == (number(row["power"]), number(row["toughness"]))


def test_82_cards_have_the_keyword_with_36_different_costs():
    costs = [upkeep.cost for card in UPKEEP_CARDS for upkeep in card.upkeeps]
    assert (len(costs), len(set(costs))) == (82, 36)
