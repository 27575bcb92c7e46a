"""Everyone's results and their replays, gathered from every copy that can be found.

Each result and each amendment also has a file of its own, with a name that nothing else will ever have. Copying one
data folder over another replaces `scores.json` but leaves those, and what the list lacks is taken back from them.
"""

import re
import threading
import uuid
from collections.abc import Callable, Iterable

from game.storage.disk.write_queue import WriteQueue
from game.storage.migrations.unlocks import keep_unlocks
from game.storage.migrations.version_1 import is_stand_in
from game.storage.results.records import Amendment, Result, ScoresFile, Table
from game.storage.results.replays import ReplayFile

_NAME = "scores.json"
_OWN_FILE = re.compile(r"\w+/([0-9a-f]{32})\.json")


def _replay_name(id: str) -> str:
    return f"replays/{id}.json"


def _with_unlocked_levels(results: list[Result]) -> tuple[Result, ...]:
    """Migrate results recovered from older replays. One replay alone can't tell what was open to its player."""
    old = [result.model_dump() for result in results if result.unlocked]
    keep_unlocks(old)
    unlocked = {result["id"]: tuple(result["unlocked"]) for result in old if "unlocked" in result}
    return tuple(
        result.model_copy(update={"unlocked": unlocked[result.id]}) if result.id in unlocked else result
        for result in results
    )


class ResultStore:
    def __init__(self, queue: WriteQueue) -> None:
        self._queue, self._documents = queue, queue.documents
        self._scores = ScoresFile()
        self._stamp: object = None  # of the files, when they were last read successfully
        self._lock = threading.RLock()  # The thread that loads a level reads the results too.

    @property
    def all(self) -> tuple[Result, ...]:
        """Every result, in the order finished. It is the same tuple for as long as nothing changes."""
        with self._lock:
            if self._stamp is None or not self.is_unwritten:
                self._refresh()
            return self._scores.results

    @property
    def is_unwritten(self) -> bool:
        return self._queue.holds(_NAME)

    def add(self, result: Result, replay: Callable[[], ReplayFile]) -> None:
        self._merge(ScoresFile(results=(result,)))
        self._queue.put(_replay_name(result.id), ReplayFile, replay)

    def replay(self, result: Result) -> ReplayFile | None:
        replay = self._queue.read(_replay_name(result.id), ReplayFile)
        if replay is None:
            return None
        # A replay's file is never rewritten, so it lacks what has been added to its result since.
        current = replay.result.model_copy(update={"player": result.player, "unlocked": result.unlocked})
        return replay.model_copy(update={"result": current})

    def give(self, results: Iterable[Result], player: str) -> None:
        self._amend([result.id for result in results], player)

    def delete(self, results: Iterable[Result]) -> None:
        ids = [result.id for result in results]
        self._amend(ids, None)
        for id in ids:
            self._queue.delete(_replay_name(id), ReplayFile, is_cleanup=True)

    def _amend(self, ids: list[str], player: str | None) -> None:
        if not ids:
            return
        turn = 1 + max((amendment.turn for amendment in self._scores.amendments), default=0)
        amendment = Amendment(id=uuid.uuid4().hex, turn=turn, results=tuple(ids), player=player)
        self._merge(ScoresFile(amendments=(amendment,)))
        self._queue.put(f"amendments/{amendment.id}.json", Amendment, lambda: amendment)

    def _merge(self, more: ScoresFile) -> None:
        with self._lock:
            self._scores = self._scores.merged(more)
            self._queue.change(_NAME, ScoresFile, lambda stored: (stored or ScoresFile()).merged(more), is_vital=True)

    def _refresh(self) -> None:
        stamp = [self._documents.stamp(name) for name in (_NAME, "replays", "amendments")]
        if stamp == self._stamp:
            return
        try:
            stored = self._queue.fetch(_NAME, ScoresFile) or ScoresFile()
        except OSError:
            return  # The player has been told. What was known stays, and the next access tries again.
        self._stamp, known, self._scores = stamp, self._scores, stored
        if self._documents.is_newer(_NAME):
            return
        self._restore_missing(known)
        for name in self._documents.names(""):
            if name.startswith("scores") and name != _NAME and (copy := self._queue.read(name, ScoresFile)):
                self._merge(copy)  # a sync tool's "conflicted copy"
                self._queue.delete(name, ScoresFile, is_cleanup=True)
        self._correct_stand_ins()

    def _correct_stand_ins(self) -> None:
        """Format 1's results learn their levels from their replays, which a sync tool may bring later."""
        unplaced = [result for result in self._scores.results if is_stand_in(result.table.fingerprint)]
        own: dict[str, Table] = {}  # by the result's id
        for result in unplaced:
            if (replay := self.replay(result)) and replay.result.corrects(result):
                own[result.id] = replay.result.table
        # One whose replay never comes goes along with the others of its table.
        shared = {result.table: own[result.id] for result in unplaced if result.id in own}
        corrected = [
            result.model_copy(update={"table": own.get(result.id, shared[result.table])})
            for result in unplaced
            if result.table in shared
        ]
        if corrected:
            self._merge(ScoresFile(results=tuple(corrected)))

    def _restore_missing(self, known: ScoresFile) -> None:
        """Restore what scores.json has lost, from what was in memory and from the replay and amendment files."""
        listed = {amendment.id for amendment in self._scores.amendments}
        amendments = [amendment for amendment in known.amendments if amendment.id not in listed]
        for name in self._unlisted("amendments", listed):
            if amendment := self._queue.read(name, Amendment):
                amendments.append(amendment)
        if amendments:
            self._merge(ScoresFile(amendments=tuple(amendments)))
        listed, deleted = {result.id for result in self._scores.results}, self._scores.deleted
        results = [result for result in known.results if result.id not in listed and result.id not in deleted]
        for name in self._unlisted("replays", listed):
            replay = self._queue.read(name, ReplayFile)
            if replay and replay.result.id in deleted:
                self._queue.delete(name, ReplayFile, is_cleanup=True)
            elif replay and name == _replay_name(replay.result.id):
                results.append(replay.result)
        if results:
            self._merge(ScoresFile(results=_with_unlocked_levels([*self._scores.results, *results])))

    def _unlisted(self, subfolder: str, listed: set[str]) -> list[str]:
        names = self._documents.names(subfolder)
        return [name for name in names if (own := _OWN_FILE.fullmatch(name)) and own[1] not in listed]
