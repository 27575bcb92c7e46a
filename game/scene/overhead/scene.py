"""A run seen from above. `game.scene.protocol.Scene` describes its public methods."""

import math

from game.geometry import Point
from game.graphics.camera import Camera
from game.graphics.paint_cache import PaintCache
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import DANGER, HINT, Colour, faded, theme_for
from game.looks import LOOKS
from game.rules.events import Event, PlayerEvent
from game.rules.mechanic import Layer, Role
from game.rules.run import Run
from game.rules.search import Route
from game.scene.explorer import Explorer
from game.scene.floor_layout import FloorLayout
from game.scene.overhead.effects import Effects
from game.scene.overhead.floor_links import Leap, draw_landings, draw_ways_from, floor_links
from game.scene.overhead.hint_arrows import HintArrows
from game.scene.overhead.painted_maze import PaintedMaze
from game.scene.overhead.plan import LevelPlan
from game.scene.overhead.rope import Rope
from game.scene.projection import FloorLink, Projection
from game.scene.shown_thread import ShownThread
from game.scene.step_queue import StepQueue
from game.storage.settings import Settings

_OPENING_UP_TO = 20_000  # cells; a larger maze appears at once
_SEEN_THROUGH_BRIDGE = 0.42  # how strongly the explorer shows while under one
_RECOIL = 0.65  # cells by which the explorer bounces off a catcher, so that both can be seen
_LONGEST_SLIDE = 40  # cells that are repainted when a slide is undone


