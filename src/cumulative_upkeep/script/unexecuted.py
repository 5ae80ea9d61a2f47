"""Telling a step that the rules forbid from one that needs text which is not executed."""

from collections.abc import Sequence

from ..engine.doubts import doubts
from ..engine.game import Game
from ..model.ability import NotExecuted
from ..model.card import Card
from ..model.concern import Concern
from ..model.decision import Shortfall
from ..model.errors import IllegalMove
from ..model.event import Event
from ..model.state import State
from . import steps
from .naming import is_called

_ABOUT_THE_SCRIPT = ("script-no-turn", "script-step-passed")
_GRANTING = Concern("unknown-ability")
_TRIGGER_MISSING = ("script-no-trigger", "script-no-upkeep", "script-not-missed")


def for_want_of_text(
    error: IllegalMove, step: steps.Step | None, start: State, game: Game, events: Sequence[Event]
) -> IllegalMove | None:
    """The error to give instead, if a limit of the engine may be what stopped the step."""
    if error.key in _ABOUT_THE_SCRIPT:
        return None
    name = error.details.get("name")
    if isinstance(step, steps.ActivateAbility) and error.key != "script-no-source":
        name = step.permanent
    for card in _cards_called(game, name) if isinstance(name, steps.Name) else ():
        for ability in card.all(NotExecuted):
            if form := _needed_as(ability, error, step):
                verb = "add_mana" if form == "mana" else ability.reported_as or "none"
                return IllegalMove("script-not-executed", card=card, form=form, verb=verb)
    if isinstance(step, steps.ActivateAbility) and error.key == "illegal-no-ability":
        for permanent in game.state.permanents:
            if any(_GRANTING in (each.concerns or ()) for each in permanent.card.all(NotExecuted)):
                return IllegalMove(
                    "script-not-executed", card=permanent.card, form="activated", verb="none"
                )
    short = error.details.get("shortfall")
    unpaid = [(str(error.details["player"]), short.part)] if isinstance(short, Shortfall) else []
    for doubt in doubts(start, events, unpaid):
        verb = doubt.reported_as or "none"
        if error.key == "script-no-permanent" and verb not in ("none", "enter"):
            continue  # Only what makes a permanent explains why one is missing.
        return IllegalMove(
            "script-in-doubt", error=error, card=doubt.card, cause=doubt.cause, verb=verb
        )
    return None


def _cards_called(game: Game, name: steps.Name) -> list[Card]:
    there = [game.characteristics(p) for p in game.state.permanents if is_called(name, p)]
    piles = (p.hand + p.graveyard + p.exile for p in game.players.values())
    return there or [card for pile in piles for card, _ in pile if card and card == name.card]


def _needed_as(ability: NotExecuted, error: IllegalMove, step: steps.Step | None) -> str | None:
    """What the step took the card to have, if this text can be that."""
    occasions = {concern.occasion for concern in ability.concerns or ()}
    is_unknown = ability.concerns is None
    if error.key == "script-no-source":
        return "mana" if ability.mana or "short" in occasions else None
    if error.key in _TRIGGER_MISSING:
        is_trigger = is_unknown or "upkeep" in occasions or ability.form == "upkeep-trigger"
        is_reported = isinstance(step, steps.Report) and ability.form == "trigger"
        return "trigger" if is_trigger or is_reported else None
    if error.key == "script-no-permanent":  # It is a card in another zone.
        return "activated" if isinstance(step, steps.ActivateAbility) else None
    is_activated = is_unknown or ability.form == "activated"
    may_be_meant = isinstance(step, steps.ActivateAbility) and (
        error.key == "illegal-no-ability"
        or (step.ability is None and error.key in ("illegal-no-target", "script-unused-answer"))
    )
    return "activated" if is_activated and may_be_meant else None
