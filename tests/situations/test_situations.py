"""Our own scenarios, one test each."""

from pathlib import Path

import pytest

from cumulative_upkeep.formats.scenario import read_scenarios
from cumulative_upkeep.service.check import failures
from cumulative_upkeep.service.voices import voice

SCENARIOS = [
    scenario
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for scenario in read_scenarios(path.read_bytes(), path.name)
]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.title)
def test_situation(scenario):
    assert scenario.expect
    assert [failure["text"] for failure in failures(scenario, voice())] == []
