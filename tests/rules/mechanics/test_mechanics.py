"""Each test is a map, some moves, and how it ends."""

from dataclasses import replace

import pytest

from game.making.proof import Proof
from game.rules.mechanics.fog import Fog
from game.rules.search import Search
from tests.support import drawn, play


def corridor(cells):
    return drawn(f"{'#' * (len(cells) + 2)}\n#{cells}#\n{'#' * (len(cells) + 2)}\n{'#' * (len(cells) + 2)}")


@pytest.mark.parametrize(
    ("cells", "moves", "cell", "cost", "ending"),
    [
        ("S.E", "^v<", 0, 0, ""),
        ("S.E", ">>>>", 2, 2, "won"),
        ("S.E", ">.z", 1, 2, ""),
        ("aSAE", ">>", 1, 0, ""),
        ("aSAE", "<>>>", 3, 4, "won"),
        ("aSAE", "<z>", 1, 1, ""),
        ("aSBEAb", "<>>", 1, 2, ""),
        ("S=.%~E", ">>>>>", 5, 1 + 2 + 4 + 6 + 2, "won"),
        ("S1#1E", ">", 2, 1, ""),
        ("S1#1.E", ">><", 1, 3, ""),
        ("S>.E", ">><", 2, 2, ""),
        ("S...*E", ">>>>", 4, 4, "trap"),
        ("S...*E", ">>>.>>", 5, 6, "won"),
        ("S...*E", ">>>>>z.>>", 5, 7, "won"),
        ("S*E", ">...", 1, 4, "trap"),
        ("S%*E", ">>.", 2, 7, ""),
        ("S%*E", ">>..", 2, 8, "trap"),
        ("S.PPE", ">>", 2, 2, "guard"),
        ("SPPE", ">", 1, 1, "guard"),
        ("ES....M", "..", 1, 2, ""),
        ("ES....M", "...", 1, 3, "minotaur"),
        ("ES.M", "<", 0, 1, "won"),
        ("aES.AM", "....", 2, 4, ""),
    ],
)
def test_a_walk_down_a_corridor(cells, moves, cell, cost, ending):
    run = play(corridor(cells), moves)
    assert (run.state.cell, run.cost, "won" if run.is_won else run.state.caught) == (cell, cost, ending)


def test_treasure_is_taken_once_and_put_back_by_undo():
    level = corridor("$S.E")
    assert [play(level, moves).tally.treasure for moves in ("<", "<><", "<z")] == [1, 1, 0]


def test_the_cheapest_route_is_not_the_shortest():
    level = drawn("""
        ######
        #S~~E#
        #====#
        ######
    """)
    assert (Proof(level).par, len(Proof(level).best.moves)) == (6, 5)


def test_the_minotaur_goes_sideways_first_and_sticks_behind_a_wall():
    level = drawn("""
        #########
        #S      #
        # ##### #
        # #   # #
        # # # # #
        #E  #M  #
        #########
    """)
    # Left is walled, so he goes up, then left, and there two walls hold him.
    assert [play(level, "." * turns).state.own[0][0] for turns in (0, 1, 2, 9)] == [10, 5, 5, 5]


def test_a_beetle_keeps_to_its_wall():
    level = drawn("""
        #########
        #S#W    #
        # # ### #
        #E#     #
        #########
    """)
    places = [level.markers(play(level, "." * turns).state)[-1].cell for turns in range(7)]
    assert places == [1, 2, 3, 7, 6, 5, 1]


def test_fog_shows_lines_of_sight_and_remembers():
    maze = drawn("""
        #########
        #S      #
        ####### #
        #       #
        # #######
        #      E#
        #########
    """)
    level = replace(maze, mechanics=(Fog(5),))
    seen = [
        {cell for cell in range(12) if play(level, moves).has_seen(cell)} for moves in ("", ">>>v", ">>>v^", ">>>vz")
    ]
    assert seen[0] == {0, 1, 2, 3, 7}
    assert seen[1] == seen[2] == set(range(9))
    assert 5 not in seen[3]


def test_a_hint_knows_when_only_undo_can_help():
    level = corridor(".<SE")
    assert Search(level).best(play(level, "<").state).cost == 2
    assert Search(level).best(play(level, "<<").state) is None
    assert Search(level).chart.can_lock_out


def test_the_thread_winds_in_and_dead_ends_are_marked():
    run = play(drawn("#######\n#S   E#\n### ###\n### ###\n#######"), ">v^")
    assert run.thread == [0, 1] and 3 in run.exhausted
    assert play(corridor("S1#1.E"), ">><").thread == [0, 1]
