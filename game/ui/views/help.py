"""The controls, and the rules met so far."""

from functools import partial

from game.looks import LOOKS
from game.ui.input.actions import Action
from game.ui.rect import Rect
from game.ui.theme import BODY, GAP, GOLD, INK, MUTED, SMALL
from game.ui.views.screen import Screen

_TABS = ("Controls", "Rules")


class HelpView(Screen):
    _tab = _TABS[0]

    def compose(self) -> None:
        body, beside = self.frame("Help", 940, 620)
        self.ui.choice(beside.cut_right(200)[0], "", self._tab, _TABS, partial(setattr, self, "_tab"))
        (self._compose_controls if self._tab == _TABS[0] else self._compose_rules)(body)
        self.back_button()

    def _compose_controls(self, body: Rect) -> None:
        name = self.window.keymap.name
        table = [
            ("", "Keyboard", "Mouse", "Gamepad"),
            (
                "Walk",
                "Arrows, or " + " ".join(map(name, (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT))),
                "Drag from the explorer",
                "Stick or D-pad",
            ),
            ("Diagonal", "Two arrows together", "", "Push diagonally"),
            ("Run to a junction", "Shift and an arrow", "", "Hold a trigger"),
            ("Walk to a cell", "", "Click in line, or visited", ""),
            ("Stairs", "Enter, or Page Up or Down", "Click the explorer", "A"),
            ("Wait", name(Action.WAIT), "Click the explorer", "A"),
            ("Undo; hold for more", name(Action.UNDO), "Top bar", "B"),
            ("Redo; hold for more", name(Action.REDO), "Top bar", "Press the right stick"),
            ("Foresee enemies", name(Action.FORESEE), "Top bar", "Press the left stick"),
            ("Hint; again for more", name(Action.HINT), "Top bar", "X"),
            ("Map", name(Action.MAP), "Top bar", "Y"),
            ("Flag", name(Action.FLAG), "Top bar", "Back"),
            ("Zoom and look", "+ and −", "Wheel; drag the maze", "Shoulders"),
            ("Pause, restart", f"Esc, {name(Action.RESTART)}", "Top bar", "Start"),
        ]
        for place, (cells, row) in enumerate(zip(table, body.rows(len(table)), strict=True)):
            for column, (words, rect) in enumerate(zip(cells, row.columns(4, GAP), strict=True)):
                self.canvas.text(
                    words,
                    rect,
                    BODY - 1,
                    GOLD if not place else INK if column else MUTED,
                    face="plain" if place else "bold",
                )

    def _compose_rules(self, body: Rect) -> None:
        rules = [
            (
                "exit-0",
                "The way out",
                "Reach the golden arch within the top bar's figure, with no hints, for three stars. Time costs none.",
            )
        ]
        rules += [
            (look.picture, look.title, look.rule)
            for name, look in reversed(LOOKS.items())
            if any(lesson.partition(":")[0] == name for lesson in self.store.rules_met)
        ]
        for (picture, title, rule), row in self.paged(rules, body, 64):
            spot, words = row.cut_left(64, 2 * GAP)
            heading, words = words.inset(0, GAP / 2).cut_top(24)
            self.canvas.quads.sprite(picture, *spot.centre, 56)
            self.canvas.text(title, heading, BODY, GOLD, face="bold")
            self.canvas.paragraph(rule, words, SMALL + 1)
        self.pager()
