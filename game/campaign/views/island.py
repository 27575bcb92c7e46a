"""The upper part of the campaign map: the island, its chapters, and the two roads that join them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from game.campaign.progress import Progress
from game.formats.levels.level_files import Road
from game.formats.packs.pack import ROADS, campaign
from game.formats.stage_words import campaign_words
from game.graphics.rect import Rect
from game.graphics.theme import GOLD, INK, NIGHT, THREAD, WHITE, Colour, faded, rgb
from game.maze.jit import Floats
from game.scene.overhead.thread import draw_curves
from game.shell.screen import Screen
from game.shell.widgets.controls import Control

ROAD_COLOURS: dict[Road, Colour] = {"mazes": THREAD, "puzzles": rgb(0x45B4F0), "side": GOLD}

# Where each chapter's region is painted on the map, as shares of its width and height.
_PLACES = np.array(
    [(0.14, 0.7), (0.2, 0.32), (0.38, 0.66), (0.43, 0.27), (0.6, 0.68), (0.65, 0.29), (0.84, 0.69), (0.86, 0.28)]
)
_BOW = 34  # Between two chapters, the roads bow this far to either side.
_ROOMY = 400  # On land that is less tall than this, the chapters' emblems shrink.


def compose_island(view: Screen, land: Rect) -> Floats:
    """Draw the island, and return where each chapter lies."""
    picture = Rect.around(*land.centre, land.width, max(land.height, land.width * 9 / 16))
    view.canvas.picture(view.window.graphics.texture("map.jpg"), picture, land)
    points: Floats = _PLACES * (picture.width, picture.height) + (picture.x, picture.y)
    return np.clip(points, (land.x + 70, land.y + 52), (land.right - 70, land.bottom - 78))


def _compose_roads(view: Screen, points: Floats, progress: Progress) -> None:
    quads = view.canvas.quads
    for chapter, (start, end) in enumerate(pairwise(points)):
        across, down = (end - start) / np.hypot(*(end - start))
        for road, bow in zip(ROADS, (_BOW, -_BOW), strict=True):
            curve = np.array([[start, (start + end) / 2 + (bow * down, -bow * across), end]])
            width = 6 if progress.is_passed(road, chapter) else 2
            draw_curves(quads, curve, 0, NIGHT, width + 2.5)
            draw_curves(quads, curve, 0, ROAD_COLOURS[road], width)


def compose_chapters(
    view: Screen, land: Rect, points: Floats, progress: Progress, chosen: int, choose: Callable[[int], None]
) -> None:
    _compose_roads(view, points, progress)
    quads, scale = view.canvas.quads, min(1, land.height / _ROOMY)
    for index, (chapter, (x, y)) in enumerate(zip(campaign().spec.chapters, points.tolist(), strict=False)):
        name, is_open = campaign_words(chapter.name), progress.is_chapter_open(index)
        size = scale * (90 if index == chosen else 72)
        if index == chosen:
            quads.sprite("glow", x, y, 2.2 * size, faded(GOLD, 0.7))
        view.ui.add(Control(Rect.around(x, y, size, size), name, partial(choose, index)), None, size / 2)
        quads.sprite(f"chapter-{chapter.theme}", x, y, size, WHITE if is_open else rgb(0x6B6880))
        if not is_open:
            quads.sprite("lock", x, y, 0.42 * size)
        view.ui.pill(f"{index + 1}  {name}", x, y + size / 2 + 16, GOLD if index == chosen else INK)
