"""Switching the window to the chosen language, which needs a font that has its letters."""

from functools import cache

from game.formats.catalogues import ENGLISH_CODE, language_name, translations
from game.language import ENGLISH, in_english, sentences, set_language, tr
from game.storage.languages import AS_THE_SYSTEM, language_for
from game.text.advice import font_advice, missing_from_system


def _english_name(code: str) -> str:
    from babel import Locale  # imported here because it is slow to load

    return Locale.parse(code).get_language_name(ENGLISH_CODE) or code


def is_model_translated(code: str) -> bool:
    return translations(code).info().get("last-translator") == "model-translated"


@cache
def why_unshowable(code: str) -> str:
    """Return why a language can't be shown, or "" if it can. The reason is in English, as the game will be."""
    if code == ENGLISH_CODE:
        return ""
    missing = missing_from_system(language_name(code) + translations(code).gettext("Settings"))
    if not missing:
        return ""
    with in_english():
        return sentences(tr("{language} can't be shown.", language=_english_name(code)), font_advice(missing))


def speak_on_screen(choice: str) -> str:
    """Switch to this language. If the game has to stay in English, return advice on what to install."""
    code = language_for(choice)
    problem = why_unshowable(code)
    set_language(ENGLISH if problem else translations(code))
    return problem


def choice_title(choice: str) -> str:
    if choice == AS_THE_SYSTEM:
        return tr("As the system")
    return _english_name(choice) if why_unshowable(choice) else language_name(choice)
