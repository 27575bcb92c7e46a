"""A mechanic taken apart: the pieces that an author puts down one at a time, and the numbers that they can set."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Layer(IntEnum):
    GROUND = 0  # fills the cell and never changes
    FLOOR = 1
    ITEM = 2
    DOORWAY = 3  # between its cell and the one that it points at
    ACTOR = 4  # moves


class Form(Enum):
    """What a piece's cells mean."""

    CELL = auto()  # it stands on the first
    GAP = auto()  # it fills the open passage between two
    ARROW = auto()  # it fills that passage, and points from the first to the second
    BAND = auto()  # it runs along the wall between two, whether that is open or not
    ROUTE = auto()  # it starts on the first, and walks round them all


class Kind(NamedTuple):
    """One kind of piece. A place holds one piece of each layer."""

    layer: Layer
    form: Form = Form.CELL
    variants: range = range(1)
    works: str = ""  # the kind that it opens or leads to, among those of its own variant if it has several
    faces: bool = False  # on a cell, it may have a second: the one that it steps to first
    behind: str = ""  # a sentence for when it lies beyond what it opens
    in_the_way: str = ""  # a sentence for when it alone stops a win, if there is more to say than that
    is_single: bool = False  # a level holds only one, so putting another down moves it


class PlacedPiece(NamedTuple):
    """One piece. Where a kind works its own kind, pieces come in twos, and the variant only tells the pairs apart."""

    mechanic: str
    kind: str
    cells: tuple[int, ...]
    variant: int = 0
    is_decoy: bool = False  # it is meant to have no partner


class Dial(NamedTuple):
    """A number that an author can set. One that runs from 0 to 1 is a switch."""

    low: int
    high: int
    usual: int


def cells_of(pieces: Iterable[PlacedPiece], kind: str) -> tuple[int, ...]:
    """Where each piece of this kind stands."""
    return tuple(piece.cells[0] for piece in pieces if piece.kind == kind)


def unmatched(pieces: Sequence[PlacedPiece], causes: Mapping[str, str]) -> dict[PlacedPiece, str]:
    """The pieces that lack a partner of the same variant, each with the sentence given for its kind."""
    present = {(piece.kind, piece.variant) for piece in pieces}
    lacking = [piece for piece in pieces if any((kind, piece.variant) not in present for kind in causes)]
    return {piece: causes[piece.kind] for piece in lacking}
