from dataclasses import replace
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import SHAPES, SOLVERS, analyse, generate, solve
from tests.support import drawn


@st.composite
def mazes(draw):
    """With loops, costs, several exits, and sometimes walls that cut it apart."""
    chance = np.random.default_rng(draw(st.integers(0, 10**6)))
    shape, floors = draw(st.sampled_from(list(SHAPES))), draw(st.integers(1, 3))
    maze = generate(
        shape, draw(st.integers(2, 7)), "kruskal", int(chance.integers(999)), 0, draw(st.floats(0, 1)), floors
    )
    passages = maze.passages.copy()
    for cell, other in chance.choice(maze.edges(), draw(st.integers(0, 3))).tolist():
        passages[cell] &= 255 ^ 1 << maze.grid.side_towards(cell, other)
        passages[other] &= 255 ^ 1 << maze.grid.side_towards(other, cell)
    start, *exits = chance.choice(maze.cells, draw(st.integers(2, 4)), replace=False).tolist()
    costs = chance.integers(1, 9, maze.cells).astype(np.uint8)
    return replace(maze, passages=passages, start=start, exits=tuple(exits), costs=costs)


def least(maze, weight):
    graph = nx.empty_graph(maze.cells)
    graph.add_edges_from(maze.edges().tolist())
    lengths = nx.single_source_dijkstra_path_length(graph, maze.start, weight=weight)
    return min((lengths[cell] for cell in maze.exits if cell in lengths), default=None)


@given(mazes())
def test_shortest_routes_agree_with_networkx(maze):
    steps, cost = least(maze, lambda *_: 1), least(maze, lambda _, to, __: int(maze.costs[to]))
    assert solve(maze, "bfs").steps == solve(maze, "bidirectional").steps == analyse(maze).solution_length == steps
    assert solve(maze, "dead-end-fill").steps == steps
    assert solve(maze, "dijkstra").cost == solve(maze, "astar").cost == cost


@pytest.mark.slow
@pytest.mark.parametrize("solver", SOLVERS)
@given(mazes())
def test_every_solver_ends_with_a_real_path_or_none(solver, maze):
    solution, is_possible = solve(maze, solver), least(maze, lambda *_: 1) is not None
    has_loops = not nx.is_forest(nx.Graph([(0, -1), *maze.edges().tolist()]))
    assert solution.found == is_possible or (solver == "wall-follower" and has_loops and is_possible)
    if solution.found:
        path = solution.path.tolist()
        assert path[0] == maze.start and path[-1] in maze.exits and len(set(path)) == len(path)
        assert all(after in maze.beyond(before) for before, after in pairwise(path))
    else:
        assert (solution.steps, solution.cost) == (None, None)


def test_a_wall_follower_gives_up_when_it_circles():
    maze = drawn("""
        ########
        #......#
        #.#S#..#
        #......#
        #..E...#
        #......#
        ########
    """).maze
    ring = replace(maze, start=0)
    assert solve(ring, "bfs").found and not solve(ring, "wall-follower").found


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("mask", [None, "heart"])
def test_a_wall_follower_gets_from_rim_to_rim_despite_loops(shape, mask):
    assert all(solve(generate(shape, 16, seed=seed, braid=1, mask=mask), "wall-follower").found for seed in range(20))


def test_a_star_looks_at_less_than_dijkstra():
    maze = generate(size=40, algorithm="kruskal", braid=1)
    assert solve(maze, "astar").visited < solve(maze, "dijkstra").visited
