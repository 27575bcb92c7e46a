"""Colours as the screen takes them, and the few that pieces and menus share."""

Colour = tuple[float, float, float, float]


def rgb(code: int, alpha: float = 1.0) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


WHITE, BLACK = rgb(0xFFFFFF), rgb(0x000000)
GOLD, HINT, DANGER = rgb(0xFFD166), rgb(0x6FD3FF), rgb(0xFF9A8F)
OUTLINE = rgb(0x211A2E)
STONE = rgb(0xD2D0D6)
