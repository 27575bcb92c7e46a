"""What a board has lost by shrinking, kept so that growing gives it back."""

from dataclasses import dataclass

from game.rules.placed import Placed

Spot = tuple[int, int, int]  # floor, row and column, which stay the same as a board changes size
Spots = tuple[Spot, ...]


@dataclass(frozen=True)
class Offcuts:
    origin: tuple[int, int] = (0, 0)  # the row and the column of the board's first slot
    walls: tuple[Spots, ...] = ()
    drawn: tuple[Spots, ...] = ()
    pins: tuple[Spots, ...] = ()
    stairs: tuple[Spots, ...] = ()
    gone: tuple[tuple[int, int], ...] = ()  # the row and the column of each slot that the outline left out
    pieces: tuple[tuple[int, Placed, Spots], ...] = ()  # each with its place in the order of pieces, and its cells
    ends: tuple[tuple[Spot, Spot | None], ...] = ()  # where an end belongs, and where it stands meanwhile
