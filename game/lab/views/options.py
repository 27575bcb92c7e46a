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

_ROWS = 15  # There is also one row for each lane's algorithm.


class Buttons(NamedTuple):
    back: Callback
    new_maze: Callback
    open: Callback
    bring_back: Callback
    edit: Callback
    keep: Callback
    film: Callback
    play: Callback


def _mode_name(layout: Layout, is_solving: bool) -> str:
    if is_solving:
        return tr("Solve ({key})", key=layout.name(key.S))
    return tr("Build ({key})", key=layout.name(key.B))


def _race_name(lanes: int) -> str:
    return tr("{count} lanes", count=lanes) if lanes > 1 else tr("Off")


def compose_options(
    ui: Controls,
    rect: Rect,
    bench: LabSetup,
    form: RecipeForm,
    lanes: Lanes,
    drawing: MazeEditing,
    buttons: Buttons,
    layout: Layout,
) -> None:
    shown = bench.lanes - 1 if bench.walker else bench.lanes
    rows = iter(rect.rows(shown + _ROWS, GAP / 2, 38))
    back, mode = next(rows).cut_left(38, GAP / 2)
    ui.choice(mode, "", bench.is_solving, (False, True), bench.set_solving, partial(_mode_name, layout), SMALL)
    ui.icon(back, "arrow", tr("Back"), buttons.back, flip=True)
    ui.choice(next(rows), tr("Race"), bench.lanes, range(1, MAX_LANES + 1), bench.set_lanes, _race_name, SMALL)
    for lane, name in enumerate(bench.names[:shown]):
        ui.choice(next(rows), "", name, bench.options, partial(bench.pick, lane), bench.title, SMALL)
    form.compose([next(rows) for _ in range(5)], SMALL)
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
        draw, tr("Draw ({key})", key=layout.name(key.D)), drawing.take_keys, is_primary=drawing.has_keys, size=SMALL
    )
    ui.icon(undo, "undo", tr("Undo"), drawing.undo)
    ui.icon(redo, "undo", tr("Redo"), drawing.redo, flip=True)

    ui.button(next(rows), tr("New maze ({key})", key=layout.name(key.R)), buttons.new_maze, "restart", size=SMALL)
    ui.button(next(rows), tr("Your edits ({key})", key=layout.name(key.Z)), buttons.bring_back, "pencil", size=SMALL)
    pairs = (
        ((tr("Open ({key})", key=layout.name(key.O)), buttons.open), (tr("Editor"), buttons.edit)),
        ((tr("Keep"), buttons.keep), (tr("Save GIF"), buttons.film)),
    )
    for pair in pairs:
        for (label, deed), spot in zip(pair, next(rows).columns(2, GAP / 2), strict=True):
            ui.button(spot, label, deed, size=SMALL)
    ui.button(next(rows), tr("Play it (Enter)"), buttons.play, "play", True, SMALL)
