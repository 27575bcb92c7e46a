"""Showing what each move would bring.

Each move has a sign in its doorway. The same sign marks a faint copy, or shade, of each enemy where it would end up.
"""

import math
from collections import defaultdict
from itertools import pairwise

from game.geometry import Point
from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import BLACK, DANGER, NIGHT, WHITE, Colour, faded, rgb
from game.looks import LOOKS, PIECES
from game.looks.look import ShownMarker
from game.maze import NONE
from game.play.foresight import EnemyWalk, MoveForecast, foresee
from game.rules.level import WAIT, State
from game.scene.projection import Projection
from game.scene.protocol import Scene

# The colours only help the eye to pair signs, as the arrow on each sign says the same.
_COLOURS = tuple(map(rgb, (0x7FD8FF, 0xFFD866, 0x9BE88C, 0xE3AEFF, 0xFFB48A, 0x8CF0DC)))
_SHADE = 0.55  # opacity
_SIGN_RADII = 8, 14


class _FaintBrush:
    """A brush that lets a look paint its piece faintly on the canvas, while measuring in cells as usual."""

    def __init__(self, canvas: Canvas, projection: Projection) -> None:
        self._canvas, self.place, self.cell = canvas, projection.to_canvas, projection.cell_size

    def sprite(
        self, name: str, x: float, y: float, size: float, colour: Colour = WHITE, angle: float = 0, flip: bool = False
    ) -> None:
        self._canvas.quads.sprite(name, *self.place((x, y)), size * self.cell, _faint(colour), angle, flip)

    def disc(self, x: float, y: float, radius: float, colour: Colour, border: float = 0) -> None:
        self._canvas.quads.disc(*self.place((x, y)), radius * self.cell, _faint(colour), border * self.cell)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self._canvas.quads.line(self.place(start), self.place(end), width * self.cell, _faint(colour))


def _faint(colour: Colour) -> Colour:
    return faded(colour, colour[3] * _SHADE)


class Foresight:
    def __init__(self, canvas: Canvas, scene: Scene) -> None:
        self._canvas, self._scene = canvas, scene
        self._grid = scene.run.level.maze.grid
        self._state: State | None = None
        self.outcomes: list[MoveForecast] = []
        self._enemy_walks: dict[EnemyWalk, list[MoveForecast]] = {}  # each walk, with the moves that cause it

    def _centre_of(self, cell: int) -> Point:
        """Return the middle of a cell on any floor, in the coordinates of the explorer's."""
        projection = self._scene.projection
        assert projection
        (x, y), (left, top) = projection.layout.centre(cell), projection.layout.origin(projection.floor)
        return x - left, y - top

    def _look_ahead(self) -> None:
        self._state, self.outcomes = self._scene.run.state, foresee(self._scene.run)
        self._enemy_walks = defaultdict(list)
        for outcome in self.outcomes:
            for walk in () if outcome.is_fatal else outcome.walks:
                self._enemy_walks[walk].append(outcome)

    def compose(self, field: Rect) -> None:
        scene, projection = self._scene, self._scene.projection
        if projection is None:
            return
        if self._state != scene.run.state:
            self._look_ahead()
        brush = _FaintBrush(self._canvas, projection)

        def is_in_view(cell: int) -> bool:
            inside = field.inset(brush.cell / 3)
            return projection.shows(cell) and inside.holds(*projection.cell_to_canvas(cell))

        signs: dict[int, list[MoveForecast]] = defaultdict(list)
        survivals = sum(not outcome.is_fatal for outcome in self.outcomes)
        for walk, outcomes in self._enemy_walks.items():
            if all(map(is_in_view, walk.cells)):
                self._compose_shade(brush, walk)
                # Signs would only be clutter on an enemy that goes its own way, whatever the player does.
                is_hunting = scene.run.level.is_hunted and self._grid.floor_of(walk.cells[-1]) == scene.floor
                if is_hunting or len(outcomes) < survivals:
                    signs[walk.cells[-1]] += outcomes
        radius = max(_SIGN_RADII[0], min(_SIGN_RADII[1], brush.cell * 0.15))
        for cell, outcomes in signs.items():
            x, y = projection.cell_to_canvas(cell)
            for place, outcome in enumerate(outcomes):
                across = (place - (len(outcomes) - 1) / 2) * (2 * radius + 1)
                self._compose_sign(outcome, (x + across, y + brush.cell * 0.3), radius)
        for outcome in self.outcomes:
            if is_in_view(scene.run.state.cell):
                self._compose_sign(outcome, self._doorway(brush, outcome.move), radius)

    def _offset(self, move: int) -> Point:
        """Return how far a move leads, in cells. Waits, stairs and verbs lead nowhere, so theirs is fixed."""
        run = self._scene.run
        if move in run.level.verbs:
            return -0.6, -0.6
        if move >= self._grid.up:
            return (0.0, 0.0) if move == WAIT else (0.6, -0.6)
        return self._grid.offset(run.state.cell, move)

    def _doorway(self, brush: _FaintBrush, move: int) -> Point:
        (x, y), (across, down) = self._centre_of(self._scene.run.state.cell), self._offset(move)
        if move == WAIT:
            return brush.place((x + 0.17, y + 0.2))
        return brush.place((x + across * 0.62, y + down * 0.62))

    def _compose_shade(self, brush: _FaintBrush, walk: EnemyWalk) -> None:
        if len(walk.cells) == 1:
            return
        points = [self._centre_of(cell) for cell in walk.cells]
        for width, colour in ((0.11, BLACK), (0.06, WHITE)):
            for start, end in pairwise(points):
                brush.line(start, end, width, colour)
        piece, there = PIECES[walk.enemy.kind], walk.enemy._replace(cell=walk.cells[-1], toward=NONE)
        if piece.paint:
            piece.paint(brush, ShownMarker(there, points[-1], points[-1], None, size=piece.size * 0.8))

    def _compose_sign(self, outcome: MoveForecast, at: Point, radius: float) -> None:
        quads, grid, move = self._canvas.quads, self._grid, outcome.move
        quads.disc(*at, radius + 1.5, BLACK)
        if outcome.is_fatal:
            quads.disc(*at, radius, DANGER)
            quads.sprite("close", *at, radius * 1.4, WHITE)
        elif move == WAIT:
            quads.disc(*at, radius, WHITE)
            quads.sprite("wait", *at, radius * 1.4, NIGHT)
        elif mechanic := self._scene.run.level.verbs.get(move):
            quads.sprite(LOOKS[mechanic.name].picture, *at, radius * 1.8)
        elif move >= grid.up:
            quads.sprite("stairs-up" if move == grid.up else "stairs-down", *at, radius * 1.8)
        else:
            across, down = self._offset(move)
            quads.disc(*at, radius, _COLOURS[move])
            quads.sprite("arrow", *at, radius * 1.5, NIGHT, math.atan2(down, across))
