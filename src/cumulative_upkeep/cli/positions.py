"""The two ways to give a command a position: a scenario file, or `--board`."""

from collections.abc import Callable, Collection
from functools import wraps

import click

from ..formats.board import ALONE, Surroundings, read_board
from ..formats.scenario import SCENARIO_BYTES, Part, Scenario, read_scenarios
from ..model.errors import InputError
from ..model.rules import Edition
from .common import input_name, read_input, rules_option

_Texts = tuple[str, ...]


def surroundings_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add `--opponent`, `--hand` and `--owe`, which the function gets as `around`."""

    @click.option(
        "--opponent",
        metavar="CARDS",
        multiple=True,
        help='An opponent\'s permanents: "Null Rod, 2 Forest". Once for each opponent.',
    )
    @click.option(
        "--hand", metavar="CARDS", multiple=True, help='Your hand: "Rhystic Study, Island".'
    )
    @click.option(
        "--owe",
        metavar="CARD",
        multiple=True,
        help='What you owe in this upkeep: "Pact of Negation", or "Rent {2}{B} life 3".',
    )
    @wraps(function)
    def gathering(
        *given: object, opponent: _Texts, hand: _Texts, owe: _Texts, **more: object
    ) -> None:
        function(*given, around=Surroundings(opponent, hand, owe), **more)

    return gathering


_OPTIONS = (
    click.argument("file", required=False),
    click.option(
        "--board",
        metavar="CARDS",
        help='Your battlefield, in the place of a file: "Mystic Remora age 2, 3 Island".',
    ),
    click.option("--life", type=int, help="Your life total, with --board.  [default: 20]"),
    surroundings_options,
    rules_option,
)


def position_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add the argument `file`, and the options `board`, `life`, `around` and `edition`."""
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


def scenarios_from(
    file: str | None,
    board: str | None = None,
    life: int | None = None,
    edition: Edition | None = None,
    around: Surroundings = ALONE,
    *,
    ignore: Collection[Part] = (),
) -> list[Scenario]:
    """What `position_options` were given. The parts of a file in `ignore` are not read."""
    if file is not None and board is None:
        if life is not None:
            raise InputError("usage-life-with-file")
        around.refuse_with_a_file()
        data = read_input(file, SCENARIO_BYTES)
        scenarios = read_scenarios(data, input_name(file), ignore=ignore)
    elif board is not None and file is None:
        scenarios = [read_board(board, 20 if life is None else life, around)]
    else:
        raise InputError("usage-file-or-board")
    return [scenario.under(edition) for scenario in scenarios]
