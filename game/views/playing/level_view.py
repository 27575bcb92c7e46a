"""What playing and watching share: a run on the screen, its sounds, the HUD, and the camera."""

from functools import partial

from game.formats.stage import Stage
from game.formats.stage_words import is_slack_side_room
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import GAP, NIGHT, PANEL
from game.language import tr
from game.play.spoilers import may_show_par
from game.play.viewpoint import Viewpoint
from game.rules.events import Event
from game.rules.run import Run
from game.scene.factory import make_scene
from game.scene.floor_plans import compose_floors
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.views.playing import hud, overlays
from game.views.playing.chase_warnings import METER_HEIGHT, ChaseWarnings
from game.views.playing.floor_labels import compose_floor_labels
from game.views.playing.sounds import play_acting_sounds, show_with_sounds
from game.views.playing.walker import REPEAT_GAP, show_facing

_ZOOM_STEP = 1.25
_DOZE_AFTER = 10  # seconds without input, when the idle animation slows down


class LevelView(Screen):
    backdrop = 0
    repeat_gap = REPEAT_GAP
    bar_height = hud.HEIGHT

    def __init__(self, window: GameWindow, stage: Stage, run: Run, parent: Screen | None = None) -> None:
        super().__init__(window, parent)
        self.ui.focus = None
        self.shows_map = False
        self._field = self.canvas.area
        self._dragged_from: Point | None = None  # where the mouse last held the scene, in pixels
        self._show_run(stage, run)

    def _show_run(self, stage: Stage, run: Run) -> None:
        self.stage, self.run = stage, run
        self._shows_par: bool | None = None
        self.viewpoint = self.first_viewpoint()
        self.make_scene()

    def first_viewpoint(self) -> Viewpoint:
        return Viewpoint(self.run, self.stage.view)

    def make_scene(self) -> None:
        window, view = self.window, self.viewpoint.view
        self._is_slack_side_room = is_slack_side_room(self.stage)
        self.scene = make_scene(
            window.graphics,
            window.paint_cache,
            self.run,
            self.stage.theme,
            window.settings,
            view,
            self._is_slack_side_room,
        )
        show_facing(self.scene, self.viewpoint)
        self._chase_warnings = ChaseWarnings.of(window, self.scene)

    def change_view(self) -> None:
        """Go between the view from above and first person, if the stage allows both."""
        if self.stage.view == "above":
            self.viewpoint.change()
            self.show_new_view()

    def show_new_view(self) -> None:
        self.shows_map = False
        self.make_scene()
        self.scene.skip_opening()

    def start(self, stage: Stage, run: Run) -> None:
        """Go on to another run, of this stage or a different one, without leaving the view."""
        music = self.scene.theme.music
        self._show_run(stage, run)
        if self.scene.theme.music != music:
            self.window.audio.play_music(self.scene.theme.music)
        self.window.is_stale = True

    def on_show_view(self) -> None:
        super().on_show_view()
        self.ui.focus = None
        self.scene.configure(self.window.settings)
        self.window.audio.play_music(self.scene.theme.music)

    @property
    def frame_gap(self) -> float:
        return 0 if self.scene.is_animating else min(super().frame_gap, 0.2 if self.window.idle < _DOZE_AFTER else 1)

    @property
    def is_world_waiting(self) -> bool:
        """Whether a real-time level is standing still until the player moves."""
        return False

    def on_update(self, delta_time: float) -> None:
        if self._chase_warnings:
            self._chase_warnings.update(delta_time)
        super().on_update(delta_time)
        play_acting_sounds(self.window, self.scene)

    def badges(self) -> list[tuple[str, str]]:
        """Return extra icons and figures for the top bar, which go ahead of the run's own."""
        return []

    @property
    def shows_par(self) -> bool:
        """This is worked out once for each run, as it goes through every result that has been stored."""
        if self._shows_par is None:
            self._shows_par = may_show_par(self.store, self.stage)
        return self._shows_par

    def score_readings(self) -> list[tuple[str, str]]:
        return hud.score_readings(self.stage, self.run, self.window.settings.relaxed, self.shows_par)

    def perform(self, action: int) -> list[Event]:
        events = self.run.act(action)
        self.viewpoint.follow(action)
        return events

    def act(self, action: int, duration: float) -> list[Event]:
        events = self.perform(action)
        show_with_sounds(self.window, self.scene, events, duration)
        show_facing(self.scene, self.viewpoint)
        return events

    def compose_level(self, buttons: list[tuple[str, str, Callback]], footer: float) -> tuple[Rect, Rect]:
        """Compose the scene and the top bar. Returns the scene's area, and the strip that is left beneath it."""
        canvas, scene = self.canvas, self.scene
        bar, rest = canvas.area.cut_top(self.bar_height)
        meter, rest = rest.cut_top(METER_HEIGHT if self._chase_warnings else 0)
        strip, field = rest.cut_bottom(footer)
        self._field = field = self.room_for_scene(field)
        scene.aim(canvas.in_pixels(field), canvas.scale)
        if self.shows_map:
            canvas.quads.box(field.inset(-1), NIGHT)
            compose_floors(
                canvas, field.inset(2 * GAP), scene.plan.grid, partial(scene.plan.draw, least=20 * canvas.scale)
            )
        else:
            canvas.paint(field, partial(scene.draw, scale=canvas.scale))
            if self._chase_warnings:
                self._chase_warnings.compose_over_scene(canvas, field)
            compose_floor_labels(canvas, scene, field)
            overlays.compose_exit_pointer(canvas, scene, field)
            if self.window.settings.minimap and not scene.shows_whole_level:
                overlays.compose_minimap(canvas, scene, field)
        if footer:
            canvas.quads.box(strip.inset(-1), PANEL)
        if self._chase_warnings:
            self._chase_warnings.compose_meter(canvas, meter, self.is_world_waiting)
        self.compose_bar(bar, buttons)
        return field, strip

    def room_for_scene(self, field: Rect) -> Rect:
        """Return the part of the field that the scene gets. The view must cover the rest."""
        return field

    def compose_bar(self, bar: Rect, buttons: list[tuple[str, str, Callback]]) -> None:
        slack = [("clew", tr("Slack thread"))] if self._is_slack_side_room else []
        hud.compose_bar(self, bar, self.stage, self.run, buttons, slack + self.badges() + self.score_readings())

    def room_for_toast(self) -> tuple[Rect, list[Rect]]:
        projection = self.scene.projection
        return self._field, [projection.explorer_box] if projection else []

    def toggle_map(self) -> None:
        self.shows_map = not self.shows_map
        self.scene.skip_opening()

    def look(self, action: Action) -> None:
        """Handle the actions that change only what is shown: the map, the view and the zoom."""
        if action == Action.MAP:
            self.toggle_map()
        elif action == Action.VIEW:
            self.change_view()
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT):
            self.scroll(1 if action == Action.ZOOM_IN else -1)

    def scroll(self, by: float) -> None:
        self.scene.zoom_by(_ZOOM_STEP**by)

    def grab(self, pixel: Point, button: int) -> None:
        self._dragged_from = pixel

    def drag(self, pixel: Point) -> None:
        if self._dragged_from and not self.scene.shows_whole_level:
            self.scene.drag(pixel[0] - self._dragged_from[0], pixel[1] - self._dragged_from[1])
            self._dragged_from = pixel

    def let_go(self) -> None:
        super().let_go()
        self._dragged_from = None

    def drop(self) -> None:
        self._dragged_from = None
