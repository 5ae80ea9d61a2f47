"""Where the user's own data is kept."""

import os
import sys
from pathlib import Path


def data_folder() -> Path:
    """$UPKEEP_DATA, or else the platform's folder for application data. It may not exist yet."""
    chosen = os.environ.get("UPKEEP_DATA")
    return Path(chosen).expanduser() if chosen else _platform_folder() / "cumulative-upkeep"


def _platform_folder() -> Path:
    """Importing platformdirs for this would cost more than the look-up that needs it."""
    variable, default = {
        "win32": ("LOCALAPPDATA", "~/AppData/Local"),
        "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", "~/.local/share"))
    # Unlike `Path.expanduser`, this does not raise for a user without a home.
    return Path(os.environ.get(variable) or os.path.expanduser(default))  # noqa: PTH111
