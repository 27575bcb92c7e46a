"""What a journal's lines are made of, and how records from any number of journals combine.

To store something new, subclass `JournalRecord` (or `PlayerRecord`) with a `kind` and a `key`, pass instances to
`Journal.add`, and read them back with `Journal.get` and `Journal.all`. Nothing else has to be registered or edited.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar, cast

from pydantic import Field

from game.storage.disk.documents import Document
from game.storage.names import Name

Timestamp = Annotated[int, Field(ge=0, lt=2**62)]  # milliseconds since 1970, as `Journal.now` gives them
KINDS: dict[str, type["JournalRecord"]] = {}

_DELETIONS_KEPT = 90 * 24 * 3600 * 1000  # milliseconds


def wall_clock() -> int:
    return time.time_ns() // 10**6


class JournalRecord(Document):
    """One line of a journal. All the records that share a kind and a key combine into one."""

    # Set this for a long log that is written in pieces, so that adding a piece doesn't copy all the earlier ones.
    is_combined_lazily: ClassVar[bool] = False

    kind: str = ""
    at: Timestamp = 0

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        super().__pydantic_init_subclass__(**options)
        if kind := cls.model_fields["kind"].default:
            KINDS[kind] = cls

    @property
    def key(self) -> str:
        raise NotImplementedError

    @classmethod
    def combine(cls, records: Sequence[Self]) -> Self:
        """By default the latest wins. Journals get copied, so neither order nor repeats may change the answer."""
        return max(records, key=lambda record: record.at)

    def is_needed(self, records: "RecordSet") -> bool:
        """Whether compaction keeps this record. `records` holds only the journals that are being compacted."""
        return True

    @property
    def is_recent(self) -> bool:
        """A record of a deletion is kept while this holds, so that an older journal can't bring the thing back."""
        return wall_clock() - self.at < _DELETIONS_KEPT


class PlayerRecord(JournalRecord):
    """A record that follows its player through a rename, and is marked as deleted when they are."""

    player: Name
    is_deleted: bool = False

    def is_needed(self, records: "RecordSet") -> bool:
        return not self.is_deleted or self.is_recent


T = TypeVar("T")
R = TypeVar("R", bound=JournalRecord)


class RecordSet:
    """The union of some records, by kind and key. It is not thread-safe."""

    def __init__(self) -> None:
        self._parts: dict[type[JournalRecord], dict[str, list[JournalRecord]]] = defaultdict(dict)
        self._derived: dict[Callable[[RecordSet], Any], Any] = {}

    def add(self, record: JournalRecord) -> None:
        self._derived.clear()
        parts = self._parts[type(record)].setdefault(record.key, [])
        parts.append(record)
        if not record.is_combined_lazily:
            self.get(type(record), record.key)

    def get(self, kind: type[R], key: str) -> R | None:
        parts = cast(list[R] | None, self._parts[kind].get(key))
        if not parts:
            return None
        if len(parts) > 1:
            parts[:] = [kind.combine(parts)]
        return parts[0]

    def all(self, kind: type[R]) -> list[R]:
        return [record for key in self._parts[kind] if (record := self.get(kind, key))]

    def derived(self, compute: Callable[["RecordSet"], T]) -> T:
        """Cache something that takes a pass over the whole set, so that `is_needed` can ask for it for each record."""
        if compute not in self._derived:
            self._derived[compute] = compute(self)
        return cast(T, self._derived[compute])

    def __iter__(self) -> Iterator[JournalRecord]:
        for kind in list(self._parts):
            yield from self.all(kind)
