"""Pictures like those that parents find, each 400 pixels a side with a wide margin."""

import math

import numpy as np
from PIL import Image, ImageDraw

STAR = [
    (200 + radius * math.sin(point * math.pi / 5), 210 - radius * math.cos(point * math.pi / 5))
    for point, radius in enumerate([150, 70] * 5)
]


def drawn(background, paint, mode="RGB"):
    image = Image.new(mode, (400, 400), background)
    paint(ImageDraw.Draw(image))
    return image


def star(background, fill, mode="RGB"):
    return drawn(background, lambda pen: pen.polygon(STAR, fill), mode)


def _on_grey_paper():
    shade = np.linspace(185, 205, 400)[:, None] + np.random.default_rng(1).normal(0, 4, (400, 400))
    image = Image.fromarray(shade.astype(np.uint8)).convert("RGB")
    ImageDraw.Draw(image).line([*STAR, STAR[0]], "#334", 4)
    return image


def _broken_outline(pen):
    pen.line([*STAR, STAR[0]], "black", 3)
    pen.rectangle((215, 120, 240, 124), "white")


def _framed(image, margin, colour, width):
    ImageDraw.Draw(image).rectangle((margin, margin, 399 - margin, 399 - margin), outline=colour, width=width)
    return image


STARS = {
    "black.png": star("white", "black"),
    "yellow.png": star("white", "yellow"),
    "pale.jpg": star("white", "pink"),
    "night.png": star("black", "white"),
    "sky.jpg": star("skyblue", "gold"),
    "clear.png": star((0, 0, 0, 0), "white", "RGBA"),
    "palette.gif": star("white", "orange").convert("P"),
    "edged.png": drawn("white", lambda pen: pen.polygon(STAR, "yellow", "black", 5)),
    "outline.png": drawn("white", lambda pen: pen.line([*STAR, STAR[0]], "black", 5)),
    "broken.png": drawn("white", _broken_outline),
    "framed.png": _framed(star("white", "gold"), 0, "black", 6),
    "screenshot.png": _framed(star("white", "black"), 0, "grey", 1),
    "card.jpg": _framed(star("white", "red"), 15, "navy", 5),
    "framed-sky.png": _framed(star("skyblue", "gold"), 0, "brown", 14),
    "stamp.png": _framed(star((0, 0, 0, 0), "green", "RGBA"), 10, "black", 3),
    "photo.jpg": _on_grey_paper(),
}
RING = drawn("white", lambda pen: pen.ellipse((50, 50, 350, 350), outline="red", width=70))
BUS = drawn("white", lambda pen: pen.rounded_rectangle((50, 150, 350, 250), 20, "gold"))
BALLS = drawn("white", lambda pen: [pen.circle(at, 60, "green") for at in ((100, 100), (290, 120), (190, 290))])
