"""Which language to speak. Every command asks before it does anything else, so nothing slow is imported here."""

import json
from contextlib import suppress

from game import system
from game.formats.catalogues import best_language, language_codes, translations
from game.language import set_language
from game.storage.disk.folders import config_folder

AS_THE_SYSTEM = ""


def stored_choice() -> str:
    """Only a glance at the settings. Mending them, if they are damaged, is the store's job."""
    for folder in (config_folder(), config_folder() / "backup"):
        with suppress(OSError, ValueError, RecursionError, AttributeError):
            return str(json.loads((folder / "settings.json").read_bytes()).get("language", AS_THE_SYSTEM))
    return AS_THE_SYSTEM


def language_for(choice: str) -> str:
    """A language whose file has gone gives way to the system's."""
    return choice if choice in language_codes() else best_language(system.languages())


def start_speaking() -> None:
    """The language that Settings names, or else the system's."""
    set_language(translations(language_for(stored_choice())))
