import pytest

from cumulative_upkeep.service.tracker.tables import Tracker
from tests.tracker.sitting import Sitting


@pytest.fixture
def tracker(tmp_path):
    tracker = Tracker(tmp_path)
    yield tracker
    tracker.store.close()


@pytest.fixture
def table(tracker):
    return Sitting.new(tracker)
