"""The material of each chapter's floor and walls, and of each kind of ground."""

import zlib

import numpy as np
from PIL import Image

from .fields import Field, Rng, blend, brighten, fractal, noise, ramp, sunlight, to_image
from .lands import LANDS, mist
from .palette import darker, lighter
from .paths import oval, twinkle
from .pen import flat, line, place
from .surfaces import OVERSAMPLE, PIXELS, SHAPE, SIZE, cells, courses, paving, pick_colours, strew, veins, wash


def _pebble(colour: str) -> str:
    return flat(oval(0.5, 0.7, 2.5, 1.9), "#20140c", 0.1) + flat(oval(0, 0, 2.3, 1.7), colour)


def _leaf(colour: str) -> str:
    blade = "M-6 0Q-1 -6.5 6 0Q-1 6.5 -6 0Z"
    return line(blade, "#082818", 2, 0.35) + flat(blade, colour) + flat("M-6 0Q-1 -6.5 6 0Z", "#d0f890", 0.14)


def _blossom(colour: str) -> str:
    return flat(oval(-1.2, 0, 1.4) + oval(1.2, 0, 1.4) + oval(0, 0, 1.3, 2.6), colour) + flat(
        oval(0, 0, 0.8), "#e8a030"
    )


def _reed(colour: str) -> str:
    blade = "M-13 0Q0 -4.5 13 -1Q0 2.5 -13 0Z"
    return line(blade, "#5c6424", 1.3, 0.2) + flat(blade, colour)


def _tuft(colour: str) -> str:
    return line("M0 0L-3 -4M1 0V-6M2 0L5 -4", colour, 1)


def _stud(colour: str) -> str:
    head = flat(oval(0, 0, 2), colour) + flat(oval(-0.6, -0.6, 0.9), lighter(colour, 0.9))
    return flat(oval(0.5, 0.6, 2.6), "#70481c", 0.75) + head


def garden_floor(rng: Rng) -> Field:
    return strew(rng, wash(rng, "#e8dab6", "#efe4c6"), _pebble, ("#f2e8cc", "#e7d9b8", "#eee0be", "#e9dfc6"), 5.5)


def garden_wall(rng: Rng) -> Field:
    hedge = strew(rng, wash(rng, "#143c24", "#1c5028"), _leaf, ("#1c5630", "#246434"), 6)
    hedge = strew(rng, hedge, _leaf, ("#2c7438", "#38843c", "#28703c", "#4a9440"), 7.5)
    return strew(rng, hedge, _blossom, ("#f8f0d8", "#f4c8dc"), 42)


def keep_floor(rng: Rng) -> Field:
    return paving(rng, ("#2a303e", "#2d3341", "#282e3b", "#2c313c"), "#212632", cells(rng, 36, 1.2), joint=0.8)


def keep_wall(rng: Rng) -> Field:
    stones = ("#c8c8cc", "#d6d4d0", "#b8bcc6", "#cec8c0", "#c0c4cc")
    return paving(rng, stones, "#8c8ea0", courses(rng, 19, 22), joint=0.5, bevel=1.5, relief=0.25)


def marsh_floor(rng: Rng) -> Field:
    moss = blend(wash(rng, "#1d3024", "#283a25", 9), "#1a3030", 0.8 * ramp(noise(rng, SHAPE, 16), 0.7, 1.2))
    moss = strew(rng, moss, _pebble, ("#263a26", "#223625"), 9)
    return strew(rng, moss, _tuft, ("#31472b", "#2c432c"), 21, (-20, 20))


def marsh_wall(rng: Rng) -> Field:
    """Nearly even in tone: walls on hexagons are short, and any strong grain breaks them up."""
    return strew(rng, wash(rng, "#bcc07c", "#c8c888"), _reed, ("#d0d094", "#bec47e", "#d8d69c"), 8, (-75, -35))


def catacombs_floor(rng: Rng) -> Field:
    _, inset = cells(rng, 44, 0.5)
    cracks = ramp(inset + 0.35 * noise(rng, SHAPE, 3), 1, 0) * ramp(noise(rng, SHAPE, 24), -0.4, 1)
    dust = blend(wash(rng, "#30251e", "#3b2e24"), "#241a16", cracks * 0.8)
    return strew(rng, dust, _pebble, ("#40332a", "#392c24", "#2c211c"), 14)


