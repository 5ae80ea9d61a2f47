"""`upkeep missed`."""

import click

from ..service.pages import missed
from .common import Output, output_options
from .pages import show


@click.command("missed")
@output_options
def command(out: Output) -> None:
    """Say what happens when someone forgets the trigger."""
    show(out, missed(out.voice))
