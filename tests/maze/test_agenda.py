"""What the Lab shows of an algorithm's insides, against calculations that share nothing with it."""

import heapq
from collections import deque
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
import pytest

from game.maze import GENERATORS, NONE, SHAPES, SOLVERS, generate, solve
from game.maze.agenda import AgendaReader
from game.maze.playback import Playback, WallOutcome
from game.maze.set_colours import colour_sets
from game.maze.trace import Agenda, Mark, Op, record


def generator_lane(name, shape="square", size=5, **extra):
    return Playback(GENERATORS[name], *record(lambda trace: generate(shape, size, name, 3, trace=trace, **extra)))


def solver_lane(name, maze):
    return Playback(SOLVERS[name], maze, record(partial(solve, maze, name))[1])


def swamp(shape="square", seed=0):
    maze = generate(shape, 7, seed=seed, braid=1)
    return replace(maze, costs=np.random.default_rng(seed).choice([1, 1, 6], maze.cells))


def each_tick(playback, look):
    """What is seen at each tick, which must be the same going back."""
    seen = []
    for tick in range(playback.steps + 1):
        playback.seek(tick)
        seen.append(look())
    for tick in reversed(range(playback.steps + 1)):
        playback.seek(tick)
        assert look() == seen[tick]
    return seen


def cells_at_each_tick(playback):
    reader = AgendaReader(playback)
    return each_tick(playback, lambda: [entry.cell for entry in reader.entries()])


@pytest.mark.parametrize("shape", SHAPES)
def test_the_queue_is_a_textbook_searchs(shape):
    maze = swamp(shape)
    queue, seen, expected = deque([maze.start]), {maze.start}, [[], [maze.start]]
    while (cell := queue.popleft()) not in maze.exits:
        expected.append(list(queue))
        queue += [beyond for beyond in maze.beyond(cell) if beyond not in seen]
        seen.update(queue)
        expected.append(list(queue))
    assert cells_at_each_tick(solver_lane("bfs", maze))[: len(expected)] == expected


@pytest.mark.parametrize("shape", SHAPES)
def test_the_stack_is_a_textbook_searchs(shape):
    maze = swamp(shape)
    stack, seen, expected = [maze.start], {maze.start}, [[], [maze.start]]
    while stack[0] not in maze.exits:
        new = [beyond for beyond in maze.beyond(stack[0]) if beyond not in seen]
        stack = [new[0], *stack] if new else stack[1:]
        seen.update(stack)
        expected.append(stack)
    assert cells_at_each_tick(solver_lane("dfs", maze))[: len(expected)] == expected


def test_the_backtrackers_stack_is_the_way_back_to_where_it_began():
    playback = generator_lane("backtracker")
    stacks = cells_at_each_tick(playback)
    for tick, stack in enumerate(stacks[1:-1], 1):
        playback.seek(tick)
        way_back = solve(replace(playback.maze, start=int(playback.trail(1)[0]), exits=(stacks[1][0],)))
        assert stack == way_back.path.tolist()
    assert stacks[-1] == []


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("name", "uses_g", "uses_h"), [("dijkstra", 1, 0), ("astar", 1, 1), ("greedy", 0, 1)])
def test_the_priority_queue_and_g_h_and_f_are_a_textbook_searchs(name, uses_g, uses_h, seed):
    maze = swamp(seed=seed)
    spent, done, heap, expected = {}, set(), [], []

    def score(cell):
        (row, column), (exit_row, exit_column) = divmod(cell, 7), divmod(maze.exits[0], 7)
        g, h = spent[cell] * uses_g, (abs(row - exit_row) + abs(column - exit_column)) * uses_h
        return g, h, g + h

    def offer(cell, cost):
        if cell not in done and cost < spent.get(cell, 10**9):
            spent[cell] = cost
            _, h, f = score(cell)
            heapq.heappush(heap, (f, h, cell))

    def note():
        expected.append(([(f, cell) for f, _, cell in sorted(heap)], {cell: score(cell) for cell in spent}))

    note()
    offer(maze.start, 0)
    note()
    while (cell := heapq.heappop(heap)[2]) not in maze.exits:
        if cell not in done:
            done.add(cell)
            note()
            for beyond in maze.beyond(cell):
                offer(beyond, spent[cell] + maze.costs[beyond])
            note()

    reader = AgendaReader(playback := solver_lane(name, maze))

    def look():
        queue = [(reader.score(entry).f, entry.cell) for entry in reader.entries()]
        return queue, {cell: (*score, score.f) for cell, score in reader.scores().items()}

    assert each_tick(playback, look)[: len(expected)] == expected


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["square", "polar"])
@pytest.mark.parametrize("bias", [0, 0.6])
@pytest.mark.parametrize("name", ["backtracker", "prim", "prim-walls", "kruskal", "division", "hybrid", "astar"])
def test_what_is_shown_first_is_what_the_kernel_takes_next(name, shape, bias):
    playback = solver_lane(name, swamp(shape)) if name in SOLVERS else generator_lane(name, shape, 8, bias=bias)
    reader = AgendaReader(playback)
    checked = 0
    for before, entries in enumerate(each_tick(playback, reader.entries)[:-1]):
        playback.seek(before)
        read = len(playback.played)
        playback.seek(before + 1)
        changes = [row for row in playback.played[read:].tolist() if row[0] >= Op.AGENDA]
        if changes and changes[0][0] == Op.TAKE:
            assert changes[0][1] == entries[0].cell
            checked += 1
    assert checked > 10


