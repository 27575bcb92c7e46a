"""Translation. All that a player reads goes through here, and comes out in the current language.

A message is a whole English sentence or label. Its `{fields}` are named, so that a translation can reorder them.
What is stored stays in English, and is translated as it is shown.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()

_current = ENGLISH
_override: ContextVar[NullTranslations | None] = ContextVar("language", default=None)
_field_formatter: Callable[[str, dict[str, object]], str] = str.format_map


def set_language(translations: NullTranslations) -> None:
    """Change the language, for every thread."""
    global _current
    _current = translations


def set_field_formatter(fill: Callable[[str, dict[str, object]], str]) -> None:
    """Replace the function that fills in a message's fields.

    A window needs direction marks round a right-to-left name, but a terminal might show them as boxes.
    """
    global _field_formatter
    _field_formatter = fill


@contextmanager
def in_english() -> Iterator[None]:
    """Use English for text that is stored, or read by programs. Other threads are not affected."""
    token = _override.set(ENGLISH)
    try:
        yield
    finally:
        _override.reset(token)


def current_language() -> NullTranslations:
    return _override.get() or _current


def _formatted(message: str, fields: dict[str, object]) -> str:
    if not fields:
        return message
    is_for_programs = _override.get() is not None
    return message.format_map(fields) if is_for_programs else _field_formatter(message, fields)


def tr(message: str, /, **fields: object) -> str:
    if not message:
        return ""  # gettext would return the catalogue's header for an empty message.
    return _formatted(current_language().gettext(message), fields)


def tr_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """Translate a message whose form depends on a number, which is its field `count`."""
    return _formatted(current_language().ngettext(one, many, count), fields | {"count": count})


def tr_as(sense: str, message: str, /, **fields: object) -> str:
    """Translate a word that has several senses, such as a key for a door and a key to press."""
    return _formatted(current_language().pgettext(sense, message), fields) if message else ""


def phrase(message: str) -> str:
    """Mark a constant for the catalogues. It stays in English until it is given to `tr`, as it is shown."""
    return message


def phrase_as(sense: str, message: str) -> str:
    """Mark a constant for the catalogues, as `phrase` does, when it will be given to `tr_as`."""
    return message


def listed(items: Iterable[str]) -> str:
    return tr_as("between the items of a list", ", ").join(items)


def sentences(*each: str) -> str:
    """Join sentences with a space, except after a full-width stop, which needs none."""
    return " ".join(filter(None, each)).replace("。 ", "。")
