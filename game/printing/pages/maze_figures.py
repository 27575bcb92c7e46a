"""Draws one floor of a level as figures, measured in cells."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.geometry import Point
from game.language import phrase, tr
from game.looks import GROUNDS, LOOKS, PIECES, PieceLook
from game.looks.figures import BLACK, Drawing, Figure, Path, circle, joined, polygon, polyline
from game.looks.symbols import arrow, badge
from game.maze import NONE, Grid, Maze
from game.maze.arrays import BorderGap
from game.maze.jit import Floats
from game.maze.outside import holes, outward_sides
from game.printing.pages.answers import answer_legend, cells_of
from game.printing.pages.bridges import bridge_sign, planks, woven_walls
from game.printing.pages.routes import THREAD, leaps, route_line, route_numbers, wall_crossings
from game.printing.pages.visits import ROUTE_APPEARS, visit_numbers, visit_tints
from game.printing.pages.wall_changes import WallChanges
from game.rules.level import WAIT, Level
from game.rules.mechanic import Layer, Marker
from game.rules.search import walk

MARGIN = 0.9  # This many cells are left round a floor, for the arrows at its start and exits.
_PILLAR = 0.9  # This is a pillar's radius, as a share of the thickness of a wall.
_SEAM, _HOLE = "#b0b0b0", "#e4e4e4"


def _stair_symbol(marker: Marker, toward: Point) -> list[Figure]:
    turn, drop = (0, 0.02) if marker.kind == "up" else (0.5, -0.02)
    return badge(polygon(0.38, 3, turn), str(marker.variant), False, 0.28, drop)


def _wait_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.27, 8, 1 / 16), f"+{marker.variant}", False, 0.28)


# These add the symbols that any level may need, whatever its mechanics.
_PIECES = PIECES | {
    "start": PieceLook("", symbol=lambda *_: badge(circle(0.29), "S", solid=True)),
    "exit": PieceLook("", symbol=lambda *_: badge(polygon(0.39, 4, 1 / 8), "E", solid=True)),
    "up": PieceLook(phrase("Stairs up"), symbol=_stair_symbol),
    "down": PieceLook(phrase("Stairs down, same number"), symbol=_stair_symbol),
    "wait": PieceLook(phrase("Wait this many turns"), symbol=_wait_symbol),
}


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    draw = _PIECES[marker.kind].symbol
    return draw(marker, toward) if draw else []


def _gaps(maze: Maze) -> list[BorderGap]:
    """Return the border's openings: those that the maze was drawn with, or else one at each end on the edge."""
    if maze.gaps is not None:
        return list(maze.gaps)
    grid, ends, gaps = maze.grid, list(dict.fromkeys((maze.start, *maze.exits))), []
    for cell, outward, doorways in zip(ends, outward_sides(grid, ends), grid.doorways(ends), strict=True):
        if outward.any():
            from_middle = np.abs(doorways / grid.shape.extent - 0.5).max(axis=1)
            gaps.append((cell, int(np.where(outward, from_middle, -1).argmax())))
    return gaps


def _filled(outlines: Floats, colour: str) -> list[Figure]:
    """Fill cells, given their outlines as [cell, side, segment].

    They form one path, so that no seams show between them.
    """
    has_length = np.abs(outlines[..., :2] - outlines[..., 2:4]).sum(axis=2) > 1e-6
    return [Path(outlines[has_length], fill=colour)] if len(outlines) else []


def _areas(maze: Maze, wall: float) -> list[Figure]:
    """Shade the holes, so that they aren't taken for rooms, and fill the cells that were drawn solid."""
    shape, solid = maze.grid.shape, np.array(maze.solid, np.int32)
    hollow = np.setdiff1d(np.flatnonzero(holes(maze.grid)), solid).astype(np.int32)
    figures = _filled(shape.walls(hollow), _HOLE)
    if len(solid):
        outlines = shape.walls(solid)
        # These edges are stroked like walls, so that the two end flush.
        at_edge = outlines[Grid(shape).outer_sides(solid)]
        figures += [*_filled(outlines, BLACK), Path(joined(at_edge), wall)]
    return figures


