"""A bundle's size, and how long it takes to show a level: python -m benchmarks.bundle [dist/Clew/clew]"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import ImageGrab

from benchmarks.measure import table
from scripts.bundle.__main__ import megabytes
from scripts.pilot import virtual_display

_PATCH = (100, 300, 200, 400)  # which is one flat colour while a level loads, and scenery once it shows
_PATIENCE = 60  # seconds


def is_level_showing() -> bool:
    return ImageGrab.grab(_PATCH, xdisplay=os.environ["DISPLAY"]).getcolors(20) is None


def start_up(command: list[str], home: Path) -> float:
    """Milliseconds until level 1-1 is on the screen. All data and caches are in the home."""
    home.mkdir(exist_ok=True)
    environment = {**os.environ, "CLEW_DATA_DIR": str(home / "data"), "XDG_CACHE_HOME": str(home)}
    start = time.perf_counter()
    game = subprocess.Popen([*command, "play", "1-1"], env=environment)
    try:
        while not is_level_showing():
            if game.poll() is not None or time.perf_counter() - start > _PATIENCE:
                sys.exit("The game never showed its level.")
            time.sleep(0.05)
        return (time.perf_counter() - start) * 1000
    finally:
        game.terminate()
        game.wait()
        while is_level_showing():
            time.sleep(0.05)


def main() -> None:
    program = Path(sys.argv[1] if sys.argv[1:] else "dist/Clew/clew").resolve()
    print(f"The bundle takes {megabytes(program.parent):.0f} MB.")
    rows = []
    with virtual_display("1280x720"), tempfile.TemporaryDirectory() as scratch:
        for name, command in (("Bundle", [str(program)]), ("Python", [sys.executable, "-m", "game"])):
            first, *later = [start_up(command, Path(scratch, name)) for _ in range(4)]
            rows.append([name, first, median(later)])
    table(["To level 1-1", "First launch, ms", "Later ones"], rows)


if __name__ == "__main__":
    main()
