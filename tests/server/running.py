"""`upkeep serve` as a process of its own, on loopback, with a data folder of its own."""

import json
import subprocess
import sys
from pathlib import Path
from uuid import uuid4

import httpx


class Served:
    def __init__(self, folder, *flags):
        self.folder, self.flags, self.port = Path(folder), flags, 0
        self.errors = self.folder / "stderr.txt"
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def start(self):
        """Start it, on the same port as before."""
        self.folder.mkdir(parents=True, exist_ok=True)
        options = ["--json", "--port", str(self.port), "--data", str(self.folder), *self.flags]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "cumulative_upkeep", "serve", *options],
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        line = self.process.stdout.readline()
        assert line, self.errors.read_text()
        self.url = json.loads(line)["url"].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()

    def table(self, *players, **settings):
        new = {"players": list(players or ("North", "South")), **settings}
        return Remote(self.http, self.http.post("/api/tables", json=new).json())


class Remote:
    """A table, as a bot would use it."""

    def __init__(self, http, view):
        self.http, self.view = http, view
        self.path = f"/api/tables/{view['id']}"

    def send(self, do, **given):
        command = {"do": do, "version": self.view["version"], "request": uuid4().hex, **given}
        response = self.http.post(f"{self.path}/commands", json=command)
        if response.is_success:
            self.view = response.json()
        return response

    def do(self, do, **given):
        response = self.send(do, **given)
        assert response.is_success, response.text
        return self.view

    def has(self, player, card, **given):
        return self.do("add", player=player, card=card, already_there=True, **given)

    def read(self):
        self.view = self.http.get(self.path).json()
        return self.view
