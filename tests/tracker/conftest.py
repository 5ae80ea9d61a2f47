import pytest

from tests.tracker.sitting import Sitting, open_tracker


@pytest.fixture
def tracker(tmp_path):
    tracker = open_tracker(tmp_path)
    yield tracker
    tracker.store.close()


@pytest.fixture
def table(tracker):
    return Sitting.new(tracker)
