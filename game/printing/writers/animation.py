"""Writes a drawing as an animation that loops, in which each figure has its moments to appear and to vanish."""

import io

from game.errors import ClewError
from game.language import tr
from game.looks.figures import Drawing
from game.printing.writers.png import rasterize
from game.printing.writers.svg import write_svg

SECONDS = 8
_GIF_FRAMES, _GIF_SIDE = 50, 720  # The side is the longer one, in pixels.


def check_animation_suffix(suffix: str) -> None:
    if suffix not in (".svg", ".gif", ".png"):
        raise ClewError(tr("An animation is written to a .svg, .gif or .png."))


def write_animation(drawing: Drawing, suffix: str) -> bytes:
    check_animation_suffix(suffix)
    if suffix == ".svg":
        return write_svg(drawing, SECONDS)
    scale, frames = min(2, _GIF_SIDE / max(drawing.width, drawing.height)), []
    for frame in range(_GIF_FRAMES):
        figures = [figure for figure in drawing.figures if figure.appears <= frame / _GIF_FRAMES < figure.vanishes]
        frames.append(rasterize(Drawing(drawing.width, drawing.height, figures), scale))
    data, milliseconds = io.BytesIO(), 1000 * SECONDS // _GIF_FRAMES
    frames[0].save(data, suffix[1:], save_all=True, append_images=frames[1:], duration=milliseconds, loop=0)
    return data.getvalue()
