"""A level, with what is printed alongside it."""

import zlib
from dataclasses import dataclass, field
from functools import cached_property

from game.making.proof import Proof
from game.printing.illustrations.pairs import PICTURE_PAIRS, PicturePair
from game.printing.pages.wall_changes import WallChanges
from game.rules.level import Level


@dataclass(frozen=True)
class PrintItem:
    level: Level
    code: str = ""
    name: str = ""  # This replaces the maze's number in a book.
    proof: Proof | None = None  # If there is a proof, the par is printed.
    path: tuple[int, ...] = ()  # These are the cells of a caller's own path, to be drawn on the maze.
    visits: tuple[int, ...] = field(default=(), kw_only=True)  # These cells are tinted in this order.
    wall_changes: WallChanges | None = field(default=None, kw_only=True)  # These are for an animation only.
    known_win: tuple[int, ...] = ()  # These moves are the answer if the search gives up.
    shows_rules: bool = field(default=True, kw_only=True)  # A book gives its rules once, at the front.
    letter_cells: tuple[int, ...] = field(default=(), kw_only=True)  # These spell a name, and are tinted.
    picture_turn: int | None = field(default=None, kw_only=True)  # The mazes of a book take the pictures in turn.

    @cached_property
    def answer(self) -> list[int]:
        return (self.proof or Proof(self.level, self.known_win)).best.moves

    @property
    def pictures(self) -> PicturePair:
        """The pictures for its ends, on a child's page. A maze that is printed alone gets them by its walls."""
        turn = self.picture_turn
        if turn is None:
            turn = zlib.crc32(self.level.maze.passages.tobytes())
        return PICTURE_PAIRS[turn % len(PICTURE_PAIRS)]
