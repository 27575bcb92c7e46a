"""Materials for first person: each world's walls and pillars seen from the side, and its ground seen close up.

A wall or a pillar repeats from left to right, and the picture is its whole height.
"""

import zlib

import numpy as np
from PIL import Image

from .fields import Field, Rng, blend, brighten, fractal, noise, ramp, rgb, sunlight, to_image
from .paths import oval
from .pen import flat
from .surfaces import PIXELS, SHAPE, SIZE, cells, paving, pick_colours, strew, veins, wash
from .textures import garden_wall

X, Y = PIXELS[..., 0], PIXELS[..., 1]
# The game picks a banner by its place in this row.
_BANNER_COLOURS = ("#2860c8", "#e0a020", "#8840b8", "#109888", "#e06428", "#d85098")


def _bricks(rng: Rng, rows: int, in_row: int, wobble: float = 0.0) -> tuple[Field, Field]:
    """For each pixel, which brick it lies in and how far it is from that brick's edge."""
    height, length = SIZE / rows, SIZE / in_row
    row, down = np.divmod(Y, height)
    stagger = (row / 2 + rng.uniform(-0.15, 0.15, rows)[row.astype(int)]) * length
    brick, along = np.divmod((X + stagger) % SIZE, length)
    to_bed, to_end = np.minimum(down, height - down), np.minimum(along, length - along)
    inset = -1.2 * np.logaddexp(-to_bed / 1.2, -to_end / 1.2)
    return (row * in_row + brick).astype(int), inset + wobble * fractal(rng, SHAPE, 7, 3)


def _band(top: float, bottom: float) -> Field:
    return ramp(Y, top - 0.4, top + 0.4) * ramp(Y, bottom + 0.4, bottom - 0.4)


def _moulding(picture: Field, colour: str | Field, top: float, bottom: float) -> Field:
    """Add a rounded horizontal strip, which casts a shadow below it."""
    shadowed = brighten(picture, -0.45 * ramp(Y, bottom + 7, bottom) * (top < Y))
    down = np.clip((Y - top) / (bottom - top), 0, 1)
    light = 0.25 * ramp(down, 0.35, 0.1) - 0.35 * ramp(down, 0.6, 1)
    return brighten(blend(shadowed, colour, _band(top, bottom)), light * _band(top, bottom))


def _weathered(rng: Rng, picture: Field, amount: float = 0.05) -> Field:
    pits = sunlight(fractal(rng, SHAPE, 4, 3))
    return brighten(picture, amount * (2.2 * pits + 0.7 * fractal(rng, SHAPE, 24)))


def _mossy(rng: Rng, picture: Field, height: float) -> Field:
    moss = brighten(wash(rng, "#3c5c2c", "#6c8838", 4), 0.1 * noise(rng, SHAPE, 1))
    return blend(picture, moss, 0.85 * ramp(Y + 16 * fractal(rng, SHAPE, 9), SIZE - height, SIZE - height + 26))


def _boards(rng: Rng, colours: tuple[str, ...], rows: int) -> Field:
    boards = paving(rng, colours, "#2c1c14", _bricks(rng, rows, 1), joint=0.6, bevel=1.5, relief=0.2)
    return brighten(boards, 0.05 * noise(rng, SHAPE, (0.8, 26)))


def _upright_wood(rng: Rng, first: str, second: str) -> Field:
    return brighten(wash(rng, first, second), 0.09 * noise(rng, SHAPE, (30, 1.2)))


def _rivets(picture: Field, y: float, spacing: float) -> Field:
    head = ramp(np.hypot(X % spacing - spacing / 2, Y - y), 3.2, 0.8)
    return brighten(picture, 0.2 * head + 2.2 * sunlight(head))


def garden(rng: Rng) -> tuple[Field, Field, Field]:
    hedge = brighten(garden_wall(rng), 0.3 + 0.13 * noise(rng, SHAPE, 18) + 0.3 * ramp(Y, 70, 0))
    stone = _weathered(rng, paving(rng, ("#dccca8", "#d0bc98"), "#8c7c60", _bricks(rng, 7, 1, 0.3), bevel=3))
    pillar = _moulding(_mossy(rng, stone, 50), "#ecdfc0", 0, 26)
    layout = cells(rng, 44, 1.6)
    path = _weathered(rng, paving(rng, ("#dcc8a0", "#d0b890", "#e4d4b0"), "#8c7c54", layout, joint=1.2, bevel=3), 0.03)
    grass = brighten(wash(rng, "#4c7c34", "#7ca040"), 0.14 * noise(rng, SHAPE, 0.8))
    return hedge, pillar, blend(path, grass, ramp(layout[1] + 1.3 * fractal(rng, SHAPE, 12, 5), 1.6, 0.6))


