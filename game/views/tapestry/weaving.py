"""The cloth and its patches, as pictures. Each is painted flat, and then shaded so that it looks woven."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from game.graphics.rect import Rect
from game.graphics.resources import SPRITES
from game.maze import NONE
from game.play.tapestry import Patch, Tapestry
from game.resources import ASSETS
from game.rules.run import Run
from game.views.tapestry.layout import BORDER, FRINGE, PATCH, BoardLayout, ClothLayout

_STITCH = 6  # pixels
_TILE = 128
_LINEN, _FLOOR, _GOLD, _RED = "#E6D5AE", "#FBF2DA", "#F2C14E", "#D42A32"
_KEY_PATTERN = ("#####.", "#...#.", "#.###.", "#.#...", "#.####")  # one repeat of the border


class _Dyes(NamedTuple):
    dark: str
    ground: str
    light: str
    sky: str
    props: tuple[str, str]


_DYES = {
    "garden": _Dyes("#1D4429", "#3C7A45", "#B5D68A", "#BFE0DC", ("blossom", "tree")),
    "keep": _Dyes("#222C4A", "#48598A", "#BCC6E0", "#C9D3E6", ("tent", "pine")),
    "marsh": _Dyes("#173B3A", "#3B7369", "#B4D1A0", "#CFDDB8", ("bulrushes", "willow")),
    "catacombs": _Dyes("#38241A", "#7A5538", "#E0C79A", "#C9AE88", ("candles", "ruin")),
    "crystal": _Dyes("#28205A", "#5A4AA6", "#A9E2F0", "#C5C2F0", ("stalagmites", "crystals")),
    "tower": _Dyes("#1F3C66", "#4A82BA", "#E4EEF8", "#A9CFF0", ("cloud", "column")),
    "clockwork": _Dyes("#33262A", "#96592F", "#F0C987", "#E8D2A8", ("wheel", "boiler")),
    "labyrinth": _Dyes("#12303E", "#1F6A78", "#F0D9A8", "#F4CFA0", ("amphora", "cypress")),
}


@cache
def _sheet() -> Image.Image:
    return Image.open(ASSETS / "sprites.png").convert("RGBA")


def _paste(onto: Image.Image, name: str, x: float, y: float, size: int, is_crisp: bool = False) -> None:
    """Paste a sprite by its centre. A crisp one has no half-covered pixels, since each will be a whole stitch."""
    row, column = divmod(SPRITES[name], _sheet().width // _TILE)
    box = column * _TILE, row * _TILE, (column + 1) * _TILE, (row + 1) * _TILE
    sprite = _sheet().crop(box).resize((size, size), Image.Resampling.LANCZOS)
    mask = sprite.getchannel("A")
    if is_crisp:
        mask = mask.point(lambda alpha: 255 * (alpha > 120))
    onto.paste(sprite.convert("RGB"), (round(x - size / 2), round(y - size / 2)), mask)


def _woven(flat: Image.Image, stitch: int, depth: float) -> Image.Image:
    """Shade a picture as plain weave, in which each stitch is a bump that lies across its neighbours."""
    rows, columns = flat.height // stitch, flat.width // stitch
    arch = np.sin((np.arange(stitch, dtype=np.float32) + 0.8) / (stitch + 1.2) * np.pi)
    weft = np.outer(arch, arch**0.35)
    pair = np.block([[weft, weft.T], [weft.T, weft]])
    bumps = np.tile(pair - pair.mean(), (rows // 2 + 1, columns // 2 + 1))[: flat.height, : flat.width]
    chance = np.random.default_rng(0)
    uneven_dye = chance.normal(0, 0.05, (rows, columns)) + chance.normal(0, 0.035, (rows, 1))
    light = 1 + depth * (bumps + uneven_dye.repeat(stitch, 0).repeat(stitch, 1))
    pixels = np.array(flat)
    pixels[..., :3] = np.clip(pixels[..., :3] * light[..., None], 0, 255)
    return Image.fromarray(pixels)


def _dashed_square(pen: ImageDraw.ImageDraw, square: Rect, stitch: int, colour: str) -> None:
    left, top, right, bottom = square.x, square.y, square.right, square.bottom
    for along in np.arange(0.5, square.width - 1, 2.5):
        across = [(left + along, y, left + along + 1.4, y) for y in (top, bottom)]
        down = [(x, top + along, x, top + along + 1.4) for x in (left, right)]
        for dash in across + down:
            pen.line([end * stitch for end in dash], colour, stitch // 2)


def _paint_board(picture: Image.Image, run: Run, stitch: int, dyes: _Dyes) -> None:
    maze, grid, pen = run.level.maze, run.level.maze.grid, ImageDraw.Draw(picture)
    board, walls = BoardLayout(grid), []
    size = board.cell_size * stitch
    for floor in range(grid.floors):
        cells = grid.cells_on(floor)
        for cell, sides in zip(cells.tolist(), grid.walls(cells), strict=True):
            ends = board.place(sides[:, :4].reshape(-1, 2, 2), floor) * stitch
            if open_sides := maze.open_sides(cell):
                pen.polygon(ends.ravel().tolist(), _FLOOR)
                walls += [wall for side, wall in enumerate(ends.tolist()) if side not in open_sides]
    width = max(2, round(size * 0.2))
    for start, end in walls:
        pen.line([*start, *end], dyes.ground, width)
        pen.circle(start, width / 2, dyes.ground)
    pieces = [("exit-0", cell) for cell in maze.exits]
    for marker in run.level.markers(run.state):
        # A piece is shown if a sprite has its name, as "plate-1" and "crate" do.
        names = [name for name in (f"{marker.kind}-{marker.variant}", marker.kind) if name in SPRITES]
        if names and marker.toward == NONE:
            pieces.append((names[0], marker.cell))
    for name, cell in pieces:
        x, y = board.centre(cell) * stitch
        _paste(picture, name, x, y, max(1, round(size * 0.95)))


def weave_patch(patch: Patch, theme: str, stitch: int = 2 * _STITCH) -> Image.Image:
    """A patch without its red thread. Three stars give it a golden hem."""
    dyes = _DYES[theme]
    picture = Image.new("RGBA", (PATCH * stitch, PATCH * stitch), _GOLD if patch.stars == 3 else dyes.light)
    pen, square = ImageDraw.Draw(picture), Rect(0, 0, PATCH, PATCH)
    pen.rectangle([2 * stitch, 2 * stitch, (PATCH - 2) * stitch - 1, (PATCH - 2) * stitch - 1], _LINEN)
    _dashed_square(pen, square.inset(1), stitch, dyes.dark)
    if patch.run:
        _paint_board(picture, patch.run, stitch, dyes)
    return _woven(picture, stitch, 0.3)


def _frieze(width: int, height: int, dyes: _Dyes, is_complete: bool) -> Image.Image:
    """The Minotaur follows the explorer's thread toward the way out. There is one pixel for each stitch."""
    picture = Image.new("RGBA", (width, height), dyes.sky)
    pen, xs = ImageDraw.Draw(picture), range(width)
    for level, wave, colour in ((0.6, 9, dyes.light), (0.8, 14, dyes.ground)):
        hills = [(x, height * level + 1.8 * np.sin(x / wave)) for x in xs]
        pen.polygon([*hills, (width, height), (0, height)], colour)
    _paste(picture, f"prop-{dyes.props[1]}", width * 0.09, height * 0.47, 26, is_crisp=True)
    _paste(picture, f"prop-{dyes.props[0]}", width * 0.49, height * 0.46, 19, is_crisp=True)
    pen.line([(x, height * 0.84 + 1.6 * np.sin(x / 3.2)) for x in xs[: int(width * 0.68)]], _RED)
    explorer = "explorer-cheer" if is_complete else "explorer-side-1"
    for name, along in (("minotaur-0", 0.3), (explorer, 0.68), ("exit-0", 0.89)):
        _paste(picture, name, width * along, height * 0.5, 28, is_crisp=True)
    return picture


