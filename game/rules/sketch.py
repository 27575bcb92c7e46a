"""A level as letters on a maze: what an author draws, and what the puzzle search rearranges."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.errors import ClewError
from game.maze import Maze

Gap = tuple[int, int]  # two neighbouring cells, the lower first


def gap_between(cell: int, other: int) -> Gap:
    return (cell, other) if cell < other else (other, cell)


class MisdrawnError(ClewError):
    """A mistake at one cell of a sketch. Whoever read it from a file adds the line and the column."""

    def __init__(self, cell: int, cause: str) -> None:
        super().__init__(cause)
        self.cell = cell


@dataclass(frozen=True, eq=False)
class Sketch:
    maze: Maze
    letters: Mapping[int, str] = field(default_factory=dict)  # on cells
    gap_letters: Mapping[Gap, str] = field(default_factory=dict)  # in open passages

    def cells(self, letter: str) -> list[int]:
        """The cells that have these letters, in reading order."""
        return sorted(cell for cell, drawn in self.letters.items() if drawn == letter)

    def gaps(self, letter: str) -> list[Gap]:
        return sorted(gap for gap, drawn in self.gap_letters.items() if drawn == letter)
