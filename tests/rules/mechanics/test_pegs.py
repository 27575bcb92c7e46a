"""A peg ties the thread afresh, and winds in what lay behind."""

from game.rules.run import UNDO, Run
from tests.rules.mechanics.maps import board, outcome, places
from tests.support import play


def test_a_peg_winds_in_the_thread_and_undo_lays_it_again():
    run = play(board("T   I   E"), ">>")
    assert run.thread == [2]
    run.act(UNDO)
    assert run.thread == [0, 1]


def test_a_restored_run_has_visited_the_peg_that_it_stands_on():
    run = play(board("T   I   E"), ">>")
    assert Run.restored(run.level, run.state, run.thread, run.tally).visits.tolist() == [1, 0, 1, 0, 0]


def test_going_back_past_a_peg_lays_new_thread():
    assert play(board("T   I   E"), ">><<").thread == [2, 1, 0]


def test_a_short_thread_reaches_as_far_again():
    assert outcome(play(board("T       E", thread={"length": 2}), ">>>>")) == 2
    assert outcome(play(board("T   I   E", thread={"length": 2}), ">>>>")) == "won"


def test_plates_behind_a_peg_rise():
    assert outcome(play(board("T x  XE"), ">>>")) == "won"
    assert outcome(play(board("T x IXE"), ">>>")) == 2


def test_the_fence_goes_before_the_minotaurs_move():
    assert outcome(play(board("M T     E"), ">>")) == 3
    assert outcome(play(board("M T I   E"), ">")) == "minotaur"


def test_a_crate_stops_at_a_peg():
    run = play(board("T & I E"), ">")
    assert (outcome(run), places(run, "crate")) == (0, [1])


def test_a_peg_beyond_a_portal_winds_in_both_sides():
    assert play(board("T 1#1 I E"), ">>").thread == [3]


def test_a_slide_ties_the_thread_to_a_peg_that_it_passes():
    assert play(board("T   I   E", ice={"places": [1, 2]}), ">").thread == [2, 3]
