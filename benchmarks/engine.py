"""Generators and BFS beside SciPy, mazelib and labyrinth-py: python -m benchmarks.engine [--no-peers]"""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree

from benchmarks.measure import in_fresh_process, millis, table
from game.maze import GENERATORS, generate, solve

SIDES = (100, 500, 1000)
# Twice the speed of Daedalus 3.5, as a share of the ruler. Kruskal's is a third of the ruler, which does the same job.
TARGETS = {"backtracker": 0.042, "prim": 0.08, "division": 0.0165, "wilson": 0.245, "kruskal": 0.33}
PEER_LIMIT = 30  # seconds
MAZELIB = {"backtracker": "BacktrackingGenerator", "prim": "Prims", "kruskal": "Kruskal", "division": "Division"}
LABYRINTH = {"backtracker": "DepthFirstSearchGenerator", "prim": "PrimsGenerator", "kruskal": "KruskalsGenerator"}
TIMED = "import time\n{setup}\nstart = time.perf_counter()\n{work}\nprint((time.perf_counter() - start) * 1000)"
SCALING = """
from benchmarks.measure import millis, peak_megabytes
from game.maze import generate
for size in ((1000, 1000), (4000, 2500)):
    print(millis(lambda: generate(size=size, algorithm={name!r}, seed=1), 5))
print(peak_megabytes())
"""


def ruler() -> None:
    """Build the 1000×1000 grid graph with random weights, and find its minimum spanning tree."""
    cells = np.arange(1_000_000, dtype=np.int32).reshape(1000, 1000)
    starts = np.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
    ends = np.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])
    weights = np.random.default_rng(1).random(len(starts)) + 1
    minimum_spanning_tree(coo_array((weights, (starts, ends)), shape=(cells.size, cells.size)).tocsr())


def peer_rows() -> Iterator[list[object]]:
    peers = [
        (f"mazelib {name}", f"from mazelib.generate.{cls} import {cls} as Make", "Make({0}, {0}).generate()")
        for name, cls in MAZELIB.items()
    ] + [
        (
            f"labyrinth-py {name}",
            f"from labyrinth import generate, maze; Make = generate.{cls}",
            "maze.Maze({0}, {0}, Make())",
        )
        for name, cls in LABYRINTH.items()
    ]
    for name, setup, work in peers:
        times: list[object] = []
        for side in SIDES:
            has_failed = times and isinstance(times[-1], str)
            times.append(times[-1] if has_failed else peer_time(TIMED.format(setup=setup, work=work.format(side))))
        yield [name, *times]


def peer_time(code: str) -> float | str:
    try:
        took = in_fresh_process(code, PEER_LIMIT, stderr=subprocess.PIPE)
    except subprocess.CalledProcessError as error:
        return str(error.stderr.decode().splitlines()[-1].split(":")[0])
    return took[0] if took else f"over {PEER_LIMIT} s"


def scale_row(name: str) -> list[object]:
    """In a process of its own, so that the peak is this generator's."""
    million, ten_million, peak = in_fresh_process(SCALING.format(name=name)) or (1.0, 0.0, 0.0)
    return [name, ten_million, ten_million / 10 / million, peak]


def bfs_row(name: str) -> list[object]:
    maze = generate(size=1000, algorithm=name, seed=1)
    both_ways = np.vstack([maze.edges(), maze.edges()[:, ::-1]])
    graph = coo_array((np.ones(len(both_ways)), both_ways.T), shape=(maze.cells, maze.cells)).tocsr()
    ours, theirs = millis(partial(solve, maze, "bfs")), millis(partial(breadth_first_order, graph, maze.start))
    return [name, f"{solve(maze).visited / maze.cells:.0%}", ours, theirs, ours / theirs]


def main() -> None:
    unit = millis(ruler, 5)
    print(f"The ruler takes {unit:.0f} ms.")
    times = {
        name: [millis(partial(generate, size=side, algorithm=name, seed=1)) for side in SIDES] for name in GENERATORS
    }
    sizes = [f"{side}×{side}, ms" for side in SIDES]
    rows = ([name, *took, f"{took[-1] / unit:.3f}", str(TARGETS.get(name, ""))] for name, took in times.items())
    table(["Generator", *sizes, "÷ ruler", "Target"], rows)
    table(["BFS on", "Cells visited", "Clew, ms", "SciPy, ms", "Ratio"], map(bfs_row, TARGETS))
    scaling = (scale_row(name) for name in GENERATORS if GENERATORS[name].max_cells >= 10**7)
    table(["Ten million cells", "ms", "Time per cell ÷ one million's", "Peak MB"], scaling)
    if "--no-peers" not in sys.argv:
        table(["Peer", *sizes], peer_rows())


if __name__ == "__main__":
    main()
