"""Speaking the chosen language in the window, which takes a font that has its letters."""

from functools import cache

from game.formats.catalogues import ENGLISH_CODE, language_name, translations
from game.language import ENGLISH, in_english, sentences, set_language, tr
from game.storage.languages import AS_THE_SYSTEM, language_for
from game.text.advice import font_advice, missing_from_system


def _english_name(code: str) -> str:
    from babel import Locale  # which is slow to import

    return Locale.parse(code).get_language_name(ENGLISH_CODE) or code


def is_model_translated(code: str) -> bool:
    return translations(code).info().get("last-translator") == "model-translated"


@cache
def why_unshowable(code: str) -> str:
    """Empty if the language can be shown. Otherwise it is in English, as the game then is."""
    if code == ENGLISH_CODE:
        return ""
    missing = missing_from_system(language_name(code) + translations(code).gettext("Settings"))
    if not missing:
        return ""
    with in_english():
        return sentences(tr("{language} can't be shown.", language=_english_name(code)), font_advice(missing))


def speak_on_screen(choice: str) -> str:
    """Returns what to install, if the game has had to stay in English."""
    code = language_for(choice)
    problem = why_unshowable(code)
    set_language(ENGLISH if problem else translations(code))
    return problem


def choice_title(choice: str) -> str:
    if choice == AS_THE_SYSTEM:
        return tr("As the system")
    return _english_name(choice) if why_unshowable(choice) else language_name(choice)
