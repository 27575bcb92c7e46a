"""A run seen from inside. `game.scene.protocol.Scene` describes its public methods."""

import math

from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.resources import Graphics
from game.graphics.theme import BLACK, DANGER, GOLD, HINT, WHITE, Colour, faded, theme_for
from game.looks import CUES, PIECES
from game.looks.painters import between, heading
from game.rules.events import Event, PlayerEvent
from game.rules.mechanic import Layer
from game.rules.run import Run
from game.rules.search import Route
from game.rules.walking import is_chalked
from game.scene.explorer import Explorer
from game.scene.first_person.camera import FirstPersonCamera
from game.scene.first_person.cards import Cards
from game.scene.first_person.explored import explored_cells, seen_from
from game.scene.first_person.meshes import Vector
from game.scene.first_person.renderer import Lighting, Renderer
from game.scene.first_person.rooms import Room, Rooms
from game.scene.first_person.rope import RopeMesh, rope_triangles
from game.scene.first_person.standing_pieces import draw_beacon, draw_piece
from game.scene.first_person.styles import style_for
from game.scene.first_person.world import StaticWorld
from game.scene.overhead.plan import LevelPlan
from game.scene.shown_thread import ShownThread
from game.scene.step_queue import StepQueue
from game.storage.settings import Settings

_BALL_AHEAD, _BALL_SIZE = 0.33, 0.085  # the ball of thread rolls along in front of the player
_RISE = 0.5  # seconds for which an item that was picked up floats away
_HINT_STEPS = 40  # of a hint that are marked at once
_MOST_BEACONS = 4
_FOG_DENSITY = 0.22
_DANGER_RANGE = 4.0  # cells within which an enemy turns the lantern's light red
_NOWHERE = (0.0, 0.0, -99.0)


