import bz2
import gzip
import io
import json
import lzma
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cumulative_upkeep.catalog.importer.collect import Collection
from cumulative_upkeep.catalog.importer.scan import FIELDS
from cumulative_upkeep.catalog.names import find, lookup, search, translate
from cumulative_upkeep.cli.card_import import import_command
from cumulative_upkeep.explain.voice import Voice
from cumulative_upkeep.model.ability import CumulativeUpkeep, Keyword, NotExecuted
from cumulative_upkeep.model.cost import PayLife, mana
from cumulative_upkeep.model.effect import Gains
from cumulative_upkeep.model.errors import InputError, LimitExceeded
from cumulative_upkeep.model.selector import ATTACHED
from cumulative_upkeep.model.static import Continuous
from cumulative_upkeep.service.card_import import import_cards
from cumulative_upkeep.service.owed import owed
from tests.catalog.card_files import dated, lines, load, mtgjson, one_set, scryfall
from tests.shared import shared


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("UPKEEP_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def zipped(data, name="cards.json"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("__MACOSX/._cards.json", b"\0\5")
        archive.writestr(name, data)
    return buffer.getvalue()


def read(data):
    return [entry for entry, _ in Collection(io.BytesIO(data))]


ARRAY = json.dumps([scryfall("Frost Idöl")], indent=2, ensure_ascii=False)


@pytest.mark.parametrize(
    "data",
    [
        dated({"THW": one_set(mtgjson()), "TH2": one_set(mtgjson())}),
        dated({"Frost Idol": [mtgjson()]}),
        dated(one_set(mtgjson())),
        one_set(mtgjson()),
        [scryfall(object="Card")],
        scryfall(all_parts=[{"object": "related_card", "name": "Icicle", "type_line": "Token"}]),
        {"object": "list", "has_more": False, "data": [scryfall()]},
        lines(scryfall(), scryfall("Icicle", layout="token"), scryfall()),
    ],
    ids=["AllPrintings", "AtomicCards", "set", "bare set", "array", "card", "list", "lines"],
)
def test_a_new_card_with_cumulative_upkeep_just_works(data):
    result = load(data)
    assert (result["read"], result["added"], result["cumulative_upkeep"]) == (1, 1, ["Frost Idol"])
    card = find("frost idol")
    assert card.abilities == (CumulativeUpkeep(PayLife(2)),)
    assert (card.mana_cost, card.types, card.colors) == (mana("{1}{U}"), ("Artifact",), ("U",))
    assert lookup("Icicle") is None


@pytest.mark.parametrize(
    "data",
    [
        *(pack(ARRAY.encode()) for pack in (gzip.compress, bz2.compress, lzma.compress, zipped)),
        *(
            ARRAY.encode(codec)
            for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
        ),
        ARRAY.replace("\n", "\r\n").encode(),
    ],
    ids=lambda data: data[:4].hex(),
)
def test_it_reads_the_same_however_it_was_packed_or_saved(data):
    assert read(data) == read(ARRAY.encode())


def test_the_services_own_samples_say_what_the_built_in_index_says():
    for name in ("scryfall-jotun-grunt", "scryfall-double-faced", "scryfall-german"):
        [entry] = read(shared(f"data/samples/{name}.json").read_bytes())
        assert entry.card().words == find(entry.name).words
    assert entry.translated("de") == "Grundlagenforschung"
    delver, *_ = read(shared("data/samples/mtgjson-atomic-derived.json").read_bytes())
    assert delver.card(1) == find("Insectile Aberration")
    assert delver.translated("fr") == "Sondeur de secrets // Aberration insectoïde"


@pytest.mark.parametrize(
    ("text", "abilities"),
    [
        ("Flying; cumulative upkeep {2} (Reminder.)",
         [Keyword("flying"), CumulativeUpkeep(mana("{2}"))]),
        ("Cumulative upkeep {2}, trample", [CumulativeUpkeep(mana("{2}")), Keyword("trample")]),
        ('Equipped creature has "Cumulative upkeep {G}."',
         [Continuous(ATTACHED, (Gains(CumulativeUpkeep(mana("{G}"))),))]),
        ('{T}: Target land gains "Cumulative upkeep {1}."',
         [NotExecuted(concerns=(), form="activated")]),
    ],
)  # fmt: skip
def test_the_keyword_is_read_among_others_and_a_granted_one_is_not_its_own(text, abilities):
    [entry] = read(lines(scryfall(text=text)))
    assert list(entry.card().abilities) == abilities


def test_an_unreadable_upkeep_is_reported_and_not_guessed():
    result = load([scryfall(text="Cumulative upkeep—Knit a scarf.")])
    assert result["unread_upkeep"] == ["Frost Idol"]
    assert find("Frost Idol").abilities == (NotExecuted("Cumulative upkeep—Knit a scarf."),)
    with pytest.raises(InputError, match=r"Frost Idol was not understood: .*Knit a scarf"):
        owed(find("Frost Idol"), Voice())


def test_a_card_that_grants_the_keyword_is_reported_too():
    result = load([scryfall(text='Lands have "Cumulative upkeep {2}."')])
    assert result["cumulative_upkeep"] == ["Frost Idol"]


def test_importing_one_set_loses_no_card_and_no_translation():
    german = [{"language": "German", "name": "Frostgötze"}]
    load(dated(one_set(mtgjson(foreignData=german), mtgjson("Hoar Idol"))))
    result = load([scryfall(text="Cumulative upkeep {3}"), scryfall("Tarmogoyf", text="Flying")])
    assert (result["added"], result["changed"]) == (0, 2)
    assert find("Frostgötze").upkeeps == (CumulativeUpkeep(mana("{3}")),)
    assert find("Hoar Idol").upkeeps
    assert find("Tarmogoyf").abilities == (Keyword("flying"),)
    assert translate("Frost Idol", "de") == "Frostgötze"
    assert search("idol", 2) == ["Frost Idol", "Hoar Idol"]


def test_an_old_file_or_a_joke_card_adds_names_but_replaces_no_facts():
    before = find("Serra Angel")
    french = [{"language": "French", "name": "Ange de jadis"}]
    load(dated(one_set(mtgjson("Serra Angel", foreignData=french)), "2001-01-01"))
    load([scryfall("Serra Angel", set_type="funny")])
    assert find("Ange de jadis") == before
    assert translate("Serra Angel", "fr") == "Ange de Serra"


def test_scryfalls_name_for_a_meld_card_makes_no_second_card():
    assert load([scryfall("Bruna, the Fading Light", layout="meld")])["added"] == 0


def test_the_same_file_twice_changes_nothing():
    load([scryfall()])
    result = load([scryfall()])
    assert (result["added"], result["changed"]) == (0, 0)


def test_imports_at_the_same_time_both_land():
    names = ["Frost Idol", "Hoar Idol", "Rime Idol"]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda name: load([scryfall(name)]), names))
    assert all(map(lookup, names))


