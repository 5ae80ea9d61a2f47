"""Every document of the reference scenarios and cases, one test each."""

import json

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

import cumulative_upkeep as upkeep
from cumulative_upkeep.cli import main as upkeep_command
from cumulative_upkeep.formats.scenario import read_scenarios, scenario_from
from cumulative_upkeep.service.check import failures
from cumulative_upkeep.service.voices import voice
from tests.shared import SHARED, shared


def scenarios():
    for path in [*sorted(SHARED.glob("scenarios/*.yaml")), *SHARED.glob("cases/boards.yaml")]:
        for scenario in read_scenarios(path.read_bytes(), path.name):
            yield pytest.param(scenario, id=f"{path.stem}: {scenario.title}")


def documents(name):
    for path in SHARED.glob(f"cases/{name}"):
        for document in YAML(typ="safe").load_all(path):
            yield pytest.param(document, id=document["title"])


def test_the_reference_scenarios_are_there():
    assert list(shared("scenarios").glob("*.yaml"))
    assert shared("cases/boards.yaml").is_file()
    assert shared("cases/doubts.yaml").is_file()


@pytest.mark.parametrize("scenario", list(scenarios()))
def test_its_expectations_hold(scenario):
    assert scenario.expect
    assert [failure["text"] for failure in failures(scenario, voice())] == []


@pytest.mark.parametrize("case", list(documents("doubts.yaml")))
def test_a_result_is_right_or_names_its_doubt(case):
    card, scenario = case["doubt"], {key: case[key] for key in case if key != "doubt"}
    refusal = None
    try:
        doubted = [doubt["card"] for doubt in upkeep.play(scenario)["doubts"]]
    except upkeep.IllegalMove as error:
        refusal = error
    if refusal:
        assert (refusal.rule, card in str(refusal)) == (None, True)
        assert "not executed" in str(refusal)
    elif card is None:
        assert doubted == []
    elif card not in doubted:
        assert "expect" in case
        assert failures(scenario_from(scenario), voice()) == []


@pytest.mark.parametrize("case", list(documents("plans.yaml")))
def test_a_plan_is_as_expected_and_its_script_plays_on_to_that(case, tmp_path):
    position = {"players": case["players"]}
    (tmp_path / "case.json").write_text(json.dumps(position))
    arguments = ["plan", str(tmp_path / "case.json"), "--json", *map(str, case.get("flags", []))]
    result = json.loads(CliRunner().invoke(upkeep_command, arguments).stdout)
    for key, expected in case["plan"].items():
        assert (sorted(result[key]) if isinstance(expected, list) else result[key]) == (
            sorted(expected) if isinstance(expected, list) else expected
        )
    played = position | {
        "script": [*result["script"], {"until": "end"}],
        "expect": case.get("after"),
    }
    assert failures(scenario_from(played), voice()) == []
