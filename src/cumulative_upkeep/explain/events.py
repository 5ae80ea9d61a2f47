"""A game's events as an account that reads well, however many turns it covers."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from ..model import event as e
from ..model.decision import Flip
from ..model.mana import pool_of
from ..model.rules import Edition, Rule
from .decisions import is_forced
from .sentences import Kind, kind_of, sentence, tapping
from .voice import Voice


class Line(NamedTuple):
    rule: str
    """The edition's number for the rule, or today's if `borrowed`."""
    borrowed: bool
    text: str
    kind: Kind


def narrate(events: Iterable[e.Event], edition: Edition, voice: Voice) -> list[Line]:
    """One line for each event, less those that say nothing, and with repeats told once."""
    told = _sentences(_worth_telling(events), voice)
    lines = []
    for (rule, text, kind), repeats in groupby(told):
        if (times := sum(1 for _ in repeats)) > 1:
            text = voice.say("event-repeated", text=text.removesuffix("."), count=times)
        lines.append(Line(*edition.cite(rule), text, kind))
    return lines


def _worth_telling(events: Iterable[e.Event]) -> Iterator[e.Event]:
    heading: e.StepBegan | None = None
    flips_left = 0
    for event in events:
        match event:
            case e.StepBegan(step="draw" | "main" | "end" | "cleanup"):
                heading = event  # It waits for something to happen in its step.
                continue
            case e.StepBegan():
                heading = None
            case e.Assumed(decision=Flip() as flip):
                same_run = flip.flips_left == flips_left - 1
                flips_left = flip.flips_left
                if same_run:
                    continue
            case e.Assumed(decision=decision) if is_forced(decision):
                continue
        if heading:
            yield heading
            heading = None
        yield event
    if heading:  # Where the game now stands.
        yield heading


def _sentences(events: Iterable[e.Event], voice: Voice) -> Iterator[tuple[Rule, str, Kind]]:
    for tapper, run in groupby(events, _tapper):
        if tapper is None:
            yield from ((event.rule, sentence(event, voice), kind_of(event)) for event in run)
            continue
        rule, player = tapper
        taps = [event for event in run if isinstance(event, e.TappedForMana)]
        mana = pool_of(amount for tap in taps for amount in tap.mana)
        yield rule, tapping(player, [tap.permanent for tap in taps], mana, voice), "plain"


def _tapper(event: e.Event) -> tuple[Rule, str] | None:
    return (event.rule, event.player) if isinstance(event, e.TappedForMana) else None
