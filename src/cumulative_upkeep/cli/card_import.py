"""`upkeep cards import` and `upkeep cards update`."""

from pathlib import Path
from typing import Any

import click

from .common import Output, input_name, open_input, output_options
from .terminal import progress_bar

SCRYFALL = "https://api.scryfall.com"
MOST_LISTED = 20


@click.command("import")
@click.argument("file")
@output_options
def import_command(out: Output, file: str) -> None:
    """Add the cards in an MTGJSON or Scryfall file, plain or compressed."""
    from ..service.card_import import import_cards

    with open_input(file) as stream, progress_bar(out.say("catalog-reading")) as progress:
        size = None if file == "-" else Path(file).stat().st_size or None
        result = import_cards(stream, input_name(file), size, progress)
    _report(out, result)


@click.command("update")
@click.option("--translations", is_flag=True, help="Also get French and German names (400 MB).")
@click.option("--force", is_flag=True, help="Download the file even if it was fetched before.")
@click.option(
    "--url",
    metavar="URL",
    default=SCRYFALL,
    envvar="UPKEEP_SCRYFALL_URL",
    show_default=True,
    show_envvar=True,
    help="The address of Scryfall's API, or of a mirror.",
)
@output_options
def update_command(out: Output, translations: bool, force: bool, url: str) -> None:
    """Download the newest cards from Scryfall (25 MB). No other command uses the network."""
    from ..service.card_import import update_cards

    with progress_bar(out.say("catalog-downloading")) as progress:
        result = update_cards(
            url,
            translations=translations,
            force=force,
            progress=progress,
            on_wait=lambda seconds: out.warn(out.say("catalog-waiting", seconds=seconds)),
        )
    if result["downloaded"] or out.json:
        _report(out, result)
    else:
        out.paragraph(out.say("catalog-up-to-date"))


def _report(out: Output, result: dict[str, Any]) -> None:
    if result["damaged_index"]:
        out.warn(out.say("catalog-set-aside", file=result["damaged_index"]))
    for name in result["unread_upkeep"][:MOST_LISTED]:
        out.warn(out.say("catalog-unread-upkeep", card=name))
    if out.json:
        out.emit(result)
        return
    counts = {key: result[key] for key in ("read", "added", "changed")}
    out.paragraph(out.say("catalog-imported", **counts))
    if names := result["cumulative_upkeep"]:
        listed = [out.voice.card_name(name) for name in names[:MOST_LISTED]]
        more = ["…"] if len(names) > MOST_LISTED else []
        out.paragraph(out.say("catalog-new-upkeeps", cards="; ".join(listed + more)), "good")
    if result["added"] or result["changed"]:
        out.line((out.say("catalog-saved", file=result["index"]), "faint"))
