"""The slim bar above a level, and the small aids that float over it."""

import math

from game.formats.stage import Stage
from game.formats.stage_words import words_of
from game.geometry import Point
from game.graphics.camera import Lens, fit_zoom
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, BODY, FOCUSED, GAP, GOLD, INK, NIGHT, PANEL, SMALL, WHITE, faded
from game.language import tr, tr_count
from game.looks import LOOKS
from game.rules.run import Run
from game.scene.overhead.scene import OverheadScene
from game.shell.input.compass import Heading, own_headings
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.words import clock

HEIGHT = 46
_PAR = "target"
_LEAST_NAME = 150
_STENCILS = ("clock", "steps", "star", _PAR, "bulb")  # the other sprites in the bar have colours of their own
_MINIMAP = 190, 132
_MINIMAP_CELL = 5  # units; a maze too large for that shows only the part round the player


def score_readings(stage: Stage, run: Run, is_relaxed: bool) -> list[tuple[str, str]]:
    """Each is a sprite and its words. The cost shown is the one that stars are judged by."""
    level, proof = run.level, stage.proof
    readings = [] if is_relaxed or proof.is_puzzle else [("clock", clock(run.millis))]
    spent = f"{proof.judged_cost(run):,}"
    readings.append(("steps", tr("Cost {spent}", spent=spent) if level.has_costs else spent))
    if proof.has_par:
        stars, limit = proof.star_limit(run)
        readings.append(("star", tr_count("{count} star: {limit:,}", "{count} stars: {limit:,}", stars, limit=limit)))
    if not proof.has_par:
        readings.append((_PAR, tr("No par")))
    elif proof.has_given_up:
        readings.append((_PAR, tr("Author's par {par:,}", par=proof.par)))
    elif proof.yardstick == proof.par:  # under fog, par needs a map that the player hasn't got
        readings.append((_PAR, tr("Par {par:,}", par=proof.par)))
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
    for (icon, label, deed), rect in zip(buttons, tools.columns(len(buttons), 2), strict=True):
        if view.ui.icon(rect, icon, label, deed, None):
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
        canvas.text(words_of(stage).numbered_name, name, BODY + 2, face="title")
    for (icon, words), width in zip(readings, widths, strict=True):
        spot, rest = rest.cut_left(width)
        picture, figure = spot.cut_left(24, 5)
        canvas.quads.sprite(icon, *picture.centre, *((21, GOLD) if icon in _STENCILS else (30, WHITE)))
        canvas.text(words, figure)


def compose_minimap(canvas: Canvas, scene: OverheadScene, field: Rect) -> None:
    frame = Rect(field.right - _MINIMAP[0] - GAP, field.bottom - _MINIMAP[1] - GAP, *_MINIMAP)
    if frame.inset(-50).holds(*_on_screen(canvas, scene, scene.explorer.point)):
        frame = frame._replace(x=field.x + GAP)
    canvas.quads.box(frame, NIGHT, 8)
    canvas.quads.box(frame, FOCUSED, 8, 1.5)
    extent = Rect(0, 0, *scene.grid.shape.extent)

    def paint(pixels: Rect) -> None:
        zoom = _MINIMAP_CELL * canvas.scale
        lens = (
            Lens.fitting(extent, pixels)
            if fit_zoom(extent, pixels) > zoom * 0.7
            else Lens(pixels, scene.explorer.point, zoom)
        )
        scene.draw_plan(lens, scene.floor, 12 * canvas.scale)

    canvas.paint(frame.inset(4), paint)


def _on_screen(canvas: Canvas, scene: OverheadScene, point: Point) -> Point:
    x, y = scene.camera.lens.to_screen(*point)
    return x / canvas.scale, y / canvas.scale


def compose_exit_pointer(canvas: Canvas, scene: OverheadScene, field: Rect) -> None:
    """At the edge, toward an exit that is off the screen. Under fog, only once it has been seen."""
    maze = scene.run.level.maze
    exits = [cell for cell in maze.exits[:20] if scene.run.has_seen(cell) and maze.grid.floor_of(cell) == scene.floor]
    points = [_on_screen(canvas, scene, scene.pieces.point_of(cell)) for cell in exits]
    if not points or any(field.holds(*point) for point in points) or scene.camera.shows_all:
        return
    (x, y), inner = field.centre, field.inset(44)
    dx, dy = min(((to_x - x, to_y - y) for to_x, to_y in points), key=lambda offset: math.hypot(*offset))
    share = 1 / max(abs(dx) * 2 / inner.width, abs(dy) * 2 / inner.height)
    angle, x, y = math.atan2(dy, dx), x + dx * share, y + dy * share
    canvas.quads.disc(x, y, 23, faded(BLACK, 0.8))
    canvas.quads.sprite("exit-0", x, y, 32)
    canvas.quads.disc(x + math.cos(angle) * 28, y + math.sin(angle) * 28, 12, faded(BLACK, 0.8))
    canvas.quads.sprite("chevron", x + math.cos(angle) * 28, y + math.sin(angle) * 28, 20, GOLD, angle)


def compose_arrows(
    canvas: Canvas, scene: OverheadScene, field: Rect, stair_key: str = "", only_stairs: bool = False
) -> None:
    """Which keys take which passage, wherever that isn't obvious. With no key for stairs, they get an arrow."""
    run, grid = scene.run, scene.grid
    maze, cell = run.level.ways, run.state.cell
    x, y = _on_screen(canvas, scene, scene.explorer.point)
    size = scene.camera.lens.zoom / canvas.scale
    if size <= 18 or not field.inset(20).holds(x, y):
        return
    headings = own_headings(maze, cell, has_stair_key=bool(stair_key))
    for side in maze.open_sides(cell):
        is_stair = side >= grid.up
        is_wanted = is_stair or not (only_stairs or grid.shape.has_rows)
        if not is_wanted or not run.level.advance(run.state, side).cost:
            continue
        if is_stair:
            words = tr("Upstairs") if side == grid.up else tr("Downstairs")
            above = y + (size * 0.6 + 16) * (-1 if side == grid.up else 1)
            at = x, max(field.y + 16, min(field.bottom - 16, above))
            if stair_key:
                _compose_badge(canvas, at, (0, 0), tr("{action} ({key})", action=words, key=stair_key))
            else:
                _compose_badge(canvas, at, headings[side], words)
            stair_key = ""  # it takes only the first
        else:
            to_x, to_y = _on_screen(canvas, scene, scene.pieces.point_of(maze.cross(cell, side)))
            reach = 0.56 if size > 60 else 0.85  # in the doorway if there is room, where it hides nothing
            _compose_badge(canvas, (x + (to_x - x) * reach, y + (to_y - y) * reach), headings[side])


def _compose_badge(canvas: Canvas, at: Point, heading: Heading, words: str = "") -> None:
    arrows = [arrow for arrow in ((0, heading[1]), (heading[0], 0)) if any(arrow)]
    width, height = (canvas.width_of(words, SMALL) + 16, 24) if words else (6, 20)
    badge = Rect.around(*at, width + 14 * len(arrows), height)
    canvas.quads.box(badge, faded(BLACK, 0.72), 6)
    for place, (right, down) in enumerate(arrows):
        canvas.quads.sprite("arrow", badge.x + 10 + 14 * place, at[1], 14, INK, math.atan2(down, right))
    canvas.text(words, badge.inset(7, 0), SMALL, align="right")
