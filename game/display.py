"""Mazes and levels know nothing of drawing, so to show in a notebook they use the painter that `game` lends them."""

from collections.abc import Callable
from typing import Any

# Given a maze or a level, it returns SVG, or None for one that is too large to show.
painter: Callable[[Any], str | None]
