"""The end of an Arcade run: its score, its place in the top ten, a name to put to it, and one key to go again."""

from game.arcade.timed.mode import ArcadeMode
from game.arcade.timed.naming import RunNaming
from game.arcade.views.top_ten import compose_top_ten
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DISPLAY, GAP, GOLD, HEADING, INK, LARGE, MUTED, NIGHT, ROW, SMALL, WHITE
from game.language import tr
from game.play.tables import TABLE_LENGTH
from game.shell.dialogs.questions import ask_for_text
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.shell.words import clock
from game.storage.journal.arcade_runs import ArcadeRun
from game.storage.names import MAX_NAME, NEWCOMER
from game.views.naming import put_name

_COUNT_UP = 0.8  # seconds
_DEAF_FOR = 0.4  # seconds, so that a key that was meant for the maze can't start another run


class RunEndView(Screen):
    def __init__(self, window: GameWindow, run: ArcadeRun) -> None:
        super().__init__(window)
        self._run, self._naming = run, RunNaming(self.store, run)
        self._time = 0.0

    def on_show_view(self) -> None:
        """This also runs on coming back from entering a name."""
        super().on_show_view()
        self.ui.focus = 0
        self._ranking = ArcadeMode(self.store).ranking(self._run.choices)
        self._rank = next((rank for rank, run in enumerate(self._ranking, 1) if run.id == self._run.id), 0)

    @property
    def frame_gap(self) -> float:
        return 0 if self._time < _COUNT_UP else super().frame_gap

    def tick(self, seconds: float) -> None:
        if self._time < _COUNT_UP <= self._time + seconds and 0 < self._rank <= TABLE_LENGTH:
            self.window.audio.play("win" if self._rank == 1 else "star")
        self._time += seconds

    def press(self, action: Action, running: bool = False) -> None:
        if self._time < _DEAF_FOR:
            return
        if action == Action.RESTART:
            self._play_again()
        else:
            super().press(action, running)

    def back(self) -> None:
        self.window.go.arcade()

    def _play_again(self) -> None:
        self.window.go.begin_arcade_run(self._run.choices)

    def _sign(self, text: str) -> None:
        put_name(self, self._naming, text)

    def _headline(self) -> str:
        if self._rank == 1:
            return tr("New high score!")
        if 0 < self._rank <= TABLE_LENGTH:
            return tr("Number {rank} in the top ten!", rank=self._rank)
        if self._rank:
            return tr("Rank {rank} of {total}", rank=self._rank, total=len(self._ranking))
        return tr("Reach an exit to score")

    def compose(self) -> None:
        inside = self.ui.panel(self.canvas.area.inset(1.5 * GAP).centred(940, 560))
        left, table = inside.cut_left(360, 3 * GAP)
        buttons, summary = left.cut_bottom(56 + ROW + GAP, 2 * GAP)
        self._compose_summary(summary)
        compose_top_ten(self.canvas, table, self._run.choices, self._ranking, self._run.id)
        again, others = buttons.cut_top(56, GAP)
        words = tr("{action} ({key})", action=tr("Play again"), key="A" if self.window.uses_gamepad else "Enter")
        self.ui.button(again, words, self._play_again, "restart", is_primary=True, size=LARGE)
        leave, name = others.cut_right(130, GAP)
        is_unnamed = self._naming.player == NEWCOMER
        ask = ask_for_text(self, tr("Your name"), "" if is_unnamed else self._naming.player, MAX_NAME, self._sign)
        self.ui.button(name, tr("Add your name") if is_unnamed else tr("Change name"), ask, "pencil")
        self.ui.button(leave, tr("Back"), self.back, "exit-door")

    def _compose_summary(self, rect: Rect) -> None:
        canvas, progress = self.canvas, self._run.progress
        headline, rect = rect.cut_top(44)
        score, rect = rect.cut_top(DISPLAY + GAP, GAP)
        seed, figures = rect.cut_bottom(20, GAP / 2)
        share = 1 if self.window.settings.reduced_motion else min(1, self._time / _COUNT_UP)
        canvas.text(self._headline(), headline, HEADING - 4, INK, "center", "title")
        canvas.text(f"{round(progress.score * (1 - (1 - share) ** 3)):,}", score, DISPLAY - 8, GOLD, "center", "bold")
        lines = [
            ("exit-door", tr("Mazes cleared"), str(progress.cleared)),
            ("check", tr("Clean mazes"), str(progress.clean)),
            ("star", tr("Longest streak"), str(progress.best_streak)),
            ("treasure-0", tr("Gems"), str(progress.gems)),
            ("clock", tr("Time"), clock(progress.millis_played)),
        ]
        canvas.quads.box(figures, NIGHT, 9)
        for (icon, label, figure), row in zip(lines, figures.inset(2 * GAP, GAP).rows(len(lines)), strict=True):
            spot, row = row.cut_left(22, 1.5 * GAP)
            canvas.quads.sprite(icon, *spot.centre, *((30, WHITE) if icon == "treasure-0" else (20, GOLD)))
            canvas.text(label, row, BODY, MUTED)
            canvas.text(figure, row, BODY + 2, INK, "right", "bold")
        canvas.text(tr("Seed {seed}", seed=self._run.seed), seed, SMALL, MUTED, "center")
