"""Every document of the reference scenarios, one test each."""

import pytest

from cumulative_upkeep.formats.scenario import read_scenarios
from cumulative_upkeep.service.check import failures
from cumulative_upkeep.service.voices import voice
from tests.shared import SHARED, shared


def scenarios():
    for path in sorted((SHARED / "scenarios").glob("*.yaml")):
        for scenario in read_scenarios(path.read_bytes(), path.name):
            yield pytest.param(scenario, id=f"{path.stem}: {scenario.title}")


def test_the_reference_scenarios_are_there():
    assert list(shared("scenarios").glob("*.yaml"))


@pytest.mark.parametrize("scenario", list(scenarios()))
def test_its_expectations_hold(scenario):
    assert scenario.expect
    assert [failure["text"] for failure in failures(scenario, voice())] == []
