import json

import pytest

from cumulative_upkeep.formats.deck import read_cards, read_deck
from cumulative_upkeep.model.errors import InputError

BRAGO = "Brago, King Eternal"


def names(cards):
    return {card.name: count for card, count in cards}


def boards(text):
    deck = read_deck(text)
    assert deck.unknown == ()
    return names(deck.main), names(deck.sideboard), [card.name for card in deck.commanders]


@pytest.mark.parametrize(
    "line",
    [
        "4x Mystic Remora",
        "4 X mystic remora",
        "x4 Mystic Remora",
        "4× Mystic\xa0Remora",
        "Mystic Remora x4",
        "Mystic Remora (ICE) x4",
        "Mystic Remora x4 (ICE)",
        "Mystic Remora (4)",
        "Mystic Remora 4",
        "Mystic Remora;4",
        "4\tMystic Remora",
        "- 4 Mystic Remora",
        "* 4x [[Mystic Remora]]",
        "4 Mystic Remora+|ICE|1",
        "4 [ICE:87] Mystic Remora",
        "4 [] Mystic Remora (2)",
        "4 Mystic Remora (PLST) ICE-87★ *F* #!Card draw, 2 of them",
        "4 Mystic Remora <retro> [DMR] (F)",
        "4x Mystic Remora (ice) 87 [Draw,Tokens] ^Have,#37d67a^",
        "4 Mystic Remora // keep it for 3 turns",
        "4 Mystic Remora - draws cards",
        "4 Mystic Remora $7.50",
        "4 \x1b[1;34mMystic Remora\x1b[0m",
        '"4 Mystic Remora";;',
        "1 Mystic Remora\n3 Mystic Remora",
        "Mystic Remora\nMystic Remora\nMystic Remora\nMystic Remora",
    ],
)
def test_ways_to_write_four_remoras(line):
    assert boards(f"20 Island\n{line}") == ({"Island": 20, "Mystic Remora": 4}, {}, [])


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Fire/Ice", "Fire // Ice"),
        ("Dusk /// Dawn (AKR) 16", "Dusk // Dawn"),
        ("Delver of Secrets // Insectile Aberration", "Delver of Secrets"),
        ("A-Mystic Remora", "Mystic Remora"),
        ("JÃ¶tun Grunt", "Jötun Grunt"),
        ("Æther Vial", "Aether Vial"),
        ("Gaea&#39;s Cradle", "Gaea's Cradle"),
    ],
)
def test_spellings_of_one_card(written, plain):
    assert boards(f"1 {written}") == boards(f"1 {plain}")


@pytest.mark.parametrize(
    "name",
    [
        "Borrowing 100,000 Arrows",
        "Pip-Boy 3000",
        "Conspiracy",
        "+2 Mace",
        "Big Apple, 3 a.m.",
        "Start // Finish",
    ],
)
def test_names_that_look_like_counts_or_headings(name):
    assert boards(f"1 Island\n2 {name}\n{name}")[0] == {"Island": 1, name: 3}


