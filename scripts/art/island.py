"""The campaign map: an island at dusk, with a region for each chapter."""

from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from .fields import Field, Rng, blend, brighten, fractal, noise, overlay, ramp, rgb, sunlight, to_image
from .palette import BRASS, GOLD
from .paths import cog, labyrinth_rings, oval, ray
from .pen import flat, glow, line, place, shrink
from .raster import rasterize
from .sprites import scenery

WIDTH, HEIGHT = 1600, 900
SHAPE = (HEIGHT, WIDTH)
CLIFF_HEIGHT = 26
EMBLEM_CLEARING = 78
ROWS, COLUMNS = np.indices(SHAPE)


class Region(NamedTuple):
    across: float
    down: float
    ground: str
    lamplight: str
    props: tuple[tuple[str, float, int], ...]  # a drawing, its scale and how many

    @property
    def centre(self) -> tuple[float, float]:
        return self.across * WIDTH, self.down * HEIGHT


REGIONS = {
    "garden": Region(
        0.14,
        0.70,
        "#62a050",
        "#ffe8a0",
        ((scenery.hedge_arch(), 0.42, 3), (scenery.tree("#e890b0"), 0.36, 10), (scenery.tree(), 0.38, 30)),
    ),
    "keep": Region(
        0.20,
        0.32,
        "#6c8868",
        GOLD,
        ((scenery.castle(), 0.72, 1), (scenery.cottage("#b85848"), 0.34, 6), (scenery.pine(), 0.4, 55)),
    ),
    "marsh": Region(
        0.38, 0.66, "#4c7048", "#c8ff90", ((scenery.tree("#507850"), 0.42, 12), (scenery.bulrushes(), 0.3, 50))
    ),
    "catacombs": Region(
        0.43,
        0.27,
        "#98744c",
        "#ffb060",
        ((scenery.peak("#b88c64"), 0.72, 10), (scenery.skull(), 0.22, 3), (scenery.column(), 0.28, 8)),
    ),
    "crystal": Region(
        0.60, 0.68, "#685c98", "#80e8ff", ((scenery.peak("#7c6cc0"), 0.7, 7), (scenery.crystals(), 0.4, 26))
    ),
    "tower": Region(
        0.65,
        0.29,
        "#7c8cac",
        "#d8e0ff",
        ((scenery.tower(), 0.85, 1), (scenery.peak("#a4b0d0"), 0.78, 10), (scenery.pine("#487c88"), 0.32, 24)),
    ),
    "clockwork": Region(
        0.84,
        0.69,
        "#8c7c64",
        "#ffb040",
        ((scenery.gears(), 0.48, 3), (scenery.cottage("#48a090"), 0.38, 9), (scenery.pine("#b88040"), 0.34, 24)),
    ),
    "labyrinth": Region(
        0.86, 0.28, "#34888c", GOLD, ((scenery.column(), 0.36, 14), (scenery.tree("#80a870"), 0.3, 14))
    ),
}


def _distance_to(region: Region) -> Field:
    x, y = region.centre
    return np.hypot(COLUMNS - x, (ROWS - y) * 1.08)


def _land(rng: Rng) -> Field:
    spine = np.hypot((COLUMNS - WIDTH / 2) / 600, (ROWS - HEIGHT * 0.48) / 150)
    mass = sum(np.exp(-((_distance_to(region) / 172) ** 2)) for region in REGIONS.values())
    mass += 0.3 * np.exp(-(spine**4))
    return ndimage.gaussian_filter(mass * np.exp(0.2 * fractal(rng, SHAPE, 26)), 2) > 0.36


def _sea(rng: Rng, shore: Field) -> Field:
    offshore = ndimage.distance_transform_edt(~shore)
    sea = blend(rgb("#24386c"), "#2c7890", np.exp(-offshore / 48))
    sea = brighten(sea, 0.04 * fractal(rng, SHAPE, 40) + 0.16 * ramp(noise(rng, SHAPE, (1.2, 11)), 1.9, 2.8))
    wavering = offshore + 1.5 * noise(rng, SHAPE, 9)
    for distance, strength in ((2, 0.65), (13, 0.28), (29, 0.12)):
        sea = blend(sea, "#b8e4e8", strength * ramp(np.abs(wavering - distance), 2.8, 0.5))
    return sea


def _ground(rng: Rng, inland: Field) -> Field:
    claims = np.array([np.exp(-(_distance_to(r) + 16 * fractal(rng, SHAPE, 14, 3)) / 16) for r in REGIONS.values()])
    claims /= claims.sum(axis=0)
    ground = np.einsum("rhw,rc->hwc", claims, [rgb(region.ground) for region in REGIONS.values()])
    hills = fractal(rng, SHAPE, 34, 3)
    terraces = sum(ramp(hills, level, level + 0.12) for level in (-0.8, 0.1, 1))
    ground = brighten(ground, 0.05 * terraces + 0.45 * sunlight(terraces) - 0.08 + 0.018 * noise(rng, SHAPE, (1, 3)))
    pools = noise(rng, SHAPE, (8, 17)) * claims[list(REGIONS).index("marsh")] * ramp(inland, 10, 30)
    ground = blend(blend(ground, "#34503c", ramp(pools, 0.45, 0.6)), "#48949c", ramp(pools, 0.68, 0.76))
    return blend(ground, "#d0bc90", 0.7 * ramp(inland + 2 * noise(rng, SHAPE, 8), 8, 4))


