"""Books and worksheets, through the real command: python -m benchmarks.printing"""

import subprocess
import sys
import tempfile
from functools import partial

from benchmarks.measure import millis, table

_BOOK = "generate --book --pages 100 --seed 1"
_CASES = {
    "One maze, which is nearly all start-up": "generate --seed 1",
    "A book of 100 pages": f"{_BOOK} --paper 6x9in",
    "A children's book of 100 pages": f"{_BOOK} --paper letter --age 4-8",
    "A book of 800 pages": "generate --book --pages 800 --seed 7 --paper 8x10in",
    "100 mazes of 20x20, with answers": "generate --count 100 --solution --seed 1",
    "A name": "generate --text Christopher --seed 1",
    "A chapter, with answers": "export chapter-2 --solution",
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        times = {}
        for name, line in _CASES.items():
            command = [sys.executable, "-m", "game", *line.split(), "--force", "-o", f"{folder}/pages.pdf"]
            times[name] = millis(partial(subprocess.run, command, check=True), 3)
    one_maze = next(iter(times.values()))
    table(["Case", "ms", "Times one maze"], [[name, taken, taken / one_maze] for name, taken in times.items()])


if __name__ == "__main__":
    main()