def _wall_segments(maze: Maze, floor: int, gaps: list[BorderGap]) -> Floats:
    """Return each wall once, leaving out the openings in the border."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    is_shut = (maze.passages[cells, None] >> np.arange(grid.up, dtype=np.uint8)) & 1 == 0
    is_drawn = (is_shut & (grid.neighbours[cells, : grid.up] > cells[:, None])) | grid.outer_sides(cells)
    for cell, side in gaps:
        is_drawn[cell - cells[0], side] = False
    return joined(grid.walls(cells)[is_drawn])


def _pillars(maze: Maze, floor: int, wall: float) -> list[Figure]:
    """Draw a dot at each corner that no wall touches, as a text map does."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    if not grid.shape.has_rows:
        return []
    is_shut = (maze.passages[cells, None] >> np.arange(grid.up, dtype=np.uint8)) & 1 == 0
    is_of_tiles = maze.solid and not (is_shut & (grid.neighbours[cells, : grid.up] != NONE)).any()
    if is_of_tiles:  # Its walls are whole cells, so it was drawn without pillars.
        return []
    cell_size = np.array(grid.shape.extent) / (grid.shape.width, grid.shape.height)
    starts = np.rint(grid.walls(cells)[..., :2] / cell_size).astype(int)  # Each side ends where the next one starts.
    is_bare = np.zeros((grid.shape.width + 1, grid.shape.height + 1), bool)
    is_bare[tuple(starts.reshape(-1, 2).T)] = True
    is_bare[tuple(starts[is_shut | np.roll(is_shut, 1, axis=1)].T)] = False
    drawing = Drawing(*grid.shape.extent)
    for x, y in (np.argwhere(is_bare) * cell_size).tolist():
        drawing.add([Path(circle(wall * _PILLAR), fill=BLACK)], x, y)
    return drawing.figures


