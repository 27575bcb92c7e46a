"""Items, enemies, stairs and exits: the markers of a level, as sprites."""

import math
from collections import deque
from typing import NamedTuple

from game.maze import NONE
from game.rules.mechanic import Event, Layer, Marker
from game.rules.run import Run
from game.ui.rect import Point, Rect
from game.ui.render.explorer import between
from game.ui.render.graphics import SPRITES
from game.ui.render.quads import Quads
from game.ui.theme import BLACK, DANGER, GOLD, WHITE, faded

_SIZES = {"treasure": 0.66, "key": 0.78, "door": 0.92, "portal": 0.84, "trap": 0.72, "minotaur": 1.12, "exit": 1.0}
_FLOATING = ("treasure", "key")
_ACTOR_STEP = 0.11  # seconds


class _Piece(NamedTuple):
    marker: Marker
    point: Point
    toward: Point


class _Actor:
    def __init__(self, point: Point) -> None:
        self.point, self.faces_left = point, False
        self.route: deque[Point] = deque()

    def update(self, seconds: float) -> None:
        stride = seconds / _ACTOR_STEP * max(1, len(self.route) / 2)
        while self.route and stride > 0:
            gap = math.dist(self.point, self.route[0])
            if abs(self.route[0][0] - self.point[0]) > 0.01:
                self.faces_left = self.route[0][0] < self.point[0]
            self.point = self.route.popleft() if gap <= stride else between(self.point, self.route[0], stride / gap)
            stride -= gap


class Pieces:
    def __init__(self, run: Run) -> None:
        self._run, maze = run, run.level.maze
        self._points: dict[int, Point] = {}
        self._fixed = [Marker("start", maze.start, Layer.FLOOR), *(Marker("exit", c, Layer.ITEM) for c in maze.exits)]
        for foot, head in maze.stairs():
            self._fixed += [Marker("stairs-up", foot, Layer.FLOOR), Marker("stairs-down", head, Layer.FLOOR)]
        self._actors: dict[tuple[str, int], _Actor] = {}
        self._own: tuple[int, ...] | None = None
        self.pieces: list[_Piece] = []
        self.sync([])

    def point_of(self, cell: int) -> Point:
        if cell not in self._points:
            self._points[cell] = self._run.level.maze.grid.centre(cell)
        return self._points[cell]

    @property
    def is_moving(self) -> bool:
        return any(actor.route for actor in self._actors.values())

    def sync(self, events: list[Event]) -> None:
        self._in_sight = self._run.in_sight()
        for event in events:
            if actor := self._actors.get((event.kind, event.actor)):
                actor.route.append(self.point_of(event.cell))
        if self._own == self._run.state.own:
            return
        self._own = self._run.state.own
        markers = [m for m in self._fixed + self._run.level.markers(self._run.state) if m.layer != Layer.GROUND]
        markers.sort(key=lambda marker: (marker.layer, marker.kind != "beat"))
        self.pieces = [
            _Piece(m, self.point_of(m.cell), self.point_of(m.cell if m.toward == NONE else m.toward)) for m in markers
        ]
        for marker, point, _ in self.pieces:
            if marker.layer == Layer.ACTOR:
                actor = self._actors.setdefault((marker.kind, marker.variant), _Actor(point))
                if (actor.route[-1] if actor.route else actor.point) != point:  # after an undo
                    actor.route = deque([point])

    def update(self, seconds: float) -> None:
        for actor in self._actors.values():
            actor.update(seconds)

    def draw(self, quads: Quads, view: Rect, floor: int, time: float, least: float, layers: range) -> None:
        """Nothing is drawn smaller than `least` cells across, so that it can be found from afar."""
        near, run, per_floor = view.inset(-1.5), self._run, self._run.level.maze.grid.per_floor
        for piece in self.pieces:
            marker = piece.marker
            if marker.layer not in layers or marker.cell // per_floor != floor or not near.holds(*piece.point):
                continue
            if marker.layer == Layer.ACTOR and self._in_sight is not None and marker.cell not in self._in_sight:
                continue  # memory holds the walls, but not where an enemy is now
            if run.has_seen(marker.cell) and (marker.kind != "beat" or run.has_seen(marker.toward)):
                self._draw_piece(quads, piece, time, max(_SIZES.get(marker.kind, 0.84), least))

    def _draw_piece(self, quads: Quads, piece: _Piece, time: float, size: float) -> None:
        (kind, cell, layer, variant, _), (x, y), toward = piece
        frame = int(time * 5 + cell) % 4
        if kind == "beat":
            for share in (0.0, 0.33, 0.67, 1.0):
                quads.disc(*between((x, y), toward, share), 0.045, faded(DANGER, 0.75))
        elif kind == "gate":
            quads.sprite(
                "gate", *between((x, y), toward, 0.5), size * 0.8, angle=math.atan2(toward[1] - y, toward[0] - x)
            )
        elif kind == "trap":
            quads.sprite(("trap-fire", "trap-ready")[variant] if variant < 2 else "trap-idle", x, y, size)
            left = variant or 4
            quads.box(Rect.around(x, y + 0.27, 0.15 * left + 0.07, 0.19), faded(BLACK, 0.85), 0.095)
            for dot in range(left):
                quads.disc(x + (dot - (left - 1) / 2) * 0.15, y + 0.27, 0.055, DANGER if left == 1 else WHITE)
        elif layer == Layer.ACTOR:
            actor = self._actors[kind, variant]
            if toward != (x, y) and not actor.route:
                angle = math.atan2(toward[1] - y, toward[0] - x)
                quads.sprite("chevron", *between((x, y), toward, 0.66), 0.42, DANGER, angle)
                actor.faces_left = toward[0] < x if abs(toward[0] - x) > 0.01 else actor.faces_left
            quads.sprite(f"{kind}-{frame}", actor.point[0], actor.point[1] - 0.14, size * 1.08, flip=actor.faces_left)
        else:
            if kind == "exit":
                quads.sprite("glow", x, y, size * (2.5 + 0.15 * math.sin(time * 3)), faded(GOLD, 0.6))
            rise = 0.04 + 0.03 * math.sin(time * 3 + cell) if kind in _FLOATING else 0.12 * (kind == "exit")
            index = frame if kind in ("treasure", "exit") else variant
            # A mechanic with no art of its own yet still shows, as a ring.
            sprite = next((name for name in (f"{kind}-{index}", kind) if name in SPRITES), "ring")
            quads.sprite(sprite, x, y - rise, size)
