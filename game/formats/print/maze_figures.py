"""One floor of a level as figures, in cells."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from game.looks import GROUNDS, LOOKS, PIECES, Piece
from game.looks.figures import BLACK, Drawing, Figure, Path, Point, circle, joined, polygon, polyline
from game.looks.symbols import arrow, badge
from game.maze import NONE, Maze
from game.maze.jit import Floats
from game.rules.events import PlayerEvent
from game.rules.level import WAIT, Level
from game.rules.mechanic import Layer, Marker
from game.rules.search import walk

MARGIN = 0.9  # cells round a floor, for the arrows at its ends
_PILLAR = 0.9  # its radius, in walls' thicknesses
_THREAD, _SEAM = "#d22f2f", "#b0b0b0"


def _stair_symbol(marker: Marker, toward: Point) -> list[Figure]:
    turn, drop = (0, 0.02) if marker.kind == "up" else (0.5, -0.02)
    return badge(polygon(0.38, 3, turn), str(marker.variant), False, 0.28, drop)


def _wait_symbol(marker: Marker, toward: Point) -> list[Figure]:
    return badge(polygon(0.27, 8, 1 / 16), f"+{marker.variant}", False, 0.28)


# What any level may have, whatever its mechanics.
_PIECES = PIECES | {
    "start": Piece("", symbol=lambda *_: badge(circle(0.29), "S", solid=True)),
    "exit": Piece("", symbol=lambda *_: badge(polygon(0.39, 4, 1 / 8), "E", solid=True)),
    "up": Piece("Stairs up", symbol=_stair_symbol),
    "down": Piece("Stairs down, same number", symbol=_stair_symbol),
    "wait": Piece("Wait this many turns", symbol=_wait_symbol),
}


def _symbol(marker: Marker, toward: Point) -> list[Figure]:
    draw = _PIECES[marker.kind].symbol
    return draw(marker, toward) if draw else []


def _outer_doors(maze: Maze, floor: int) -> dict[int, int]:
    """For each end that is on the rim, the side that faces most outward."""
    grid, doors = maze.grid, {}
    for cell in (maze.start, *maze.exits):
        outer = grid.outer_sides([cell])[0]
        if outer.any() and grid.floor_of(cell) == floor:
            out = np.abs(grid.doorways([cell])[0] / grid.shape.extent - 0.5).max(axis=1)
            doors[cell] = int((out * outer).argmax())
    return doors


def wall_segments(maze: Maze, floor: int) -> Floats:
    """Each wall once, less the gaps at the entrance and the exits."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    is_shut = (maze.passages[cells, None] >> np.arange(grid.up, dtype=np.uint8)) & 1 == 0
    is_drawn = (is_shut & (grid.neighbours[cells, : grid.up] > cells[:, None])) | grid.outer_sides(cells)
    for cell, side in _outer_doors(maze, floor).items():
        is_drawn[cell - cells[0], side] = False
    return joined(grid.walls(cells)[is_drawn])


def _pillars(maze: Maze, floor: int, wall: float) -> list[Figure]:
    """At each corner that no wall meets, as in a drawn map."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    if not grid.shape.has_rows:
        return []
    is_shut = (maze.passages[cells, None] >> np.arange(grid.up, dtype=np.uint8)) & 1 == 0
    cell_size = np.array(grid.shape.extent) / (grid.shape.width, grid.shape.height)
    starts = np.rint(grid.walls(cells)[..., :2] / cell_size).astype(int)  # each side ends where the next starts
    is_bare = np.zeros((grid.shape.width + 1, grid.shape.height + 1), bool)
    is_bare[tuple(starts.reshape(-1, 2).T)] = True
    is_bare[tuple(starts[is_shut | np.roll(is_shut, 1, axis=1)].T)] = False
    drawing = Drawing(*grid.shape.extent)
    for x, y in (np.argwhere(is_bare) * cell_size).tolist():
        drawing.add([Path(circle(wall * _PILLAR), fill=BLACK)], x, y)
    return drawing.figures


def _seams(maze: Maze, floor: int) -> Floats:
    """Where each two cells meet, so that steps can be counted."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    return joined(grid.walls(cells)[grid.neighbours[cells, : grid.up] > cells[:, None]])


def _route(level: Level, moves: Sequence[int], floor: int) -> list[Figure]:
    """From centre to doorway to centre, so that it never clips a wall. Stairs and portals break it."""
    grid = level.maze.grid
    steps = [event for step in walk(level, moves) for event in step.events if event.kind is PlayerEvent.STEP]
    crossings = [
        (step.source, grid.side_towards(step.source, step.cell), step.cell)
        for step in steps
        if grid.floor_of(step.source) == grid.floor_of(step.cell) == floor
    ]
    if not crossings:
        return []
    cells, sides, beyond = np.array(crossings).T
    points = grid.centres(cells), grid.doorways(cells)[np.arange(len(cells)), sides], grid.centres(beyond)
    flat = np.zeros((len(cells), 1))
    halves = np.hstack([points[0], points[1], flat, points[1], points[2], flat])
    return [Path(joined(halves.reshape(-1, 5)), 0.22, _THREAD)]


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


def draw_floor(level: Level, floor: int, wall: float, moves: Sequence[int] = ()) -> list[Figure]:
    maze, grid = level.maze, level.maze.grid
    markers = [marker for marker in _markers(level, moves) if grid.floor_of(marker.cell) == floor]
    drawing = Drawing(*grid.shape.extent)
    for kind, ground in GROUNDS.items():
        if cells := [marker.cell for marker in markers if marker.kind == kind]:
            outlines = grid.walls(cells)
            has_length = np.abs(outlines[..., :2] - outlines[..., 2:4]).sum(axis=2) > 1e-6
            for outline, kept in zip(outlines, has_length, strict=True):
                drawing.add([Path(outline[kept], fill=ground.on_paper)])
    if level.is_board:
        drawing.add([Path(_seams(maze, floor), 0.015, _SEAM)])
    drawing.add([*_route(level, moves, floor), Path(wall_segments(maze, floor), wall), *_pillars(maze, floor, wall)])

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
    for cell, side in _outer_doors(maze, floor).items():
        doorway = grid.doorways([cell])[0, side]
        outward = doorway - grid.centre(cell)
        tail, tip = (0.75, 0.12) if cell == maze.start else (0.12, 0.75)
        drawing.add(arrow(tail, tip, *(outward / np.linalg.norm(outward))), *doorway)
    return drawing.figures


def legend(level: Level, moves: Sequence[int] = ()) -> list[tuple[list[Figure], str]]:
    """A sign and its meaning for each kind of thing in the level. A plain maze needs none."""
    examples: dict[str, Marker] = {}
    for marker in _markers(level, moves):
        if _PIECES[marker.kind].meaning and _symbol(marker, (1, 0)):
            examples.setdefault(marker.kind, marker)
    entries = []
    for kind, marker in examples.items():
        sign = Drawing(1, 1)
        if kind in GROUNDS:
            sign.add([Path(polygon(0.56, 4, 1 / 8), fill=GROUNDS[kind].on_paper)])
        is_between_cells = marker.toward != NONE and marker.layer != Layer.ACTOR
        sign.add(_symbol(marker, (0.7, 0)), -0.35 if is_between_cells else 0)
        entries.append((sign.figures, _PIECES[kind].meaning.format(marker.variant)))
    for mechanic in level.mechanics:
        if words := LOOKS[mechanic.name].in_print(mechanic):
            entries.append(([Path(polyline([(-0.35, 0.2), (0, -0.2), (0.35, 0.2)]), 0.12, _THREAD)], words))
    return entries
