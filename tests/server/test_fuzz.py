from tests.fuzz.api import fuzz


def test_no_request_gets_a_server_error_or_an_undescribed_answer(server):
    statuses = fuzz(server, round=1, examples=5)
    assert max(statuses) < 500
    assert min(statuses[200], statuses[400]) > 20
