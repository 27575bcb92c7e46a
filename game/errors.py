"""The one kind of error that is shown to users as it stands, and words for it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")


class ClewError(ValueError):
    """A refusal whose message names the cause in plain words."""


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Say what a refusal is about: a file, or a field."""
    try:
        yield
    except ClewError as error:
        error.args = (f"{subject}: {error}",)
        raise
    except OSError as error:
        raise ClewError(f"{subject}: {error.strerror or error}.") from None


def plain(text: str) -> str:
    """Users' text without the characters that would steer a terminal or break a document."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]", " ", text)


def suggest(word: str, known: Iterable[str]) -> str:
    names = list(known)
    close = get_close_matches(word.lower()[:40], names, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(names)}."


def look_up(registry: Mapping[str, T], name: str, kind: str) -> T:
    if not isinstance(name, str):
        raise ClewError(f"A {kind} is chosen by its name. Choose from: {', '.join(registry)}.")
    try:
        return registry[name.strip().lower()]
    except KeyError:
        raise ClewError(f"There is no {kind} called {name[:40]!r}. {suggest(name, registry)}") from None
