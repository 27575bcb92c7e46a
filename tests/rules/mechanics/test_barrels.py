"""A barrel is tied on by walking into it, and towed by winding back."""

from game.formats.level_data import with_pieces
from game.rules.run import UNDO
from tests.rules.mechanics.maps import board, outcome, places, tower, walk_to
from tests.support import play


def is_tied(run):
    return any(marker.is_on for marker in run.level.markers(run.state) if marker.kind == "barrel")


def test_tying_on_takes_a_turn_and_moves_nothing():
    run = play(board("E T . H ."), ">>")
    assert (outcome(run), places(run, "barrel"), run.cost, is_tied(run)) == (2, [3], 2, True)
    assert play(run, ">").cost == 2
    run.act(UNDO)
    assert not is_tied(run)


def test_it_follows_the_thread_round_corners():
    run = play(board("T . E", "", ". . H"), "v>><^")
    assert (outcome(run), places(run, "barrel"), run.thread) == (0, [3], [0])


def test_winding_back_tows_nothing_that_is_not_tied():
    assert places(play(board("E T . H"), "><"), "barrel") == [3]


def test_any_other_step_lets_go_but_a_wait_or_a_wall_does_not():
    level = board("T . H", "", "E . .")
    assert places(play(level, ">>v^<"), "barrel") == [2]
    assert places(play(level, ">>.^<"), "barrel") == [1]


def test_walking_into_another_barrel_moves_the_tie():
    assert places(play(board("T . H", "", "E H ."), ">>v<"), "barrel") == [1, 2]


def test_it_holds_a_plate_down():
    level = board("EXT x H")
    assert outcome(play(level, "><<")) == 1
    assert outcome(play(level, ">><<")) == "won"


def test_it_cannot_be_tied_through_a_shut_gate():
    assert not is_tied(play(board("E L T .!H"), ">>"))


def test_it_fills_the_floor_that_falls_behind_the_player():
    run = play(board("T ? H E"), ">><")
    assert (places(run, "barrel"), places(run, "filled")) == ([], [1])
    assert outcome(play(run, ">>>")) == "won"


def test_it_stays_on_its_floor():
    level = with_pieces(tower("...", "T.E", stairs=(1,)), {"barrels": {"places": [5]}})
    assert places(walk_to(level, 1, 4, 5, 1, 0), "barrel") == [4]
