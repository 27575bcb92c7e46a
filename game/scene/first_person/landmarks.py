"""Things that make a place memorable: banners at junctions, statues in dead ends, and lamps along the way.

They depend only on where a cell is in its maze, so they are the same in every run.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.graphics.theme import faded, rgb
from game.maze import NONE
from game.scene.first_person.cards import Cards
from game.scene.first_person.meshes import BANNER_COLOURS, WALL_INSET, Mesh, banner_mesh, scatter
from game.scene.first_person.rooms import Room, RoomSide
from game.scene.first_person.styles import WorldStyle

_REGION = 5  # cells across an area whose banners share a colour
_EMBLEMS = ("star", "prop-bird", "prop-butterfly", "eye", "trophy", "gear", "flask", "infinity", "spark", "wait")
_EMBLEM_COLOUR, _LAMPLIGHT, _PROP_SHADE = rgb(0xFFF0C8), rgb(0xFFB050), rgb(0xE0D8D0)
_LAMP_CHANCE, _LITTER_CHANCE, _BANNER_CHANCE = 0.24, 0.45, 0.12


class Landmarks(NamedTuple):
    """The landmarks of one cell. Each is a sprite's name, and the wall that it belongs to."""

    mesh: Mesh
    emblems: list[tuple[str, RoomSide]]
    statues: list[tuple[str, RoomSide]]
    lamps: list[tuple[str, RoomSide]]
    litter: list[tuple[str, RoomSide]]

    def draw(self, cards: Cards, time: float, has_effects: bool) -> None:
        for name, side in self.emblems:
            cards.hang(name, (*side.spot(WALL_INSET + 0.026), 0.48), side.inward, 0.15, _EMBLEM_COLOUR)
        for name, side in self.statues:
            cards.stand(name, (*side.spot(0.24), 0.21), 0.52, _PROP_SHADE)
        for name, side in self.lamps:
            flicker = 0.5 + 0.05 * math.sin(time * 9 + side.middle[0] * 5)
            size = 0.7 if has_effects else 0.45
            cards.hang("glow", (*side.spot(WALL_INSET + 0.03), 0.24), side.inward, size, faded(_LAMPLIGHT, flicker))
            cards.stand(name, (*side.spot(0.15), 0.1), 0.25)
        for name, side in self.litter:
            along = (scatter(*side.middle, 7) - 0.5) * 0.5 * math.dist(side.start, side.end)
            cards.stand(name, (*side.spot(0.12, along), 0.055), 0.17, _PROP_SHADE)


def landmarks_of(room: Room, style: WorldStyle, floor: int, is_vacant: bool) -> Landmarks:
    """A cell that is not vacant holds a piece, and gets nothing that could be mistaken for one or hide it."""

    def choose(names: Sequence[str], salt: int) -> str:
        return names[int(scatter(room.cell, salt) * len(names))]

    walls = [side for side in room.sides if side.is_wall]
    doorways = [side for side in room.sides if side.beyond != NONE]
    if room.rise or not walls:
        return Landmarks({}, [], [], [], [])
    chance, wall = scatter(room.cell, 1), walls[int(scatter(room.cell, 2) * len(walls))]
    found = Landmarks({}, [], [], [], [])
    if len(doorways) == 1 and is_vacant:
        wall = max(walls, key=lambda side: math.dist(side.middle, doorways[0].middle))
        found.statues.append((choose(style.statues, 3), wall))
    elif len(doorways) > 2 or chance < _BANNER_CHANCE:
        column, row = int(room.centre[0] // _REGION), int(room.centre[1] // _REGION)
        found.mesh.update(banner_mesh(wall, (column + 2 * row + 3 * floor) % BANNER_COLOURS))
        found.emblems.append((choose(_EMBLEMS, 4), wall))
    elif style.lamp and chance > 1 - _LAMP_CHANCE:
        found.lamps.append((style.lamp, wall))
    for number, side in enumerate(walls if style.litter else ()):
        if side != wall and scatter(room.cell, 10 + number) < _LITTER_CHANCE:
            found.litter.append((choose(style.litter, 20 + number), side))
    return found
