"""Boards to edit, and edits to make."""

from contextlib import suppress

from hypothesis import strategies as st

from game.drawing.tools import tools_by_name
from game.errors import ClewError
from game.making.boards.board import Board
from game.making.boards.places import Place, PlaceKind, gaps_round
from game.maze import SHAPES


def blank(shape="square", size=(5, 4), **options):
    return Board.blank(SHAPES[shape](*size), **options)


def places(*positions):
    return [Place(*position) if isinstance(position, tuple) else Place(position) for position in positions]


def use(board, tool, *positions):
    """A position is a cell, or a pair of them for a gap."""
    return tools_by_name(board.grid.shape)[tool].apply(board, places(*positions))


def mechanic(board, name):
    return next(one for one in board.level().mechanics if one.name == name)


def any_stroke(board, random):
    """A tool, and a wander for it to make."""
    tool = random.choice(list(tools_by_name(board.grid.shape).values()))
    grid = tool.grid_of(board)
    cell, stroke = random.randrange(grid.cells), []
    if board.pieces and tool.aim is PlaceKind.EITHER and random.random() < 0.7:
        cell = random.choice(board.pieces).cells[0]
    for _ in range(random.choice((1, 1, 2, 4))):
        gap = random.choice(list(gaps_round(grid, cell)) or [Place(cell)])
        stroke += [Place(cell), gap][random.random() < 0.2 :]
        cell = max(gap.toward, 0)
    return tool, stroke


@st.composite
def scribbled(draw, strokes=25):
    """On any shape, with any tools, and seldom finished."""
    shape, random = draw(st.sampled_from(list(SHAPES))), draw(st.randoms(use_true_random=True))
    random.seed(draw(st.integers(0, 10**6)))
    board = blank(shape, SHAPES[shape].size_for(30, 1.3), floors=draw(st.sampled_from((1, 1, 2))))
    for _ in range(strokes):
        tool, stroke = any_stroke(board, random)
        with suppress(ClewError):
            board = tool.apply(board, stroke)
    return board
