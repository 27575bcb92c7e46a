"""Every finished result, sorted into its table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from game.formats.stage import VIEW_NAMES
from game.storage.results.records import Result, Table
from game.storage.store import Store

TABLE_LENGTH = 10


def _counting(results: Sequence[Result]) -> Iterator[Result]:
    """Practice isn't ranked, and nor is a second first attempt, which a change of name could bring."""
    # Practice can be dated before the first attempt, if the clock was set back, so it never takes that one's place.
    ranked_players = set[str]()
    for result in results:
        if result.attempt == "any" or (result.attempt == "first" and result.player not in ranked_players):
            ranked_players.add(result.player)
            yield result


class Tables:
    def __init__(self, results: Sequence[Result]) -> None:
        self.results = results
        self.players = {result.player for result in results}
        self._by_table: dict[Table, list[Result]] = defaultdict(list)
        for result in results:
            self._by_table[result.table].append(result)

    @staticmethod
    def of(store: Store) -> "Tables":
        """The store's tables. They are cached for as long as its results don't change."""
        results, tables = store.results.all, _LATEST.get(store)
        if tables is None or tables.results is not results:
            tables = _LATEST[store] = Tables(results)
        return tables

    @property
    def all(self) -> list[Table]:
        """Every table that has a result, in the order in which they got their first."""
        return list(self._by_table)

    def latest(self, table: Table) -> Result:
        return self._by_table[table][-1]

    def every(self, table: Table) -> Sequence[Result]:
        """A table's results in the order finished, practice included."""
        return self._by_table.get(table, ())

    def ranked(self, table: Table, player: str | None = None) -> list[Result]:
        """A table's ranked results, the best first. Of two equal results, the earlier comes first."""
        results = (result for result in _counting(self.every(table)) if player in (None, result.player))
        return sorted(results, key=lambda result: result.ranking_key)

    def best(self, table: Table, player: str) -> Result | None:
        return next(iter(self.ranked(table, player)), None)

    def stars(self, table: Table, player: str) -> int:
        """The player's most stars in the table's level. They count whichever view they were won in."""
        return max(
            (result.stars for view in VIEW_NAMES for result in self.ranked(table.in_view(view), player)), default=0
        )


_LATEST = WeakKeyDictionary[Store, Tables]()
