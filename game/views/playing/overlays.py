"""The small aids that float over a scene: the minimap, the pointer to the exit, and badges that name keys."""

import math

from game.geometry import Point
from game.graphics.camera import Lens, fit_zoom
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, FOCUSED, GAP, GOLD, INK, NIGHT, SMALL, Colour, faded
from game.language import tr
from game.scene.protocol import Scene
from game.shell.input.compass import Heading, own_headings

_MINIMAP = 190, 132
_MINIMAP_CELL = 5  # units; a maze too large for that shows only the part round the player


def compose_minimap(canvas: Canvas, scene: Scene, field: Rect) -> None:
    frame = Rect(field.right - _MINIMAP[0] - GAP, field.bottom - _MINIMAP[1] - GAP, *_MINIMAP)
    projection, plan = scene.projection, scene.plan
    if projection and frame.inset(-50).holds(*projection.explorer_box.centre):
        frame = frame._replace(x=field.x + GAP)
    canvas.quads.box(frame, NIGHT, 8)
    canvas.quads.box(frame, FOCUSED, 8, 1.5)
    extent = Rect(0, 0, *plan.grid.shape.extent)

    def paint(pixels: Rect) -> None:
        zoom = _MINIMAP_CELL * canvas.scale
        lens = (
            Lens.fitting(extent, pixels)
            if fit_zoom(extent, pixels) > zoom * 0.7
            else Lens(pixels, plan.explorer_point, zoom)
        )
        plan.draw(lens, scene.floor, 12 * canvas.scale)

    canvas.paint(frame.inset(4), paint)


def compose_exit_pointer(canvas: Canvas, scene: Scene, field: Rect) -> None:
    """Point from the edge toward an exit that is off the screen. Under fog, the exit must have been seen."""
    maze, projection = scene.run.level.maze, scene.projection
    if projection is None:
        return
    exits = [cell for cell in maze.exits[:20] if scene.run.has_seen(cell) and maze.grid.floor_of(cell) == scene.floor]
    points = [projection.cell_to_canvas(cell) for cell in exits]
    if not points or any(field.holds(*point) for point in points) or scene.shows_whole_level:
        return
    nearest = min(points, key=lambda point: math.dist(point, field.centre))
    compose_edge_pointer(canvas, field, nearest, "exit-0", GOLD)


def compose_edge_pointer(canvas: Canvas, field: Rect, target: Point, sprite: str, colour: Colour) -> None:
    """Show a sprite at the edge of the field, with an arrow toward a point that lies outside it."""
    (x, y), inner = field.centre, field.inset(44)
    dx, dy = target[0] - x, target[1] - y
    share = 1 / max(abs(dx) * 2 / inner.width, abs(dy) * 2 / inner.height)
    angle, x, y = math.atan2(dy, dx), x + dx * share, y + dy * share
    canvas.quads.disc(x, y, 23, faded(BLACK, 0.8))
    canvas.quads.sprite(sprite, x, y, 32)
    canvas.quads.disc(x + math.cos(angle) * 28, y + math.sin(angle) * 28, 12, faded(BLACK, 0.8))
    canvas.quads.sprite("chevron", x + math.cos(angle) * 28, y + math.sin(angle) * 28, 20, colour, angle)


def compose_arrows(canvas: Canvas, scene: Scene, field: Rect, stair_key: str = "", only_stairs: bool = False) -> None:
    """Show which keys take which passage, where that isn't obvious. With no `stair_key`, stairs get an arrow."""
    run, grid, projection = scene.run, scene.plan.grid, scene.projection
    if projection is None:
        return
    maze, cell = run.level.ways, run.state.cell
    x, y = projection.to_canvas(projection.explorer_point)
    size = projection.cell_size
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
            stair_key = ""  # that key takes only the first of the stairs
        else:
            to_x, to_y = projection.cell_to_canvas(maze.cross(cell, side))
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
