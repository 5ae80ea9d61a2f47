"""Stored bytes and message keys depend on the table of tags, and on no Python name.

No line of tags.txt may be changed or dropped without a migration.
`python -m tests.stored.test_tags` adds the new ones.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tokenize
from dataclasses import MISSING, dataclass, is_dataclass
from pathlib import Path

import pytest

import cumulative_upkeep
from cumulative_upkeep.catalog import stored as index
from cumulative_upkeep.codec import Codec, layout_of
from cumulative_upkeep.model import ability, action, cost, effect, selector, static
from cumulative_upkeep.tracker import stored as tables

PINNED = Path(__file__).with_name("tags.txt")
ROWS = index.CODEC.rows | tables.CODEC.rows
LAYOUTS = [layout_of(kind, row) for kind, row in ROWS.items()]


def lines():
    """Each tag, and each key with its place and the default that its absence stands for."""
    encode = Codec(ROWS, {}).encode
    for tag, keys, _, defaults in LAYOUTS:
        yield tag
        for at, (key, default) in enumerate(zip(keys, defaults, strict=True)):
            left_out = "" if default is MISSING else f" = {json.dumps(encode(default))}"
            yield f"{tag} {at} {key}{left_out}"


def pinned():
    return set(PINNED.read_text("utf-8").splitlines())


def test_no_tag_key_or_default_has_changed_and_whatever_is_new_is_pinned():
    assert sorted(pinned() - set(lines())) == [], "stored data relies on these"
    assert sorted(set(lines()) - pinned()) == [], "run python -m tests.stored.test_tags"


def test_every_value_that_a_card_or_a_move_can_hold_has_a_tag_of_its_own():
    modules = ability, action, cost, effect, selector, static
    kinds = [k for m in modules for k in vars(m).values() if isinstance(k, type)]
    kinds = [kind for kind in kinds if not kind.__subclasses__()]
    assert [kind for kind in kinds if is_dataclass(kind) and kind not in ROWS] == []
    assert len({layout.tag for layout in LAYOUTS}) == len(ROWS)


def test_no_field_has_moved_to_another_fields_key():
    for tag, keys, attributes, _ in LAYOUTS:
        moved = [n for key, n in zip(keys, attributes, strict=True) if n != key and n in keys]
        assert moved == [], f"{tag}: a new field goes last"


def test_a_field_without_a_key_is_refused():
    @dataclass(frozen=True)
    class Grown:
        amount: int
        more: int = 0

    with pytest.raises(TypeError, match="one key for each"):
        Codec({Grown: "test.Grown amount"}, {}).encode(Grown(1))


RENAMES = {
    "PayLife": "LifePayment", "GainLife": "LifeGain", "Triggered": "TriggeredAbility",
    "FlipCoins": "CoinFlips", "Preferences": "Wants", "Facts": "DeckFacts", "Order": "Sequence_",
    "default_controller": "first_controller", "opponent_chooses": "theirs_to_aim", "does": "mode_",
    "type_line": "types_printed",
}  # fmt: skip
EVERYTHING_STORED_OR_SAID = """
import json, pathlib, sys
from cumulative_upkeep.cards import BY_NAME
from cumulative_upkeep.catalog import index, shelf
from cumulative_upkeep.explain.abilities import describe
from tests.tracker.sitting import Sitting, open_tracker
table = Sitting.new(open_tracker(pathlib.Path(sys.argv[1])))
table.has("North", "Karplusan Minotaur")
table.has("North", "Phyrexian Arena")
bell = {"type": "Artifact", "text": "Cumulative upkeep—Pay 1 life."}
table.has("North", "Ice Bell", homemade=bell)
table.do("upkeep", player="North")
table.do("pay")
print(table.stored_blobs(), index.pack(shelf.built_in().answering("rampantgrowth")).hex())
print([describe(ability, "fr") for card in BY_NAME.values() for ability in card.abilities])
"""


def test_renaming_classes_and_fields_changes_no_stored_byte_and_no_message(tmp_path):
    package = Path(cumulative_upkeep.__file__).parent
    copy = shutil.copytree(package, tmp_path / "src" / package.name)
    for path in copy.rglob("*.py"):
        rows = path.read_text("utf-8").splitlines(keepends=True)
        tokens = list(tokenize.generate_tokens(io.StringIO("".join(rows)).readline))
        for kind, name, (row, start), (_, end), _ in reversed(tokens):
            if kind == tokenize.NAME and name in RENAMES:
                rows[row - 1] = rows[row - 1][:start] + RENAMES[name] + rows[row - 1][end:]
        path.write_text("".join(rows), "utf-8")
    printed = [
        subprocess.check_output(
            [sys.executable, "-c", EVERYTHING_STORED_OR_SAID, tmp_path / folder],
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(root.parent), *sys.path])},
        )
        for root, folder in ((package, "as-it-is"), (copy, "renamed"))
    ]
    assert printed[0] == printed[1]


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | set(lines()))), "utf-8")
