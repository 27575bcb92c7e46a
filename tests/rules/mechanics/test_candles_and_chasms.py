"""A candle burns the thread like a fuse, and over a chasm the thread is a tightrope."""

from game.rules.actions import WAIT
from game.rules.run import UNDO
from tests.rules.mechanics.maps import board
from tests.support import play


def test_the_flame_runs_back_a_cell_each_turn():
    run = play(board("T     F E"), ">>>")
    assert (run.level.loose_threads(run.state), run.thread) == ([(0, 1)], [3])
    run.act(WAIT)
    assert run.level.loose_threads(run.state) == [(0,)]
    run.act(WAIT)
    assert run.level.loose_threads(run.state) == []
    run.act(UNDO)
    assert run.level.loose_threads(run.state) == [(0,)]


def test_the_player_can_follow_the_flame():
    assert play(board("T     F E"), ">>><<").thread == [3, 2, 1]


def test_a_tightrope_can_be_walked_both_ways():
    assert play(board("T J J   E"), ">>><<").thread == [0, 1]


def test_a_tightrope_needs_floor_on_the_far_side():
    assert play(board("E T J"), ">").thread == [1]


def test_a_tightrope_does_not_bear_the_minotaur():
    assert not play(board("E T J M"), ">").state.caught


def test_nobody_turns_on_the_rope():
    level = board("T J .", "", ". . E")
    assert play(level, ">v").thread == [0, 1]
    assert play(level, "v>^").thread == [0, 3, 4]


def test_someone_whose_rope_is_cut_can_still_step_off():
    # The guard holds the gate open for one turn, and it shuts while the player is over the chasm.
    level = board(". x#VXJ E", patrols={"guards": [[1, 0]], "beetles": []})
    assert play(level, ">").thread == [3]
    assert play(level, ">>").is_won
