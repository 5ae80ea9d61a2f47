"""What do I owe this turn, and on the turns after it?"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..catalog.names import find_by_part
from ..engine.game import Game
from ..engine.owed import Owed
from ..engine.setup import new_state
from ..explain.costs import cost_text, total_text
from ..explain.doubts import naming
from ..explain.voice import Voice
from ..formats.assumed import land_for
from ..formats.board import ALONE, PLAYER, Surroundings, position_of
from ..formats.listing import read_entries
from ..formats.results import FORMAT, Json, assumptions_json, doubts_json, ignored_json
from ..model import limits
from ..model.ability import Ability, AtStep, CumulativeUpkeep, NotExecuted
from ..model.action import Begin
from ..model.card import Card
from ..model.cost import Cost, Repeated
from ..model.debt import debt_of
from ..model.errors import InputError
from ..model.event import Left, UpkeepDue
from ..model.limits import Limit
from ..model.position import Entry, Position
from ..model.rules import CURRENT, Edition, Rule
from ..model.selector import AGE
from ..model.state import ALL_UNSEEN, Player
from ..model.static import Enchant
from ..model.value import parts_within
from ..script.outlook import coming_payments, is_for_age
from .also_due import also_due, row_for

TURNS = Limit("owed-turns", 1_000)

_HANDLE = "asked about"
_AMPLE_LIFE = limits.LIFE.most // 2


def subject(name: str | None, text: str | None) -> Card:
    """The card that is asked about: a real one, or a nameless one with this line of text."""
    if name is not None and text is None:
        return find_by_part(name)
    if text is None or name is not None:
        raise InputError("owed-card-or-text")
    from ..catalog.grammar import read_cost, read_upkeeps

    costs = read_upkeeps(text) or (read_cost(text),)  # The keyword may be left out.
    return _bearer("", [CumulativeUpkeep(cost) for cost in costs])


def owed(
    card: Card,
    voice: Voice,
    *,
    age: int = 0,
    turns: int | None = None,
    beside: Iterable[str] = (),
    around: Surroundings = ALONE,
    edition: Edition = CURRENT,
) -> Json:
    """The next payment for a permanent with `age` age counters, and a schedule of `turns`.

    `beside` names other permanents, each as a board would.
    """
    if age < 0 or (turns is not None and turns < 1):
        raise InputError("scenario-too-small", least=int(age >= 0), got=str(min(age, turns or 0)))
    granted = [] if card.upkeeps else list(parts_within(card.abilities, CumulativeUpkeep))
    bearer = _bearer(card.name, granted[:1]) if granted else card
    position = _position(bearer, limits.COUNTERS.check(age), beside, around, edition)
    game = Game(new_state(position))
    units = [upkeep.cost for upkeep in game.characteristics(game.permanent(_HANDLE)).upkeeps]
    units = units or [upkeep.cost for upkeep in bearer.upkeeps]
    _refuse_loose_auras(game)
    others, doubted = also_due(game.state, PLAYER, _HANDLE, voice)
    if not (units or any(row["card"] == card.name for row in others)):
        others.append(row_for(card, _upkeep_ability(card), voice.say("owed-nothing-here"), voice))

    # Two turns at least, since a permanent with phasing owes nothing on the first.
    turns_ahead = coming_payments(game.state, [PLAYER], max(TURNS.check(turns or 1), 2))[PLAYER]
    coming = [
        [due for due in dues if due.permanent.handle == _HANDLE and is_for_age(due)]
        for dues in turns_ahead
    ]
    rows = list(_schedule(coming or [[]], age, voice))
    first = next((row for row in rows[:2] if row["payments"]), rows[0])
    schedule = rows[: turns or 1]
    said = _summary(card, bool(granted), units, first, schedule, voice) if units else []
    if others:
        prices = (f"{voice.card_name(row['card'])} ({row['price']})" for row in others)
        said.append(voice.say("owed-also" if units else "owed-only", dues=voice.join(prices)))
    shown = {card.name, *(row["card"] for row in others)}
    result = {
        "format": FORMAT,
        "rules": edition.name,
        "card": card.name or None,
        "granted": bool(granted),
        "unit": cost_text(units[0]) if units else None,
        **{key: first[key] for key in ("age", "mana", "life", "text", "payments")},
        "also_due": others,
        "summary": " ".join(said + naming(doubted, voice)),
        "doubts": doubts_json(doubted, voice),
        "assumptions": [
            row for row in assumptions_json([game.state], voice) if row["card"] in shown
        ],
        "ignored": ignored_json(game, voice),
    }
    return result if turns is None else result | {"schedule": schedule}


def _upkeep_ability(card: Card) -> Ability:
    """One that has or grants an upkeep trigger, though that comes to nothing here."""
    for ability in card.abilities:
        if any(when.step == "upkeep" for when in parts_within(ability, AtStep)):
            return ability
    raise _nothing_to_owe(card)


def _nothing_to_owe(card: Card) -> InputError:
    for ability in card.all(NotExecuted):
        if ability.text.lower().startswith("cumulative upkeep"):
            return InputError("owed-unread", card=card, text=ability.text)
    return InputError("owed-no-upkeep", card=card)


def _bearer(name: str, upkeeps: list[CumulativeUpkeep]) -> Card:
    """A stand-in, which any Aura can enchant and no counter can kill."""
    return Card(name, types=("Artifact", "Creature"), abilities=tuple(upkeeps))


def _position(
    card: Card, age: int, beside: Iterable[str], around: Surroundings, edition: Edition
) -> Position:
    """A board on which nothing runs short. Auras go on the card, unless they say otherwise."""
    player = Player(PLAYER, _AMPLE_LIFE, untracked=ALL_UNSEEN)
    entries = [Entry(card, handle=_HANDLE, counters=((AGE, age),), echo=not card.upkeeps)]
    if debt_of(card):
        player, entries = player._replace(owes=(card,)), [Entry(_bearer("", []), handle=_HANDLE)]
    elif not card.is_permanent:
        raise InputError("owed-no-upkeep", card=card)
    others = [entry for text in beside for entry in read_entries(text)]
    for entry in others:
        on_a_permanent = any(enchant.what for enchant in entry.card.all(Enchant))
        has_a_land = land_for(entry.card, [each.card for each in others]) is not None
        if on_a_permanent and entry.attached_to is None and not has_a_land:
            entry = replace(entry, attached_to=_HANDLE)
        entries.append(entry)
    return position_of(entries, player, edition, around)


def _refuse_loose_auras(game: Game) -> None:
    """An Aura that can't enchant the card would fall off, and leave a misleading first turn."""
    trial = game.copy()
    trial.do(Begin(PLAYER))
    for event in trial.events:
        if (
            isinstance(event, Left)
            and event.rule is Rule.LOOSE_AURA
            and event.permanent.attached_to
        ):
            raise InputError("owed-loose-aura", aura=event.permanent.card)


