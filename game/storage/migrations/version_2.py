"""Upgrades a document from format 2 to format 3, as plain JSON values."""

from pathlib import Path

from game.storage.migrations.levels import Json
from game.storage.migrations.titles import add_titles
from game.storage.migrations.unlocks import keep_unlocks


def upgrade(document: Json, folder: Path | None) -> Json:
    """`folder` is the data folder that the document is in, if it is in one."""
    if document["kind"] == "scores":
        for amendment in document.get("amendments", ()):  # Each is a whole document, with a version of its own.
            amendment["version"] = 3
        keep_unlocks(document.get("results", []))
    elif document["kind"] == "replay":  # This marks the result as an old one, should it have to be recovered from here.
        keep_unlocks([document["result"]])
    add_titles(document)
    return {**document, "version": 3}
