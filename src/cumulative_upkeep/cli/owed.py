"""`upkeep owed`."""

from itertools import accumulate

import click

from ..formats.board import Surroundings
from ..formats.results import Json
from ..model.rules import CURRENT, Edition
from ..service.owed import owed, subject
from .account import show_by_card, show_headline, show_ignored
from .common import Output, output_options, rules_option
from .positions import surroundings_options

_TURNS_SHOWN = 5
_WIDEST_PRICE = 34
"""Two such columns fit in 80."""


@click.command("owed")
@click.argument("card", nargs=-1)
@click.option(
    "--age", type=click.IntRange(min=0), default=0, help="The age counters that it has now."
)
@click.option(
    "--turns",
    type=click.IntRange(min=1),
    help=f"How many turns to list.  [default: {_TURNS_SHOWN}; with --json, no schedule]",
)
@click.option(
    "--with",
    "beside",
    metavar="CARD",
    multiple=True,
    help="Another permanent, such as Solemnity. An Aura goes on the card. May be repeated.",
)
@click.option("--text", help='A line of text in the place of CARD: "Cumulative upkeep {1}".')
@surroundings_options
@rules_option
@output_options
def command(
    out: Output,
    card: tuple[str, ...],
    age: int,
    turns: int | None,
    beside: tuple[str, ...],
    text: str | None,
    around: Surroundings,
    edition: Edition | None,
) -> None:
    """Say what a card's next cumulative upkeep costs, and those after it."""
    result = owed(
        subject(" ".join(card) or None, text),
        out.voice,
        age=age,
        turns=turns if out.json else turns or _TURNS_SHOWN,
        beside=beside,
        around=around,
        edition=edition or CURRENT,
    )
    if out.json:
        out.emit(result)
        return
    show_headline(out, result)
    if result["unit"]:
        _show_schedule(out, result["schedule"])
    if result["also_due"]:
        out.line()
        out.heading(out.say("owed-heading-also"))
        show_by_card(out, result["also_due"], "")
    show_ignored(out, result["ignored"])


def _show_schedule(out: Output, schedule: list[Json]) -> None:
    out.line()
    header = [out.say(f"owed-column-{name}") for name in ("turn", "age", "due", "total")]
    rows = [
        (str(row["turn"]), str(row["age"]), *prices)
        for row, prices in zip(schedule, _prices(out, schedule), strict=True)
    ]
    out.table(rows, header, right=(0, 1))


def _prices(out: Output, schedule: list[Json]) -> list[tuple[str, str]]:
    """Each turn's price and the total so far. A wordy cost is not spelt out on every row."""
    spelt = [(row["text"], row["total"]["text"]) for row in schedule]
    units = {payment["unit"] for row in schedule for payment in row["payments"]}
    if len(units) != 1 or max(len(total) for _, total in spelt) <= _WIDEST_PRICE:
        return spelt
    times = [sum(payment["age"] for payment in row["payments"]) for row in schedule]
    return [
        (out.say("owed-times", times=now), out.say("owed-times", times=so_far))
        for now, so_far in zip(times, accumulate(times), strict=True)
    ]
