"""The published JSON Schema says what the reader reads."""

import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from cumulative_upkeep.formats.scenario.schema import schema_text
from tests.shared import ROOT, shared

PUBLISHED = (ROOT / "docs" / "scenario.schema.json").read_text(encoding="utf-8")
VALIDATOR = Draft202012Validator(json.loads(PUBLISHED))


def test_the_published_schema_is_up_to_date():
    Draft202012Validator.check_schema(json.loads(PUBLISHED))
    advice = "python -m cumulative_upkeep.formats.scenario.schema > docs/scenario.schema.json"
    assert schema_text() == PUBLISHED, advice


@pytest.mark.parametrize("which", ["reference", "examples"])
def test_real_scenarios_fit_it(which):
    examples = ROOT / "src" / "cumulative_upkeep" / "examples"
    paths = sorted((shared("scenarios") if which == "reference" else examples).glob("*.yaml"))
    assert paths
    for path in paths:
        for document in YAML(typ="safe").load_all(path):
            assert [error.message for error in VALIDATOR.iter_errors(document)] == [], path.name


@pytest.mark.parametrize(
    "fault",
    [
        {"players": {"North": {"lfe": 3}}},
        {"players": {"North": {"battlefield": [{"card": "Island", "age": -1}]}}},
        {"script": [{"upkeep": "North", "pay": "Island"}]},
        {"script": [{"give": "Island"}]},
        {"script": [{"pay": "Island", "order": []}]},
        {"expect": {"outcomes": ["payed"]}},
    ],
)
def test_a_faulty_scenario_does_not(fault):
    assert VALIDATOR.is_valid({"players": {"North": None}})
    assert not VALIDATOR.is_valid({"players": {"North": None}} | fault)
