"""The eye: where it stands, which way it looks, and how it eases, bobs and bumps."""

import math

from game.geometry import Point
from game.scene.first_person.meshes import Vector

_HEIGHT = 0.44
# The eye stands back from the middle of the cell, so that the openings to the left and the right are in view.
_SET_BACK = 0.35
_LEAST_SPREAD, _MOST_SPREAD = 1.15, 1.7  # tangents of half the field of view, across
_USUAL_RISE = 0.62  # the same, up and down, where the picture's shape allows
_HORIZON = 0.2  # how far the horizon lies above the middle, as a share of half the picture's height
_TURN_RATE = 26  # of the spring that turns the camera, per second
_BUMP, _CLIMB = 0.22, 0.4  # seconds


class FirstPersonCamera:
    def __init__(self) -> None:
        self.is_still = False  # for reduced motion: turns snap, and nothing bobs
        self.eye: Vector = (0, 0, _HEIGHT)
        self.bob = 0.0
        self._angle = self._turn_speed = 0.0
        self._target: float | None = None
        self._bump_left = self._climb_left = self._stride = self._bob_strength = 0.0
        self._bump_direction: Point = (0, 0)
        self._climb_way = 0

    @property
    def forward(self) -> Point:
        return math.cos(self._angle), math.sin(self._angle)

    @property
    def right(self) -> Point:
        return -math.sin(self._angle), math.cos(self._angle)

    @property
    def is_moving(self) -> bool:
        is_turning = self._target is not None and self._angle != self._target
        return is_turning or self._bump_left > 0 or self._climb_left > 0 or self._bob_strength > 0

    @property
    def brightness(self) -> float:
        """The picture fades in after stairs or a portal."""
        return 1 - 0.85 * (self._climb_left / _CLIMB) ** 2

    @staticmethod
    def lens(aspect: float) -> Vector:
        """As eye.glsl takes it, for a picture that is `aspect` times as wide as it is tall."""
        spread = min(_MOST_SPREAD, max(_LEAST_SPREAD, _USUAL_RISE * aspect))
        return 1 / spread, aspect / spread, _HORIZON

    def face(self, direction: Point) -> None:
        """Turn the short way round. The first call sets the direction at once."""
        is_first, before = self._target is None, self._target or 0.0
        self._target = before + math.remainder(math.atan2(direction[1], direction[0]) - before, math.tau)
        if is_first or self.is_still:
            self._angle, self._turn_speed = self._target, 0.0

    def bump(self, direction: Point) -> None:
        if not self.is_still:
            length = math.hypot(*direction) or 1
            self._bump_left, self._bump_direction = _BUMP, (direction[0] / length, direction[1] / length)

    def arrive(self, floors_climbed: int) -> None:
        """Show that the player has come to a new place by stairs or a portal."""
        if not self.is_still:
            self._climb_left, self._climb_way = _CLIMB, max(-1, min(1, floors_climbed))

    def update(self, seconds: float, is_walking: bool) -> None:
        self._bump_left, self._climb_left = max(0, self._bump_left - seconds), max(0, self._climb_left - seconds)
        change = 6 * seconds if is_walking and not self.is_still else -6 * seconds
        self._bob_strength = min(1, max(0, self._bob_strength + change))
        self._stride += seconds
        self.bob = 0.007 * self._bob_strength * math.sin(self._stride * 15)
        if self._target is not None:
            # This is a critically damped spring, solved exactly, so that a slow frame can't make it overshoot.
            gap, decay = self._angle - self._target, math.exp(-_TURN_RATE * seconds)
            push = (self._turn_speed + _TURN_RATE * gap) * seconds
            gap, self._turn_speed = (gap + push) * decay, (self._turn_speed - _TURN_RATE * push) * decay
            self._angle = self._target + (gap if abs(gap) > 0.001 else 0)

    def place(self, point: Point, clearance: float) -> None:
        """Stand behind this point. A `clearance` below 1 draws the eye in toward it, to keep it out of a wall."""
        (ahead_x, ahead_y), (bump_x, bump_y) = self.forward, self._bump_direction
        push = math.sin(math.pi * self._bump_left / _BUMP)
        push *= 0.12 if ahead_x * bump_x + ahead_y * bump_y > 0 else 0.04  # There is little room behind the eye.
        back = _SET_BACK * clearance
        height = _HEIGHT + self.bob - 0.28 * self._climb_way * (self._climb_left / _CLIMB) ** 2
        self.eye = point[0] - ahead_x * back + bump_x * push, point[1] - ahead_y * back + bump_y * push, height

    def raise_by(self, height: float) -> None:
        self.eye = self.eye[0], self.eye[1], self.eye[2] + height