def _terrain(rng: Rng, land: Field, inland: Field) -> Field:
    drop = np.full(SHAPE, np.inf)
    for depth in range(CLIFF_HEIGHT, -1, -1):
        drop[np.roll(land, depth, axis=0)] = depth
    shore = np.isfinite(drop)
    cliff = blend(rgb("#846c68"), "#3c3450", ramp(drop, -4, CLIFF_HEIGHT))
    cliff = brighten(cliff, 0.13 * np.tanh(2 * noise(rng, SHAPE, (14, 2.2))))
    picture = _sea(rng, shore)
    for layer, cover in ((cliff, shore), (_ground(rng, inland), land)):
        picture = blend(picture, layer, ndimage.gaussian_filter(cover.astype(float), 0.8))
    return picture


def _raised(path: str, colour: str, width: float) -> str:
    return place(line(path, "#141c30", width, 0.5), 2, 4) + line(path, colour, width)


# Flat patterns that ring an emblem.
EARTHWORKS = {
    "garden": flat(oval(0, 0, 100), "#c8b888", 0.55) + _raised(labyrinth_rings(0, 0, 98, 5), "#34783c", 9),
    "clockwork": flat(cog(0, 0, 104, 14), "#a87c3c")
    + _raised(cog(0, 0, 104, 14), BRASS, 3)
    + flat(oval(0, 0, 66), "#48485c")
    + _raised(oval(0, 0, 66) + "".join(ray(0, 0, 16, 66, a) for a in range(0, 360, 60)), BRASS, 7),
    "labyrinth": flat(oval(0, 0, 112), "#185860") + _raised(labyrinth_rings(0, 0, 110, 7), "#bcc0ac", 5),
}


def _props(rng: Rng, inland: Field) -> str:
    standing: list[tuple[float, float, float, str]] = []
    nearest = np.min([_distance_to(region) for region in REGIONS.values()], axis=0)
    for name, region in REGIONS.items():
        clearing = 112 if name in EARTHWORKS else EMBLEM_CLEARING
        distance = _distance_to(region)
        for drawing, scale, count in (*region.props, (scenery.boulders(region.ground), 0.17, 22)):
            room = (distance > clearing + 30 * scale) & (distance <= nearest)
            room &= (distance < clearing + 75 + 3 * count) & (inland > 10 + 40 * scale)
            # Noise gathers the props into groves, with open ground between.
            spots = rng.permutation(np.argwhere(room & (noise(rng, SHAPE, 18) > -0.6)))[: count * 12]
            wanted = len(standing) + count
            for y, x in spots:
                size = scale * rng.uniform(0.8, 1.15)
                crowded = any(np.hypot(x - a, y - b) < 33 * (size + s) for b, a, s, _ in standing)
                if len(standing) < wanted and not crowded:
                    standing.append((y, x, size, drawing))
    return "".join(
        glow(x + 14 * size, y + 24 * size, 56 * size, "#141028", 0.45, 0.35) + shrink(drawing, x, y - 20 * size, size)
        for y, x, size, drawing in sorted(standing)
    )


def _fireflies(rng: Rng) -> str:
    return "".join(
        glow(x, y, 9, region.lamplight, 0.22) + glow(x, y, 2.4, region.lamplight, 0.85)
        for region in REGIONS.values()
        for x, y in rng.normal(region.centre, 75, (12, 2))
    )


def _dusk(picture: Field) -> Field:
    light = blend(rgb("#c8a898"), "#8488b0", ramp(COLUMNS / WIDTH * 0.7 + ROWS / HEIGHT * 0.3, -0.1, 1))
    for region in REGIONS.values():
        light += 0.17 * rgb(region.lamplight) * np.exp(-((_distance_to(region) / 130) ** 2))[..., None]
    from_middle = np.hypot(COLUMNS / WIDTH - 0.5, ROWS / HEIGHT - 0.5)
    return blend(picture * light * 0.9, "#0e1026", 0.1 + 0.5 * ramp(from_middle, 0.35, 0.75))


def island_map() -> Image.Image:
    rng = np.random.default_rng(11)
    land = _land(rng)
    inland = ndimage.distance_transform_edt(land)
    terrain = _terrain(rng, land, inland)
    earthworks = "".join(place(pattern, *REGIONS[name].centre) for name, pattern in EARTHWORKS.items())
    boats = shrink(scenery.sailboat(), 470, 838, 0.5) + shrink(scenery.sailboat(), 130, 130, 0.36)
    details = rasterize(earthworks + boats + _props(rng, inland), WIDTH, HEIGHT, oversample=2)
    lights = rasterize(_fireflies(rng), WIDTH, HEIGHT, oversample=1)
    return to_image(overlay(_dusk(overlay(terrain, details)), lights))
