"""Starting, idling, a million cells, a long history: python -m benchmarks.lifecycle"""

import os
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import psutil

from benchmarks.measure import in_fresh_process, millis, table
from game.arcade.relaxed_walk import RelaxedWalkMode, WalkLevel
from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from game.play.tables import Tables
from game.rules.run import Run
from game.storage.attempt import Attempt
from game.storage.results.records import Result, ScoresFile
from game.storage.results.replays import ReplayFile
from game.storage.run_log import Log
from game.storage.store import Store
from scripts.pilot import virtual_display

FIRST_LAUNCH_TARGET = 2  # times a warm launch

EMPTY_WINDOW = """
import os, arcade
window = arcade.Window(1280, 720)
window.clear(); window.flip(); window.ctx.finish(); os._exit(0)
"""
# Runs the real command, and leaves once a view has been drawn. It prints how long that frame took to come.
UNTIL_DRAWN = """
import os, sys, time, pyglet
flip, flips = pyglet.window.Window.flip, []
def watch(window):
    flip(window); window.ctx.finish(); flips.append(time.perf_counter())
    name = type(window.current_view).__name__
    if name == {view!r}:
        print((flips[-1] - flips[-2:][0]) * 1000, flush=True); os._exit(0)
    if name == "MenuView":
        from game.shell.input.actions import Action
        window.current_view.press(Action.CONFIRM)
pyglet.window.Window.flip = watch
from game.cli import main
sys.argv = ["clew"]; main()
"""
# The same, but it walks to and fro for eight seconds, and prints the gaps between frames.
WHILE_PLAYING = """
import os, sys, time, numpy, pyglet
from game.shell.input.actions import DIRECTIONS; from game.shell.input.actions import Action
flip, flips = pyglet.window.Window.flip, []
def watch(window):
    flip(window); window.ctx.finish(); view = window.current_view
    if type(view).__name__ == "MenuView":
        view.press(Action.CONFIRM)
    if type(view).__name__ == "PlayView":
        flips.append(time.perf_counter())
        action = list(DIRECTIONS)[len(flips) // 4 % len(DIRECTIONS)]
        view.press(action); view.release(action)
        if flips[-1] - flips[0] > 8:
            gaps = numpy.diff(flips) * 1000
            print(len(gaps), gaps.max(), numpy.percentile(gaps, 99), flush=True); os._exit(0)
pyglet.window.Window.flip = watch
from game.cli import main
sys.argv = ["clew"]; main()
"""
MILLION = """
import time, tempfile, pathlib
from benchmarks.measure import peak_megabytes
from game.making.recipes.recipe import Recipe
from game.play.stages import recipe_stage
from scripts.pilot import Pilot
folder = pathlib.Path(tempfile.mkdtemp()); pilot = Pilot(folder); pilot.play("1-1")
def timed(begin):
    start = time.perf_counter(); begin(); pilot.settle(0.05); pilot.window.ctx.finish()
    print((time.perf_counter() - start) * 1000)
timed(lambda: pilot.go.open(lambda: recipe_stage(Recipe(size=(1000, 1000)))))
table = pilot.view.playthrough.table
pilot.walk(pilot.view.stage.proof.best.moves[:10_000]); pilot.settle(); pilot.go.home(); pilot.store.flush()
print(peak_megabytes(), sum(path.stat().st_size for path in folder.glob("journal/*.jsonl")) / 1e6)
timed(lambda: pilot.go.resume(table))
"""


def launch(code: str, data: Path, **environment: str) -> tuple[float, float]:
    start = time.perf_counter()
    printed = in_fresh_process(code, env={**os.environ, "CLEW_DATA_DIR": str(data), **environment})
    return (time.perf_counter() - start) * 1000, printed[0] if printed else 0


def warm(code: str, data: Path) -> float:
    return median([launch(code, data)[0] for _ in range(6)][1:])


