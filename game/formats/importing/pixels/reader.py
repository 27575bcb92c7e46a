"""A picture of a square maze as a rectangle of signs: one for each tile, or for each wall and cell.

1. `ink`: measure how much darker than the paper each pixel is. Faint ink and colours are not wall.
2. `outer_wall`: among the connected pieces of ink, find a rectangle of wall. Captions and arrows are outside it.
3. `wall_lines` and `lattice`: from the spacing of the walls inside it, find how many cells or tiles it has.
4. `sampling`: look at every place where a wall could be. Each must be wholly wall or plainly open.
5. `ends`: find the start and the exit, and ask about anything else that is drawn in the maze.

`search` tries steps 2 to 4 until a lattice explains the picture. If none does, the picture is refused, because a
wrong maze is worse than none. A sharp map of `whole_tiles` needs none of this, and may have no outer wall.
"""

from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image

from game.errors import ClewError
from game.formats.importing.find_grid import FoundMaze
from game.formats.importing.options import ReadOptions
from game.formats.importing.pixels.ends import arrows_at_gaps, ask_which_gaps, dots_in, ends_at_dots, marks_as_ends
from game.formats.importing.pixels.failures import Failure, UnreadablePictureError
from game.formats.importing.pixels.ink import COLOURS, PLAIN, colours_in, ink_of, on_paper
from game.formats.importing.pixels.outer_wall import rim_of
from game.formats.importing.pixels.sampling import Sampled, has_narrow_corridors
from game.formats.importing.pixels.search import find_maze
from game.formats.importing.pixels.whole_tiles import SMALLEST_DRAWING, whole_tiles
from game.formats.importing.sign_meanings import SignRoles
from game.formats.maps.reader import Note
from game.formats.maps.sign_grid import MAX_CHARACTERS, SignGrid, Spot
from game.formats.pictures import read_picture
from game.language import tr
from game.maze.jit import Bytes

SUFFIXES = (".png", ".gif", ".bmp", ".pbm", ".pgm", ".ppm", ".tif", ".tiff", ".webp", ".jpg", ".jpeg", ".svg")
MAX_PIXELS = 50_000_000

_Reading = tuple[Sampled, dict[str, Spot]]  # the maze, and the gaps that its arrows mark


def _measured(image: Image.Image, colours: Bytes, wall: str) -> _Reading:
    ink = ink_of(image, colours, wall)
    found = find_maze(ink)
    return found, arrows_at_gaps(ink.is_drawn, found)


def _light_on_dark(image: Image.Image, colours: Bytes, may_be_closed: bool) -> _Reading | None:
    """Light walls on a dark ground, unless that could as well be a dark outer wall round light corridors."""
    grey = np.asarray(image.convert("L"))
    is_light = grey > (int(grey.min()) + int(grey.max())) // 2
    if rim_of(is_light).mean() > 0.02 or is_light.mean() > 0.5:
        return None
    with suppress(UnreadablePictureError):
        found, _ = reading = _measured(image, colours, "white")
        has_margin = min(found.lattice.box[:2]) > 1.5 * found.lattice.spacing
        has_ends = len(found.gaps) == 2 or (may_be_closed and found.lattice.is_thin and not found.gaps)
        if has_ends and (found.lattice.is_thin or has_margin):
            return reading
    return None


def _explains_more(found: Sampled, tiles: Sampled) -> bool:
    """Whether a picture that can be read as whole tiles is really a maze of thin walls, or a maze in a frame."""
    if found.lattice.is_thin and found.lattice.box == tiles.lattice.box:
        rows, columns = (np.array(middles) - 0.5 for middles in tiles.lattice.middles())
        signs = np.ix_(
            np.searchsorted(found.lattice.rows, rows) - 1, np.searchsorted(found.lattice.columns, columns) - 1
        )
        return bool(found.walls[signs][tiles.walls].mean() > 0.9)
    is_coarser = found.lattice.spacing > 1.5 * tiles.lattice.spacing
    return len(found.gaps) == 2 and found.walls.size > 7 * 7 and (is_coarser or not tiles.gaps)


def _read(image: Image.Image, wall: str, as_tiles: bool, note: Note) -> _Reading:
    colours = colours_in(image)
    present = [name for colour, name in enumerate(COLOURS) if wall and (colours == colour).any()]
    if wall not in ("", "black", "white", *present):
        raise ClewError(
            tr("In a picture, --wall takes a colour: {colours}.", colours=", ".join(["black", "white", *present]))
        )
    tiles = whole_tiles(image, colours, wall, as_tiles)
    if tiles and (as_tiles or (has_narrow_corridors(tiles.walls) and (tiles.gaps or tiles.colours.min() < PLAIN))):
        return tiles, {}
    if not wall and (reading := _light_on_dark(image, colours, may_be_closed=not tiles)):
        note(tr("The light lines are taken as the walls. --wall black reads the picture the other way."))
        return reading
    try:
        found, arrows = _measured(image, colours, wall)
    except UnreadablePictureError as error:
        # Any sharp drawing is a map of very small tiles, but that is no answer to these two faults.
        is_drawn_in_lines = error.failure in (Failure.LOST_LINES, Failure.SEVERAL_MAZES)
        if not tiles or (is_drawn_in_lines and max(tiles.walls.shape) > SMALLEST_DRAWING):
            raise
        return tiles, {}
    return (found, arrows) if not tiles or _explains_more(found, tiles) else (tiles, {})


def read_pixels(path: Path, choices: ReadOptions, note: Note) -> tuple[FoundMaze, SignRoles]:
    image = read_picture(path, MAX_PIXELS, on_paper)
    found, arrows = _read(image, (choices.wall or "").lower(), choices.tiles, note)
    if found.walls.size > MAX_CHARACTERS:
        raise ClewError(tr("The picture has more than the limit of {limit:,} tiles.", limit=MAX_CHARACTERS))
    has_cells = found.lattice.has_cells
    # Where arrows mark both ends, a little red is a short solution, and not the exit.
    needs_dots = len(arrows) < 2 or choices.start or choices.exit
    ends = ends_at_dots(dots_in(found, bool(arrows), note) if needs_dots else {}, choices)
    if not found.lattice.is_exact and not all(ends):
        ask_which_gaps(found, choices)
    signs = np.where(found.walls, "#", " ")
    letters = marks_as_ends(found, arrows, ends, choices)
    for letter, spot in letters.items():
        signs[spot] = letter
    rows, columns = found.lattice.middles()
    picture = SignGrid(signs, rows, columns, [len(columns)] * len(rows), is_redrawn=True)
    start, exit_ = (place or letter * (letter in letters) for place, letter in zip(ends, "SE", strict=True))
    corners_are_open = signs[0, 0] == signs[-1, -1] == " "
    roles = SignRoles("#", start, exit_, counts_tiles=not has_cells, has_gaps=not corners_are_open)
    return FoundMaze(picture, is_in_lines=has_cells), roles
