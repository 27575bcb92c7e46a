"""Sparks and dust. They have their own random numbers, which no rule ever sees."""

import math
import random
from dataclasses import dataclass

from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.theme import WHITE, Colour, faded

_MAX_PARTICLES = 160


@dataclass(slots=True)
class _Particle:
    sprite: str
    origin: Point
    flight: Point
    size: float
    colour: Colour
    lifetime: float  # seconds
    progress: float = 0.0  # from 0 to 1


class Particles:
    def __init__(self) -> None:
        self.alive: list[_Particle] = []

    def burst(self, origin: Point, colour: Colour, count: int = 12, reach: float = 1, sprite: str = "spark") -> None:
        for _ in range(min(count, _MAX_PARTICLES - len(self.alive))):
            angle, distance = random.uniform(0, math.tau), reach * random.uniform(0.4, 1)
            flight = math.cos(angle) * distance, math.sin(angle) * distance - reach / 4
            size, lifetime = random.uniform(0.2, 0.42) * math.sqrt(reach), random.uniform(0.35, 0.7)
            self.alive.append(_Particle(sprite, origin, flight, size, colour, lifetime))

    def kick_up_dust(self, foot: Point) -> None:
        """Low puffs, which roll out to either side."""
        for way in (-1, 1, -0.6, 0.6)[: _MAX_PARTICLES - len(self.alive)]:
            origin, flight = (foot[0] + 0.25 * way, foot[1]), (0.26 * way, -random.uniform(0.02, 0.14))
            self.alive.append(_Particle("dust", origin, flight, random.uniform(0.26, 0.36), WHITE, 0.45))

    def update(self, seconds: float) -> None:
        for particle in self.alive:
            particle.progress += seconds / particle.lifetime
        self.alive = [particle for particle in self.alive if particle.progress < 1]

    def draw(self, quads: Quads) -> None:
        for particle in self.alive:
            (x, y), (dx, dy), progress = particle.origin, particle.flight, particle.progress
            flown = 1 - (1 - progress) ** 3
            colour = faded(particle.colour, 1 - progress * progress)
            quads.sprite(
                particle.sprite, x + dx * flown, y + dy * flown, particle.size * (1 - progress / 2), colour, progress
            )
