"""Where a player's data lives."""

import os
from pathlib import Path

from platformdirs import user_config_path, user_data_path


def data_folder() -> Path:
    return Path(os.environ.get("CLEW_DATA_DIR") or user_data_path("clew", appauthor=False))


def config_folder() -> Path:
    return Path(os.environ.get("CLEW_DATA_DIR") or user_config_path("clew", appauthor=False))
