"""The markers of a level on the screen. Each is painted by its mechanic's look; this keeps them moving."""

import math
from collections.abc import Sequence

from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import GOLD, faded
from game.looks import GROUNDS, LOOKS, PIECES, PieceLook
from game.looks.colours import STONE
from game.looks.figures import Segment
from game.looks.look import Brush, ShownMarker
from game.looks.painters import lying
from game.maze import NONE
from game.maze.jit import Flags
from game.rules.events import Event
from game.rules.mechanic import Layer, Marker
from game.rules.run import Run
from game.scene.cast import Cast

_LARGEST_SLAB = 0.74
_SWING, _STIR = 0.16, 0.22  # seconds for a piece to switch on or off, and to react to an event


def _paint_exit(brush: Brush, shown: ShownMarker) -> None:
    x, y = shown.point
    brush.sprite("glow", x, y, shown.size * (2.5 + 0.15 * math.sin(shown.time * 3)), faded(GOLD, 0.6))
    brush.sprite(f"exit-{shown.frame}", x, y - 0.03, shown.size)


# These are added because any level may have them, whatever its mechanics.
_PIECES = PIECES | {
    "start": PieceLook("", lying("start")),
    "exit": PieceLook("", _paint_exit, size=0.86, glow=GOLD),
    "stairs-up": PieceLook("", lying("stairs-up")),
    "stairs-down": PieceLook("", lying("stairs-down")),
}
# For each event, the kinds of marker that belong to the same mechanic.
_STIRRED = {event: tuple(look.pieces) for look in LOOKS.values() for event in look.cues}


def _identity(marker: Marker) -> tuple[str, int, int]:
    return marker.kind, marker.cell, marker.toward


