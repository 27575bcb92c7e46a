"""What happened in a move, for the UI to show and sound."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.maze import NONE


class PlayerEvent(Enum):
    """What can happen to the player in any level. A mechanic has an enum of its own for the rest."""

    STEP = auto()
    JUMP = auto()  # taken from the cell that they stepped into to another
    BUMP = auto()  # into a wall
    BARRED = auto()  # by a mechanic, whose place in the level is the variant
    CAUGHT = auto()
    UNDO = auto()


class Event(NamedTuple):
    kind: Enum
    cell: int
    variant: int = 0  # which of its kind, where that matters
    source: int = NONE  # where it came from, if something moved


_ARRIVALS = (PlayerEvent.STEP, PlayerEvent.JUMP, PlayerEvent.UNDO)


def cells_entered(events: Iterable[Event]) -> list[int]:
    """Where the player went, in order. A jump gives both its ends."""
    return [event.cell for event in events if event.kind in _ARRIVALS]
