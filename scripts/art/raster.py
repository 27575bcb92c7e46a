"""Turns SVG fragments into pixels."""

import io

import resvg_py
from PIL import Image

from .palette import INK

# Blurring the silhouette and thresholding it grows it evenly, with round corners.
INK_FILTER = f"""
<filter id="ink" filterUnits="userSpaceOnUse" x="0" y="0" width="128" height="128"
        color-interpolation-filters="sRGB">
  <feGaussianBlur in="SourceAlpha" stdDeviation="1.4"/>
  <feComponentTransfer result="grown"><feFuncA type="linear" slope="14" intercept="-1"/></feComponentTransfer>
  <feFlood flood-color="{INK}"/><feComposite in2="grown" operator="in" result="outline"/>
  <feComposite in="SourceGraphic" in2="outline"/>
</filter>"""


def rasterize(content: str, width: int, height: int, oversample: int = 3, zoom: float = 1) -> Image.Image:
    across, down = round(width * zoom) * oversample, round(height * zoom) * oversample
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}"'
        f' viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">'
        f"{INK_FILTER}{content}</svg>"
    )
    png = resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA").reduce(oversample)
