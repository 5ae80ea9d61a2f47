"""What the workers do: each job reads a request's input and calls a use case."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from ..catalog.names import find
from ..explain.voice import Voice
from ..forecast.decks import upkeep_cards
from ..forecast.options import Options
from ..formats.board import PLAYER, read_board
from ..formats.deck import read_deck
from ..formats.results import Json
from ..formats.scenario import Part, Scenario, read_scenarios
from ..model.errors import InputError
from ..model.limits import Limit
from ..model.rules import CURRENT, EDITIONS
from ..script.steps import Upkeep
from ..service import deck as deck_service
from ..service import owed as owed_service
from ..service.forecast import forecast as forecast_deck
from ..service.plan import plan as plan_scenario
from ..service.play import play as play_scenario
from ..service.tracker import picking, transfer
from ..service.tracker.commands import Play
from ..service.tracker.playing import typed_mana
from ..service.tracker.snapshot import Snapshot
from ..service.tracker.tables import Outcome, played

GAMES = Limit("request-games", 200_000)
"""Over all the cards of one forecast."""
USUAL_GAMES = 5_000
SECONDS_FOR_A_PLAN = 5.0
"""After these, the best plan so far is the answer, and is not `proven`."""


class Source(NamedTuple):
    """A position as a request gives it: a scenario in the body, or a board."""

    body: bytes
    board: str | None
    life: int
    rules: str | None

    def scenarios(self, ignore: Collection[Part]) -> list[Scenario]:
        if (self.board is None) != bool(self.body.strip()):
            raise InputError("server-body-or-board")
        if self.board is None:
            found = read_scenarios(self.body, ignore=ignore)
        else:
            found = [Scenario(read_board(self.board, self.life), (Upkeep(PLAYER),))]
        if self.rules is None:
            return found
        edition = EDITIONS[self.rules]
        return [replace(each, position=replace(each.position, edition=edition)) for each in found]


def play(voice: Voice, source: Source) -> Json | list[Json]:
    results = [play_scenario(scenario, voice) for scenario in source.scenarios(["expect"])]
    return results if len(results) > 1 else results[0]


def plan(
    voice: Voice, /, source: Source, reserve: str | None, land: str | None, **goal: Any
) -> Json:
    scenarios = source.scenarios(["script", "expect"])
    if len(scenarios) > 1:
        raise InputError("server-one-scenario", count=len(scenarios))
    return plan_scenario(
        scenarios[0],
        voice,
        reserve=typed_mana(reserve) if reserve else (),
        land=find(land) if land else None,
        seconds=SECONDS_FOR_A_PLAN,
        **goal,
    )


def owed(
    voice: Voice, /, card: str | None, text: str | None, rules: str | None, **options: Any
) -> Json:
    edition = EDITIONS[rules] if rules else CURRENT
    return owed_service.owed(owed_service.subject(card, text), voice, edition=edition, **options)


def deck(voice: Voice, body: bytes) -> Json:
    listed = read_deck(body)
    return deck_service.describe(listed) | {
        "permanents": picking.from_deck(listed, voice),
        "warnings": deck_service.warnings(listed, voice.language),
    }


def forecast(
    voice: Voice, /, body: bytes, card: str | None, games: int | None, **given: Any
) -> Json:
    listed, asked = read_deck(body), find(card) if card else None
    cards = 1 if asked else max(1, len(upkeep_cards(listed)))
    games = games or min(USUAL_GAMES, GAMES.most // cards)
    GAMES.check(games * cards)
    result = forecast_deck(listed, Options(games=games, **given), voice, card=asked)
    names = {row["card"]: voice.card_name(row["card"]) for row in result["cards"]}
    return result | {"names": names, "warnings": deck_service.warnings(listed, voice.language)}


def imported(_: Voice, body: bytes) -> Outcome:
    return transfer.imported(body)


def exported(voice: Voice, snapshot: Snapshot) -> str:
    return transfer.exported(snapshot, voice)


def command(_: Voice, snapshot: Snapshot, given: Play) -> Outcome:
    return played(snapshot, given)
