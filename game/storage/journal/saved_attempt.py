"""An attempt as the journal holds it, and turning that back into a run."""

from contextlib import suppress
from itertools import accumulate

from pydantic import ValidationError

from game.errors import ClewError
from game.language import tr
from game.rules.level import Level
from game.rules.run import Run
from game.storage.attempt import Attempt
from game.storage.journal.journal import Journal
from game.storage.journal.save_records import AttemptHeader, AttemptProgress, Checkpoint, LogPiece, Status, StoredLevel
from game.storage.run_log import Snapshot, decode_actions, played
from game.storage.stage_documents import StageDocument


class SavedAttempt:
    def __init__(self, journal: Journal, header: AttemptHeader, progress: AttemptProgress) -> None:
        self._journal, self.header, self.progress = journal, header, progress
        self.id, self.player, self.table = header.id, header.player, header.table

    def document(self) -> StageDocument | None:
        """Its level and words, or None if those have been lost or make no sense."""
        stored = self._journal.get(StoredLevel, self.table.fingerprint)
        try:
            return StageDocument.model_validate({**self.header.words, "level": stored.level}) if stored else None
        except ValidationError:
            return None

    def with_status(self, status: Status) -> AttemptProgress:
        """The record that gives it this status from now on."""
        return self.progress.model_copy(update={"status": status, "at": self._journal.now()})

    def _log(self) -> LogPiece:
        log = self._journal.get(LogPiece, self.id)
        return log if log and not log.start else LogPiece(id=self.id, actions="", delays=[])

    @property
    def undos(self) -> int:
        return self._log().actions.count("u")

    def continues(self, earlier: "SavedAttempt") -> bool:
        """Whether this has been through all that the other has, so that ending the other loses nothing."""
        if self.progress.steps < earlier.progress.steps:
            return False
        return earlier.leads_to(self.header.origin, self._log().actions)

    def leads_to(self, origin: Snapshot | None, actions: str) -> bool:
        """Whether a log with this origin and these actions goes on from this attempt."""
        if not self.progress.steps:
            return True
        if origin != self.header.origin:
            last = self._journal.get(Checkpoint, self.id)
            return last is not None and last.length == self.progress.length and last.state == origin
        # Hints are left out, because a new attempt begins with those that are owed.
        return actions.replace("h", "").startswith(self._log().actions.replace("h", ""))

    def attempt(self, level: Level) -> Attempt:
        """Play the log again, which brings back undo and the fog. If that fails, go on from the last checkpoint."""
        checkpoint, progress = self._journal.get(Checkpoint, self.id), self.progress
        run, origin = self._replayed(level, checkpoint), self.header.origin
        if run is None and checkpoint:
            run, origin = checkpoint.state.run(level), checkpoint.state
        if run is None or run.is_won or any(cell >= level.maze.cells for cell in progress.flags):
            raise ClewError(tr("The save is damaged: its flags or position can't be right."))
        run.millis, run.flags = max(run.millis, progress.millis), set(progress.flags)
        return Attempt(
            run,
            origin,
            progress.hint_showing,
            progress.hint_moves,
            progress.view,
            progress.facing,
            progress.was_seen_above,
        )

    def _replayed(self, level: Level, checkpoint: Checkpoint | None) -> Run | None:
        """None unless the moves are all possible and pass through the checkpoint."""
        log, origin = self._log(), self.header.origin
        entries = list(zip(decode_actions(log.actions), accumulate(log.delays), strict=True))
        checked = checkpoint.length if checkpoint else 0
        with suppress(ClewError):
            run = played(origin.run(level) if origin else Run(level), entries[:checked])
            if checkpoint is None or checkpoint.state.describes(run):
                return played(run, entries[checked:])
        return None
