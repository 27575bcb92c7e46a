"""The solid parts of a maze as triangles: walls, floors, pillars, bridges and stairs."""

import math
from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from game.geometry import Point
from game.looks.painters import between
from game.maze import NONE
from game.scene.first_person.rooms import BRIDGE_RISE, TUNNEL_DIP, Room, RoomSide
from game.scene.first_person.styles import WorldStyle

Vector = tuple[float, float, float]
Vertex = tuple[float, ...]  # as surface.vert reads it: x, y and z, the normal, u and v, and the shade
Mesh = dict[str, bytes]  # triangles, by the name of their material

WALL_HEIGHT = 0.78
WALL_INSET = 0.045  # half of a wall's thickness
BANNER_COLOURS = 6
_UP, _DOWN = (0.0, 0.0, 1.0), (0.0, 0.0, -1.0)
_PILLAR_RADIUS, _SLIM_PILLAR_RADIUS, _PILLAR_HEIGHT = 0.088, 0.066, 0.83
_CORNER_SHADE, _FOOT_SHADE = 0.6, 0.55
_TUNNEL_ROOF = 0.52


def scatter(*numbers: float) -> float:
    """A number from 0 to 1 that looks random, and is always the same for the same arguments."""
    return math.sin(sum(number * (12.9898 + 31.7 * place) for place, number in enumerate(numbers))) * 43758.5453 % 1


class MeshBuilder:
    def __init__(self) -> None:
        self._triangles: dict[str, array[float]] = defaultdict(lambda: array("f"))

    def finish(self) -> Mesh:
        return {material: triangles.tobytes() for material, triangles in self._triangles.items()}

    def sheet(self, material: str, columns: Sequence[Sequence[Vertex]]) -> None:
        """A surface through a grid of vertices. From the front, columns go from left to right, and each goes up."""
        triangles = self._triangles[material]
        for left, right in pairwise(columns):
            for row in range(len(left) - 1):
                triangles.extend(left[row] + right[row + 1] + right[row] + left[row] + left[row + 1] + right[row + 1])

    def fan(self, material: str, centre: Vertex, rim: Sequence[Vertex]) -> None:
        for first, second in pairwise(rim):
            self._triangles[material].extend(centre + second + first)

    def beam(self, start: Point, end: Point, width: float, bottom: float, top: float) -> None:
        """A level wooden beam."""
        length = math.dist(start, end)
        dx, dy = (start[1] - end[1]) / length * width / 2, (end[0] - start[0]) / length * width / 2
        corners = [(x + dx * way, y + dy * way) for (x, y), way in ((start, 1), (end, 1), (end, -1), (start, -1))]
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
            span = math.hypot(x1 - x0, y1 - y0)
            normal = (y0 - y1) / span, (x1 - x0) / span, 0.0
            edges = (x0, y0, 0), (x1, y1, span)
            self.sheet("wood", [[(x, y, z, *normal, u, z, 0.9) for z in (bottom, top)] for x, y, u in edges])
        for z, normal in ((bottom, _DOWN), (top, _UP)):
            flat = [(x, y, z, *normal, x, y, 1.0) for x, y in corners]
            self.fan("wood", flat[0], flat[1:])


def _along_wall(side: RoomSide, share: float) -> tuple[float, float, float, float]:
    """A point on a wall's face, and the direction in which it faces there."""
    (x, y), (in_x, in_y) = between(side.start, side.end, share), side.inward
    if side.radius:
        chord = math.dist(side.start, side.end)
        angle = math.asin(chord / 2 / side.radius) * (2 * share - 1)
        x, y = side.spot(side.radius * (1 - math.cos(angle)), side.radius * math.sin(angle))
        in_x, in_y = in_x * math.cos(angle) - in_y * math.sin(angle), in_y * math.cos(angle) + in_x * math.sin(angle)
    return x + in_x * WALL_INSET, y + in_y * WALL_INSET, in_x, in_y


def _add_wall(builder: MeshBuilder, side: RoomSide, style: WorldStyle, foot: float, is_roofed: bool) -> None:
    length, shift = math.dist(side.start, side.end), scatter(*side.middle)
    raggedness = 0.0 if is_roofed else style.raggedness

    def column(share: float, heights: Sequence[tuple[float, float]]) -> list[Vertex]:
        x, y, in_x, in_y = _along_wall(side, share)
        shade = _CORNER_SHADE if share in (0, 1) else 1.0
        u = shift + share * length / WALL_HEIGHT
        return [(x, y, z, in_x, in_y, 0, u, min(0.99, max(0.01, 1 - z / WALL_HEIGHT)), shade * s) for z, s in heights]

    shares = (0, 0.25, 0.5, 0.75, 1) if side.radius else (0, 0.25, 0.75, 1)
    eaves = WALL_HEIGHT - (raggedness or 0.07 * (style.has_battlements and not is_roofed))
    builder.sheet("wall", [column(share, ((foot, _FOOT_SHADE), (0.16, 0.95), (eaves, 1))) for share in shares])
    if raggedness:
        # The crest starts a little below the eaves, so that no crack opens between the two on a curved wall.
        tops = [(part / 12, eaves + raggedness * (0.2 + scatter(*side.middle, part))) for part in range(13)]
        builder.sheet("wall", [column(share, ((eaves - 0.01, 1), (top, 1))) for share, top in tops])
    elif eaves < WALL_HEIGHT:
        for left in (0.17, 0.42, 0.67):
            builder.sheet("wall", [column(at, ((eaves - 0.01, 1), (WALL_HEIGHT, 1))) for at in (left, left + 0.16)])


