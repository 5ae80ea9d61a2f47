"""A battlefield typed in one line."""

import pytest

from cumulative_upkeep import InputError
from cumulative_upkeep.formats.board import Surroundings, read_board


def entries(text):
    return read_board(text).position.seats[0].battlefield


def listed(text):
    return [(one.copies, one.card.name, dict(one.counters).get("age", 0)) for one in entries(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Mystic Remora age 2, Braid of Fire age 1, 3 Island",
        "mystic remora (age 2);braid of fire age:1 ,, 3x island,",
        "Mystic Remora âge 2, Tresse de feu âge 1, 3 Île",
        "Mystic Remora Alter 2\nBraid of Fire Alter 1\n3 Insel",
    ],
)
def test_a_board_in_any_language_and_style(text):
    assert listed(text) == [(1, "Mystic Remora", 2), (1, "Braid of Fire", 1), (3, "Island", 0)]


def test_a_name_keeps_its_comma():
    assert listed("Island, Chisei, Heart of Oceans age 1, Forest") == [
        (1, "Island", 0),
        (1, "Chisei, Heart of Oceans", 1),
        (1, "Forest", 0),
    ]


def test_two_names_are_not_joined_into_a_third():
    with pytest.raises(InputError, match="Goat"):
        read_board("Mountain, Goat")


def test_marks_come_in_any_order():
    (one,) = entries("2 Gallowbraid value 2.5 tapped age 3")
    assert (one.copies, one.value, one.tapped, one.counters) == (2, 2.5, True, (("age", 3),))


def test_an_aura_brings_the_host_that_is_not_listed():
    chains, giant = entries("Mana Chains on Hill Giant")
    assert (chains.attached_to, giant.card.name) == ("Hill Giant", "Hill Giant")
    assert len(entries("Hill Giant, Mana Chains on Hill Giant")) == 2


def test_an_aura_with_no_host_is_on_something_untracked():
    assert read_board("Mind Harness age 1").position.seats[0].player.untracked == {"creatures"}
    assert read_board("Mystic Remora").position.seats[0].player.untracked == set()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (" , ", "empty"),
        ("Mystic Remoraa age 2, Island", "Did you mean Mystic Remora"),
        ("Mana Chains on Hill Gaint", "Did you mean Hill Giant"),
        ("Mana Chains on 2 Hill Giant", "2 Hill Giant"),
        ("Mystic Remora age -1", "0 or more"),
        ("Mystic Remora age 1 age 2", "twice"),
        ("-3 Island", "1 or more"),
        ("Lightning Bolt", "not a permanent"),
        ("Mystic Remora age 1000000000000", "Past the limit"),
        ("Island, " * 2000, "Past the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_is_explained(text, advice):
    with pytest.raises(InputError, match=advice):
        read_board(text)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("The One Ring burden 3", "counters", (("burden", 3),)),
        ("The One Ring Bürde 3", "counters", (("burden", 3),)),
        ("Gemstone Mine mine 1 engagée", "counters", (("mining", 1),)),
        ("Gemstone Mine", "counters", (("mining", 3),)),
        ("Aboroth age 1 -1/-1 3", "counters", (("-1/-1", 3), ("age", 1))),
        ("Smokestack soot 2", "counters", (("soot", 2),)),
        ("Chrome Mox makes U/B", "makes", ("U", "B")),
        ("Chrome Mox produit bleu / noir", "makes", ("U", "B")),
        ("Chrome Mox erzeugt {U} getappt", "makes", ("U",)),
        ("Albino Troll echo", "echo", True),
        ("Soul Echo", "echo", False),
        ("Utopia Sprawl, Island, Tropical Island, Forest", "attached_to", "Tropical Island"),
        ("remora age 2", "name", "Mystic Remora"),
        ("One Ring", "name", "The One Ring"),
        ("Mystic Remora Altersmarken 3", "counters", (("age", 3),)),
        ("Trésor", "name", "Treasure Token"),
    ],
)
def test_a_permanent_has_what_is_said_of_it(text, key, value):
    entry = read_board(text).position.seats[0].battlefield[0]
    assert getattr(entry.card if key == "name" else entry, key) == value


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Mystic Remora agee 2", "Did you mean age"),
        ("The One Ring burdn 2", "Did you mean burden"),
        ("Island Sanctuary 2", "No card is named"),
        ("Mystic Remora Island 3", "No card is named"),
        ("Chrome Mox makes purple", "no mana"),
        ("Forest makes U", "No mana ability"),
        ("The One Ring counters 3", "Name the kind"),
        ("Land", "No card is named"),
        ("mox", "part of several names"),
    ],
)
def test_a_slip_is_not_taken_for_something_else(text, words):
    with pytest.raises(InputError, match=words):
        read_board(text)


def test_opponents_and_a_hand_and_debts_go_with_a_board():
    around = Surroundings.of(
        ["Null Rod, 2 Forest", ""],
        "Kinnan, Bonder Prodigy, 2 Island, 3",
        "Slaughter Pact, Rent {1}",
    )
    north, south, east = read_board("Mystic Remora", around=around).position.seats
    assert [(card and card.name, n) for card, n in north.player.hand] == [
        ("Kinnan, Bonder Prodigy", 1),
        ("Island", 2),
        (None, 3),
    ]
    assert [card.name for card in north.player.owes] == ["Slaughter Pact", "Rent"]
    assert (len(south.battlefield), east.player.name, east.battlefield) == (2, "East", ())