class Pieces:
    def __init__(self, run: Run, extras: Sequence[Marker] = (), explored: Flags | None = None) -> None:
        """`extras` are shown as well as the level's own markers. With `explored`, only its cells show theirs."""
        self._explored = explored
        self._run, maze = run, run.level.maze
        self._is_board = run.level.is_board
        self._costly = [mechanic for mechanic in run.level.mechanics if mechanic.sets_costs]
        self._points: dict[int, Point] = {}
        self._fixed = [Marker("exit", cell, Layer.ITEM) for cell in maze.exits]
        self._fixed += extras
        for foot, head in maze.stairs():
            self._fixed += [Marker("stairs-up", foot, Layer.FLOOR), Marker("stairs-down", head, Layer.FLOOR)]
        opening = run.level.markers(run.level.begin())
        self._grounds = {marker.cell: GROUNDS[marker.kind] for marker in opening if marker.kind in GROUNDS}
        self.shown: list[ShownMarker] = []
        self.cast = Cast(run)
        self.masonry = STONE
        self._swinging: list[ShownMarker] = []
        self._stirs: dict[str, float] = {}  # for each kind of marker that is reacting, its progress from 0 to 1
        self.sync([])

    def point_of(self, cell: int) -> Point:
        if cell not in self._points:
            self._points[cell] = self._run.level.maze.grid.centre(cell)
        return self._points[cell]

    @property
    def is_moving(self) -> bool:
        return bool(self._swinging or self._stirs) or self.cast.is_moving

    @property
    def actor_cells(self) -> list[int]:
        return [shown.marker.cell for shown in self.cast.shown]

    @property
    def anchor_cells(self) -> list[int]:
        """Where there is something that the solid thread can be tied to."""
        return self.actor_cells + [shown.marker.cell for shown in self.shown if _PIECES[shown.marker.kind].is_anchor]

    def _new(self, marker: Marker) -> ShownMarker:
        grid, wall = self._run.level.maze.grid, None
        if marker.layer == Layer.DOORWAY:
            wall = Segment(*grid.walls([marker.cell])[0, grid.side_towards(marker.cell, marker.toward)].tolist())
        toward = self.point_of(marker.cell if marker.toward == NONE else marker.toward)
        ground = self._grounds.get(marker.cell)
        return ShownMarker(marker, self.point_of(marker.cell), toward, wall, ground, swing=float(marker.is_on))

    def _turns_in(self, cell: int) -> int:
        """Return the turns that a move to this cell takes. Waiting takes one turn on any ground."""
        if cell == self._run.state.cell:
            return 1
        return max((mechanic.cost(cell) for mechanic in self._costly), default=1)

    def _start_marker(self) -> list[Marker]:
        """The start's stake goes once no thread is tied to it, or its free cell would look blocked."""
        run, start = self._run, self._run.level.maze.start
        tied_at = [length[0] for length in (run.thread, *run.level.loose_threads(run.state))]
        is_untied = run.level.has_solid_thread and start not in tied_at
        return [] if is_untied else [Marker("start", start, Layer.FLOOR)]

    def sync(self, events: list[Event]) -> set[str]:
        """Catch up with the run. Returns the sounds of whatever went on or off."""
        self._in_sight = self._run.in_sight()
        self._stirs |= {kind: 0.0 for event in events for kind in _STIRRED.get(event.kind, ())}
        old = {_identity(shown.marker): shown for shown in self.shown if shown.marker.layer != Layer.ACTOR}
        markers = self._run.level.markers(self._run.state) + self._start_marker() + self._fixed
        markers = [marker for marker in markers if marker.layer != Layer.GROUND]
        markers.sort(key=lambda marker: (marker.layer, marker.toward == NONE))
        self.shown, sounds, has_shut_gate = [], set(), False
        for marker in markers:
            shown = old.get(_identity(marker)) or self._new(marker)
            if shown.marker.is_on != marker.is_on:
                sounds.add(_PIECES[marker.kind].switch_sound)
                has_shut_gate |= marker.layer == Layer.DOORWAY and not marker.is_on
            shown.marker = marker
            if self._costly:
                shown.turns_there = self._turns_in(marker.cell)
            self.shown.append(shown)
        self._swinging = [shown for shown in self.shown if shown.swing != shown.marker.is_on]
        self.cast.sync(events, self.shown, has_shut_gate)
        self.update(0)
        return (sounds - {""}) | self.cast.take_sounds()

    def update(self, seconds: float) -> None:
        self.cast.update(seconds)
        for shown in self._swinging:
            change = seconds / _SWING if shown.marker.is_on else -seconds / _SWING
            shown.swing = max(0.0, min(1.0, shown.swing + change))
        self._swinging = [shown for shown in self._swinging if shown.swing != shown.marker.is_on]
        stirs = {kind: stir + seconds / _STIR for kind, stir in self._stirs.items()}
        self._stirs = {kind: stir for kind, stir in stirs.items() if stir < 1}

    def _size(self, piece: PieceLook, marker: Marker) -> float:
        """A square slab must be smaller to lie within a cell of another shape, and so must an exit beside a gate."""
        if self._run.level.maze.grid.shape.has_rows:
            return piece.size
        is_slab = marker.layer == Layer.FLOOR and marker.toward == NONE
        is_crowded = marker.kind == "exit" and self._is_board
        return min(piece.size, _LARGEST_SLAB) if is_slab or is_crowded else piece.size

    def _is_seen(self, marker: Marker) -> bool:
        run = self._run
        if self._explored is not None:
            return bool(self._explored[marker.cell])
        if marker.layer == Layer.ACTOR:  # under fog, the player remembers walls, but not where actors are now
            return self._in_sight is None or marker.cell in self._in_sight
        if marker.layer == Layer.DOORWAY:
            return run.has_seen(marker.cell) or run.has_seen(marker.toward)
        return run.has_seen(marker.cell) and (marker.toward == NONE or run.has_seen(marker.toward))

    def draw_covered_exits(self, brush: Brush, floor: int, least: float, explorer: Point) -> None:
        """Whoever stands on an exit hides it, so it is ringed, and shown again over their shoulder."""
        run, size = self._run, max(1.0, least * 1.3)
        others = [shown for shown in self.cast.shown if run.level.maze.grid.floor_of(shown.marker.cell) == floor]
        standing = [shown.point for shown in others if self._is_seen(shown.marker)]
        if not run.is_won:
            standing.append(explorer)
        for cell in run.level.maze.exits:
            x, y = point = self.point_of(cell)
            is_covered = any(math.dist(point, other) < 0.6 * size for other in standing)
            if is_covered and run.level.maze.grid.floor_of(cell) == floor and run.has_seen(cell):
                brush.disc(x, y, 0.5 * size, GOLD, 0.05 * size)
                brush.sprite("exit-0", x - 0.26 * size, y + 0.2 * size, 0.52 * size)

    def paint(self, brush: Brush, shown: ShownMarker, time: float, least: float = 0) -> None:
        """Have one piece painted by its look, whether it has been seen or not."""
        piece = _PIECES[shown.marker.kind]
        shown.size, shown.time = max(self._size(piece, shown.marker), least), time
        shown.masonry = self.masonry
        shown.stir = self._stirs.get(shown.marker.kind, 1.0)
        if piece.paint:
            piece.paint(brush, shown)

    def draw(self, brush: Brush, view: Rect, floor: int, time: float, least: float, layers: range) -> None:
        """Nothing is drawn smaller than `least` cells across, so that it can be found from afar."""
        near, per_floor = view.inset(-1.5), self._run.level.maze.grid.per_floor
        for shown in self.shown:
            marker = shown.marker
            if marker.layer not in layers or marker.cell // per_floor != floor or not near.holds(*shown.point):
                continue
            piece = _PIECES[marker.kind]
            if self._is_seen(marker) and piece.paint:
                self.paint(brush, shown, time, least)
            elif piece.glow and self._explored is None:
                brush.sprite(
                    "glow", *shown.point, piece.size**2 * (3.6 + 0.3 * math.sin(time * 2)), faded(piece.glow, 0.5)
                )
