"""Each player's unfinished attempts: one save for each table, and the earlier attempts that it displaced."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from game.errors import ClewError
from game.formats.stage import Stage
from game.formats.stage_words import words_of
from game.language import tr
from game.rules.size_limits import only_playable
from game.storage.attempt import Attempt
from game.storage.journal.files import new_id
from game.storage.journal.journal import Journal
from game.storage.journal.save_records import (
    AttemptHeader,
    AttemptProgress,
    Checkpoint,
    LogPiece,
    Status,
    StoredLevel,
    words_in,
)
from game.storage.journal.saved_attempt import SavedAttempt
from game.storage.names import shown_player
from game.storage.results.records import Table
from game.storage.run_log import Snapshot, encode_actions
from game.storage.stage_documents import StageDocument

# Of the earlier attempts at each level in each mode, this many of the latest are kept, and this many of the longest.
LATEST_ATTEMPTS_KEPT = 3
LONGEST_ATTEMPTS_KEPT = 3


class Saves:
    """Attempts are known by their ids. Only `open` is slow or does disk work."""

    def __init__(self, journal: Journal, tell: Callable[[str], None]) -> None:
        self.journal, self._tell = journal, tell
        self._levels_written: set[str] = set()  # the fingerprints in this run's own journal

    # Listing and opening

    def read(self, id: str) -> SavedAttempt | None:
        header, progress = self.journal.get(AttemptHeader, id), self.journal.get(AttemptProgress, id)
        if header and progress and progress.status != "ended":
            return SavedAttempt(self.journal, header, progress)
        return None

    def _attempts(self, player: str | None = None, table: Table | None = None) -> list[SavedAttempt]:
        """The latest first."""
        headers = [header for header in self.journal.all(AttemptHeader) if player in (None, header.player)]
        if table:
            headers = [h for h in headers if h.table.fingerprint == table.fingerprint and h.table == table]
        attempts = filter(None, (self.read(header.id) for header in headers))
        return sorted(attempts, key=lambda attempt: (attempt.progress.at, attempt.id), reverse=True)

    def _listed(self, player: str, status: Status, table: Table | None = None) -> list[SavedAttempt]:
        self._resolve_conflicts(player, table)
        return [attempt for attempt in self._attempts(player, table) if attempt.progress.status == status]

    def current(self, player: str) -> list[SavedAttempt]:
        """The player's saves, the latest first."""
        return self._listed(player, "current")

    def earlier(self, player: str) -> list[SavedAttempt]:
        """The player's earlier attempts, the latest first."""
        return self._listed(player, "earlier")

    def players(self) -> set[str]:
        return {attempt.player for attempt in self._attempts()}

    def among(self, player: str, tables: list[Table]) -> set[Table]:
        """Those of the tables that the player has a save for."""
        return {save.table for save in self.current(player)}.intersection(tables)

    @only_playable()
    def open(self, player: str, table: Table) -> tuple[Stage, Attempt] | None:
        """Raises ClewError if there is a save that can't be played. That save is left as it is."""
        self.journal.refresh()
        if not (saves := self._listed(player, "current", table)):
            return None
        if not (document := saves[0].document()):
            raise ClewError(tr("That saved game can't be opened."))
        stage = document.stage()
        attempt = saves[0].attempt(stage.level)
        if attempt.origin:  # It was begun under other rules.
            stage = document.stage_as_played()
            attempt = saves[0].attempt(stage.level)
        return stage, attempt

    # Changing

    def save(self, player: str, stage: Stage, table: Table, attempt: Attempt) -> None:
        """Save an attempt once. To save one as it goes on, keep an `AttemptWriter`, which writes only what is new."""
        AttemptWriter(self, player, stage, table).write(attempt)

    def add_level(self, level: StoredLevel) -> None:
        # Even if another journal has the level, this one needs it too: another computer may compact that one away.
        if level.fingerprint not in self._levels_written:
            self._levels_written.add(level.fingerprint)
            self.journal.add(level)

    def bring_back(self, id: str) -> None:
        """Make an earlier attempt the save again, which displaces the one that is there."""
        if attempt := self.read(id):
            self.journal.add(attempt.with_status("current"))
            self.displace_others(attempt)

    def delete(self, id: str) -> None:
        if attempt := self.read(id):
            self.journal.add(attempt.with_status("ended"))

    def discard(self, player: str, table: Table) -> None:
        for save in self._listed(player, "current", table):
            self.delete(save.id)

    def delete_all(self, player: str) -> None:
        for attempt in self._attempts(player):
            self.delete(attempt.id)

    def give_all(self, player: str, heir: str) -> None:
        """Where both have a save, the heir's stays the save, unless the other goes on from it."""
        heirs = {save.table: save for save in self.current(heir)}
        given = self.current(player)
        for attempt in self._attempts(player):
            self.journal.add(attempt.header.model_copy(update={"player": heir, "at": self.journal.now()}))
        for save in filter(None, (self.read(old.id) for old in given)):
            if theirs := heirs.get(save.table):
                self.displace_others(save if save.continues(theirs) else theirs)

    def displace_others(self, save: SavedAttempt) -> list[SavedAttempt]:
        """Make this the only save of its player and table. Returns those that became earlier attempts."""
        others = [other for other in self._attempts(save.player, save.table) if other.id != save.id]
        rivals = [other for other in others if other.progress.status == "current"]
        displaced = [rival for rival in rivals if not save.continues(rival)]
        self._retire(others, displaced)
        return displaced

    def end_or_displace(self, player: str, table: Table, won: Attempt) -> None:
        """End the player's save if the won attempt went on from it, and otherwise make it an earlier attempt."""
        for save in self._listed(player, "current", table):
            is_continued = save.leads_to(won.origin, encode_actions(won.run.actions))
            self._retire(self._attempts(player, table), [] if is_continued else [save])

    def _retire(self, others: list[SavedAttempt], displaced: list[SavedAttempt]) -> None:
        """Those of `others` that are displaced become earlier attempts. The other saves among them end."""
        earlier = [other for other in others if other.progress.status == "earlier"]
        kept = {attempt.id for attempt in (_worth_keeping(displaced + earlier) if displaced else earlier)}
        self.journal.add_last(
            *(attempt.with_status("earlier") for attempt in reversed(displaced) if attempt.id in kept),
            *(attempt.with_status("ended") for attempt in others if attempt.id not in kept),
        )

    def _resolve_conflicts(self, player: str, table: Table | None) -> None:
        """Two windows, or two computers, can each leave a save for the same table."""
        by_table = defaultdict(list)
        for attempt in self._attempts(player, table):
            if attempt.progress.status == "current":
                by_table[attempt.table].append(attempt)
        for saves in by_table.values():
            if len(saves) < 2:
                continue
            winner = _save_among(saves)
            if self.displace_others(winner) and (document := winner.document()):
                self._tell(
                    tr(
                        "Another game of {name} took the place of {player}'s. Look in Earlier attempts.",
                        name=words_of(document).name,
                        player=shown_player(player),
                    )
                )