def test_a_name_cannot_carry_a_terminal_escape():
    [entry] = read(lines(scryfall("Frost\x1b[2J\u202e\nIdol")))
    assert entry.name == "Frost[2J Idol"


GOOD = lines(scryfall("Hoar Idol"))


@pytest.mark.parametrize(
    ("data", "key", "line"),
    [
        (b"4 Island\n", "catalog-not-json", 1),
        (GOOD + b"{oops}\n", "catalog-not-json", 2),
        (GOOD + GOOD[:50], "catalog-cut-short", 2),
        (gzip.compress(GOOD)[:-9], "catalog-broken-archive", 1),
        (lzma.compress(GOOD)[:-9], "catalog-broken-archive", 1),
        (zipped(GOOD)[:-9], "catalog-broken-archive", None),
        (b"", "catalog-no-cards", 1),
        (b'{"object": "list", "data": []}', "catalog-no-cards", None),
        (zipped(GOOD, "notes.txt"), "catalog-no-cards", None),
        (GOOD + lines(scryfall(text=["Flying"])), "catalog-bad-field", 2),
        (GOOD + lines(scryfall(name="")), "catalog-bad-field", 2),
        (GOOD + b'{"object": "card", "type_line": "Land"}', "catalog-bad-field", 2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_leaves_the_index_whole(folder, data, key, line):
    load([scryfall()])
    before = (folder / "cards.index").read_bytes()
    with pytest.raises(InputError) as raised:
        load(data)
    assert (raised.value.key, raised.value.file, raised.value.line) == (key, "cards.json", line)
    assert (folder / "cards.index").read_bytes() == before


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_an_interrupted_write_leaves_the_index_whole(folder, monkeypatch, failure):
    load([scryfall()])

    def fail(_):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((KeyboardInterrupt, InputError)):
        load(GOOD)
    assert find("Frost Idol") and not lookup("Hoar Idol")
    assert sorted(path.name for path in folder.iterdir()) == ["cards.index", "cards.lock"]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: gzip.compress(b" " * 2**22) * 1000, "import-growth"),
        (lambda: gzip.compress(b"[" + b'"%s",' % (b"a" * 10**5) * 99) * 300, "import-growth"),
        (lambda: lzma.compress(GOOD * 30_000, preset=1) * 1000, "import-growth"),
        (lambda: zipped(b"[" + b'"aaaaaaaaa",' * 10**6), "import-growth"),
        (lambda: b"[" * 10**6, "import-nesting"),
        (lambda: b'{"name": "' + b"a" * 10**7, "import-value"),
        (lambda: b"[" + b"0," * 2 * 10**6, "import-gap"),
        (lambda: b'{"colors": [' + b"[]," * 10**6, "import-held"),
        (lambda: lines(scryfall("x" * 301)), "import-name"),
        (lambda: lines(scryfall(text="x" * 5001)), "import-text"),
        (lambda: lines(scryfall(" // ".join("abcdefghijk"))), "import-faces"),
    ],
)
def test_a_blow_up_is_refused_early(make, limit):
    file = io.BytesIO(make())
    with pytest.raises(LimitExceeded) as raised:
        import_cards(file, "bomb")
    assert raised.value.details["what"] == limit
    assert file.tell() < 3_500_000


def test_many_like_cards_are_no_bomb_however_well_they_pack():
    cards = (scryfall(f"Idol {nth}", text="", flavor_text="x" * 4000) for nth in range(1000))
    assert len(read(lzma.compress(lines(*cards), preset=1))) == 1000


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(sorted(FIELDS)), inner, max_size=4)
    ),
    max_leaves=8,
)


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.sampled_from(sorted(FIELDS)), JSON, max_size=3), st.booleans())
def test_any_fields_give_cards_or_a_clear_error(fields, flavour):
    try:
        entries = read(lines((scryfall() if flavour else mtgjson()) | fields))
    except InputError as error:
        assert error.key.startswith(("catalog-", "limit-"))
    else:
        assert all(entry.card().name for entry in entries)


def test_the_command_reads_standard_input_and_reports_in_the_language():
    run = CliRunner().invoke(import_command, ["-", "--lang", "fr"], input=zipped(GOOD))
    assert run.exit_code == 0
    assert "1 carte lue : 1 nouvelle, 0 mise à jour." in run.stdout.replace("\xa0", " ")


def test_the_command_fails_with_status_2_and_an_error_object(tmp_path):
    run = CliRunner().invoke(import_command, [str(tmp_path / "none.json"), "--json"])
    assert run.exit_code == 2
    assert "none.json" in json.loads(run.stdout)["error"]["message"]
