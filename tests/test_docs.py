"""The README and the manual, run as a reader would run them.

A `python` block is a doctest. In a `console` block each `$` line is run, and what follows it, if
anything, must be its output, with `...` or `…` for what is left out. A block whose first line is
`# name.ext` is saved under that name first.
"""

import doctest
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cumulative_upkeep.cli import main
from tests.server.running import Served
from tests.shared import ROOT, missing
from tools import limits

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_console(block):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = step.replace("\\\n", "").partition("\n")
        result = subprocess.run(
            command, shell=True, capture_output=True, text=True, env=os.environ | {"PATH": path}
        )
        printed = result.stdout + result.stderr
        if shown.strip():
            expected = shown.replace("…", "...")
            assert doctest.OutputChecker().check_output(expected, printed, FLAGS), printed
        else:
            assert result.returncode == 0, printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_examples_work_and_its_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("UPKEEP_DATA", str(tmp_path / "data"))
    text = page.read_text("utf-8")
    names = {}
    for language, block in BLOCK.findall(text):
        if saved := re.match(r"# ([\w-]+\.\w+)\n", block):
            keeps_comment = language == "yaml"
            Path(saved[1]).write_text(block if keeps_comment else block[saved.end() :], "utf-8")
        elif language == "console":
            run_console(block)
        elif language == "python":
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            result = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
            assert (result.failed, result.attempted > 0) == (0, True), block
            names = test.globs

    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            slugs = {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
            assert anchor in slugs, f"{target}#{anchor}"


def test_the_curl_examples_work(tmp_path):
    if not shutil.which("curl"):
        missing("needs curl")
    text = (ROOT / "docs/api.md").read_text("utf-8")
    script = "".join(block for language, block in BLOCK.findall(text) if language == "sh")
    (tmp_path / "game.yaml").write_text("players: {North: {battlefield: [Gallowbraid]}}")
    strict = (
        """set -e -o pipefail; curl() { command curl -sS --fail --noproxy '*' "$@"; echo; }\n"""
    )
    with Served(tmp_path / "data") as server:
        script = strict + script.replace("localhost:8702", f"127.0.0.1:{server.port}")
        printed = subprocess.check_output(["bash", "-c", script], cwd=tmp_path, text=True)
    table = json.loads(printed.splitlines()[-1])
    assert table["players"][0]["permanents"][0]["age"] == 1


def test_the_other_commands_that_are_shown_exist_with_their_flags():
    """These serve, download or need a large file. Their own tests run them on loopback."""
    blocks = (
        b for page in PAGES for kind, b in BLOCK.findall(page.read_text("utf-8")) if kind == "sh"
    )
    shown = [
        shlex.split(line, comments=True)
        for block in blocks
        for line in re.findall("^upkeep .*", block, re.MULTILINE)
    ]
    assert shown
    for _, *words in shown:
        assert CliRunner().invoke(main, [*words, "--help"]).exit_code == 0, words


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_limits_page_is_up_to_date():
    assert limits.TARGET.read_text("utf-8") == limits.page(), "run tools/limits.py"
