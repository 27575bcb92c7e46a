"""Packs sprites into one sheet."""

import math

import numpy as np
from PIL import Image
from scipy import ndimage

from .raster import rasterize

TILE = 128
COLUMNS = 16
MARGIN = 6
FAINT_ALPHA = 24


def render_tile(name: str, drawing: str, size: int = TILE) -> Image.Image:
    pixels = np.array(rasterize(drawing, TILE, TILE, 3 if size == TILE else 1, size / TILE))
    margin = np.ones((size, size), bool)
    margin[MARGIN:-MARGIN, MARGIN:-MARGIN] = False
    if pixels[margin, 3].max() > FAINT_ALPHA:
        raise ValueError(f"{name} reaches into the {MARGIN} px margin of its tile")
    pixels[margin, 3] = 0
    # Clear pixels take the nearest visible colour, or texture filtering would add a black fringe.
    _, (rows, columns) = ndimage.distance_transform_edt(pixels[..., 3] == 0, return_indices=True)
    pixels[..., :3] = pixels[rows, columns, :3]
    return Image.fromarray(pixels)


def pack(sprites: dict[str, str]) -> Image.Image:
    sheet = Image.new("RGBA", (COLUMNS * TILE, math.ceil(len(sprites) / COLUMNS) * TILE))
    for index, (name, drawing) in enumerate(sprites.items()):
        row, column = divmod(index, COLUMNS)
        sheet.paste(render_tile(name, drawing), (column * TILE, row * TILE))
    return sheet
