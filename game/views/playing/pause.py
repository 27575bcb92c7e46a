"""Pause. The maze is hidden, so that stopping the clock gains nothing."""

from game.formats.stage_words import words_of
from game.graphics.theme import BODY, GAP, HEADING, MUTED, ROW
from game.language import tr
from game.play.playthrough import Playthrough
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.views.edit_a_copy import edit_a_copy
from game.views.help import HelpView
from game.views.sharing import compose_code, keep


class PauseView(Screen):
    backdrop_moves = False

    def __init__(self, parent: Screen, playthrough: Playthrough, restart: Callback, change_view: Callback) -> None:
        super().__init__(parent.window, parent)
        self._playthrough, self._stage, self._restart = playthrough, playthrough.given_stage, restart
        self._change_view = change_view

    def _resume_in_other_view(self) -> None:
        self.back()
        self._change_view()

    def press(self, action: Action, running: bool = False) -> None:
        if action == Action.RESTART:
            self._restart()
        else:
            super().press(action, running)

    def compose(self) -> None:
        window, stage = self.window, self._stage
        items: list[tuple[str, Callback, str]] = [
            (tr("Resume"), self.back, "play"),
            (tr("Restart"), self._restart, "restart"),
            (tr("Help"), lambda: self.show(HelpView(window, self)), "help"),
            (tr("Settings"), window.go.settings, "gear"),
            (tr("Keep this maze"), lambda: keep(self, self._stage), "pennant"),
            (tr("Edit a copy"), lambda: edit_a_copy(self, self._playthrough), "pencil"),
            (tr("Save and leave"), window.go.home, "exit-door"),
        ]
        if self._playthrough.can_change_view:  # A gamepad has no button to spare for this.
            words = tr("See it from above") if self._playthrough.viewpoint.is_inside else tr("See it from inside")
            items.insert(-1, (words, self._resume_in_other_view, "person"))
        code = stage.code
        count = len(items) + 1 if code else len(items)
        head, body = self.ui.panel(self.canvas.area.centred(440, 122 + count * (ROW + GAP))).cut_top(74, 2 * GAP)
        title, name = head.cut_top(46)
        self.canvas.text(tr("Paused"), title, HEADING, align="center", face="title")
        self.canvas.text(words_of(stage).name, name, BODY, MUTED, "center")
        rows = body.rows(count, GAP)
        for item, row in zip(items, rows, strict=False):
            if item[0] == tr("Help") and stage.level.mechanics:
                row, beside = row.columns(2, GAP)
                self.ui.button(row, *item)
                self.ui.button(beside, tr("Rules"), lambda: self.show(HelpView(window, self, stage)), "eye")
                continue
            self.ui.button(row, *item, is_primary=item is items[0])
        compose_code(self, code, rows[-1])