class FirstPersonScene:
    projection = None
    shows_whole_level = False

    def __init__(self, graphics: Graphics, run: Run, theme: str, settings: Settings) -> None:
        self.run, self.grid, self._theme_name = run, run.level.maze.grid, theme
        # Fog has its own rule for what has been seen.
        self._explored = None if run.level.limits_sight else explored_cells(run)
        self.plan = LevelPlan(graphics, run, theme_for(theme, settings.high_contrast), self._explored)
        self.explorer, self.pieces = self.plan.explorer, self.plan.pieces
        self.camera = FirstPersonCamera()
        self.plan.facing = self.camera.forward
        self.ghost: Explorer | None = None
        self._renderer, self._rooms = Renderer(graphics), Rooms(run.level.ways)
        self._thread, self._rope = ShownThread(run), RopeMesh(self._rooms)
        self._loose_ropes: list[RopeMesh] = []
        self._left_cell = run.state.cell  # where the step that is being shown began
        self._steps = StepQueue(self._show_step)
        self._hint: list[tuple[int, int]] = []  # the next few cells of a hint, each with the move to make there
        self._rising_items: list[tuple[float, str]] = []  # the start time and the sprite of each
        self._exit_points = {cell: self.grid.centre(cell) for cell in run.level.maze.exits[:_MOST_BEACONS]}
        self.time = 0.0
        self.configure(settings)
        self._lay_thread()

    def configure(self, settings: Settings) -> None:
        self.theme = self.plan.theme = theme_for(self._theme_name, settings.high_contrast)
        self._style = style_for(self.theme)
        self._world = StaticWorld(self.run.level, self._rooms, self._style)
        self._has_effects, self.camera.is_still = settings.effects == "full", settings.reduced_motion
        self.pieces.cast.is_still = settings.reduced_motion

    @property
    def floor(self) -> int:
        return self.grid.floor_of(self.explorer.cell)

    @property
    def is_animating(self) -> bool:
        movers = self.explorer, self.pieces, self.camera, self.ghost
        is_busy = bool(self._steps or self._rising_items) or self.pieces.cast.is_acting
        return is_busy or any(mover and mover.is_moving for mover in movers)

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

    def zoom_by(self, factor: float) -> None:
        """The field of view is fixed."""

    def drag(self, dx: float, dy: float) -> None:
        """The camera turns only through `face`."""

    def skip_opening(self) -> None:
        """There is no opening animation."""

    def tint_explorer(self, colour: Colour) -> None:
        """The explorer is never in the picture."""

    def face(self, direction: Point) -> None:
        self.camera.face(direction)
        self.plan.facing = direction

    def bump(self, direction: Point) -> None:
        self.camera.bump(direction)

    def show_hint(self, route: Route | None, followed: int) -> None:
        self.plan.show_hint(route, followed)
        ahead = slice(followed, followed + _HINT_STEPS)
        self._hint = list(zip(route.cells[ahead], route.moves[ahead], strict=False)) if route else []

    def move_ghost(self, cell: int, duration: float) -> None:
        if self.ghost:
            self.ghost.walk(cell, duration)
        else:
            self.ghost = Explorer(self.grid, cell)

    def show(self, events: list[Event], duration: float) -> set[str]:
        self._steps.show_all()
        for event in events:
            if event.kind is PlayerEvent.BARRED:
                (x, y), (to_x, to_y) = self.explorer.point, self.pieces.point_of(event.cell)
                self.camera.bump((to_x - x, to_y - y))
            if (cue := CUES.get(event.kind)) and cue.lifts:
                self._rising_items.append((self.time, cue.lifts.format(event.variant)))
        self._steps.begin(events, duration)
        self._lay_thread()
        return self.pieces.sync(events)

    def _show_step(self, event: Event, duration: float) -> None:
        """Move the eye, the thread and the map on by one cell."""
        level, left, floor = self.run.level, self.explorer.cell, self.floor
        is_next_door = any(side.beyond == event.cell for side in self._rooms.of(left).sides)
        if is_next_door and event.kind is not PlayerEvent.JUMP:
            self.explorer.walk(event.cell, duration)
        elif event.cell != left:
            self.explorer.jump(event.cell)
            self.camera.arrive(self.floor - floor)
        self._left_cell = left
        self._thread.step(event, left, is_walking=self.explorer.progress < 1)
        self._lay_thread()
        for cell in (left, event.cell):
            seen = level.sight(cell) or seen_from(level.ways, [cell]).tolist()
            if self._explored is not None:
                self._explored[seen] = True
            self.plan.floors.refresh(seen)

    def _lay_thread(self) -> None:
        if not self._steps:
            self._thread.catch_up()
        self._rope.follow(self._thread.cells, self.run.level.has_solid_thread)
        self._loose_ropes = [RopeMesh(self._rooms) for _ in self._thread.loose]
        for rope, cells in zip(self._loose_ropes, self._thread.loose, strict=True):
            rope.follow(cells)

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.camera.update(seconds, self.explorer.is_moving)
        for mover in (self.explorer, self.pieces, self.ghost):
            if mover:
                mover.update(seconds)
        if self._steps and self.explorer.progress >= 1:
            self._steps.show_next()
        self._rising_items = [item for item in self._rising_items if self.time - item[0] < _RISE]

    def _player_rooms(self) -> list[Room]:
        """The room that the player is in, and during a step, the other one that the step joins."""
        cells = [self.explorer.cell]
        if self.explorer.progress < 1:
            cells.insert(self.explorer.progress >= 0.5, self._left_cell)
        return [self._rooms.of(cell) for cell in cells]

    def _clearance(self) -> float:
        """This falls to 0 in a doorway that is passed sideways, where a wall is close in front and behind."""
        if self.explorer.progress >= 1:
            return 1.0
        travel = heading(self._rooms.of(self._left_cell).centre, self._rooms.of(self.explorer.cell).centre)
        sideways = abs(math.sin(travel - heading((0, 0), self.camera.forward)))
        return 1 - min(1, 1.3 * sideways) * math.sin(math.pi * self.explorer.progress)

    def _floor_under(self, point: Point) -> float:
        return min(self._player_rooms(), key=lambda room: math.dist(room.centre, point)).floor_height(point)

    def aim(self, pixels: Rect, scale: float) -> None:
        point = self.explorer.point
        self.camera.place(point, self._clearance())
        self.camera.raise_by(self._floor_under(point))

    def draw(self, pixels: Rect, scale: float) -> None:
        camera, near = self.camera, self._player_rooms()
        spread = 1 / camera.lens(pixels.width / pixels.height)[0]
        rooms = self._rooms.in_view([room.cell for room in near], camera.eye[:2], camera.forward, 1.15 * spread)
        lighting = self._lighting()
        cards = Cards(camera, lighting.haze[3])
        surfaces = self._world.surfaces(rooms, {room.cell for room in near})
        surfaces["rope"] = self._draw_thread(cards, rooms, near[0])
        self._draw_cards(cards, {room.cell: room for room in rooms})
        self._renderer.draw(pixels, camera, self._style, lighting, surfaces, cards.packed(), self._has_effects)

    def _lighting(self) -> Lighting:
        style, point, brightness = self._style, self.explorer.point, self.camera.brightness

        def dimmed(colour: Colour, by: float = 1) -> Vector:
            return colour[0] * brightness * by, colour[1] * brightness * by, colour[2] * brightness * by

        enemies = [
            math.dist(shown.point, point)
            for shown in self.pieces.shown
            if shown.marker.layer == Layer.ACTOR
            and PIECES[shown.marker.kind].caught_by
            and self.grid.floor_of(shown.marker.cell) == self.floor
        ]
        alarm = 0.0 if self.theme.flat else max(0, 1 - min(enemies, default=math.inf) / _DANGER_RANGE)
        red, green, blue = (own + (other - own) * alarm for own, other in zip(style.lantern[:3], DANGER, strict=False))
        exits = [at for cell, at in self._exit_points.items() if self.grid.floor_of(cell) == self.floor]
        exit_place = (*min(exits, key=lambda at: math.dist(at, point)), 0.35) if exits else _NOWHERE
        is_roofed = self._world.is_roofed(self.explorer.cell) and not self.theme.flat
        density = _FOG_DENSITY if self.run.level.limits_sight else style.haze_density
        return Lighting(
            dimmed(style.ambient, 1 - 0.35 * alarm),
            dimmed(style.sunlight, 0.4 if is_roofed else 1),
            dimmed((red, green, blue, 1)),
            (*dimmed(style.haze, 0.4 if is_roofed else 1), density),
            exit_place,
        )

    def _draw_thread(self, cards: Cards, rooms: list[Room], holder: Room) -> bytes:
        """Add the ball to the cards, and return the rope's triangles."""
        (x, y), (ahead_x, ahead_y), reach = self.explorer.point, self.camera.forward, _BALL_AHEAD * self._clearance()
        ball = x + ahead_x * reach, y + ahead_y * reach
        floor = self._floor_under(ball)
        cards.lay("dot", (*ball, floor), _BALL_SIZE, faded(BLACK, 0.35))
        place = *between(ball, (x, y), 0.06), floor + _BALL_SIZE * 0.42
        cards.stand("clew", place, _BALL_SIZE, angle=0 if self.camera.is_still else 5 * (x + y))
        curves = self._rope.curves(rooms, holder, (x, y), ball)
        curves += [curve for rope in self._loose_ropes for curve in rope.loose_curves(rooms)]
        return rope_triangles(curves, 2.2 if self.run.level.has_solid_thread else 1.6 if self.theme.flat else 1)

    def _draw_cards(self, cards: Cards, rooms: dict[int, Room]) -> None:
        run, camera, time = self.run, self.camera, 0 if self.camera.is_still else self.time
        for cell, room in rooms.items():
            self._world.landmarks(cell).draw(cards, time, self._has_effects)
            floor = *room.centre, room.rise
            if cell in run.exhausted and is_chalked(run, cell):
                cards.lay("cross", floor, 0.4, faded(WHITE, 0.85))
            if cell in run.flags:  # A flag in the player's own cell is drawn ahead of them, where it can be seen.
                ahead = 0.25 if cell == self.explorer.cell else 0
                x, y = (room.centre[axis] + ahead * camera.forward[axis] + 0.18 * camera.right[axis] for axis in (0, 1))
                cards.stand("flag", (x, y, room.rise + 0.1), 0.24)
        self._draw_pieces(cards, rooms, time)
        for cell, point in self._exit_points.items():
            if self.grid.floor_of(cell) == self.floor and not self._world.is_roofed(cell):
                draw_beacon(cards, camera, point)
        if self.ghost and self.ghost.cell in rooms:
            self._draw_ghost(cards, self.ghost)
        self._draw_hint(cards, rooms)
        for since, sprite in self._rising_items:
            share, (x, y, _), (ahead_x, ahead_y) = (self.time - since) / _RISE, camera.eye, camera.forward
            place = x + ahead_x * 0.55, y + ahead_y * 0.55, 0.25 + 0.3 * share
            cards.stand("glow", place, 0.5, faded(GOLD, 0.6 * (1 - share)))
            cards.stand(sprite, place, 0.2, faded(WHITE, 1 - share**2))

    def _draw_pieces(self, cards: Cards, rooms: dict[int, Room], time: float) -> None:
        """A moving actor may be between cells, so it is drawn even if its own cell is out of view."""
        in_sight = self.run.in_sight()
        for shown in self.pieces.shown:
            marker = shown.marker
            room = rooms.get(marker.cell) or rooms.get(marker.toward)
            if marker.layer == Layer.ACTOR and self.grid.floor_of(marker.cell) == self.floor:
                room = room or (self._rooms.of(marker.cell) if shown.is_moving else None)
                room = room if in_sight is None or marker.cell in in_sight else None
            if room:
                draw_piece(cards, self.camera, self.pieces, shown, room, time)

    def _draw_ghost(self, cards: Cards, ghost: Explorer) -> None:
        frame = int(self.time * 10) % 4 if ghost.is_moving else 0
        cards.stand(f"explorer-up-{frame}", (*ghost.point, 0.22), 0.5, faded(HINT, 0.55))

    def _draw_hint(self, cards: Cards, rooms: dict[int, Room]) -> None:
        """An arrow lies in each doorway. A passage that is used twice shows only its next use."""
        marked: set[frozenset[int]] = set()
        for step, (cell, move) in enumerate(self._hint):
            beyond = int(self.grid.neighbours[cell, move]) if move < self.grid.up else cell
            if cell not in rooms or frozenset((cell, beyond)) in marked:
                continue
            marked.add(frozenset((cell, beyond)))
            for side in rooms[cell].sides:
                if side.beyond == beyond:
                    place, angle = (*side.spot(0.06), 0.03), heading(side.inward, (0, 0))
                    cards.lay("dot", place, 0.34, faded(BLACK, 0.6))
                    cards.lay("arrow", place, 0.25, HINT if step else WHITE, angle)
