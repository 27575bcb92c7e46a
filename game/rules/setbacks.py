"""Setbacks: stretches of a best route that lead away from the exit. They measure how much a level asks for thought."""

from game.maze import NONE, Maze
from game.rules.level import Level, State
from game.rules.mechanic import Role
from game.rules.search import BestRoutes, Search


def steps_to_exit(maze: Maze) -> list[int]:
    """Through the walls as the level opens. A cell that they cut off is farther than any other."""
    far = maze.cells
    steps = [far] * maze.cells
    links, reached = maze.links().tolist(), list(maze.exits)
    for cell in reached:
        steps[cell] = 0
    for cell in reached:
        for beyond in links[cell]:
            if beyond != NONE and steps[beyond] == far:
                steps[beyond] = steps[cell] + 1
                reached.append(beyond)
    return steps


def _fewest_retreats(routes: BestRoutes, steps: list[int]) -> int:
    """A retreat lasts until a move that leads nearer, so waiting doesn't make one into two."""
    # For each state: the fewest so far on any route, and on one that is in the middle of a retreat.
    fewest: dict[State, tuple[int, int]] = {}
    never = len(routes.before)
    for state, earlier_states in routes.before.items():
        on_any, retreating = (never, never) if earlier_states else (0, never)
        for earlier in earlier_states:
            was_any, was_retreating = fewest[earlier]
            if steps[state.cell] > steps[earlier.cell]:
                retreating = min(retreating, was_retreating, was_any + 1)
                on_any = min(on_any, retreating)
            else:
                on_any = min(on_any, was_any)
                if steps[state.cell] == steps[earlier.cell]:
                    retreating = min(retreating, was_retreating)
        fewest[state] = on_any, retreating
    return min(fewest[state][0] for state in routes.wins)


def count_setbacks(level: Level, routes: BestRoutes) -> int:
    """The fewest retreats on any best route, less those that its errands would need anyway."""
    steps = steps_to_exit(level.maze)
    errand_routes = Search(level.only(Role.ERRAND)).best_routes() if level.has(Role.ERRAND) else None
    needed_anyway = _fewest_retreats(errand_routes, steps) if errand_routes else 0
    return max(0, _fewest_retreats(routes, steps) - needed_anyway)
