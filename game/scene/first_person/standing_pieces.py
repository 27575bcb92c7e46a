"""A level's pieces in the world. Each look paints its piece as if from above, and a brush here stands that up."""

import math
from dataclasses import replace

from game.geometry import Point
from game.graphics.theme import BLACK, GOLD, WHITE, Colour, faded, rgb
from game.looks.look import ShownMarker
from game.looks.minotaur_poses import MinotaurPose
from game.looks.painters import between
from game.rules.mechanic import Layer
from game.scene.first_person.camera import FirstPersonCamera
from game.scene.first_person.cards import Cards
from game.scene.first_person.meshes import WALL_HEIGHT
from game.scene.first_person.rooms import Room
from game.scene.pieces import Pieces

_FLOOR_SCALE, _ITEM_SCALE, _ACTOR_SCALE = 0.72, 0.42, 0.66
_SCALES = {
    "exit": 0.88,
    "door": 1.02,
    "crate": 0.55,
    "barrel": 0.55,
}  # for kinds that differ from the rest of their layer
_ARMS_LENGTH = 0.68  # cells from the eye
_WIDEST = 1.1  # cells. The walls would cut a hard edge into a wider glow.
_GAPS = 7  # between the bars of a gate. An odd number leaves the view down the middle clear.
_STAIR_SIGNS = {"stairs-up": (rgb(0x7CF0A0), -math.pi / 2), "stairs-down": (rgb(0xFFB040), math.pi / 2)}


class _FloorBrush:
    """Lays everything on the floor."""

    def __init__(self, cards: Cards, floor: float) -> None:
        self._cards, self._floor = cards, floor

    def sprite(
        self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, angle: float = 0, flip: bool = False
    ) -> None:
        self._cards.lay(name, (x, y, self._floor), size * _FLOOR_SCALE, colour, angle)

    def disc(self, x: float, y: float, radius: float, colour: Colour, border: float = 0) -> None:
        self._cards.lay("ring" if border else "dot", (x, y, self._floor), 2 * radius * _FLOOR_SCALE, colour)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self._cards.lay_line(start, end, width * _FLOOR_SCALE, colour)


class _StandingBrush(_FloorBrush):
    """Stands sprites up to face the eye. What the look paints north of the piece appears above it."""

    def __init__(self, cards: Cards, floor: float, shown: ShownMarker, camera: FirstPersonCamera) -> None:
        super().__init__(cards, floor)
        self._point, self._foot, self._right = shown.point, shown.point, camera.right
        is_upon_player = math.dist(shown.point, camera.eye[:2]) < _ARMS_LENGTH and cards.depth_of(*shown.point) > 0.2
        has_caught_player = shown.pose == MinotaurPose.SHEEPISH.name  # He stops short, and so may be behind them.
        if shown.marker.layer == Layer.ACTOR and (is_upon_player or has_caught_player):
            # Whoever shares the player's cell is shown just ahead, so that the player sees who has caught them.
            (x, y, _), (ahead_x, ahead_y) = camera.eye, camera.forward
            self._foot = x + ahead_x * _ARMS_LENGTH, y + ahead_y * _ARMS_LENGTH
        usual = _ACTOR_SCALE if shown.marker.layer == Layer.ACTOR else _ITEM_SCALE
        self._scale = _SCALES.get(shown.marker.kind, usual)
        self._middle = floor + max(0.22, 0.41 * shown.size * self._scale)

    def sprite(
        self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, angle: float = 0, flip: bool = False
    ) -> None:
        if name == "chevron":  # It points to a cell, so it belongs on the floor.
            super().sprite(name, x, y, size, colour, angle)
            return
        aside, above = (x - self._point[0]) * self._scale, (self._point[1] - y) * self._scale
        place = self._foot[0] + self._right[0] * aside, self._foot[1] + self._right[1] * aside, self._middle + above
        self._cards.stand(name, place, min(size * self._scale, _WIDEST), colour, angle, flip)


class _GateBrush:
    """Notes the colour and the emblem of something in a doorway, from which a gate of bars is then made."""

    def __init__(self) -> None:
        self.colour: Colour | None = None
        self.emblem = ""

    def sprite(
        self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, angle: float = 0, flip: bool = False
    ) -> None:
        if name != "post":
            self.emblem = name

    def disc(self, x: float, y: float, radius: float, colour: Colour, border: float = 0) -> None:
        """Discs only mark the floor of an open gap."""

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self.colour = colour  # Outlines come first, so the last line has the gate's own colour.


