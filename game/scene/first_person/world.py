"""The parts of a level that never move. Each cell's are built when it first comes into view, and then cached."""

import math
from collections import defaultdict
from functools import lru_cache

from game.geometry import Point
from game.looks import GROUNDS
from game.rules.level import Level
from game.rules.mechanic import Layer
from game.scene.first_person.landmarks import Landmarks, landmarks_of
from game.scene.first_person.meshes import Mesh, pillar_mesh, room_mesh, staircase_mesh
from game.scene.first_person.rooms import ROOMS_KEPT, Room, Rooms
from game.scene.first_person.styles import WorldStyle

_NARROW = 0.7  # cells across a doorway, such as a hexagon's, that needs slim pillars


class StaticWorld:
    def __init__(self, level: Level, rooms: Rooms, style: WorldStyle) -> None:
        self._maze, self._rooms, self._style = level.ways, rooms, style
        markers = level.markers(level.begin())
        self._grounds = {marker.cell: GROUNDS[marker.kind].texture for marker in markers if marker.kind in GROUNDS}
        self._occupied = {marker.cell for marker in markers if marker.layer != Layer.GROUND} | level.exits
        self.landmarks = lru_cache(ROOMS_KEPT)(self._place_landmarks)
        self._room_mesh = lru_cache(ROOMS_KEPT)(self._build_room)
        has_narrow_doorways = any(math.dist(side.start, side.end) < _NARROW for side in rooms.of(0).sides)
        self._pillar_mesh = lru_cache(ROOMS_KEPT)(lambda corner: pillar_mesh(corner, style, has_narrow_doorways))
        self._staircase_mesh = lru_cache(64)(staircase_mesh)

    def is_roofed(self, cell: int) -> bool:
        """Every floor but the top one has the next floor as its ceiling."""
        return self._maze.grid.floor_of(cell) < self._maze.grid.floors - 1

    def _place_landmarks(self, cell: int) -> Landmarks:
        grid = self._maze.grid
        has_stairs = any(side >= grid.up for side in self._maze.open_sides(cell))
        is_vacant = cell not in self._occupied and cell != self._maze.start and not has_stairs
        return landmarks_of(self._rooms.of(cell), self._style, grid.floor_of(cell), is_vacant)

    def _build_room(self, cell: int) -> Mesh:
        ground = self._grounds.get(cell, "ground")
        return self.landmarks(cell).mesh | room_mesh(self._rooms.of(cell), self._style, ground, self.is_roofed(cell))

    def surfaces(self, rooms: list[Room], player_cells: set[int]) -> Mesh:
        """One mesh for these rooms. Stairs are left out where the player is, as they would fill the view."""
        corners: dict[Point, None] = {}
        meshes = []
        for room in rooms:
            meshes.append(self._room_mesh(room.cell))
            corners |= {(round(side.start[0], 3), round(side.start[1], 3)): None for side in room.sides}
            if self._maze.passages[room.cell] >> self._maze.grid.up & 1 and room.cell not in player_cells:
                meshes.append(self._staircase_mesh(room.centre))
        # Pillars come first, so that what they hide needn't be shaded.
        parts: dict[str, list[bytes]] = defaultdict(list)
        for mesh in (*map(self._pillar_mesh, corners), *meshes):
            for material, triangles in mesh.items():
                parts[material].append(triangles)
        return {material: b"".join(triangles) for material, triangles in parts.items()}
