"""Trying each rectangle in a picture, with each kind of lattice, until one explains what is drawn inside it."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from game.formats.importing.pixels.failures import Failure, UnreadablePictureError
from game.formats.importing.pixels.ink import Ink
from game.formats.importing.pixels.lattice import Lattice, PictureSide, even_tiles, tile_lattice
from game.formats.importing.pixels.outer_wall import outer_walls, rim_of
from game.formats.importing.pixels.pieces import Box, InkPieces, pieces_in, runs_of
from game.formats.importing.pixels.sampling import Sampled, beside, has_narrow_corridors, sample_cells, sample_tiles
from game.formats.importing.pixels.wall_lines import cell_lattice, small_lattices
from game.maze.jit import Flags

_MOST_RUNS = 12_000_000  # as many as the largest maze has. More is the grain of a photograph
_LEAST_SHARE = 0.25  # a rectangle whose sides are less than this share of the largest one's is only an ornament


def _wall_pixels(labels: np.ndarray) -> Iterator[Flags]:
    """First only the ink that is joined to the outer wall, which leaves out letters and a solution. Then all of it."""
    rim = rim_of(labels, 2)
    is_joined = np.bincount(rim, minlength=labels.max() + 1) > len(rim) / 25
    is_joined[0] = False
    if is_joined.any():
        yield (joined := is_joined[labels])
        if np.count_nonzero(joined) < np.count_nonzero(labels):
            yield labels > 0


def _lattices(ink: Ink, labels: np.ndarray, box: Box) -> Iterator[Lattice]:
    wall_pixels = list(_wall_pixels(labels))
    for find_lattice in (cell_lattice, tile_lattice):
        for is_wall in wall_pixels:
            if lattice := find_lattice(ink.darkness, is_wall, box):
                yield lattice


def _is_sound(found: Sampled) -> bool:
    """Whether it is drawn as a maze is. Any drawing fits a lattice that is fine enough."""
    walls, marks = found.walls, found.marks.sum()
    if not found.lattice.has_cells:
        return bool(walls[1:-1, 1:-1].any() and has_narrow_corridors(walls) and marks <= walls.size / 4)
    is_bare = beside(walls)[2:-1:2, 2:-1:2] == 0  # the corners of cells that no wall meets
    is_sparse = is_bare.sum() > 2 + is_bare.size / 3
    return bool(marks <= 2 + walls.size / 8 and (found.lattice.is_exact or not is_sparse))


def _sides(walls: Flags) -> list[Flags]:
    return [walls[0], walls[-1], walls[:, 0], walls[:, -1]]


def _is_walled(found: Sampled) -> bool:
    """Whether every side is outer wall. A box that took in a title has a side with none."""
    sides = [side[1::2] if found.lattice.has_cells else side for side in _sides(found.walls)]
    return rim_of(found.walls).mean() > 0.6 and all(side.mean() > 0.3 or len(side) < 3 for side in sides)


def _furthest(failures: list[UnreadablePictureError]) -> UnreadablePictureError:
    return max(failures, key=lambda error: error.failure)


def _read_box(ink: Ink, pieces: InkPieces, box: Box) -> Sampled:
    labels = pieces.labels[box.slices]
    if ink.has_colours:
        ink = ink.without_floor_colours(box)
        labels = pieces_in(ink.is_drawn[box.slices]).labels
    failures = [UnreadablePictureError(Failure.NO_LATTICE)]
    for lattice in _lattices(ink, labels, box):
        try:
            found = (sample_cells if lattice.has_cells else sample_tiles)(ink, lattice)
        except UnreadablePictureError as error:
            failures.append(error)
            continue
        if _is_sound(found) and _is_walled(found):
            return found
    if _furthest(failures).failure == Failure.LOST_LINES:  # A coarser lattice would hide that.
        raise _furthest(failures)
    for lattice in small_lattices(ink.darkness, labels > 0, box):
        with suppress(UnreadablePictureError):
            found = sample_cells(ink, lattice, may_have_route=False)
            # This lattice was not measured, so it has to explain everything but the letters at the ends.
            if _is_sound(found) and [len(gap) for gap in found.gaps] == [1, 1] and not found.stray_marks.any():
                return found
    raise _furthest(failures)


def _open_map(ink: Ink, pieces: InkPieces) -> Sampled | None:
    """A map of tiles with no outer wall, which fills its picture."""
    whole = Box(0, 0, *ink.darkness.shape)
    edges_reached = np.equal(pieces.box_round(pieces.sizes > 0), whole).sum()
    if edges_reached >= 3 and rim_of(ink.is_drawn).mean() < 2 / 3:
        plain = ink.without_floor_colours(whole)
        shade = float(plain.darkness.max())
        with suppress(UnreadablePictureError):
            tiles = even_tiles(plain.darkness > shade / 2, whole, shade)
            if tiles and _is_sound(found := sample_tiles(plain, tiles)) and not found.marks.any():
                # A margin may have grain that reaches the edges, but it has no walls there.
                return found if sum(side.any() for side in _sides(found.walls)) >= 3 else None
    return None


def _is_frame(found: Sampled) -> bool:
    """A rectangle with no gap, and no wall joined to it, may lie on the lattice of the maze inside it by chance."""
    return not found.gaps and not rim_of(found.walls[1:-1, 1:-1]).any()


def _holds_all_walls(ink: Ink, box: Box, frame: Lattice) -> bool:
    inside = frame.box.grown(-round(frame.spacing / 2))
    return bool(np.count_nonzero(ink.is_drawn[box.slices]) > 0.8 * np.count_nonzero(ink.is_drawn[inside.slices]))


def _is_only_part(ink: Ink, pieces: InkPieces, found: Sampled, box: Box, larger: Box) -> bool:
    """Whether this is just a room or one side of the larger maze that could not be read, and not what a frame holds."""
    if larger.surrounds(box):
        on_rim = np.unique(rim_of(pieces.labels[larger.slices], 2))
        is_frame = np.isin(pieces.labels[larger.slices], on_rim[on_rim > 0])
        # A frame has a clear rectangle inside it, though its corners may be round.
        rows, columns = (np.flatnonzero(is_frame.mean(axis=axis) < 0.9) for axis in (1, 0))
        if not (len(rows) and len(columns)):
            return True
        inset = 1 + larger.span // 60
        return bool(is_frame[rows[0] + inset : rows[-1] - inset, columns[0] + inset : columns[-1] - inset].any())
    # The other side of a route that runs straight across is a long wall, one corridor away.
    spacing = found.lattice.spacing * (1 if found.lattice.has_cells else 2)
    near = np.zeros_like(ink.is_drawn)
    near[box.grown(round(1.1 * spacing) + 1).slices] = True
    near[box.grown(2).slices] = False
    near = (near & ink.is_drawn)[larger.slices]
    return any((ends - starts > 1.9 * spacing).any() for _, starts, ends in (runs_of(near), runs_of(near.T)))


def _is_shaped(ink: Ink, found: Sampled) -> bool:
    """Whether the maze lacks a corner of the rectangle, or has walls that go on beyond it, as a cropped one does."""
    lattice = found.lattice
    if len(found.gaps) > 2:
        is_drawn, near = ink.is_drawn[lattice.box.slices], 1 + round(lattice.spacing / 4)
        if not all(is_drawn[::down, ::along][:near, :near].any() for down in (1, -1) for along in (1, -1)):
            return True
    reach, stubs = round(0.6 * lattice.spacing), 0
    for side in PictureSide if lattice.has_cells else ():
        outside, edges = lattice.beyond(ink.is_drawn, side)
        if len(outside) > 1 + reach / 5:
            goes_on = np.atleast_1d(outside[:reach, ((edges[:-1] + edges[1:]) / 2).astype(int)].all(axis=0))
            stubs += int(goes_on[::2].sum()) if goes_on[1::2].mean() < 0.5 else 0  # and not a dark page all round
    return stubs > 1


def _walled_maze(ink: Ink, pieces: InkPieces) -> Sampled:
    failures = [UnreadablePictureError(Failure.NO_OUTER_WALL)]
    passed_over: list[Box] = []
    framed: Sampled | None = None
    for box in outer_walls(pieces):
        if box.span < _LEAST_SHARE * pieces.spans.max():
            continue
        try:
            found = _read_box(ink, pieces, box)
        except UnreadablePictureError as error:
            failures.append(error)
        else:
            if _is_shaped(ink, found):
                failures.append(UnreadablePictureError(Failure.NO_OUTER_WALL))
            elif _is_frame(found):
                framed = framed or (found if found.lattice.is_exact else None)
            elif framed and (len(found.gaps) != 2 or not _holds_all_walls(ink, box, framed.lattice)):
                return framed  # It is a maze with a corridor all round, and this is one of its rooms.
            elif not any(_is_only_part(ink, pieces, found, box, larger) for larger in passed_over):
                return found
        passed_over.append(box)
    if not framed:
        raise _furthest(failures)
    return framed


def _has_second_maze(ink: Ink, pieces: InkPieces, found: Sampled) -> bool:
    # Two mazes that happen to be whole cells apart were read as one, with a clear lane between them.
    has_lane = any((~walls[::2, 1::2].any(axis=0)).any() for walls in (found.walls, found.walls.T))
    if found.lattice.has_cells and has_lane and len(found.gaps) >= 4:
        return True
    box = found.lattice.box
    tops, lefts, bottoms, rights = pieces.boxes.T
    is_outside = (tops >= box.bottom) | (bottoms <= box.top) | (lefts >= box.right) | (rights <= box.left)
    for other in outer_walls(pieces, is_outside & (pieces.sizes > 0)):
        is_alike = np.allclose(np.subtract(other[2:], other[:2]), np.subtract(box[2:], box[:2]), rtol=0.1)
        if is_alike:  # even if it can't be read
            return True
        with suppress(UnreadablePictureError):
            if other.span > _LEAST_SHARE * box.span and _read_box(ink, pieces, other).walls.size > 5 * 5:
                return True
    return False


def find_maze(ink: Ink) -> Sampled:
    if not 0 < np.count_nonzero(ink.is_drawn[:, 1:] != ink.is_drawn[:, :-1]) <= 2 * _MOST_RUNS:
        raise UnreadablePictureError(Failure.NO_OUTER_WALL)
    pieces = pieces_in(ink.is_drawn)
    found = _open_map(ink, pieces) or _walled_maze(ink, pieces)
    if _has_second_maze(ink, pieces, found):
        raise UnreadablePictureError(Failure.SEVERAL_MAZES)
    return found
