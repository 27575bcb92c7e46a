"""Fair warning in a chase: a meter of the player's lead, a pointer, a frame that closes in, and hoofbeats."""

import math

from game.graphics.canvas import Canvas
from game.graphics.rect import Rect
from game.graphics.theme import (
    BLACK,
    BODY,
    DANGER,
    FOCUSED,
    GAP,
    GOLD,
    INK,
    MUTED,
    PANEL,
    THREAD,
    WHITE,
    Colour,
    faded,
    rgb,
)
from game.language import tr, tr_count
from game.rules.actions import TICKS_PER_SECOND
from game.rules.pursuit import Pose
from game.rules.walking import usable_verb
from game.scene.protocol import Scene
from game.scene.pursuer import Pursuer
from game.shell.input.actions import Action
from game.shell.window import GameWindow
from game.views.playing.overlays import compose_edge_pointer

METER_HEIGHT = 38
# These are distances along the thread, in cells.
_METER_SPAN, _EARSHOT, _DANGER_FROM, _GATE_ADVICE_FROM = 50, 40, 18, 8
_SLOWEST_BEAT, _FASTEST_BEAT = 0.6, 0.2  # seconds between hoofbeats
_TOOTH_SPACING = 90
_BLOOD = rgb(0xA80F1A)


class ChaseWarnings:
    def __init__(self, window: GameWindow, scene: Scene, pursuer: Pursuer) -> None:
        self._window, self._scene, self._pursuer = window, scene, pursuer
        self._beats = 0.0  # The whole part counts hoofbeats, and the fraction is the way to the next.
        self._danger = 0.0  # from 0 to 1

    @classmethod
    def of(cls, window: GameWindow, scene: Scene) -> "ChaseWarnings | None":
        pursuer = Pursuer.of(scene.run)
        return cls(window, scene, pursuer) if pursuer else None

    def update(self, seconds: float) -> None:
        pursuer, run = self._pursuer, self._scene.run
        pursuer.update(seconds)
        is_threat = pursuer.pursuit.pose is Pose.RUNNING and not run.is_won
        danger = max(0, 1 - pursuer.cells_behind / _DANGER_FROM) if is_threat else 0
        self._danger += (danger - self._danger) * min(1, 8 * seconds)
        nearness = 1 - pursuer.cells_behind / _EARSHOT
        if is_threat and pursuer.is_moving and nearness > 0:
            beat = int(self._beats)
            self._beats += seconds / (_SLOWEST_BEAT + (_FASTEST_BEAT - _SLOWEST_BEAT) * nearness)
            if int(self._beats) != beat:
                self._window.audio.play(f"hoof-{beat % 2}", loudness=0.1 + 0.9 * nearness**2)

    def compose_over_scene(self, canvas: Canvas, field: Rect) -> None:
        scene, pursuer = self._scene, self._pursuer
        if self._danger > 0.1:
            self._compose_frame(canvas, field)
        projection = scene.projection
        is_on_floor = scene.plan.grid.floor_of(pursuer.cell) == scene.floor
        if projection and is_on_floor and not scene.run.is_won:
            point = projection.to_canvas(pursuer.point)
            if not field.holds(*point):
                compose_edge_pointer(canvas, field, point, "minotaur-0", DANGER)

    def _compose_frame(self, canvas: Canvas, field: Rect) -> None:
        """Teeth grow in from the edges as he nears. They throb with his hoofbeats, unless motion is reduced."""
        throb = 0 if self._window.settings.reduced_motion else math.cos(self._beats * math.tau)
        depth = self._danger * (26 + 3 * throb)
        for cut in (field.cut_top, field.cut_bottom, field.cut_left, field.cut_right):
            canvas.clear(cut(depth / 2)[0], _BLOOD)  # The band is opaque, because blending is slow without a GPU.
        inner, colour = field.inset(0.4 * depth), faded(WHITE, min(1, 1.5 * self._danger))
        for column in inner.columns(max(1, int(inner.width // _TOOTH_SPACING))):
            canvas.quads.sprite("chevron", column.centre[0], inner.y, depth, colour, math.pi / 2)
            canvas.quads.sprite("chevron", column.centre[0], inner.bottom, depth, colour, -math.pi / 2)
        for row in inner.rows(max(1, int(inner.height // _TOOTH_SPACING))):
            canvas.quads.sprite("chevron", inner.x, row.centre[1], depth, colour)
            canvas.quads.sprite("chevron", inner.right, row.centre[1], depth, colour, math.pi)

    def compose_meter(self, canvas: Canvas, strip: Rect, is_waiting: bool) -> None:
        """The thread, pulled straight, with the Minotaur, the gates and the explorer where they are on it."""
        canvas.clear(strip, PANEL)
        pursuer, pursuit, quads = self._pursuer, self._pursuer.pursuit, canvas.quads
        row = strip.centred(min(strip.width - 4 * GAP, 900), strip.height)
        track, label = row.cut_left(row.width * 0.55, 4 * GAP)
        y = track.centre[1]

        def x_of(cells_behind: float) -> float:
            """The square root gives the last few cells the most room."""
            return track.right - 20 - (track.width - 36) * math.sqrt(min(1, max(0, cells_behind) / _METER_SPAN))

        is_asleep = pursuit.pose is Pose.ASLEEP
        x = x_of(_METER_SPAN if is_asleep else pursuer.cells_behind)
        quads.line((track.x, y), (track.right, y), 4, FOCUSED)
        quads.line((x, y), (track.right, y), 4, THREAD)
        for place in pursuit.gates_down:
            quads.sprite("portcullis", max(x + 16, x_of(len(pursuit.thread) - 1.5 - place)), y, 22)
        quads.disc(track.right, y, 16, BLACK)
        quads.sprite("explorer-down-0", track.right, y, 32)
        quads.sprite("minotaur-0", x, y, 34, WHITE if pursuit.pose is Pose.RUNNING else faded(WHITE, 0.6))
        if pursuit.pose is Pose.STUCK:
            quads.sprite("portcullis", x + 12, y, 26)
        words, colour = self._words(is_waiting)
        canvas.text(words, label, BODY, colour, face="bold")

    def _words(self, is_waiting: bool) -> tuple[str, Colour]:
        pursuer, run = self._pursuer, self._scene.run
        pursuit, cells = pursuer.pursuit, math.ceil(pursuer.cells_behind)
        seconds = math.ceil(pursuit.delay / TICKS_PER_SECOND)
        if run.is_won:
            return tr("Escaped!"), GOLD
        if run.state.caught:
            return tr("Caught!"), DANGER
        if not run.route_cost:
            if self._scene.projection and not self._scene.shows_whole_level and not self._window.uses_gamepad:
                return tr("He sleeps. Plan on the map ({key})", key=self._window.keymap.name(Action.MAP)), GOLD
            return tr("He wakes {seconds} s after your first step", seconds=seconds), INK
        if is_waiting:
            return tr("He waits until you move"), MUTED
        if pursuit.pose is Pose.ASLEEP:
            return tr("Run! He wakes in {seconds}", seconds=seconds), GOLD
        if pursuit.pose is Pose.STUCK:
            return tr("Stuck for {seconds} s: you can slip past", seconds=seconds), GOLD
        if cells <= _GATE_ADVICE_FROM and not pursuit.gates_down and usable_verb(run) is not None:
            key = "A" if self._window.uses_gamepad else self._window.keymap.name(Action.WAIT)
            return tr("Drop a gate! ({key})", key=key), GOLD
        colour = DANGER if cells <= _GATE_ADVICE_FROM else INK
        return tr_count("{count} step behind you", "{count} steps behind you", cells), colour
