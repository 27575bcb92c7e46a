"""The window icon: the clew, with its thread running off through a corner of a maze."""

from PIL import Image

from .palette import BONE, INK, THREAD
from .paths import box
from .pen import fade, inked, line, place, rod, shrink
from .raster import rasterize
from .sprites.tokens import thread_ball


def window_icon() -> Image.Image:
    walls = "M18 48V18H80M108 18V110H88M48 18V34M80 44V62"
    drawing = (
        fade(box(3, 3, 122, 122, 24), "#1f7480", "#16304c", 0.5)
        + place(line(walls, INK, 10, 0.5), 1, 3)
        + line(walls, BONE, 9)
        + rod("M70 96Q94 100 94 76V10", THREAD, 5)
        + shrink(inked(thread_ball(11)), 49, 80, 0.78)
    )
    return rasterize(drawing, 128, 128)
