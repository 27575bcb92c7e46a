from dataclasses import replace

import pytest

from game.errors import ClewError
from game.making.boards.board import Board
from game.making.boards.places import Place
from game.making.proof import Proof
from game.making.puzzles import winnable
from game.making.puzzles.winnable import WinnableBoards
from game.maze.shapes import make_shape
from game.rules.level import Level
from game.rules.mechanics.plates import Plates
from game.rules.mechanics.thread import Thread


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    monkeypatch.setattr(winnable, "_WORK_PER_ROUND", 30_000)
    monkeypatch.setattr(winnable, "_WORK_AFTER_A_WIN", 5000)


def suggestions(board):
    *_, last = WinnableBoards(board, 1).run()
    assert last.original.par is None
    return last.suggestions


def plate_in_a_dead_end():
    maze = Board.blank(make_shape("square", (4, 4))).with_walls([(2, 3), (11, 15)], True).maze.with_ends(0, [15])
    return Board.of(Level(maze).plus(Thread()).plus(Plates(((3, 0),), ((14, 15, 0),))))


def test_each_suggestion_is_one_change_that_can_be_won():
    found = suggestions(plate_in_a_dead_end())
    assert [one.changes.total for one in found] == [1, 1, 1]
    assert [Proof(one.board.level()).par for one in found] == [one.par for one in found]


def test_it_keeps_the_gate_of_use_and_does_not_open_a_way_round_it():
    assert suggestions(plate_in_a_dead_end())[0].changes.openings == [(2, 3)]


def test_changes_are_combined_where_no_single_one_is_enough_and_pins_are_left_alone():
    corridor = Board.blank(make_shape("square", (5, 1))).with_ends(0, [4]).with_walls([(0, 1), (2, 3)], True)
    (found,) = suggestions(replace(corridor, pins=frozenset({Place(0), Place(4)})))
    assert found.changes == ([], [(0, 1), (2, 3)], [])


def test_a_board_that_can_be_won_is_refused():
    with pytest.raises(ClewError, match="already be won"):
        WinnableBoards(Board.blank(make_shape("square", (3, 3))), 1)
