"""An error says where, what and by which rule."""

import pytest

from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.explain.errors import error_text
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.scenario import read_scenarios
from cumulative_upkeep.model import limits
from cumulative_upkeep.model.errors import IllegalMove, InputError, LimitExceeded
from cumulative_upkeep.service.play import run_scenario

SHORT_OF_MANA = """\
rules: {rules}
players:
  North: {{battlefield: [{{card: {card}, age: 2}}, {lands}]}}
script:
  - upkeep: North
  - pay: {card}
"""


def refusal(card="Mystic Remora", lands="2 Island", rules="current"):
    (scenario,) = read_scenarios(
        SHORT_OF_MANA.format(card=card, lands=lands, rules=rules), "a.yaml"
    )
    with pytest.raises(IllegalMove) as raised:
        run_scenario(scenario)
    return raised.value


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("en", ["a.yaml, line 6, step 2: ", "{3}", "2 available", "(rule 118.3)."]),
        ("fr", ["a.yaml, ligne 6, étape 2 : ", "{3}", "2 disponibles", "(règle 118.3)."]),
        ("de", ["a.yaml, Zeile 6, Schritt 2: ", "{3}", "verfügbar: 2", "(Regel 118.3)."]),
    ],
)
def test_an_illegal_payment_says_what_was_owed_what_was_there_and_the_rule(language, parts):
    text = error_text(refusal(), Voice(language))
    assert [part for part in parts if part not in text] == []


def test_enough_mana_of_the_wrong_colour_is_not_called_too_little():
    assert "doesn't fit" in error_text(refusal("Illusionary Wall", "5 Forest"), Voice())


def test_a_borrowed_rule_number_is_marked():
    assert error_text(refusal(rules=2006), Voice()).endswith("(rule 118.3, today's number).")


def test_a_limit_is_stated_with_its_noun():
    with pytest.raises(LimitExceeded) as raised:
        limits.STEPS.check(10_001)
    text = error_text(raised.value.at("long.yaml", 1234), Voice())
    assert text == "long.yaml, line 1234: Past the limit of 10,000 steps in a script."


def test_a_card_is_named_in_the_readers_language():
    error = InputError("position-not-a-permanent", card=BY_NAME["Lightning Bolt"])
    assert error_text(error, Voice("fr", {"Lightning Bolt": "Foudre"}.get)).startswith("Foudre ")


def test_a_key_with_no_message_still_shows_its_details():
    assert error_text(InputError("nowhere-known", name="X"), Voice()) == "nowhere-known (name: X)"