MTGJSON = {
    "meta": {"version": "5.2.2"},
    "data": {
        "name": "Blink",
        "commander": [{"name": BRAGO, "count": 1, "legalities": {"commander": "Legal"}}],
        "displayCommander": [{"name": BRAGO, "count": 1}],
        "mainBoard": [
            {"name": "Mystic Remora", "count": 1, "number": "87", "foreignData": [{"name": "?"}]},
            {"name": "Island", "count": 30},
        ],
        "sideBoard": [{"name": "Dystopia", "count": 2}],
        "tokens": [{"name": "Ornithopter", "count": 1}],
    },
}
ONE_DECK = {
    "Arena": f"About\nName Blink\n\nCommander\n1 {BRAGO}\n\nDeck\n1 Mystic Remora\n30 Island\n\n"
    "Sideboard\n2 Dystopia",
    "French": f"Commandant\n1 {BRAGO}\n\nDeck\n1 Mystic Remora\n30 Île\n\nRéserve\n2 Dystopia",
    "German": f"Kommandeur:\n1 {BRAGO}\nLänder (30)\n30 Insel\nVerzauberungen\n1 Mystic Remora\n"
    "Sideboard (2 Karten)\n2 Dystopia",
    "TappedOut": f"1x {BRAGO} *CMDR*\n30x Island\n1x Mystic Remora *F*\n\nSideboard:\n2x Dystopia"
    "\n\nMaybeboard:\n1x Sol Ring",
    "Forge": f"[metadata]\nName=Blink\nDeck Type=Commander\n[general]\nConstructed\n[Commander]\n"
    f"1 {BRAGO}|CNS|1\n[Main]\n30 Island|ICE|2\n1 Mystic Remora|ICE\n[Sideboard]\n2 Dystopia\n"
    "[Conspiracy]\n1 Backup Plan",
    "by type": f"Commander: {BRAGO}\n\n1 Enchantment\n1 Mystic Remora\n\nBoard wipes:\n\n"
    "LANDS (30)\n30 Island\n31 cards total\n\n== Sideboard ==\nEnchantments (2)\n2 Dystopia\n\n"
    "Tokens\n1 Bird\n2 Treasure",
    "categories in alphabetical order": f"Commander\n1 {BRAGO}\n\nLand\n30 Island\n\nMaybeboard\n"
    "1 Sol Ring\n\nOur engines\n1 Mystic Remora\n\nSideboard\n2 Dystopia",
    "Archidekt": f"1x {BRAGO} (cns) [Commander{{top}}]\n30x Island [Land]\n1x Mystic Remora\n"
    "2x Dystopia [Sideboard{noDeck}]\n1x Sol Ring [Cut{noDeck}]",
    "TappedOut CSV": "Board,Qty,Name,Printing,Foil,Commander\n"
    f'main,1,"{BRAGO}",CNS,,True\nmain,30,Island,,,\nmain,1,Mystic Remora,,,False\n'
    "side,2,Dystopia,,,\nmaybe,1,Sol Ring,,,",
    "Deckbox CSV": "Count,Tradelist Count,Name,Edition,Section\n"
    f"1,0,{BRAGO},Conspiracy,commander\n30,0,Island,,main\n1,0,Mystic Remora,,main\n"
    "2,0,Dystopia,,sideboard\n1,0,Sol Ring,,scratchpad\n1,0,Bird,Extras: Coldsnap,main",
    "spreadsheet": f"sep=;\nMein Deck;;\n;;\nKarte;Anzahl;Bereich\n{BRAGO};1;Kommandeur\n;;\n"
    'Insel;30,0;"Haupt-\ndeck"\nMystic Remora;;\nDystopia;2;Sideboard\nSumme;34;',
    "no column names": f'1,"{BRAGO}",cns,Commander\n30,Island,ice,Land\n1,Mystic Remora,ice,Draw\n'
    "2,Dystopia,all,Sideboard",
    "Markdown": f"| # | Card | Board |\n|--|--|--|\n| 1 | {BRAGO} | Commander |\n"
    "| 30 | Island | |\n| 1 | Mystic Remora | |\n| 2 | Dystopia | Side |",
    "MTGJSON": json.dumps(MTGJSON),
    "MTGJSON 4": json.dumps(MTGJSON["data"], indent=2),
    "typed JSON": f"```json\n// mine\n{json.dumps(MTGJSON)[:-1]}, \n}}\n```",
    "JSON by name": json.dumps(
        {
            "commanders": {"a1": {"quantity": 1, "card": {"name": BRAGO}}},
            "mainboard": {"Island": 30, "Mystic Remora": {"quantity": 1}},
            "sideboard": ["2 Dystopia"],
        }
    ),
    "XML": f'<deck><section name="Command Zone"><card qty="1">{BRAGO}</card></section>'
    '<zone name="main"><card number="30" name="Island"/><card name="Mystic Remora"/></zone>'
    '<zone name="side"><card number="2" name="Dystopia"/></zone>'
    '<zone name="tokens"><card number="1" name="Ornithopter"/></zone></deck>',
}


@pytest.mark.parametrize("form", ONE_DECK)
def test_one_deck_in_every_format(form):
    assert boards(ONE_DECK[form]) == ({"Island": 30, "Mystic Remora": 1}, {"Dystopia": 2}, [BRAGO])


