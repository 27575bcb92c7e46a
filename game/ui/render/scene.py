"""A run on the screen. It is told what happened, and shows it."""

import math
from collections.abc import Callable

import numpy as np

from game.rules.mechanic import Event, Layer, cells_entered
from game.rules.run import Run
from game.storage.settings import Settings
from game.ui.rect import Point, Rect
from game.ui.render.camera import Camera, Lens
from game.ui.render.explorer import Explorer
from game.ui.render.floors import Floors
from game.ui.render.graphics import Graphics
from game.ui.render.hint_arrows import HintArrows
from game.ui.render.lantern import Lantern
from game.ui.render.painting import Painting
from game.ui.render.particles import Particles
from game.ui.render.pieces import Pieces
from game.ui.render.quads import Quads
from game.ui.render.thread import Thread, bends_along, draw_thread
from game.ui.theme import DANGER, GOLD, HINT, WHITE, faded, rgb, theme_for

_OPENING = 0.9  # seconds
_OPENING_UP_TO = 20_000  # cells
_VIGNETTE = 0.4
_DOOR_OPENS = 0.35  # seconds
_BURSTS = {"treasure": rgb(0xD9A6FF), "key": GOLD, "door": GOLD, "portal": HINT, "caught": DANGER, "splash": WHITE}