def _add_level_surface(builder: MeshBuilder, room: Room, material: str, z: float, normal: Vector) -> None:
    """A floor or a ceiling, which darkens toward the walls and the pillars."""

    def vertex(point: Point, shade: float) -> Vertex:
        return *point, z, *normal, point[0] - origin[0], point[1] - origin[1], shade

    origin = math.floor(room.centre[0]), math.floor(room.centre[1])  # This keeps u and v small, and so precise.
    rim: list[tuple[Point, float]] = []
    for side in room.sides:
        rim += [(side.start, 0.42), (side.middle, 0.42 if side.is_wall else 1.0)]
    rim.append(rim[0])
    inner = [vertex(between(room.centre, point, 0.55), 1.0) for point, _ in rim]
    builder.fan(material, vertex(room.centre, 1.0), inner)
    builder.sheet(material, [(near, vertex(*far)) for near, far in zip(inner, rim, strict=True)])


def _add_crossing(builder: MeshBuilder, room: Room, ground: str) -> None:
    """A wooden bridge with railings, or the tunnel that dips under one."""
    entrance = next((side for side in room.sides if side.beyond != NONE), room.sides[0])
    is_bridge = room.rise > 0

    def strip(inset: float) -> list[Vertex]:
        z = room.floor_height(entrance.spot(inset))
        shade = 1.0 if is_bridge else 1 + 0.5 * z / TUNNEL_DIP
        edges = (-0.5, 0.6), (-0.25, 1), (0.25, 1), (0.5, 0.6)
        return [(*entrance.spot(inset, at), z, *_UP, at, inset, shade * edge) for at, edge in edges]

    builder.sheet("wood" if is_bridge else ground, [strip(part / 8) for part in range(9)])
    if not is_bridge:
        builder.beam(entrance.spot(0.5, -0.5), entrance.spot(0.5, 0.5), 0.94, _TUNNEL_ROOF, _TUNNEL_ROOF + 0.07)
    for side in room.sides:
        if is_bridge and side.overlooks != NONE:
            builder.beam(side.spot(0.07, -0.5), side.spot(0.07, 0.5), 0.04, 0, BRIDGE_RISE + 0.02)
            _add_railing(builder, side, BRIDGE_RISE, BRIDGE_RISE + 0.22)
        elif not is_bridge and side.beyond != NONE:
            _add_railing(builder, side, _TUNNEL_ROOF, WALL_HEIGHT)


def _add_railing(builder: MeshBuilder, side: RoomSide, bottom: float, top: float) -> None:
    builder.beam(side.spot(0.07, -0.5), side.spot(0.07, 0.5), 0.045, top - 0.035, top)
    for along in (-0.3, -0.15, 0, 0.15, 0.3):
        builder.beam(side.spot(0.07, along - 0.014), side.spot(0.07, along + 0.014), 0.028, bottom, top - 0.035)


def room_mesh(room: Room, style: WorldStyle, ground: str, is_roofed: bool) -> Mesh:
    builder = MeshBuilder()
    for side in room.sides:
        if side.is_wall:
            _add_wall(builder, side, style, min(0, room.rise), is_roofed)
    if room.rise:
        _add_crossing(builder, room, ground)
    else:
        _add_level_surface(builder, room, ground, 0, _UP)
    if is_roofed:
        _add_level_surface(builder, room, "ceiling", WALL_HEIGHT, _DOWN)
    return builder.finish()


def pillar_mesh(corner: Point, style: WorldStyle, is_slim: bool) -> Mesh:
    """A pillar stands at every corner. It gives a wall its thick end, and hides the joins between walls."""
    builder, count = MeshBuilder(), style.pillar_sides
    is_round = count > 6
    radius = (_SLIM_PILLAR_RADIUS if is_slim else _PILLAR_RADIUS) * (1.2 if count == 4 else 1)
    heights = (-0.04, _FOOT_SHADE), (0.16, 0.95), (_PILLAR_HEIGHT, 1.0)
    for face in range(count):
        columns = []
        for edge in (face, face + 1):
            angle = -(edge + 0.5) * math.tau / count
            outward = angle if is_round else -(face + 1) * math.tau / count
            x, y = corner[0] + radius * math.cos(angle), corner[1] + radius * math.sin(angle)
            normal = math.cos(outward), math.sin(outward), 0
            columns.append([(x, y, z, *normal, edge / count, 0.94 - 0.93 * z / _PILLAR_HEIGHT, s) for z, s in heights])
        builder.sheet("pillar", columns)
    return builder.finish()


def banner_mesh(side: RoomSide, colour: int) -> Mesh:
    builder, normal = MeshBuilder(), (*side.inward, 0.0)
    columns = []
    for share, bottom in ((0.02, 0.3), (0.5, 0.23), (0.98, 0.3)):
        x, y = side.spot(WALL_INSET + 0.02, (share - 0.5) * 0.24)
        u = (colour + share) / BANNER_COLOURS
        columns.append([(x, y, bottom, *normal, u, 0.99, 0.85), (x, y, 0.68, *normal, u, 0.01, 0.85)])
    builder.sheet("banners", columns)
    return builder.finish()


def staircase_mesh(centre: Point) -> Mesh:
    """A spiral staircase, from the floor to the ceiling."""
    builder, steps, (x, y) = MeshBuilder(), 16, centre
    builder.beam((x - 0.02, y), (x + 0.02, y), 0.04, 0, WALL_HEIGHT)
    for step in range(steps):
        top = WALL_HEIGHT * (step + 1) / (steps + 0.5)
        tip = x + 0.25 * math.cos(step * 0.45), y + 0.25 * math.sin(step * 0.45)
        builder.beam(centre, tip, 0.11, top - 0.045, top)
    return builder.finish()
