"""The red thread, as a rope that lies along the floor."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from game.geometry import Point
from game.scene.first_person.meshes import scatter
from game.scene.first_person.rooms import Room, Rooms

Curve = tuple[Room, Point, Point, Point]  # the room that it lies in, and its three control points

_RADIUS, _TWISTS = 0.011, 5.0  # the second is how often the rope's picture repeats along a cell
_PARTS = 8
_ALONG = np.linspace(0, 1, _PARTS + 1)[:, None]
_WEIGHTS = np.hstack([(1 - _ALONG) ** 2, 2 * _ALONG * (1 - _ALONG), _ALONG**2])
_SLOPES = np.hstack([_ALONG - 1, 1 - 2 * _ALONG, _ALONG])
_ROUND = np.radians([-20, 55, 125, 200])  # The underside is never seen.
_RING = np.arange((_PARTS + 1) * len(_ROUND)).reshape(_PARTS + 1, -1)
_TRIANGLES = np.stack(
    [_RING[:-1, :-1], _RING[1:, :-1], _RING[1:, 1:], _RING[:-1, :-1], _RING[1:, 1:], _RING[:-1, 1:]], axis=-1
).ravel()
_MOST_PASSES = 3  # drawn in one cell, where the thread has gone round a loop many times


class RopeMesh:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._cells: list[int] = []
        self._places: dict[int, list[int]] = defaultdict(list)  # for each cell, where it comes in the thread

    def follow(self, thread: Sequence[int], is_solid: bool = False) -> None:
        """Catch up with the thread. A slack one changes only at its end, so this takes no longer for a long one."""
        cells = self._cells
        if is_solid:
            cells.clear()
            self._places.clear()
        while cells and (len(cells) > len(thread) or cells[-1] != thread[len(cells) - 1]):
            self._places[cells.pop()].pop()
        for cell in thread[len(cells) :]:
            self._places[cell].append(len(cells))
            cells.append(cell)

    def _doorway(self, room: Room, place: int) -> Point:
        """Where the thread leaves a room for the cell at this place. At its start, stairs or a portal, the centre."""
        other = self._cells[place] if place >= 0 else None
        return next((side.middle for side in room.sides if side.beyond == other), room.centre)

    def curves(self, rooms: Iterable[Room], holder: Room, hand: Point, ball: Point) -> list[Curve]:
        """The rope in these rooms. It ends at the ball, after passing `hand`, which is in the room `holder`."""
        cells = self._cells
        # In the middle of a step, the player is still in the cell before the thread's end, or in the one after it.
        end = len(cells) if holder.cell not in cells[-2:] else len(cells) - 1 - (holder.cell != cells[-1])
        return [(holder, self._doorway(holder, end - 1), hand, ball), *self._lying(rooms, end, holder.cell)]

    def loose_curves(self, rooms: Iterable[Room]) -> list[Curve]:
        """The rope in these rooms, if nobody holds it."""
        return self._lying(rooms, len(self._cells), self._cells[-1])

    def _lying(self, rooms: Iterable[Room], end: int, leads_to: int) -> list[Curve]:
        cells, curves = self._cells, []
        for room in rooms:
            for place in self._places.get(room.cell, [])[-_MOST_PASSES:]:
                if place < end:
                    after = cells[place + 1] if place + 1 < len(cells) else leads_to
                    way_out = next((side.middle for side in room.sides if side.beyond == after), room.centre)
                    slack = [0.2 * (scatter(place, axis) - 0.5) * (place > 0) for axis in (0, 1)]
                    bend = room.centre[0] + slack[0], room.centre[1] + slack[1]
                    curves.append((room, self._doorway(room, place - 1), bend, way_out))
        return curves


def rope_triangles(curves: list[Curve], thickness: float = 1) -> bytes:
    controls, radius = np.array([curve[1:] for curve in curves]), _RADIUS * thickness
    points, tangents = _WEIGHTS @ controls, _SLOPES @ controls + (controls[:, 2:] - controls[:, :1]) * 0.01
    aside = tangents[..., ::-1] * (1, -1) / np.maximum(np.linalg.norm(tangents, axis=-1, keepdims=True), 1e-9)
    vertices = np.ones((len(curves), _PARTS + 1, len(_ROUND), 9), np.float32)
    vertices[..., 3:5], vertices[..., 5] = aside[:, :, None] * np.cos(_ROUND)[:, None], np.sin(_ROUND)
    vertices[..., :2], vertices[..., 2] = points[:, :, None], radius
    vertices[..., :3] += radius * vertices[..., 3:6]
    for number, (room, *_) in enumerate(curves):
        if room.rise:
            vertices[number, :, :, 2] += [[room.floor_height(point) + 0.004] for point in points[number].tolist()]
    lengths = np.linalg.norm(np.diff(points, axis=1, prepend=points[:, :1]), axis=-1).cumsum(axis=1)
    vertices[..., 6], vertices[..., 7], vertices[..., 8] = lengths[..., None] * _TWISTS, _ROUND / math.tau, 1.3
    return vertices.reshape(len(curves), -1, 9)[:, _TRIANGLES].tobytes()
