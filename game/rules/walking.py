"""Help with walking that decides nothing for the player: running to a junction, and going back over old ground."""

from game.rules.level import State
from game.rules.mechanic import Role
from game.rules.run import Run

_WARY = 3  # steps from an enemy at which help stops


def is_safe(run: Run, side: int) -> bool:
    """Whether a step that the player didn't ask for by name may be taken for them."""
    level = run.level
    after, _, cost = level.advance(run.state, side)
    if not cost or after.caught:
        return False
    enemies = {cell for one, own in level.owns(after) if one.role is Role.HAZARD for cell in one.occupies(own)}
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
