import io
import json
import lzma
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from cumulative_upkeep.catalog.folders import data_folder
from cumulative_upkeep.catalog.index import FORMAT, Index
from cumulative_upkeep.catalog.names import facts, find, lookup, translate
from cumulative_upkeep.catalog.shelf import BUILT_IN, built_in
from cumulative_upkeep.model.ability import CumulativeUpkeep, ManaAbility
from cumulative_upkeep.model.cost import PayLife
from cumulative_upkeep.model.errors import InputError
from tests.catalog.card_files import dated, lines, load, mtgjson, one_set, scryfall
from tests.shared import ROOT, shared

FORMAT_1 = ROOT / "tests/stored/format-1.index"
"""Written by version 1.0, with every kind of value that it stored. Never regenerate it."""


@pytest.fixture
def index_file(tmp_path, monkeypatch):
    monkeypatch.setenv("UPKEEP_DATA", str(tmp_path))
    return tmp_path / "cards.index"


def test_the_built_in_index_is_small():
    assert BUILT_IN.stat().st_size < 3_000_000


def test_every_real_card_is_in_it_and_none_of_its_sentences():
    with lzma.open(shared("data/oracle-2026-07.json.xz")) as file:
        rows = [row for row in json.load(file) if row["layout"] != "reversible_card"]
    names = {part.name for entry in built_in() for part in (entry, *entry.faces)}
    assert {row["name"] for row in rows} - names == set()

    with zipfile.ZipFile(BUILT_IN) as archive:
        stored = "".join(archive.read(n).decode() for n in archive.namelist() if "cards/" in n)
    sentences = {line for row in rows for line in (row["text"] or "").splitlines()}
    assert not sentences & {text for text in stored.split('"') if len(text) > 25}


def test_the_generator_takes_facts_from_the_oracle_and_repeats_itself(tmp_path):
    new = mtgjson("Rime Bog", "{T}: Add {B}.", type="Land", manaCost=None, colors=None)
    old = mtgjson("Rime Bog", "{T}: Add {G}.", type="Land", manaCost=None, colors=["G"])
    old["foreignData"] = [{"language": "German", "name": "Reifmoor"}]
    (tmp_path / "oracle-2030-01.json").write_text(json.dumps([new, mtgjson(text="")]))
    (tmp_path / "AllPrintings.json").write_text(json.dumps(dated({"THW": one_set(old)})))
    for out in ("first", "second"):
        command = [sys.executable, ROOT / "tools/build_index.py", tmp_path, "--out", tmp_path / out]
        subprocess.run(command, check=True, capture_output=True)
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()
    [entry] = Index(tmp_path / "first").answering("reifmoor")
    assert (entry.card().abilities, entry.card().colors) == ((ManaAbility(("B",)),), ("G",))


def test_an_index_of_format_1_still_opens(index_file):
    shutil.copy(FORMAT_1, index_file)
    assert find("Frostgoetze").upkeeps == (CumulativeUpkeep(PayLife(2)),)
    assert facts("Thaw Rite").ritual == "UU"
    assert all(entry.card().abilities for entry in Index(index_file))
    load(lines(scryfall("Hoar Idol")))
    assert find("Frost Idol").upkeeps


def test_a_newer_index_is_named_and_left_alone(index_file):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("index.json", json.dumps({"format": FORMAT + 1}))
    index_file.write_bytes(buffer.getvalue())
    for attempt in (lambda: lookup("Tarmogoyf"), lambda: load(lines(scryfall()))):
        with pytest.raises(InputError, match=r"cards\.index.*Upgrade"):
            attempt()
    assert index_file.read_bytes() == buffer.getvalue()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data[:400] + bytes(50) + data[450:]],
    ids=["empty", "cut", "overwritten"],
)
def test_a_damaged_index_is_named_and_the_next_import_sets_it_aside(index_file, damage):
    damaged = damage(FORMAT_1.read_bytes())
    index_file.write_bytes(damaged)
    with pytest.raises(InputError, match=r"cards\.index.*damaged"):
        lookup("Frost Idol")
    assert find("Mystic Remora").upkeeps
    assert translate("Island", "de") == "Insel"
    result = load(lines(scryfall()))
    assert Path(result["damaged_index"]).read_bytes() == damaged
    assert find("Frost Idol").upkeeps


@pytest.mark.skipif(sys.platform != "linux", reason="the XDG convention")
def test_the_data_folder_follows_the_platform(tmp_path, monkeypatch):
    monkeypatch.delenv("UPKEEP_DATA")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert data_folder() == tmp_path / ".local/share/cumulative-upkeep"
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "elsewhere"))
    assert data_folder() == tmp_path / "elsewhere/cumulative-upkeep"