def catacombs_wall(rng: Rng) -> Field:
    rocks = ("#e4d8bc", "#d8c8a8", "#ece2cc", "#d0c0a4")
    return paving(rng, rocks, "#988468", cells(rng, 11, 0.6), joint=0.1, bevel=3, relief=0.18)


def crystal_floor(rng: Rng) -> Field:
    rock = paving(rng, ("#201d46", "#231f4c", "#1e1b42"), "#1c193e", cells(rng, 30, 0.7), joint=0, bevel=7, relief=0.22)
    return strew(rng, rock, lambda colour: flat(twinkle(0, 0, 2.6), colour), ("#3c4484", "#463880"), 30, (0, 0))


def crystal_wall(rng: Rng) -> Field:
    facet, inset = cells(rng, 13, 0.08)
    gems = blend(
        wash(rng, "#70e0f8", "#b498fc", 20),
        pick_colours(rng, facet, ("#68d0f8", "#c8f4ff", "#a890f8")),
        np.full(SHAPE, 0.4),
    )
    return blend(brighten(gems, 0.24 * sunlight(inset)), "#f0fcff", 0.65 * ramp(inset, 0.7, 0.1))


def tower_floor(rng: Rng) -> Field:
    board, inset = courses(rng, 10, 2)
    wood = pick_colours(rng, board, ("#eedfbd", "#ead8b3", "#f0e2c4", "#e9d8b8"))
    rows, columns = np.indices(SHAPE)
    grain = noise(rng, SHAPE, (1.2, 22))[(rows + columns) % SHAPE[0], (columns + board * 97) % SHAPE[1]]
    return blend(brighten(wood, 0.011 * grain), "#c4a87c", 0.5 * ramp(inset, 1, 0.2))


def tower_wall(rng: Rng) -> Field:
    """Overlapping slates with rounded ends."""
    pitch = 8
    x, y = PIXELS[..., 0], PIXELS[..., 1]
    row, down = np.divmod(y, pitch)
    column, across = np.divmod((x * 20 / SIZE + row / 2) % 20, 1)
    beyond = np.hypot((across - 0.5) * 2, down / pitch)
    peeks_out = beyond > 1
    below = (row + 1) % 32 * 20 + np.floor(x * 20 / SIZE + (row + 1) % 32 / 2) % 20
    slate = np.where(peeks_out, below, row * 20 + column).astype(int)
    slates = pick_colours(rng, slate, ("#34508c", "#3c5c9c", "#2e4880", "#405898"))
    light = np.where(peeks_out, -0.45 * ramp(beyond, 1.35, 1), 0.2 * ramp(beyond, 0.5, 1))
    return brighten(slates, light)


def clockwork_floor(rng: Rng) -> Field:
    plate, inset = cells(rng, 56, 0.3)
    steel = pick_colours(rng, plate, ("#243144", "#273548", "#222e40"))
    steel = brighten(steel, 0.5 * sunlight(ramp(inset, 0, 2.5)) + 0.018 * noise(rng, SHAPE, (0.7, 14)))
    return _rivet(blend(steel, "#18202e", ramp(inset, 1, 0.3)), inset)


def _rivet(steel: Field, inset: Field) -> Field:
    """Set rivets at even intervals a little inside each plate's edge."""
    seam = PIXELS[np.abs(inset - 5.5) < 0.2]
    heads = np.zeros(SHAPE)
    while len(seam):
        spot = seam[0]
        heads += ramp(_wrapped_distance(PIXELS, spot), 2.2, 0.6)
        seam = seam[_wrapped_distance(seam, spot) > 21]
    return brighten(steel, 0.16 * heads + 0.55 * sunlight(heads))


def _wrapped_distance(points: Field, spot: Field) -> Field:
    return np.linalg.norm((points - spot + SIZE / 2) % SIZE - SIZE / 2, axis=-1)


def clockwork_wall(rng: Rng) -> Field:
    brass = paving(rng, ("#dcac48", "#e4b854", "#d8a444"), "#98682c", courses(rng, 8, 7), joint=0.4, bevel=1)
    sheen = ramp(noise(rng, SHAPE, 13), -0.2, 1.8)
    brass = blend(brighten(brass, 0.015 * noise(rng, SHAPE, (0.6, 9))), "#fff0b0", 0.55 * sheen)
    return strew(rng, brass, _stud, ("#f4d070", "#e8bc58"), 14, (0, 0))


