"""Draws mazes as other programs and web pages do. It shares no code with Clew's own drawing or reading."""

import io
import random
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.maze import generate

INKS = ["black", "black", "black", "#222222", "#555555", "#10204a", "#1f4fd0", "#7a3d10", "#006400"]
PAPERS = ["white", "white", "white", "#fdf6e3", "#e4ecf7", "#ffee77", "clear"]
RESAMPLINGS = [Image.Resampling.LANCZOS, Image.Resampling.BICUBIC, Image.Resampling.BILINEAR, Image.Resampling.BOX]


@dataclass(frozen=True)
class Style:
    wall: float = 0.12  # as a share of the spacing. With 0.5, the maze is drawn in tiles
    outer: float = 1  # how many times as thick the outer wall is
    is_rounded: bool = False
    spacing: tuple[float, float] = (20, 20)  # pixels from cell to cell, across and down
    resampling: Image.Resampling = Image.Resampling.LANCZOS
    margin: float = 1.5  # cells
    ink: str = "black"
    paper: str = "white"
    extras: frozenset[str] = frozenset()  # any of EXTRAS
    quality: int | None = None  # as a JPEG


EXTRAS = ["frame", "caption", "title", "arrows", "watermark", "solution"]


def random_style(chance: random.Random, spacings=(7, 40)) -> Style:
    across = chance.uniform(*spacings)
    wall = chance.choice([0.5, 0.5, chance.uniform(0.05, 0.15), chance.uniform(0.05, 0.15), chance.uniform(0.15, 0.4)])
    return Style(
        wall=wall,
        outer=chance.choice([1, 1, 1, 2]) if wall < 0.15 else 1,
        is_rounded=wall < 0.5 and chance.random() < 0.3,
        spacing=(across, across * chance.choice([1, 1, chance.uniform(0.75, 1.35)])),
        resampling=chance.choice([*RESAMPLINGS, Image.Resampling.NEAREST]),
        margin=chance.choice([0, chance.uniform(0.2, 3), chance.uniform(1.3, 3), chance.uniform(1.3, 3)]),
        ink=chance.choice(INKS),
        paper=chance.choice(PAPERS),
        extras=frozenset(extra for extra in EXTRAS if chance.random() < 0.3),
        quality=chance.choice([None, chance.randint(50, 95)]),
    )


def random_walls(chance: random.Random, sizes=(3, 14)):
    """A maze in blocks, where True is wall, and the two gaps in its outer wall."""
    width, height = chance.randint(*sizes), chance.randint(*sizes)
    algorithm = chance.choice(["backtracker", "kruskal", "prim", "binary-tree", "sidewinder"])
    braid = chance.choice([0, 0, 0, 0.5])
    walls = (
        generate(size=(width, height), seed=chance.randrange(10**6), algorithm=algorithm, braid=braid).to_array() == 1
    )
    walls[[0, -1]] = walls[:, [0, -1]] = True
    sides = [
        (0, chance.randrange(1, 2 * width, 2)),
        (chance.randrange(3, 2 * height - 1, 2), 0),
        (chance.randrange(3, 2 * height - 1, 2), 2 * width),
        (2 * height, chance.randrange(1, 2 * width, 2)),
    ]
    gaps = chance.sample(sides, 2)
    for gap in gaps:
        walls[gap] = False
    return walls, gaps


def route(walls, start, end):
    came_from, waiting = {start: None}, [start]
    for row, column in waiting:
        for spot in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if (
                0 <= spot[0] < len(walls)
                and 0 <= spot[1] < walls.shape[1]
                and not walls[spot]
                and spot not in came_from
            ):
                came_from[spot] = row, column
                waiting.append(spot)
    route = [end]
    while came_from[route[-1]]:
        route.append(came_from[route[-1]])
    return route


def _draw_arrow(pen, gap, outward, points_in, unit, colour):
    near, far = gap + outward * 0.4 * unit, gap + outward * 1.1 * unit
    tip, tail = (near, far) if points_in else (far, near)
    neck, wing = tip + (tail - tip) * 0.45, outward[::-1] * 0.22 * unit
    pen.line([tuple(tail), tuple(neck)], colour, round(unit / 12))
    pen.polygon([tuple(tip), tuple(neck + wing), tuple(neck - wing)], colour)


def draw(walls, gaps, style: Style) -> Image.Image:
    """Draws at 40 pixels a cell, and then scales that. Extras that need a margin are left out if there is none."""
    unit, height, width = 40, len(walls) // 2, walls.shape[1] // 2
    half = max(1, round(style.wall * unit / 2))
    extras = style.extras if style.margin > 1.25 else style.extras & {"watermark", "solution"}
    margin = round(style.margin * unit + half * style.outer)
    above, below = (unit * (extra in extras) for extra in ("title", "caption"))
    size = (width * unit + 2 * margin, height * unit + 2 * margin + above + below)
    image = Image.new("RGBA", size, (255, 255, 255, 0) if style.paper == "clear" else style.paper)
    pen = ImageDraw.Draw(image)

    def point(spot):
        return np.array([margin + spot[1] * unit / 2, margin + above + spot[0] * unit / 2])

    if "watermark" in extras:
        font = ImageFont.load_default(width * unit / 4.5)
        pen.text((size[0] / 2, size[1] / 2), "SAMPLE", "#dadada", font, "mm")
    if "solution" in extras:
        pen.line([tuple(point(spot)) for spot in route(walls, *gaps)], "#e02020", unit // 6, "curve")
    for row, column in np.argwhere(walls).tolist():
        down, along = row % 2, column % 2
        is_outer = (row in (0, 2 * height) and not down) or (column in (0, 2 * width) and not along)
        reach = round(half * style.outer) if is_outer else half
        corners = [*(point((row - down, column - along)) - reach), *(point((row + down, column + along)) + reach - 1)]
        pen.rounded_rectangle(corners, reach - 1 if style.is_rounded else 0, style.ink)
    if "arrows" in extras:
        for gap, points_in in zip(gaps, (True, False), strict=True):
            outward = np.array([(gap[1] == 2 * width) - (gap[1] == 0), (gap[0] == 2 * height) - (gap[0] == 0)])
            _draw_arrow(pen, point(gap) + outward * (half - 4), outward, points_in, unit, style.ink)
    if "title" in extras:
        pen.text((size[0] / 2, unit * 0.65), "Maze 12", "#c02060", ImageFont.load_default(unit * 0.7), "mm")
    if "caption" in extras:
        font = ImageFont.load_default(unit * 0.45)
        pen.text((size[0] / 2, size[1] - unit * 0.6), "Find the way out", "black", font, "mm")
    if "frame" in extras:
        pen.rectangle([2, 2, size[0] - 3, size[1] - 3], outline="black", width=3)
    scaled = [round(side * spacing / unit) for side, spacing in zip(size, style.spacing, strict=True)]
    return image.resize(scaled, style.resampling)


def saved(image: Image.Image, style: Style) -> bytes:
    data = io.BytesIO()
    if style.quality:
        page = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        page.convert("RGB").save(data, "JPEG", quality=style.quality)
    else:
        image.save(data, "PNG", compress_level=1)
    return data.getvalue()
