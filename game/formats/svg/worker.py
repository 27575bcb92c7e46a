"""Draws an SVG: worker.py SOURCE.svg TARGET.png WIDTH HEIGHT. It imports none of Clew, so that it starts fast."""

import sys
from contextlib import suppress
from pathlib import Path

import resvg_py

BUNDLE_FLAG = "--draw-svg"  # A bundle has no Python to run this file with, so it runs itself with this.
_MAX_MEMORY = 3_000_000_000  # bytes


def draw(source: str, target: str, width: str, height: str) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # There may be a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    svg = Path(source).read_text("utf-8")
    png = resvg_py.svg_to_bytes(svg, width=int(width), height=int(height), dpi=96, skip_system_fonts=True)
    Path(target).write_bytes(png)


if __name__ == "__main__":
    draw(*sys.argv[1:])
