import pytest
from hypothesis import given
from hypothesis import strategies as st

from cumulative_upkeep.formats.text import decode
from cumulative_upkeep.model.errors import InputError

TEXT = "4 Jötun Grunt\n1 Heart of Bogardan’s friend\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_way_of_saving_gives_the_same_text(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", ["", "Île", "1 Forêt", "4 Sümpfe\n", "1 Lim-Dûl’s Vault"])
def test_a_very_short_file_keeps_its_accents(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["title: ★ deck ★\nplayers: {Süd: {}}\n", "// Колода\n4 Île\n"])
def test_short_utf_8_with_symbols_is_not_taken_for_windows_1252(text):
    assert decode(text.encode()) == text


def test_joined_files_lose_their_marks():
    assert decode("a\n".encode("utf-8-sig") * 2 + b"\x1a") == "a\na\n"


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"PK\x03\x04sheet", "text-document"),
        (b"{\\rtf1 4 Island}", "text-document"),
        (bytes(range(256)), "text-damaged"),
        (TEXT.encode("utf-16-le"), "text-damaged"),
        (TEXT.encode("utf-16")[:-1], "text-damaged"),
    ],
)
def test_what_is_not_text_is_refused(data, key):
    with pytest.raises(InputError) as refusal:
        decode(data)
    assert refusal.value.key == key
    assert key != "text-damaged" or "UTF-8" in str(refusal.value)


@given(st.binary())
def test_any_bytes_give_text_or_a_refusal(data):
    try:
        text = decode(data)
    except InputError as error:
        assert error.key.startswith("text-")
    else:
        assert "\r" not in text and "\0" not in text
