"""What a playthrough keeps for its player: the save, the hints owed, the rules met, and the result."""

from game.formats.stage import Stage, ViewName
from game.play.stake import Stake
from game.play.tables import Tables
from game.storage.attempt import Attempt
from game.storage.journal.saves import AttemptWriter
from game.storage.results.records import Result, Table
from game.storage.results.replays import ReplayFile
from game.storage.run_log import Log
from game.storage.store import Store


class Persistence:
    """This base class keeps nothing, which suits a race for two. `StoredPersistence` is the usual one."""

    allows_hints = False  # A hint is given only where it can be counted against a result.
    needs_rating = True  # whether a win will be given a score and stars

    @property
    def is_relaxed(self) -> bool:
        """Whether time is left out of the play and the score."""
        return False

    def ghost(self, view: ViewName) -> ReplayFile | None:
        """The run to race when no rival was chosen."""
        return None

    def hints_owed(self) -> int:
        return 0

    def owe_hints(self, hints: int) -> None:
        """The player has now had this many hints in the level."""

    def meet_rules(self, rules: list[str]) -> None:
        """These rules have been explained to the player."""

    def save(self, attempt: Attempt, is_leaving: bool) -> None:
        """Make this attempt the save. `is_leaving` says that play is pausing or stopping."""

    def discard_save(self) -> None:
        """The attempt is over, with no result."""

    def finish(self, won: Attempt, stake: Stake | None = None) -> Result | None:
        return None


class StoredPersistence(Persistence):
    """Keeps everything in the store."""

    allows_hints = True

    def __init__(self, store: Store, player: str, stage: Stage, table: Table) -> None:
        """This packs the level, so don't call it on the drawing thread."""
        self._store, self._player, self._stage, self._table = store, player, stage, table
        self._writer = AttemptWriter(store.saves, player, stage, table)
        self._saved: Attempt | None = None

    @property
    def is_relaxed(self) -> bool:
        return self._store.settings.of(self._player).relaxed

    def ghost(self, view: ViewName) -> ReplayFile | None:
        if not self._store.settings.ghost or self.is_relaxed:
            return None
        best = Tables.of(self._store).best(self._table.in_view(view), self._player)
        return self._store.results.replay(best) if best else None

    def hints_owed(self) -> int:
        return self._store.hints.of(self._player, self._table.fingerprint)

    def owe_hints(self, hints: int) -> None:
        self._store.hints.owe(self._player, self._table.fingerprint, hints)

    def meet_rules(self, rules: list[str]) -> None:
        self._store.preferences.meet_rules(self._player, rules)

    def _writer_for(self, attempt: Attempt) -> AttemptWriter:
        if self._saved and self._saved.run is not attempt.run:  # There has been a restart.
            self._writer = AttemptWriter(self._store.saves, self._player, self._stage, self._table)
        self._saved = attempt
        return self._writer

    def save(self, attempt: Attempt, is_leaving: bool) -> None:
        self._writer_for(attempt).write(attempt, is_leaving)

    def discard_save(self) -> None:
        self._store.saves.discard(self._player, self._table)

    def finish(self, won: Attempt, stake: Stake | None = None) -> Result:
        """Keep the result and its replay. The save and the hints owed go only once those are on the disk."""
        stage = self._stage if won.was_seen_above else self._stage.inside
        result = Result.of(self._player, stage, self._table, won.run, self.is_relaxed)
        log = Log.capture(won.run, won.origin)
        if stake:
            result = stake.settle(won.run, result)
        self._store.results.add(result, lambda: ReplayFile.of(self._stage, result=result, log=log()))
        self._writer_for(won).finish(won)
        self._store.hints.settle(self._player, self._table.fingerprint)
        return result


def record(store: Store, player: str, stage: Stage, table: Table, won: Attempt) -> Result:
    """Keep the result of a run that was won outside a playthrough."""
    return StoredPersistence(store, player, stage, table).finish(won)
