"""Why a picture could not be read."""

from enum import IntEnum

from game.errors import ClewError
from game.language import phrase, tr


class Failure(IntEnum):
    """In order of how far the reading got. Of several attempts, the one that got furthest has the truest cause."""

    NO_OUTER_WALL = 1
    NO_LATTICE = 2
    TOO_SMALL = 3
    UNCLEAR_WALL = 4
    LOST_LINES = 5
    OUTLINED_WALLS = 6
    SEVERAL_MAZES = 7


_WORDS = {
    Failure.NO_OUTER_WALL: phrase(
        "This picture has no upright rectangle of outer wall. "
        "Clew can't read a photograph, a tilted scan, a maze with an edge cut off, "
        "or one that is round, hexagonal or in another shape."
    ),
    Failure.NO_LATTICE: phrase(
        "Clew finds no plain walls or tiles in this picture that lie on an even square grid. "
        "It may be a photograph, or a maze of another shape."
    ),
    Failure.TOO_SMALL: phrase("The maze in this picture is too small or too blurred to make out. Use a larger copy."),
    Failure.UNCLEAR_WALL: phrase(
        "Clew can't tell wall from floor at row {row}, column {column} of this picture. "
        "Something is drawn over the maze there, or it is not a plain square maze."
    ),
    Failure.LOST_LINES: phrase(
        "Some of the walls seem to have been lost when this picture was shrunk. Use a larger copy."
    ),
    Failure.OUTLINED_WALLS: phrase(
        "The walls in this picture are outlined, as in a woven maze. Clew can't read bridges from a picture."
    ),
    Failure.SEVERAL_MAZES: phrase(
        "This picture has more than one maze, or a maze of several floors. Clew reads one at a time."
    ),
}


class UnreadablePictureError(ClewError):
    def __init__(self, failure: Failure, row: int = 0, column: int = 0) -> None:
        super().__init__(tr(_WORDS[failure], row=row, column=column))
        self.failure = failure
