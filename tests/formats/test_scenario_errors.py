"""Bad input gets the line, the cause and the fix, and never a traceback."""

import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cumulative_upkeep import InputError, LimitExceeded
from cumulative_upkeep.explain.errors import error_text
from cumulative_upkeep.formats.scenario import read_scenarios, scenario_from, shapes
from cumulative_upkeep.service.voices import voice

NORTH = "players:\n  North:\n"
BOARD = NORTH + "    battlefield:\n"
SCRIPT = NORTH + "script:\n"

SLIPS = [
    ("# nothing", None, "holds no scenario"),
    ("4 Mystic Remora", 1, "is a mapping"),
    ("title: x", 1, "“players” is missing"),
    ("players: {}", 1, "no players"),
    ("title: x\nplayer:\n  North:", 2, "Did you mean players?"),
    (NORTH + "    lfe: 3", 3, "Did you mean life?"),
    (NORTH + "    life: true", 3, "players.North.life: This must be a whole number"),
    (NORTH + "    life: 2.5", 3, "whole number"),
    (NORTH + "    hand: true", 3, "whole number"),
    (NORTH + "    hand: -1", 3, "cannot be negative"),
    (NORTH + "    life: 3\n    life: 4", 4, "already on line 3"),
    (NORTH + "    untracked: [manna]", 3, "Did you mean mana?"),
    (NORTH + "    commander_colors: [purple]", 3, "Unknown colour"),
    (NORTH + "\tlife: 3", 3, "tab"),
    (NORTH + "    life: 3\n   hand: 2", 4, "line up"),
    (NORTH + "    life: 3\n    hand 2\n    library: 1", 4, "colon"),
    (
        NORTH + "    hand: [Island\nscript: []",
        4,
        "“]” is missing in the brackets that open on line 3",
    ),
    (NORTH + '    hand: "Island\n\n', 3, "never closed"),
    (NORTH + "    life: \x07", 3, "U+0007"),
    (NORTH + "    life: !!python/name:os.system", 3, "tags are not read"),
    ("players:\n  North: &a {life: 1}\n  South: *a", 3, "aliases"),
    ("rules: 1999\n" + NORTH, 1, "current, 2009, 2006"),
    (BOARD + "    - Island\n    - Mystic Remoraa", 5, "Did you mean Mystic Remora"),
    (BOARD + "    - -2 Island", 4, "cannot be negative"),
    (BOARD + "    - {card: Island, age: -1}", 4, "cannot be negative"),
    (BOARD + "    - {card: Island, tapped: 1}", 4, "true or false"),
    (BOARD + "    - {card: Island, age: 1, counters: {age: 2}}", 4, "different numbers"),
    (BOARD + "    - {age: 1}", 4, "“card” is missing"),
    (BOARD + "    - Lightning Bolt", 4, "not a permanent"),
    (BOARD + "    - {card: Island, id: South}", 4, "already names"),
    (BOARD + "    - {card: Island, id: a}\n    - {card: Forest, id: a}", 5, "already names"),
    (BOARD + "    - {card: Mana Chains, attached_to: Hill Giant}", 4, "not on the battlefield"),
    (BOARD + "    - {card: Chisei, Heart of Oceans}", 4, '"Chisei, Heart of Oceans"'),
    (BOARD + "    - Circle of Protection: Red", 4, '"Circle of Protection: Red"'),
    (NORTH + "    hand: [Island, 2 Chisei, Heart of Oceans]", 3, '"Chisei, Heart of Oceans"'),
    (SCRIPT + "- add_mana: {G}", 4, 'in quotes, with any text around it: "{G}"'),
    (SCRIPT + "- spend: {1}{R}", 4, '"{1}{R}"'),
    (SCRIPT + "- {pay: Island, using: [{W}, {U}]}", 4, '"{W}"'),
    ("cards: {Idol: {type: Artifact, text: Cumulative upkeep {2}}}", 1, '"{2}"'),
    (SCRIPT + '- add_mana: "{2}"', 4, "C for colourless"),
    (
        SCRIPT + "- upkeep: North\n- upkep: North",
        5,
        "step 2: Unknown step “upkep”. Did you mean upkeep?",
    ),
    (SCRIPT + "- upkeep: Nort", 4, "Did you mean North?"),
    (SCRIPT + "- upkeep: North\n- null", 5, "step 2: script: This step does not say"),
    (SCRIPT + "- upkeep:", 4, "has no value"),
    (SCRIPT + "- with: [Island]", 4, "does not say what to do"),
    (SCRIPT + "- upkeep: North\n  pay: Island", 4, "two steps"),
    (SCRIPT + "- pay: Island\n  order: []", 5, "Unknown key “order”"),
    (SCRIPT + "- give: Island", 4, "“to” is missing"),
    (SCRIPT + "- destroy: fsh", 4, "Unknown card or id"),
    (SCRIPT + "- {resolve: 1, choose: [zzqq]}", 4, "no id, player, card, colour or land type"),
    (NORTH + "expect:\n  outcomes: [payed]", 4, "Did you mean paid?"),
    (NORTH + "expect:\n  permanents: {Mystic Remoraa: gone}", 4, "Did you mean Mystic Remora"),
    (NORTH + "expect:\n  players: {East: {life: 1}}", 4, "no player “East”"),
]


