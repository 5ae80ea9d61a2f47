"""`upkeep rules`."""

import click

from ..service.pages import rules
from .common import Output, output_options
from .pages import show


@click.command("rules")
@output_options
def command(out: Output) -> None:
    """Explain the keyword and its history."""
    show(out, rules(out.voice))
