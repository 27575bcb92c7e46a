"""The registry of shapes."""

import re

import numpy as np

from game.errors import ClewError, look_up
from game.language import tr
from game.maze.shapes.base import Shape, Size
from game.maze.shapes.hex import Hex
from game.maze.shapes.polar import Polar
from game.maze.shapes.square import Square
from game.maze.shapes.triangle import Triangle

SHAPES: dict[str, type[Shape]] = {shape.name: shape for shape in (Square, Hex, Triangle, Polar)}


def parse_size(text: str) -> Size:
    """Read WIDTHxHEIGHT, or one number for both."""
    match = re.fullmatch(r"\s*(\d{1,12})\s*(?:[x×*]\s*(\d{1,12}))?\s*", text, re.IGNORECASE)
    if not match:
        raise ClewError(
            tr("{text!r} is not a size. Write WIDTHxHEIGHT, such as 20x15, or a number of rings.", text=text[:40])
        )
    return int(match[1]), int(match[2] or match[1])


def make_shape(name: str, size: Size | int) -> Shape:
    shape = look_up(SHAPES, name, "shape")
    if isinstance(size, np.ndarray):
        size = size.tolist()
    if not isinstance(size, tuple | list):
        return shape(size, size)
    if len(size) != 2:
        raise ClewError(tr("A size is one number, or a width and a height."))
    return shape(*size)
