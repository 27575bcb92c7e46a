"""A gate with shears cuts the thread as it shuts."""

from game.formats.levels.writing import SpelledLevel
from game.making.puzzles.request import PuzzleRequest
from game.rules.mechanics.shears import ShearsEvent
from game.rules.run import UNDO
from tests.rules.mechanics.maps import board, outcome, places
from tests.support import play


def loose(run):
    return run.level.loose_threads(run.state)


def test_the_far_piece_stays_and_the_near_one_winds_in():
    run = play(board("V  /  L E"), ">>")
    assert ShearsEvent.CUT in [event.kind for event in run.act(0)]
    assert (loose(run), run.thread) == ([(0, 1)], [3])
    run.act(UNDO)
    assert (loose(run), run.thread) == ([], [0, 1, 2])


def test_a_gate_without_shears_does_not_cut():
    run = play(board("T  /  L E"), ">>>")
    assert (loose(run), run.thread) == ([], [0, 1, 2, 3])


def test_a_gate_that_shuts_on_nothing_cuts_nothing():
    assert play(board("V L  /E"), ">>").thread == [0, 1, 2]


def test_of_two_gates_all_behind_the_last_stays():
    assert loose(play(board("V/ /  L E"), ">>>")) == [(0, 1)]


def test_a_short_thread_starts_afresh():
    assert outcome(play(board("V/  L   E", thread={"length": 2}), ">>>>")) == "won"


def test_the_cut_piece_holds_its_plate_even_after_a_peg():
    assert outcome(play(board("V x/L IXE"), ">>>>")) == "won"
    assert outcome(play(board("V/x LXE"), ">>>")) == 2


def test_the_cut_piece_bars_the_player_when_the_gate_opens_again():
    run = play(board("V/  L   E"), ">><><<")
    assert (outcome(run), run.level.at(run.state).has_shut_gate(0, 1)) == (1, False)


def test_the_cut_piece_fences_the_minotaur():
    run = play(board("M V/L L   E"), ">>>")
    assert (outcome(run), places(run, "minotaur")) == (4, [0])


def test_the_minotaur_cuts_it_by_leaving_a_plate():
    level = board("VX    E", "###### ", "x      ", minotaur={"lairs": [4], "stride": 1})
    run = play(level, ">")
    assert (loose(run), run.thread, places(run, "minotaur")) == ([(0,)], [1], [5])


def test_a_slide_goes_on_after_a_cut():
    run = play(board("V/  L   E", ice={"places": [1, 2]}), ">")
    assert (loose(run), run.thread) == ([(0,)], [2, 3])


def test_a_piece_that_went_through_a_portal_stays_whole():
    assert loose(play(board("V 1#1/L E"), ">>")) == [(0, 1, 2)]


def test_a_puzzle_with_shears_is_given_gates_to_shut():
    assert {"levers", "thread"} <= {kind.name for kind in PuzzleRequest(("shears",)).kinds}


def test_the_start_keeps_its_letter_when_the_thread_is_short():
    spelled = SpelledLevel.of(board("V/L E", thread={"length": 2}))
    assert (spelled.sketch.letters[0], spelled.pieces) == ("V", {"thread": {"length": 2}})
