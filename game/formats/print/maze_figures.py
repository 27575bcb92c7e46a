"""One floor of a level as figures, in cells."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from game.formats.print.drawing import Drawing, Figure, Path, joined, polyline
from game.formats.print.symbols import GROUND, arrow, symbol
from game.maze import NONE, Maze
from game.maze.jit import Floats
from game.rules.level import WAIT, Level, State, advance
from game.rules.mechanic import Layer, Marker
from game.rules.search import walk

MARGIN = 0.9  # cells round a floor, for the arrows at its ends
_THREAD = "#d22f2f"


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


def _route(level: Level, moves: Sequence[int], floor: int) -> list[Figure]:
    """From centre to doorway to centre, so that it never clips a wall. Stairs and portals break it."""
    maze, grid = level.maze, level.maze.grid
    state: State = level.begin()
    crossings = []
    for move in moves:
        if move < grid.up and grid.floor_of(state.cell) == floor:
            crossings.append((state.cell, move, maze.cross(state.cell, move)))
        state = advance(level, state, move).state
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
    for kind, colour in GROUND.items():
        if cells := [marker.cell for marker in markers if marker.kind == kind]:
            outlines = grid.walls(cells)
            has_length = np.abs(outlines[..., :2] - outlines[..., 2:4]).sum(axis=2) > 1e-6
            drawing.add([Path(outline[kept], fill=colour) for outline, kept in zip(outlines, has_length, strict=True)])
    drawing.add([*_route(level, moves, floor), Path(wall_segments(maze, floor), wall)])

    items = defaultdict[int, list[Marker]](list)
    for marker in markers:
        items[marker.cell] += [marker] * (marker.layer == Layer.ITEM)
    for marker in sorted(markers, key=lambda marker: marker.layer):
        x, y = grid.centre(marker.cell)
        to_x, to_y = grid.centre(marker.toward) if marker.toward != NONE else (x + 1, y)
        # A cell with two signs, such as a stair at the start, shows both at a smaller size.
        others = items[marker.cell] if marker.layer == Layer.ITEM else []
        shift = (others.index(marker) - (len(others) - 1) / 2) * 0.4 if others else 0
        drawing.add(
            symbol(marker.kind, marker.variant, to_x - x, to_y - y), x + shift, y, 0.6 if len(others) > 1 else 1
        )
    for cell, side in _outer_doors(maze, floor).items():
        doorway = grid.doorways([cell])[0, side]
        outward = doorway - grid.centre(cell)
        tail, tip = (0.75, 0.12) if cell == maze.start else (0.12, 0.75)
        drawing.add(arrow(tail, tip, *(outward / np.linalg.norm(outward))), *doorway)
    return drawing.figures


def legend(level: Level, moves: Sequence[int] = ()) -> list[tuple[list[Figure], str]]:
    """A sign and its meaning for each kind of thing in the level. A plain maze needs none."""
    present = {marker.kind for marker in _markers(level, moves)}
    meanings = {kind: words for mechanic in level.mechanics for kind, words in mechanic.legend.items()}
    meanings |= {"up": "Stairs up", "down": "Stairs down, same number", "wait": "Wait this many turns"}
    entries = []
    for kind in (kind for kind in meanings if kind in present):
        sign = Drawing(1, 1)
        if kind in GROUND:
            sign.add([Path(polyline([(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)]), fill=GROUND[kind])])
        sign.add(
            symbol(kind, int(kind in ("up", "down", "trap", "wait")), 0.7), -0.35 if kind in ("gate", "beat") else 0
        )
        entries.append((sign.figures, meanings[kind]))
    return entries
