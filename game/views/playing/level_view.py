"""What playing and watching share: a run on the screen, its sounds, the HUD, and the camera."""

from functools import partial

from game.formats.stage import Stage
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import GAP, NIGHT, PANEL
from game.rules.events import Event
from game.rules.run import Run
from game.scene.floor_plans import compose_floors
from game.scene.overhead.scene import OverheadScene
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.views.playing import hud
from game.views.playing.sounds import sounds_of

_ZOOM_STEP = 1.25
_DOZE_AFTER = 10  # seconds without input, when the idle animation slows down


class LevelView(Screen):
    backdrop = 0
    repeat_gap = 0.11

    def __init__(self, window: GameWindow, stage: Stage, run: Run, parent: Screen | None = None) -> None:
        super().__init__(window, parent)
        self.stage, self.ui.focus = stage, None
        self.shows_map = False
        self._field = self.canvas.area
        self.pointer: Point | None = None  # where the maze was last held, in pixels
        self.start(run)

    def start(self, run: Run) -> None:
        window = self.window
        self.run, self.scene = (
            run,
            OverheadScene(window.graphics, window.painting, run, self.stage.theme, window.settings),
        )

    def on_show_view(self) -> None:
        super().on_show_view()
        self.ui.focus = None
        self.scene.configure(self.window.settings)
        self.window.audio.play_music(self.scene.theme.music)

    @property
    def frame_gap(self) -> float:
        return 0 if self.scene.is_animating else min(super().frame_gap, 0.2 if self.window.idle < _DOZE_AFTER else 1)

    def badges(self) -> list[tuple[str, str]]:
        """For the top bar, ahead of the run's own readings."""
        return []

    def score_readings(self) -> list[tuple[str, str]]:
        return hud.score_readings(self.stage, self.run, self.window.settings.relaxed)

    def perform(self, action: int) -> list[Event]:
        return self.run.act(action)

    def act(self, action: int, duration: float) -> list[Event]:
        events = self.perform(action)
        self.show_events(events, duration)
        return events

    def show_events(self, events: list[Event], duration: float) -> None:
        for sound in sounds_of(self.run, events, self.scene.show(events, duration)):
            self.window.audio.play(sound)
        self.window.is_stale = True

    def compose_level(self, buttons: list[tuple[str, str, Callback]], footer: float) -> tuple[Rect, Rect]:
        """Returns where the maze is, and the strip that is left beneath it."""
        canvas, scene = self.canvas, self.scene
        bar, rest = canvas.area.cut_top(hud.HEIGHT)
        strip, field = rest.cut_bottom(footer)
        self._field = field
        scene.aim(canvas.in_pixels(field), canvas.scale)
        if self.shows_map:
            canvas.quads.box(field.inset(-1), NIGHT)
            compose_floors(canvas, field.inset(2 * GAP), scene.grid, partial(scene.draw_plan, least=20 * canvas.scale))
        else:
            canvas.paint(field, partial(scene.draw, scale=canvas.scale))
            hud.compose_exit_pointer(canvas, scene, field)
            if self.window.settings.minimap and not scene.camera.shows_all:
                hud.compose_minimap(canvas, scene, field)
        if footer:
            canvas.quads.box(strip.inset(-1), PANEL)
        hud.compose_bar(self, bar, self.stage, self.run, buttons, self.badges() + self.score_readings())
        return field, strip

    @property
    def explorer_box(self) -> Rect:
        lens = self.scene.camera.lens
        return Rect.around(*lens.to_screen(*self.scene.explorer.point), lens.zoom, lens.zoom).scaled(
            1 / self.canvas.scale
        )

    def room_for_toast(self) -> tuple[Rect, list[Rect]]:
        return self._field, [self.explorer_box]

    def toggle_map(self) -> None:
        self.shows_map = not self.shows_map
        self.scene.skip_opening()

    def look(self, action: Action) -> None:
        """The actions that only change what is shown."""
        if action == Action.MAP:
            self.toggle_map()
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT):
            self.scroll(1 if action == Action.ZOOM_IN else -1)

    def scroll(self, by: float) -> None:
        self.scene.camera.zoom_by(_ZOOM_STEP**by)

    def grab(self, pixel: Point, button: int) -> None:
        self.pointer = pixel

    def drag(self, pixel: Point) -> None:
        if self.pointer:
            self.scene.camera.drag(pixel[0] - self.pointer[0], pixel[1] - self.pointer[1])
            self.pointer = pixel

    def drop(self) -> None:
        self.pointer = None
