"""Where the rules leave a case open, the engine takes the reading that the manual gives."""

from pathlib import Path

import pytest

from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.formats.scenario import read_scenarios
from cumulative_upkeep.service.check import failures

READINGS = read_scenarios((Path(__file__).parent / "readings.yaml").read_bytes(), "readings.yaml")


@pytest.mark.parametrize("scenario", READINGS, ids=lambda scenario: scenario.title)
def test_a_reading_plays_out(scenario):
    assert scenario.expect
    assert [failure["text"] for failure in failures(scenario, Voice())] == []
