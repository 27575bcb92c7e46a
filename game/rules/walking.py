"""Help with walking that decides nothing for the player: runs, straight lines, and going back over old ground."""

import math
from collections.abc import Iterator

from game.maze import Maze
from game.rules.events import cells_entered
from game.rules.level import WAIT, State
from game.rules.mechanic import Layer, Marker, Role
from game.rules.run import Run
from game.rules.turn import straight_on

_WARY = 3  # steps from an enemy at which help stops
_STRIDE = 0.1  # cells between the points tried along a line of sight


def is_survivable(run: Run, move: int) -> bool:
    after, _, cost = run.level.advance(run.state, move)
    return cost > 0 and not after.caught


def is_worth_waiting(run: Run) -> bool:
    return run.level.advance(run.state, WAIT).state != run.state


def usable_verb(run: Run) -> int | None:
    """The first of the level's verbs that can be used just now."""
    return next((verb for verb in run.level.verbs if run.level.act(run.state, verb).cost), None)


def is_safe(run: Run, side: int) -> bool:
    """Whether a step that the player didn't ask for by name may be taken for them."""
    level = run.level
    after, _, cost = level.advance(run.state, side)
    if not cost or after.caught:
        return False
    enemies = {cell for one, own in level.owns(after) if one.has_enemies() for cell in one.occupies(own)}
    if not enemies:
        return True
    near = {after.cell}
    for _ in range(_WARY - 1):
        near.update([beyond for cell in near for beyond in level.ways.beyond(cell)])
    return near.isdisjoint(enemies)


def run_on(run: Run) -> int | None:
    """The next step of a run along a corridor, or None at a choice, a dead end, stairs or danger."""
    maze, cell = run.level.ways, run.state.cell
    onward = [side for side in maze.open_sides(cell) if maze.cross(cell, side) != run.trail[-2]]
    if len(onward) != 1 or onward[0] >= maze.grid.up or not is_safe(run, onward[0]):
        return None
    beyond = maze.cross(cell, onward[0])
    return None if any(mechanic.is_dangerous(beyond) for mechanic in run.level.mechanics) else onward[0]


def is_chalked(run: Run, cell: int) -> bool:
    """Whether this cell is the mouth of a branch that has been explored to its end. A puzzle's board has no chalk."""
    maze, spent = run.level.maze, run.exhausted
    if cell not in spent or run.level.is_board:
        return False
    return any(beyond not in spent and len(maze.open_sides(beyond)) > 2 for beyond in maze.beyond(cell))


def _lane(maze: Maze, start: int, side: int, goal: int) -> list[int]:
    """The cells straight on from this side, as far as a wall or the goal."""
    cells = [start]
    while side in maze.open_sides(cells[-1]) and cells[-1] != goal:
        beyond = maze.cross(cells[-1], side)
        if beyond == start:  # round a ring
            break
        side = straight_on(maze.grid, cells[-1], side)
        cells.append(beyond)
    return cells


def _line_of_sight(maze: Maze, start: int, goal: int) -> list[int]:
    """The cells under a ruler laid from one to the other."""
    grid, cells = maze.grid, [start]
    (x, y), (to_x, to_y) = grid.centre(start), grid.centre(goal)
    count = math.ceil(math.hypot(to_x - x, to_y - y) / _STRIDE)
    for place in range(1, count + 1):
        point = x + (to_x - x) * place / count, y + (to_y - y) * place / count
        cell = grid.cell_at(*point, grid.floor_of(start), near=cells[-1])
        if cell in maze.beyond(cells[-1]):
            cells.append(cell)
        elif cell != cells[-1]:
            break
    return cells


def _lines(maze: Maze, start: int, goal: int) -> Iterator[list[int]]:
    for side in maze.open_sides(start):
        if side < maze.grid.up:
            yield _lane(maze, start, side, goal)
    if not maze.grid.shape.has_rows:  # triangles and rings have straight lines that are no row of cells
        yield _line_of_sight(maze, start, goal)


def _things(run: Run) -> Iterator[Marker]:
    """The pieces that a step would push. Walking by a click avoids them, so that it moves only the player."""
    turn = run.level.at(run.state)
    for mechanic, own in run.level.owns(run.state):
        if mechanic.role is Role.PUZZLE:
            yield from (marker for marker in mechanic.markers(own, turn) if marker.layer == Layer.ACTOR)


def _moves_along(run: Run, cells: list[int]) -> list[int]:
    """The moves along these cells. Empty if any is hidden or blocked, or would carry the player off the line."""
    level, state, sides, reached = run.level, run.state, list[int](), 0
    things = {marker.cell for marker in _things(run)}
    if not all(map(run.has_seen, cells)) or not things.isdisjoint(cells):
        return []
    while reached < len(cells) - 1:
        side = level.maze.grid.side_towards(state.cell, cells[reached + 1])
        after, events, cost = level.advance(state, side)
        entered, ahead = cells_entered(events), cells[reached + 1 :]
        if not cost or entered[: len(ahead)] != ahead[: len(entered)]:
            return []
        sides.append(side)
        reached += len(entered)
        state = State(after.cell, after.own)  # danger is looked for on the way, a step at a time
    return sides


def way_straight(run: Run, goal: int) -> list[int]:
    """The sides to take to a cell that lies in a straight, clear line. Empty if it doesn't."""
    lines = (cells for cells in _lines(run.level.ways, run.state.cell, goal) if cells[-1] == goal)
    return min(filter(None, (_moves_along(run, cells) for cells in lines)), key=len, default=[])


def way_back(run: Run, goal: int) -> list[int]:
    """The sides to take to a cell, over visited cells only. Empty if there is no such way."""
    level, here = run.level, run.state.cell
    came_by = {here: (here, 0)}
    reached = [run.state] if run.visits[goal] else []
    for state in reached:
        for side in level.ways.open_sides(state.cell):
            after, _, cost = level.advance(state, side)
            if cost and after.cell not in came_by and run.visits[after.cell]:
                came_by[after.cell] = state.cell, side
                reached.append(State(after.cell, after.own))  # danger is looked for on the way, a step at a time
        if goal in came_by:
            break
    sides = []
    while goal in came_by and goal != here:
        goal, side = came_by[goal]
        sides.append(side)
    return sides[::-1]
