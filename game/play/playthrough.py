"""One player's time in one level, with no window: the run, its clock, restart, hints, the rival, saving and finishing.

A view turns input into calls on it, and draws what comes back.
"""

from collections import deque
from dataclasses import replace
from functools import partial
from typing import Self

from game.errors import ClewError
from game.formats.stage import Stage
from game.formats.stage_words import words_of
from game.language import tr
from game.looks import LOOKS
from game.play.autosave import Autosave
from game.play.background import Job
from game.play.hints import ONLY_UNDO, Hints
from game.play.persistence import Persistence, StoredPersistence
from game.play.rival import Rival
from game.play.second_chance import is_fair_restart
from game.play.stake import Stake, StakeContext
from game.play.stranded_check import StrandedCheck
from game.play.view_history import ViewHistory
from game.play.viewpoint import Viewpoint
from game.play.world_clock import WorldClock
from game.rules.actions import TICK
from game.rules.events import Event
from game.rules.run import HINT, UNDO, Run
from game.rules.size_limits import check_playable
from game.storage.attempt import Attempt
from game.storage.results.records import Result, Table
from game.storage.results.replays import ReplayFile
from game.storage.run_log import MAX_ACTIONS
from game.storage.store import Store

_LONGEST_TICK = 5  # a longer gap is the computer asleep, not the player thinking
_ROOM_FOR_HINTS = 1000  # actions


def playable(stage: Stage) -> Stage:
    """Refuse a stage that can't be played, and search it for its par. Call this off the drawing thread."""
    check_playable(stage.level.maze.grid.shape, stage.level.maze.grid.floors)
    stage.level.maze.distances()  # the opening needs this kernel, which mustn't compile on the drawing thread
    return stage.proven()


