"""Made-up cards in MTGJSON's and Scryfall's shapes."""

import io
import json

from cumulative_upkeep.service.card_import import import_cards


def scryfall(name="Frost Idol", text="Cumulative upkeep—Pay 2 life.", **fields):
    card = {"object": "card", "name": name, "lang": "en", "layout": "normal", "colors": ["U"]}
    return card | {"mana_cost": "{1}{U}", "type_line": "Artifact", "oracle_text": text} | fields


def mtgjson(name="Frost Idol", text="Cumulative upkeep—Pay 2 life.", **fields):
    card = {"colors": ["U"], "layout": "normal", "manaCost": "{1}{U}", "name": name, "text": text}
    return card | {"type": "Artifact", "types": ["Artifact"]} | fields


def one_set(*cards):
    token = {"name": "Icicle", "type": "Token Artifact", "types": ["Token"], "layout": "normal"}
    return {"cards": list(cards), "name": "Thaw", "tokens": [token], "type": "expansion"}


def dated(data, date="2099-01-01"):
    return {"meta": {"date": date, "version": "5"}, "data": data}


def lines(*cards):
    return "".join(json.dumps(card) + "\n" for card in cards).encode()


def load(data):
    raw = data if isinstance(data, bytes) else json.dumps(data).encode()
    return import_cards(io.BytesIO(raw), "cards.json")
