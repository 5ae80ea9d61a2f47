"""Scenario files become positions and steps."""

import json

import pytest

from cumulative_upkeep import card
from cumulative_upkeep.formats.scenario import read_scenarios, scenario_from
from cumulative_upkeep.model import action
from cumulative_upkeep.model.decision import Assume, Word
from cumulative_upkeep.model.state import ALL_UNSEEN
from cumulative_upkeep.script import steps
from cumulative_upkeep.script.steps import Name, SourceName, TriggerName

REMORA = """\
title: Jötun's neighbour
players:
  North:
    life: 12
    battlefield:
      - {card: Mystic Remora, age: 2, id: fish}
      - 3 Island
script:
  - upkeep: North
  - pay: fish
"""


def read(text):
    (scenario,) = read_scenarios(text)
    return scenario


def step(text):
    return read(
        f"players: {{North: {{battlefield: [{{card: Tundra, id: dual}}]}}}}\nscript:\n- {text}"
    ).steps[0]


def named(name, copies=1):
    return Name(name, card(name), copies=copies)


def test_a_lone_player_gets_an_opponent_and_an_upkeep():
    north, south = read("players: {North: }"), read("players: {South: }")
    assert [seat.player.name for seat in north.position.seats] == ["North", "South"]
    assert [seat.player.name for seat in south.position.seats] == ["South", "North"]
    assert south.steps == (steps.Upkeep("South"),)


def test_an_entry_keeps_all_that_it_was_given():
    scenario = read("""
players:
  North:
    battlefield:
      - {card: 2 Insel, count: 3, tapped: yes, owner: south, value: 1.5}
      - {card: Illusionary Terrain, age: 2, counters: {"−1/−1": 3}, chosen: [Forêt, Sumpf, bleu]}
      - {card: Mana Chains, attached_to: jotun grunt}
      - Jötun Grunt
""")
    islands, terrain, chains, _ = scenario.position.seats[0].battlefield
    assert (islands.card.name, islands.copies, islands.tapped) == ("Island", 6, True)
    assert (islands.owner, islands.value) == ("South", 1.5)
    assert terrain.counters == (("-1/-1", 3), ("age", 2))
    assert terrain.chosen == ("Forest", "Swamp", "U")
    assert chains.attached_to == "Jötun Grunt"


def test_a_zone_mixes_names_counts_and_unnamed_cards():
    scenario = read("players: {North: {library: [Forest, 2, 3 Island, null], untracked: all}}")
    player = scenario.position.seats[0].player
    assert player.library == ((card("Forest"), 1), (None, 2), (card("Island"), 3), (None, 1))
    assert player.untracked == ALL_UNSEEN


def test_a_name_may_begin_with_a_number():
    scenario = read("cards: {3 Wishes: {type: Artifact}}\nplayers: {North: {hand: [3 Wishes]}}")
    ((wishes, copies),) = scenario.position.seats[0].player.hand
    assert (wishes.name, copies) == ("3 Wishes", 1)


def test_a_homemade_card_hides_the_real_one():
    scenario = read("cards: {Island: {type: Artifact}}\nplayers: {North: {battlefield: [island]}}")
    assert scenario.position.seats[0].battlefield[0].card.types == ("Artifact",)


def test_rule_numbers_and_editions_keep_their_digits():
    scenario = read("rules: 2009\nplayers: {North: }\nexpect: {cites: [614.10, 704.5, 702.21a]}")
    assert scenario.position.edition.name == "2009"
    assert [one.expected for one in scenario.expect] == ["614.10", "704.5", "702.21a"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("resolve: all", steps.ResolveStack()),
        ("until: draw", steps.Until("draw")),
        ("{life: South, change: -3}", steps.Report(action.ChangeLife("South", -3))),
        (
            "{counters: dual, remove: {age: 2}}",
            steps.Report(action.ChangeCounters(Name("dual"), (("age", -2),))),
        ),
        ("{activate: dual, ability: 2}", steps.ActivateAbility(Name("dual"), ability=2)),
        ("phase_out: Tundra", steps.Report(action.Affect("phase_out", named("Tundra")))),
        (
            "{mill: North, cards: [2 Island]}",
            steps.Report(action.MoveCards("mill", "North", ((card("Island"), 2),))),
        ),
        (
            "{damage: North, amount: 3, source: Lightning Bolt}",
            steps.Report(action.Damage(Name("North"), 3, named("Lightning Bolt"))),
        ),
        (
            '{spend: "{1}{U}", with: [2 Island, {card: dual, mana: "{U}"}]}',
            steps.Report(
                action.Spend(None, (("generic", 1), ("U", 1))),
                sources=(SourceName(named("Island", 2)), SourceName(Name("dual"), (("U", 1),))),
            ),
        ),
        (
            "copy: {card: Gallowbraid, from: Mana Chains}",
            steps.Report(
                action.AffectTrigger(
                    "copy", TriggerName(named("Gallowbraid"), named("Mana Chains"))
                )
            ),
        ),
    ],
)
def test_a_step_is_read_as_its_value(text, meant):
    assert step(text) == meant


