"""Kill a game at a random moment while it saves, and see what it finds when it opens again."""

import multiprocessing
import random
import shutil
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from game.formats.packs.pack import campaign
from game.formats.stage import Stage
from game.making.recipes.recipe import Recipe
from game.play.persistence import StoredPersistence
from game.play.stages import custom_table, recipe_stage
from game.rules.run import Run
from game.storage.attempt import Attempt
from game.storage.store import Store


class Outcome(NamedTuple):
    kills: int
    results: int
    oldest_save: float  # seconds behind the game, at worst


def _now() -> int:
    return time.monotonic_ns() // 10**6


def _play(folder: Path, stage: Stage, report: Connection, epoch: int) -> None:
    """A simulated player, who saves after every move and has that written at once, so that the writer never rests."""
    store, moves = Store(folder), stage.proof.best.moves
    table = custom_table(stage)
    saved = store.saves.open(store.player, table)
    run = saved[1].run if saved else Run(stage.level)
    persistence = StoredPersistence(store, store.player, stage, table)
    while True:
        run.millis = _now() - epoch  # a stamp that the parent can read too
        run.act(moves[run.steps])
        if run.is_won:
            result, run = persistence.finish(Attempt(run)), Run(stage.level)
            while store.is_storing_result:  # as the game does, before it shows the results
                time.sleep(0.001)
            report.send((_now(), result.id))
        persistence.save(Attempt(run), is_leaving=False)
        store.journal.write_soon()
        report.send((_now(), ""))
        time.sleep(0.002)


def _copy_of_journals(folder: Path) -> Path:
    copy = folder.with_name(f"{folder.name}-copy")
    shutil.rmtree(copy, ignore_errors=True)
    for journals in ("journal", "backup/journal"):
        if (folder / journals).exists():
            shutil.copytree(folder / journals, copy / journals)
    return copy


def run(folder: Path, count: int, seed: int = 1) -> Outcome:
    # The short level is finished many times a second. The long one lasts long enough for a save to fall behind.
    short, long = campaign().files[0].stage().proven(), recipe_stage(Recipe(size=(200, 200))).proven()
    chance = random.Random(seed)
    finished: set[str] = set()
    oldest, epoch = 0.0, _now()
    for kill in range(count):
        stage, longest_life = (short, 0.25) if kill % 4 else (long, 2)
        heard, report = multiprocessing.Pipe(duplex=False)
        child = multiprocessing.get_context("fork").Process(target=_play, args=(folder, stage, report, epoch))
        child.start()
        messages = [heard.recv()]
        deadline = time.monotonic() + chance.uniform(0, longest_life)
        while heard.poll(max(0, deadline - time.monotonic())) and time.monotonic() < deadline:
            messages.append(heard.recv())
        child.kill()
        child.join()
        assert child.exitcode == -9, "the game stopped by itself"
        while heard.poll():
            messages.append(heard.recv())
        finished.update(result for _, result in messages if result)

        # The check reads a copy every other time, which leaves the next game to be killed while it compacts.
        store = Store(folder) if kill % 2 else Store(_copy_of_journals(folder))
        assert kill % 2 == 0 or finished <= {result.id for result in store.results.all}
        saved = store.saves.open(store.player, custom_table(stage))
        assert not store.notices, store.notices
        store.close()
        began = max(when for when, result in messages if result or when == messages[0][0])  # this attempt
        oldest = max(oldest, (messages[-1][0] - max(began, epoch + saved[1].run.millis if saved else 0)) / 1000)
    return Outcome(count, len(finished), oldest)
