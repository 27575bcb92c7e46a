"""The controls, and the rules met so far."""

from functools import partial

from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, INK, MUTED, SMALL
from game.language import listed, phrase, tr, tr_as
from game.looks import LOOKS
from game.shell.input.actions import Action
from game.shell.input.keymap import FULL_SCREEN_KEYS
from game.shell.screen import Screen
from game.shell.words import action_title

_TABS = (phrase("Controls"), phrase("Rules"))


class HelpView(Screen):
    _tab = _TABS[0]

    def compose(self) -> None:
        body, beside = self.frame(tr("Help"), 940, 620)
        self.ui.choice(beside.cut_right(200)[0], "", self._tab, _TABS, partial(setattr, self, "_tab"), tr)
        (self._compose_controls if self._tab == _TABS[0] else self._compose_rules)(body)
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

    def _compose_rules(self, body: Rect) -> None:
        rules = [
            (
                "exit-0",
                tr("The way out"),
                tr(
                    "Reach the golden arch within the top bar's figure, with no moves hinted, for three stars. "
                    "A puzzle shows that figure once you have won it."
                ),
            )
        ]
        rules += [
            (look.picture, tr(look.title), tr(look.rule))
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
