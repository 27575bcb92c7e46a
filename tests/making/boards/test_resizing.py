from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ClewError
from game.formats.level_data import fingerprint
from game.making.boards.board import Board, walls_of
from game.making.boards.resizing import Side, resized, sides_of, with_outline
from game.maze import SHAPES
from game.maze.outlines import OUTLINES
from tests.making.boards.support import blank, mechanic, scribbled, use


def work_in(board):
    return fingerprint(board.partial_level), board.pieces, board.pins, board.drawn, board.faults


@given(scribbled(), st.data())
def test_resizing_and_going_back_loses_nothing(board, data):
    changes = data.draw(st.lists(st.tuples(st.sampled_from(sides_of(board)), st.integers(-3, 2)), max_size=4))
    changed, made = board, []
    for side, by in changes:
        with suppress(ClewError):
            changed = resized(changed, side, by)
            made.append((side, by))
        assert len(set(changed.ends)) == len(changed.ends) >= 2
        changed.maze.check_passages()
    for side, by in reversed(made):
        changed = resized(changed, side, -by)
    assert work_in(changed) == work_in(board)


@given(scribbled(), st.data())
def test_growing_keeps_everything_in_place(board, data):
    grown = resized(board, data.draw(st.sampled_from(sides_of(board))), 1)

    def picture(board):
        cells = [
            *board.ends,
            *(cell for piece in board.pieces for cell in piece.cells),
            *np.ravel(walls_of(board.maze)),
        ]
        return np.sort(board.grid.centres([int(cell) for cell in cells]) - board.grid.centre(board.maze.start), axis=0)

    assert np.allclose(picture(grown), picture(board))


@given(scribbled(), st.sampled_from(list(OUTLINES)))
def test_an_outline_can_be_taken_off_again(board, outline):
    whole = cut = with_outline(board, "")
    with suppress(ClewError):
        cut = with_outline(whole, outline)
    assert work_in(with_outline(cut, "")) == work_in(whole)


def test_what_was_cut_comes_back_beside_what_was_drawn_meanwhile():
    small = resized(use(use(blank(), "portal", 4, 9), "wall", (3, 4)), Side.RIGHT, -1)
    assert small.ends == (0, 15) and not small.pieces
    board = resized(use(small, "portal", 1, 2), Side.RIGHT, 1)
    assert mechanic(board, "portals").pairs == ((4, 9), (1, 2)) and board.is_wall((3, 4)) and board.ends == (0, 19)


def test_an_end_that_is_moved_meanwhile_stays_where_it_was_put():
    small = use(use(resized(blank(), Side.BOTTOM, -1), "exit", 2), "start", 14)
    assert resized(small, Side.BOTTOM, 1).ends == (14, 2)


def test_an_exit_on_the_rim_of_a_round_board_moves_straight_inward():
    board = use(blank("polar", (2, 2)), "exit", 11)
    assert resized(board, Side.RINGS, -1).ends == (0, 3)


def test_a_cell_is_cut_out_and_put_back_with_what_was_on_it():
    board = use(use(blank(), "treasure", 7), "pin", 7)
    cut = use(board, "outline", 7, 8)
    assert cut.maze.cells == 18 and not cut.pieces
    assert work_in(use(cut, "outline", 8, 7)) == work_in(board)


@pytest.mark.parametrize(
    ("side", "by"), [(Side.LEFT, -1), (Side.TOP, -1), (Side.RINGS, 1), (Side.FLOORS, 20), (Side.RIGHT, 70_000)]
)
def test_an_impossible_size_is_refused(side, by):
    with pytest.raises(ClewError):
        resized(blank(size=(2, 1)), side, by)


def test_an_exit_that_is_cut_off_twice_goes_back_by_the_same_cells():
    boards = [Board.blank(SHAPES["square"](8, 4))]
    for by in (-1, -2, 2, 1):
        boards.append(resized(boards[-1], Side.RIGHT, by))
    assert [board.ends for board in boards[3:]] == [boards[1].ends, boards[0].ends]
