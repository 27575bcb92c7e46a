"""The controls, and the rules met so far."""

from functools import partial

from game.formats.stage import Stage
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, MUTED
from game.language import listed, phrase, tr, tr_as
from game.shell.input.actions import Action
from game.shell.input.keymap import FULL_SCREEN_KEYS
from game.shell.screen import Screen
from game.shell.window import GameWindow
from game.shell.words import action_title
from game.views.demos.rule_book import RuleBook

_TABS = (phrase("Controls"), phrase("Rules"))


class HelpView(Screen):
    def __init__(self, window: GameWindow, parent: Screen | None = None, stage: Stage | None = None) -> None:
        """With a stage, it opens at that stage's rules."""
        super().__init__(window, parent)
        self._tab = _TABS[1] if stage else _TABS[0]
        self.rule_book = RuleBook(self, stage)
        if stage:
            self.ui.focus = 1  # the first rule, after the tabs

    @property
    def frame_gap(self) -> float:
        return min(super().frame_gap, self.rule_book.frame_gap if self._tab == _TABS[1] else 1)

    def tick(self, seconds: float) -> None:
        if self._tab == _TABS[1]:
            self.rule_book.tick(seconds)

    def compose(self) -> None:
        body, beside = self.frame(tr("Help"), 940, 620)
        self.ui.choice(beside.cut_right(200)[0], "", self._tab, _TABS, partial(setattr, self, "_tab"), tr)
        (self._compose_controls if self._tab == _TABS[0] else self.rule_book.compose)(body)
        self.back_button()

    def _compose_controls(self, body: Rect) -> None:
        name = self.window.keymap.name
        closer, further = self.window.keymap.zoom_names
        table = [
            ("", tr("Keyboard"), tr("Mouse"), tr("Gamepad")),
            (
                tr("Walk"),
                tr("Arrows, or {keys}", keys=" ".join(map(name, (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)))),
                tr("Drag from the explorer"),
                tr("Stick or D-pad"),
            ),
            (
                tr("From inside"),
                tr("Up, Down; Left, Right turn"),
                tr("Click ahead, or to a side"),
                tr("Stick or D-pad"),
            ),
            (action_title(Action.VIEW), name(Action.VIEW), tr("Top bar"), tr("Pause menu")),
            (tr("Diagonal"), tr("Two arrows, or the keypad"), "", tr("Push diagonally")),
            (tr("Run to a junction"), tr("Shift and an arrow"), "", tr("Hold a trigger")),
            (tr("Walk to a cell"), "", tr("Click in line, or visited"), ""),
            (tr("Stairs"), tr("Enter, or Page Up or Down"), tr("Click the explorer"), "A"),
            (tr("Wait"), name(Action.WAIT), tr("Click the explorer"), "A"),
            (tr("Drop a gate"), listed([name(Action.USE), name(Action.WAIT)]), tr("Top bar"), "A"),
            (tr("Undo; hold for more"), name(Action.UNDO), tr("Top bar"), "B"),
            (tr("Redo; hold for more"), name(Action.REDO), tr("Top bar"), tr("Press the right stick")),
            (tr("Foresee enemies"), name(Action.FORESEE), tr("Top bar"), tr("Press the left stick")),
            (tr("Hint; again for more"), name(Action.HINT), tr("Top bar"), "X"),
            (tr("Map"), name(Action.MAP), tr("Top bar"), "Y"),
            (action_title(Action.FLAG), name(Action.FLAG), tr("Top bar"), tr_as("a gamepad's button", "Back")),
            (
                tr("Zoom and look"),
                tr("{closer} and {further}", closer=closer, further=further),
                tr("Wheel; drag the maze"),
                tr("Shoulders"),
            ),
            (
                tr("Pause, restart"),
                listed(["Esc", name(Action.RESTART)]),
                tr("Top bar"),
                tr_as("a gamepad's button", "Start"),
            ),
            (tr("Full screen"), FULL_SCREEN_KEYS, "", ""),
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
