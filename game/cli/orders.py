"""From the words given to `clew generate` to the mazes that they ask for."""

import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game.errors import ClewError, about, look_up
from game.formats.mask_files import read_mask
from game.formats.stage import Stage
from game.making.budget import Patience
from game.making.progression import Pins, choose, missed, rising
from game.maze import GENERATORS, SHAPES
from game.maze.generating import percent
from game.maze.jit import Flags
from game.maze.masks import OUTLINES
from game.maze.shapes import parse_size
from game.play.stages import recipe_stage
from game.rules.mechanics import MECHANICS


@dataclass(frozen=True)
class Order:
    shape: str
    size: str | None
    algorithm: str | None
    bias: float | None
    braid: float | None
    floors: int
    mask: str | None
    seed: int | None
    difficulty: str | None
    mechanics: str

    def _mask(self) -> Flags | str | None:
        if self.mask is None or (self.mask.lower() in OUTLINES and not Path(self.mask).exists()):
            return self.mask and self.mask.lower()
        with about(self.mask):
            return read_mask(Path(self.mask))

    def _difficulties(self, count: int) -> list[float]:
        if self.difficulty is None:
            return [0.0] * count
        if self.size:
            raise ClewError("--difficulty picks the size. Give one of --difficulty and --size.")
        if not (span := re.fullmatch(r"(\d+(?:\.\d+)?)(?:\s*[-–]\s*(\d+(?:\.\d+)?))?", self.difficulty.strip())):
            raise ClewError("Write --difficulty as a number such as 10, or a range such as 5-30.")
        return rising(float(span[1]), float(span[2] or span[1]), count)

    def stages(self, count: int, aspect: float) -> Iterator[Stage]:
        shape = look_up(SHAPES, self.shape, "shape")
        named = {look_up(MECHANICS, name, "mechanic").name for name in self.mechanics.replace(",", " ").split()}
        pins = Pins(
            shape=shape.name,
            algorithm=None if self.algorithm is None else look_up(GENERATORS, self.algorithm, "generator").name,
            bias=None if self.bias is None else percent(self.bias, "bias"),
            braid=None if self.braid is None else percent(self.braid, "braid"),
            floors=self.floors,
            mask=self._mask(),
            mechanics=tuple((name, 0) for name in MECHANICS if name in named),
            aspect=aspect,
        )
        if self.difficulty is None:
            size = parse_size(self.size if self.size is not None else "10" if shape.in_rings else "20")
            pins = replace(pins, size=size, algorithm=pins.algorithm or "backtracker", bias=pins.bias or 0)
        first = secrets.randbelow(10**6) if self.seed is None else self.seed
        for place, difficulty in enumerate(self._difficulties(count)):
            stage = recipe_stage(*choose(difficulty, first + place, pins, Patience()))
            yield stage if pins.size else replace(stage, shortfalls=tuple(missed(difficulty, stage.level)))
