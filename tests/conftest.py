import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="session")
def _isolated_user(tmp_path_factory):
    """No test reads or writes the real data folder, or depends on the locale."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UPKEEP_DATA", str(tmp_path_factory.mktemp("data")))
        patch.setenv("LC_ALL", "C.UTF-8")
        patch.delenv("LANGUAGE", raising=False)
        yield
