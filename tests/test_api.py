"""The application by itself, as a host without threads, processes or sockets would call it."""

import json
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from cumulative_upkeep.api import Api, Host, Request
from cumulative_upkeep.tracker import commands
from cumulative_upkeep.tracker.step import step
from tests.tracker.sitting import Sitting, open_tracker, stopped

A_WHOLE_EVENING = """
import json, os, pathlib, sys, threading, time
def refuse(*_): raise AssertionError("a host's business")
threading.Thread.start = os.fork = refuse
del time.thread_time
sys.modules.update(dict.fromkeys(["fastapi", "starlette", "uvicorn", "multiprocessing", "numpy"]))
from cumulative_upkeep.api import Api, Request
api = Api(pathlib.Path(sys.argv[1]))
def ask(method, path, body=None, **query):
    reply = api.handle(Request(method, path, list(query.items()), json.dumps(body).encode()))
    assert reply.status < 300, reply
    return json.loads(reply.body)
table = "/api/tables/" + ask("POST", "/api/tables", {"players": ["North", "South"]})["id"]
taps = [
    {"do": "seat", "player": "North", "untracked": []},
    {"do": "add", "player": "North", "card": "Mystic Remora"},
    {"do": "add", "player": "North", "card": "Island"},
    {"do": "upkeep", "player": "North"},
]
for version, tap in enumerate(taps):
    ask("POST", table + "/commands", {"version": version, **tap})
print(ask("GET", table + "/advice", player="North")["keeps"])
print(ask("POST", table + "/commands", {"version": 4, "do": "pay"})["last"]["title"])
"""


@pytest.fixture
def api(tmp_path):
    with closing(Api(tmp_path, Host(now=lambda: 1234.5))) as api:
        yield api


def test_a_table_is_played_with_no_server_thread_or_process(tmp_path):
    printed = subprocess.check_output([sys.executable, "-c", A_WHOLE_EVENING, tmp_path], text=True)
    assert printed.splitlines() == ["['Mystic Remora']", "North pays for Mystic Remora"]


def test_the_time_is_the_hosts_and_so_is_waiting(api):
    opened = api.handle(Request("POST", "/api/tables", body=b'{"players": ["North", "South"]}'))
    table = json.loads(opened.body)
    assert table["last"]["time"] == 1234.5
    path = dict(opened.headers)["Location"]
    unchanged = api.handle(Request("GET", path, [("after", "0"), ("wait", "8")]))
    assert (unchanged.status, unchanged.awaits) == (204, (table["id"], 8))
    assert api.handle(Request("DELETE", path)).changed == table["id"]


@pytest.mark.parametrize(
    ("asked", "status", "words"),
    [
        (Request("GET", "/api/nothing"), 404, ""),
        (Request("PUT", "/api/owed"), 405, ""),
        (Request("GET", "/api/owed", [("age", "old")]), 400, "query.age"),
        (Request("GET", "/api/owed", [("card", "Island"), ("lang", "de")]), 400, "Insel"),
        (Request("POST", "/api/tables", body=b"\xff{"), 400, "can't be read"),
        (Request("POST", "/api/tables", body=b"[]"), 400, "body: Input should be"),
        (Request("POST", "/api/tables", body=b"[" * 99), 413, "16"),
    ],
)
def test_a_bad_request_gets_the_error_object(api, asked, status, words):
    reply = api.handle(asked)
    assert reply.status == status
    assert words in json.loads(reply.body)["error"]["message"]


def test_a_step_with_the_same_chance_comes_to_the_same(tmp_path):
    with closing(open_tracker(tmp_path)) as tracker:
        table = Sitting.new(tracker)
        table.has("North", "Karplusan Minotaur", age=5)
        table.do("upkeep", player="North")
        table.do("pay")
        snapshot = tracker.snapshot(table.id)
    flip = commands.parse({"do": "flip", "version": 0})
    first, again, other = (step(snapshot, flip, Random(seed), stopped) for seed in (1, 1, 2))
    assert first == again != other
