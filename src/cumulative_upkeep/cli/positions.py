"""The two ways to give a command a position: a scenario file, or `--board`."""

from collections.abc import Callable, Collection

import click

from ..formats.scenario import SCENARIO_BYTES, Part, Scenario, read_scenarios
from ..model.errors import InputError
from ..model.rules import Edition
from .common import input_name, read_input, rules_option

_OPTIONS = (
    click.argument("file", required=False),
    click.option(
        "--board",
        metavar="CARDS",
        help='Your battlefield, in the place of a file: "Mystic Remora age 2, 3 Island".',
    ),
    click.option("--life", type=int, help="Your life total, with --board.  [default: 20]"),
    rules_option,
)


def position_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add the argument `file`, and the options `board`, `life` and `edition`."""
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


def scenarios_from(
    file: str | None,
    board: str | None = None,
    life: int | None = None,
    edition: Edition | None = None,
    *,
    ignore: Collection[Part] = (),
) -> list[Scenario]:
    """What `position_options` were given. The parts of a file in `ignore` are not read."""
    if file is not None and board is None:
        if life is not None:
            raise InputError("usage-life-with-file")
        data = read_input(file, SCENARIO_BYTES)
        scenarios = read_scenarios(data, input_name(file), ignore=ignore)
    elif board is not None and file is None:
        from ..formats.board import read_board

        scenarios = [read_board(board, 20 if life is None else life)]
    else:
        raise InputError("usage-file-or-board")
    return [scenario.under(edition) for scenario in scenarios]
