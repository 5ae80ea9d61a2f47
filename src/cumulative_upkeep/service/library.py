"""The functions that the package exports: the use cases, taking names instead of values."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..catalog.names import find, find_spell
from ..engine.game import Game
from ..engine.setup import new_state
from ..explain import decisions, events
from ..explain.events import Line
from ..explain.messages import LANGUAGES, Language
from ..explain.voice import Voice
from ..formats.board import Surroundings, read_board
from ..formats.results import Json
from ..formats.scenario import SCENARIO_BYTES, Part, Scenario, read_scenarios, scenario_from
from ..model import limits
from ..model.card import Card
from ..model.decision import Decision
from ..model.errors import InputError
from ..model.mana import parse_symbols
from ..model.position import Position
from ..model.rules import EDITIONS, Edition
from . import owed as owed_service
from . import play as play_service
from .voices import voice

if TYPE_CHECKING:
    from ..formats.deck import Deck

PositionSource = str | Mapping[str, object] | PathLike[str]
"""A board such as `"Mystic Remora age 2, 3 Island"`, a scenario, or the path of its file."""
Texts = str | Iterable[str] | None
"""Cards written as a board is. Each text given as `opponent` is one opponent's."""


def card(name: str) -> Card:
    """Any real card or supported token, by its English, French or German name."""
    return find(name)


def new_game(
    source: PositionSource,
    *,
    life: int | None = None,
    rules: str | None = None,
    opponent: Texts = None,
    hand: Texts = None,
    owe: Texts = None,
) -> Game:
    """A game that stands before its first turn. A scenario's script is not played.

    `life` is the first player's, and like `rules` it overrides the scenario's own.
    """
    around = Surroundings.of(opponent, hand, owe)
    return Game(new_state(_scenario(source, life, rules, around, "script", "expect").position))


def play(
    source: PositionSource,
    *,
    life: int | None = None,
    rules: str | None = None,
    opponent: Texts = None,
    hand: Texts = None,
    owe: Texts = None,
    lang: Language = "en",
) -> Json:
    """Play a scenario's script, or a board's upkeep. The result is that of `upkeep play --json`."""
    around = Surroundings.of(opponent, hand, owe)
    return play_service.play(_scenario(source, life, rules, around, "expect"), _voice(lang))


def owed(
    name: str | None = None,
    *,
    age: int = 0,
    turns: int | None = None,
    text: str | None = None,
    beside: Iterable[str] = (),
    opponent: Texts = None,
    hand: Texts = None,
    owe: Texts = None,
    rules: str = "current",
    lang: Language = "en",
) -> Json:
    """The next payment for a card, or for a line of `text`, as `upkeep owed --json` gives it."""
    return owed_service.owed(
        owed_service.subject(name, text),
        _voice(lang),
        age=age,
        turns=turns,
        beside=[beside] if isinstance(beside, str) else beside,
        around=Surroundings.of(opponent, hand, owe),
        edition=_edition(rules),
    )


def plan(
    source: PositionSource,
    *,
    life: int | None = None,
    rules: str | None = None,
    opponent: Texts = None,
    hand: Texts = None,
    owe: Texts = None,
    player: str | None = None,
    turns: int = 1,
    min_life: int | None = None,
    reserve: str | None = None,
    land: str | None = None,
    cast: Texts = None,
    seconds: float | None = None,
    lang: Language = "en",
) -> Json:
    """What can be kept, and how, as `upkeep plan --json` gives it."""
    from ..planner.plan import SECONDS
    from . import plan as plan_service

    return plan_service.plan(
        _scenario(source, life, rules, Surroundings.of(opponent, hand, owe), "script", "expect"),
        _voice(lang),
        player=player,
        turns=turns,
        min_life=min_life,
        reserve=parse_symbols(reserve) if reserve else (),
        land=find(land) if land else None,
        cast=[*map(find_spell, [cast] if isinstance(cast, str) else cast or ())],
        seconds=SECONDS if seconds is None else seconds,
    )


def forecast_deck(
    deck: "Deck", card: str | None = None, *, lang: Language = "en", **options: Any
) -> Json:
    """How long a card lasts in a deck, as `upkeep forecast --json` gives it.

    `options` are that command's flags, as `forecast.options.Options` names them.
    """
    from ..forecast.options import Options
    from .forecast import forecast

    return forecast(deck, Options(**options), _voice(lang), card=find(card) if card else None)


def narrate(game: Game, *, since: int = 0, lang: Language = "en") -> list[Line]:
    """What has happened, from `game.events[since]` on, as sentences with their rule numbers."""
    return events.narrate(game.events[since:], game.state.edition, _voice(lang))


def question(decision: Decision, *, lang: Language = "en") -> str:
    """A decision as a sentence."""
    return decisions.question(decision, _voice(lang))


def _scenario(
    source: PositionSource, life: int | None, rules: str | None, around: Surroundings, *ignore: Part
) -> Scenario:
    if not isinstance(source, str):
        around.refuse_with_a_file()
    if isinstance(source, str):
        scenario = read_board(source, around=around)
    elif isinstance(source, PathLike):
        with Path(source).open("rb") as file:
            data = file.read(SCENARIO_BYTES.most + 1)
        scenario, *others = read_scenarios(data, str(source), ignore=ignore)
        if others:
            raise InputError("scenario-several").at(str(source), others[0].line)
    else:
        given = dict(source) if isinstance(source, Mapping) else source
        scenario = scenario_from(given, ignore=ignore)
    first, *rest = scenario.position.seats
    if life is not None:
        first = replace(first, player=first.player._replace(life=limits.LIFE.check(life)))
    edition = scenario.position.edition if rules is None else _edition(rules)
    return replace(scenario, position=Position((first, *rest), edition))


def _edition(name: str) -> Edition:
    return EDITIONS[_one_of(str(name), EDITIONS)]


def _voice(language: Language) -> Voice:
    return voice(_one_of(language, LANGUAGES))


def _one_of(word: str, known: Iterable[str]) -> str:
    if word in known:
        return word
    raise InputError("scenario-unknown", what="word", name=word, close="no", names=", ".join(known))
