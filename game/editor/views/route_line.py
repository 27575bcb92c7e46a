"""The best route on the board, in lanes that change colour from its start to its end."""

import numpy as np

from game.graphics.quads import Quads
from game.graphics.theme import NIGHT, Colour, faded, rgb
from game.looks.lanes import RouteLanes
from game.scene.overhead.thread import draw_curves

_WIDTH = 0.055
_EARLY, _LATE = rgb(0x7FE3FF), rgb(0xFFD866)
_SHADES = 8


def _shade(share: float) -> Colour:
    red, green, blue = (early + (late - early) * share for early, late in zip(_EARLY[:3], _LATE[:3], strict=True))
    return red, green, blue, 1


class RouteLine(RouteLanes):
    def draw(self, quads: Quads, floor: int, pixel: float) -> None:
        count = len(self.curves)
        for shade, places in enumerate(np.array_split(np.arange(count), min(count, _SHADES))):
            curves = self.curves[places[self.floors[places] == floor]]
            draw_curves(quads, curves, pixel, faded(NIGHT, 0.85), _WIDTH + max(0.04, 2 * pixel))
            draw_curves(quads, curves, pixel, _shade(shade / (_SHADES - 1)), _WIDTH)
        for place, (x, y), angle in self.arrows if pixel < 0.05 else ():
            if self.floors[place] == floor:
                quads.sprite("play", x, y, 0.27, NIGHT, angle)
                quads.sprite("play", x, y, 0.19, _shade(place / count), angle)