def labyrinth_floor(rng: Rng) -> Field:
    tiles = paving(rng, ("#103840", "#123c44", "#0f343e", "#133e42"), "#0c2c35", cells(rng, 9, 0.3), relief=0.12)
    return brighten(tiles, 0.07 * np.sin(2 * np.pi * PIXELS.sum(axis=-1) / 64 + 2 * noise(rng, SHAPE, 40)))


def labyrinth_wall(rng: Rng) -> Field:
    marble = blend(wash(rng, "#e6dcc8", "#fcf8ee", 7), "#b4b0b4", 0.45 * veins(rng, 9, 0.2))
    return blend(marble, "#d4a030", 0.95 * veins(rng, 15, 0.17))


def road(rng: Rng) -> Field:
    # Duller, larger and flatter than any stone wall, so that it reads as somewhere to walk.
    cobbles = ("#ac9c88", "#a69480", "#b2a28e", "#a29484")
    return paving(rng, cobbles, "#8a7a68", cells(rng, 19, 1.8), joint=0.6, bevel=3, relief=0.14)


def mud(rng: Rng) -> Field:
    """Light clay with dark ruts, so that it differs from every floor in pattern and lightness as well as in hue."""

    def rut(colour: str) -> str:
        curve = "M-11 1Q-5 -5 0 0T11 -1"
        return place(line(curve, "#ecc890", 4, 0.7), 0.5, 1.6) + line(curve, colour, 3.4)

    mire = brighten(wash(rng, "#a0703c", "#b48248"), 0.7 * sunlight(fractal(rng, SHAPE, 11, 2)))
    return strew(rng, mire, rut, ("#4c2c12", "#5c3818"), 20, (-50, -20))


def water(rng: Rng) -> Field:
    def ripple(colour: str) -> str:
        wave = "M-13 0q3.25 4 6.5 0q3.25 4 6.5 0q3.25 4 6.5 0q3.25 4 6.5 0"
        return line(wave, darker("#2c7cc4", 0.15), 5, 0.3) + line(wave, colour, 2.8)

    pool = blend(wash(rng, "#2870bc", "#3c94d8"), "#6cbcec", 0.45 * ramp(np.abs(noise(rng, SHAPE, (7, 18))), 0.25, 0))
    return strew(rng, pool, ripple, ("#e4f8ff", "#bce8fc"), 25, (-5, 5))


def ice(rng: Rng) -> Field:
    """Pale, with straight streaks and cracks, where water is deep blue and wavy."""

    def streak(colour: str) -> str:
        return line("M-17 0H17", colour, 2.6, 0.8) + line("M-7 5.5H11", colour, 1.3, 0.7)

    _, inset = cells(rng, 52, 0.1)
    sheet = wash(rng, "#a4daf2", "#d2f2fc", 22)
    sheet = blend(sheet, "#72b4dc", 0.6 * ramp(inset, 0.9, 0.1) * ramp(noise(rng, SHAPE, 30), -1, 0.6))
    sheet = strew(rng, sheet, streak, ("#ffffff", "#f0fcff"), 36, (-45, -45))
    return strew(rng, sheet, lambda colour: flat(twinkle(0, 0, 5.5), colour), ("#ffffff",), 48, (0, 0))


def bare_rock(rng: Rng) -> Field:
    """Rough footing among ice."""
    stones = ("#565060", "#595363", "#524c5d")
    return paving(rng, stones, "#4a4456", cells(rng, 13, 1.2), joint=0.5, bevel=2.5, relief=0.15)


MATERIALS = (
    *(garden_floor, garden_wall, keep_floor, keep_wall, marsh_floor, marsh_wall),
    *(catacombs_floor, catacombs_wall, crystal_floor, crystal_wall, tower_floor, tower_wall),
    *(clockwork_floor, clockwork_wall, labyrinth_floor, labyrinth_wall, road, mud, water, ice, bare_rock),
    *LANDS,
    mist,
)


def all_textures() -> dict[str, Image.Image]:
    # Seeding by name lets one material change without disturbing the rest.
    named = {paint.__name__.replace("_", "-"): paint for paint in MATERIALS}
    return {
        name: to_image(paint(np.random.default_rng(zlib.crc32(name.encode())))).reduce(OVERSAMPLE)
        for name, paint in named.items()
    }
