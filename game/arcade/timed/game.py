"""An Arcade run being played, with no window: its clock, its score, and one maze after another."""

from collections import deque
from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.arcade.timed import scoring
from game.arcade.timed.scoring import Award
from game.play.arcade_mazes import ArcadeMaze, arcade_maze
from game.play.background import Job
from game.play.persistence import Persistence
from game.play.playthrough import Playthrough
from game.rules.actions import UNDO
from game.rules.events import Event
from game.rules.run import Run
from game.storage.attempt import Attempt
from game.storage.journal.arcade_runs import ArcadeChoices, ArcadeRun, MazeProgress
from game.storage.results.records import Table
from game.storage.run_log import decode_actions, encode_actions
from game.storage.store import Store

OPENING_SECONDS = 0.9  # The clock waits this long while a maze appears, unless the player moves first.
_MAZES_AHEAD = 4  # On the first launch, an algorithm takes seconds to compile.
_LONGEST_FRAME = 0.5  # seconds. The player couldn't have steered through a longer one.
_SAVE_INTERVAL = 0.25  # seconds

MazeMaker = Callable[[int, int, ArcadeChoices], ArcadeMaze]


class Happening(Enum):
    EXIT = auto()
    GEM = auto()
    CLEAN_LOST = auto()
    CAUGHT = auto()
    TIME_UP = auto()


class News(NamedTuple):
    """Something for the view to show and sound."""

    happening: Happening
    award: Award = Award(0, 0)


class _LessonsOnly(Persistence):
    """A maze of a run leaves no save and no result of its own."""

    needs_rating = False

    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player

    def meet_rules(self, rules: list[str]) -> None:
        self._store.preferences.meet_rules(self._player, rules)


