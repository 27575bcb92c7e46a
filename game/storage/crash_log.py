"""Where an unexpected error is written down."""

import platform
import traceback
from datetime import UTC, datetime
from pathlib import Path

from game.language import tr
from game.storage.disk.folders import data_folder


def log_path() -> Path:
    return data_folder() / "clew.log"


def log_crash(error: BaseException) -> str:
    """Write the details to a file, and return what to tell the player."""
    path = log_path()
    when = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, Python {platform.python_version()}, {platform.platform()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{when}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return tr(
            "Something unexpected went wrong ({error!r}), and the log at {path} can't be written.",
            error=error,
            path=path,
        )
    return tr("Something unexpected went wrong. The details are in {path}", path=path)
