"""What is drawn on a picture's paper: how dark each pixel is, and which pixels are in colour."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image, ImageOps

from game.errors import ClewError
from game.formats.importing.pixels.pieces import Box
from game.formats.pictures import with_8_bit_greys
from game.language import phrase_as, tr
from game.maze.jit import Bytes, Flags

COLOURS = (
    phrase_as("a colour", "red"),
    phrase_as("a colour", "yellow"),
    phrase_as("a colour", "green"),
    phrase_as("a colour", "cyan"),
    phrase_as("a colour", "blue"),
    phrase_as("a colour", "magenta"),
)
PLAIN = len(COLOURS)  # stands for a pixel that has none of them
# Of 255, between a colour's strongest and weakest parts. A marker is vivid, but a wall may be merely tinted.
_VIVID, _TINTED = 80, 35
_LEAST_CONTRAST = 24  # of 255
_FAINT = 0.3  # ink with less than this share of the darkest ink's darkness is a watermark, or noise


@dataclass(frozen=True, eq=False)
class Ink:
    image: Image.Image
    darkness: Bytes  # how much darker than the paper, or for white walls, how much lighter
    colours: Bytes  # the index in COLOURS, or PLAIN. The colour of the paper or the walls counts as PLAIN
    threshold: int  # the least darkness that counts as drawn

    @cached_property
    def is_drawn(self) -> Flags:
        return self.darkness >= self.threshold

    @cached_property
    def has_colours(self) -> bool:
        return bool(self.colours.min() != PLAIN)

    def without_floor_colours(self, box: Box) -> "Ink":
        """With colours rubbed out, such as a solution or a dot, but for those of the outer wall round this box."""
        if not self.has_colours:
            return self
        depth = 2 + box.span // 300
        on_rim = np.zeros_like(self.is_drawn)
        on_rim[box.slices] = True
        on_rim[box.top + depth : box.bottom - depth, box.left + depth : box.right - depth] = False
        darkness = self.darkness[on_rim]
        # The wall's blurred edge has the paper's tint, so only its darker pixels count.
        of_walls = _usual_colours(np.asarray(self.image)[on_rim][darkness >= 0.6 * np.percentile(darkness, 90)])
        colours = _made_plain(self.colours, of_walls)
        return replace(self, darkness=self.darkness * (colours == PLAIN), colours=colours)


def _usual_colours(pixels: Bytes) -> list[int]:
    """The colours that a good share of these pixels have. One between two, such as orange, counts as both."""
    sample = Image.fromarray(pixels[None])
    hues = np.asarray(sample.convert("HSV"))[0, :, 0][_vividness(sample)[0] >= _TINTED].astype(int)
    if len(hues) < len(pixels) / 3:
        return []
    counts = np.bincount(_nearest_colour(np.concatenate([hues - 12, hues + 12])), minlength=PLAIN)
    return [colour for colour in range(PLAIN) if counts[colour] > len(hues) / 5]


def _made_plain(colours: Bytes, which: Collection[int]) -> Bytes:
    return np.array([PLAIN if colour in which else colour for colour in range(PLAIN + 1)], np.uint8)[colours]


def _nearest_colour(hues: np.ndarray) -> Bytes:
    return np.array(np.rint(hues * PLAIN / 255) % PLAIN, np.uint8)


def _vividness(image: Image.Image) -> Bytes:
    red, green, blue = (np.asarray(part) for part in image.split())
    vividness: Bytes = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return vividness


def colours_in(image: Image.Image) -> Bytes:
    colours = np.full((image.height, image.width), PLAIN, np.uint8)
    if image.mode != "L" and (is_vivid := _vividness(image) >= _VIVID).any():
        hues = np.asarray(image.convert("HSV").getchannel("H"))
        np.copyto(colours, _nearest_colour(np.arange(256))[hues], where=is_vivid)
    return colours


def on_paper(image: Image.Image) -> Image.Image:
    """As greys or RGB. A clear background becomes white, or black if all that is drawn on it is white."""
    image = with_8_bit_greys(image)
    if not image.has_transparency_data:
        return image.convert("L" if image.mode in ("1", "L") else "RGB")
    image = image.convert("RGBA")
    for paper in ("white", "black"):
        page = Image.new("RGB", image.size, paper)
        page.paste(image, mask=image)
        if np.asarray(page).min() < 255 - _LEAST_CONTRAST:
            break
    return page


def ink_of(image: Image.Image, colours: Bytes, wall: str) -> Ink:
    """`wall` is "white", one of COLOURS, or anything else for walls that are darker than the paper."""
    grey = image.convert("L")
    if wall in COLOURS:
        grey = Image.fromarray((colours != COLOURS.index(wall)) * np.uint8(255))
        colours = _made_plain(colours, [COLOURS.index(wall)])
    elif wall == "white":
        grey = ImageOps.invert(grey)
    counts = np.array(grey.histogram())
    darkest, lightest = np.flatnonzero(counts)[[0, -1]].tolist()
    if lightest - darkest < _LEAST_CONTRAST:
        raise ClewError(tr("This picture is all one shade, so there is no maze in it."))
    middle = (darkest + lightest + 1) // 2
    paper = middle + int(counts[middle:].argmax())
    darkness = np.asarray(grey.point(lambda shade: max(0, paper - shade)))
    of_paper = int(np.bincount(colours[darkness == 0][::7]).argmax())
    return Ink(image, darkness, _made_plain(colours, [of_paper]), round(_FAINT * (paper - darkest)))