@pytest.mark.parametrize(("name", "mark"), [("prim", Mark.FRONTIER), ("growing-tree", Mark.ACTIVE)])
def test_a_list_holds_the_cells_that_the_board_marks(name, mark):
    playback = generator_lane(name)
    marked = each_tick(playback, lambda: np.flatnonzero(playback.workings.marks == mark).tolist())
    assert [sorted(cells) for cells in cells_at_each_tick(playback)] == marked


@pytest.mark.parametrize("name", ["prim-walls", "astar"])
def test_the_first_entry_that_is_not_struck_out_is_the_next_to_be_worked_on(name):
    looped = generate(size=(12, 10), seed=7, braid=0.6)
    playback = solver_lane(name, looped) if name in SOLVERS else generator_lane(name, size=7)
    reader, neighbours = AgendaReader(playback), playback.maze.grid.neighbours
    ticks = each_tick(
        playback, lambda: (reader.entries(), reader.outdated(), playback.line, playback.trail(1).tolist())
    )
    assert any(outdated for _, outdated, _, _ in ticks)
    for (entries, outdated, _, _), (_, _, line, current) in pairwise(ticks):
        if line == (2 if name in SOLVERS else 3):  # it has just taken one
            cell, detail = next(entry for entry in entries if entry not in outdated)
            assert current == [cell if name in SOLVERS else neighbours[cell, detail]]


def test_each_end_of_a_bidirectional_search_has_a_queue_in_order_of_distance():
    maze = swamp()
    reader = AgendaReader(playback := solver_lane("bidirectional", maze))
    from_ends = maze.distances(), maze.distances(maze.exits[0])
    ticks = each_tick(playback, reader.entries)
    assert ticks[1] == [(maze.start, 0), (maze.exits[0], 1)]
    for entries in ticks:
        for end, distances in enumerate(from_ends):
            queue = [distances[cell] for cell, team in entries if team == end]
            assert queue == sorted(queue) and (not queue or queue[-1] - queue[0] <= 1)


def test_a_hybrid_shows_the_agenda_of_each_regions_algorithm():
    reader = AgendaReader(playback := generator_lane("hybrid", size=8))
    kinds = set(each_tick(playback, lambda: reader.kind))
    assert kinds == {Agenda.NONE, Agenda.STACK, Agenda.SHUFFLED_CELLS, Agenda.SHUFFLED_WALLS}


def sets_by_flooding(playback):
    """The lowest cell of each cell's set."""
    so_far = replace(playback.maze, passages=playback.workings.passages)
    return [int(np.flatnonzero(so_far.distances(cell) != NONE)[0]) for cell in range(so_far.cells)]


@pytest.mark.parametrize("bias", [0, 0.8])
def test_kruskal_knocks_a_wall_down_just_when_it_parts_two_sets(bias):
    playback = generator_lane("kruskal", bias=bias)
    ticks = each_tick(playback, lambda: (playback.wall_test(), playback.count_sets(), sets_by_flooding(playback)))
    assert all(count == len(set(sets)) for _, count, sets in ticks)
    assert ticks[1][:2] == (None, 25) and ticks[-1][1] == 1 and len(ticks) == 2 + 2 * 40
    for (asked, _, sets), (answered, _, _) in zip(ticks[2::2], ticks[3::2], strict=True):
        cell, side, verdict = answered
        assert asked == (cell, side, WallOutcome.PENDING)
        if sets[cell] != sets[playback.maze.grid.neighbours[cell, side]]:
            assert verdict == WallOutcome.KNOCKED_DOWN
        else:
            assert verdict == (
                WallOutcome.KEPT if playback.maze.cross(cell, side) == NONE else WallOutcome.ALREADY_DOWN
            )


@pytest.mark.parametrize("palette", [2, 12])
@pytest.mark.parametrize(
    ("name", "shape"), [*(("kruskal", shape) for shape in SHAPES), ("eller", "square"), ("hybrid", "hex")]
)
def test_neighbouring_sets_never_share_a_colour(name, shape, palette):
    playback = generator_lane(name, shape, 9, braid=0.5)
    by_root, neighbours = colour_sets(playback, palette), playback.maze.grid.neighbours
    cells, sides = np.nonzero(neighbours != NONE)
    beyond = neighbours[cells, sides]
    for tick in range(playback.steps + 1):
        playback.seek(tick)
        roots = np.where(playback.roots() == NONE, np.arange(playback.maze.cells), playback.roots())
        assert np.array_equal(roots[cells] == roots[beyond], by_root[roots[cells]] == by_root[roots[beyond]])


@pytest.mark.parametrize("shape", SHAPES)
def test_a_wall_follower_is_sure_of_an_exit_on_the_rim_only_from_a_start_on_the_rim(shape):
    maze = generate(shape, 7, seed=1, braid=1)
    is_on_rim = maze.grid.outer_sides(np.arange(maze.cells)).any(axis=1)
    rim, inner = np.flatnonzero(is_on_rim).tolist(), np.flatnonzero(~is_on_rim).tolist()

    def finds(start, end):
        return solve(replace(maze, start=start, exits=(end,)), "wall-follower").found

    assert all(finds(start, end) for start in rim for end in rim)
    assert not all(finds(start, rim[0]) for start in inner)
