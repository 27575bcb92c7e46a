"""Pause. The maze is hidden, so that stopping the clock gains nothing."""

from game.formats.stage_words import words_of
from game.language import tr
from game.play.playthrough import Playthrough
from game.ui.controls import Deed
from game.ui.input.actions import Action
from game.ui.theme import BODY, GAP, HEADING, MUTED, ROW
from game.ui.views.copying import edit_a_copy
from game.ui.views.help import HelpView
from game.ui.views.screen import Screen
from game.ui.views.settings import SettingsView
from game.ui.views.sharing import compose_code, keep


class PauseView(Screen):
    backdrop_moves = False

    def __init__(self, parent: Screen, playthrough: Playthrough, restart: Deed) -> None:
        super().__init__(parent.window, parent)
        self._playthrough, self._stage, self._restart = playthrough, playthrough.stage, restart
        self._may_keep = not playthrough.stake.is_undecided

    def press(self, action: Action, running: bool = False) -> None:
        if action == Action.RESTART:
            self._restart()
        else:
            super().press(action, running)

    def compose(self) -> None:
        window, stage = self.window, self._stage
        items: list[tuple[str, Deed, str]] = [
            (tr("Resume"), self.back, "play"),
            (tr("Restart"), self._restart, "restart"),
            (tr("Help"), lambda: self.show(HelpView(window, self)), "help"),
            (tr("Settings"), lambda: self.show(SettingsView(window, self)), "gear"),
        ]
        if self._may_keep:
            items.append((tr("Keep this maze"), lambda: keep(self, self._stage), "pennant"))
            items.append((tr("Edit a copy"), lambda: edit_a_copy(self, self._playthrough), "pencil"))
        items.append((tr("Save and leave"), window.go.home, "exit-door"))
        code = stage.code if self._may_keep else ""
        count = len(items) + 1 if code else len(items)
        head, body = self.ui.panel(self.canvas.area.centred(440, 122 + count * (ROW + GAP))).cut_top(74, 2 * GAP)
        title, name = head.cut_top(46)
        self.canvas.text(tr("Paused"), title, HEADING, align="center", face="title")
        self.canvas.text(words_of(stage).name, name, BODY, MUTED, "center")
        rows = body.rows(count, GAP)
        for item, row in zip(items, rows, strict=False):
            self.ui.button(row, *item, is_primary=item is items[0])
        compose_code(self, code, rows[-1])