def _seams(maze: Maze, floor: int) -> Floats:
    """Return the faint lines between cells, which let a reader count steps."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    return joined(grid.walls(cells)[grid.neighbours[cells, : grid.up] > cells[:, None]])


def _waits(level: Level, moves: Sequence[int]) -> list[Marker]:
    steps = zip(walk(level, moves), moves, strict=False) if WAIT in moves else ()
    turns = Counter(step.state.cell for step, move in steps if move == WAIT)
    return [Marker("wait", cell, Layer.ITEM, count) for cell, count in turns.items()]


def _markers(level: Level, moves: Sequence[int]) -> list[Marker]:
    maze = level.maze
    markers = level.markers(level.begin()) + _waits(level, moves)
    for number, (foot, head) in enumerate(maze.stairs(), 1):
        markers += [Marker("up", foot, Layer.ITEM, number), Marker("down", head, Layer.ITEM, number)]
    ends = [Marker("start", maze.start, Layer.ITEM), *(Marker("exit", cell, Layer.ITEM) for cell in maze.exits)]
    return ends + markers


def _after_visits(figures: list[Figure]) -> list[Figure]:
    return [replace(figure, appears=ROUTE_APPEARS) for figure in figures]


def draw_floor(
    level: Level,
    floor: int,
    wall: float,
    moves: Sequence[int] = (),
    path: Sequence[int] = (),
    visits: Sequence[int] = (),
    wall_changes: WallChanges | None = None,
) -> list[Figure]:
    """Draw a floor with an answer's `moves`, or with a caller's own `path`, which need not follow the rules."""
    maze, grid = level.maze, level.maze.grid
    markers = [marker for marker in _markers(level, moves) if grid.floor_of(marker.cell) == floor]
    gaps = [gap for gap in _gaps(maze) if grid.floor_of(gap[0]) == floor]
    route = path or cells_of(level, moves)
    drawing = Drawing(*grid.shape.extent, _areas(maze, wall))
    for kind, ground in GROUNDS.items():
        if cells := [marker.cell for marker in markers if marker.kind == kind]:
            drawing.add(_filled(grid.walls(cells), ground.on_paper))
    drawing.add(visit_tints(grid, visits, floor))
    drawing.add(leaps(grid, path, floor))
    if level.is_board or level.is_timed:
        drawing.add([Path(_seams(maze, floor), 0.015, _SEAM)])
    line, walls, pillars = (
        route_line(grid, route, floor),
        _wall_segments(wall_changes.unchanging() if wall_changes else maze, floor, gaps),
        _pillars(maze, floor, wall),
    )
    line = _after_visits(line)
    if grid.crossings:
        drawing.add([*planks(grid, wall), *line, *pillars, *woven_walls(grid, walls, wall)])
    else:
        drawing.add([*line, Path(walls, wall), *pillars])
    if wall_changes:
        drawing.add(wall_changes.figures(floor, wall))
    drawing.add(visit_numbers(grid, visits, floor, {marker.cell for marker in markers}))

    items = defaultdict[int, list[Marker]](list)
    for marker in markers:
        if marker.layer == Layer.ITEM:
            items[marker.cell].append(marker)
    for marker in sorted(markers, key=lambda marker: marker.layer):
        x, y = grid.centre(marker.cell)
        to_x, to_y = grid.centre(marker.toward) if marker.toward != NONE else (x + 1, y)
        # A cell with two signs, such as a stair at the start, shows both at a smaller size.
        others = items[marker.cell] if marker.layer == Layer.ITEM else []
        shift = (others.index(marker) - (len(others) - 1) / 2) * 0.4 if others else 0
        drawing.add(_symbol(marker, (to_x - x, to_y - y)), x + shift, y, 0.6 if len(others) > 1 else 1)
    drawing.add(_after_visits([*route_numbers(grid, route, floor), *wall_crossings(level.ways, path, floor)]))
    for cell, side in gaps:
        if cell != maze.start and cell not in level.exits:
            continue
        doorway = grid.doorways([cell])[0, side]
        outward = doorway - grid.centre(cell)
        tail, tip = (0.75, 0.12) if cell == maze.start else (0.12, 0.75)
        drawing.add(arrow(tail, tip, *(outward / np.linalg.norm(outward))), *doorway)
    return drawing.figures


def legend(level: Level, moves: Sequence[int] = ()) -> list[tuple[list[Figure], str]]:
    """Return a symbol and its meaning for each kind of piece in the level. A plain maze has none."""
    examples: dict[tuple[str, str], Marker] = {}
    for marker in _markers(level, moves):
        if _PIECES[marker.kind].meaning and _symbol(marker, (1, 0)):
            examples.setdefault((marker.kind, _PIECES[marker.kind].meaning_of(marker.variant)), marker)
    entries = []
    for (kind, meaning), marker in examples.items():
        sign = Drawing(1, 1)
        if kind in GROUNDS:
            sign.add([Path(polygon(0.56, 4, 1 / 8), fill=GROUNDS[kind].on_paper)])
        is_between_cells = marker.toward != NONE and marker.layer != Layer.ACTOR
        sign.add(_symbol(marker, (0.7, 0)), -0.35 if is_between_cells else 0)
        entries.append((sign.figures, tr(meaning).format(marker.variant)))
    if level.maze.grid.crossings:
        entries.append((bridge_sign(), tr("Bridge: one path goes over, and the other straight under")))
    for mechanic in level.mechanics:
        if words := LOOKS[mechanic.name].in_print(mechanic):
            entries.append(([Path(polyline([(-0.35, 0.2), (0, -0.2), (0.35, 0.2)]), 0.12, THREAD)], words))
    return entries + answer_legend(level, moves)
