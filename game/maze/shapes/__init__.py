"""The registry of shapes."""

import re

from game.errors import ClewError, look_up
from game.maze.shapes.base import Shape, Size
from game.maze.shapes.hex import Hex
from game.maze.shapes.polar import Polar
from game.maze.shapes.square import Square
from game.maze.shapes.triangle import Triangle

SHAPES: dict[str, type[Shape]] = {shape.name: shape for shape in (Square, Hex, Triangle, Polar)}
MAX_SIDE = 100_000


def parse_size(text: str) -> Size:
    """Read WIDTHxHEIGHT, or one number for both."""
    match = re.fullmatch(r"\s*(\d{1,12})\s*(?:[x×*]\s*(\d{1,12}))?\s*", text, re.IGNORECASE)
    if not match:
        raise ClewError(f"{text[:40]!r} is not a size. Write WIDTHxHEIGHT, such as 20x15, or a number of rings.")
    return int(match[1]), int(match[2] or match[1])


def make_shape(name: str, size: Size | int) -> Shape:
    shape = look_up(SHAPES, name, "shape")
    width, height = size if isinstance(size, tuple | list) else (size, size)
    if shape.in_rings and width != height:
        raise ClewError(f"The size of a {shape.name} maze is one number, its rings, such as 10.")
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise ClewError(f"Each side must be from 1 to {MAX_SIDE:,} cells, not {width}x{height}.")
    return shape(int(width), int(height))