@pytest.mark.parametrize(
    ("text", "main", "sideboard", "commanders"),
    [
        ("60 Island\n\n15 Swamp", 60, 15, 0),
        ("4 Mystic Remora\n20 Island\n\n2 Dystopia", 24, 2, 0),
        ("36 Mystic Remora\n\n24 Island", 60, 0, 0),
        ("24 Island\n\n36 Mystic Remora", 60, 0, 0),
        ("63 Mystic Remora\n\n37 Island", 100, 0, 0),
        ("36 Mystic Remora\n\n24 Island\n\n9 Dystopia", 60, 9, 0),
        ("30 Mystic Remora\n\n24 Island\n\n6 Dystopia", 60, 0, 0),
        ("30 Island\n\n30 Swamp\n\n\n\n2 Dystopia\n\n2 Duress", 60, 4, 0),
        (f"99 Island\n\n1 {BRAGO}", 99, 0, 1),
        (f"{BRAGO}\n\n99 Island", 99, 0, 1),
        (f"99 Island\n1 {BRAGO}", 100, 0, 0),
        (f"60 Island\n\n1 {BRAGO}", 60, 1, 0),
        (f"100 Island\nSB: 1 {BRAGO}", 100, 1, 0),
        (f"99 Island\n\n2 Dystopia\n\n1 {BRAGO}", 99, 2, 1),
        (f"Commander\n1 {BRAGO}\n98 Island\n1 Sol Ring", 99, 0, 1),
        (f"Commander: {BRAGO}\n1 {BRAGO}\n99 Island", 99, 0, 1),
        ("Companion\n1 Yorion, Sky Nomad\n\nDeck\n80 Island", 80, 1, 0),
        ("Fish (4)\n4 Mystic Remora\nWater (56)\n56 Island", 60, 0, 0),
        ("Lands\n60 Island\n\nSideboard\n2 Duress\n\nAgainst green\n2 Dystopia", 60, 4, 0),
        (f"99 Island\n\n1 Yorion, Sky Nomad\n1 {BRAGO}", 99, 1, 1),
        ("Deck\n58 Island\n\n//Tokens\n2 Raise the Alarm", 60, 0, 0),
    ],
)
def test_what_position_means(text, main, sideboard, commanders):
    found = boards(text)
    assert (sum(found[0].values()), sum(found[1].values()), len(found[2])) == (
        main,
        sideboard,
        commanders,
    )


@pytest.mark.parametrize("title", ["Blue fish", "2024 Worlds", "Mystic Remora", "// NAME: Fish"])
def test_a_title_is_no_card(title):
    deck = read_deck(f"{title}\n4 Mystic Remora\n56 Island")
    assert (names(deck.main), deck.unknown) == ({"Mystic Remora": 4, "Island": 56}, ())
    assert deck.title == title.removeprefix("// NAME: ")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("4 Mystic Remorra\n20 Island", 1),
        ("20 Island\r\n\r\n4 Mystic Remorra (ICE) 87", 3),
        ('Name,Qty,Notes\nIsland,20,"two\nlines"\nMystic Remorra,4,', 4),
        ('Name,Qty,Notes\nIsland,20,"open\nMystic Remorra,4,', 3),
        ('<Deck>\n<Cards Name="Island"/>\n<Cards Quantity="4" Name="Mystic Remorra"/></Deck>', 3),
        ('{"mainBoard": [{"name": "Island"},\n{"count": 4, "name": "Mystic Remorra"}]}', 2),
    ],
)
def test_a_misspelt_name_is_listed_with_its_line(text, line):
    (unknown,) = read_deck(text).unknown
    assert (unknown.line, unknown.count, unknown.suggestions[0]) == (line, 4, "Mystic Remora")


@pytest.mark.parametrize(
    "line",
    ["-4 Swamp", "1.5 Swamp", "four Swamp", "ask North for these", "7", "Swampp (2)", "SB: 1 島"],
)
def test_a_line_that_makes_no_sense_is_listed(line):
    deck = read_deck(f"20 Island\n{line}\n1 Forest")
    assert names(deck.main) == {"Island": 20, "Forest": 1}
    assert [(unknown.line, unknown.text) for unknown in deck.unknown] == [(2, line)]


@pytest.mark.parametrize("text", ["Name,Set,Number\nIsland,ICE,87", "Name,Qty,Number\nIsland,,87"])
def test_a_collector_number_is_no_count(text):
    assert boards(text)[0] == {"Island": 1}


def test_two_records_of_one_card_s_faces_count_once():
    faces = [{"name": "Fire // Ice", "count": 2, "side": side} for side in "ab"]
    assert boards(json.dumps({"mainBoard": faces}))[0] == {"Fire // Ice": 2}


def test_a_misspelt_name_does_not_unseat_the_commander():
    deck = read_deck(f"98 Island\n1 Mystic Remorra\n\n1 {BRAGO}")
    assert [card.name for card in deck.commanders] == [BRAGO]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2 Dystopia", {"Dystopia": 2}),
        ("2 dystopia,1 Île", {"Dystopia": 2, "Island": 1}),
        (f"Dystopia, {BRAGO}; 2x Island", {"Dystopia": 1, BRAGO: 1, "Island": 2}),
        ("Dystopia x2, Island", {"Dystopia": 2, "Island": 1}),
    ],
)
def test_an_edit(text, cards):
    assert names(read_cards(text)) == cards


@pytest.mark.parametrize("text", ["", "2", "0 Island", "-1 Island", "1 Island, 2 Dystopiia"])
def test_an_edit_that_cannot_be_read(text):
    with pytest.raises(InputError):
        read_cards(text)