def _save_among(saves: list[SavedAttempt]) -> SavedAttempt:
    """The one that was played last, which comes first in the list, or else the longest that goes on from it."""
    # Ties are broken by things that never change, so that two windows can't each end the other's copy of one game.
    continuing = [save for save in saves if save is saves[0] or save.continues(saves[0])]
    return max(continuing, key=lambda save: (save.progress.steps, save.progress.length, save.header.began, save.id))


def _worth_keeping(latest_first: list[SavedAttempt]) -> list[SavedAttempt]:
    distinct: list[SavedAttempt] = []
    for attempt in latest_first:
        if not any(later.continues(attempt) for later in distinct):
            distinct.append(attempt)
    longest_first = sorted(distinct, key=lambda attempt: attempt.progress.steps, reverse=True)
    return distinct[:LATEST_ATTEMPTS_KEPT] + longest_first[:LONGEST_ATTEMPTS_KEPT]


class AttemptWriter:
    """Saves one attempt as it goes on. After the first write, each costs only as much as the moves that are new."""

    def __init__(self, saves: Saves, player: str, stage: Stage, table: Table) -> None:
        """The first one for a stage packs its level, which is slow for a large maze."""
        self._saves, self._journal = saves, saves.journal
        self._player, self._table, self._document = player, table, StageDocument.of(stage)
        self._id = new_id()
        self._progress: AttemptProgress | None = None  # as last written
        self._checkpoint_length = 0

    def write(self, attempt: Attempt, is_leaving: bool = False) -> None:
        """Say `is_leaving` when play pauses or stops, to record a checkpoint of exactly where it stands."""
        run, last = attempt.run, self._progress
        length, written = len(run.actions), last.length if last else 0
        if last is None:
            self._write_header(attempt)
        if length > written:
            times = [run.times[written - 1] if written else 0, *run.times[written:]]
            delays = [later - earlier for earlier, later in pairwise(times)]
            actions = encode_actions(run.actions[written:])
            self._journal.add(LogPiece(id=self._id, start=written, actions=actions, delays=delays))
        # A checkpoint holds the whole thread. Spacing them ever more widely keeps their total size linear in the log.
        is_checkpoint_due = length > (self._checkpoint_length if is_leaving else self._checkpoint_length * 5 // 4 + 50)
        if last is None or is_checkpoint_due:
            self._checkpoint_length = length
            state = Snapshot.capture(run)()
            self._journal.add(Checkpoint(id=self._id, at=self._journal.now(), length=length, state=state))
        self._progress = progress = self._progress_of(attempt)
        is_only_the_clock = last is not None and (length, progress.flags) == (written, last.flags)
        self._journal.add(progress, sync=is_leaving or not is_only_the_clock)
        if last is None and (save := self._saves.read(self._id)):
            self._saves.displace_others(save)

    def finish(self, won: Attempt) -> None:
        """End the save, once the result that is waiting to be written is safe."""
        if self._progress is None:
            # Nothing of this attempt was saved, so the save is one that it was resumed from, or one that it displaces.
            self._saves.end_or_displace(self._player, self._table, won)
        elif save := self._saves.read(self._id):
            self._saves.displace_others(save)
            self._journal.add_last(save.with_status("ended"))

    def _write_header(self, attempt: Attempt) -> None:
        self._saves.add_level(StoredLevel(fingerprint=self._table.fingerprint, level=self._document.level))
        now = self._journal.now()
        self._journal.add(
            AttemptHeader(
                id=self._id,
                at=now,
                began=now,
                player=self._player,
                table=self._table,
                words=words_in(self._document),
                origin=attempt.origin,
            )
        )

    def _progress_of(self, attempt: Attempt) -> AttemptProgress:
        run = attempt.run
        return AttemptProgress(
            id=self._id,
            at=self._journal.now(),
            length=len(run.actions),
            steps=run.steps,
            millis=run.millis,
            flags=tuple(sorted(run.flags)),
            hint_showing=attempt.hint_showing,
            hint_moves=attempt.hint_moves,
            view=attempt.view,
            facing=attempt.facing,
            was_seen_above=attempt.was_seen_above,
        )