class Scene:
    def __init__(self, graphics: Graphics, painting: Painting, run: Run, theme: str, settings: Settings) -> None:
        self._graphics, self._painting, self._theme_name = graphics, painting, theme
        self.run, self.grid = run, run.level.maze.grid
        self.explorer = Explorer(self.grid, run.state.cell)
        self.ghost: Explorer | None = None
        self.floors, self.pieces, self.particles = Floors(graphics, run), Pieces(run), Particles()
        self.camera = Camera(Rect(0, 0, *self.grid.shape.extent), self.explorer.point)
        self.quads, self._lantern = Quads(graphics), Lantern(graphics, run.level.maze)
        self._thread, self._loose = Thread(self.grid), np.zeros((0, 3, 2))
        self._winding_from: int | None = None  # the cell being left, while the thread winds back in
        self._length = len(run.thread)
        self.hint: HintArrows | None = None
        self._doors: list[tuple[float, int, Point]] = []  # when opened, which, where
        self.time, self._unshown = 0.0, math.inf
        self.configure(settings)
        is_carved = self._is_lively and not run.actions and not run.fog and self.grid.cells <= _OPENING_UP_TO
        self._opening = run.level.maze.distances()[self.grid.cells_on(self.floor)] if is_carved else None
        self._lay_thread()

    def configure(self, settings: Settings) -> None:
        self.theme = theme_for(self._theme_name, settings.high_contrast)
        self._has_effects, self._is_calm = settings.effects == "full", settings.reduced_motion
        self._is_lively = self._has_effects and not self._is_calm
        self._painting.spoil()

    @property
    def floor(self) -> int:
        return self.grid.floor_of(self.explorer.cell)

    @property
    def is_animating(self) -> bool:
        movers = self.explorer.is_moving or self.pieces.is_moving or (self.ghost and self.ghost.is_moving)
        return bool(
            movers or self.particles.alive or self._doors or self._opening is not None or not self.camera.is_settled
        )

    def show(self, events: list[Event], duration: float) -> None:
        """Catch up with the run, after one action."""
        self.skip_opening()
        run, left, floor = self.run, self.explorer.cell, self.floor
        entered = cells_entered(events)
        if len(entered) == 1 and entered[0] in run.level.maze.beyond(left):
            self.explorer.walk(entered[0], duration)
        elif entered:
            self.explorer.jump(run.state.cell)
        for event in events:
            if event.kind == "door":
                self._doors.append((self.time, event.actor, self.pieces.point_of(event.cell)))
            if event.kind in _BURSTS and self._is_lively:
                small = event.kind == "splash"
                point, sprite = self.grid.centre(event.cell), "dot" if small else "spark"
                self.particles.burst(point, _BURSTS[event.kind], 5 if small else 14, 0.4 if small else 1, sprite)
        if run.is_won and self._is_lively:
            self.particles.burst(self.grid.centre(run.state.cell), GOLD, 50, 3)
        self.pieces.sync(events)
        if not entered:
            return
        is_winding = len(run.thread) < self._length and self.explorer.progress < 1
        self._winding_from, self._length = left if is_winding else None, len(run.thread)
        self.camera.release()
        self._lay_thread()
        self._reveal({left, *entered})
        if events[0].kind == "undo":  # the move undone may have passed through a portal next to this cell
            self._reveal(set(run.level.maze.beyond(run.state.cell)))
        if self.floor != floor:
            self._painting.spoil()

    def _reveal(self, cells: set[int]) -> None:
        run, maze = self.run, self.run.level.maze
        for cell in cells:
            changed = self.floors.refresh(run.fog.visible(maze, cell) if run.fog else [cell])
            self._spoil(self.grid.centres(changed).tolist() if changed else [], 1.5)
        self._spoil(self.floors.mark_dead_ends([*cells, *(near for cell in cells for near in maze.beyond(cell))]), 0.4)

    def _spoil(self, points: list[Point], reach: float) -> None:
        if len(points) > 64:
            self._painting.spoil()
        for point in points[:64]:
            self._painting.spoil(Rect.around(*point, 2 * reach, 2 * reach))

    def _lay_thread(self) -> None:
        """All but the last two cells are painted with the floor. Those two follow the explorer."""
        thread, extra = self.run.thread, [] if self._winding_from is None else [self._winding_from]
        self._spoil(self._thread.follow(thread, len(thread) + len(extra) - 1), 1.1)
        tail = thread[-4:] + extra
        on_floor = [place for place in range(len(tail))[-3:] if self.grid.floor_of(tail[place]) == self.floor]
        self._loose = bends_along(self.grid, tail, np.array(on_floor, np.int32))

    def skip_opening(self) -> None:
        if self._opening is not None:
            self._opening = None
            self.floors.refresh_floor(self.floor)
            self._painting.spoil()

    def update(self, seconds: float) -> None:
        self.time, self._unshown = self.time + seconds, self._unshown + seconds
        for mover in (self.explorer, self.pieces, self.particles, self.ghost):
            if mover:
                mover.update(seconds)
        self._doors = [door for door in self._doors if self.time - door[0] < _DOOR_OPENS]
        if self.time > _OPENING:
            self.skip_opening()

    def _paint(self, view: Rect, pixel: float) -> None:
        self.floors.surface(self.floor).draw_material(view, pixel, self.theme)
        if pixel < 0.1:
            self.floors.draw_marks(self.quads, view, self.floor, self.theme, self._opening is None)
        if len(curves := self._thread.curves_in(view, self.floor)):
            draw_thread(self.quads, curves, pixel)
        self.quads.draw(view, pixel)

    def aim(self, pixels: Rect, scale: float) -> None:
        """Move the camera. This comes before drawing, so that the HUD can place things by it."""
        self.camera.update(pixels, scale, self.explorer.point, math.inf if self._is_calm else self._unshown)
        self._unshown = 0

    def draw(self, pixels: Rect, scale: float) -> None:
        if self._opening is not None:
            self.floors.refresh_floor(self.floor, self._opening <= self._opening.max() * (self.time / _OPENING) ** 1.5)
            self._painting.spoil()
        lens = self.camera.lens
        view, pixel, quads = lens.view, 1 / lens.zoom, self.quads
        has_effects = self._has_effects and not self.theme.flat
        self._painting.show(lens, self._paint, self.theme.ambient if has_effects else 1, _VIGNETTE * has_effects)
        if has_effects and self.theme.ambient < 1:
            self._lantern.shine(self._painting, lens, self.explorer.cell, self.explorer.point, self.theme, _VIGNETTE)

        self._draw_loose_thread(pixel)
        self._draw_pieces(view, pixel * scale * 18)
        for opened, which, point in self._doors:
            share = (self.time - opened) / _DOOR_OPENS
            quads.sprite(f"door-{which}", point[0], point[1] - share * 0.6, 0.92, faded(WHITE, 1 - share))
        self.particles.draw(quads)
        self._graphics.aim(pixels)
        quads.draw(view, pixel)

    def _draw_loose_thread(self, pixel: float) -> None:
        curves, explorer = self._loose.copy(), self.explorer
        past_doorway = (explorer.progress >= 0.5) == (self._winding_from is None)
        if not past_doorway and len(curves) > 1:
            curves = curves[:-1]
            curves[-1, 2] = explorer.point
        elif len(curves):
            curves[-1, 1:] = explorer.point
        draw_thread(self.quads, curves, pixel, joint=int(len(self._loose) == 3))

    def _draw_pieces(self, view: Rect, least: float) -> None:
        quads, run, floor, time = self.quads, self.run, self.floor, 0 if self._is_calm else self.time
        if self._opening is None:
            self.pieces.draw(quads, view, floor, time, least, range(Layer.ACTOR))
        for cell in run.flags:
            if self.grid.floor_of(cell) == floor:
                x, y = self.pieces.point_of(cell)
                quads.sprite("flag", x + (0.42 if cell == self.explorer.cell else 0.12), y - 0.15, max(0.75, least))
        if self.ghost and self.grid.floor_of(self.ghost.cell) == floor and run.has_seen(self.ghost.cell):
            self.ghost.draw(quads, max(0.98, least), colour=faded(HINT, 0.5))
        has_arrived = not self.explorer.is_moving and not self.pieces.is_moving
        pose = ("cheer" if run.is_won else "caught" if run.state.caught else "") if has_arrived else ""
        if self._opening is None:
            self.pieces.draw(quads, view, floor, time, least, range(Layer.ACTOR, Layer.ACTOR + 1))
        if pose == "caught":
            quads.disc(*self.explorer.point, 0.75, DANGER, 0.07)
        self.explorer.draw(quads, max(0.98, least * 1.3), pose)
        if self.hint:
            self.hint.draw(quads, view, floor, least)

    def draw_plan(self, lens: Lens, floor: int, least: float, underlay: Callable[[], None] | None = None) -> None:
        """The same run as a diagram. It shows no more than the scene does."""
        view, pixel, quads = lens.view, 1 / lens.zoom, self.quads
        self._graphics.aim(lens.area)
        self.floors.surface(floor).draw_plan(view, pixel, WHITE if self.theme.flat else rgb(0xB9B4CF))
        if underlay:
            underlay()
        self.pieces.draw(quads, view, floor, 0, least * pixel, range(Layer.ACTOR + 1))
        for cell in self.run.flags:
            if self.grid.floor_of(cell) == floor:
                quads.sprite("flag", *self.pieces.point_of(cell), max(0.8, least * pixel))
        if floor == self.floor:
            self.explorer.draw(quads, max(1.1, least * pixel * 1.3))
        if self.hint:
            self.hint.draw(quads, view, floor, least * pixel)
        quads.draw(view, pixel)
