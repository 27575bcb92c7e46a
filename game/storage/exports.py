"""Where the game puts what a player asks it to save: books, animations, and replays and packs to send."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path

from game.errors import about
from game.formats.files import write_atomically
from game.storage.folders import data_folder


def exports_folder() -> Path:
    return data_folder() / "exports" if os.environ.get("CLEW_DATA_DIR") else user_documents_path() / "Clew"


def export_file(stem: str, suffix: str, data: bytes) -> Path:
    """Under a new name, so that nothing is replaced. A stem from a player's text must come through `stem_from`."""
    folder = exports_folder()
    with about(folder):
        folder.mkdir(parents=True, exist_ok=True)
        path = next(new for number in count(1) if not (new := folder / f"{stem}-{number}{suffix}").exists())
        write_atomically(path, data)
    return path
