"""`python -m cumulative_upkeep` is the `upkeep` command."""

from .cli import main

main(prog_name="upkeep")