class Playthrough:
    """The constructor can be slow, so call it off the drawing thread. The methods are quick, and not thread-safe."""

    def __init__(
        self,
        store: Store,
        stage: Stage,
        table: Table,
        attempt: Attempt | None = None,
        rival: ReplayFile | None = None,
        player: str | None = None,
        stake: type[Stake] = Stake,
        persistence: Persistence | None = None,
    ) -> None:
        """With no attempt, it starts afresh. With no rival, a maze races the player's best run, if they want a ghost.

        With no persistence, everything is kept in the store.
        """
        self._store, self.given_stage, self.table = store, playable(stage), table
        self.remarks: deque[str] = deque()  # for the player
        self._views = ViewHistory(self.given_stage, attempt, self.remarks.append)
        self.stage.proven()
        self.player = player or store.player
        self._persistence = persistence or StoredPersistence(store, self.player, stage, table)
        self.result: Result | None = None
        self.stake = stake(StakeContext(store, self.player, self.stage, table, self.remarks.append))
        self.met_before = met = store.settings.rules_met.get(self.player, ())
        self.new_rules = [one for one in stage.level.mechanics if LOOKS[one.name].lesson_in(one) not in met]
        self._chosen_rival = rival
        self._choose_rival()
        self._stranded_check = StrandedCheck(stage.proof)
        self._hints_had, self._has_asked_for_idea = 0, False
        self._abandoned: Attempt | None = None  # the one that a restart left, until the next move
        self._spare_millis = 0.0
        self._start_attempt(attempt or Attempt(Run(stage.level)))
        if stage.shortfalls and not attempt:
            self.remarks.append(" ".join(stage.shortfalls))  # They are joined, as each remark replaces the last.
        elif self.run.hints and not attempt:
            self.remarks.append(tr("The help that you had here counts as a hint until you next finish this level."))

    @classmethod
    def open(
        cls, store: Store, stage: Stage, table: Table, player: str | None = None, stake: type[Stake] = Stake
    ) -> Self:
        """Resume the player's save if they have one, and otherwise start afresh."""
        try:
            saved = store.saves.open(player or store.player, table)
        except ClewError:
            afresh = cls(store, stage, table, player=player, stake=stake)
            afresh.remarks.append(tr("Your saved game here can't be opened. It will be kept under Saved games."))
            return afresh
        if not saved:
            return cls(store, stage, table, player=player, stake=stake)
        saved_stage, attempt = saved
        if saved_stage.level != stage.level:  # otherwise the stage keeps its proof, which can be slow to make
            stage = replace(stage, level=saved_stage.level)
        return cls(store, stage, table, attempt, player=player, stake=stake)

    def _choose_rival(self) -> None:
        """A puzzle has no ghost unless one was chosen, because it would give the answer away."""
        self._rival_replay = self._chosen_rival
        if not self.stage.proven().proof.is_puzzle and not self._chosen_rival:
            self._rival_replay = self._persistence.ghost(self.stage.view)

    def _start_attempt(self, attempt: Attempt) -> None:
        self.run, self._origin = attempt.run, attempt.origin
        self.viewpoint = Viewpoint(self.run, self._views.view_for(attempt), attempt.facing)
        self.world_clock = WorldClock(self.run)
        self._charge_hints_had()
        self.hints = Hints(self.stage.proof, self.run, self.remarks.append, self._charge_hint)
        if attempt.hint_showing and not self.run.state.caught:
            self.hints.show(attempt.hint_showing == "whole", attempt.hint_moves)
        self.rival = Rival.of(self._rival_replay, self.stage.level)
        self._autosave = Autosave(self._persistence, self._attempt)
        self._prepare_rating()

    def _charge_hints_had(self) -> None:
        """What a hint showed is still known in a new attempt, so it counts until the level is finished."""
        owed = self._persistence.hints_owed()
        self._hints_had = max(self._hints_had, self.run.hints, owed)
        for _ in range(self._hints_had - self.run.hints):
            self.run.act(HINT)

    def _prepare_rating(self) -> None:
        """Scoring searches for the best route through the gems that were fetched. That is done ahead of the win."""
        self._prizes = self.run.prizes
        is_needed = self._prizes and self._persistence.needs_rating
        self._rating_job = Job(partial(self.stage.proof.prepare, self._prizes)) if is_needed else None

    # The view

    @property
    def stage(self) -> Stage:
        """The stage as the run is judged."""
        return self._views.judged_stage

    @property
    def can_change_view(self) -> bool:
        return self._views.can_change

    def begin_inside(self) -> Self:
        """Choose first person before the level is shown. This is slow, so call it off the drawing thread."""
        self._views.begin_inside()
        self._choose_rival()
        self.rival = Rival.of(self._rival_replay, self.stage.level)
        if not self.viewpoint.is_inside:
            self.viewpoint.change()
            self._autosave.skip(self._attempt)
        return self

    def change_view(self) -> bool:
        """Go between the view from above and first person. Returns False if the level allows only one."""
        if is_allowed := self._views.change():
            self.viewpoint.change()
        return is_allowed

    # What there is to show

    @property
    def is_stranded(self) -> bool:
        """Whether the player can no longer win, although they have not been caught."""
        return self._stranded_check.is_lost(self.run.state)

    @property
    def is_thinking(self) -> bool:
        """Whether a search on another thread has yet to answer."""
        is_rating = self._rating_job is not None and not self._rating_job.is_done
        return self.hints.is_searching or self._stranded_check.is_busy or is_rating

    @property
    def is_restart_costly(self) -> bool:
        """Whether a restart would only undo this attempt's moves, with all the walking still counted."""
        return bool(self.run.steps) and not self.stage.proof.is_puzzle and self.stake.keeps_attempt(self.run)

    @property
    def idea(self) -> str:
        """The stage's own hint, once it has been asked for."""
        return words_of(self.stage).hint if self._has_asked_for_idea or self.run.hints else ""

    # What the player does

    def act(self, action: int) -> list[Event]:
        """Make a move, or undo one. In real time there is no undo, since it would make dead ends free."""
        if action == UNDO and self.run.level.is_real_time:
            self.remarks.append(tr("There is no undo in a chase. Keep running!"))
            return []
        return self._act(action)

    def _act(self, action: int) -> list[Event]:
        run, logged, before = self.run, len(self.run.actions), self.run.state
        if self._is_log_full:
            self.remarks.append(tr("This attempt is as long as one can be. Restart to go on."))
            return []
        if not self.stake.allows(run, action):
            return []
        cost = run.cost
        events = run.act(action)
        if len(run.actions) == logged:
            return events
        self.viewpoint.follow(action)
        self.stake.follow(run, run.cost - cost)
        self._leave_abandoned()
        self._autosave.note_move()
        self.world_clock.start()
        self.hints.follow(action)
        if action != UNDO:
            self._stranded_check.moved(before, run.state)
        if run.is_won:
            self._finish()
            return events
        run.millis += 1  # so that moves within one frame still take time
        if run.prizes != self._prizes:
            self._prepare_rating()
        return events

    def hint(self) -> None:
        """Give the next hint: the stage's idea, which is free, then the next few moves, then the whole solution."""
        if not self._persistence.allows_hints or self.result or self.hints.showing == "whole":
            return
        if self.stage.hint and not self.idea:
            self._has_asked_for_idea = True
            self.world_clock.stop()
            self.remarks.append(tr("That hint is free. Asking again shows moves, and limits you to two stars."))
        elif self.run.state.caught or self.is_stranded:
            if not (self.run.state.caught and self.run.level.is_real_time):
                self.remarks.append(tr(ONLY_UNDO))
        elif self.stake.allows(self.run, HINT):
            self.world_clock.stop()
            self.hints.ask()

    def _charge_hint(self) -> None:
        self.world_clock.stop()  # The hint is for this position, and the player needs time to read it.
        self.run.act(HINT)
        self.stake.hinted(self.run)
        self._hints_had = self.run.hints
        self._persistence.owe_hints(self.run.hints)

    @property
    def has_second_chance(self) -> bool:
        is_caught = self.run.level.is_real_time and bool(self.run.state.caught)
        return is_caught and self._persistence.allows_hints and self.stage.proof.has_par

    def take_second_chance(self) -> bool:
        """After being caught in a chase, go back to before the wrong turn. That shows the way, so it costs a hint."""
        if not self.has_second_chance or not self.stake.allows(self.run, HINT):
            return False
        best_route = set(self.stage.proof.best.cells)
        while self._act(UNDO) and not is_fair_restart(self.run, best_route):
            pass
        self._charge_hint()
        return True

    def flag(self) -> None:
        self.run.flags ^= {self.run.state.cell}

    def restart(self) -> bool:
        """False if there is nothing to start again. The old attempt stays the save until the new one's first move."""
        if self.result or self.stake.is_lost or not self.run.steps:
            return False
        if self.stake.keeps_attempt(self.run):
            while self._act(UNDO):
                pass
            self.remarks.append(
                tr("Back at the start. This is still the same attempt, as if you had undone every move.")
            )
            return True
        self.save()
        self._abandoned = self._attempt
        self._start_attempt(Attempt(Run(self.stage.level), view=self.viewpoint.view))
        return True

    def take_back_restart(self) -> bool:
        """Go back to the attempt that a restart left. False if there was no restart, or has been a move since."""
        abandoned, self._abandoned = self._abandoned, None
        if abandoned:
            self._start_attempt(abandoned)
            self._autosave = Autosave(self._persistence, None)  # Its clock has run on, so it needs saving.
        return abandoned is not None

    def meet(self, rules: list[str]) -> None:
        """Note that these rules have been explained to the player."""
        self._persistence.meet_rules(rules)

    def again(self) -> "Playthrough":
        """Start the same level afresh and in the same view, for whoever is the current player now."""
        afresh = Playthrough(self._store, self.given_stage, self.table, stake=type(self.stake))
        return afresh.begin_inside() if self.viewpoint.is_inside else afresh

    # Time, saving and finishing

    def tick(self, seconds: float) -> list[Event] | None:
        """Time has passed with the maze in view. From the first move to the win, that is all on the clock.

        If the world of a real-time level took a turn, this returns its events, which may be none. Otherwise, None.
        """
        self._run_clock(min(seconds, _LONGEST_TICK))
        is_due = self.world_clock.is_due(seconds, self._persistence.is_relaxed)
        is_world_due = is_due and not self._is_log_full and self.stake.allows(self.run, TICK)
        events = self.run.act(TICK) if is_world_due else None
        if events is not None:
            self.hints.follow(TICK)
        self.hints.update()
        if not self.result:
            self._stranded_check.watch(self.run.state)
        self._autosave.tick(seconds)
        if self._autosave.is_due(len(self.run.actions)) and not self._abandoned:
            self._save(is_leaving=False)
        return events

    @property
    def _is_log_full(self) -> bool:
        return len(self.run.actions) >= MAX_ACTIONS - _ROOM_FOR_HINTS

    def _run_clock(self, seconds: float) -> None:
        # A restarted maze can be studied too, so the attempt that undo would bring back goes on paying for that.
        timed = self._abandoned.run if self._abandoned else self.run
        if timed.steps and not self.result:
            whole, self._spare_millis = divmod(self._spare_millis + 1000 * seconds, 1)
            timed.millis += int(whole)

    @property
    def _attempt(self) -> Attempt:
        hints, view = self.hints, self.viewpoint.view
        facing = self.viewpoint.facing.side if self.viewpoint.is_inside else None
        return Attempt(
            self.run, self._origin, hints.paid_showing, hints.paid_moves, view, facing, self._views.was_seen_above
        )

    def save(self) -> None:
        """Call this when play pauses or stops. While it goes on, `tick` saves."""
        self.world_clock.stop()
        self._save(is_leaving=True)

    def _save(self, is_leaving: bool) -> None:
        if self.stake.is_lost:
            self._persistence.discard_save()
            self._autosave.skip(self._attempt)
        elif self._abandoned:
            self._persistence.save(self._abandoned._replace(was_seen_above=self._views.was_seen_above), is_leaving)
        elif self.result:
            self._autosave.skip(self._attempt)
        else:
            self._autosave.save(self._attempt, is_leaving)
        self.stake.save()

    def _leave_abandoned(self) -> None:
        if self._abandoned:
            self.save()  # This records its final time, before the new attempt displaces it.
            self._abandoned = None

    def _finish(self) -> None:
        self.result = self._persistence.finish(self._attempt, self.stake)
