"""Each world's sky for first person: a panorama that starts in the east and runs clockwise, above the horizon.

Each quarter has something different on its skyline, so that a player can tell which way they face.
"""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from .fields import Field, Rng, blend, fractal, noise, ramp, rgb, to_image

WIDTH, HEIGHT = 4096, 400
_SHAPE = HEIGHT, WIDTH
_ROWS, _COLUMNS = np.indices(_SHAPE)
_UP = HEIGHT - _ROWS
_EAST, _SOUTH, _WEST, _NORTH = 0, WIDTH // 4, WIDTH // 2, 3 * WIDTH // 4
_OVERSAMPLE = 3


class Silhouette:
    """A shape with lit windows. Its x is measured from its middle, and its y up from the horizon."""

    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _OVERSAMPLE // 4, HEIGHT * _OVERSAMPLE))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, *points: tuple[float, float], is_lit: bool = False) -> None:
        placed = [((x + WIDTH / 8) * _OVERSAMPLE, (HEIGHT - y) * _OVERSAMPLE) for x, y in points]
        self._draw.polygon(placed, (255, 255 * is_lit, 0))

    def box(self, x: float, width: float, top: float, bottom: float = 0, is_lit: bool = False) -> None:
        left, right = x - width / 2, x + width / 2
        self.polygon((left, bottom), (left, top), (right, top), (right, bottom), is_lit=is_lit)

    def disc(self, x: float, y: float, radius: float, teeth: int = 0, is_lit: bool = False) -> None:
        angles = np.linspace(0, 2 * np.pi, 240)
        radii = radius * (1 + 0.14 * (np.sin(angles * teeth) > 0))
        self.polygon(*zip(x + radii * np.cos(angles), y + radii * np.sin(angles), strict=True), is_lit=is_lit)

    def covers(self, column: int) -> tuple[Field, Field]:
        """Where the shape and its windows lie in the panorama, when it stands at this column."""
        pixels = np.zeros((*_SHAPE, 3))
        pixels[:, : WIDTH // 4] = np.asarray(self._image.reduce(_OVERSAMPLE)) / 255
        pixels = np.roll(pixels, column - WIDTH // 8, axis=1)
        return pixels[..., 0], pixels[..., 1]


def _castle(shape: Silhouette, rng: Rng) -> None:
    shape.box(0, 190, 120)
    for x, width, top in ((0, 40, 205), (-52, 28, 160), (48, 26, 175), (-100, 30, 132), (100, 30, 138)):
        shape.box(x, width, top)
        shape.box(x, width + 8, top, top - 9)
        shape.polygon((x - width * 0.7, top), (x, top + width * 1.3), (x + width * 0.7, top))
        for drop in (22, 52):
            shape.box(x, 6, top - drop, top - drop - 13, is_lit=True)


def _great_tree(shape: Silhouette, rng: Rng) -> None:
    shape.polygon((-34, 0), (-12, 90), (-44, 170), (0, 130), (44, 170), (13, 90), (34, 0))
    for angle, reach in rng.uniform((0, 0.2), (np.pi, 1), (150, 2)):
        shape.disc(115 * reach * np.cos(angle), 150 + 92 * reach * np.sin(angle), rng.uniform(7, 19))


def _windmill(shape: Silhouette, rng: Rng) -> None:
    shape.polygon((-36, 0), (-18, 175), (0, 196), (18, 175), (36, 0))
    shape.box(0, 8, 130, 114, is_lit=True)
    for angle in 0.6 + np.arange(4) * np.pi / 2:
        sail = np.array([0, 90, 90 + 20j, 20 + 15j, 20 + 3j, 3j]) * np.exp(1j * angle)
        shape.polygon(*zip(sail.real, 176 + sail.imag, strict=True))


def _crystals(shape: Silhouette, rng: Rng) -> None:
    for lean, length in ((-0.5, 170), (0.45, 190), (-0.22, 230), (0.24, 150), (0.03, 275)):
        for side in (-1, 1):
            half = np.array([0, 14 * side, 22 * side + 0.84j * length, 1j * length]) * np.exp(-1j * lean)
            shape.polygon(*zip(half.real + 60 * lean, half.imag, strict=True), is_lit=side < 0)


def _clock_tower(shape: Silhouette, rng: Rng) -> None:
    shape.box(0, 52, 160)
    shape.box(0, 72, 222, 150)
    shape.polygon((-42, 222), (0, 285), (42, 222))
    shape.disc(0, 186, 27, is_lit=True)
    shape.box(0, 4, 208, 184)
    shape.box(7, 16, 188, 184)


def _cogs(shape: Silhouette, rng: Rng) -> None:
    for x, y, radius in ((-30, 130, 92), (104, 186, 44)):
        shape.disc(x, y, radius, teeth=radius // 6)
        for angle in np.arange(6) * np.pi / 3:
            shape.disc(x + 0.58 * radius * np.cos(angle), y + 0.58 * radius * np.sin(angle), radius / 7, is_lit=True)


def _temple(shape: Silhouette, rng: Rng) -> None:
    shape.polygon((-220, 0), (-105, 112), (105, 112), (220, 0))
    shape.box(0, 150, 178, 112, is_lit=True)
    for x in np.linspace(-80, 80, 7):
        shape.box(x, 14, 180)
    shape.polygon((-96, 176), (-96, 190), (0, 228), (96, 190), (96, 176))


def _horns(shape: Silhouette, rng: Rng) -> None:
    shape.polygon((-90, 0), (-62, 104), (-24, 122), (-42, 196), (42, 196), (24, 122), (62, 104), (90, 0))
    for side in (-1, 1):
        horn = (36, 172), (78, 186), (98, 220), (88, 264), (78, 224), (62, 204), (30, 196)
        shape.polygon(*((side * x, y) for x, y in horn))
        shape.polygon((side * 9, 162), (side * 28, 174), (side * 24, 162), is_lit=True)


def _peak(shape: Silhouette, rng: Rng) -> None:
    xs = np.linspace(-380, 380, 61)
    shape.polygon(*zip(xs, 255 * (1 - np.abs(xs) / 380) ** 1.4 + rng.uniform(-6, 6, 61) - 6, strict=True))


Landmark = Callable[[Silhouette, Rng], None]


class Sky(NamedTuple):
    gradient: tuple[str, str, str]  # from the horizon up
    clouds: str
    land: str
    light: str  # of the sun or the moon, and of windows
    landmarks: tuple[Landmark, Landmark, Landmark]  # in the east, the south and the north
    has_stars: bool = False
    is_cavern: bool = False


_SKIES = {
    "garden": Sky(
        ("#ffd8a0", "#e8a8a0", "#5880c8"), "#ffe4c8", "#6c6498", "#fff0b8", (_castle, _great_tree, _windmill)
    ),
    "keep": Sky(("#c07c78", "#484c88", "#141c44"), "#8880ac", "#1c2040", "#ffd888", (_castle, _peak, _windmill), True),
    "marsh": Sky(
        ("#a8c098", "#487c78", "#14303c"), "#88b0a0", "#183434", "#f0f8b8", (_great_tree, _windmill, _castle), True
    ),
    "catacombs": Sky(
        ("#884824", "#40241c", "#140c0c"), "#503020", "#180e0c", "#ffb050", (_temple, _horns, _castle), is_cavern=True
    ),
    "crystal": Sky(
        ("#6050c0", "#2c2470", "#0c0a28"), "#443894", "#241c60", "#98f0ff", (_crystals, _peak, _temple), True, True
    ),
    "tower": Sky(
        ("#a898d0", "#404c9c", "#101844"), "#b0acdc", "#242858", "#fff0c0", (_clock_tower, _castle, _peak), True
    ),
    "clockwork": Sky(
        ("#f0a858", "#986058", "#283048"), "#c89070", "#302834", "#ffe098", (_cogs, _clock_tower, _windmill)
    ),
    "labyrinth": Sky(
        ("#f08850", "#784068", "#102840"), "#c06868", "#20182c", "#ffd070", (_horns, _temple, _peak), True
    ),
}


def _paint(sky: Sky, rng: Rng) -> Field:
    low, middle, high = sky.gradient
    picture = blend(blend(rgb(low), middle, ramp(_UP, 10, 190)), high, ramp(_UP, 110, 360))
    if sky.has_stars:
        stars = ndimage.gaussian_filter((rng.random(_SHAPE) < 0.0011) * rng.random(_SHAPE) ** 2, 0.7)
        picture = blend(picture, "#ffffff", np.minimum(1, 4 * stars) * ramp(_UP, 70, 220))
    to_sun = np.hypot(_COLUMNS - _WEST, _UP - 190)
    picture = blend(picture, sky.light, 0.6 * np.exp(-to_sun / 110))
    billows = sum(noise(rng, _SHAPE, (13 / 2**octave, 60 / 2.4**octave)) / 2**octave for octave in range(4))
    underside = ramp(billows - np.roll(billows, -7, axis=0), -0.6, 0.8)
    clouds = blend(rgb(middle) * 0.6 + rgb(sky.clouds) * 0.4, sky.clouds, underside)
    picture = blend(picture, clouds, 0.8 * ramp(billows, 0.45, 1.2))
    if not sky.is_cavern:  # A cavern has only a glow in the west.
        picture = blend(picture, sky.light, ramp(to_sun, 31, 28))
    land = blend(rgb(sky.land), low, 0.75 * ramp(_UP, 150, -30))
    ridge = 74 + 16 * fractal(rng, (1, WIDTH), 60, 5)
    picture = blend(picture, land, 0.5 * ramp(_UP - ridge, 1, -1))
    for landmark, column in zip(sky.landmarks, (_EAST, _SOUTH, _NORTH), strict=True):
        shape = Silhouette()
        landmark(shape, rng)
        body, windows = shape.covers(column)
        halo = ndimage.gaussian_filter(windows, 9, mode="wrap")
        picture = blend(blend(picture, land, body), sky.light, np.minimum(1, 0.85 * windows + 0.6 * halo))
    if sky.is_cavern:
        for roof, strength in ((290, 0.55), (340, 0.95)):
            stalactites = roof - 34 * np.maximum(noise(rng, (1, WIDTH), 7), 0) ** 1.5 + 14 * noise(rng, (1, WIDTH), 70)
            picture = blend(picture, high, strength * ramp(_UP - stalactites, -2, 2))
    # A tall window stretches the top row upward, so that row must be all one colour.
    return blend(picture, high, ramp(_UP, HEIGHT - 50, HEIGHT - 8))


def all_skies() -> dict[str, Image.Image]:
    skies = {
        f"{name}-sky": to_image(_paint(sky, np.random.default_rng(zlib.crc32(name.encode()))))
        for name, sky in _SKIES.items()
    }
    return skies | {"contrast-sky": Image.new("RGB", (8, 8))}
