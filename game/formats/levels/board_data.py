"""A board as it is stored. Unlike a level, it may be unfinished."""

from typing import Self

from game.errors import ClewError
from game.formats.level_data import LevelData
from game.formats.records import StoredRecord
from game.language import tr
from game.making.boards.assembly import kind_of
from game.making.boards.board import Board, check_board_size, fits, is_gap, is_paired
from game.making.boards.cropped_parts import CroppedParts
from game.making.boards.places import Place
from game.maze.shapes import make_shape
from game.rules.level import Level
from game.rules.mechanics import MECHANICS
from game.rules.placed import PlacedPiece


def _is_known(piece: PlacedPiece) -> bool:
    if piece.mechanic not in MECHANICS or piece.kind not in MECHANICS[piece.mechanic].kinds():
        return False
    return is_paired(piece) or piece.variant in kind_of(piece).variants


def _is_valid(board: Board) -> bool:
    grid, cut_pieces = board.grid, [piece for _, piece, _ in board.cropped.pieces]
    if not all(map(_is_known, (*board.pieces, *cut_pieces))) or not {*board.rules, *board.numbers} <= MECHANICS.keys():
        return False
    for name, settings in board.numbers.items():
        dials = MECHANICS[name].dials()
        if not all(dial in dials and dials[dial].low <= value for dial, value in settings.items()):
            return False
    return (
        all(fits(grid, piece) for piece in board.pieces)
        and all(is_gap(grid, gap) for gap in board.drawn)
        and all(is_gap(grid, pin) if pin.is_gap else pin.cell in range(grid.cells) for pin in board.pins)
    )


class BoardData(StoredRecord):
    maze: LevelData  # This holds only the maze. The mechanics are in `pieces`, `rules` and `numbers`.
    pieces: tuple[PlacedPiece, ...]
    rules: tuple[str, ...]  # the mechanics that have no pieces, such as fog
    numbers: dict[str, dict[str, int]]  # each mechanic's settings
    pins: tuple[Place, ...]
    drawn: tuple[tuple[int, int], ...]  # the walls and openings that the author set by hand
    offcuts: CroppedParts  # `Board.cropped`, under its stored name

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(
            maze=LevelData.of(Level(board.maze)),
            pieces=board.pieces,
            rules=tuple(sorted(board.rules)),
            numbers={name: dict(settings) for name, settings in board.numbers.items()},
            pins=tuple(sorted(board.pins)),
            drawn=tuple(sorted(board.drawn)),
            offcuts=board.cropped,
        )

    def board(self) -> Board:
        check_board_size(make_shape(self.maze.shape, self.maze.size).slots * self.maze.floors)
        rules, pins, drawn = frozenset(self.rules), frozenset(self.pins), frozenset(self.drawn)
        board = Board(self.maze.level().maze, self.pieces, rules, self.numbers, pins, drawn, self.offcuts)
        if not _is_valid(board):
            raise ClewError(tr("The draft is damaged: its pieces don't fit its maze."))
        return board
