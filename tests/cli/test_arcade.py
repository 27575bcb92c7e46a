"""Arcade on the command line."""

import json

from game.storage.journal.arcade_runs import ArcadeChoices
from tests.arcade.test_timed_run import finished_run


def test_scores_lists_finished_standard_runs(clew, store):
    game = finished_run(store, 2)
    finished_run(store, 1, ArcadeChoices(shape="hex"))
    store.flush()
    (row,) = json.loads(clew("scores --json"))
    assert (row["level"], row["score"], row["mazes"]) == ("arcade", game.progress.score, 2)
    assert "Standard run" in clew("scores")


def test_a_bad_seed_is_refused_before_a_window_opens(clew):
    assert "seed must be from 0" in clew("arcade --seed -1", fails=True)


def test_an_arcade_maze_is_a_target(clew):
    (report,) = json.loads(clew("check arcade-7-3 --json"))
    assert (report["id"], report["shape"], report["winnable"]) == ("arcade-7-3", "square", True)
    assert json.loads(clew("solve arcade-7-3 --json"))["steps"] == report["par"]
