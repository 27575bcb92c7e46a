"""The house style, as SVG fragments that are joined with `+`: inked shapes lit from the top left."""

import zlib

from .palette import INK, WHITE, darker, lighter
from .paths import oval

CENTRE = 64


def _id(*content: str) -> str:
    return f"i{zlib.crc32(''.join(content).encode()):x}"


def flat(path: str, colour: str = WHITE, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}"/>'


def line(path: str, colour: str = INK, width: float = 2, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"/>'


def stroke(path: str, width: float = 6) -> str:
    """A white line, for stencils."""
    return line(path, WHITE, width)


def fade(path: str, top: str, bottom: str, slant: float = 0) -> str:
    name = _id(top, bottom, str(slant))
    stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
    return f'<linearGradient id="{name}" x2="{slant}" y2="1">{stops}</linearGradient>' + flat(path, f"url(#{name})")


def solid(path: str, colour: str, depth: float = 3, edge: float = 2) -> str:
    """A lit form with a crescent of shade, `depth` wide, on its lower right."""
    lit = place(fade(path, lighter(colour), colour, 0.5), -depth * 0.8, -depth)
    return flat(path, darker(colour)) + clip(path, lit) + line(path, darker(colour, 0.85), edge)


def rod(path: str, colour: str, width: float) -> str:
    shine = place(line(path, lighter(colour), width * 0.35), -width * 0.15, -width * 0.18)
    return line(path, darker(colour, 0.85), width + 3.5) + line(path, colour, width) + shine


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 1, squash: float = 1) -> str:
    name = _id("glow", colour)
    stops = "".join(
        f'<stop offset="{i / 10}" stop-color="{colour}" stop-opacity="{(1 - (i / 10) ** 2) ** 2:.3f}"/>'
        for i in range(11)
    )
    disc = flat(oval(x, y, radius, radius * squash), f"url(#{name})", opacity)
    return f'<radialGradient id="{name}">{stops}</radialGradient>{disc}'


def shadow(radius: float, y: float = 111) -> str:
    return glow(CENTRE + 2, y, radius, "#0c0818", 0.6, 11 / radius)


def inked(*parts: str) -> str:
    """One heavy line round the whole silhouette, which keeps it readable at 28 px."""
    return f'<g filter="url(#ink)">{"".join(parts)}</g>'


def tinted(stencil: str, colour: str) -> str:
    name = _id("tint", colour)
    flood = f'<feFlood flood-color="{colour}"/><feComposite in2="SourceAlpha" operator="in"/>'
    return f'<filter id="{name}">{flood}</filter><g filter="url(#{name})">{stencil}</g>'


def veiled(content: str, opacity: float) -> str:
    return f'<g opacity="{opacity}">{content}</g>'


def place(content: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle}) scale({scale})">{content}</g>'


def shrink(tile: str, x: float, y: float, scale: float, angle: float = 0) -> str:
    """Scale a whole tile and put its centre at x, y."""
    return place(place(tile, -CENTRE, -CENTRE), x, y, scale, angle)


def turn(content: str, angle: float, x: float = CENTRE, y: float = CENTRE) -> str:
    return f'<g transform="rotate({angle} {x} {y})">{content}</g>'


def around(content: str, copies: int) -> str:
    return "".join(turn(content, 360 * i / copies) for i in range(copies))


def mirror(content: str) -> str:
    return f'<g transform="matrix(-1 0 0 1 {2 * CENTRE} 0)">{content}</g>'


def both_sides(content: str) -> str:
    return content + mirror(content)


def clip(path: str, content: str) -> str:
    name = _id("clip", path)
    return f'<clipPath id="{name}"><path d="{path}"/></clipPath><g clip-path="url(#{name})">{content}</g>'


def cut(content: str, holes: str) -> str:
    """Erase from `content` whatever `holes` draws in white."""
    name = _id("cut", holes)
    stencil = flat("M0 0H128V128H0Z") + holes.replace(WHITE, "#000000")
    region = 'maskUnits="userSpaceOnUse" x="0" y="0" width="128" height="128"'
    return f'<mask id="{name}" {region}>{stencil}</mask><g mask="url(#{name})">{content}</g>'