class OverheadScene:
    def __init__(
        self,
        graphics: Graphics,
        paint_cache: PaintCache,
        run: Run,
        theme: str,
        settings: Settings,
        is_on_paper: bool = False,
    ) -> None:
        self._is_on_paper = is_on_paper
        self._graphics, self._theme_name = graphics, theme
        self.run, self.grid = run, run.level.maze.grid
        self.plan = LevelPlan(graphics, run, theme_for(theme, settings.high_contrast))
        self.explorer, self.floors, self.pieces = self.plan.explorer, self.plan.floors, self.plan.pieces
        self.ghost: Explorer | None = None
        self._shows_all_floors = run.level.is_board and self.grid.floors > 1
        self.layout, self._leap = FloorLayout(self.grid, self.grid.floors if self._shows_all_floors else 0), Leap()
        self._links = self._find_links()
        looks = [LOOKS[mechanic.name] for mechanic in run.level.mechanics]
        stays_close = not run.level.is_board and any(look.has_small_signs for look in looks)
        self.camera = Camera(self.layout.extent, self.layout.centre(self.explorer.cell), stays_close)
        self.quads, self._thread = Quads(graphics), ShownThread(run)
        self._rope = Rope(self.grid, self._thread) if run.level.has_solid_thread else None
        self._painted = PaintedMaze(
            graphics, paint_cache, self.quads, run.level, self.plan, self._thread, self.layout, theme
        )
        self._steps = StepQueue(self._show_step)
        self._scale = 1.0
        self._effects = Effects(run, self._rope)
        self.time, self._since_aimed = 0.0, math.inf
        self.configure(settings)
        is_new_maze = not run.steps and not run.level.limits_sight and run.level.maze.cells <= _OPENING_UP_TO
        if self._has_moving_effects and is_new_maze and not run.level.has(Role.PUZZLE):
            self._painted.begin_opening()
        self._lay_thread()

    def configure(self, settings: Settings) -> None:
        self.theme = self.plan.theme = theme_for(self._theme_name, settings.high_contrast)
        if self.run.level.is_board:
            self.theme = self.theme.evenly_lit()
        if self._is_on_paper:
            self.theme = self.theme.on_paper()
        self.pieces.masonry = self.theme.masonry
        has_effects, self._reduces_motion = settings.effects == "full", settings.reduced_motion
        self._has_moving_effects = has_effects and not self._reduces_motion
        self.pieces.cast.is_still, self.explorer.blinks = self._reduces_motion, not self._reduces_motion
        self._effects.has_particles = self._has_moving_effects
        if self._rope:
            self._rope.is_still = not self._has_moving_effects
        self._painted.configure(self.theme, has_effects)

    @property
    def floor(self) -> int:
        return self.grid.floor_of(self.explorer.cell)

    @property
    def is_animating(self) -> bool:
        movers = self.explorer.is_moving or self.pieces.is_moving or (self.ghost and self.ghost.is_moving)
        return bool(
            movers
            or self._steps
            or self._leap.is_moving
            or self.explorer.is_cheering
            or self.pieces.cast.is_acting
            or (self._rope and self._rope.is_moving)
            or self._effects.is_moving
            or self._painted.is_opening
            or not self.camera.is_settled
        )

    @property
    def is_explorer_moving(self) -> bool:
        return self.explorer.is_moving

    @property
    def are_pieces_moving(self) -> bool:
        return self.pieces.is_moving

    @property
    def shows_capture(self) -> bool:
        return self.pieces.cast.shows_capture

    def take_sounds(self) -> set[str]:
        return self.pieces.cast.take_sounds()

    @property
    def shows_whole_level(self) -> bool:
        return self.camera.shows_all

    @property
    def projection(self) -> Projection:
        return Projection(self.camera.lens, self._scale, self.explorer.point, self.layout, self.floor, self._links)

    @property
    def hint(self) -> HintArrows | None:
        return self.plan.hint

    def zoom_by(self, factor: float) -> None:
        self.camera.zoom_by(factor)

    def drag(self, dx: float, dy: float) -> None:
        self.camera.drag(dx, dy)

    def face(self, direction: Point) -> None:
        self.explorer.face(direction)

    def bump(self, direction: Point) -> None:
        self.skip_opening()
        self.explorer.bump(direction)

    def tint_explorer(self, colour: Colour) -> None:
        self.explorer.tint = colour

    def show_hint(self, route: Route | None, followed: int) -> None:
        self.plan.show_hint(route, followed)

    def move_ghost(self, cell: int, duration: float) -> None:
        if self.ghost:
            self.ghost.walk(cell, duration)
        else:
            self.ghost = Explorer(self.grid, cell)

    def show(self, events: list[Event], duration: float) -> set[str]:
        self.skip_opening()
        self._steps.show_all()
        for event in events:
            self._effects.show_event(event, self.layout)
            if event.kind is PlayerEvent.BARRED:
                self._show_barred(event.cell)
        if self.run.is_won and self._has_moving_effects:
            self._effects.show_win(self.layout)
            self.explorer.cheer()
        self._steps.begin(events, duration)
        self._lay_thread()
        sounds = self.pieces.sync(events)
        self._links = self._find_links()
        self._show_beats()
        return sounds

    def _find_links(self) -> list[FloorLink]:
        return floor_links(self.run.level.maze, self.pieces.shown) if self._shows_all_floors else []

    def _show_beats(self) -> None:
        for beat in self.pieces.cast.beats:
            self._effects.show_beat(beat, self.layout, self.floor)

    def _show_barred(self, cell: int) -> None:
        (x, y), (to_x, to_y) = self.explorer.point, self.pieces.point_of(cell)
        direction, is_rope = (to_x - x, to_y - y), bool(self._rope) and self._thread.lies_in(cell)
        self.explorer.bump(direction, is_long=is_rope)
        if is_rope:
            self._effects.bump_rope(cell, direction)

    def _show_step(self, event: Event, duration: float) -> None:
        """Move the explorer, the thread and the fog on by one cell."""
        left, floor = self.explorer.cell, self.floor
        changed = {left, event.cell}
        if event.kind is not PlayerEvent.JUMP and event.cell in self.run.level.ways.beyond(left):
            self.explorer.walk(event.cell, duration)
        else:
            self.explorer.jump(event.cell)
        if event.kind is PlayerEvent.UNDO:
            changed.update(self._thread.cells[-_LONGEST_SLIDE:] if self.explorer.progress == 1 else ())
            changed.update(self.run.level.ways.beyond(event.cell))  # the move may have gone through a portal there
        self._thread.step(event, left, is_walking=self.explorer.progress < 1)
        self._effects.sway_rope(left, event.cell)
        self.camera.release()
        self._lay_thread()
        self._painted.reveal(changed)
        if self.floor != floor and self._shows_all_floors and not self._reduces_motion:
            self._leap.begin(self._leap.origin(self.layout.origin(floor)))
        if self.floor != floor:
            self._painted.invalidate()

    def _lay_thread(self) -> None:
        if not self._steps:
            self._thread.catch_up()
        if self._rope:
            self._rope.follow()
        self._painted.follow_slack_thread()

    def skip_opening(self) -> None:
        self._painted.skip_opening()

    def update(self, seconds: float) -> None:
        self.time, self._since_aimed = self.time + seconds, self._since_aimed + seconds
        for mover in (self.explorer, self.pieces, self._effects, self.ghost, self._rope, self._leap):
            if mover:
                mover.update(seconds)
        self._show_beats()
        if self._steps and self.explorer.progress >= 1:
            self._steps.show_next()
        self._painted.update(self.time)

    def aim(self, pixels: Rect, scale: float) -> None:
        if self._shows_all_floors and pixels != self.camera.lens.area:
            self.layout = FloorLayout.fitting(self.grid, pixels)
            self.camera.extent = self.layout.extent
            self._painted.lay_out(self.layout)
        focus = self.layout.place(self.explorer.point, self.floor)
        self.camera.update(pixels, scale, focus, math.inf if self._reduces_motion else self._since_aimed)
        self._since_aimed, self._scale = 0, scale

    def draw(self, pixels: Rect, scale: float) -> None:
        lens = self.camera.lens
        view, pixel, quads = lens.view, 1 / lens.zoom, self.quads
        self._painted.show(lens, self.time)
        self._painted.draw_life(lens, 0 if self._reduces_motion else self.time)
        self._graphics.aim(pixels)
        draw_landings(quads, self.layout, self._links)
        quads.draw(view, pixel)
        floors, least = self.layout.floors_shown(self.floor), pixel * scale * 18
        for floor in floors:
            self._draw_pieces(floor, least)
            self._flush(self.layout.origin(floor))
        if self._links:
            near = {self.explorer.cell, *self.run.level.ways.beyond(self.explorer.cell)}
            draw_ways_from(quads, self.layout, self._links, near)
            quads.draw(view, pixel)
        self._draw_explorer(least)
        for floor in floors:
            explorer = self.explorer.point if floor == self.floor else (math.inf, math.inf)
            self.pieces.draw_covered_exits(quads, floor, least, explorer)
            if self.hint:
                self.hint.draw(quads, self.layout.view_of(view, floor), floor, least)
            self._flush(self.layout.origin(floor))
        self._effects.draw(quads)
        quads.draw(view, pixel)

    def _flush(self, origin: Point) -> None:
        """Draw what has been gathered in the coordinates of a floor that begins at `origin`."""
        lens = self.camera.lens
        self._graphics.aim(lens.area)
        self.quads.draw(lens.view.moved(-origin[0], -origin[1]), 1 / lens.zoom)

    def _cover_with_bridges(self, explorer_size: float) -> None:
        """Show the painted bridges again over whoever is passing under them, and the explorer faintly through them."""
        walkers = [*self._thread.cells[-3:], self.explorer.cell, *self.pieces.actor_cells]
        if self.ghost:
            walkers.append(self.ghost.cell)
        if self._painted.cover_with_bridges(self.camera.lens, walkers):
            self.explorer.draw(self.quads, explorer_size, colour=faded(self.explorer.tint, _SEEN_THROUGH_BRIDGE))
            self._flush(self.layout.origin(self.floor))

    def _explorer_pose(self) -> str:
        if self.explorer.is_moving or self._steps:
            return ""
        if self.run.state.caught:
            return "caught" if self.shows_capture else "alarmed"
        return "cheer" if self.run.is_won else ""

    def _draw_pieces(self, floor: int, least: float) -> None:
        quads, run, time = self.quads, self.run, 0 if self._reduces_motion else self.time
        view = self.layout.view_of(self.camera.lens.view, floor)
        if floor == self.floor:
            self._painted.draw_slack_thread_end(self.camera.lens)
        if not self._painted.is_opening:
            self.pieces.draw(quads, view, floor, time, least, range(Layer.FLOOR + 1))
            if self._rope:
                self._rope.draw(quads, view, 1 / self.camera.lens.zoom, floor, self.explorer, self.pieces.anchor_cells)
            self.pieces.draw(quads, view, floor, time, least, range(Layer.FLOOR + 1, Layer.ACTOR))
        for cell in run.flags:
            if self.grid.floor_of(cell) == floor:
                x, y = self.pieces.point_of(cell)
                quads.sprite("flag", x + (0.42 if cell == self.explorer.cell else 0.12), y - 0.15, max(0.75, least))
        if self.ghost and self.grid.floor_of(self.ghost.cell) == floor and run.has_seen(self.ghost.cell):
            self.ghost.draw(quads, max(0.98, least), colour=faded(HINT, 0.5))
        if floor == self.floor and self._explorer_pose() == "caught":
            quads.sprite("glow", *self.explorer.point, 2.2, faded(DANGER, 0.8))
            quads.disc(*self.explorer.point, 0.52, DANGER, 0.07)
        if not self._painted.is_opening:
            self.pieces.draw(quads, view, floor, time, least, range(Layer.ACTOR, Layer.ACTOR + 1))

    def _draw_explorer(self, least: float) -> None:
        quads, pose = self.quads, self._explorer_pose()
        size = max(0.86 if self.floors.shows_cells else 0.98, least * 1.3)
        catchers = [shown for shown in self.pieces.cast.shown if shown.marker.cell == self.explorer.cell]
        is_underfoot = any(math.dist(shown.point, self.explorer.point) < 0.3 for shown in catchers)
        self.explorer.draw(quads, size, pose, recoil=_RECOIL if pose == "caught" and is_underfoot else 0)
        self._flush(self._leap.origin(self.layout.origin(self.floor)))
        self._cover_with_bridges(size)
