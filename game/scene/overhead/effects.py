"""What answers an action from above, besides the pieces themselves: sparks, dust, rising items and a shaken rope."""

from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.theme import DANGER, GOLD, WHITE, faded
from game.looks import CUES
from game.rules.events import Event
from game.rules.run import Run
from game.scene.floor_layout import FloorLayout
from game.scene.minotaur_actor import Beat
from game.scene.overhead.particles import Particles
from game.scene.overhead.rope import Rope

_RISE = 0.35  # seconds for which an item that was picked up floats away
_LUNGE_BOW, _BUMP_BOW, _LAYING_SWAY = 0.4, 0.26, 0.05  # cells by which the rope is bent
_BUMP_ARRIVES = 0.07  # seconds that the explorer takes to reach the rope
_HOOVES = 0.3  # cells below the middle of a cell


class Effects:
    def __init__(self, run: Run, rope: Rope | None) -> None:
        self._run, self._grid, self._rope = run, run.level.maze.grid, rope
        self.has_particles = True
        self._particles = Particles()
        self._rising_items: list[tuple[float, str, Point]] = []  # the start time, sprite and place of each
        self._time = 0.0

    @property
    def is_moving(self) -> bool:
        return bool(self._particles.alive or self._rising_items)

    def show_event(self, event: Event, layout: FloorLayout) -> None:
        cue = CUES.get(event.kind)
        if cue and cue.lifts:
            self._rising_items.append((self._time, cue.lifts.format(event.variant), layout.centre(event.cell)))
        if cue and cue.burst and self.has_particles:
            count, reach, sprite = (6, 0.45, "dot") if cue.is_dust else (14, 1.0, "spark")
            self._particles.burst(layout.centre(event.cell), cue.burst, count, reach, sprite)

    def show_win(self, layout: FloorLayout) -> None:
        self._particles.burst(layout.centre(self._run.state.cell), GOLD, 50, 3)

    def show_beat(self, beat: Beat, layout: FloorLayout, explorer_floor: int) -> None:
        floor = self._grid.floor_of(beat.cell)
        if beat.push and self._rope:
            self._rope.pluck(beat.point, floor, beat.push, _LUNGE_BOW)
        if not self.has_particles or floor not in layout.floors_shown(explorer_floor):
            return
        (x, y), in_sight = layout.place(beat.point, floor), self._run.in_sight()
        if beat.sound == "caught":
            self._particles.burst((x, y), DANGER, 14)
        elif beat.raises_dust and (in_sight is None or beat.cell in in_sight):
            self._particles.kick_up_dust((x, y + _HOOVES))

    def bump_rope(self, cell: int, direction: Point) -> None:
        if self._rope:
            self._rope.pluck(self._grid.centre(cell), self._grid.floor_of(cell), direction, _BUMP_BOW, _BUMP_ARRIVES)

    def sway_rope(self, left: int, entered: int) -> None:
        """Rope that has just been laid or wound sways from side to side, and settles."""
        if self._rope:
            (x, y), (to_x, to_y) = self._grid.centre(left), self._grid.centre(entered)
            self._rope.pluck((x, y), self._grid.floor_of(left), (y - to_y, to_x - x), _LAYING_SWAY)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._particles.update(seconds)
        self._rising_items = [item for item in self._rising_items if self._time - item[0] < _RISE]

    def draw(self, quads: Quads) -> None:
        for since, sprite, point in self._rising_items:
            share = (self._time - since) / _RISE
            quads.sprite(sprite, point[0], point[1] - share * 0.6, 0.92, faded(WHITE, 1 - share))
        self._particles.draw(quads)