def _border(layout: ClothLayout, dyes: _Dyes, trim: str) -> Image.Image:
    """The ground, with a key pattern round it and a fringe below. There is one pixel for each stitch."""
    width, height = layout.width, layout.height
    pixels = np.zeros((height + FRINGE, width, 4), np.uint8)
    dark, ground, bright = (ImageColor.getcolor(dye, "RGBA") for dye in (dyes.dark, dyes.ground, trim))
    pixels[:height] = dark
    pixels[BORDER : height - BORDER, BORDER:-BORDER] = ground
    keys = np.tile([[sign == "#" for sign in row] for row in _KEY_PATTERN], max(width, height))
    for near in (slice(1, BORDER - 1), slice(1 - BORDER, -1)):
        pixels[:height][near, BORDER:-BORDER][keys[:, : width - 2 * BORDER]] = bright
        pixels[:height][BORDER:-BORDER, near][keys[:, : height - 2 * BORDER].T] = bright
    for x in (2, width - 5):
        pixels[2:5, x : x + 3] = pixels[height - 5 : height - 2, x : x + 3] = ImageColor.getcolor(_RED, "RGBA")
    for x in range(1, width - 1, 2):
        pixels[height : height + FRINGE - abs(x // 2 % 4 - 2), x] = bright
    return Image.fromarray(pixels)


def _paint_flower(pen: ImageDraw.ImageDraw, x: int, y: int, colour: str) -> None:
    for across, down in ((0, -4), (0, 4), (-4, 0), (4, 0), (0, -12), (0, 12), (0, 0)):
        left, top, right, bottom = x + across - 2, y + down - 2, x + across + 2, y + down + 2
        diamond = [(left, y + down), (x + across, top), (right, y + down), (x + across, bottom)]
        pen.polygon(diamond, colour if across or down else _RED)


def weave_cloth(tapestry: Tapestry, stitched: int) -> Image.Image:
    """The cloth without its fresh patch, and with as much of the frieze as `stitched` patches earn."""
    dyes, layout = _DYES[tapestry.theme], ClothLayout(len(tapestry.patches))
    is_complete = stitched == len(tapestry.patches) > 1
    cloth = _border(layout, dyes, _GOLD if is_complete else dyes.light)
    left, top, width, height = map(int, layout.frieze)
    if height:
        frieze = _frieze(width, height, dyes, is_complete)
        bare = Image.new("RGBA", frieze.size, dyes.dark)
        cloth.paste(Image.blend(bare, frieze.convert("L").convert("RGBA"), 0.13), (left, top))
        cloth.paste(frieze.crop((0, 0, width * stitched // len(tapestry.patches), height)), (left, top))
    for y, count in Counter(slot.centre[1] for slot in layout.slots).items():
        if count * PATCH < width - PATCH:  # A short row has room for a flower at each end.
            for x in (left + 10, left + width - 11):
                _paint_flower(ImageDraw.Draw(cloth), x, int(y), _GOLD if is_complete else dyes.light)
    for slot in layout.slots:
        box = int(slot.x), int(slot.y), int(slot.right), int(slot.bottom)
        cloth.paste(Image.blend(cloth.crop(box), Image.new("RGBA", (PATCH, PATCH), dyes.dark), 0.6), box)
    cloth = cloth.resize((cloth.width * _STITCH, cloth.height * _STITCH), Image.Resampling.NEAREST)
    for slot in layout.slots:
        _dashed_square(ImageDraw.Draw(cloth), slot.inset(2), _STITCH, dyes.ground)
    cloth = _woven(cloth, _STITCH, 0.55)
    for place, (patch, slot) in enumerate(zip(tapestry.patches, layout.slots, strict=True)):
        if patch.stars and place != tapestry.fresh:
            cloth.paste(weave_patch(patch, tapestry.theme, _STITCH), (int(slot.x) * _STITCH, int(slot.y) * _STITCH))
    return cloth
