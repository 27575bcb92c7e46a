"""Choosing the interface language. Every command does this first, so nothing slow is imported here."""

import json
from contextlib import suppress

from game import system
from game.formats.catalogues import best_language, language_codes, translations
from game.language import set_language
from game.storage.disk.folders import config_folder

AS_THE_SYSTEM = ""


def stored_choice() -> str:
    """Read just the language from the settings file. Repairing a damaged file is left to the store."""
    for folder in (config_folder(), config_folder() / "backup"):
        with suppress(OSError, ValueError, RecursionError, AttributeError):
            return str(json.loads((folder / "settings.json").read_bytes()).get("language", AS_THE_SYSTEM))
    return AS_THE_SYSTEM


def language_for(choice: str) -> str:
    """The chosen language's code, or the system's language if the chosen one's catalogue is missing."""
    return choice if choice in language_codes() else best_language(system.languages())


def use_stored_language() -> None:
    """Switch to the language that Settings names, or else to the system's."""
    set_language(translations(language_for(stored_choice())))
