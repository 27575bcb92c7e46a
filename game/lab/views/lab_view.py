"""The Lab's screen, which lays out its panels and passes input to them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import arcade
from arcade import key

from game.drawing.views.keys import EditCommand, command_for
from game.errors import ClewError
from game.geometry import Point
from game.graphics.rect import Rect
from game.graphics.theme import BODY, DANGER, GAP, GOLD, INK, PANEL, SMALL, rgb
from game.lab.experiment import MAX_CELLS, Experiment, Statistics
from game.lab.setup import FIRST_RECIPE, LabSetup
from game.lab.views import panels
from game.lab.views.code_commands import new_algorithm, open_code
from game.lab.views.gif_export import GifExport
from game.lab.views.lanes import Lanes
from game.lab.views.lesson_list import compose_lesson
from game.lab.views.maze_commands import MazeCommands
from game.lab.views.maze_editing import MazeEditing
from game.lab.views.options import Buttons, compose_options
from game.lab.views.playback_bar import compose_playback_bar
from game.lab.views.source_panel import SourcePanel
from game.language import tr
from game.play.targets import names_pack
from game.shell.input.actions import Action
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback
from game.shell.window import GameWindow
from game.views.recipe_form import RecipeForm

_NUMBER_KEYS = {key.KEY_1: "backtracker", key.KEY_2: "kruskal", key.KEY_3: "prim", key.KEY_4: "division"}
_COUNT_EVERY = 0.12  # This is in seconds. Figures that change faster can't be read, and text is slow to lay out.
_BACKGROUND = rgb(0x242336)


class LabView(Screen):
    backdrop = 0

    def __init__(self, window: GameWindow, parent: Screen | None = None) -> None:
        super().__init__(window, parent)
        self.setup = LabSetup(FIRST_RECIPE, self._leave_maze)
        self.form = RecipeForm(
            self, self.setup.recipe, MAX_CELLS, 1.25, lambda: self.setup.set_recipe(self.form.recipe)
        )
        self.ui.focus = None
        self.problem = ""
        self.lanes = Lanes(window.graphics, self.canvas, self.ui)
        self.commands = MazeCommands(self, self.setup, self.form)
        self.drawing = MazeEditing(self, self.setup, self.lanes, self.commands.apply_edit)
        self._gif = GifExport(self)
        self._source = SourcePanel(self.canvas)
        self._buttons = Buttons(
            back=self.back,
            lessons=self.commands.choose_lesson,
            new_maze=self.commands.new_maze,
            open=self.commands.ask_for_target,
            restore_edits=self.commands.restore_edits,
            edit=self.commands.open_in_editor,
            keep=self.commands.keep,
            save_gif=self._when_ready(self._gif.start),
            play=self.commands.play,
            new_algorithm=partial(new_algorithm, self, self.setup),
        )
        self._counts: tuple[float, list[Statistics]] = 0, []
        self._is_tabbing = False
        self._waiting: list[Callback] = []  # These are commands that were given before the experiment was ready.

    @property
    def frame_gap(self) -> float:
        experiment = self.setup.experiment
        if self._gif.is_encoding:
            return 0.1  # Drawing slowly leaves the processor to the encoder.
        if self._gif.is_active or (experiment and experiment.is_playing):
            return 0
        return min(super().frame_gap, 0.25 if self.setup.pending.is_busy else 1)

    def on_hide_view(self) -> None:
        self.commands.edited_mazes.save()

    def tick(self, seconds: float) -> None:
        if not self.drawing.is_mid_stroke:  # A stroke is saved when it ends.
            self.commands.edited_mazes.save()
        self.setup.follow_own_code(seconds)
        self._take_experiment()
        if experiment := self.setup.experiment:
            if experiment.is_playing and not self.drawing.is_keyboard_editing:
                self.lanes.floor = None
            experiment.update(seconds)
            self._gif.update(experiment)

    def _take_experiment(self) -> None:
        try:
            ready = self.setup.pending.take()
        except ClewError as error:
            self.setup.experiment = None
            self._gif.cancel()
            self.problem = str(error)
            self._waiting.clear()
            self.window.wake()
            return
        if not ready:
            return
        self.setup.experiment, self.problem = ready, ""
        self._gif.restart_with(ready)
        self.lanes.show(ready)
        self._counts = 0, []
        self.window.wake()
        while self._waiting:
            self._waiting.pop(0)()

    def _when_ready(self, callback: Callable[[Experiment], object]) -> Callback:
        """Make a callback that acts on the experiment, and waits for it if a new one is being built."""

        def do() -> None:
            if self.setup.pending.is_busy:
                self._waiting.append(do)
            elif self.setup.experiment:
                callback(self.setup.experiment)

        return do

    def _build_with(self, name: str) -> None:
        self.setup.is_solving = False
        self.setup.pick(0, name)

    def take_files(self, paths: list[str]) -> None:
        if paths and not names_pack(paths[0]):
            self.commands.open_target(paths[0])
        else:  # A pack is installed, as on any other screen.
            super().take_files(paths)

    def run_code(self, path: Path) -> None:
        open_code(self, self.setup, path)

    def scroll(self, by: float) -> None:
        self._source.scroll(-3 * self.notches(by))

    def _leave_maze(self) -> None:
        self.drawing.abandon()
        if self.commands.edited_mazes.leave_maze():
            self.window.tell(tr("Your edited maze is kept. Z brings it back."))

    def back(self) -> None:
        if self.commands.edited_mazes.leave_maze():
            self.window.tell(tr("Your edited maze is kept under Saved games. In the Lab, Z brings it back."))
        self.setup.close()
        super().back()

    def key(self, symbol: int, modifiers: int, action: Action | None) -> None:
        self._is_tabbing = action == Action.NEXT or (self._is_tabbing and self.ui.focus is not None)
        handlers: dict[int, Callback] = {
            key.SPACE: self._when_ready(Experiment.toggle),
            key.END: self._when_ready(lambda experiment: experiment.seek(experiment.steps)),
            key.HOME: self._when_ready(lambda experiment: experiment.seek(0)),
            key.L: self.commands.choose_lesson,
            key.R: self.commands.new_maze,
            key.D: self.drawing.start_keyboard_editing,
            key.Z: self.commands.restore_edits,
            key.S: partial(self.setup.set_solving, True),
            key.B: partial(self.setup.set_solving, False),
            **{number: partial(self._build_with, name) for number, name in _NUMBER_KEYS.items()},
        }
        command = command_for(symbol, modifiers, self.window.keymap)
        if command in (EditCommand.UNDO, EditCommand.REDO):
            (self.drawing.undo if command is EditCommand.UNDO else self.drawing.redo)()
        elif self.drawing.is_keyboard_editing and command:
            self.drawing.command(command)
        elif not self.drawing.is_keyboard_editing and symbol in handlers:
            handlers[symbol]()
        elif self.drawing.is_keyboard_editing or symbol not in self.window.keymap.keys.values():
            super().key(symbol, modifiers, action)

    def press(self, action: Action, running: bool = False) -> None:
        """Arrows and Enter control the animation, unless the controls or the drawing cursor have the keys."""
        handlers: dict[Action, Callback] = {
            Action.LEFT: self._when_ready(lambda experiment: experiment.step(-1)),
            Action.RIGHT: self._when_ready(lambda experiment: experiment.step(1)),
            Action.UP: self._when_ready(lambda experiment: experiment.change_speed(1)),
            Action.DOWN: self._when_ready(lambda experiment: experiment.change_speed(-1)),
            Action.CONFIRM: self.commands.play,
        }
        if action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self.lanes.change_floor(1 if action == Action.PAGE_UP else -1)
        elif self.drawing.is_keyboard_editing:
            self.drawing.press(action)
        elif self._is_tabbing and action == Action.BACK:
            self._is_tabbing, self.ui.focus = False, None
        elif action in handlers and not (self._is_tabbing or self.window.uses_gamepad):
            handlers[action]()
            if action in (Action.LEFT, Action.RIGHT):
                self.repeat(action)
        else:
            super().press(action, running)

    def release(self, action: Action) -> None:
        super().release(action)
        if action in (Action.WAIT, Action.CONFIRM, Action.ACCEPT):
            self.drawing.end_stroke()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        super().on_key_release(symbol, modifiers)
        if command_for(symbol, 0, self.window.keymap) is EditCommand.RUB_OUT:
            self.drawing.end_stroke()
        # Ask on the release. On the press, the letter would be typed into the text box.
        elif symbol == key.O and not self.drawing.is_keyboard_editing:
            self.commands.ask_for_target()

    def let_go(self) -> None:
        super().let_go()
        self.drawing.end_stroke()

    def grab(self, pixel: Point, button: int) -> None:
        self.drawing.grab(pixel, is_rubbing_out=button == arcade.MOUSE_BUTTON_RIGHT)

    def drag(self, pixel: Point) -> None:
        self.drawing.drag(pixel)

    def drop(self) -> None:
        self.drawing.end_stroke()

    def compose(self) -> None:
        canvas, experiment = self.canvas, self.setup.experiment
        canvas.clear(canvas.area, PANEL)
        playback_bar, rest = canvas.area.inset(GAP).cut_bottom(40, GAP)
        options, rest = rest.cut_left(196, GAP)
        words_width = max(270, min(330, rest.width * 0.31))
        if experiment and any(lane.own for lane in experiment.lanes):  # Source has longer lines than pseudocode.
            words_width = min(520, rest.width * 0.42)
        words, maze_area = rest.cut_right(words_width, 1.5 * GAP)
        layout = self.window.keymap.layout
        compose_options(self.ui, options, self.setup, self.form, self.lanes, self.drawing, self._buttons, layout)
        compose_playback_bar(self.ui, playback_bar, experiment, self._when_ready)
        canvas.opaque_box(maze_area, _BACKGROUND, 8)
        if experiment:
            # A stack or queue is drawn afresh in every frame, so the figures beside one must keep up with it.
            is_live = not experiment.is_playing or any(lane.agenda for lane in experiment.lanes)
            if is_live or abs(self.age - self._counts[0]) > _COUNT_EVERY or not self._counts[1]:
                self._counts = self.age, [lane.counts() for lane in experiment.lanes]
            lanes, counts = self.lanes, self._counts[1]
            lane = experiment.lanes[lanes.explained]
            words, figures = words.inset(0, GAP / 2), counts[lanes.explained]
            if lane.own:
                self._source.compose(words, lane, lane.own, lanes.colouring, figures)
            else:
                panels.compose_explanation(canvas, words, lane, lanes.colouring, figures)
            lanes.compose(self._compose_heading(maze_area), experiment, counts)
            self.drawing.compose_cursor()
        canvas.paragraph(self.problem, maze_area.centred(340, 140), BODY, DANGER, "center")
        if self._gif.is_active:
            self._gif.compose(rest.inset(-GAP / 2), maze_area)
        elif self.setup.pending.is_busy and not self.drawing.is_mid_stroke:
            self.ui.pill(tr("Tracing") + "." * (1 + int(self.age * 4) % 3), *maze_area.centre)

    def _compose_heading(self, maze_area: Rect) -> Rect:
        """Draw the title and notes above the maze, and return the room that is left."""
        canvas, setup = self.canvas, self.setup
        rest = maze_area.inset(1.5 * GAP, GAP / 2)
        if setup.lesson:
            rest = compose_lesson(canvas, rest, setup.lesson, setup)
        if setup.title_of_maze:
            title, rest = rest.cut_top(26)
            canvas.text(setup.title_of_maze, title, BODY + 2, align="center", face="title")
        rest = canvas.paragraph(setup.caveat, rest, SMALL, GOLD, "center")
        if self.drawing.is_keyboard_editing:
            rest = canvas.paragraph(self.drawing.help, rest, SMALL, INK, "center")
        return maze_area.cut_top(rest.y - maze_area.y - GAP / 2)[1]
