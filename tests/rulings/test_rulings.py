"""Every official ruling is played, or set aside with a reason.

A ruling goes by its card and its place among that card's rulings in rulings.json: `Eon Hub (2)`.
Most are scenarios; those that turn on events or on a question's shape are tests here.
"""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.scenario import read_scenarios, scenario_from
from cumulative_upkeep.model import action, event
from cumulative_upkeep.model.decision import Word
from cumulative_upkeep.service.check import failures
from cumulative_upkeep.service.play import run_scenario
from tests.shared import shared

HERE = Path(__file__).parent
SCENARIOS = [
    scenario
    for path in sorted((HERE / "scenarios").glob("*.yaml"))
    for scenario in read_scenarios(path.read_bytes(), path.name)
]
TESTED = set()


def named(reference):
    card, places = re.match(r"(.+?) \(([\d, ]+)\)", reference).groups()
    return {(card, int(place)) for place in places.split(",")}


def ruling(*references):
    TESTED.update(*map(named, references))
    return lambda test: test


def published():
    """Each ruling's text, by card and place."""
    places = Counter()
    texts = {}
    for row in json.loads(shared("data/rulings.json").read_text(encoding="utf-8")):
        places[row["name"]] += 1
        texts[row["name"], places[row["name"]]] = row["text"]
    return texts


def general(texts):
    """The ruling on the keyword itself, which many cards repeat word for word."""
    return {key for key, text in texts.items() if text == texts["Aboroth", 1]}


def played(north, south=(), script=({"upkeep": "North"},), **about_north):
    players = {
        "North": {"battlefield": list(north), **about_north},
        "South": {"battlefield": list(south)},
    }
    return run_scenario(scenario_from({"players": players, "script": list(script)}))


def only(kind, events):
    (found,) = [one for one in events if isinstance(one, kind)]
    return found


def resolve_all(game):
    while game.stack:
        game.do(action.Resolve())


def test_every_ruling_is_played_or_set_aside_and_none_is_both():
    texts = published()
    covered = TESTED.union(general(texts), *(named(scenario.title) for scenario in SCENARIOS))
    set_aside = {
        (card, place)
        for cards in YAML(typ="safe").load(HERE / "out_of_scope.yaml").values()
        for card, places in cards.items()
        for place in places
    }
    assert covered & set_aside == set()
    assert covered | set_aside == set(texts)


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.title)
def test_a_ruling_plays_out(scenario):
    assert scenario.expect
    assert [failure["text"] for failure in failures(scenario, Voice())] == []


def test_each_card_with_the_general_ruling_gets_a_fourth_counter_and_may_go_unpaid():
    for card, _ in sorted(general(published())):
        script = [{"upkeep": "North"}, {"decline": card}]
        lands = ["8 Taiga", "8 Tundra", "8 Swamp"]
        game = played([{"card": card, "age": 3}, *lands], ["Hill Giant"], script, hand=4).game
        assert only(event.UpkeepDue, game.events).price.times == 4, card
        assert only(event.UpkeepEnded, game.events).outcome == "declined", card
        assert only(event.Left, game.events).permanent.name == card
        assert not any(permanent.tapped for permanent in game.state.permanents), card


@ruling("Mwonvuli Ooze (2)")
def test_an_unpaid_ooze_grows_before_it_goes():
    game = played(
        [{"card": "Mwonvuli Ooze", "age": 1}], script=[{"life": "North", "change": 1}]
    ).game
    game.do(action.Begin("North"))
    assert game.characteristics(game.permanent("Mwonvuli Ooze")).power == 3
    game.do(action.Resolve())
    assert game.characteristics(game.permanent("Mwonvuli Ooze")).power == 5
    game.answer(False)
    assert only(event.Left, game.events).permanent.age == 2


@ruling("Hardened Scales (3)")
def test_whoever_controls_the_creature_orders_the_effects_on_its_counters():
    north = ["Vorinclex, Monstrous Raider"]
    game = played(north, ["Grizzly Bears", "Hardened Scales"]).game
    game.do(action.ChangeCounters(game.permanent("Grizzly Bears").id, (("+1/+1", 1),), "North"))
    assert game.decision.player == "South"
    results = set()
    for order in game.legal_answers():
        attempt = game.copy()
        attempt.answer(order)
        results.add(attempt.permanent("Grizzly Bears").counters_of("+1/+1"))
    assert results == {3, 4}


@ruling("Illusionary Presence (1, 2)")
def test_landwalk_takes_a_real_land_type_and_snow_is_none():
    events = played(["Illusionary Presence", "Island"]).events
    (choice,) = [
        one.decision
        for one in events
        if isinstance(one, event.Assumed) and one.decision.about == "land-type"
    ]
    assert Word("land-type", "Island") in choice.options
    assert not {"Snow", "Island of Wak-Wak"} & {option.text for option in choice.options}


def core_dividing(north=()):
    """North's end step, as Magmatic Core asks where its 3 damage goes."""
    south = ["Savannah Lions", "Grizzly Bears", "Hill Giant"]
    script = [{"upkeep": "North"}, {"until": "main"}]
    game = played([{"card": "Magmatic Core", "age": 2}, "5 Mountain", *north], south, script).game
    game.do(action.Advance())
    return game


def damage(game):
    return [(one.to.name, one.amount) for one in game.events if isinstance(one, event.DamageDealt)]


@ruling("Magmatic Core (1)")
def test_the_damage_is_fixed_once_it_is_divided():
    game = core_dividing()
    game.answer({game.permanent("Hill Giant"): 3})
    game.do(action.ChangeCounters(game.permanent("Magmatic Core").id, (("age", -3),)))
    resolve_all(game)
    assert damage(game) == [("Hill Giant", 3)]


@ruling("Magmatic Core (4)")
def test_the_core_may_have_no_target():
    game = core_dividing()
    game.answer({})
    resolve_all(game)
    assert damage(game) == []


@ruling("Strionic Resonator (3)")
def test_a_copy_keeps_the_division_whatever_its_targets():
    game = core_dividing(["Strionic Resonator"])
    game.answer({game.permanent("Hill Giant"): 2, game.permanent("Grizzly Bears"): 1})
    game.do(action.Activate(game.permanent("Strionic Resonator").id))
    while game.decision or len(game.stack) > 1:
        if game.decision:
            game.answer(next(game.legal_answers()))
        else:
            game.do(action.Resolve())
    assert sorted(amount for _, amount in damage(game)) == [1, 2]


@ruling("Sustaining Spirit (3, 4)", "Platinum Emperion (8)")
@pytest.mark.parametrize(("card", "life"), [("Sustaining Spirit", 1), ("Platinum Emperion", 4)])
def test_damage_that_takes_no_life_is_still_dealt_in_full(card, life):
    game = played([card], script=[{"damage": "North", "amount": 9}], life=4).game
    assert only(event.DamageDealt, game.events).amount == 9
    assert not any(isinstance(one, event.DamagePrevented) for one in game.events)
    assert game.player("North").life == life


@ruling("Tombstone Stairwell (1)")
def test_every_players_zombies_arrive_before_anything_else_happens():
    players = {
        "North": {"graveyard": ["2 Hill Giant"], "battlefield": ["Tombstone Stairwell", "2 Swamp"]},
        "South": {"graveyard": ["Craw Wurm"]},
    }
    events = list(run_scenario(scenario_from({"players": players})).events)
    first, second = [at for at, one in enumerate(events) if isinstance(one, event.Entered)]
    assert second == first + 1
    assert [events[at].permanent.copies for at in (first, second)] == [2, 1]