def keep(rng: Rng) -> tuple[Field, Field, Field]:
    stones = ("#a8a8b0", "#b8b4b0", "#9498a8", "#b0a89c", "#a0a4b0")
    wall = _weathered(rng, paving(rng, stones, "#4c4c5c", _bricks(rng, 9, 4, 0.4), joint=0.8, bevel=3, relief=0.4))
    pillar = _weathered(rng, paving(rng, ("#c4c0bc", "#b4b4b8"), "#585868", _bricks(rng, 6, 1, 0.3), bevel=3))
    cobbles = paving(rng, ("#70768a", "#7c8090", "#686c80"), "#30343f", cells(rng, 24, 1.6), joint=0.8, bevel=4)
    return _mossy(rng, wall, 36), _moulding(pillar, "#d0ccc8", 0, 22), _weathered(rng, cobbles)


def marsh(rng: Rng) -> tuple[Field, Field, Field]:
    reed, across = np.divmod((X + 1.2 * noise(rng, SHAPE, (50, 9))) % SIZE, SIZE / 40)
    wall = pick_colours(rng, reed.astype(int), ("#bcb870", "#a4a85c", "#ccc484", "#8c9850", "#b4a060"))
    wall = brighten(wall, 0.62 * np.sin(across * 40 / SIZE * np.pi) ** 0.6 - 0.55 + 0.04 * noise(rng, SHAPE, (16, 0.7)))
    joints = (Y + rng.uniform(0, 70, 41)[reed.astype(int)]) % 70
    wall = _mossy(rng, brighten(wall, -0.35 * ramp(joints, 2, 0.5)), 46)
    rope = brighten(wash(rng, "#80582c", "#946838"), 0.2 * np.sin((X + Y) * np.pi / 3.2))
    pillar = _mossy(rng, _upright_wood(rng, "#5c4428", "#80603c"), 70)
    for top in (56, 176):
        wall, pillar = _moulding(wall, rope, top, top + 8), _moulding(pillar, rope * 1.4, top + 10, top + 22)
    boards = _boards(rng, ("#84704c", "#786444", "#8c7854", "#6c6444"), 10)
    return wall, pillar, blend(boards, "#4c6c34", 0.7 * ramp(fractal(rng, SHAPE, 14, 5), 0.8, 1.5))


