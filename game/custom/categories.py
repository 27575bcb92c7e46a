"""Generated mazes of one size with the same rules are ranked together, whatever their seeds and algorithms."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.formats.stage import ViewName
from game.formats.titles import Title
from game.language import listed, tr
from game.looks import LOOKS
from game.storage.results.records import Result
from game.storage.store import Store

_SIZE_FIELDS = "shape", "size", "rings", "floors"

# The rules of levels whose results don't record them, by fingerprint. They are cached, as each needs a replay read.
_RULES_FROM_REPLAYS = WeakKeyDictionary[Store, dict[str, tuple[str, ...] | None]]()


class Category(NamedTuple):
    size: Title
    rules: frozenset[str]
    view: ViewName

    def worded(self) -> str:
        """For example, "Square 20x12: Keys, Fog". Raises LookupError or ValueError for a later release's shape."""
        rules = [tr(look.title) for name, look in LOOKS.items() if name in self.rules]
        size = self.size.worded()
        return tr("{size}: {rules}", size=size, rules=listed(rules)) if rules else size


def _is_generated(result: Result) -> bool:
    return result.title is not None and result.title.kind == "recipe"


def needs_replay(store: Store, result: Result) -> bool:
    """Whether `category_of` would be slow for this result."""
    is_cached = result.table.fingerprint in _RULES_FROM_REPLAYS.get(store, {})
    return _is_generated(result) and result.rules is None and not is_cached


def category_of(store: Store, result: Result) -> Category | None:
    """None for a level that keeps a table of its own: one that wasn't generated, or whose rules can't be known."""
    if not result.title or not _is_generated(result):
        return None
    cached = _RULES_FROM_REPLAYS.setdefault(store, {})
    if needs_replay(store, result):
        replay = store.results.replay(result)
        cached[result.table.fingerprint] = tuple(replay.level.mechanics) if replay else None
    rules = cached[result.table.fingerprint] if result.rules is None else result.rules
    if rules is None:
        return None
    size = {field: value for field, value in result.title.values.items() if field in _SIZE_FIELDS}
    return Category(Title.of("size", **size), frozenset(rules), result.table.view)
