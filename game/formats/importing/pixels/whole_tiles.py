"""A sharp picture in which every tile is the same whole number of pixels, as programs write their maps.

Such a picture needs no outer wall, and its tiles may be single pixels, so that it has no spacing to measure.
"""

import numpy as np
from PIL import Image

from game.formats.importing.pixels.ink import COLOURS, PLAIN
from game.formats.importing.pixels.lattice import Lattice
from game.formats.importing.pixels.outer_wall import rim_of
from game.formats.importing.pixels.pieces import Box, Indices
from game.formats.importing.pixels.sampling import Sampled, has_narrow_corridors
from game.maze.jit import Bytes, Flags

SMALLEST_DRAWING = 50  # pixels a side; anything smaller can only be tiles
_MOST_BANDS_OF_BLOCKS = 4  # across or down; a maze of 2x2 cells has five
_MOST_SHADES = 32  # a picture with more has been scaled or compressed


def _sharp_walls(image: Image.Image, colours: Bytes, wall: str) -> Flags | None:
    """The pixels of the colour named, or else the dark ones, or else the commonest colour. None if they are blurred."""
    if wall in COLOURS:
        return np.equal(colours, COLOURS.index(wall))
    grey, is_plain = np.asarray(image.convert("L")), colours == PLAIN
    walls: Flags = is_plain & (grey >= 128 if wall == "white" else grey < 128)
    if not walls.any() and not is_plain.all():
        is_paper = colours == colours.flat[grey.argmax()]
        walls = ~is_plain & (colours == np.bincount(colours[~is_plain & ~is_paper], minlength=1).argmax())
    dark, light = int(grey.min()), int(grey.max())
    is_blurred = is_plain & (grey > dark + (light - dark) // 4) & (grey < light - (light - dark) // 4)
    return walls if walls.any() and np.count_nonzero(is_blurred) <= np.count_nonzero(walls) / 50 else None


def _band_edges(walls: Flags) -> Indices:
    """The first row of each band of rows that are alike, and the end of the last."""
    return np.concatenate([[0], np.flatnonzero((walls[1:] != walls[:-1]).any(axis=1)) + 1, [len(walls)]])


def _has_outer_wall(walls: Flags) -> bool:
    """A block or two on open ground also fill most of the rim of their box, but they leave a corner of it empty."""
    has_corners = walls[:: max(1, len(walls) - 1), :: max(1, walls.shape[1] - 1)].all()
    is_intricate = min(len(_band_edges(walls)), len(_band_edges(walls.T))) > _MOST_BANDS_OF_BLOCKS + 1
    return bool(rim_of(walls).mean() > 2 / 3 and (has_corners or is_intricate))


def whole_tiles(image: Image.Image, colours: Bytes, wall: str, is_asked: bool) -> Sampled | None:
    """With `is_asked`, even a drawing in lines is read as tiles, which are then as small as they need to be."""
    walls = _sharp_walls(image, colours, wall)
    if walls is None or walls.all():
        return None
    rows, columns = np.flatnonzero(walls.any(axis=1)), np.flatnonzero(walls.any(axis=0))
    box = Box(rows[0], columns[0], rows[-1] + 1, columns[-1] + 1)
    if not _has_outer_wall(walls[box.slices]):
        box = Box(0, 0, *walls.shape)  # With no outer wall, white at the edge is floor.
    walls = walls[box.slices]
    down, across = _band_edges(walls), _band_edges(walls.T)
    scale = int(np.gcd.reduce(np.concatenate([down, across])))
    # A picture that was scaled by 7.5 has bands of 7 and 8 pixels, which have no common tile size.
    is_stretched = min(np.diff(down).min(), np.diff(across).min()) > scale
    has_long_runs = len(down) * len(across) < walls.size / 5
    floats_in_white = not rim_of(walls).any()  # as a round or hexagonal maze does
    is_drawn_in_lines = scale == 1 and min(walls.shape) > SMALLEST_DRAWING and (has_long_runs or floats_in_white)
    is_dense = has_narrow_corridors(walls) and (walls[1:] != walls[:-1]).mean() > 0.1
    is_photograph = scale == 1 and image.getcolors(_MOST_SHADES) is None and not is_dense
    if (is_stretched or is_photograph or is_drawn_in_lines) and not is_asked:
        return None
    row_edges, column_edges = (np.arange(start, end + 1, scale, dtype=float) for start, end in (box[::2], box[1::2]))
    tiles = walls[scale // 2 :: scale, scale // 2 :: scale]
    of_walls = colours[box.slices].flat[walls.argmax()]
    others = np.where(colours == of_walls, np.uint8(PLAIN), colours)
    lattice = Lattice(row_edges, column_edges, has_cells=False, is_exact=True)
    return Sampled(lattice, tiles, np.zeros_like(tiles), others)
