"""A picture or a name that gives a maze its outline, on cells of any shape."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from game.errors import ClewError
from game.language import tr
from game.making.recipes.corridors import joined
from game.maze.ends import Ends
from game.maze.jit import Flags
from game.maze.masks import fit_mask, pieces_of, sampled
from game.maze.shapes.base import Shape, Size

_USUAL_CELLS, _MAX_USUAL_CELLS = 400, 1600  # These include the empty cells round the picture.
_USUAL_FILLED = 240
# These multiply `fewest_cells`. Rings need more, because they make straight strokes ragged.
_EASILY_READ, _EASILY_READ_IN_RINGS, _READ_BY_A_CHILD = 3, 10, 1.6
_UNNOTICED_STRETCH = 1.1
_LARGEST_SPECK = 2  # cells
_ROOMY_LINE = 1.5  # A line that is fewer cells wide than this is only a corridor, so it is taken for an outline.


def cropped(picture: Flags) -> Flags:
    rows, columns = np.flatnonzero(picture.any(axis=1)), np.flatnonzero(picture.any(axis=0))
    return picture[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def _centred(picture: Flags, width: float, height: float) -> Flags:
    above, beside = (
        max(0, round((room - side) / 2)) for room, side in zip((height, width), picture.shape, strict=True)
    )
    return np.pad(picture, ((above, above), (beside, beside)))


@dataclass(frozen=True, eq=False)
class Silhouette:
    picture: Flags  # in rows, with no margin
    as_drawn: Flags | None = None  # the picture with its margins, if it is simply dark on a light ground
    is_stretched: bool = False  # to whatever size it is given
    fewest_cells: int = 0  # the smallest grid on which it can be read, including the empty cells round it
    detail: float = _EASILY_READ  # The usual size has this many times the fewest cells.
    ends: Ends = Ends.OUTSIDE  # the placing of the start and the exit that suits it
    line_width: float = 1  # as a share of the side of `as_drawn`, if that is in thin lines

    @property
    def aspect(self) -> float:
        height, width = self.picture.shape
        return float(width / height)

    def stretched(self) -> Self:
        return replace(self, is_stretched=True)

    def simplified(self) -> Self:
        return replace(self, detail=_READ_BY_A_CHILD)

    def size_for(self, shape: type[Shape], cells: int) -> Size:
        """Choose a size with about this many cells, including the empty ones, or more if the picture needs them."""
        cells = max(cells, self.fewest_cells)
        if shape.in_rings:  # Most of the circle lies empty round a long picture.
            cells = round(cells * (self.aspect + 1 / self.aspect) / 2)
        return shape.size_for(cells, self.aspect)

    def can_be_read_on(self, shape: Shape) -> bool:
        return not self.fewest_cells or shape.width >= self.size_for(type(shape), self.fewest_cells)[0]

    def usual_size(self, shape: type[Shape]) -> Size:
        if self.fewest_cells:
            detail = _EASILY_READ_IN_RINGS if shape.in_rings else self.detail
            return self.size_for(shape, round(detail * self.fewest_cells))
        cells = round(_USUAL_FILLED / self.picture.mean())
        return self.size_for(shape, min(max(cells, _USUAL_CELLS), _MAX_USUAL_CELLS))

    def size_within(self, shape: type[Shape], longest: int) -> Size:
        """Choose a size in the picture's proportions, with this many cells on its longer side."""
        if shape.in_rings:
            return longest, longest
        across, down = shape(100, 100).extent
        columns_for_a_row = self.aspect * down / across
        if columns_for_a_row >= 1:
            return longest, max(2, round(longest / columns_for_a_row))
        return max(2, round(longest * columns_for_a_row)), longest

    def _with_margins(self, shape: Shape, part: Flags) -> Flags:
        """Pad the picture, or a part of it, so that it keeps its proportions when it is stretched over the shape."""
        height, width = self.picture.shape
        if shape.in_rings:
            rows, columns = np.nonzero(self.picture)
            diameter = 2 * np.hypot(rows + 0.5 - height / 2, columns + 0.5 - width / 2).max()
            return _centred(part, diameter, diameter)
        room = shape.extent[0] / shape.extent[1]
        if self.is_stretched or abs(math.log(room / self.aspect)) < math.log(_UNNOTICED_STRETCH):
            return part
        return _centred(part, height * room, width / room)

    def covered(self, shape: Shape, part: Flags) -> Flags:
        """Return the slots that this part of the picture covers, without specks. They may be in several pieces."""
        keep = sampled(shape, self._with_margins(shape, part))
        labels = pieces_of(shape, keep)[keep]
        keep[keep] = np.bincount(labels)[labels] > _LARGEST_SPECK
        return keep

    def fitted(self, shape: Shape) -> Flags:
        """Return the slots of the shape that the picture covers, joined into one piece."""
        has_room = self.line_width * math.sqrt(shape.slots) >= _ROOMY_LINE
        if self.is_stretched and self.as_drawn is not None and has_room:
            with suppress(ClewError):  # This comes first, so that a picture goes on giving the same maze.
                return fit_mask(shape, self.as_drawn)
        with suppress(ClewError):
            return fit_mask(shape, self._with_margins(shape, self.picture))
        keep = self.covered(shape, self.picture)
        if not keep.any():
            raise ClewError(tr("The mask leaves no room for a maze at {label}. Use a larger size.", label=shape.label))
        return joined(shape, keep)
