"""Drawing an SVG with resvg, in a process of its own, so that no file can hang or crash the game."""

import math
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from game.errors import ClewError
from game.formats.files import read_up_to
from game.formats.svg import worker
from game.formats.svg.shapes import MAX_BYTES, shapes_of
from game.language import tr

MAX_SECONDS = 30
# A maze has two to four numbers for each cell, so this gives a cell 14 to 20 pixels a side.
_PIXELS_PER_NUMBER = 100
_FEWEST_PIXELS = 2_500_000
_MOST_STRETCH = 200  # of one side against the other
_NUMBER = re.compile(r"-?(?:\d+\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?")  # such as 12, -.5 or 1e3
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(rf"((?>{_NUMBER.pattern}))({'|'.join(_PIXELS_IN)})")  # such as 210mm


def _view_box(root: Element) -> list[float] | None:
    """The part that is shown, from such as viewBox="0 0 40 30", or else width="210mm" height="297mm"."""
    view = [float(number) for number in _NUMBER.findall(root.get("viewBox", ""))]
    lengths = [_LENGTH.fullmatch(root.get(side, "").strip()) for side in ("width", "height")]
    if len(view) != 4:
        view = [0, 0, *(float(length[1]) * _PIXELS_IN[length[2]] for length in lengths if length)]
    return view if len(view) == 4 and all(0 < side < math.inf for side in view[2:]) else None


def _scale_up(root: Element, elements: int, most_pixels: int) -> tuple[int, int]:
    """Give the drawing a size in pixels. Its own says nothing of its detail, so this goes by how much it draws."""
    outlines = (element.get("d") or element.get("points") or "" for element in root.iter())
    numbers = 4 * elements + sum(_NUMBER.subn("", outline)[1] for outline in outlines)
    pixels = min(max(numbers * _PIXELS_PER_NUMBER, _FEWEST_PIXELS), 0.95 * most_pixels)
    view = _view_box(root)
    proportions = min(max(view[2] / view[3], 1 / _MOST_STRETCH), _MOST_STRETCH) if view else 1
    width, height = int(math.sqrt(pixels * proportions)), int(math.sqrt(pixels / proportions))
    if view:
        # resvg rounds a drawing's own size to whole pixels, which would cut the edge off one that is 9.4 wide.
        root.attrib |= {"viewBox": " ".join(map(str, view)), "width": str(width), "height": str(height)}
    return width, height


def png_of_svg(path: Path, most_pixels: int) -> bytes:
    root, elements = shapes_of(read_up_to(path, MAX_BYTES))
    width, height = _scale_up(root, elements, most_pixels)
    program = [worker.BUNDLE_FLAG] if getattr(sys, "frozen", False) else ["-P", worker.__file__]
    with tempfile.TemporaryDirectory(prefix="clew-svg-") as folder:
        source, target = Path(folder, "shapes.svg"), Path(folder, "drawn.png")
        source.write_bytes(tostring(root, "utf-8"))
        command = [sys.executable, *program, str(source), str(target), str(width), str(height)]
        quiet = subprocess.DEVNULL
        try:
            subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, timeout=MAX_SECONDS, check=True)
        except subprocess.TimeoutExpired:
            raise ClewError(
                tr("The SVG takes longer to draw than the limit of {limit} seconds.", limit=MAX_SECONDS)
            ) from None
        except subprocess.CalledProcessError:
            raise ClewError(tr("This SVG can't be drawn. It may have no size, or need too much memory.")) from None
        return target.read_bytes()
