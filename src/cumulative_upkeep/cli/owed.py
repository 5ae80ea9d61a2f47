"""`upkeep owed`."""

import click

from ..model.rules import CURRENT, Edition
from ..service.owed import owed, subject
from .account import show_ignored
from .common import Output, output_options, rules_option

_TURNS_SHOWN = 5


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
@rules_option
@output_options
def command(
    out: Output,
    card: tuple[str, ...],
    age: int,
    turns: int | None,
    beside: tuple[str, ...],
    text: str | None,
    edition: Edition | None,
) -> None:
    """Say what a card's next cumulative upkeep costs, and those after it."""
    result = owed(
        subject(" ".join(card) or None, text),
        out.voice,
        age=age,
        turns=turns if out.json else turns or _TURNS_SHOWN,
        beside=beside,
        edition=edition or CURRENT,
    )
    if out.json:
        out.emit(result)
        return
    out.paragraph(result["summary"], "strong")
    out.line()
    header = [out.say(f"owed-column-{name}") for name in ("turn", "age", "due", "total")]
    rows = [
        (str(row["turn"]), str(row["age"]), row["text"], row["total"]["text"])
        for row in result["schedule"]
    ]
    out.table(rows, header, right=(0, 1))
    show_ignored(out, result["ignored"])