def _draw_gate(cards: Cards, pieces: Pieces, shown: ShownMarker, time: float) -> None:
    """A gate opens by rising."""
    brush = _GateBrush()
    pieces.paint(brush, shown, time)
    if brush.colour is None or shown.wall is None:
        return
    ends = (shown.wall.x0, shown.wall.y0), (shown.wall.x1, shown.wall.y1)
    top = WALL_HEIGHT - 0.03
    bottom = (top - 0.14) * shown.swing
    feet = [between(*ends, bar / _GAPS) for bar in range(_GAPS + 1)]
    middle = between(*ends, 0.5)
    for foot in feet[1:-1]:
        cards.post(foot, bottom, top, 0.03, brush.colour)
    for height in (bottom + 0.07, top - 0.02):
        for start, end in ((ends[0], middle), (middle, ends[1])):
            cards.rail(start, end, height, 0.04, brush.colour)
    if brush.emblem not in ("", "chevron", shown.marker.kind):  # A picture of the gate itself is no emblem.
        toward_eye = min(shown.point, shown.toward, key=lambda point: cards.depth_of(*point))
        cards.stand(brush.emblem, (*between(middle, toward_eye, 0.15), (bottom + top) / 2), 0.2)


def _draw_stair_sign(cards: Cards, camera: FirstPersonCamera, shown: ShownMarker, time: float) -> None:
    """An arrow floats in front of the stairs, or just ahead of a player who is on them."""
    colour, angle = _STAIR_SIGNS[shown.marker.kind]
    (x, y), (ahead_x, ahead_y) = shown.point, camera.forward
    depth = cards.depth_of(x, y)
    if depth > 0:
        shift = max(depth - 0.32, 0.62) - depth
        place = x + ahead_x * shift, y + ahead_y * shift, 0.5 + 0.015 * math.sin(time * 3)
        cards.stand("dot", place, 0.14, faded(BLACK, 0.7))
        cards.stand("arrow", place, 0.1, colour, angle)


def _as_seen(shown: ShownMarker, camera: FirstPersonCamera) -> ShownMarker:
    """A look takes down the screen to mean toward the eye, so the way that a piece faces is turned to match."""
    (x, y), (right_x, right_y), (ahead_x, ahead_y) = shown.facing, camera.right, camera.forward
    return replace(shown, facing=(x * right_x + y * right_y, -x * ahead_x - y * ahead_y))


def draw_piece(
    cards: Cards, camera: FirstPersonCamera, pieces: Pieces, shown: ShownMarker, room: Room, time: float
) -> None:
    marker, floor = shown.marker, room.floor_height(shown.point)
    if marker.layer == Layer.DOORWAY:
        _draw_gate(cards, pieces, shown, time)
    elif marker.layer != Layer.FLOOR:
        cards.lay("dot", (*shown.point, floor), 0.34, faded(BLACK, 0.25))
        pieces.paint(_StandingBrush(cards, floor, shown, camera), _as_seen(shown, camera), time)
    elif marker.kind == "stairs-down":
        cards.lay(marker.kind, (*shown.point, floor), 0.7)
    elif marker.kind != "stairs-up":  # Those are solid, and are built with the walls.
        pieces.paint(_FloorBrush(cards, floor), shown, time)
    if marker.kind in _STAIR_SIGNS:
        _draw_stair_sign(cards, camera, shown, time)


def draw_beacon(cards: Cards, camera: FirstPersonCamera, exit_point: Point) -> None:
    """A column of light over an exit, which shows above the walls from anywhere in the maze."""
    eye = camera.eye[:2]
    distance = math.dist(eye, exit_point)
    if distance < 1.2:
        return
    # From far away it is drawn nearer than it is, so that it stays large enough to see.
    shown_at = min(distance + 0.2, 14)
    x, y = between(eye, exit_point, shown_at / distance)
    height, strength = 0.9 + 0.3 * shown_at, min(1, (distance - 1.2) / 2.5)
    for width, colour in ((0.5 + 0.09 * shown_at, faded(GOLD, 0.8)), (0.14 + 0.02 * shown_at, faded(WHITE, 0.7))):
        cards.stand("glow", (x, y, height), width, faded(colour, colour[3] * strength), stretch=3.0 * height / width)