def own_caches(folder: Path) -> dict[str, str]:
    folder.mkdir()
    return {name: str(folder / name) for name in ("NUMBA_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "XDG_CACHE_HOME")}


def first_launch_row(scratch: Path) -> list[object]:
    to_level = UNTIL_DRAWN.format(view="PlayView")
    folders = [scratch / f"first-{number}" for number in range(3)]
    first, gap = sorted(launch(to_level, folder, **own_caches(folder)) for folder in folders)[1]
    launch(WHILE_PLAYING, scratch / "warming")  # long enough to fill the caches
    warmed = warm(to_level, scratch / "warm")
    return [first, gap, warmed, first / warmed, str(FIRST_LAUNCH_TARGET)]


def smoothness_rows(scratch: Path) -> Iterator[list[object]]:
    for name, caches in (("While kernels compile", own_caches(scratch / "cold")), ("Warm", {})):
        environment = {**os.environ, "CLEW_DATA_DIR": str(scratch / name), **caches}
        yield [name, *(in_fresh_process(WHILE_PLAYING, env=environment) or [])]


def idle_load(data: Path, keys: list[str]) -> float:
    """Percent of one core."""
    game = subprocess.Popen(
        [sys.executable, "-m", "game", "play", "1-5"], env={**os.environ, "CLEW_DATA_DIR": str(data)}
    )
    time.sleep(4)
    subprocess.run(["xdotool", "mousemove", "5", "300", "key", *keys], check=True)
    time.sleep(12)
    load: float = psutil.Process(game.pid).cpu_percent(5)
    game.terminate()
    game.wait()
    return load


def write_history(folder: Path, results: int, saves: int) -> None:
    store, stage = Store(folder), campaign().files[0].stage()
    won = Run.replayed(stage.level, ((move, 0) for move in stage.proof.best.moves))
    tables = [CampaignMode.table(fingerprint) for fingerprint in CampaignMode(store).fingerprints.values()]
    first, log = Result.of(store.player, stage, tables[0], won), Log.capture(won)()
    history = [
        first.model_copy(update={"id": uuid.uuid4().hex, "table": tables[n % len(tables)]}) for n in range(results)
    ]
    (folder / "replays").mkdir(parents=True)
    for result in history:
        (folder / "replays" / f"{result.id}.json").write_bytes(
            ReplayFile.of(stage, result=result, log=log).with_checksum()
        )
    (folder / "scores.json").write_bytes(ScoresFile(results=tuple(history)).with_checksum())
    for depth in range(saves):
        store.saves.save(
            store.player, stage, RelaxedWalkMode.table(WalkLevel("1", depth + 1), stage), Attempt(Run(stage.level))
        )
    store.close()


def history_row(folder: Path, results: int, saves: int) -> list[object]:
    write_history(folder, results, saves)
    store, stage = Store(folder), campaign().files[0].stage()
    table = CampaignMode.table(stage.fingerprint)
    tables = millis(
        lambda: (CampaignMode(store).summary(), Tables.of(store).ranked(table), RelaxedWalkMode(store).summary())
    )
    store.close()
    return [f"{results:,} results, {saves} saves", warm(UNTIL_DRAWN.format(view="MenuView"), folder), tables]


def main() -> None:
    with virtual_display("1280x720"), tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        empty, menu = warm(EMPTY_WINDOW, scratch), warm(UNTIL_DRAWN.format(view="MenuView"), scratch)
        table(["Empty Arcade window, ms", "Menu, warm", "Ratio"], [[empty, menu, menu / empty]])
        headings = ["First launch to 1-1, ms", "Its first frame", "Warm launch to 1-1", "Ratio", "Target"]
        table(headings, [first_launch_row(scratch)])
        table(["Playing 1-1", "Frames in 8 s", "Longest gap, ms", "99th percentile"], smoothness_rows(scratch))
        table(["Million cells: open, ms", "Peak MB", "Journal, MB", "Resume, ms"], [in_fresh_process(MILLION) or []])
        table(
            ["Idle in a level, % of a core", "Paused"],
            [[idle_load(scratch, ["space"]), idle_load(scratch, ["Escape"])]],
        )
        rows = [history_row(scratch / str(results), results, results // 20) for results in (20, 10_000)]
        table(["History", "Launch to menu, ms", "Tables"], rows)


if __name__ == "__main__":
    main()
