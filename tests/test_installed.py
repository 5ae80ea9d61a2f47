"""The command, installed outside the checkout."""

import json
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from tests.shared import ROOT, missing


def pip(*words):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *words], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_carries_its_types_and_an_index_under_3_mb(wheel):
    with zipfile.ZipFile(wheel) as archive:
        assert "cumulative_upkeep/py.typed" in archive.namelist()
        assert archive.getinfo("cumulative_upkeep/catalog/cards.index").compress_size < 3_000_000


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_does_its_job(source, wheel, tmp_path):
    if source == "git" and not (ROOT / ".git").exists():
        missing("needs a git checkout")
    target = tmp_path / "site"
    what = wheel if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip("install", "--no-deps", "--no-build-isolation", "--target", target, what)

    def upkeep(*words):
        # Without `site`, the libraries are found and the checkout's own install is not.
        paths = [str(target), sysconfig.get_path("purelib")]
        program = f"import sys; sys.path += {paths}; from cumulative_upkeep.cli import main; main()"
        command = [sys.executable, "-I", "-S", "-c", program, *words, "--json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))

    assert upkeep("examples", "play", "tour", "--lang", "de")["upkeeps"][0]["outcome"] == "paid"
    assert upkeep("owed", "--text", "Entretien cumulatif {1}", "--age", "2")["age"] == 3
    played = upkeep("play", "--board", "Mystic Remora, Sky Diamond")
    assert played["upkeeps"][0]["outcome"] == "paid"