def catacombs(rng: Rng) -> tuple[Field, Field, Field]:
    rocks = ("#c4ac88", "#b09878", "#ccb898", "#a48c6c")
    wall = paving(rng, rocks, "#483828", _bricks(rng, 12, 6, 0.7), joint=0.9, bevel=4, relief=0.4)
    wall = blend(wall, "#20140e", _band(72, 108))
    x, y = np.abs(X % 32 - 16), Y - 91 + 1.2 * np.sin(X // 32 * 2.4)
    skull = np.maximum(ramp(np.hypot(x, (y + 2) * 1.1), 12.4, 11.4), ramp(x, 7.4, 6.6) * ramp(np.abs(y - 10), 6, 5))
    bone = brighten(wash(rng, "#dcccac", "#f0e4c8"), -0.4 * ramp(np.hypot(x, y + 4), 5, 20))
    eyes, nose = ramp(np.hypot(x - 5, y), 3.8, 3), ramp(np.hypot(x * 1.5, y - 6), 2.6, 1.8)
    teeth = ramp(np.abs(x % 3 - 1.5), 0.6, 0.2) * (y > 11)
    wall = blend(wall, bone, skull * (1 - np.maximum.reduce([eyes, nose, teeth])))
    wall = _moulding(_moulding(wall, "#bca888", 64, 73), "#bca888", 107, 116)
    pillar = _moulding(paving(rng, rocks, "#54402c", _bricks(rng, 6, 1, 0.6), bevel=4), "#ccb898", 0, 22)
    slabs = paving(rng, ("#806850", "#745c48", "#887058"), "#382a20", cells(rng, 52, 1), bevel=3)
    slabs = strew(rng, slabs, lambda colour: flat(oval(0, 0, 1.8, 1.2), colour), ("#a89070", "#54402f"), 20)
    return _weathered(rng, wall), _weathered(rng, pillar), _weathered(rng, slabs)


def _facets(rng: Rng, colours: tuple[str, ...], spacing: float, edge: str) -> Field:
    facet, inset = cells(rng, spacing, 0.08)
    gems = brighten(pick_colours(rng, facet, colours), 0.55 * sunlight(inset) + 0.1 * noise(rng, SHAPE, 22))
    return blend(gems, edge, 0.6 * ramp(inset, 0.9, 0.1))


def crystal(rng: Rng) -> tuple[Field, Field, Field]:
    wall = _facets(rng, ("#5890e0", "#7868d8", "#60b8ec", "#9070e4", "#4c68c4"), 40, "#d8f4ff")
    pillar = brighten(wash(rng, "#88f0fc", "#d8b8fc", 30), 0.12 * noise(rng, SHAPE, (60, 5)))
    ground = _facets(rng, ("#383478", "#403884", "#302c6c"), 42, "#6870d0")
    return brighten(wall, 0.35 - 0.6 * Y / SIZE), brighten(pillar, 0.25 - 0.4 * Y / SIZE), ground


def tower(rng: Rng) -> tuple[Field, Field, Field]:
    """The walls are bookcases, over blue panelling."""
    wall = wash(rng, "#20141c", "#281820")
    spines = ("#34508c", "#8c3040", "#2c6c60", "#b88838", "#584088", "#405898", "#c8b890")
    for shelf in (66, 122, 178):
        edges = np.cumsum(rng.uniform(6, 13, 27))
        edges = np.append(0, edges * SIZE / edges[-1])
        book = np.searchsorted(edges, X, side="right") - 1
        across = (X - edges[book]) / np.diff(edges)[book]
        top = shelf - rng.uniform(32, 46, 28)[book]
        gilt = ramp(np.abs(np.abs(Y - (top + shelf) / 2) - 11), 1.2, 0.6) * (book % 3 > 0)
        books = blend(pick_colours(rng, book, spines), "#ecc868", 0.8 * gilt)
        books = brighten(books, 0.75 * np.sin(across * np.pi) ** 0.5 - 0.6)
        wall = blend(wall, books, ramp(Y - top, -0.4, 0.4) * (shelf > Y))
    panel = np.minimum(26 - np.abs(X % 64 - 32), 22 - np.abs(Y - 215))
    wall = blend(wall, brighten(wash(rng, "#34508c", "#3c5c9c"), -1.6 * sunlight(ramp(panel, 0, 3))), _band(180, 257))
    wood = brighten(wash(rng, "#946038", "#a87444"), 0.06 * noise(rng, SHAPE, (0.8, 26)))
    for top, bottom in ((0, 16), (66, 72), (122, 128), (178, 186), (244, 257)):
        wall = _moulding(wall, wood, top, bottom)
    pillar = _moulding(_moulding(_upright_wood(rng, "#845430", "#a06c40"), "#dcb458", 12, 24), "#dcb458", 224, 234)
    return wall, pillar, _boards(rng, ("#d0b484", "#c4a474", "#d8c094"), 12)


def clockwork(rng: Rng) -> tuple[Field, Field, Field]:
    wall = paving(rng, ("#c4943c", "#d0a448", "#b07c38"), "#4c3018", _bricks(rng, 4, 2), joint=0.7, bevel=2)
    wall = blend(wall, "#1c2430", _band(64, 128))
    for centre, colour in ((32, "#e0b450"), (96, "#98a8bc")):
        x, y = (X - centre + 64) % 128 - 64, Y - 96
        radius, angle = np.hypot(x, y), np.arctan2(y, x)
        cog = ramp(radius - 5 * ramp(np.sin(12 * angle + centre), -0.3, 0.3), 29.5, 28.5) * ramp(radius, 3, 4)
        cog *= 1 - ramp(np.abs(radius - 15), 6.5, 5.5) * ramp(np.sin(5 * angle), -0.6, -0.4)
        wall = blend(wall, brighten(rgb(colour) * np.ones((*SHAPE, 1)), 0.9 * sunlight(cog)), cog * _band(64, 128))
    for y in (22, 48, 146, 184, 200, 246):
        wall = _rivets(wall, y, 16)
    for top in (0, 56, 124):
        wall = _moulding(wall, "#b8683c", top, top + 11)
    pillar = brighten(wash(rng, "#a85830", "#cc7c48"), 0.12 * noise(rng, SHAPE, (80, 6)))
    for top in (0, 76, 150, 236):
        pillar = _rivets(_moulding(pillar, "#dcb050", top, top + 16), top + 8, 16)
    plates = paving(rng, ("#54647c", "#4c5c74", "#5c6c84"), "#202834", _bricks(rng, 4, 4), joint=0.7)
    for y in range(8, SIZE, 64):
        plates = _rivets(plates, y, 16)
    return _weathered(rng, wall, 0.025), pillar, _weathered(rng, plates, 0.025)


_MEANDER = ("#######.", "#.....#.", "#.###.#.", "#.#...#.", "#.#####.", "#.......", "########")


def labyrinth(rng: Rng) -> tuple[Field, Field, Field]:
    marble = paving(rng, ("#ece0c8", "#e0d4bc", "#f4ecd8"), "#a09480", _bricks(rng, 5, 2), joint=0.4, relief=0.2)
    marble = blend(blend(marble, "#a8a0a0", 0.3 * veins(rng, 18, 0.12)), "#d4a030", 0.6 * veins(rng, 28, 0.06))
    pattern = np.array([[mark == "#" for mark in row] for row in _MEANDER])
    is_gold = pattern[np.clip((Y - 30) // 4, 0, 6).astype(int), (X // 4 % 8).astype(int)] * _band(30, 58)
    wall = blend(blend(marble, "#14505c", _band(24, 64) + _band(206, 257)), "#ecbc50", is_gold)
    for top, bottom, colour in ((0, 18, "#f0e8d4"), (64, 69, "#dcac44"), (201, 207, "#dcac44")):
        wall = _moulding(wall, colour, top, bottom)
    pillar = brighten(wash(rng, "#a03828", "#b84830"), 0.12 * np.sin(X * np.pi / 8))
    for top, bottom, colour in ((0, 30, "#283038"), (30, 37, "#ecbc50"), (228, 234, "#ecbc50"), (234, 257, "#283038")):
        pillar = _moulding(pillar, colour, top, bottom)
    tiles = paving(rng, ("#28747c", "#308088", "#246874", "#388c8c"), "#143c44", cells(rng, 11, 0.3), relief=0.2)
    lattice = np.abs(np.abs(X % 128 - 64) + np.abs(Y % 128 - 64) - 64)
    return _weathered(rng, wall, 0.015), pillar, blend(tiles, tiles[..., 1:2] * (1.8, 1.5, 0.8), ramp(lattice, 3.6, 3))


def contrast(rng: Rng) -> tuple[Field, Field, Field]:
    """For the high-contrast setting: white walls, dark pillars with white rings, and black ground."""
    white = np.ones((*SHAPE, 3))
    return white * 0.95, blend(white * 0.3, "#ffffff", _band(-1, 14) + _band(242, 257)), white * 0.06


def _banners() -> Field:
    place, across = np.divmod(X * len(_BANNER_COLOURS) / SIZE, 1)
    cloth = np.array([rgb(colour) for colour in _BANNER_COLOURS])[place.astype(int)]
    hem = ramp(np.abs(np.abs(across - 0.5) - 0.4), 0.035, 0.02) + ramp(np.abs(Y - 238), 4, 3)
    cloth = brighten(blend(cloth, "#f8e0a0", np.minimum(hem, 1)), 0.13 * np.sin(across * 17) * (0.3 + Y / SIZE))
    return _moulding(cloth, "#6c4828", 0, 14)


def _rope() -> Field:
    strand = np.abs(np.sin((X * 4 + Y * 2) * np.pi / SIZE)) ** 0.6
    return blend(rgb("#8c141c"), "#f84440", strand)


def all_faces() -> dict[str, Image.Image]:
    wood = _boards(np.random.default_rng(0), ("#b88450", "#a87444", "#c4945c"), 8)
    pictures = {"banners": _banners(), "rope": _rope(), "wood": wood}
    for world in (garden, keep, marsh, catacombs, crystal, tower, clockwork, labyrinth, contrast):
        painted = world(np.random.default_rng(zlib.crc32(world.__name__.encode())))
        for part, picture in zip(("wall", "pillar", "ground"), painted, strict=True):
            pictures[f"{world.__name__}-{part}"] = picture
    return {name: to_image(picture) for name, picture in pictures.items()}
