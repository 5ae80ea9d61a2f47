import pytest

from tests.server.running import Served


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("server")) as served:
        yield served
    assert served.errors.read_text() == ""
