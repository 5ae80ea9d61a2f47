"""What `upkeep serve` was asked for."""

from pathlib import Path

from ..model.value import Value


class Settings(Value):
    folder: Path
    lan: bool = False
    """Answer to this machine's own addresses and name, and not to loopback alone."""
    lan_address: str | None = None
    """The address under which other devices reach it."""
    advice: bool = True
    """False refuses plans and forecasts to everyone, at a table or not."""
    seconds: int = 20
    """How much processor time a worker may spend on one request."""
