"""The editor's tools that mean something to a solver.

Slow ground is a cost here, and not a piece as it is in the editor, since the Lab's mazes can be too large for any rule.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.drawing import tools
from game.drawing.tools import Tool
from game.lab.slow_ground import is_slow, with_ground
from game.language import phrase
from game.making.boards.board import Board
from game.making.boards.places import Place, PlaceKind


class CostedBoard(Board):
    """A board with no pieces, whose maze may have costs."""

    def is_same(self, other: Board) -> bool:
        ours, theirs = (1 if board.maze.costs is None else board.maze.costs for board in (self, other))
        return super().is_same(other) and bool(np.all(ours == theirs))


def _paint(board: Board, stroke: Sequence[Place]) -> Board:
    """Paint slow ground, or clear it if the stroke begins on slow ground."""
    is_painting = not is_slow(board.maze, stroke[0].cell)
    return replace(board, maze=with_ground(board.maze, [place.cell for place in stroke], is_painting))


def _rub_out(board: Board, stroke: Sequence[Place]) -> Board:
    board = tools.RUB_OUT.apply(board, [place for place in stroke if place.is_gap])
    slow = [place.cell for place in stroke if not place.is_gap and is_slow(board.maze, place.cell)]
    return replace(board, maze=with_ground(board.maze, slow, False)) if slow else board


SLOW_GROUND = Tool(
    "slow-ground",
    phrase("Slow ground"),
    phrase("Drag to paint slow ground, or to clear it."),
    "pencil",
    PlaceKind.CELL,
    _paint,
)
RUB_OUT = replace(tools.RUB_OUT, help=phrase("Drag over walls and slow ground to rub them out."), act=_rub_out)
TOOLS = (tools.WALL, RUB_OUT, tools.START, tools.EXIT, SLOW_GROUND)
