"""A log is played again by a quicker way than live play, which must lead to the very same run."""

import gc

import pytest

from game.errors import ClewError
from game.formats.packs.pack import campaign
from game.maze.rng import Rng
from game.rules.level import WAIT
from game.rules.run import HINT, UNDO, Run
from game.storage.run_log import Log
from tests.support import stage_of


def everything_in(run):
    return run.state, run.tally, run.thread, run.trail, run.exhausted, run.visits.tolist(), run.sightings.tolist()


def first_with_each_rule():
    labels = {}
    for file in campaign().files[::4]:
        for mechanic in stage_of(file.label).level.mechanics:
            labels.setdefault(mechanic.name, file.label)
    assert "fog" in labels
    return sorted(set(labels.values()))


def test_a_stored_log_gives_the_run_that_was_played_and_undoes_like_it():
    for label in first_with_each_rule():
        level, rng = stage_of(label).level, Rng(1, label)
        live = Run(level)
        for _ in range(600):
            live.millis += 10
            live.act(rng.choice([*level.moves(live.state) * 4, UNDO, UNDO, HINT]))
        live.millis = live.times[-1]
        resumed = Log.capture(live)().played(level)
        assert (resumed.actions, resumed.times) == (live.actions, live.times)
        while True:
            assert everything_in(resumed) == everything_in(live) and resumed.move_to_redo == live.move_to_redo
            resumed.act(UNDO)
            if not live.act(UNDO):
                break


@pytest.mark.parametrize("action", [-1, WAIT + 3, 1.0, "1"])
def test_a_log_of_things_that_are_no_moves_is_refused(action):
    with pytest.raises(ClewError, match="A move is the number"):
        Run.replayed(stage_of("1-1").level, [(action, 0)])


def test_a_refused_log_leaves_the_garbage_collector_on():
    level = stage_of("1-1").level
    run = Run(level)
    run.actions, run.times = [UNDO], [0]
    with pytest.raises(ClewError, match="Move 1 is not possible"):
        Log.capture(run)().played(level)
    assert gc.isenabled()
