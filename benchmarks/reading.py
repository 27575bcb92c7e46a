"""Reading mazes from pictures and files, small and large: python -m benchmarks.reading"""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.measure import millis, table
from game.api import save
from game.formats.importing.maze_files import read_maze_file
from game.maze import Maze, generate

_SIDES = (20, 200)


def _jpeg(maze: Maze, path: Path) -> None:
    """Walls of 2 pixels round cells of 12, then stretched unevenly and compressed."""
    walls = maze.to_array() == 1
    walls[0, 1] = walls[-1, -2] = False
    widths = np.resize([2, 12], len(walls))
    image = Image.fromarray(np.pad(~walls.repeat(widths, 0).repeat(widths, 1), 20, constant_values=True)).convert("L")
    image.resize((round(image.width * 1.13), round(image.height * 0.97)), Image.Resampling.LANCZOS).save(path)


def _hex_digits(maze: Maze, path: Path) -> None:
    walls = maze.to_array().astype(int)
    digits = walls[:-1:2, 1::2] + 2 * walls[1::2, 2::2] + 4 * walls[2::2, 1::2] + 8 * walls[1::2, :-1:2]
    path.write_text("\n".join("".join(f"{digit:X}" for digit in row) for row in digits.tolist()))


_KINDS = {
    "Text in blocks": ("maze.txt", save),
    "Hex digits": ("digits.txt", _hex_digits),
    "A stretched JPEG": ("maze.jpg", _jpeg),
    "Clew's PNG": ("maze.png", save),
    "Clew's SVG": ("maze.svg", save),
}


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for kind, (name, write) in _KINDS.items():
            times = []
            for side in _SIDES:
                maze, path = generate(size=side, seed=side), Path(folder, f"{side}-{name}")
                write(maze, path)
                assert np.array_equal(read_maze_file(path).level.maze.passages, maze.passages), path
                times.append(millis(partial(read_maze_file, path), 3))
            rows.append([kind, *times, times[1] / times[0]])
    table(["File", *(f"{side}×{side}" for side in _SIDES), "Ratio"], rows)


if __name__ == "__main__":
    main()
