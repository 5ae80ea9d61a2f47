"""Where the user's own data is kept."""

import os
from functools import cache
from pathlib import Path


def data_folder() -> Path:
    """$UPKEEP_DATA, or else the platform's folder for application data. It may not exist yet."""
    chosen = os.environ.get("UPKEEP_DATA")
    return Path(chosen).expanduser() if chosen else _platform_folder()


@cache
def _platform_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("cumulative-upkeep", appauthor=False)