class ArcadeGame:
    """The constructor builds a maze, so call it off the drawing thread. The methods are quick."""

    def __init__(
        self, store: Store, record: ArcadeRun, score_to_beat: int = 0, make_maze: MazeMaker = arcade_maze
    ) -> None:
        self._store, self.record, self._make_maze = store, record, make_maze
        self.progress, self.score_to_beat = record.progress, score_to_beat
        self.news: deque[News] = deque()
        self._since_save = self._spare_millis = self._opening_left = 0.0
        self._coming: deque[Job[ArcadeMaze]] = deque()
        self.maze = make_maze(record.seed, self.progress.cleared + 1, record.choices)
        self._build_ahead()
        self._open_maze(self._saved_attempt())
        self.has_begun = store.arcade.read(record.id) is not None  # The first move begins it, and starts the clock.

    def _build_ahead(self) -> None:
        while len(self._coming) < _MAZES_AHEAD:
            number = self.maze.number + len(self._coming) + 1
            self._coming.append(Job(partial(self._make_maze, self.record.seed, number, self.record.choices)))

    def _saved_attempt(self) -> Attempt | None:
        """If another release builds this maze differently, the player keeps the clock and starts the maze again."""
        saved, stage = self.progress.maze, self.maze.stage
        if saved.fingerprint != stage.fingerprint:
            return None
        run = Run(stage.level)
        for action in decode_actions(saved.actions):
            run.act(action)
        return None if run.is_won or run.state.caught else Attempt(run, view=stage.view, facing=saved.facing)

    def _open_maze(self, attempt: Attempt | None = None) -> None:
        stage, player = self.maze.stage, self.record.player
        table = Table(mode="arcade", fingerprint=stage.fingerprint)
        persistence = _LessonsOnly(self._store, player)
        self.playthrough = Playthrough(self._store, stage, table, attempt, player=player, persistence=persistence)
        # The usual lesson about gems speaks of stars, which a run doesn't have.
        self.playthrough.new_rules = [rule for rule in self.playthrough.new_rules if not rule.prizes()]
        self.slack_left = scoring.slack(self.maze) - scoring.wasted_cells(self.playthrough.run)
        self.is_between_mazes = False

    def _change(self, **changes: object) -> None:
        self.progress = self.progress.model_copy(update=changes)

    def _change_maze(self, **changes: object) -> None:
        self._change(maze=self.progress.maze.model_copy(update=changes))

    # What there is to show

    @property
    def is_over(self) -> bool:
        return self.progress.finished is not None

    @property
    def as_stored(self) -> ArcadeRun:
        return self._store.arcade.read(self.record.id) or self.record.model_copy(update={"progress": self.progress})

    @property
    def is_next_ready(self) -> bool:
        return self._coming[0].is_done

    # Playing

    def act(self, action: int) -> list[Event]:
        """Make a move. There is no undo, so that a wrong turn costs the walk back."""
        if self.is_over or self.is_between_mazes or action == UNDO:
            return []
        run = self.playthrough.run
        steps = run.steps
        events = self.playthrough.act(action)
        if run.steps == steps:
            return events
        self.has_begun, self._opening_left = True, 0
        self._pay_for_gems()
        self.slack_left = scoring.slack(self.maze) - scoring.wasted_cells(run)
        if self.slack_left < 0 and self.progress.maze.is_clean:
            self._end_streak()
            self.news.append(News(Happening.CLEAN_LOST))
        if run.is_won:
            self._clear_maze()
        self._notice_capture()
        self.save()
        return events

    def _pay(self, happening: Happening, award: Award) -> None:
        millis_left = self.progress.millis_left + 1000 * award.seconds
        millis_left = max(0, min(1000 * scoring.MOST_SECONDS, millis_left))
        self._change(score=self.progress.score + award.points, millis_left=millis_left)
        self.news.append(News(happening, award))

    def _pay_for_gems(self) -> None:
        for cell in self.playthrough.run.prizes.difference(self.progress.maze.gems):
            self._change_maze(gems=(*self.progress.maze.gems, cell))
            self._change(gems=self.progress.gems + 1)
            self._pay(Happening.GEM, scoring.gem_award(self.progress.streak))

    def _end_streak(self) -> None:
        self._change(streak=0)
        self._change_maze(is_clean=False)

    def _clear_maze(self) -> None:
        before = self.progress
        streak = before.streak + 1 if before.maze.is_clean else 0
        self._change(
            cleared=before.cleared + 1,
            clean=before.clean + before.maze.is_clean,
            streak=streak,
            best_streak=max(before.best_streak, streak),
            maze=MazeProgress(),
        )
        self._pay(Happening.EXIT, scoring.exit_award(self.maze, streak, before.millis_left))
        self.is_between_mazes = True

    def _notice_capture(self) -> None:
        if self.playthrough.run.state.caught and not self.is_between_mazes:
            self._end_streak()
            self._change_maze(actions="", facing=None)
            self._pay(Happening.CAUGHT, Award(0, -scoring.CAUGHT_SECONDS))
            self.is_between_mazes = True
            self.save()

    def go_on(self) -> None:
        """After an exit, open the next maze, waiting for it if it isn't ready. After a capture, open this one again."""
        if self.progress.cleared == self.maze.number:
            self.maze = self._coming.popleft().result()
            self._build_ahead()
        self._open_maze()
        self._opening_left = OPENING_SECONDS

    def tick(self, seconds: float) -> None:
        """Time has passed with the maze in view."""
        if self.is_over or not self.has_begun:
            return
        self._notice_capture()
        self._opening_left -= seconds
        if not self.is_between_mazes and self._opening_left <= 0:
            self._run_clock(min(seconds, _LONGEST_FRAME))
        self._since_save += seconds
        if not self.progress.millis_left:
            self.finish()
            self.news.append(News(Happening.TIME_UP))
        elif self._since_save >= _SAVE_INTERVAL:
            self.save()

    def _run_clock(self, seconds: float) -> None:
        whole, self._spare_millis = divmod(self._spare_millis + 1000 * seconds, 1)
        millis = min(int(whole), self.progress.millis_left)
        self._change(millis_left=self.progress.millis_left - millis, millis_played=self.progress.millis_played + millis)

    def finish(self) -> None:
        """End the run with the score that it has."""
        self._change(finished=datetime.now().astimezone(), maze=MazeProgress())
        self.playthrough.world_clock.stop()
        self.save()

    def save(self) -> None:
        """A run is stored from its first move on."""
        self._since_save = 0
        if not self.has_begun:
            return
        if not self.is_over and not self.is_between_mazes:
            playthrough = self.playthrough
            self._change_maze(
                fingerprint=self.maze.stage.fingerprint,
                actions=encode_actions(playthrough.run.actions),
                facing=playthrough.viewpoint.facing.side if playthrough.viewpoint.is_inside else None,
            )
        self._store.arcade.save(self.record, self.progress)
