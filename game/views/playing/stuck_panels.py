"""The panels for being caught and being stranded. They keep within the maze's own part of the window."""

from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, INK, LARGE, MUTED, ROW, SMALL
from game.language import tr, tr_as
from game.looks import PIECES
from game.shell.input.actions import Action
from game.shell.widgets.controls import Callback
from game.views.playing.level_view import LevelView


def _panel(view: LevelView, field: Rect, width: float, height: float) -> Rect:
    """Draw a panel on the far side from the explorer, so that what happened stays in view."""
    projection = view.scene.projection
    is_high = projection is None or projection.explorer_box.centre[1] < field.centre[1]
    from_edge = height / 2 + 2 * GAP
    y = field.bottom - from_edge if is_high else field.y + from_edge
    view.canvas.new_layer()
    return view.ui.panel(Rect.around(field.centre[0], y, width, height))


def _undo_label(view: LevelView) -> str:
    return tr("Undo ({key})", key="B" if view.window.uses_gamepad else view.window.keymap.name(Action.UNDO))


def _compose_catcher(view: LevelView, words: Rect) -> None:
    catcher = PIECES.get(view.run.state.caught)  # a save from other rules may name one that has gone
    view.canvas.text(
        tr("Caught by {catcher}!", catcher=tr(catcher.caught_by)) if catcher else tr("Caught!"),
        words,
        LARGE,
        DANGER,
        "center",
        "bold",
    )


def compose_caught(view: LevelView, field: Rect, undo: Callback, restart: Callback) -> None:
    buttons, words = _panel(view, field, 440, 132).cut_bottom(ROW, GAP)
    _compose_catcher(view, words)
    restart_key = (
        tr_as("a gamepad's button", "Back") if view.window.uses_gamepad else view.window.keymap.name(Action.RESTART)
    )
    left, right = buttons.columns(2, GAP)
    view.ui.button(left, _undo_label(view), undo, "undo", is_primary=True)
    view.ui.button(right, tr("Restart ({key})", key=restart_key), restart, "restart")


def compose_caught_in_chase(view: LevelView, field: Rect, restart: Callback, second_chance: Callback | None) -> None:
    buttons, words = _panel(view, field, 520, 160 if second_chance else 132).cut_bottom(ROW, GAP)
    uses_gamepad = view.window.uses_gamepad
    if second_chance:
        note, words = words.cut_bottom(26)
        terms = tr("A second chance goes back to before the wrong turn, and counts as a hint.")
        view.canvas.text(terms, note, SMALL, MUTED, "center")
        buttons, right = buttons.columns(2, GAP)
        key = "B" if uses_gamepad else view.window.keymap.name(Action.UNDO)
        view.ui.button(right, tr("Second chance ({key})", key=key), second_chance, "undo")
    _compose_catcher(view, words)
    view.ui.button(buttons, tr("Try again ({key})", key="A" if uses_gamepad else "Enter"), restart, "restart", True)


def compose_stranded(view: LevelView, field: Rect, undo: Callback) -> None:
    """This panel is smaller than the one for being caught, as the player may want to look round first."""
    button, words = _panel(view, field, 520, 56).inset(0, -1.5 * GAP).cut_right(140, GAP)
    view.canvas.text(tr("There is no way out from here now."), words, BODY, INK)
    view.ui.button(button, _undo_label(view), undo, "undo", is_primary=True)
