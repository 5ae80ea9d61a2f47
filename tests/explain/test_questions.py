"""Questions and options, as the tracker shows them."""

from typing import get_args

import pytest

from cumulative_upkeep.engine.game import Game
from cumulative_upkeep.engine.setup import new_state
from cumulative_upkeep.explain.decisions import is_forced, option_text, question
from cumulative_upkeep.explain.messages import LANGUAGES
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.scenario import scenario_from
from cumulative_upkeep.model import action
from cumulative_upkeep.model.decision import About, Distribute, Number, Order, Pick, Word

ENGLISH = Voice()


def first_question(*battlefield, **north):
    players = {"North": {"battlefield": list(battlefield), **north}}
    game = Game(new_state(scenario_from({"players": players}).position))
    game.do(action.Begin("North"))
    if game.decision is None:
        game.do(action.Resolve())
    return game


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_that_can_be_asked_has_a_question_of_its_own(language):
    asked = {question(Pick("North", about, None, ()), Voice(language)) for about in get_args(About)}
    assert len(asked) == len(get_args(About))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_word_has_a_label_of_its_own(language):
    words = [Word("color", letter) for letter in "WUBRGC"]
    words += [Word("land-type", "Island"), Word("land-type", "Desert"), Word("counter", "age")]
    words += [Word("mode", "1"), Word("coin", "win"), Word("coin", "lose"), Word("untracked")]
    assert len({option_text(word, Voice(language)) for word in words}) == len(words)


def test_a_payment_names_the_card_and_the_whole_cost():
    game = first_question({"card": "Gallowbraid", "age": 2})
    text = question(game.decision, ENGLISH)
    assert text == "Gallowbraid: Pay the cumulative upkeep? The whole cost: pay 3 life."


def test_a_cost_that_cannot_be_paid_says_what_is_missing():
    game = first_question({"card": "Gallowbraid", "age": 2}, life=2)
    assert "it takes 3 life, with 2 available" in question(game.decision, ENGLISH)


def test_two_permanents_of_a_name_are_told_apart():
    game = first_question("Polar Kraken", "Island", {"card": "Island", "counters": {"age": 1}})
    game.answer(True)
    assert question(game.decision, ENGLISH) == "Polar Kraken: What do you sacrifice? Choose one."
    labels = [option_text(option, ENGLISH) for option in game.decision.options]
    assert labels == ["Island (North)", "Island (North, 1 age counter)"]


def test_triggers_to_be_ordered_show_their_costs_and_who_granted_them():
    game = first_question("Gallowbraid", {"card": "Mana Chains", "attached_to": "Gallowbraid"})
    assert {option_text(item, ENGLISH) for item in game.decision.items} == {
        "The cumulative upkeep of Gallowbraid — Pay 1 life",
        "The cumulative upkeep of Gallowbraid (from Mana Chains) — {1}",
    }


@pytest.mark.parametrize(
    ("decision", "forced"),
    [
        (Pick("North", "target", None, ("South",)), True),
        (Pick("North", "target", None, ("South",), optional=True), False),
        (Distribute("North", "gain-life", None, ("South", "East"), (3, 0), 3, 3), True),
        (Distribute("North", "gain-life", None, ("South", "East"), (2, 1), 3, 3), True),
        (Distribute("North", "gain-life", None, ("South", "East"), (3, 1), 3, 3), False),
        (Distribute("North", "divide", None, ("South",), (3,), 0, 3), False),
        (Number("North", "x", None, 0, 0), True),
        (Number("North", "x", None, 0, 1), False),
        (Order("North", "library", None, ()), True),
    ],
)
def test_a_question_is_forced_only_when_it_has_one_answer(decision, forced):
    assert is_forced(decision) is forced
