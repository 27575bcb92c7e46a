"""The lost Minotaur takes hold of the thread's far end, follows it, and leaves with the player."""

import pytest

from game.errors import ClewError
from game.making.boards.adding_pieces import put
from game.making.boards.board import Board
from game.making.boards.places import Place
from game.play.foresight import foresee, has_danger
from game.rules.placed import PlacedPiece
from game.rules.run import UNDO
from tests.rules.mechanics.maps import board, outcome, places
from tests.support import play


def him(run):
    return places(run, "lost-minotaur")[0]


def test_he_catches_a_player_who_stands_on_the_loop():
    assert outcome(play(board("m . T . E"), ".")) == "lost-minotaur"


def test_his_hunt_is_foreseen():
    run = play(board("m . T . E"), "")
    assert has_danger(run.level)
    assert {forecast.cell for forecast in foresee(run) if forecast.is_fatal} == {1, 2}


def test_only_the_end_of_the_thread_lets_him_in():
    run = play(board("T . . E", "# # #", ".#m#. ."), ">>")
    assert (him(run), places(run, "loop")) == (5, [0])


def test_he_stops_at_the_loop_and_then_follows_a_step_each_turn():
    run = play(board("m T . . . E"), ">")
    assert (him(run), places(run, "loop")) == (1, [])
    assert (him(play(run, ">>")), run.thread) == (3, [3, 4])
    run.act(UNDO)
    assert (him(run), run.thread) == (2, [2, 3])


def test_once_led_he_is_harmless_and_in_the_way():
    run = play(board("m T . . E"), ">..<")
    assert (outcome(run), him(run)) == (2, 1)


def test_the_exit_is_shut_until_he_is_led():
    assert outcome(play(board("m#T . E"), ">>")) == 2


def test_he_runs_up_the_thread_as_the_player_leaves():
    run = play(board("m . . . T . . E"), ">>")
    assert (outcome(run), him(run)) == (6, 4)
    assert (outcome(play(run, ">")), him(run), run.thread) == ("won", 6, [6, 7])


def test_a_shut_gate_stops_him_and_the_thread_pays_out():
    run = play(board("m T/L . . E"), ">>>")
    assert (him(run), run.thread) == (1, [1, 2, 3, 4])


def test_he_is_not_left_behind_a_shut_gate():
    assert outcome(play(board("m T/L E"), ">>")) == 2


def test_a_shut_gate_far_along_the_thread_keeps_the_exit_shut():
    assert outcome(play(board("m . . . T ./L E"), ">>>")) == 6


def test_he_holds_a_plate_as_he_passes():
    assert outcome(play(board("m T xX. . E"), ">>>>")) == "won"


def test_a_gate_that_the_thread_holds_stays_open_as_he_runs_up():
    run = play(board("m . . . . . T x .X. E"), ">>>>")
    gates = [marker.is_on for marker in run.level.markers(run.state) if marker.kind == "plate-gate"]
    assert (outcome(run), him(run), gates, places(run, "loop")) == ("won", 9, [True], [])


def test_he_gives_a_short_thread_its_length_back():
    assert outcome(play(board("m T . . . E", thread={"length": 2}), ">>>>")) == "won"


@pytest.mark.parametrize(("row", "has_star"), [("M#m#T E", True), ("M#.#T E", False)])
def test_another_minotaur_wears_the_star_of_the_one_who_moves_first(row, has_star):
    level = board(row)
    assert [marker.is_on for marker in level.markers(level.begin()) if marker.kind == "minotaur"] == [has_star]


def test_a_level_has_only_one():
    with pytest.raises(ClewError, match="more leash"):
        board("m m T E")


def test_putting_him_down_again_in_the_editor_moves_him():
    sample, drawn = PlacedPiece("leash", "lost-minotaur", ()), Board.of(board("m T . . E"))
    assert places(play(put(sample, drawn, [Place(2), Place(3)]).level(), ""), "lost-minotaur") == [3]
