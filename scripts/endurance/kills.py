"""Kill a game at a random moment while it saves, and see what it finds when it opens again."""

import multiprocessing
import random
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from game.rules.run import Run
from game.storage.packs import campaign
from game.storage.stage import Stage
from game.storage.store import Store


class Outcome(NamedTuple):
    kills: int
    results: int
    oldest_save: float  # seconds behind the game, at worst


def _play(folder: Path, stage: Stage, report: Connection) -> None:
    """A simulated player, who saves after every move so that the writer never rests."""
    store, moves = Store(folder), stage.challenge.best.moves
    run = (store.resume(stage.card.board) or (stage, Run(stage.level)))[1]
    while True:
        run.act(moves[run.steps])
        run.millis = time.monotonic_ns() // 10**6  # a stamp that the parent can read too
        if run.is_won:
            result, run = store.finish(stage, run), Run(stage.level)
            while store.is_storing_result:  # as the game does, before it shows the results
                time.sleep(0.001)
            report.send(result.id)
        store.save(stage, run)
        report.send(run.millis)
        time.sleep(0.002)


def run(folder: Path, count: int, seed: int = 1) -> Outcome:
    stage, chance = campaign().entries[0].stage().proven(), random.Random(seed)
    finished: set[str] = set()
    oldest = 0.0
    for _ in range(count):
        heard, report = multiprocessing.Pipe(duplex=False)
        child = multiprocessing.get_context("fork").Process(target=_play, args=(folder, stage, report))
        child.start()
        messages = [heard.recv()]
        began = time.monotonic_ns() // 10**6
        time.sleep(chance.uniform(0, 0.25))
        child.kill()
        child.join()
        assert child.exitcode == -9, "the game stopped by itself"
        while heard.poll():
            messages.append(heard.recv())
        finished.update(message for message in messages if isinstance(message, str))

        store = Store(folder)
        assert finished <= {result.id for result in store.tables.results}
        saved = store.resume(stage.card.board)
        assert not store.notices, store.notices
        store.close()
        latest = max((message for message in messages if isinstance(message, int)), default=began)
        oldest = max(oldest, (latest - max(began, saved[1].millis if saved else 0)) / 1000)
    return Outcome(count, len(finished), oldest)
