"""The column of choices and buttons down the left of the Lab."""

from functools import partial
from typing import NamedTuple

from arcade import key

from game.graphics.rect import Rect
from game.graphics.theme import GAP, SMALL
from game.lab.experiment import MAX_LANES
from game.lab.setup import LabSetup
from game.lab.tools import TOOLS
from game.lab.views.lane_picture import Colouring
from game.lab.views.lanes import Lanes
from game.lab.views.maze_editing import MazeEditing
from game.language import tr
from game.shell.input.layout import Layout
from game.shell.widgets.controls import Callback, Controls
from game.views.recipe_form import RecipeForm

_ROWS = 18  # There is also one row for each lane's algorithm.


class Buttons(NamedTuple):
    back: Callback
    lessons: Callback
    new_maze: Callback
    open: Callback
    restore_edits: Callback
    edit: Callback
    keep: Callback
    save_gif: Callback
    play: Callback
    new_algorithm: Callback


def _mode_name(layout: Layout, is_solving: bool) -> str:
    if is_solving:
        return tr("Solve ({key})", key=layout.name(key.S))
    return tr("Build ({key})", key=layout.name(key.B))


def _race_name(lanes: int) -> str:
    return tr("{count} lanes", count=lanes) if lanes > 1 else tr("Off")


def compose_options(
    ui: Controls,
    rect: Rect,
    setup: LabSetup,
    form: RecipeForm,
    lanes: Lanes,
    drawing: MazeEditing,
    buttons: Buttons,
    layout: Layout,
) -> None:
    shown = setup.lanes - 1 if setup.player_lane else setup.lanes
    rows = iter(rect.rows(shown + _ROWS, GAP / 2, 38))
    back, mode = next(rows).cut_left(38, GAP / 2)
    ui.choice(mode, "", setup.is_solving, (False, True), setup.set_solving, partial(_mode_name, layout), SMALL)
    ui.icon(back, "arrow", tr("Back"), buttons.back, flip=True)
    ui.button(next(rows), tr("Lessons ({key})", key=layout.name(key.L)), buttons.lessons, "flask", True, SMALL)
    ui.choice(next(rows), tr("Race"), setup.lanes, range(1, MAX_LANES + 1), setup.set_lanes, _race_name, SMALL)
    for lane, name in enumerate(setup.names[:shown]):
        ui.choice(next(rows), "", name, setup.options, partial(setup.pick, lane), setup.title, SMALL)
    form.compose([next(rows) for _ in range(5)], SMALL)
    form.weave(next(rows), SMALL)
    ui.choice(next(rows), "", lanes.colouring, list(Colouring), partial(setattr, lanes, "colouring"), tr, SMALL)

    ui.choice(
        next(rows),
        tr("Tool"),
        drawing.tool,
        TOOLS,
        partial(setattr, drawing, "tool"),
        lambda tool: tr(tool.title),
        SMALL,
    )
    draw, history = next(rows).columns(2, GAP / 2)
    undo, redo = history.columns(2, GAP / 2)
    ui.button(
        draw,
        tr("Draw ({key})", key=layout.name(key.D)),
        drawing.start_keyboard_editing,
        is_primary=drawing.is_keyboard_editing,
        size=SMALL,
    )
    ui.icon(undo, "undo", tr("Undo"), drawing.undo)
    ui.icon(redo, "undo", tr("Redo"), drawing.redo, flip=True)

    ui.button(next(rows), tr("New maze ({key})", key=layout.name(key.R)), buttons.new_maze, "restart", size=SMALL)
    ui.button(next(rows), tr("Your edits ({key})", key=layout.name(key.Z)), buttons.restore_edits, "pencil", size=SMALL)
    ui.button(next(rows), tr("New algorithm"), buttons.new_algorithm, size=SMALL)
    pairs = (
        ((tr("Open ({key})", key=layout.name(key.O)), buttons.open), (tr("Editor"), buttons.edit)),
        ((tr("Keep"), buttons.keep), (tr("Save GIF"), buttons.save_gif)),
    )
    for pair in pairs:
        for (label, callback), spot in zip(pair, next(rows).columns(2, GAP / 2), strict=True):
            ui.button(spot, label, callback, size=SMALL)
    ui.button(next(rows), tr("Play it (Enter)"), buttons.play, "play", True, SMALL)
