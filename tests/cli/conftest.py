import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cumulative_upkeep.cli import main


class Upkeep:
    """The command, run in this process, or in its own with `process`."""

    def __call__(self, *words, input=None, env=None):
        return CliRunner().invoke(main, words, input=input, env=env, catch_exceptions=False)

    def json(self, *words, input=None, status=0):
        result = self(*words, "--json", input=input)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    def process(self, *words, env=None, python=(), **streams):
        return subprocess.Popen(
            [sys.executable, *python, "-m", "cumulative_upkeep", *words],
            env=os.environ | (env or {}),
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )


@pytest.fixture
def upkeep(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
    return Upkeep()
