"""Each of the puzzle rules alone."""

import pytest

from game.rules.search import Search
from tests.rules.mechanics.maps import board, dial, outcome, places, tower, walk_to
from tests.support import play

ROOM = ("T . .", "", ". . .", "", ". . E")


@pytest.mark.parametrize(
    ("level", "moves", "end"),
    [
        pytest.param(board(*ROOM), ">v<^", 3, id="the thread can't be crossed"),
        pytest.param(board(*ROOM), ">v<>^<v", 3, id="but can be wound back and laid again"),
        pytest.param(board(*ROOM, thread={"length": 3}), ">>vv", 5, id="a short thread runs out"),
        pytest.param(board(*ROOM, thread={"length": 4}), ">>vv", "won", id="one just long enough"),
        pytest.param(board("S L!E"), ">>", "won", id="a lever opens a shut gate"),
        pytest.param(board("S L/E"), ">>", 1, id="and shuts an open one"),
        pytest.param(board("S L .!E"), ">><>>", 2, id="a lever stepped on twice is undone"),
        pytest.param(board("S L .!E"), ">..>>", "won", id="standing on it does nothing"),
        pytest.param(board("S : : . E"), ">", 3, id="ice slides to firm ground"),
        pytest.param(board("E S : :"), ">", 3, id="or to a wall"),
        pytest.param(board("S : E :"), ">", "won", id="or to the exit"),
        pytest.param(board("E S & . ."), ">>>", 3, id="a crate is pushed as far as a wall"),
        pytest.param(board("E S & & ."), ">", 1, id="two crates are too heavy"),
        pytest.param(board("S & E"), ">", 0, id="a crate can't go through the exit"),
        pytest.param(board("E S ? ."), ">><", 3, id="cracked floor falls behind you"),
        pytest.param(board("S ? E"), ">...>", "won", id="but not while you stand on it"),
        pytest.param(board("S xXE"), ">>", "won", id="a plate opens the gate beside it"),
        pytest.param(board("S x .XE"), ">>>", 2, id="and shuts it when you step off"),
        pytest.param(board("k S K K E"), "<>>>", 2, id="an iron key is spent"),
        pytest.param(board("k k S K K E"), "<<>>>>>", "won", id="two open two doors"),
        pytest.param(board("a S A A E"), "<>>>>", "won", id="any other key opens every door of its shape"),
    ],
)
def test_a_rule(level, moves, end):
    assert outcome(play(level, moves)) == end


def test_a_slide_is_one_move():
    assert play(board("S : : : E"), ">").cost == 1


def test_a_slide_round_a_ring_ends_where_it_began():
    run = walk_to(dial(". S::::: E...........", ice={"places": [1, 2, 3, 4, 5, 6]}), 2)
    assert run.trail == [1, 2, 3, 4, 5, 6, 1]


def test_upstairs_a_hole_drops_you_a_floor():
    run = play(tower("S?.", ".E."), ">><")
    assert outcome(run) == "won" and run.thread[-2:] == [4, 1]
    assert outcome(play(tower("S?.", "EU."), ">><")) == 5  # not through two holes, to nowhere


def test_with_no_crank_a_ring_turns_with_every_move():
    level = dial("E ..S... ............")
    assert [outcome(walk_to(level, *[None] * waits, 0)) for waits in (0, 1, 2, 3, 8)] == [3, 3, "won", 3, "won"]


def test_with_a_crank_it_turns_only_there():
    level = dial("E .S@... ............")
    assert outcome(walk_to(level, None, 0)) == 2
    assert outcome(walk_to(level, 3, 2, 0)) == "won"
    assert 8 not in level.moves(level.begin())


def test_two_hunters_never_share_a_cell():
    assert places(play(board("E S#. M M"), ".."), "minotaur") == [2, 3]


def test_the_search_knows_when_a_level_can_no_longer_be_won():
    level = board("E . ? S .")
    assert Search(level).best(play(level, "<").state).cost == 2
    assert Search(level).best(play(level, "<>").state) is None
