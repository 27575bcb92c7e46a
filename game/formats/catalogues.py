"""Clew's languages: English, and one for each .po file.

Babel is slow to import, so each function that needs it imports it.
"""

import hashlib
import io
import re
import struct
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from platformdirs import user_cache_path

from game.formats.files import write_atomically
from game.language import ENGLISH
from game.resources import ASSETS

CATALOGUES = ASSETS / "languages"
ENGLISH_CODE = "en"


def language_codes() -> list[str]:
    return [ENGLISH_CODE, *sorted(path.stem for path in CATALOGUES.glob("*.po"))]


@cache
def language_name(code: str) -> str:
    """The language's name in that language, so that people who read no other can find it."""
    from babel import Locale

    locale = Locale.parse(code)
    return str(locale.languages.get(f"{locale.language}_{locale.script}") or locale.get_language_name() or code)


def _script(code: str) -> str | None:
    """The script that a locale names, such as Hans in zh_Hans, or else the one that its region uses."""
    from babel import Locale, UnknownLocaleError, parse_locale

    with suppress(ValueError, UnknownLocaleError):
        return parse_locale(code)[2] or Locale.parse(code).script
    return None


def _base_language(code: str) -> str:
    return code.partition("_")[0].lower()


def best_language(locales: Iterable[str]) -> str:
    """The first language that Clew has, among locales such as zh_CN.UTF-8 or zh-Hans-SG.

    The script must match, but the region need not.
    """
    codes = language_codes()
    for locale in locales:
        wanted = re.split(r"[.@]", locale)[0].replace("-", "_")
        if wanted in codes:
            return wanted
        for code in codes:
            if _base_language(code) != _base_language(wanted):
                continue
            if code == ENGLISH_CODE or _script(wanted) in (None, _script(code)):
                return code
    return ENGLISH_CODE


def _compiled(source: bytes) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.StringIO(source.decode("utf-8-sig")), abort_invalid=True))
    return compiled.getvalue()


def _cache_file(source: bytes) -> Path:
    return user_cache_path("clew", appauthor=False) / "languages" / f"{hashlib.sha256(source).hexdigest()[:20]}.mo"


@cache
def translations(code: str) -> NullTranslations:
    """A language's catalogue. It is compiled on first use and cached, so a language needs no build step."""
    if code == ENGLISH_CODE:
        return ENGLISH
    source = (CATALOGUES / f"{code}.po").read_bytes()
    cached = _cache_file(source)
    with suppress(OSError, ValueError, struct.error), cached.open("rb") as file:
        return GNUTranslations(file)
    compiled = _compiled(source)
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(cached, compiled)
    return GNUTranslations(io.BytesIO(compiled))
