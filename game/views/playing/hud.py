"""The slim bar above a level, with its name, figures and buttons."""

import math

from game.formats.stage import Stage
from game.formats.stage_words import shown_road_name
from game.graphics.rect import Rect
from game.graphics.theme import BODY, GAP, GOLD, PANEL, WHITE
from game.language import tr, tr_count
from game.looks import LOOKS
from game.rules.run import Run
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.words import clock

HEIGHT = 46
_PAR = "target"
_LEAST_NAME = 150
_TINTED_ICONS = ("clock", "steps", "star", _PAR, "bulb")  # the bar's other sprites have their own colours


def _par_readings(stage: Stage, run: Run) -> list[tuple[str, str]]:
    proof = stage.proof
    if not proof.has_par:
        return [(_PAR, tr("No par"))]
    stars, limit = proof.star_limit(run)
    readings = [("star", tr_count("{count} star: {limit:,}", "{count} stars: {limit:,}", stars, limit=limit))]
    if proof.has_given_up:
        readings.append((_PAR, tr("Author's par {par:,}", par=proof.par)))
    elif proof.yardstick == proof.par:  # under fog, par needs a map that the player hasn't got
        readings.append((_PAR, tr("Par {par:,}", par=proof.par)))
    return readings


def score_readings(stage: Stage, run: Run, is_relaxed: bool, shows_par: bool) -> list[tuple[str, str]]:
    """Return the top bar's figures, each as an icon and its text. The cost is the one that stars are judged by."""
    level, proof = run.level, stage.proof
    readings = [] if is_relaxed or proof.is_puzzle else [("clock", clock(run.millis))]
    spent = f"{proof.judged_cost(run):,}"
    readings.append(("steps", tr("Cost {spent}", spent=spent) if level.has_costs else spent))
    if shows_par or not proof.has_par:
        readings += _par_readings(stage, run)
    if run.hints:
        readings.append(("bulb", str(run.hints)))
    return readings


def _world_readings(run: Run) -> list[tuple[str, str]]:
    level, grid = run.level, run.level.maze.grid
    readings = []
    if grid.floors > 1:
        readings.append(
            ("stairs-up", tr("Floor {floor}/{floors}", floor=grid.floor_of(run.state.cell) + 1, floors=grid.floors))
        )
    for mechanic, own in level.owns(run.state):
        readings += LOOKS[mechanic.name].badges(mechanic, own)
    return readings


def compose_bar(
    view: Screen,
    bar: Rect,
    stage: Stage,
    run: Run,
    buttons: list[tuple[str, str, Callback]],
    badges: list[tuple[str, str]],
) -> None:
    canvas = view.canvas
    canvas.clear(bar, PANEL)  # to whole pixels: a soft edge would blend with whatever the last frame left
    tools, rest = bar.inset(GAP, 5).cut_right(len(buttons) * 38, GAP)
    for (icon, label, callback), rect in zip(buttons, tools.columns(len(buttons) or 1, 2), strict=False):
        if view.ui.icon(rect, icon, label, callback, None):
            view.ui.pill(label, min(rect.centre[0], bar.right - 56), bar.bottom + 20)
    readings = badges + _world_readings(run)
    # Widths go up in steps, so that the bar doesn't shuffle as the figures change.
    widths = [28 + math.ceil(canvas.width_of(words) / 20) * 20 + 14 * bool(words) for _, words in readings]
    if sum(widths) + _LEAST_NAME > rest.width:  # par is the one figure that results will give in any case
        widths = [width for width, (icon, _) in zip(widths, readings, strict=True) if icon != _PAR]
        readings = [reading for reading in readings if reading[0] != _PAR]
    name, rest = rest.inset(GAP, 0).cut_left(
        max(0, min(rest.width - sum(widths) - 4 * GAP, (bar.width - sum(widths)) / 2 - 4 * GAP)), 2 * GAP
    )
    if name.width > 30:
        canvas.text(shown_road_name(stage), name, BODY + 2, face="title")
    for (icon, words), width in zip(readings, widths, strict=True):
        spot, rest = rest.cut_left(width)
        picture, figure = spot.cut_left(24, 5)
        canvas.quads.sprite(icon, *picture.centre, *((21, GOLD) if icon in _TINTED_ICONS else (30, WHITE)))
        canvas.text(words, figure)
