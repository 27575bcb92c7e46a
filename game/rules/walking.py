"""Help with walking that decides nothing for the player: running to a junction, and going back over old ground."""

from game.rules.level import advance
from game.rules.mechanic import Layer
from game.rules.run import Run

_WARY = 3  # steps from an enemy at which help stops


def is_safe(run: Run, side: int) -> bool:
    """Whether a step that the player didn't ask for by name may be taken for them."""
    after, _, cost = advance(run.level, run.state, side)
    if not cost or after.caught:
        return False
    if not run.level.is_timed:
        return True
    near = {after.cell}
    for _ in range(_WARY - 1):
        near.update([beyond for cell in near for beyond in run.level.maze.beyond(cell)])
    return not any(marker.layer == Layer.ACTOR and marker.cell in near for marker in run.level.markers(after))


def run_on(run: Run) -> int | None:
    """The next step of a run along a corridor, or None at a choice, a dead end, stairs or danger."""
    maze, cell = run.level.maze, run.state.cell
    onward = [side for side in maze.open_sides(cell) if maze.cross(cell, side) != run.trail[-2]]
    if len(onward) != 1 or onward[0] >= maze.grid.up or not is_safe(run, onward[0]):
        return None
    beyond = maze.cross(cell, onward[0])
    is_trap_next = any(m.kind == "trap" and m.cell == beyond for m in run.level.markers(run.state))
    return None if is_trap_next else onward[0]


def way_back(run: Run, goal: int) -> list[int]:
    """The sides to take to a cell, over visited cells only. Empty if there is no such way."""
    maze, here = run.level.maze, run.state.cell
    came_by = {here: (here, 0)}
    reached = [here] if run.visits[goal] else []
    for cell in reached:
        for side in maze.open_sides(cell):
            after, _, cost = advance(run.level, run.state._replace(cell=cell), side)
            if cost and after.cell not in came_by and run.visits[after.cell]:
                came_by[after.cell] = cell, side
                reached.append(after.cell)
        if goal in came_by:
            break
    sides = []
    while goal in came_by and goal != here:
        goal, side = came_by[goal]
        sides.append(side)
    return sides[::-1]
