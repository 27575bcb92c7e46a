"""What lies still on each floor of a run: the cells that have been seen, and the marks on them."""

import numpy as np
from numpy.typing import ArrayLike

from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import SPRITES, Graphics
from game.graphics.theme import WHITE, Theme, faded
from game.looks import GROUNDS
from game.looks.painters import between
from game.maze.jit import Bytes, Cells, Flags, Floats
from game.rules.level import Level
from game.rules.mechanic import Layer
from game.rules.run import Run
from game.rules.walking import is_chalked
from game.scene.overhead.maze_texture import MazeTexture

_CELLS_PER_LANDMARK = 17


def ground_kinds(level: Level) -> Bytes:
    """Return each cell's kind of ground: 0 for plain floor, or else its index in GROUNDS plus one."""
    kinds = np.zeros(level.maze.cells, np.uint8)
    for marker in level.markers(level.begin()):
        if marker.layer == Layer.GROUND and marker.kind in GROUNDS:
            kinds[marker.cell] = list(GROUNDS).index(marker.kind) + 1
    return kinds


def footing_of(kinds: Bytes) -> str:
    """Return the texture that replaces a dark floor among these grounds, or "" if they need none."""
    grounds = [ground for kind, ground in enumerate(GROUNDS.values(), 1) if ground.footing and kind in kinds]
    return grounds[0].footing if grounds else ""


class Floors:
    def __init__(self, graphics: Graphics, run: Run, explored: Flags | None = None) -> None:
        self._explored = explored
        self._graphics, self._run, self._grid = graphics, run, run.level.maze.grid
        self._shows_visits = True
        level = run.level
        # On a puzzle's board everything means something, and a dead end may be wanted again.
        self._is_board = level.is_board
        self.shows_cells = self._is_board or level.is_timed or level.has_costs or not level.maze.grid.shape.has_rows
        self._ground = ground_kinds(run.level)
        self._footing = footing_of(self._ground)
        self._surfaces: dict[int, MazeTexture] = {}
        self._landmarks, self._landmark_points = self._scatter_landmarks()
        self._crosses: dict[int, Point] = {}
        self.mark_dead_ends(list(run.exhausted))

    def _scatter_landmarks(self) -> tuple[Cells, Floats]:
        level, count = self._run.level, 0 if self._is_board else self._grid.cells // _CELLS_PER_LANDMARK
        cells = np.unique(np.random.default_rng(level.maze.start).integers(self._grid.cells, size=count))
        taken = [level.maze.start, *level.exits, *(marker.cell for marker in level.markers(level.begin()))]
        taken += self._grid.crossing_cells().ravel().tolist()
        cells = cells[~np.isin(cells, taken) & (level.maze.passages[cells] >> self._grid.up == 0)].astype(np.int32)
        points = self._grid.centres(cells)
        order = np.argsort(points[:, 1], kind="stable")  # so that those in view are one slice
        return cells[order], np.asfortranarray(points[order])

    def surface(self, floor: int) -> MazeTexture:
        if floor not in self._surfaces:
            has_fog = self._run.level.limits_sight or self._explored is not None
            self._surfaces[floor] = MazeTexture(self._graphics, self._grid, has_fog)
            self.refresh_floor(floor)
        return self._surfaces[floor]

    def draw_material(self, view: Rect, pixel: float, floor: int, theme: Theme, origin: Point) -> None:
        footing = self._footing if theme.has_dark_floor else ""
        self.surface(floor).draw_material(view, pixel, theme, self.shows_cells, footing, origin)

    def lift_fog(self) -> None:
        """Show every cell. Call this only once the run is over."""
        self._run.lift_fog()
        self._shows_visits = False  # the route itself is drawn instead
        self._surfaces.clear()

    def refresh_floor(self, floor: int, carved: ArrayLike = True) -> None:
        first = floor * self._grid.per_floor
        self._write(floor, None, slice(first, first + self._grid.per_floor), carved)

    def refresh(self, cells: list[int]) -> list[int]:
        """Update these cells, all on one floor, from the run. Returns those that were revealed or hidden."""
        floor = self._grid.floor_of(cells[0])
        was_shown = self.surface(floor).is_shown(cells)
        self._write(floor, cells, cells, True)
        return [cell for cell, shown in zip(cells, was_shown, strict=True) if shown != self._run.has_seen(cell)]

    def _write(self, floor: int, cells: list[int] | None, index: list[int] | slice, carved: ArrayLike) -> None:
        run = self._run
        shown = run.sightings[index] > 0 if run.level.limits_sight else np.asarray(carved)
        if self._explored is not None:
            shown = self._explored[index]
        passages, ground = run.level.ways.passages[index], self._ground[index] * shown
        self.surface(floor).write(cells, passages, shown, ground, (run.visits[index] > 0) & self._shows_visits)

    def mark_dead_ends(self, cells: list[int]) -> list[Point]:
        """Chalk the mouth of each exhausted branch. Returns the places that changed."""
        changed = []
        for cell in cells:
            is_mouth = is_chalked(self._run, cell)
            if is_mouth and cell not in self._crosses:
                changed.append(self._crosses.setdefault(cell, self._chalk_point(cell)))
            elif not is_mouth and cell in self._crosses:
                changed.append(self._crosses.pop(cell))
        return changed

    def _chalk_point(self, cell: int) -> Point:
        """The middle of the cell, unless a bridge hides that. Then it is the end of the tunnel that is still in use."""
        grid = self._grid
        if not grid.is_underneath(cell):
            return grid.centre(cell)
        mouth = next(beyond for beyond in self._run.level.maze.beyond(cell) if beyond not in self._run.exhausted)
        return between(grid.centre(cell), grid.centre(mouth), 0.62)

    def draw_marks(self, quads: Quads, view: Rect, floor: int, theme: Theme, landmarks: bool) -> None:
        near, per_floor = view.inset(-0.5), self._grid.per_floor
        if landmarks and not theme.flat:
            band = slice(*np.searchsorted(self._landmark_points[:, 1], (near.y, near.bottom)))
            cells, points = self._landmarks[band], self._landmark_points[band]
            shown = (points[:, 0] > near.x) & (points[:, 0] < near.right) & (cells // per_floor == floor)
            if self._run.level.limits_sight:
                shown &= self._run.sightings[cells] > 0
            quads.sprites(
                SPRITES[f"landmark-{theme.name}-0"] + cells[shown] % 3, points[shown], 0.56, faded(WHITE, 0.8)
            )
        for cell, point in self._crosses.items():
            if near.holds(*point) and cell // per_floor == floor:
                quads.sprite("cross", *point, 0.46, faded(WHITE, 0.85))
