"""What saving costs the disk, and how start-up grows with a player's history: python -m benchmarks.journal"""

import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.measure import table
from game.arcade.descent.thread_supply import ThreadSupply
from game.formats.stage import Stage
from game.making.recipes.recipe import Recipe
from game.play.playthrough import Playthrough
from game.play.stages import custom_table, recipe_stage
from game.play.targets import open_target
from game.rules.actions import UNDO
from game.rules.run import Run
from game.storage.attempt import Attempt
from game.storage.journal.descents import Descent, Haul, Leg
from game.storage.journal.journal import WRITE_INTERVAL
from game.storage.results.records import Table
from game.storage.store import Store

MOVES_A_SECOND = 5
FRAME = 0.1  # seconds
WATCHED = 10  # seconds of real time, moving and then idle
KEEN = {"saves": 100, "finished": 1000, "descents": 100}  # a keen player's history
GAMES_A_LAUNCH = 500
_FILE_EVENTS = {"open", "os.listdir", "os.scandir", "os.rename", "os.remove", "os.mkdir"}


class DiskSpy:
    """Counts syncs on any thread, and file operations on the main one, which stands for the drawing thread."""

    def __init__(self) -> None:
        self.syncs = self.on_main_thread = 0
        real_sync, real_stat = os.fsync, os.stat

        def sync(descriptor: int) -> None:
            self.syncs += 1
            real_sync(descriptor)

        def stat(*arguments, **options):
            self._note("open", ())
            return real_stat(*arguments, **options)

        os.fsync, os.stat = sync, stat
        sys.addaudithook(self._note)

    def _note(self, event: str, _arguments: tuple[object, ...]) -> None:
        self.on_main_thread += event in _FILE_EVENTS and threading.current_thread() is threading.main_thread()


def size_of(folder: Path) -> int:
    """Journals are only appended to, so their size is all that has been written."""
    return sum(path.stat().st_size for path in folder.rglob("*.jsonl"))


def simulated_player(playing: Playthrough) -> Callable[[int], None]:
    """Plays one frame. It walks the best route, and in a small level undoes that to walk it again."""
    route = playing.stage.proof.best.moves[:-1]
    actions = route + [UNDO] * len(route)

    def play_frame(frame: int) -> None:
        if frame % round(1 / FRAME / MOVES_A_SECOND) == 0:
            playing.act(actions[len(playing.run.actions) % len(actions)])
        playing.tick(FRAME)

    return play_frame


def begin(store: Store, stage: Stage, is_descent: bool) -> Playthrough:
    if not is_descent:
        return Playthrough(store, stage, custom_table(stage))
    store.descents.add(descent("deep", 20, ball=10**6))
    store.descents.note("deep", 21, Leg(stair="steep"))
    place = Table(mode="descent", fingerprint=stage.fingerprint, seed="deep", depth=21)
    return Playthrough(store, stage, place, stake=ThreadSupply)


def descent(seed: str, depths: int, ball: int = 100) -> Descent:
    haul = Haul(route=1, stars=3, gems=1, for_play=30, for_gems=5)
    legs = {depth + 1: Leg(stair="steep", walked={"0123456789ab": 35}, haul=haul) for depth in range(depths)}
    return Descent(seed=seed, player="Player", began=datetime.now(UTC), ball=ball, depths=legs)


def playing_row(folder: Path, spy: DiskSpy, name: str, stage: Stage, is_descent: bool = False) -> list[object]:
    store = Store(folder)
    playing = begin(store, stage, is_descent)
    play_frame = simulated_player(playing)

    # An hour passes as fast as it can, with a write wherever the journal's own timer would make one.
    for frame in range(round(3600 / FRAME)):
        play_frame(frame)
        if frame % round(WRITE_INTERVAL / FRAME) == 0:
            store.flush()
    store.flush()
    megabytes = size_of(folder) / 1e6

    def watch(each_frame: Callable[[int], None]) -> tuple[float, int]:
        syncs, on_main_thread, start = spy.syncs, spy.on_main_thread, time.monotonic()
        for frame in range(round(WATCHED / FRAME)):
            each_frame(frame)
            time.sleep(FRAME)
        return (spy.syncs - syncs) / (time.monotonic() - start), spy.on_main_thread - on_main_thread

    moving, file_work = watch(play_frame)
    store.flush()
    idle, idle_file_work = watch(lambda _: playing.tick(FRAME))
    store.close()
    return [name, megabytes, moving, idle, file_work + idle_file_work]


def write_history(folder: Path, times: int) -> None:
    store, stage = Store(folder), recipe_stage(Recipe(size=(20, 20))).proven()
    run = Run.replayed(stage.level, ((move, 200 * n) for n, move in enumerate(stage.proof.best.moves[:-1])))
    for number in range(times * (KEEN["finished"] + KEEN["saves"])):
        place = Table(mode="custom", fingerprint=f"{number:012x}")
        store.saves.save(store.player, stage, place, Attempt(run))
        if number < times * KEEN["finished"]:
            store.saves.discard(store.player, place)
        if number % GAMES_A_LAUNCH == 0:
            store.close()
            store = Store(folder)
    for number in range(times * KEEN["descents"]):
        store.descents.add(descent(str(number), 10))
    store.close()
    Store(folder).close()  # This launch compacts.


def processor_millis(work: Callable[[], object]) -> float:
    """The least of five runs, in processor time, which other programs disturb less than the clock."""
    times = []
    for _ in range(5):
        start = time.process_time()
        work()
        times.append((time.process_time() - start) * 1000)
    return min(times)


def history_times(folder: Path, times: int) -> list[float]:
    write_history(folder, times)
    starting, store = processor_millis(lambda: Store(folder).close()), Store(folder)
    saves = processor_millis(lambda: store.saves.current(store.player))
    descents = processor_millis(lambda: [(one.cleared, one.gems) for one in store.descents.all()])
    store.close()
    return [starting, saves, descents]


def main() -> None:
    spy = DiskSpy()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        games = [
            ("A small puzzle", open_target("1-9")),
            ("A million cells", recipe_stage(Recipe(size=(1000, 1000), seed=4))),
            ("Depth 21 of a descent", recipe_stage(Recipe(size=(30, 30))), True),
        ]
        headings = ["Game", "MB an hour (under 20)", "Syncs a second, moving (2 at most)", "Idle (0)"]
        rows = (playing_row(folder / str(number), spy, *game) for number, game in enumerate(games))
        table([*headings, "File operations on the drawing thread (0)"], rows)
        keen, tenfold = history_times(folder / "keen", 1), history_times(folder / "tenfold", 10)
        ratios = [many / few for few, many in zip(keen, tenfold, strict=True)]
        table(
            ["History", "Opening the store, ms", "Listing saves", "Listing descents"],
            [["A keen player's", *keen], ["Ten times that", *tenfold], ["Ratio (linear is 10)", *ratios]],
        )


if __name__ == "__main__":
    main()
