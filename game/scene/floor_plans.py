"""A whole level as a diagram, with its floors side by side."""

import math
from collections.abc import Callable
from functools import partial

from game.graphics.camera import Lens, fit_zoom
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import MUTED, SMALL
from game.language import tr
from game.maze import Grid


def compose_floors(canvas: Canvas, rect: Rect, grid: Grid, draw: Callable[[Lens, int], None]) -> None:
    extent = Rect(0, 0, *grid.shape.extent)
    caption = 22 * (grid.floors > 1)

    def panels(columns: int) -> list[Rect]:
        return rect.grid(columns, math.ceil(grid.floors / columns))

    def paint(floor: int, pixels: Rect) -> None:
        draw(Lens.fitting(extent, pixels), floor)

    best = max(map(panels, range(1, grid.floors + 1)), key=lambda each: fit_zoom(extent, each[0].inset(0, caption / 2)))
    for floor, panel in enumerate(best[: grid.floors]):
        panel = panel.centred(
            panel.width, (extent.height + 1.1) * fit_zoom(extent, panel.inset(0, caption / 2)) + caption
        )
        words, plan = panel.cut_bottom(caption)
        canvas.paint(plan, partial(paint, floor))
        if caption:
            canvas.text(tr("Floor {floor}", floor=floor + 1), words, SMALL, MUTED, "center")