def test_every_form_of_a_choice_for_a_counter():
    using = step('{pay: dual, using: [2 Island, "{W}", [Forest, null], 2, South]}').using
    assert using == (named("Island", 2), (("W", 1),), (named("Forest"), Name("")), 2, Name("South"))


def test_every_form_of_an_answer():
    answers = step(
        "{resolve: 1, flips: [win, {call: heads, lands: tails}], choose: [true, null, blau, "
        "{mode: 2}, {counter: age}, {x: 3}, {assume: Island}, {opponent: South}, {dual: 2}]}"
    )
    assert answers.flips == (True, False)
    assert answers.choose == (
        True,
        None,
        Name("blau", color="U"),
        Word("mode", "2"),
        Word("counter", "age"),
        steps.ChooseX(3),
        Assume(card("Island")),
        steps.Chooser("South"),
        steps.Shares(((Name("dual"), 2),)),
    )


def test_documents_know_their_lines_and_empty_ones_are_skipped():
    first, second = read_scenarios(f"---\n{REMORA}---\n# nothing\n---\n{REMORA}---\n", "two.yaml")
    assert (first.file, first.line, second.line) == ("two.yaml", 2, 15)
    assert [one.line for one in second.steps] == [23, 24]


@pytest.mark.parametrize(
    "saved",
    [
        REMORA.encode("utf-8-sig"),
        REMORA.encode("utf-16"),
        REMORA.encode("cp1252"),
        REMORA.replace("\n", "\r\n").encode(),
        REMORA.replace("\n", "\t\n").replace(": ", ":\t").encode(),
        REMORA.replace(" ", "\u00a0").encode(),
        REMORA.replace("12", '"12"').encode(),
    ],
    ids=["bom", "utf-16", "windows", "crlf", "tabs", "no-break spaces", "quoted number"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(REMORA)


def test_json_reads_like_the_data_that_it_holds():
    data = {"title": "🐟", "players": {"North": {"life": 7, "battlefield": ["Jötun Grunt"]}}}
    from_text, parsed = read(json.dumps(data, indent="\t")), scenario_from(data)
    assert (from_text.title, from_text.position) == (parsed.title, parsed.position)
    assert parsed.position.seats[0].player.life == 7


def test_json_from_a_chat_or_another_program_is_read():
    scenario = read(
        '```json\n{\n // old rules\n "rules": 2009.0, "players": {"North": {"life": 7.0,\n'
        ' "battlefield": [{"card": "Island", "value": "1.5"}]}}}\n```\n'
    )
    north = scenario.position.seats[0]
    assert (scenario.position.edition.name, north.player.life) == ("2009", 7)
    assert north.battlefield[0].value == 1.5


def test_a_part_that_is_ignored_is_not_judged():
    (scenario,) = read_scenarios(REMORA + "expect: {nonsense: 1}", ignore=["expect"])
    assert scenario.expect == ()


def test_a_game_far_larger_than_any_real_one_is_read():
    scenario = read(
        "players:\n  North:\n    life: 10000000\n    battlefield: [100000 Bird Token]\n"
        f"    library: [{'Island, Forest, ' * 5000}]\nscript:\n" + "- upkeep: North\n" * 2000
    )
    north = scenario.position.seats[0]
    assert (len(north.player.library), north.battlefield[0].copies) == (10_000, 100_000)
    assert len(scenario.steps) == 2000
