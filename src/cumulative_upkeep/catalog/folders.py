"""Where the user's own data is kept."""

import os
import sys
from functools import lru_cache
from pathlib import Path


def data_folder() -> Path:
    """$UPKEEP_DATA, or else the platform's folder for application data. It may not exist yet."""
    chosen = os.environ.get("UPKEEP_DATA")
    return _path(chosen) if chosen else _path(_platform_folder(), "cumulative-upkeep")


@lru_cache(maxsize=1)  # Every look-up of a name asks, and a Path is slow to make.
def _path(*parts: str) -> Path:
    # Unlike `Path.expanduser`, this does not raise for a user without a home.
    return Path(os.path.expanduser(Path(*parts)))  # noqa: PTH111


def _platform_folder() -> str:
    """Importing platformdirs for this would cost more than the look-up that needs it."""
    variable, default = {
        "win32": ("LOCALAPPDATA", "~/AppData/Local"),
        "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", "~/.local/share"))
    return os.environ.get(variable) or default