@pytest.mark.parametrize(("text", "line", "advice"), SLIPS, ids=[slip[2] for slip in SLIPS])
def test_a_slip_is_placed_and_explained(text, line, advice):
    with pytest.raises(InputError) as caught:
        read_scenarios(text, "game.yaml")
    error = caught.value
    assert (error.file, error.line) == ("game.yaml", line)
    assert advice in str(error)
    worded = {error_text(error, voice(language)) for language in ("en", "fr", "de")}
    assert len(worded) == 3
    assert not any("scenario-" in text for text in worded)


@pytest.mark.parametrize(
    ("text", "what"),
    [
        ("#" * 2_000_001, "scenario-bytes"),
        ("a: " + "[" * 100_000, "scenario-nesting"),
        ("a: [" + "1," * 200_000, "scenario-values"),
        ("---\n" * 6000, "scenario-documents"),
        (NORTH + "    life: " + "9" * 5000, "scenario-digits"),
        (NORTH + "    life: 1e99", "life"),
        (NORTH + "    library: 1000000000000000000", "zone"),
        (NORTH + "    library: [60000 Island, 60000 Forest]", "zone"),
        (BOARD + "    - 1000000000000000000 Island", "copies"),
        (BOARD + "    - {card: 10000 Island, count: 10000}", "copies"),
        (BOARD + "    - {card: Island, value: 1e999}", "scenario-worth"),
        (BOARD + "    - " + "a" * 1000, "scenario-name"),
        ("players: {a: , b: , c: , d: , e: , f: , g: }", "players"),
        (SCRIPT + "- {upkeep: North, order: [999999999 Island]}", "stack"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_file_past_a_limit_is_refused(text, what):
    with pytest.raises(LimitExceeded) as caught:
        read_scenarios(text)
    assert caught.value.details["what"] == what
    assert "Past the limit" in str(caught.value)


def test_parsed_data_that_holds_itself_is_too_deep():
    data = {"players": {}}
    data["players"]["North"] = data
    with pytest.raises(LimitExceeded):
        scenario_from(data)


def test_half_of_a_surrogate_pair_is_no_text():
    with pytest.raises(InputError, match=r"U\+D800"):
        scenario_from({"players": {"North": {"life": "\ud800"}}})


def test_parsed_data_has_no_lines_so_its_error_names_the_keys_and_the_step():
    with pytest.raises(InputError, match=r"step 2: script\.change: .* not “much”"):
        scenario_from(
            {"players": {"N": {}}, "script": [{"upkeep": "N"}, {"life": "N", "change": "much"}]}
        )


MODELS = [shape for shape in vars(shapes).values() if hasattr(shape, "known_keys")]
KEYS = sorted({key for model in MODELS for key in model.known_keys()} | {"mode", "x", "North"})
WORDS = ["North", "Island", "2 Island", "-1 Island", "{G}", "all", "gone", "win", "", "²", "3"]
PLAIN = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(WORDS)
VALUES = st.recursive(
    PLAIN | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2)
    ),
    max_leaves=5,
)


def keyed(model, **required):
    keys = st.dictionaries(st.sampled_from(model.known_keys()), VALUES, max_size=2)
    return keys.map(lambda given: required | given)


STEPS = st.sampled_from(sorted(shapes.VERBS)).flatmap(
    lambda verb: st.fixed_dictionaries(
        {verb: st.sampled_from(WORDS[:2]) | VALUES},
        optional=dict.fromkeys((*shapes.VERBS[verb], "choose", "flips"), VALUES),
    )
)
SCENARIOS = st.one_of(
    keyed(shapes.Scenario, players={"North": {}}),
    keyed(shapes.Player).map(lambda player: {"players": {"North": player}}),
    keyed(shapes.Permanent, card="Island").map(
        lambda one: {"players": {"N": {"battlefield": [one]}}}
    ),
    keyed(shapes.Homemade, type="Creature").map(
        lambda one: {"players": {"N": {}}, "cards": {"X": one}}
    ),
    STEPS.map(lambda step: {"players": {"North": {}}, "script": [step]}),
    keyed(shapes.ExpectedPlayer).map(
        lambda player: {"players": {"N": {}}, "expect": {"players": {"N": player}}}
    ),
)


@contextlib.contextmanager
def a_result_or_a_worded_error():
    try:
        yield
    except InputError as error:
        assert error.key not in str(error)


@settings(max_examples=150)
@given(SCENARIOS)
def test_any_data_gives_a_scenario_or_a_clear_error(data):
    with a_result_or_a_worded_error():
        scenario_from(data)
    with a_result_or_a_worded_error():
        read_scenarios(json.dumps(data))


TOKENS = [*"[]{}:,-?*&!|>'\"#%@\\\t\n ", "\n  ", ": ", "- ", "---", "players", "1", "\x85", "\\U"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(TOKENS) | st.text(max_size=2), max_size=20).map("".join))
def test_any_text_gives_a_scenario_or_a_clear_error(text):
    with a_result_or_a_worded_error():
        read_scenarios(text)
