"""All that a player reads goes through here, and comes out in the language that is being spoken.

A message is a whole English sentence or label. Its `{fields}` are named, so that a translation can reorder them.
What is stored stays in English, and is translated as it is shown.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()

_spoken = ENGLISH
_for_a_moment: ContextVar[NullTranslations | None] = ContextVar("language", default=None)
_fill: Callable[[str, dict[str, object]], str] = str.format_map


def speak(translations: NullTranslations) -> None:
    """From now on, and on every thread."""
    global _spoken
    _spoken = translations


def fill_fields_with(fill: Callable[[str, dict[str, object]], str]) -> None:
    """For a window, which needs marks round a right-to-left name that a terminal might show as boxes."""
    global _fill
    _fill = fill


@contextmanager
def in_english() -> Iterator[None]:
    """For words that are stored, or read by programs. Other threads go on as they were."""
    token = _for_a_moment.set(ENGLISH)
    try:
        yield
    finally:
        _for_a_moment.reset(token)


def spoken() -> NullTranslations:
    return _for_a_moment.get() or _spoken


def _filled(message: str, fields: dict[str, object]) -> str:
    if not fields:
        return message
    is_for_programs = _for_a_moment.get() is not None
    return message.format_map(fields) if is_for_programs else _fill(message, fields)


def tr(message: str, /, **fields: object) -> str:
    if not message:
        return ""  # gettext keeps a catalogue's header there
    return _filled(spoken().gettext(message), fields)


def tr_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """For words that depend on a number, which is the field `count`."""
    return _filled(spoken().ngettext(one, many, count), fields | {"count": count})


def tr_as(sense: str, message: str, /, **fields: object) -> str:
    """For a word with several senses, such as a key for a door and a key to press."""
    return _filled(spoken().pgettext(sense, message), fields) if message else ""


def phrase(message: str) -> str:
    """Mark a constant for the catalogues. It stays in English until it is given to `tr`, as it is shown."""
    return message


def phrase_as(sense: str, message: str) -> str:
    """The same, for `tr_as`."""
    return message


def listed(items: Iterable[str]) -> str:
    return tr_as("between the items of a list", ", ").join(items)


def sentences(*each: str) -> str:
    """One after another, with a space between them unless the language has a full-width stop."""
    return " ".join(filter(None, each)).replace("。 ", "。")
