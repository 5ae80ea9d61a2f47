"""Scenario files, as docs/scenarios.md describes them.

Text becomes plain data with line numbers (`tree`), whose shape is checked (`shapes`), and whose
names are then looked up (`names`, `positions`, `scripts`, `expectations`).
"""

from collections.abc import Collection
from typing import Literal

from .values import SCENARIO_BYTES, Expectation, Scenario

__all__ = ["SCENARIO_BYTES", "Expectation", "Part", "Scenario", "read_scenarios", "scenario_from"]

Part = Literal["script", "expect"]


def read_scenarios(
    data: bytes | str, file: str | None = None, *, ignore: Collection[Part] = ()
) -> list[Scenario]:
    """Read every document of a YAML or JSON file. The parts in `ignore` are not looked at."""
    from .reader import read_file

    return read_file(data, file, ignore)


def scenario_from(data: object, *, ignore: Collection[Part] = ()) -> Scenario:
    """Read one scenario that is already parsed, such as the body of a request."""
    from .reader import read_parsed

    return read_parsed(data, ignore)
