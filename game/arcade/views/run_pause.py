"""Pausing an Arcade run. The maze is hidden, so that stopping the clock gains nothing."""

import math

from game.arcade.timed.game import ArcadeGame
from game.arcade.views.run_end import RunEndView
from game.graphics.theme import BODY, GAP, GOLD, HEADING, ROW
from game.language import tr
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.views.help import HelpView


class RunPauseView(Screen):
    backdrop_moves = False

    def __init__(self, parent: Screen, game: ArcadeGame) -> None:
        super().__init__(parent.window, parent)
        self._game = game

    def _end_run(self) -> None:
        self._game.finish()
        if self._game.has_begun:
            self.show(RunEndView(self.window, self._game.as_stored))
        else:
            self.window.go.arcade()

    def compose(self) -> None:
        window, progress = self.window, self._game.progress
        items: list[tuple[str, Callback, str]] = [
            (tr("Resume"), self.back, "play"),
            (tr("End this run"), self._end_run, "pennant"),
            (tr("Help"), lambda: self.show(HelpView(window, self)), "help"),
            (tr("Settings"), window.go.settings, "gear"),
            (tr("Save and leave"), window.go.home, "exit-door"),
        ]
        panel = self.ui.panel(self.canvas.area.centred(440, 122 + len(items) * (ROW + GAP)))
        head, body = panel.cut_top(74, 2 * GAP)
        title, figures = head.cut_top(46)
        self.canvas.text(tr("Paused"), title, HEADING, align="center", face="title")
        seconds = math.ceil(progress.millis_left / 1000)
        words = tr("Score {score:,}, with {seconds} s left", score=progress.score, seconds=seconds)
        self.canvas.text(words, figures, BODY, GOLD, "center")
        for item, row in zip(items, body.rows(len(items), GAP), strict=True):
            self.ui.button(row, *item, is_primary=item is items[0])
