"""The arrow keys alone can put a tool anywhere that a mouse can."""

import pytest

from game.drawing.cursor import ToolCursor
from game.drawing.tools import MOVE, START, WALL
from game.editor.document import EditorDocument
from game.making.boards.board import Board
from game.making.boards.places import Place, PlaceKind, gaps_round
from game.maze import SHAPES
from game.shell.input.actions import DIRECTIONS


@pytest.mark.slow
@pytest.mark.parametrize("tool", [WALL, MOVE, START], ids=lambda tool: tool.name)
@pytest.mark.parametrize("kind", SHAPES.values(), ids=SHAPES)
def test_the_arrows_reach_every_place(kind, tool):
    board = Board.blank(kind(*kind.size_for(40, 1)))
    cursor = ToolCursor(EditorDocument(board))
    cursor.tool, cursor.is_moved_by_keys = tool, True
    reached, waiting = {cursor.place: cursor.point}, [cursor.point]
    for point in waiting:
        for heading in DIRECTIONS.values():
            cursor.point = point
            cursor.step(heading)
            if cursor.place not in reached:
                reached[cursor.place] = cursor.point
                waiting.append(cursor.point)
    cells = {Place(cell) for cell in range(board.grid.cells)}
    gaps = {gap.either_way for place in cells for gap in gaps_round(board.grid, place.cell)}
    wanted = {PlaceKind.CELL: cells, PlaceKind.GAP: gaps, PlaceKind.EITHER: cells | gaps}[tool.aim]
    assert wanted <= {place.either_way for place in reached}
