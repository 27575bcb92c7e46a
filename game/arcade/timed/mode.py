"""Beginning and resuming Arcade runs, and ranking those that are finished."""

import random
import uuid
from datetime import datetime

from game.arcade.timed.game import ArcadeGame
from game.arcade.timed.scoring import FIRST_SECONDS
from game.errors import ClewError
from game.formats.titles import shown_day
from game.language import phrase, tr
from game.maze import SHAPES
from game.maze.generators import GENERATORS
from game.play.mode import Continuation, Mode, Row, Summary, ToArcadeRun
from game.play.tables import TABLE_LENGTH
from game.storage.journal.arcade_runs import DEFAULT_CHOICES, ArcadeChoices, ArcadeRun, MazeProgress, RunProgress


def new_run(player: str, seed: int, choices: ArcadeChoices) -> ArcadeRun:
    progress = RunProgress(millis_left=1000 * FIRST_SECONDS)
    return ArcadeRun(id=uuid.uuid4().hex, player=player, seed=seed, choices=choices, progress=progress)


def can_be_played(choices: ArcadeChoices) -> bool:
    """A later release may have stored a shape or an algorithm that this one lacks."""
    return choices.shape in ("", *SHAPES) and choices.algorithm in ("", *GENERATORS)


def choices_title(choices: ArcadeChoices) -> str:
    """The name of the table for these choices, such as "Chase · Hexagons"."""
    words = []
    if choices.is_chase:
        words.append(tr("Chase"))
    if choices.view == "first-person":
        words.append(tr("First person"))
    if choices.shape:
        words.append(tr(SHAPES[choices.shape].title))
    if choices.algorithm:
        words.append(tr(GENERATORS[choices.algorithm].title))
    if choices.straightness is not None:
        words.append(tr("Straightness {percent}%", percent=choices.straightness))
    return " · ".join(words) or tr("Standard run")


def finished_day(run: ArcadeRun) -> str:
    return shown_day(run.progress.finished) if run.progress.finished else ""


class ArcadeMode(Mode):
    name, title = "arcade", phrase("Arcade")
    tables_title = summary_title = phrase("Arcade")

    def _playable_runs(self) -> list[ArcadeRun]:
        return [run for run in self._store.arcade.of(self._store.player) if can_be_played(run.choices)]

    def current(self) -> ArcadeRun | None:
        """The player's run that is under way."""
        return next((run for run in reversed(self._playable_runs()) if not run.progress.finished), None)

    def latest_choices(self) -> ArcadeChoices:
        runs = self._playable_runs()
        return runs[-1].choices if runs else DEFAULT_CHOICES

    def begin(self, choices: ArcadeChoices = DEFAULT_CHOICES, seed: int | None = None) -> ArcadeGame:
        """Start a run. One that was under way ends with the score that it has. Call this off the drawing thread."""
        store = self._store
        while run := self.current():
            ending = {"finished": datetime.now().astimezone(), "maze": MazeProgress()}
            store.arcade.save(run, run.progress.model_copy(update=ending))
        return self._open(new_run(store.player, random.randrange(10**6) if seed is None else seed, choices))

    def go_on(self) -> ArcadeGame:
        """Resume the run that is under way. Call this off the drawing thread."""
        if not (run := self.current()):
            raise ClewError(tr("That run has ended in another window."))
        return self._open(run)

    def _open(self, run: ArcadeRun) -> ArcadeGame:
        best = max((other.progress.score for other in self.ranking(run.choices)), default=0)
        return ArcadeGame(self._store, run, best)

    def continuation(self) -> Continuation | None:
        if not (run := self.current()):
            return None
        words = self._naming_mode(tr("Maze {number}", number=run.progress.cleared + 1))
        return Continuation(run.progress.saved_at, ToArcadeRun(words))

    def finished(self) -> list[ArcadeRun]:
        """Everyone's finished runs, the best first. Of two equal scores, the earlier keeps its place."""
        runs = (run for run in self._store.arcade.all() if run.progress.finished)
        return sorted(runs, key=lambda run: -run.progress.score)

    def ranking(self, choices: ArcadeChoices = DEFAULT_CHOICES) -> list[ArcadeRun]:
        """The finished runs that scored with these choices, whatever their seeds."""
        return [run for run in self.finished() if run.choices == choices and run.progress.score]

    def choices_played(self) -> list[ArcadeChoices]:
        """The choices that have a table with a score in it, the default first."""
        played = {run.choices: None for run in self.finished() if run.progress.score and can_be_played(run.choices)}
        return sorted(played, key=lambda choices: choices != DEFAULT_CHOICES)

    def summary(self) -> Summary:
        return self.top_ten(DEFAULT_CHOICES)

    def top_ten(self, choices: ArcadeChoices) -> Summary:
        rows = [
            Row(run.player, [f"{run.progress.score:,}", str(run.progress.cleared), finished_day(run)])
            for run in self.ranking(choices)[:TABLE_LENGTH]
        ]
        return Summary([tr("Score"), tr("Mazes"), tr("Date")], rows)
