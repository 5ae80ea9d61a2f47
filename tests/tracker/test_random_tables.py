"""Whatever people tap, with whichever cards: an answer or a refusal, and never a dead end."""

import json
from random import Random

import pytest

from cumulative_upkeep.cards import BY_NAME, UPKEEP_CARDS
from cumulative_upkeep.model.errors import UpkeepError
from cumulative_upkeep.service.voices import voice
from cumulative_upkeep.tracker import commands, transfer
from cumulative_upkeep.tracker.step import seated
from cumulative_upkeep.tracker.stored import CODEC
from tests.tracker.sitting import stepped, stopped

PLAYERS = ["North", "South", "East"]
PERMANENTS = sorted(name for name, card in BY_NAME.items() if card.is_permanent)
UPKEEPS = [card.name for card in UPKEEP_CARDS]


def an_answer(question, random):
    options = question["options"]
    match question["kind"]:
        case "choice":
            return random.randrange(len(options))
        case "order":
            return random.sample(range(len(options)), len(options))
        case "number":
            return random.randint(question["least"], question["most"])
    counts, left = [0] * len(options), question["most"]
    for at in random.sample(range(len(options)), len(options)):
        counts[at] = min(left, options[at]["most"])
        left -= counts[at]
    return counts


def a_tap(board, random):
    player = random.choice(PLAYERS)
    ids = [p["id"] for seat in board["players"] for p in seat["permanents"]]
    if board["question"]:
        return {"do": "answer", "answer": an_answer(board["question"], random)}
    if board["stack"] and random.random() < 0.8:
        verb = random.choice(
            ["pay", "pay", "pay-all", "pay-all", "let-go", "resolve", "resolve-all"]
        )
        return {"do": verb}
    if len(ids) < 6 or random.random() < 0.2:
        how = random.choice([{"already_there": True, "age": 2}, {"own_turn": True}, {}])
        card = random.choice(random.choice([PERMANENTS, UPKEEPS]))
        return {"do": "add", "player": player, "card": card, **how}
    permanent, items = random.choice(ids), board["stack"] + board["missed"] or [{"id": 0}]
    return random.choice(
        [
            *[{"do": "upkeep", "player": player}] * 6,
            {"do": random.choice(["end-turn", "main-phase"])},
            {"do": random.choice(["destroy", "blink", "phase_out", "tap"]), "permanent": permanent},
            {"do": "activate", "permanent": permanent},
            {"do": "give", "permanent": permanent, "to": player},
            {"do": random.choice(["copy", "miss", "late"]), "item": random.choice(items)["id"]},
            {"do": "seat", "player": player, "untracked": random.choice([[], ["hand"], ["mana"]])},
            {"do": random.choice(["extra-turn", "draw", "discard", "concede"]), "player": player},
        ]
    )


def play(seed, taps=60):
    random = Random(seed)
    table = seated(commands.NewTable(players=PLAYERS, life=60), stopped)
    done = 0
    for _ in range(taps):
        snapshot = CODEC.decode(json.loads(json.dumps(table.snapshot)), CODEC.version)
        assert CODEC.encode(snapshot) == table.snapshot
        board = table.board["en"]
        if board["over"]:
            break
        tap = a_tap(board, random)
        try:
            table = stepped(snapshot, commands.parse({"version": 0, **tap}))
        except UpkeepError:
            assert not (tap["do"] == "answer" and board["question"]["kind"] != "shares")
            assert tap["do"] != "resolve"
        else:
            assert "update" not in table.account["en"]["title"]
            done += 1
    if not table.board["en"]["over"]:
        transfer.imported(
            transfer.exported(voice("en"), CODEC.decode(table.snapshot, CODEC.version)).encode(),
            stopped,
        )
    return done


@pytest.mark.parametrize("seed", range(6))
def test_a_random_evening(seed):
    assert play(seed) > 10
