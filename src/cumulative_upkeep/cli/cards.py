"""`upkeep cards`."""

import click

from ..catalog.names import find
from ..explain.costs import cost_text
from ..explain.type_lines import type_line
from ..formats.results import Json
from ..service.cards import describe_card, list_cards
from .card_import import import_command, update_command
from .common import GroupWithDefault, Output, output_options
from .terminal import Style

_STYLES: dict[str, Style] = {"executed": "good", "reminder": "warning", "not-executed": "bad"}


@click.group(
    "cards",
    cls=GroupWithDefault,
    commands={"import": import_command, "update": update_command},
    invoke_without_command=True,
    subcommand_metavar="[NAME | COMMAND]",
)
@click.option("--all", "companions", is_flag=True, help="List the other defined cards, too.")
@click.option("--search", metavar="TEXT", help="List any real card with this in its name.")
@output_options
def command(out: Output, companions: bool, search: str | None) -> None:
    """List the cards with cumulative upkeep, or look up any card."""
    if click.get_current_context().invoked_subcommand:
        return
    result = list_cards(out.voice, companions=companions, text=search)
    if out.json:
        out.emit(result)
        return
    rows = [
        (out.voice.card_name(card["card"]), card["mana_cost"] or "", _upkeeps(out, card))
        for card in result["cards"]
    ]
    if rows:
        header = [out.say(f"cards-{column}") for column in ("name", "cost", "upkeep")]
        out.table(sorted(rows) if search is None else rows, header, indent=0)
        out.line()
    out.line((out.say("cards-count", count=len(rows)), "faint"))


@command.command("show")
@click.argument("name", nargs=-1, required=True)
@output_options
def show(out: Output, name: tuple[str, ...]) -> None:
    """Show a card, and which of its abilities are executed. `upkeep cards NAME` does the same."""
    found = find(" ".join(name))
    card = describe_card(found, out.voice)
    if out.json:
        out.emit(card)
        return
    local = out.voice.card_name(card["card"])
    english = "" if local == card["card"] else f"  ({card['card']})"
    out.line((local, "strong"), (english, "faint"), "  ", card["mana_cost"] or "")
    sized = card["power"] is not None and card["toughness"] is not None
    size = f"  {card['power']}/{card['toughness']}" if sized else ""
    out.line(type_line(found, out.language), size)
    labels = [out.say(f"cards-{ability['status']}") for ability in card["abilities"]]
    if labels:
        out.line()
    for label, ability in zip(labels, card["abilities"], strict=True):
        lead = label.ljust(max(map(len, labels)) + 2)
        out.paragraph(ability["text"], indent=2, lead=(lead, _STYLES[ability["status"]]))


def _upkeeps(out: Output, card: Json) -> str:
    costs = [cost_text(upkeep.cost, out.language) for upkeep in find(card["card"]).upkeeps]
    return "; ".join(costs) or "—"
