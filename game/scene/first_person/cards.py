"""Flat pictures in the world, which lie on the floor, hang on a wall or stand facing the eye."""

import math
from array import array

from game.geometry import Point
from game.graphics.resources import SPRITES
from game.graphics.theme import WHITE, Colour
from game.scene.first_person.camera import FirstPersonCamera
from game.scene.first_person.meshes import Vector

CARD_FLOATS = 15
_PLAIN = -1  # the tile number for a strip of plain colour
_ABOVE_FLOOR = 0.004
_FADE_FROM, _FADE_TO = 0.5, 0.3  # A standing card fades as it comes this near, so that it never blocks the view.


class Cards:
    """One frame's cards, gathered in any order."""

    def __init__(self, camera: FirstPersonCamera, haze_density: float) -> None:
        self._eye, self._forward, self._right = camera.eye, camera.forward, camera.right
        self._haze_density = haze_density
        self._cards: list[tuple[float, tuple[float, ...]]] = []

    def depth_of(self, x: float, y: float) -> float:
        return (x - self._eye[0]) * self._forward[0] + (y - self._eye[1]) * self._forward[1]

    def _add(self, order: float, name: str, centre: Vector, across: Vector, up: Vector, colour: Colour) -> None:
        """Cards with a higher `order` are drawn first. Those with the same order are drawn as they were added."""
        is_light = name == "glow"
        dimming = 1 if is_light else 0.5 + 0.5 / (1 + self._haze_density * self.depth_of(*centre[:2]) ** 2)
        red, green, blue, alpha = colour
        tint = red * dimming, green * dimming, blue * dimming, alpha
        self._cards.append((order, (*centre, *across, *up, *tint, SPRITES[name] if name else _PLAIN, is_light)))

    def lay(self, name: str, place: Vector, size: float, colour: Colour = WHITE, angle: float | None = None) -> None:
        """With no angle, the sprite is upright as the player sees it."""
        x, y = self._right if angle is None else (math.cos(angle), math.sin(angle))
        x, y, centre = x * size / 2, y * size / 2, (place[0], place[1], place[2] + _ABOVE_FLOOR)
        self._add(math.inf, name, centre, (x, y, 0), (y, -x, 0), colour)

    def lay_line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        x, y = (end[0] - start[0]) / 2, (end[1] - start[1]) / 2
        aside = width / 2 / (math.hypot(x, y) or 1)
        self._add(
            math.inf, "", (start[0] + x, start[1] + y, _ABOVE_FLOOR), (x, y, 0), (y * aside, -x * aside, 0), colour
        )

    def hang(self, name: str, place: Vector, facing: Point, size: float, colour: Colour = WHITE) -> None:
        across = facing[1] * size / 2, -facing[0] * size / 2, 0
        self._add(math.inf, name, place, across, (0, 0, size / 2), colour)

    def stand(
        self,
        name: str,
        place: Vector,
        size: float,
        colour: Colour = WHITE,
        angle: float = 0,
        flip: bool = False,
        stretch: float = 1,
    ) -> None:
        """`place` is the sprite's middle, and `stretch` is how many times taller it is than it is wide."""
        depth = self.depth_of(*place[:2])
        if depth <= _FADE_TO:
            return
        alpha = colour[3] * min(1, (depth - _FADE_TO) / (_FADE_FROM - _FADE_TO))
        (x, y), cosine, sine = self._right, math.cos(angle) * size / 2, math.sin(angle) * size / 2
        way = -1 if flip else 1
        across, up = (x * cosine * way, y * cosine * way, -sine * way), (x * sine, y * sine, cosine * stretch)
        self._add(round(depth, 3), name, place, across, up, (*colour[:3], alpha))

    def post(self, point: Point, bottom: float, top: float, width: float, colour: Colour) -> None:
        centre, aside = (*point, (bottom + top) / 2), (self._right[0] * width / 2, self._right[1] * width / 2, 0)
        self._add(self.depth_of(*point), "", centre, (0, 0, (top - bottom) / 2), aside, colour)

    def rail(self, start: Point, end: Point, height: float, width: float, colour: Colour) -> None:
        x, y = (end[0] - start[0]) / 2, (end[1] - start[1]) / 2
        centre = start[0] + x, start[1] + y, height
        self._add(self.depth_of(*centre[:2]), "", centre, (x, y, 0), (0, 0, width / 2), colour)

    def packed(self) -> bytes:
        """The cards from the farthest to the nearest, as card.vert reads them."""
        data = array("f")
        for _, card in sorted(self._cards, key=lambda pair: -pair[0]):
            data.extend(card)
        return data.tobytes()