def _schedule(coming: list[list[UpkeepDue]], age: int, voice: Voice) -> Iterator[Json]:
    so_far: Counter[Cost] = Counter()
    for turn, dues in enumerate(coming, 1):
        this_turn: Counter[Cost] = Counter()
        payments = []
        for due in dues:
            age, unit = due.permanent.age, due.price.unit
            this_turn[unit] += age
            payments.append({"age": age, "unit": cost_text(unit), **_price({unit: age}, voice)})
        so_far += this_turn
        total = _price(so_far, voice)
        yield {
            "turn": turn,
            "age": age,
            **_price(this_turn, voice),
            "payments": payments,
            "total": total,
        }


def _price(times: dict[Cost, int], voice: Voice) -> Json:
    """The mana and the life in some costs, each due a number of times, and the whole in words."""
    owed = Owed()
    for unit, n in times.items():
        owed.add(unit, n)
    totals = [total_text(Repeated(unit, n), voice.language) for unit, n in times.items() if n]
    return {
        "mana": owed.symbols,
        "life": owed.life,
        "text": " + ".join(totals) or voice.say("owed-nothing"),
    }


def _summary(
    card: Card, granted: bool, units: list[Cost], first: Json, schedule: list[Json], voice: Voice
) -> list[str]:
    said = [
        voice.say(
            "owed-grants" if granted else "owed-has" if card.name else "owed-text",
            card=voice.card(card),
            units=" + ".join(cost_text(unit, voice.language) for unit in units),
        ),
        voice.say("owed-next", turn=first["turn"], age=first["age"], price=first["text"])
        if first["payments"]
        else voice.say("owed-no-trigger"),
    ]
    if len(first["payments"]) > 1:
        said.append(voice.say("owed-separate", count=len(first["payments"])))
    if len(schedule) > 1:
        said.append(
            voice.say("owed-total", turns=len(schedule), price=schedule[-1]["total"]["text"])
        )
    return said
