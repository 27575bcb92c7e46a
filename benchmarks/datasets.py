"""Data sets beside maze-dataset: python -m benchmarks.datasets [the Python that has maze-dataset]"""

import subprocess
import sys
import time

from benchmarks.measure import table
from game.api import dataset
from game.maze import GENERATORS

COUNT, PEER_COUNT = 20_000, 200
OTHER_SIDES = {8: (20_000, 200), 32: (5000, 40), 64: (1000, 10)}  # how many Clew makes, and how many the peer does
PEER = """
import time
from maze_dataset import MazeDataset, MazeDatasetConfig
from maze_dataset.generation import LatticeMazeGenerators
for side, count in {runs}:
    config = MazeDatasetConfig(name="peer", grid_n=side, n_mazes=count, maze_ctor=LatticeMazeGenerators.gen_dfs)
    start = time.process_time()
    pixels = [maze.as_pixels() for maze in MazeDataset.generate(config)]
    print((time.process_time() - start) / count * 1e6)
"""


def peer_micros(python: str, runs: list[tuple[int, int]]) -> dict[int, float]:
    done = subprocess.run([python, "-c", PEER.format(runs=runs)], stdout=subprocess.PIPE, check=True)
    return {side: float(word) for (side, _), word in zip(runs, done.stdout.split(), strict=True)}


def micros(count: int, side: int, **options: object) -> float:
    """Processor time for each maze, once the kernels are loaded."""
    dataset(2, size=side, **options)
    start = time.process_time()
    dataset(count, size=side, seed=1, **options)
    return (time.process_time() - start) / count * 1e6


def main() -> None:
    python = sys.argv[1] if len(sys.argv) > 1 else sys.executable
    peer = peer_micros(python, [(16, PEER_COUNT), *((side, count) for side, (_, count) in OTHER_SIDES.items())])

    def row(label: str, count: int, side: int, **options: object) -> list[object]:
        ours = micros(count, side, **options)
        return [f"{count:,} of {side}×{side}, {label}", ours, peer[side], peer[side] / ours]

    rows = [row(name, COUNT, 16, algorithm=name) for name in GENERATORS]
    rows.append(row("backtracker, braid 0.5", COUNT, 16, braid=0.5))
    rows.append(row("backtracker", 5 * COUNT, 16))
    rows += [row("backtracker", count, side) for side, (count, _) in OTHER_SIDES.items()]
    table(["Data set", "Clew, µs each", "maze-dataset, µs each", "Times as fast"], rows)


if __name__ == "__main__":
    main()
