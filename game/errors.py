"""ClewError, which is shown to users as it stands, and helpers for wording its messages."""

import errno
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import TypeVar

from game.language import listed, phrase, sentences, tr, tr_as

T = TypeVar("T")

_NO_SUCH = {
    "choice of ends": phrase("There is no choice of ends called {name!r}."),
    "generator": phrase("There is no generator called {name!r}."),
    "mask": phrase("There is no mask called {name!r}."),
    "mechanic": phrase("There is no mechanic called {name!r}."),
    "shape": phrase("There is no shape called {name!r}."),
    "solver": phrase("There is no solver called {name!r}."),
    "theme": phrase("There is no theme called {name!r}."),
    "view": phrase("There is no view called {name!r}."),
}
_SYSTEM_WORDS = {
    errno.ENOENT: phrase("No such file or directory"),
    errno.EACCES: phrase("Permission denied"),
    errno.EISDIR: phrase("Is a directory"),
    errno.ENOTDIR: phrase("Not a directory"),
    errno.EEXIST: phrase("File exists"),
    errno.ENAMETOOLONG: phrase("File name too long"),
    errno.ENOSPC: phrase("No space left on device"),
    errno.EROFS: phrase("Read-only file system"),
    errno.EIO: phrase("Input/output error"),
}


class ClewError(ValueError):
    """A refusal whose message names the cause in plain words."""


def located(place: object, words: object) -> str:
    """Put the file, field or line in front of a message about it, as in "map: It needs one S."."""
    return tr_as("a place, and what is wrong there", "{place}: {words}", place=place, words=words)


class ReadOnlyFileError(PermissionError):
    """A file is marked as read-only. The system would let Clew replace it, but its owner wants it left alone."""


def system_words(error: OSError) -> str:
    """Why a file can't be read or written. A rare cause is given in the system's own words."""
    # Windows folds many causes into one errno, such as a file that another program has open, so its words say more.
    is_from_windows = getattr(error, "winerror", None) is not None
    if isinstance(error, ReadOnlyFileError):
        cause = tr("The file is read-only")
    elif error.errno is not None and error.errno in _SYSTEM_WORDS and not is_from_windows:
        cause = tr(_SYSTEM_WORDS[error.errno])
    else:
        cause = error.strerror or str(error)
    return tr_as("a reason from the system", "{cause}.", cause=cause)


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Put `subject`, such as a file or a field, in front of any ClewError or OSError that is raised inside."""
    try:
        yield
    except ClewError as error:
        error.args = (located(subject, error),)
        raise
    except OSError as error:
        raise ClewError(located(subject, system_words(error))) from None


def plain(text: str) -> str:
    """Users' text without the characters that would steer a terminal or break a document."""
    text = re.sub(r"[\u2066-\u2069]", "", text)  # These only mark a direction and take no room, so they leave no space.
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff\ufffe\uffff]", " ", text)


def suggest(word: str, known: Iterable[str]) -> str:
    names = list(known)
    close = get_close_matches(word.lower()[:40], names, n=1)
    if close:
        return tr("Did you mean '{name}'?", name=close[0])
    return tr("Choose from: {names}.", names=listed(names))


def no_such(kind: str, name: str, known: Iterable[str]) -> ClewError:
    return ClewError(sentences(tr(_NO_SUCH[kind], name=name[:40]), suggest(name, known)))


def look_up(registry: Mapping[str, T], name: str, kind: str) -> T:
    if not isinstance(name, str):  # Only a Python caller can get here, so the message is not translated.
        raise ClewError(f"A {kind} is chosen by its name. Choose from: {', '.join(registry)}.")
    try:
        return registry[name.strip().lower()]
    except KeyError:
        raise no_such(kind, name, registry) from None
