"""A black-and-white picture as a rectangle of signs: one for each tile, or for each wall and cell."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.errors import ClewError
from game.formats.importing.find_grid import FoundMaze
from game.formats.importing.options import DoubtError, ReadOptions
from game.formats.importing.sign_meanings import PLACE, SignRoles
from game.formats.maps.reader import Note
from game.formats.maps.sign_grid import MAX_CHARACTERS, SignGrid
from game.formats.pictures import read_picture, with_8_bit_greys
from game.language import phrase, phrase_as, tr, tr_as
from game.maze.jit import Bytes, Flags

SUFFIXES = (".png", ".gif", ".bmp", ".pbm", ".pgm", ".ppm", ".tif", ".tiff", ".webp", ".jpg", ".jpeg")
MAX_PIXELS = 50_000_000
_HUES = (
    phrase_as("a colour", "red"),
    phrase_as("a colour", "yellow"),
    phrase_as("a colour", "green"),
    phrase_as("a colour", "cyan"),
    phrase_as("a colour", "blue"),
    phrase_as("a colour", "magenta"),
)
_VIVID = 80  # of 255, between a colour's strongest and weakest parts
_SMALLEST_DRAWING = 50  # pixels a side; anything smaller can only be tiles
_UNEVEN = phrase(
    "This picture isn't a maze of sharp, whole, even tiles: it may be resized, scanned or printed. "
    "For a maze that Clew drew, use its share code or a .txt export."
)

PixelIndices = NDArray[np.intp]


def _colour_words(name: str) -> str:
    return tr_as("a colour", name)


def _on_white(image: Image.Image) -> Image.Image:
    image = with_8_bit_greys(image)
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    return image.convert("L" if image.mode in ("1", "L") else "RGB")


def _colours(image: Image.Image) -> dict[str, Flags]:
    if image.mode == "L":
        return {}
    parts = [np.asarray(part) for part in image.split()]
    is_vivid = np.maximum.reduce(parts) - np.minimum.reduce(parts) >= _VIVID
    if not is_vivid.any():
        return {}
    sixths = np.asarray(image.convert("HSV").getchannel("H").point(lambda hue: round(hue * 6 / 255) % 6))
    return {name: found for sixth, name in enumerate(_HUES) if (found := is_vivid & (sixths == sixth)).any()}


def _walls(grey: Bytes, colours: dict[str, Flags], wall: str) -> Flags:
    """Which pixels are wall: the colour named, or else the dark ones, or else the commonest colour.

    A colour that is taken for wall is removed from `colours`, so that it is not also taken for an end.
    """
    is_plain = np.ones(grey.shape, bool)
    for coloured in colours.values():
        is_plain &= ~coloured
    if wall in colours:
        return colours.pop(wall)
    if wall not in ("", "black", "white"):
        raise ClewError(
            tr("In a picture, --wall takes a colour: {colours}.", colours=", ".join(["black", "white", *colours]))
        )
    walls: Flags = is_plain & (grey >= 128 if wall == "white" else grey < 128)
    if colours and not walls.any():
        return colours.pop(max(colours, key=lambda name: colours[name].sum()))
    if walls.any() and not walls.all():
        dark, light = int(grey.min()), int(grey.max())
        is_blurred = is_plain & (grey > dark + (light - dark) // 4) & (grey < light - (light - dark) // 4)
        if is_blurred.sum() > walls.sum() / 50:
            raise ClewError(tr(_UNEVEN))
        return walls
    raise ClewError(tr("This picture is all one shade, so there is no maze in it."))


def _without_margin(walls: Flags) -> tuple[slice, slice]:
    """The box round the walls, if its rim is mostly wall, as when a maze is centred on a white page."""
    rows, columns = np.flatnonzero(walls.any(axis=1)), np.flatnonzero(walls.any(axis=0))
    box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
    inside = walls[box]
    rim = np.concatenate([inside[0], inside[-1], inside[:, 0], inside[:, -1]])
    # With no outer wall, white at the edge is floor.
    return box if rim.mean() > 2 / 3 else (slice(0, walls.shape[0]), slice(0, walls.shape[1]))


def _band_edges(walls: Flags) -> PixelIndices:
    """The first row of each band of rows that are alike, and the end of the last."""
    return np.concatenate([[0], np.flatnonzero((walls[1:] != walls[:-1]).any(axis=1)) + 1, [len(walls)]])


def _thin_bands(changes: PixelIndices) -> PixelIndices | None:
    """The edges of walls and cells in turn, if the walls are evenly spaced and thinner than the cells.

    Walls of 2 pixels round cells of 14 give 0, 2, 16, 18, 32, 34.
    """
    thickness, last_wall = changes[1], changes[-1] - changes[1]
    for pitch in range(last_wall // 2, 2 * thickness, -1):
        if last_wall % pitch == 0 and np.isin(changes % pitch, (0, thickness)).all():
            starts = np.arange(0, changes[-1], pitch)
            return np.sort(np.concatenate([starts, starts + thickness]))
    return None


def _bands(walls: Flags, as_tiles: bool) -> tuple[PixelIndices, PixelIndices, bool]:
    """Where rows and columns of signs begin, and whether the walls are thin."""
    down, across = _band_edges(walls), _band_edges(walls.T)
    rows, columns = _thin_bands(down), _thin_bands(across)
    if rows is not None and columns is not None and not as_tiles:
        return rows, columns, True
    scale = int(np.gcd.reduce(np.concatenate([down, across])))
    # A picture that was scaled by 7.5 has bands of 7 and 8 pixels, which have no common tile size.
    is_stretched = min(np.diff(down).min(), np.diff(across).min()) > scale
    has_long_runs = len(down) * len(across) < walls.size / 5
    floats_in_white = not (walls[[0, -1]].any() or walls[:, [0, -1]].any())  # as a round or hexagonal maze does
    is_drawn_in_lines = scale == 1 and min(walls.shape) > _SMALLEST_DRAWING and (has_long_runs or floats_in_white)
    if (is_stretched or is_drawn_in_lines) and not as_tiles:
        raise ClewError(tr(_UNEVEN))
    return np.arange(0, down[-1] + 1, scale), np.arange(0, across[-1] + 1, scale), False


def _dot(coloured: Flags, rows: PixelIndices, columns: PixelIndices, is_thin: bool) -> tuple[int, int] | None:
    """The sign under the middle of a colour, unless it is spread too widely to be one dot."""
    spot = []
    for used, edges in ((coloured.any(axis=1), rows), (coloured.any(axis=0), columns)):
        pixels = np.flatnonzero(used)
        first, middle, last = np.searchsorted(edges, [pixels[0], pixels.mean(), pixels[-1]], side="right") - 1
        if last - first > 2:
            return None
        spot.append(int(np.clip(middle | 1, 1, len(edges) - 3) if is_thin else np.clip(middle, 0, len(edges) - 2)))
    return spot[0], spot[1]


def _ends(dots: dict[str, str], choices: ReadOptions) -> tuple[str, str]:
    """The places of the start and the exit. `dots` has the place of each colour, such as {"green": "15,15"}."""
    for chosen in (choices.start, choices.exit):
        if chosen and chosen not in dots and not PLACE.fullmatch(chosen):
            raise ClewError(
                tr(
                    "There is no {colour} dot. In a picture, an end is a dot's colour, or a pixel's ROW,COLUMN.",
                    colour=chosen[:20],
                )
            )
    free = [name for name in dots if name not in (choices.start, choices.exit)]
    start = choices.start or ("green" if "green" in free else "")
    exit_ = choices.exit or ("red" if "red" in free else "")
    spare = [name for name in free if name not in (start, exit_)]
    if len(spare) == 1 and bool(start) != bool(exit_):
        start, exit_ = start or spare[0], exit_ or spare[0]
    elif spare and not (start and exit_):
        answers = {
            tr("Start at {colour}", colour=_colour_words(name)): ReadOptions(
                choices.wall, name, choices.exit, choices.tiles, choices.cells
            )
            for name in free
        }
        raise DoubtError(
            tr("The colours of the dots don't say which is the start."),
            tr("Say which, as in --start {colour}.", colour=spare[0]),
            answers,
        )
    return dots.get(start, start), dots.get(exit_, exit_)


def read_pixels(path: Path, choices: ReadOptions, note: Note) -> tuple[FoundMaze, SignRoles]:
    image = read_picture(path, MAX_PIXELS, _on_white)
    colours = _colours(image)
    walls = _walls(np.asarray(image.convert("L")), colours, (choices.wall or "").lower())
    box = _without_margin(walls)
    rows, columns, is_thin = _bands(walls[box], choices.tiles)
    rows, columns = rows + box[0].start, columns + box[1].start
    if (len(rows) - 1) * (len(columns) - 1) > MAX_CHARACTERS:
        raise ClewError(tr("The picture has more than the limit of {limit:,} tiles.", limit=MAX_CHARACTERS))
    ys, xs = (rows[:-1] + rows[1:]) // 2, (columns[:-1] + columns[1:]) // 2
    signs = np.where(walls[np.ix_(ys, xs)], "#", " ")
    if is_thin:
        signs[::2, ::2] = "#"  # where no wall meets a corner, nothing is drawn
    picture = SignGrid(signs, (ys + 1).tolist(), (xs + 1).tolist(), [len(xs)] * len(ys), is_redrawn=True)
    dots = {}
    for name, coloured in colours.items():
        if spot := _dot(coloured, rows, columns, is_thin):
            dots[name] = "{},{}".format(*picture.source(*spot))
        else:
            note(
                tr(
                    "The {colour} in the picture is more than one dot, so it is taken as floor.",
                    colour=_colour_words(name),
                )
            )
    corners_are_open = signs[0, 0] == signs[-1, -1] == " "
    roles = SignRoles("#", *_ends(dots, choices), counts_tiles=not is_thin, has_gaps=not corners_are_open)
    return FoundMaze(picture, is_in_lines=is_thin), roles
