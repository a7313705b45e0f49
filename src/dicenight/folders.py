"""Where Dice Night keeps things. `DICENIGHT_HOME` puts them all in one folder."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    if home := os.environ.get("DICENIGHT_HOME"):
        return Path(home) / "cache"
    return platformdirs.user_cache_path("dicenight", appauthor=False)


def data_folder() -> Path:
    home = os.environ.get("DICENIGHT_HOME")
    return Path(home) if home else platformdirs.user_data_path("dicenight", appauthor=False)
