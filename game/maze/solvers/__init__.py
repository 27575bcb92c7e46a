"""The registry of solvers."""

from game.maze.solvers import best_first, bfs, bidirectional, dead_end_fill, dfs, tremaux, wall_follower
from game.maze.solvers.base import Solver

SOLVERS: dict[str, Solver] = {
    solver.name: solver
    for solver in (
        bfs.SOLVER,
        dfs.SOLVER,
        best_first.DIJKSTRA,
        best_first.ASTAR,
        best_first.GREEDY,
        bidirectional.SOLVER,
        wall_follower.SOLVER,
        tremaux.SOLVER,
        dead_end_fill.SOLVER,
    )
}
