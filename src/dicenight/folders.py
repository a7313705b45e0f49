"""Where Dice Night keeps things. `DICENIGHT_HOME` puts them all in one folder."""

import os
from pathlib import Path


def cache_folder() -> Path:
    if home := os.environ.get("DICENIGHT_HOME"):
        return Path(home) / "cache"
    import platformdirs  # Only here, since the pocket edition does without it.

    return platformdirs.user_cache_path("dicenight", appauthor=False)


def data_folder() -> Path:
    if home := os.environ.get("DICENIGHT_HOME"):
        return Path(home)
    import platformdirs

    return platformdirs.user_data_path("dicenight", appauthor=False)
