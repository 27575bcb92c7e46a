"""Where the game puts what a player asks it to save: books, animations, and replays and packs to send."""

import os
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path

from game.errors import about
from game.formats.files import write_atomically
from game.storage.disk.folders import data_folder


def exports_folder() -> Path:
    return data_folder() / "exports" if os.environ.get("CLEW_DATA_DIR") else user_documents_path() / "Clew"


def export_files(stem: str, contents: Mapping[str, bytes]) -> list[Path]:
    """Write a file for each ending, all or none. They share one unused number, so that nothing is replaced.

    A stem that holds a player's text must first be made safe by `stem_from`.
    """
    folder = exports_folder()
    with about(folder):
        folder.mkdir(parents=True, exist_ok=True)
        sets = ([folder / f"{stem}-{number}{ending}" for ending in contents] for number in count(1))
        paths = next(new for new in sets if not any(map(os.path.lexists, new)))
        try:
            for path, data in zip(paths, contents.values(), strict=True):
                write_atomically(path, data)
        except OSError:
            for path in paths:
                path.unlink(missing_ok=True)
            raise
    return paths


def export_file(stem: str, suffix: str, data: bytes) -> Path:
    return export_files(stem, {suffix: data})[0]
