"""The languages that Clew speaks: English, and one for each .po file. Babel is slow to import, so it waits."""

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
    """In the language itself, so that those who read only that can find it."""
    from babel import Locale

    locale = Locale.parse(code)
    return str(locale.languages.get(f"{locale.language}_{locale.script}") or locale.get_language_name() or code)


def _script(code: str) -> str | None:
    """The one that it names, or else the one that its region uses."""
    from babel import Locale, UnknownLocaleError, parse_locale

    with suppress(ValueError, UnknownLocaleError):
        return parse_locale(code)[2] or Locale.parse(code).script
    return None


def _tongue(code: str) -> str:
    return code.partition("_")[0].lower()


def best_language(wishes: Iterable[str]) -> str:
    """The first that Clew speaks, of locales such as zh_CN.UTF-8 or zh-Hans-SG. Scripts matter, and regions don't."""
    codes = language_codes()
    for wish in wishes:
        wanted = re.split(r"[.@]", wish)[0].replace("-", "_")
        if wanted in codes:
            return wanted
        for code in codes:
            if _tongue(code) != _tongue(wanted):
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
    """Compiled when it is first wanted, so a language needs no build step."""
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
