"""Ways to cover a seamless square: washes, paving and strewn things."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.spatial import cKDTree

from .fields import Field, Rng, blend, brighten, fractal, noise, overlay, ramp, rgb, sunlight
from .pen import place
from .raster import rasterize

SIZE = 256
OVERSAMPLE = 2
SHAPE = (SIZE * OVERSAMPLE, SIZE * OVERSAMPLE)
PIXELS = np.stack(np.meshgrid(*(np.arange(side) / OVERSAMPLE for side in SHAPE)), axis=-1)


def spread(rng: Rng, spacing: float) -> Field:
    """Evenly spaced points with no rows: each is the loneliest of a few candidates."""
    points = rng.uniform(0, SIZE, (1, 2))
    while len(points) < (SIZE / spacing) ** 2:
        candidates = rng.uniform(0, SIZE, (12, 2))
        distances, _ = cKDTree(points, boxsize=SIZE).query(candidates)
        points = np.vstack([points, candidates[distances.argmax()]])
    return points


def wash(rng: Rng, first: str, second: str, grain: float = 14) -> Field:
    return blend(rgb(first), second, ramp(fractal(rng, SHAPE, grain, 5), -2.2, 2.2))


def cells(rng: Rng, spacing: float, rounding: float) -> tuple[Field, Field]:
    """For each pixel, which Voronoi cell it lies in and how far it is from that cell's rounded edge."""
    points = spread(rng, spacing)
    distances, nearest = cKDTree(points, boxsize=SIZE).query(PIXELS, k=5)
    offsets = (points[nearest[..., 1:]] - points[nearest[..., :1]] + SIZE / 2) % SIZE - SIZE / 2
    to_edges = (distances[..., 1:] ** 2 - distances[..., :1] ** 2) / (2 * np.linalg.norm(offsets, axis=-1))
    return nearest[..., 0], -rounding * np.log(np.exp(-to_edges / rounding).sum(axis=-1))


def courses(rng: Rng, rows: int, pieces_in_row: int) -> tuple[Field, Field]:
    """Like `cells`, for staggered oblongs. The rows run on the diagonal, to line up with no shape of maze."""
    x, y = PIXELS[..., 0], PIXELS[..., 1]
    width, length = SIZE / rows, SIZE / pieces_in_row
    row, across = np.divmod((x + y) % SIZE, width)
    stagger = rng.uniform(0, SIZE, rows)[row.astype(int)]
    piece, along = np.divmod((x - across / 2 + stagger) % SIZE, length)
    to_side, to_end = np.minimum(across, width - across), np.minimum(along, length - along)
    return (row * pieces_in_row + piece).astype(int), np.minimum(to_side / 2**0.5, to_end * 2**0.5)


def pick_colours(rng: Rng, pieces: Field, colours: Sequence[str]) -> Field:
    return rng.choice([rgb(colour) for colour in colours], int(pieces.max()) + 1)[pieces]


def paving(
    rng: Rng,
    colours: Sequence[str],
    mortar: str,
    layout: tuple[Field, Field],
    *,
    joint: float = 0.6,
    bevel: float = 2,
    relief: float = 0.3,
) -> Field:
    stone, inset = layout
    light = sunlight(ramp(inset, 0, joint + bevel)) * bevel * relief
    faces = brighten(pick_colours(rng, stone, colours), light + 0.06 * relief * fractal(rng, SHAPE, 6))
    return blend(faces, mortar, ramp(inset, joint + 0.4, joint - 0.4))


def veins(rng: Rng, grain: float, width: float) -> Field:
    return ramp(np.abs(fractal(rng, SHAPE, grain, 3)), width, 0) * ramp(noise(rng, SHAPE, grain), -1.2, 1)


def strew(
    rng: Rng,
    ground: Field,
    draw: Callable[[str], str],
    colours: Sequence[str],
    spacing: float,
    angles: tuple[float, float] = (0, 360),
) -> Field:
    """Scatter a small drawing, repeating it across any edge that it overlaps."""
    reach = 24
    copies = []
    for x, y in rng.permutation(spread(rng, spacing)):
        thing = place(draw(rng.choice(colours)), scale=rng.uniform(0.7, 1.2), angle=rng.uniform(*angles))
        xs, ys = ([at for at in (v - SIZE, v, v + SIZE) if -reach < at < SIZE + reach] for v in (x, y))
        copies += [place(thing, across, down, 1) for across in xs for down in ys]
    return overlay(ground, rasterize(place("".join(copies), scale=OVERSAMPLE), *SHAPE, oversample=1))
